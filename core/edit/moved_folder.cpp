#include "core/edit/moved_folder.hpp"

#include <algorithm>

namespace flipsheet::edit {

template <class Item>
void FolderMove::moveEach(std::vector<Shared<Item>>& items, Moved<Item>& moved, const auto& change) {
    for (Shared<Item>& item : items) {
        const auto [entry, isNew] = moved.try_emplace(&*item, item, item);
        if (isNew) entry->second.second.update(change);
        item = entry->second.second;
    }
}

Path FolderMove::operator()(const Path& path) const {
    auto [unmatched, part] = std::mismatch(from_.begin(), from_.end(), path.begin(), path.end());
    if (unmatched != from_.end()) return path;
    Path moved = to_;
    for (; part != path.end(); ++part) moved /= *part;
    return moved;
}

Document FolderMove::operator()(Document doc) {
    const auto move = [&](Path& path) { path = (*this)(path); };
    moveEach(doc.sheets, sheets_, [&](Sheet& sheet) {
        move(sheet.path);
        for (Layer& layer : sheet.layers) move(layer.path);
    });
    moveEach(doc.variants, variants_, [&](Variant& variant) {
        for (LayerChoice& choice : variant.choices) move(choice.path);
    });
    moveEach(doc.sources, sources_, [&](Source& source) {
        move(source.path);
        std::ranges::for_each(source.files, move);
        std::ranges::for_each(source.images, move);
    });
    for (ExportTarget& target : doc.targets) {
        move(target.path);
        move(target.templateFile);
    }
    for (Sound& sound : doc.sounds) move(sound.path);
    for (Attachment& attachment : doc.attachments) move(attachment.project);
    doc.stage.update([&](Stage& stage) { move(stage.backdrop); });
    return doc;
}

}  // namespace flipsheet::edit
