#include "core/edit/timing.hpp"

#include <numeric>

#include "core/base/limits.hpp"
#include "core/edit/clip_finder.hpp"
#include "core/model/spans.hpp"

namespace flipsheet::edit {
namespace {

using Durations = std::vector<Ticks>;

Ticks allowedDuration(Ticks duration) {
    return std::clamp(duration, Ticks{0}, kMaxDuration);
}

Ticks sumOf(const Durations& durations) {
    return std::accumulate(durations.begin(), durations.end(), Ticks{0});
}

// Shares out `length` in proportion to the weights.
Durations apportion(const std::vector<double>& weights, Ticks length, Ticks snap) {
    const double whole = std::accumulate(weights.begin(), weights.end(), 0.0);
    if (whole <= 0) return apportion(std::vector<double>(weights.size(), 1), length, snap);
    Durations durations;
    double reached = 0;
    Ticks start{0};
    for (const double weight : weights) {
        reached += weight;
        const Ticks exact = roundToTicks(static_cast<double>(length.count()) * (reached / whole));
        const Ticks end = reached >= whole ? length : std::min(snapped(exact, snap), length);
        if (end == start && weight > 0 && snap > Ticks{1}) return apportion(weights, length, Ticks{1});
        durations.push_back(end - start);
        start = end;
    }
    return durations;
}

std::vector<double> asWeights(const Durations& durations) {
    std::vector<double> weights;
    weights.reserve(durations.size());
    for (const Ticks duration : durations) weights.push_back(static_cast<double>(duration.count()));
    return weights;
}

Document retimeEach(Document doc, const FrameSelection& selection,
                    const std::function<Durations(const Durations&)>& change) {
    const int gameRate = doc.gameRate;
    return updateClips(std::move(doc), selection.clips, [&](Clip& clip) {
        const std::vector<int> indexes = selectedIndexes(clip, selection);
        if (indexes.empty()) return;
        Durations durations;
        durations.reserve(indexes.size());
        for (const int index : indexes) durations.push_back(clip.frames[index]->duration);
        durations = change(durations);
        for (std::size_t i = 0; i < indexes.size(); ++i)
            clip.frames[indexes[i]].update(
                [&](Frame& frame) { retime(frame, allowedDuration(durations[i]), gameRate); });
    });
}

}  // namespace

Ticks snapped(Ticks time, Ticks snap) {
    if (snap <= Ticks{1}) return time;
    return (time + (time < Ticks{0} ? -snap : snap) / 2) / snap * snap;
}

Document setDuration(Document doc, const FrameSelection& selection, Ticks duration) {
    return retimeEach(std::move(doc), selection,
                      [&](const Durations& durations) { return Durations(durations.size(), duration); });
}

Document tradeTime(Document doc, ClipId clip, FrameId frame, Ticks duration) {
    const Clip* edited = doc.clip(clip);
    const int index = edited != nullptr ? indexOf(*edited, frame) : -1;
    if (index < 0) return doc;
    if (index + 1 == std::ssize(edited->frames)) return setDuration(doc, {{clip}, {frame}}, duration);
    return retimeEach(doc, {{clip}, {frame, edited->frames[index + 1]->id}}, [&](const Durations& pair) {
        const Ticks both = sumOf(pair);
        const Ticks first = std::clamp(allowedDuration(duration), both - allowedDuration(both), both);
        return Durations{first, both - first};
    });
}

Document fitToLength(Document doc, const FrameSelection& selection, Ticks length, Ticks snap) {
    return retimeEach(std::move(doc), selection, [&](const Durations& durations) {
        return length == sumOf(durations) ? durations : apportion(asWeights(durations), length, snap);
    });
}

Document scaleDurations(Document doc, const FrameSelection& selection, double factor, Ticks snap) {
    return retimeEach(std::move(doc), selection, [&](const Durations& durations) {
        const Ticks length = roundToTicks(static_cast<double>(sumOf(durations).count()) * factor);
        return factor == 1 ? durations : apportion(asWeights(durations), length, snap);
    });
}

Document spreadDurations(Document doc, const FrameSelection& selection, Easing easing, Ticks snap) {
    return retimeEach(std::move(doc), selection, [&](const Durations& durations) {
        const auto count = static_cast<double>(durations.size());
        std::vector<double> weights(durations.size());
        for (int i = 0; i < std::ssize(weights); ++i)
            weights[i] = timeToReach(easing, (i + 1) / count) - timeToReach(easing, i / count);
        return apportion(weights, sumOf(durations), snap);
    });
}

std::optional<Ticks> commonLength(const Document& doc, const FrameSelection& selection) {
    std::optional<Ticks> common;
    const ClipFinder clips(doc);
    for (const ClipId id : selection.clips) {
        const Clip* clip = clips.find(id);
        if (clip == nullptr) continue;
        Ticks length{0};
        for (const int index : selectedIndexes(*clip, selection)) length += clip->frames[index]->duration;
        if (common && *common != length) return std::nullopt;
        common = length;
    }
    return common;
}

}  // namespace flipsheet::edit
