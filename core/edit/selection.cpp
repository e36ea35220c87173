#include "core/edit/selection.hpp"

#include <unordered_set>

#include "core/edit/clip_finder.hpp"

namespace flipsheet::edit {
namespace {

// As they mostly are, which spares a search for each.
template <class Item>
bool areAmongInOrder(const std::vector<decltype(Item::id)>& ids, const std::vector<Shared<Item>>& items) {
    auto next = ids.begin();
    for (auto item = items.begin(); item != items.end() && next != ids.end(); ++item)
        if ((*item)->id == *next) ++next;
    return next == ids.end();
}

}  // namespace

Selection fittedTo(const Document& doc, Selection selection) {
    if (!areAmongInOrder(selection.clips, doc.clips)) {
        const ClipFinder clips(doc);
        std::erase_if(selection.clips, [&](ClipId id) { return clips.placeOf(id) < 0; });
    }
    if (doc.clip(selection.clip) == nullptr) {
        const ClipId first = doc.clips.empty() ? ClipId{} : doc.clips.front()->id;
        selection.clip = selection.clips.empty() ? first : selection.clips.front();
        selection.frames.clear();
        selection.marker = {};
        selection.span = {};
    }
    if (const Clip* clip = doc.clip(selection.clip)) {
        if (std::find(selection.clips.begin(), selection.clips.end(), clip->id) == selection.clips.end())
            selection.clips = {clip->id};
        if (!areAmongInOrder(selection.frames, clip->frames)) {
            std::unordered_set<FrameId> missing(selection.frames.begin(), selection.frames.end());
            for (const Frame& frame : clip->frames) missing.erase(frame.id);
            std::erase_if(selection.frames, [&](FrameId id) { return missing.contains(id); });
        }
        if (selection.span != SpanRef{} && (!selection.frames.empty() || selection.marker != Marker{} ||
                                            !findSpan(spansOf(*clip), selection.span)))
            selection.span = {};
        if (doc.sheet(selection.sheet) == nullptr && !clip->frames.empty())
            selection.sheet = doc.spriteOf(clip->frames.front()).sheet;
    }
    if (doc.sheet(selection.sheet) == nullptr)
        selection.sheet = doc.sheets.empty() ? SheetId{} : doc.sheets.front()->id;
    std::erase_if(selection.sprites, [&](SpriteId id) { return doc.sprites.find(id) == nullptr; });
    return selection;
}

}  // namespace flipsheet::edit
