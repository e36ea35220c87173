#include "core/formats/pictures/montage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/pack/losses.hpp"
#include "core/pack/timeline.hpp"

namespace flipsheet::formats {
namespace {

// How long a still shows, and the least that a clip which has ended rests before it starts again.
constexpr Ticks kMontageRest = std::chrono::milliseconds{500};
// Loops that need longer than this to end together are cut short instead.
constexpr Ticks kLongestMontage = std::chrono::seconds{20};
// A speed leaves a loop's length a few ticks off.
constexpr Ticks kSeamSlack = std::chrono::milliseconds{1};

// A clip as a cell plays it, over and over.
struct MontageTrack {
    std::vector<Step> steps{};
    Ticks period{0};
    bool loops = false;  // if not, it may rest for as long as suits the others
};

Result<MontageTrack> trackOf(const Clip& clip, bool keepsLeadIn, pack::EntryBudget& budget) {
    const auto played = pack::unroll(clip, budget);
    if (!played) return played.error().within("clip " + quotedBriefly(clip.name));
    if (played->length() == Ticks{0})
        return MontageTrack{
            {{scheduleOf(clip).frameAt(Ticks{0}), Ticks{0}, kMontageRest}}, kMontageRest, false};
    const pack::Timeline shown = pack::shownSteps(*played);
    MontageTrack track{.loops = shown.loops && shown.loopFrom < std::ssize(shown.steps)};
    for (int index = track.loops && !keepsLeadIn ? shown.loopFrom : 0; index < std::ssize(shown.steps);
         ++index) {
        track.steps.push_back({shown.steps[index].frame, track.period, shown.steps[index].duration});
        track.period += shown.steps[index].duration;
    }
    return track;
}

Error montageTooLong() {
    return {"written out in full, the clips are " + tooMany("frames").message};
}

bool endsOnSeam(const MontageTrack& track, Ticks length) {
    if (!track.loops || track.steps.size() == 1) return true;
    const Ticks over = length % track.period;
    return std::min(over, track.period - over) <= kSeamSlack;
}

// The shortest length that cuts the fewest loops short.
Ticks montageLength(const std::vector<MontageTrack>& tracks) {
    Ticks least{0}, longestLoop{0};
    for (const MontageTrack& track : tracks) {
        least = std::max(least, track.loops ? track.period : track.period + kMontageRest);
        if (track.loops && track.steps.size() > 1) longestLoop = std::max(longestLoop, track.period);
    }
    if (longestLoop < kSeamSlack) return least;
    const auto seams = [&](Ticks length) {
        return std::ranges::count_if(tracks,
                                     [&](const MontageTrack& track) { return endsOnSeam(track, length); });
    };
    Ticks best = (least + longestLoop - Ticks{1}) / longestLoop * longestLoop;
    auto most = seams(best);
    for (Ticks tried = best + longestLoop; tried <= kLongestMontage && most < std::ssize(tracks);
         tried += longestLoop)
        if (const auto count = seams(tried); count > most) {
            best = tried;
            most = count;
        }
    return best;
}

}  // namespace

Result<Montage> montageInTurn(const std::vector<const Clip*>& clips) {
    Montage montage;
    pack::EntryBudget budget(kMaxFrames);
    Ticks start{0};
    for (int index = 0; index < std::ssize(clips); ++index) {
        const auto track = trackOf(*clips[index], true, budget);
        if (!track) return track.error();
        for (const Step& step : track->steps) {
            montage.steps.push_back(
                {static_cast<int>(montage.pictures.size()), start + step.start, step.duration});
            montage.pictures.push_back({{index, step.frame}});
        }
        start += track->period;
    }
    return montage;
}

Result<Montage> montageTogether(const std::vector<const Clip*>& clips, Ticks unit,
                                std::vector<std::string>& warnings) {
    pack::EntryBudget budget(kMaxFrames);
    std::vector<MontageTrack> tracks;
    std::vector<std::string> withLeadIn, cut;
    for (const Clip* clip : clips) {
        auto track = trackOf(*clip, false, budget);
        if (!track) return track.error();
        if (track->loops && clip->playback.loopStart > 0) withLeadIn.push_back(quotedBriefly(clip->name));
        tracks.push_back(*std::move(track));
    }
    const Ticks length = montageLength(tracks);
    const auto rounded = [&](Ticks time) { return (time + unit / 2) / unit * unit; };
    const Ticks end = std::max(rounded(length), unit);

    std::vector<std::vector<Step>> changes(tracks.size());
    std::set<Ticks> times;
    std::size_t count = 0;
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        const MontageTrack& track = tracks[index];
        if (!endsOnSeam(track, length)) cut.push_back(quotedBriefly(clips[index]->name));
        const std::int64_t runs = track.steps.size() == 1 ? 1
                                  : track.loops           ? length / track.period + 1
                                                          : length / (track.period + kMontageRest);
        for (std::int64_t run = 0; run < runs; ++run) {
            const Ticks begin = track.loops ? track.period * run : rounded(length / runs * run);
            for (const Step& step : track.steps) {
                if (++count > kMaxFrames) return montageTooLong();
                const Ticks at = rounded(begin + step.start);
                if (at > Ticks{0} && (at >= end || begin + step.start + kSeamSlack >= length)) break;
                changes[index].push_back({step.frame, at});
                times.insert(at);
            }
        }
    }
    if (times.size() * tracks.size() > std::size_t{100} * kMaxFrames) return montageTooLong();

    Montage montage;
    for (auto time = times.begin(); time != times.end(); ++time) {
        const Ticks until = std::next(time) == times.end() ? end : *std::next(time);
        montage.steps.push_back({static_cast<int>(montage.pictures.size()), *time, until - *time});
        std::vector<Montage::Shown>& cells = montage.pictures.emplace_back();
        for (const std::vector<Step>& own : changes)
            cells.push_back({static_cast<int>(cells.size()),
                             std::prev(std::ranges::upper_bound(own, *time, {}, &Step::start))->frame});
    }
    if (!withLeadIn.empty())
        warnings.push_back(
            fmt::format("The format can only loop as a whole, so the lead-in of {} was left out.",
                        pack::clipsNamed(withLeadIn)));
    if (!cut.empty())
        warnings.push_back(fmt::format(
            "The loop is not seamless: it starts again after {} s, in the middle of {}. The clips' lengths "
            "do not meet within {} s; showing them in turn has no seam.",
            formatNumber(toSeconds(length), 2), pack::clipsNamed(cut), toSeconds(kLongestMontage)));
    return montage;
}

}  // namespace flipsheet::formats
