#include "core/formats/godot/write/scene_animation.hpp"

#include <fmt/core.h>
#include <flipsheet/pose.hpp>

#include <cmath>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "core/base/angles.hpp"
#include "core/base/durations.hpp"
#include "core/formats/godot/scene_words.hpp"
#include "core/formats/godot/write/scene_steps.hpp"
#include "core/formats/syntax/escaping.hpp"

namespace flipsheet::formats {
namespace {

struct TrackKeys {
    std::vector<std::pair<Ticks, std::string>> all;

    // The first value holds from the start, so that none is left over from another clip.
    void change(Ticks time, std::string value) {
        if (all.empty() || all.back().second != value)
            all.emplace_back(all.empty() ? Ticks{0} : time, std::move(value));
    }
};

class TrackList {
public:
    void addValues(const std::string& path, const TrackKeys& keys) {
        add("value", path, keys, "\"update\": 1,\n");
    }
    void addCalls(const TrackKeys& keys) { add("method", ".", keys, ""); }
    const std::string& text() const { return text_; }

private:
    void add(std::string_view type, const std::string& path, const TrackKeys& keys, std::string_view update) {
        if (keys.all.empty()) return;
        std::string times, transitions, values;
        for (const auto& [time, value] : keys.all) {
            appendListed(times, exactSeconds(time));
            appendListed(transitions, "1");
            appendListed(values, value);
        }
        text_ += fmt::format(
            "tracks/{0}/type = \"{1}\"\ntracks/{0}/path = NodePath({2})\ntracks/{0}/keys = {{\n"
            "\"times\": PackedFloat32Array({3}),\n\"transitions\": PackedFloat32Array({4}),\n{5}\"values\": "
            "[{6}]\n}}\n",
            count_++, type, godotQuoted(path), times, transitions, update, values);
    }

    int count_ = 0;
    std::string text_;
};

template <class Names>
std::string godotStrings(const Names& names) {
    std::string list;
    for (const std::string& name : names) appendListed(list, godotQuoted(name));
    return "PackedStringArray(" + list + ")";
}

void addShapeTracks(TrackList& tracks, const pack::Timeline& shown, const runtime::Clip& clip,
                    const SceneNodes& nodes) {
    std::vector<std::map<ShapeKey, const runtime::Box*>> byFrame;
    byFrame.reserve(clip.frames.size());
    for (const runtime::Frame& frame : clip.frames) byFrame.push_back(shapesOf(frame));
    for (const auto& [key, name] : nodes.shapes) {
        TrackKeys position, size, values, disabled;
        for (const Step& step : shown.steps) {
            const auto found = byFrame[step.frame].find(key);
            const bool isAbsent = found == byFrame[step.frame].end();
            disabled.change(step.start, isAbsent ? "true" : "false");
            if (isAbsent) continue;
            const runtime::Box& box = *found->second;
            position.change(step.start, centreOfBox(box));
            size.change(step.start, godotVector(box.w, box.h));
            values.change(step.start, valuesOfBox(box));
        }
        if (clip.schedule.ends() && isAttackKind(key.kind)) disabled.change(shown.length(), "true");
        const std::string path = nodes.areas.at(key.kind) + "/" + name;
        tracks.addValues(path + ":position", position);
        tracks.addValues(path + ":shape:size", size);
        tracks.addValues(path + ":metadata/values", values);
        tracks.addValues(path + ":disabled", disabled);
    }
}

void addMarkerTracks(TrackList& tracks, const pack::Timeline& shown, const runtime::Clip& clip,
                     const SceneNodes& nodes) {
    for (const auto& [given, name] : nodes.markers) {
        TrackKeys position, visible;
        std::map<std::string_view, TrackKeys> holding;
        for (const Step& step : shown.steps) {
            const runtime::Point* point = clip.frames[step.frame].point(given);
            visible.change(step.start, point != nullptr ? "true" : "false");
            if (point == nullptr) continue;
            position.change(step.start, godotVector(point->x, point->y));
            if (!nodes.holders.contains(given)) continue;
            for (const auto& [property, value] : holderProperties(*point, clip))
                holding[property].change(step.start, value);
        }
        tracks.addValues(name + ":position", position);
        tracks.addValues(name + ":visible", visible);
        for (const auto& [property, keys] : holding)
            tracks.addValues(fmt::format("{}:{}", name, property), keys);
    }
}

TrackKeys spanKeys(const SceneSteps& steps, const Schedule& schedule) {
    TrackKeys keys;
    for (const SceneStep& step : steps.all)
        if (step.to > step.from) keys.change(step.from, godotStrings(step.spans));
    if (schedule.ends()) keys.change(schedule.length(), "PackedStringArray()");
    return keys;
}

// For a game that plays the AnimationPlayer itself. A track holds one key for each moment.
TrackKeys eventKeys(const SceneSteps& steps) {
    std::map<Ticks, std::vector<std::string>> events;
    for (const SceneStep& step : steps.all)
        for (const std::string& event : step.events) events[step.from].push_back(event);
    TrackKeys keys;
    for (const auto& [time, names] : events)
        keys.all.emplace_back(
            time, fmt::format(R"({{"args": [{}], {}}})", godotStrings(names), scene_words::kEventCall));
    return keys;
}

std::string stepText(const SceneStep& step) {
    std::string text = fmt::format(R"({{"from": {}, "to": {})", step.from.count(), step.to.count());
    if (!step.events.empty()) text += ", \"events\": " + godotStrings(step.events);
    if (step.motion != Vec2{})
        text += fmt::format(", {}{}", scene_words::kMotionKey, godotVector(step.motion.x, step.motion.y));
    if (step.startsPass) text += ", \"starts_pass\": true";
    return text + "}";
}

std::string clipMetadata(const runtime::Clip& clip, const std::string& next, const SceneSteps& steps) {
    std::string text = "metadata/clip = {\n\"name\": " + godotQuoted(clip.name) + ",\n";
    if (!next.empty()) text += "\"next\": " + godotQuoted(next) + ",\n";
    if (!clip.state.empty())
        text += fmt::format("\"state\": {},\n\"first_run\": {},\n", godotQuoted(clip.state),
                            clip.schedule.firstRunLength().count());
    if (clip.facing != Facing::None) text += "\"facing\": " + godotQuoted(facingName(clip.facing)) + ",\n";
    if (steps.loopFrom >= 0) text += fmt::format("\"loop_from\": {},\n", steps.loopFrom);
    std::string list;
    for (const SceneStep& step : steps.all) appendListed(list, stepText(step), ",\n");
    return text + "\"steps\": [" + list + "]\n}\n";
}

// What the runtime reads as a number is one in Godot too.
std::string godotValueOf(const std::string& text) {
    constexpr double kLargestWhole = 1e15;
    const std::optional<double> number = runtime::detail::parseDecimal(text);
    if (!number || std::abs(*number) > kLargestWhole) return godotQuoted(text);
    return *number == std::round(*number) ? std::to_string(std::llround(*number))
                                          : fmt::format("{}", *number);
}

}  // namespace

std::string sceneAnimation(const pack::BakedClip& baked, const runtime::Clip& clip, const std::string& next,
                           const SceneNodes& nodes, AtlasTextures& textures) {
    const SceneSteps steps = sceneSteps(baked, clip.schedule);
    TrackKeys pictures;
    for (const Step& step : baked.shown.steps)
        pictures.all.emplace_back(step.start, textures.reference(baked.pictures[step.frame]));

    TrackList tracks;
    tracks.addValues("Sprite2D:texture", pictures);
    addShapeTracks(tracks, baked.shown, clip, nodes);
    addMarkerTracks(tracks, baked.shown, clip, nodes);
    // Last, since a game hears of spans at once, and may then look at the rest.
    if (nodes.hasSpans)
        tracks.addValues(std::string(scene_words::kSpansPath), spanKeys(steps, clip.schedule));
    tracks.addCalls(eventKeys(steps));
    return fmt::format("resource_name = {}\nlength = {}\n{}{}{}", godotQuoted(baked.name),
                       exactSeconds(baked.shown.length()), baked.shown.loops ? "loop_mode = 1\n" : "",
                       tracks.text(), clipMetadata(clip, next, steps));
}

std::map<std::string_view, std::string> holderProperties(const runtime::Point& point,
                                                         const runtime::Clip& clip) {
    // Godot would take a whole number for an integer.
    return {{"rotation", fmt::format("{:.6f}", toRadians(point.angle))},
            {"scale", godotVector(runtime::detail::looksLeft(clip.facing, false) ? -1 : 1, 1)},
            {"show_behind_parent", point.behind ? "true" : "false"}};
}

std::string godotVector(double x, double y) {
    return fmt::format("Vector2({}, {})", rateText(x), rateText(y));
}

std::string centreOfBox(const runtime::Box& box) {
    return godotVector(box.x + box.w / 2.0, box.y + box.h / 2.0);
}

std::string valuesOfBox(const runtime::Box& box) {
    // Of a key that stands twice, the runtime gives the first.
    const std::map<std::string, std::string> values(box.data.begin(), box.data.end());
    std::string list;
    for (const auto& [key, value] : values) appendListed(list, godotQuoted(key) + ": " + godotValueOf(value));
    return "{" + list + "}";
}

}  // namespace flipsheet::formats
