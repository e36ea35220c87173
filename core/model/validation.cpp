#include "core/model/validation.hpp"

#include <fmt/core.h>
#include <flipsheet/animations.hpp>

#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "core/base/limits.hpp"
#include "core/model/held_clips.hpp"

namespace flipsheet::inline model {
namespace {

Facing opposite(Facing facing) {
    return static_cast<Facing>((static_cast<int>(facing) + kFacingCount / 2) % kFacingCount);
}

// The facings that a state with these plainly lacks. `inUse` are those of all states.
std::set<Facing> lackingFacings(const std::set<Facing>& has, const std::set<Facing>& inUse) {
    const Facing first = *has.begin(), last = *has.rbegin();
    if (has.size() == 1)
        return mirrored(first) != first && inUse.contains(mirrored(first)) ? std::set{mirrored(first)}
                                                                           : std::set<Facing>{};
    if (has.size() == 2 && (last == mirrored(first) || last == opposite(first))) return {};
    std::set<Facing> lacking;
    for (const Facing facing : has)
        for (const Facing wanted : {mirrored(facing), opposite(facing)})
            if (!has.contains(wanted)) lacking.insert(wanted);
    return lacking;
}

bool endsAtOnce(const Clip& clip) {
    return authoredLength(clip) == Ticks{0} && scheduleOf(clip).ends();
}

class Inspection {
public:
    explicit Inspection(const Document& doc) : doc_(doc) {
        for (const Sheet& sheet : doc.sheets) sheets_.emplace(sheet.id, &sheet);
        for (const Clip& clip : doc.clips) {
            names_.emplace(clip.name, &clip);
            if (!clip.state.empty()) states_.insert(clip.state);
        }
    }

    std::vector<Problem> run() && {
        if (frameCount(doc_) > kMaxFrames)
            problems_.push_back({.message = "the project is past the limit of 100,000 frames"});
        for (const Clip& clip : doc_.clips) {
            checkNaming(clip);
            checkPlayback(clip);
            for (std::size_t index = 0; index < clip.frames.size(); ++index) {
                checkPicture(clip, index);
                checkTuning(clip, index);
                checkSpans(clip, index);
            }
        }
        checkRings();
        checkFacings();
        checkSounds();
        checkAttachments();
        checkTargets();
        checkStage();
        return std::move(problems_);
    }

private:
    void warn(std::string message) { problems_.push_back({Severity::Warning, std::move(message)}); }

    void note(Severity severity, const Clip& clip, const std::string& cause) {
        problems_.push_back({severity, fmt::format("clip \"{}\": {}", clip.name, cause), clip.id});
    }

    // People count frames from 1, as the timeline does.
    void note(Severity severity, const Clip& clip, std::size_t index, const std::string& cause,
              SheetId sheet = {}) {
        problems_.push_back({severity, fmt::format("clip \"{}\", frame {}: {}", clip.name, index + 1, cause),
                             clip.id, clip.frames[index]->id, sheet});
    }

    void checkNaming(const Clip& clip) {
        if (clip.name.empty()) note(Severity::Warning, clip, "it has no name, so a game cannot ask for it");
        if (names_.at(clip.name) != &clip) note(Severity::Error, clip, "an earlier clip has the same name");
        if (clip.state.empty()) return;
        const auto [earlier, isFirst] =
            facings_.emplace(std::pair<std::string_view, Facing>(clip.state, clip.facing), &clip);
        if (!isFirst)
            note(Severity::Warning, clip,
                 fmt::format("\"{}\" has the same state and facing, and is chosen before it",
                             earlier->second->name));
    }

    void checkPlayback(const Clip& clip) {
        const Playback& playback = clip.playback;
        if (clip.frames.empty())
            note(Severity::Warning, clip,
                 clip.dropped.empty() ? "it has no frames"
                                      : "its frames have gone from its source; their tuning waits for them");
        if (!(playback.speed >= kMinSpeed && playback.speed <= kMaxSpeed))
            note(Severity::Error, clip,
                 fmt::format("its speed is outside the limits of {} to {}", kMinSpeed, kMaxSpeed));
        if (playback.passes < 0 || playback.passes > kMaxPasses)
            note(Severity::Error, clip,
                 fmt::format("its passes are outside the limits of 0 to {}", kMaxPasses));
        if (playback.loopStart != 0 && playback.loopStart >= std::ssize(clip.frames))
            note(Severity::Warning, clip, "its loop starts past its last frame");
        if (clip.next.empty()) return;
        if (!names_.contains(clip.next))
            note(Severity::Error, clip, fmt::format("its next clip, \"{}\", does not exist", clip.next));
        else if (playback.mode != Mode::Once && playback.passes == 0)
            note(Severity::Warning, clip,
                 fmt::format("it never ends, so \"{}\" never follows it", clip.next));
    }

    void checkPicture(const Clip& clip, std::size_t index) {
        const Sprite* sprite = doc_.sprites.find(clip.frames[index]->sprite);
        const auto found = sprite != nullptr ? sheets_.find(sprite->sheet) : sheets_.end();
        if (found == sheets_.end())
            return note(Severity::Error, clip, index, "its sprite or sheet does not exist");
        const Sheet& sheet = *found->second;
        if (const std::string fault = rectangleFault(sprite->rect, sheet); !fault.empty())
            note(Severity::Error, clip, index, fault, sheet.id);
        else if (sprite->vanished)
            note(Severity::Warning, clip, index,
                 fmt::format("its picture is no longer in {}", sheet.path.filename().string()), sheet.id);
    }

    void checkTuning(const Clip& clip, std::size_t index) {
        const Frame& frame = clip.frames[index];
        if (frame.duration < Ticks{0})
            note(Severity::Error, clip, index, "its duration is negative");
        else if (frame.duration > kMaxDuration)
            note(Severity::Error, clip, index, "its duration is past the limit of an hour");
        else if (frame.duration == Ticks{0} && clip.frames.size() > 1 && frame.events.empty() &&
                 frame.motion == Vec2{})
            note(Severity::Warning, clip, index, "it lasts 0 ms, so playing passes it by");
        for (const Box& box : frame.boxes) {
            if (box.rect.w < 0 || box.rect.h < 0)
                note(
                    Severity::Error, clip, index,
                    fmt::format("its {} box has a negative size, {} × {}", box.kind, box.rect.w, box.rect.h));
            else if (box.rect.empty())
                note(Severity::Warning, clip, index, fmt::format("its {} box has no area", box.kind));
        }
    }

    void checkSpans(const Clip& clip, std::size_t index) {
        const Frame& frame = clip.frames[index];
        for (const SpanPiece& piece : frame.spans) {
            if (piece.name.empty())
                note(Severity::Warning, clip, index, "a span has no name, so a game cannot ask for it");
            else if (piece.to < piece.from)
                note(Severity::Warning, clip, index,
                     fmt::format("its span \"{}\" ends before it begins, so it never holds", piece.name));
            else if (piece.to > frame.duration)
                note(Severity::Warning, clip, index,
                     fmt::format("its span \"{}\" reaches past the frame's end, and is cut there",
                                 piece.name));
        }
    }

    void checkSounds() {
        std::unordered_map<std::string_view, const Sound*> heard;
        for (const Sound& sound : doc_.sounds) {
            const std::string file = sound.path.filename().string();
            if (const auto [first, isFirst] = heard.emplace(sound.event, &sound); !isFirst)
                warn(fmt::format("event \"{}\": it has two sounds, and {} is heard, not {}", sound.event,
                                 first->second->path.filename().string(), file));
            else if (sound.event.empty())
                warn(fmt::format("sound {}: it has no event, so it is never heard", file));
        }
    }

    void checkAttachments() {
        std::unordered_set<std::string> points;
        for (const auto& [point, clip, project, unknownKeys] : attachmentsInUse(doc_)) {
            if (!points.insert(point).second)
                warn(fmt::format("point \"{}\": it has two attachments, and \"{}\" is not shown", point,
                                 clip));
            else if (project.empty() && !names_.contains(clip) && !states_.contains(clip))
                warn(
                    fmt::format("point \"{}\": there is no clip or state \"{}\" to show on it", point, clip));
        }
    }

    // Follows next clips that take no time from each clip in turn, meeting every clip once.
    void checkRings() {
        std::unordered_map<const Clip*, const Clip*> reachedFrom;
        for (const Clip& first : doc_.clips) {
            for (const Clip* at = &first; !at->next.empty() && names_.contains(at->next);
                 at = names_.at(at->next)) {
                const auto [entry, isNew] = reachedFrom.emplace(at, &first);
                if (!isNew && entry->second == &first)
                    note(Severity::Warning, *at,
                         "its next clips lead back to it in no time, so a player rests where it enters");
                if (!isNew || !endsAtOnce(*at)) break;
            }
        }
    }

    void checkFacings() {
        std::map<std::string_view, std::set<Facing>> states;
        std::set<Facing> inUse;
        for (const auto& [key, clip] : facings_) {
            // A clip without a facing says that the state does not turn in full.
            if (facings_.contains({key.first, Facing::None})) continue;
            states[key.first].insert(key.second);
            inUse.insert(key.second);
        }
        for (const auto& [state, has] : states)
            for (const Facing lacking : lackingFacings(has, inUse)) noteFallback(state, has, lacking);
    }

    // Asks the runtime, so that the message says what a game will do.
    void noteFallback(std::string_view state, const std::set<Facing>& has, Facing lacking) {
        std::vector<runtime::Clip> clips;
        clips.reserve(has.size());
        for (const Facing facing : has) clips.push_back({.state = std::string(state), .facing = facing});
        const runtime::Animations game({}, std::move(clips));
        const Clip& instead = *facings_.at({state, game.find(state, lacking)->facing});
        std::string message = fmt::format("state \"{}\": no clip faces {}, so \"{}\" plays instead", state,
                                          facingName(lacking), instead.name);
        const auto source = facings_.find({state, mirrored(lacking)});
        if (source != facings_.end())
            message += fmt::format("; mirror \"{}\" to make one", source->second->name);
        problems_.push_back(
            {Severity::Warning, message, source != facings_.end() ? source->second->id : instead.id});
    }

    void checkTargets() {
        std::set<Path> paths;
        for (const ExportTarget& target : doc_.targets) {
            const std::string name = fmt::format(
                "export target {}", target.path.empty() ? target.format : target.path.filename().string());
            if (target.path.empty())
                problems_.push_back({.message = name + ": it has no file to write to"});
            else if (!paths.insert(target.path).second)
                problems_.push_back({.message = name + ": an earlier target writes the same file"});
            if (!target.clip.empty() && !names_.contains(target.clip))
                problems_.push_back(
                    {.message = fmt::format("{}: there is no clip \"{}\"", name, target.clip)});
        }
    }

    void checkStage() {
        const auto checkAction = [&](const std::string& action) {
            if (!action.empty() && !names_.contains(action) && !states_.contains(action))
                warn(fmt::format("stage: there is no clip or state \"{}\"", action));
        };
        checkAction(doc_.stage->idle);
        checkAction(doc_.stage->walk);
        for (const KeyBinding& binding : doc_.stage->bindings) {
            checkAction(binding.action);
            std::ranges::for_each(binding.combo, checkAction);
        }
        std::unordered_set<ClipId> known{ClipId{}};
        for (const Clip& clip : doc_.clips) known.insert(clip.id);
        const auto isLost = [&](ClipId StageInstance::* clip) {
            return std::ranges::any_of(doc_.stage->instances, [&](const StageInstance& placed) {
                return !known.contains(placed.*clip);
            });
        };
        if (isLost(&StageInstance::clip) || isLost(&StageInstance::onClick))
            warn("stage: an instance plays a clip that does not exist");
        if (isLost(&StageInstance::onHit)) warn("stage: the clip that a dummy plays when hit does not exist");
    }

    const Document& doc_;
    std::unordered_map<SheetId, const Sheet*> sheets_;
    std::unordered_map<std::string_view, const Clip*> names_;
    std::unordered_set<std::string_view> states_;
    std::map<std::pair<std::string_view, Facing>, const Clip*> facings_;
    std::vector<Problem> problems_;
};

}  // namespace

std::string rectangleFault(const Rect& rect, const Sheet& sheet) {
    if (!rect.empty() && (sheet.size.empty() || rectOf(sheet.size).contains(rect))) return {};
    const std::string shown =
        fmt::format("the rectangle of {} × {} at {}, {}", rect.w, rect.h, rect.x, rect.y);
    if (rect.empty()) return shown + " is empty";
    return fmt::format("{} lies outside {}, which is {} × {}", shown, sheet.path.filename().string(),
                       sheet.size.w, sheet.size.h);
}

std::vector<Problem> findProblems(const Document& doc) {
    return Inspection(doc).run();
}

}  // namespace flipsheet::inline model
