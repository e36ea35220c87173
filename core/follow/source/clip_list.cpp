#include "core/follow/source/clip_list.hpp"

#include <utility>

#include "core/base/free_names.hpp"

namespace flipsheet::follow {

std::unordered_set<ClipId> clipsReferredTo(const Document& doc) {
    std::unordered_set<ClipId> clips;
    std::unordered_set<std::string> names{doc.stage->idle, doc.stage->walk};
    for (const KeyBinding& binding : doc.stage->bindings) {
        names.insert(binding.action);
        names.insert(binding.combo.begin(), binding.combo.end());
    }
    for (const StageInstance& placed : doc.stage->instances)
        clips.insert({placed.clip, placed.onClick, placed.onHit});
    for (const ExportTarget& target : doc.targets) names.insert(target.clip);
    for (const Attachment& attachment : doc.attachments)
        if (attachment.project.empty()) names.insert(attachment.clip);
    for (const Clip& clip : doc.clips) {
        names.insert(clip.next);
        clips.insert(clip.mirrorOf);
    }
    for (const Clip& clip : doc.clips)
        if (names.contains(clip.name)) clips.insert(clip.id);
    return clips;
}

void renameClips(Document& doc, const std::unordered_map<ClipId, std::string>& names) {
    if (names.empty()) return;
    std::unordered_set<std::string> taken, states;
    for (const Clip& clip : doc.clips) {
        if (!names.contains(clip.id)) taken.insert(clip.name);
        states.insert(clip.state);
    }
    std::unordered_map<std::string, std::string> renamed;
    for (Shared<Clip>& clip : doc.clips)
        if (const auto wanted = names.find(clip->id); wanted != names.end())
            clip.update([&](Clip& edited) {
                std::string& name = renamed[edited.name];
                edited.name = name = freeName(
                    wanted->second, [&](const std::string& free) { return taken.insert(free).second; });
            });
    renamed.erase("");
    const auto redirect = [&](std::string& name) {
        if (const auto found = renamed.find(name); found != renamed.end()) name = found->second;
    };
    for (Shared<Clip>& clip : doc.clips)
        if (renamed.contains(clip->next)) clip.update([&](Clip& leading) { redirect(leading.next); });
    for (ExportTarget& target : doc.targets) redirect(target.clip);
    // To the stage, a name that is also a state means the state.
    for (const std::string& state : states) renamed.erase(state);
    for (Attachment& attachment : doc.attachments)
        if (attachment.project.empty()) redirect(attachment.clip);
    doc.stage.update([&](Stage& stage) {
        redirect(stage.idle);
        redirect(stage.walk);
        for (KeyBinding& binding : stage.bindings) {
            redirect(binding.action);
            for (std::string& move : binding.combo) redirect(move);
        }
    });
}

void insertClips(Document& doc, std::vector<ArrivingClip> arrivals, ClipId first) {
    std::unordered_set<std::string> taken;
    for (const Clip& clip : doc.clips) taken.insert(clip.name);
    std::unordered_map<ClipId, std::vector<Shared<Clip>>> behind;
    for (auto& [clip, after] : arrivals) {
        clip.name = freeName(clip.name, [&](const std::string& free) { return taken.insert(free).second; });
        behind[after].emplace_back(std::move(clip));
    }
    const auto addThoseAfter = [&](ClipId clip) {
        if (const auto added = behind.extract(clip))
            doc.clips.insert(doc.clips.end(), added.mapped().begin(), added.mapped().end());
    };
    for (const Shared<Clip>& clip : std::exchange(doc.clips, {})) {
        if (clip->id == first) addThoseAfter({});
        doc.clips.push_back(clip);
        addThoseAfter(clip->id);
    }
    addThoseAfter({});
}

}  // namespace flipsheet::follow
