#include "core/project/organize/turned_stills.hpp"

#include <algorithm>
#include <array>

#include "core/edit/mend_clips.hpp"
#include "core/project/organize/characters.hpp"
#include "core/slice/layouts/mean_picture.hpp"

namespace flipsheet::project {
namespace {

// None unless each clip has a facing and a column of its own.
std::vector<Facing> facingsOfColumns(const Document& doc, const Strip& strip) {
    std::map<int, Facing> byColumn;
    for (const Clip& clip : strip.clips)
        if (clip.facing != Facing::None)
            byColumn.emplace(doc.spriteOf(clip.frames.front()).rect.x, clip.facing);
    if (byColumn.size() < 4 || byColumn.size() != strip.clips.size()) return {};
    std::vector<Facing> order;
    order.reserve(byColumn.size());
    for (const auto& column : byColumn) order.push_back(column.second);
    return order;
}

// It is as slicing left it, and its name is an action but no spin.
bool mayBeStills(const Strip& strip) {
    const Clip& clip = strip.clips.front();
    const auto spins = [](const std::string& word) {
        return std::ranges::any_of(std::array{"spin", "turn", "rotat", "twirl"},
                                   [&](const char* start) { return word.starts_with(start); });
    };
    const bool isUntimed = clip.frames.front()->duration == kDefaultDuration;
    return strip.isNew && strip.clips.size() == 1 && clip.slicedFrom != SheetId{} && strip.tailOf(clip) &&
           isUntimed && !hasOwnWork(strip, strip) && hasAnyAction(strip.words) &&
           std::ranges::none_of(strip.words, spins);
}

bool turnsRound(const Document& doc, const Strip& strip, const std::vector<Facing>& order,
                const StripPixels& pixels) {
    const Clip& clip = strip.clips.front();
    if (clip.frames.size() != order.size() || !mayBeStills(strip)) return false;
    std::vector<Rect> sides;
    for (std::size_t place = 0; place < order.size(); ++place)
        if (order[place] == Facing::Left || order[place] == Facing::Right)
            sides.push_back(doc.spriteOf(clip.frames[place]).rect);
    const ImageRef image = pixels.imageOf(strip.sheets.front());
    if (!image || sides.size() != 2 || sides[0].size() != sides[1].size()) return false;
    const std::vector<slice::MeanPicture> pictures =
        slice::meanPictures(slice::ArtMask(*image), sides, {{0}, {1}});
    return slice::mirrorDifference(pictures[0], pictures[1]) <
           0.7 * slice::pictureDifference(pictures[0], pictures[1]);
}

}  // namespace

Document withTurnedStillsApart(Document doc, const std::vector<Strip>& strips, const WordSet& lookWords,
                               const StripPixels& pixels) {
    if (std::ranges::all_of(strips, [&](const Strip& strip) { return facingsOfColumns(doc, strip).empty(); }))
        return doc;
    for (const StripGroup& character : groupByCharacter(strips, lookWords)) {
        std::vector<Facing> order;
        for (const std::size_t index : character.strips)
            if (order.empty()) order = facingsOfColumns(doc, strips[index]);
        for (const std::size_t index : character.strips) {
            if (!turnsRound(doc, strips[index], order, pixels)) continue;
            for (int place = static_cast<int>(order.size()) - 1; place > 0; --place)
                doc = edit::splitClip(std::move(doc), strips[index].clips.front()->id, place);
        }
    }
    return doc;
}

}  // namespace flipsheet::project
