#include "core/project/organize/lpc_actions.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/edit/clips.hpp"
#include "core/edit/mend_clips.hpp"

namespace flipsheet::project {
namespace {

constexpr std::pair<std::string_view, std::size_t> kLpcLengths[] = {
    {"spellcast", 7}, {"thrust", 8}, {"walk", 9}, {"slash", 6}, {"shoot", 13}, {"bow", 13}};
constexpr std::array kLpcRows{Facing::Up, Facing::Left, Facing::Down, Facing::Right};

bool isLpcAction(const Document& doc, const Strip& strip, const ShortName& name) {
    return strip.clips.size() == kLpcRows.size() && std::ranges::all_of(strip.clips, [&](const Clip& clip) {
               const Size cell = doc.spriteOf(clip.frames.front()).rect.size();
               return cell.w == cell.h &&
                      std::ranges::count(kLpcLengths,
                                         std::pair(std::string_view(name.action), clip.frames.size())) > 0;
           });
}

Document withRole(Document doc, ClipId id, const std::string& state, Facing facing, Mode mode) {
    doc = edit::updateClips(std::move(doc), {id}, [&](Clip& clip) {
        clip.state = state;
        clip.facing = facing;
        if (clip.playback.mode == Mode::Loop) clip.playback.mode = mode;
    });
    return edit::renameClip(std::move(doc), id, edit::facingClipName(state, facing));
}

}  // namespace

Document withLpcFacings(Document doc, const std::vector<Strip>& strips, const std::vector<ShortName>& names) {
    std::map<std::string, std::vector<std::size_t>> byOwner;
    for (std::size_t index = 0; index < strips.size(); ++index)
        if (isLpcAction(doc, strips[index], names[index])) byOwner[names[index].owner].push_back(index);
    for (const auto& [owner, members] : byOwner)
        for (const std::size_t index : members)
            for (std::size_t row = 0; members.size() > 1 && strips[index].isNew && row < kLpcRows.size();
                 ++row) {
                const Clip& opened = strips[index].clips[row];
                if (opened.facing != Facing::None || !strips[index].tailOf(opened)) continue;
                const bool walks = names[index].action == "walk";
                ClipId acting = opened.id;
                if (walks) {
                    acting = unusedClipId(doc);
                    doc = withRole(edit::splitClip(std::move(doc), opened.id, 1), opened.id,
                                   ShortName{owner, "stand"}.owned(), kLpcRows[row], Mode::Loop);
                }
                doc = withRole(std::move(doc), acting, names[index].owned(), kLpcRows[row],
                               walks ? Mode::Loop : Mode::Once);
            }
    return doc;
}

}  // namespace flipsheet::project
