#include "app/editor/state/tabs.hpp"

namespace flipsheet::editor {

Tab* Tabs::find(TabId id) const {
    for (const auto& tab : tabs_)
        if (tab->id == id) return tab.get();
    return nullptr;
}

Tab* Tabs::withFile(const Path& file) const {
    for (const auto& tab : tabs_)
        if (!file.empty() && tab->file.path == file) return tab.get();
    return nullptr;
}

Tab& Tabs::add(Document doc, ProjectArt art, EditSession::OnRefusal onRefusal) {
    return *tabs_.emplace_back(
        std::make_unique<Tab>(TabId{++lastId_}, std::move(doc), std::move(art), std::move(onRefusal)));
}

bool Tabs::show(TabId id) {
    if (id == current_) return false;
    if (Tab* left = current()) left->session.cancelPreview();
    current_ = id;
    return true;
}

TabId Tabs::remove(TabId id) {
    const auto place = std::ranges::find(tabs_, id, [](const auto& tab) { return tab->id; });
    if (place == tabs_.end()) return current_;
    const auto after = tabs_.erase(place);
    if (id != current_) return current_;
    return tabs_.empty() ? TabId{} : (after == tabs_.end() ? tabs_.back() : *after)->id;
}

}  // namespace flipsheet::editor
