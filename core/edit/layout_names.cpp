#include "core/edit/layout_names.hpp"

#include <map>
#include <set>

#include "core/base/free_names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/edit/clip_names.hpp"
#include "core/edit/clips.hpp"
#include "core/edit/facings.hpp"

namespace flipsheet::edit {
namespace {

using Corners = std::vector<std::pair<int, int>>;

// A name that another sheet's clip had already is numbered twice.
bool isGivenOrRepeat(const std::string& name, const std::string& stem) {
    const std::size_t joint = name.find_last_not_of(kDigits);
    return isGivenName(name, stem) ||
           (joint != std::string::npos && name[joint] == '_' && isGivenName(name.substr(0, joint), stem));
}

std::string stateOfRole(const slice::ClipRole& role, const std::string& stem, bool isAlone) {
    std::string owner = role.block > 0 ? stem + "_" + std::to_string(role.block) : stem;
    if (role.action.empty()) return owner;
    if (isAlone && role.block == 0) return role.action;
    if (!lowerCase(owner).ends_with(role.action)) owner += "_" + role.action;
    return owner;
}

}  // namespace

Document nameByLayout(Document doc, SheetId sheet, const slice::Layout& layout,
                      const std::vector<Rect>& rects) {
    if (!layout.isKnown() || doc.sheet(sheet) == nullptr) return doc;
    std::map<Corners, const slice::ClipRole*> roles;
    for (std::size_t index = 0; index < layout.groups.size(); ++index) {
        Corners corners;
        for (const int frame : layout.groups[index]) corners.emplace_back(rects[frame].x, rects[frame].y);
        roles.emplace(std::move(corners), &layout.roles[index]);
    }
    const std::string stem = repairedUtf8(doc.sheet(sheet)->path.stem().string());
    // Images of one name from several folders have the folder's name in front.
    const std::string inFolder =
        repairedUtf8(doc.sheet(sheet)->path.parent_path().filename().string()) + "_" + stem;
    std::set<std::string> states;
    for (const Clip& clip : doc.clips)
        if (clip.slicedFrom != sheet) states.insert(clip.state);

    for (const Clip& clip : std::vector(doc.clips)) {
        if (clip.slicedFrom != sheet || clip.facing != Facing::None) continue;
        const bool isGiven = isGivenOrRepeat(clip.name, stem);
        if (!isGiven && !isGivenOrRepeat(clip.name, inFolder)) continue;
        Corners corners;
        for (const Frame& frame : clip.frames)
            corners.emplace_back(doc.spriteOf(frame).rect.x, doc.spriteOf(frame).rect.y);
        const auto found = roles.find(corners);
        if (found == roles.end()) continue;
        const slice::ClipRole& role = *found->second;
        const std::string state =
            freeName(stateOfRole(role, isGiven ? stem : inFolder, doc.sheets.size() == 1),
                     [&](const std::string& name) { return !states.contains(name); });
        doc = updateClips(std::move(doc), {clip.id}, [&](Clip& named) {
            named.state = role.facing == Facing::None ? "" : state;
            named.facing = role.facing;
            if (named.playback.mode == Mode::Loop) named.playback.mode = role.mode;
        });
        doc = renameClip(std::move(doc), clip.id, facingClipName(state, role.facing));
    }
    return doc;
}

Document withoutLayoutNames(Document doc, SheetId sheet, const std::vector<ClipId>& clips,
                            const SpriteGroups& groups) {
    const std::set<std::vector<SpriteId>> kept(groups.begin(), groups.end());
    const std::set<ClipId> asked(clips.begin(), clips.end());
    const std::string stem = repairedUtf8(doc.sheet(sheet)->path.stem().string());
    std::vector<ClipId> unnamed;
    ClipNames names;
    for (const Clip& clip : doc.clips) {
        if (clip.facing == Facing::None || !asked.contains(clip.id) || clip.name == stem ||
            clip.name != facingClipName(clip.state, clip.facing) || kept.contains(spritesPlayedBy(clip)))
            continue;
        unnamed.push_back(clip.id);
        names[clip.id] = stem;
    }
    doc = updateClips(std::move(doc), unnamed, [](Clip& plain) {
        plain.state.clear();
        plain.facing = Facing::None;
        plain.playback.mode = Mode::Loop;
    });
    return renameClips(std::move(doc), std::move(names));
}

}  // namespace flipsheet::edit
