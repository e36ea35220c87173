#include "core/edit/clip_names.hpp"

#include <algorithm>
#include <unordered_set>

#include "core/base/free_names.hpp"
#include "core/base/scratch_tables.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/edit/clip_finder.hpp"
#include "core/edit/facings.hpp"

namespace flipsheet::edit {
namespace {

using NewNames = std::pmr::unordered_map<std::string, std::string>;

void addMirrorNames(const Document& doc, ClipNames& names) {
    const ClipFinder clips(doc);
    for (const Clip& mirror : doc.clips) {
        const auto given = names.find(mirror.mirrorOf);
        const Clip* source = clips.find(mirror.mirrorOf);
        if (given == names.end() || source == nullptr || mirror.facing == Facing::None) continue;
        if (mirror.name == facingClipName(source->state, mirror.facing) ||
            mirror.name == facingClipName(withoutFacing(source->name, source->facing), mirror.facing))
            names.emplace(mirror.id,
                          facingClipName(withoutFacing(given->second, source->facing), mirror.facing));
    }
}

void numberTakenNames(const Document& doc, ClipNames& names) {
    ScratchSet<std::string> taken(doc.clips.size());
    for (const Clip& clip : doc.clips)
        if (!names.contains(clip.id)) taken.insert(clip.name);
    std::vector<std::string*> clashing;
    for (const Clip& clip : doc.clips)
        if (const auto name = names.find(clip.id); name != names.end() && !taken.insert(name->second).second)
            clashing.push_back(&name->second);
    FreeNames free;
    for (std::string* name : clashing)
        *name = free.next(*name, *name, [&](const std::string& tried) { return taken.insert(tried).second; });
}

// A state follows if its clips were named after it, agree on the new one, and join no state that stays.
NewNames statesFollowing(const Document& doc, const ClipNames& names, std::pmr::memory_resource& memory) {
    NewNames states(&memory);
    std::unordered_set<std::string> staying;
    for (const Clip& clip : doc.clips) {
        if (clip.state.empty()) continue;
        const auto name = names.find(clip.id);
        const bool follows = name != names.end() && withoutFacing(clip.name, clip.facing) == clip.state;
        const std::string wanted = follows ? withoutFacing(name->second, clip.facing) : clip.state;
        if (states.emplace(clip.state, wanted).first->second != wanted) staying.insert(clip.state);
    }
    ScratchMap<std::string, int> uses(states.size());
    for (auto& [state, wanted] : states) {
        if (staying.contains(state)) wanted = state;
        ++uses[wanted];
    }
    for (auto& [state, wanted] : states)
        if (uses[wanted] > 1) wanted = state;
    return states;
}

void takeNewName(std::string& name, const NewNames& names) {
    if (const auto found = names.find(name); found != names.end()) name = found->second;
}

// The first match from `from` on, as its start and end. A * between texts takes as little as it can.
std::optional<std::pair<std::size_t, std::size_t>> findWithStars(std::string_view text, std::string_view find,
                                                                 std::size_t from) {
    std::optional<std::size_t> start;
    for (std::size_t at = 0; at <= find.size();) {
        const std::string_view piece = find.substr(at, find.find('*', at) - at);
        const std::size_t found = text.find(piece, from);
        if (found == std::string_view::npos) return std::nullopt;
        start = start.value_or(found);
        from = found + piece.size();
        at += piece.size() + 1;
    }
    return std::pair(start.value_or(0), find.ends_with('*') ? text.size() : from);
}

std::string replacedIn(const std::string& name, const NameRule& rule) {
    if (rule.find.empty()) return name;
    const std::string text = lowerCase(name), find = lowerCase(rule.find);
    std::string result;
    std::size_t from = 0;
    while (from < text.size()) {
        const auto match = findWithStars(text, find, from);
        if (!match) break;
        result += name.substr(from, match->first - from) + rule.replacement;
        from = match->second;
    }
    return result + name.substr(from);
}

std::string filledPattern(std::string_view pattern, const NewNames& values) {
    std::string name;
    while (!pattern.empty()) {
        const std::size_t end = pattern.starts_with('{') ? pattern.find('}') : std::string_view::npos;
        const auto value = end == std::string_view::npos
                               ? values.end()
                               : values.find(std::string(pattern.substr(1, end - 1)));
        name += value == values.end() ? pattern.substr(0, 1) : std::string_view(value->second);
        pattern.remove_prefix(value == values.end() ? 1 : end + 1);
        // A clip without a facing is `jump`, not `jump_`.
        if (value != values.end() && value->second.empty()) name.erase(name.find_last_not_of(" _-./") + 1);
    }
    return name;
}

}  // namespace

Document renameClips(Document doc, ClipNames names) {
    const ClipFinder clips(doc);
    std::erase_if(names, [&](const auto& entry) {
        const Clip* clip = clips.find(entry.first);
        return clip == nullptr || entry.second.empty() || entry.second == clip->name;
    });
    if (names.empty()) return doc;
    addMirrorNames(doc, names);
    numberTakenNames(doc, names);
    std::pmr::monotonic_buffer_resource memory;
    const NewNames states = statesFollowing(doc, names, memory);
    NewNames ofClips(names.size(), &memory);
    for (const auto& [clip, name] : names) ofClips.emplace(clips.find(clip)->name, name);
    // To the stage and to attachments, a name that is also a state means the state.
    const auto renameAction = [&](std::string& name) {
        takeNewName(name, states.contains(name) ? states : ofClips);
    };

    for (Shared<Clip>& clip : doc.clips)
        if (names.contains(clip->id) || ofClips.contains(clip->next))
            clip.update([&](Clip& renamed) {
                takeNewName(renamed.name, ofClips);
                takeNewName(renamed.next, ofClips);
                takeNewName(renamed.state, states);
            });
    for (ExportTarget& target : doc.targets) takeNewName(target.clip, ofClips);
    for (Attachment& attachment : doc.attachments)
        if (attachment.project.empty()) renameAction(attachment.clip);
    doc.stage.update([&](Stage& stage) {
        renameAction(stage.idle);
        renameAction(stage.walk);
        for (KeyBinding& binding : stage.bindings) {
            renameAction(binding.action);
            for (std::string& move : binding.combo) renameAction(move);
        }
    });
    return doc;
}

ClipNames namesByRule(const Document& doc, const std::vector<ClipId>& clips, const NameRule& rule) {
    const ClipFinder finder(doc);
    ClipNames names;
    int number = 0;
    for (const ClipId id : clips) {
        const Clip* clip = finder.find(id);
        if (clip == nullptr) continue;
        std::string name = replacedIn(clip->name, rule);
        if (!rule.pattern.empty()) {
            const Sheet* sheet =
                clip->frames.empty() ? nullptr : doc.sheet(doc.spriteOf(clip->frames.front()).sheet);
            name = filledPattern(rule.pattern,
                                 {{"name", name},
                                  {"state", clip->state.empty() ? name : clip->state},
                                  {"facing", std::string(facingName(clip->facing))},
                                  {"file", sheet != nullptr ? repairedUtf8(sheet->path.stem().string()) : ""},
                                  {"n", std::to_string(++number)}});
        }
        if (trimmed(name) != clip->name) names.emplace(id, trimmed(name));
    }
    return names;
}

}  // namespace flipsheet::edit
