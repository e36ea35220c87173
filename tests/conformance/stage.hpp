#pragma once

#include <flipsheet/json.hpp>
#include <flipsheet/runtime.hpp>

#include <array>
#include <stdexcept>
#include <string>
#include <utility>

// Does the steps of a case in the C++ runtime. integrations/conformance/README.md has the format.
namespace flipsheet::conformance {

using Json = nlohmann::json;

inline constexpr std::array<const char*, 2> kSpans{"cancel", "invulnerable"};

inline runtime::Loaded loadClips(Json clips) {
    for (Json& clip : clips) {
        for (Json& frame : clip["frames"]) {
            Json whole{{"x", 0}, {"y", 0}, {"w", 8}, {"h", 8}};
            whole.update(frame.is_number() ? Json{{"duration_ms", frame}} : frame);
            frame = std::move(whole);
        }
    }
    return runtime::parseJson(R"({"images": [{"path": "a.png"}], "clips": )" + clips.dump() + "}");
}

inline Json describe(const runtime::Animations& set) {
    Json seen{{"warnings", set.warnings().size()},
              {"game_rate", set.gameRate()},
              {"clips", Json::array()},
              {"images", Json::array()},
              {"sounds", Json::object()}};
    for (const runtime::Clip& clip : set.clips()) seen["clips"].push_back(clip.name);
    for (const runtime::Image& image : set.images()) seen["images"].push_back(image.path);
    for (const runtime::EventSound& sound : set.sounds())
        seen["sounds"][sound.event] = set.soundOf(sound.event)->path;
    if (!set.images().empty()) seen["color_keys"] = set.images().front().colorKeys;
    return seen;
}

class Stage {
public:
    explicit Stage(runtime::Loaded loaded) : loaded_(std::move(loaded)), player_(*loaded_.animations) {}

    // Gives all that is seen afterwards.
    Json perform(const Json& step) {
        Json seen = Json::object();
        if (step.contains("reload")) seen["found"] = reload(step["reload"]);
        if (step.contains("target")) {
            target_ = runtime::Player(*loaded_.animations);
            command(target_, step["target"]);
            targetAt_ = {step["target"]["at"][0].get<double>(), step["target"]["at"][1].get<double>()};
        }
        if (const bool found = command(player_, step); step.contains("play")) seen["found"] = found;
        if (step.contains("advance")) advance(step, seen);
        lookAtPlayer(seen);
        lookAtPose(seen);
        return seen;
    }

private:
    static bool play(runtime::Player& player, const Json& step) {
        const auto name = step["play"].get<std::string>();
        if (step.contains("direction"))
            return player.play(name, step["direction"][0].get<double>(), step["direction"][1].get<double>());
        if (!step.contains("facing")) return player.play(name);
        return player.play(name, parseFacing(step["facing"].get<std::string>()).value_or(Facing::None));
    }

    static bool command(runtime::Player& player, const Json& step) {
        if (step.contains("face_left")) player.faceLeft(step["face_left"].get<bool>());
        const bool found = step.contains("play") && play(player, step);
        if (step.contains("restart")) player.restart();
        if (step.contains("seek")) player.seek(fromMillis(step["seek"].get<double>()));
        return found;
    }

    bool reload(const Json& clips) {
        runtime::Loaded fresh = loadClips(clips);
        if (!fresh) throw std::runtime_error(fresh.error);
        target_.moveTo(*fresh.animations);
        const bool found = player_.moveTo(*fresh.animations);
        loaded_ = std::move(fresh);
        return found;
    }

    void advance(const Json& step, Json& seen) {
        for (const char* list : {"frames", "changed", "events", "met", "passed", "hits"})
            seen[list] = Json::array();
        const auto onEvent = [&](const std::string& event) {
            seen["events"].push_back(event);
            if (step.contains("on") && step["on"]["event"] == event) command(player_, step["on"]);
        };
        const Ticks elapsed = fromMillis(step["advance"].get<double>());
        runtime::Displacement motion;
        std::array<bool, kSpans.size()> met{};
        for (int left = step.value("times", 1); left > 0; --left) {
            const runtime::Sweep sweep =
                step.contains("silent") ? player_.advance(elapsed) : player_.advance(elapsed, onEvent);
            motion = motion + sweep.motion();
            at_ = {at_.x + sweep.motion().x, at_.y + sweep.motion().y};
            seen["frames"].push_back(player_.frameIndex());
            seen["changed"].push_back(sweep.changed());
            lookAtHits(sweep, seen);
            if (!asksForFrames(step)) continue;
            lookAtFrames(sweep, seen);
            for (std::size_t span = 0; span < kSpans.size(); ++span)
                met[span] = met[span] || sweep.metSpan(kSpans[span]);
        }
        seen["motion"] = {motion.x, motion.y};
        for (std::size_t span = 0; span < kSpans.size(); ++span)
            if (met[span]) seen["met"].push_back(kSpans[span]);
    }

    static bool asksForFrames(const Json& step) {
        const auto expect = step.find("expect");
        return expect == step.end() || expect->contains("met") || expect->contains("passed");
    }

    void lookAtHits(const runtime::Sweep& sweep, Json& seen) {
        sweep.forEachHit(at_, target_.pose(), targetAt_, log_, [&](const runtime::LandedHit& hit) {
            seen["hits"].push_back(
                {hit.clip->name, hit.box->name, hit.hurt->name, toMillis(hit.after), hit.mirrored});
        });
    }

    static void lookAtFrames(const runtime::Sweep& sweep, Json& seen) {
        sweep.forEachFrame([&](const runtime::PassedFrame& passed) {
            seen["passed"].push_back({passed.clip->name, passed.frame - passed.clip->frames.data(),
                                      toMillis(passed.from), toMillis(passed.to), passed.began,
                                      passed.shows});
        });
    }

    void lookAtPlayer(Json& seen) const {
        seen["clip"] = player_.clip() ? player_.clip()->name : "";
        seen["facing"] = std::string(facingName(player_.facing()));
        seen["frame"] = player_.frameIndex();
        seen["time"] = toMillis(player_.time());
        seen["finished"] = player_.finished();
        seen["spans"] = Json::array();
        for (const char* span : kSpans)
            if (player_.inSpan(span)) seen["spans"].push_back(span);
    }

    void lookAtPose(Json& seen) const {
        const runtime::Pose pose = player_.pose();
        seen["picture"] = seen["boxes"] = seen["points"] = seen["held"] = Json::array();
        seen["looks_left"] = pose && pose.looksLeft();
        seen["values"] = seen["numbers"] = Json::object();
        const runtime::Frame own = asMirrored(pose), other = asMirrored(target_.pose());
        const runtime::Box* touching = runtime::findHit(&own, at_, &other, targetAt_);
        seen["touching"] = touching ? touching->name : "";
        if (!pose) return;
        const runtime::Frame& frame = *pose.frame;
        seen["picture"] = {frame.image, frame.x,    frame.y,      frame.w,     frame.h,
                           pose.left(), pose.top(), pose.flipX(), pose.flipY()};
        for (const runtime::Box& box : own.boxes)
            seen["boxes"].push_back({box.name, box.kind, box.x, box.y, box.w, box.h});
        for (const runtime::Point& point : frame.points) {
            seen["points"].push_back({point.name, pose.at(point).x, pose.at(point).y});
            seen["held"].push_back({point.name, pose.angle(point), point.behind});
        }
        if (frame.boxes.empty()) return;
        for (const auto& entry : frame.boxes.front().data) {
            seen["values"][entry.first] = std::string(frame.boxes.front().value(entry.first));
            seen["numbers"][entry.first] = frame.boxes.front().number(entry.first, -1);
        }
    }

    // Only the boxes.
    static runtime::Frame asMirrored(const runtime::Pose& pose) {
        runtime::Frame frame;
        if (pose) frame.boxes = pose.frame->boxes;
        for (runtime::Box& box : frame.boxes) box.x = pose.bounds(box).x;
        return frame;
    }

    runtime::Loaded loaded_;
    runtime::Player player_, target_;
    runtime::Position at_{}, targetAt_{};
    runtime::HitLog log_;
};

}  // namespace flipsheet::conformance
