#pragma once

#include <memory>
#include <vector>

#include "app/editor/state/tab.hpp"

namespace flipsheet::editor {

// The open projects, one of which is on show unless there are none.
class Tabs {
public:
    const std::vector<std::unique_ptr<Tab>>& all() const { return tabs_; }
    Tab* current() { return find(current_); }
    const Tab* current() const { return find(current_); }
    Tab* find(TabId id) const;
    // The tab that saves to that file, if any.
    Tab* withFile(const Path& file) const;

    // Editor::show(), add() and remove() also put the rest of the window in order.
    Tab& add(Document doc, ProjectArt art, EditSession::OnRefusal onRefusal);
    // Gives whether another tab was on show.
    bool show(TabId id);
    // Gives the tab to show now.
    TabId remove(TabId id);

private:
    std::vector<std::unique_ptr<Tab>> tabs_;
    TabId current_{};
    int lastId_ = 0;
};

}  // namespace flipsheet::editor
