#include "core/follow/source/held_frames.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_set>

#include "core/edit/update.hpp"
#include "core/model/new_ids.hpp"

namespace flipsheet::follow {

HeldFrames heldFramesOf(const Document& doc, const Clip& clip) {
    const auto count = static_cast<int>(clip.frames.size());
    const int start = clip.playback.loopStart;
    const bool startsOnShown = start > 0 && std::ranges::none_of(clip.dropped, &DroppedFrame::startsLoop);
    HeldFrames frames;
    auto waiting = clip.dropped.begin();
    for (int index = 0; index <= count; ++index) {
        for (; waiting != clip.dropped.end() && (index == count || waiting->place <= std::ssize(frames));
             ++waiting) {
            HeldFrame& held = frames.emplace_back(HeldFrame{{waiting->frame, waiting->origin}});
            held.dropped = true;
            held.startsLoop = waiting->startsLoop;
        }
        if (index == count) break;
        HeldFrame& held = frames.emplace_back(HeldFrame{{clip.frames[index]}});
        held.sprite = &doc.spriteOf(held.frame);
        held.startsLoop = startsOnShown && start == (clip.playback.reverse ? count - 1 - index : index);
    }
    return frames;
}

void giveFrames(const Document& doc, Clip& clip, HeldFrames frames) {
    FrameId unused = unusedFrameId(doc, clip);
    for (const HeldFrame& held : frames) unused = std::max(unused, following(held.frame.id));
    std::unordered_set<FrameId> taken{FrameId{}};
    for (const bool wasShown : {true, false})
        for (HeldFrame& held : frames)
            if ((held.sprite != nullptr) == wasShown && !taken.insert(held.frame.id).second)
                held.frame.id = std::exchange(unused, following(unused));

    std::vector<Shared<Frame>> shown;
    std::optional<int> loopStart;
    clip.dropped.clear();
    for (HeldFrame& held : frames) {
        const std::size_t index = shown.size();
        if (held.dropped) {
            held.frame.sprite = {};
            clip.dropped.push_back({std::move(held.frame), static_cast<int>(index + clip.dropped.size()),
                                    held.pivot, held.startsLoop});
            continue;
        }
        if (held.startsLoop) loopStart = static_cast<int>(index);
        const bool isSame = index < clip.frames.size() && *clip.frames[index] == held.frame;
        shown.push_back(isSame ? clip.frames[index] : Shared<Frame>(std::move(held.frame)));
    }
    edit::setFrames(clip, std::move(shown));
    if (loopStart)
        clip.playback.loopStart =
            clip.playback.reverse ? static_cast<int>(clip.frames.size()) - 1 - *loopStart : *loopStart;
}

Ordering orderingOf(const HeldFrames& frames, const RankOf& rankOf) {
    std::vector<SourceRank> ranks;
    for (const HeldFrame& held : frames)
        if (const SourceRank rank = rankOf(held)) ranks.push_back(rank);
    if (std::ranges::is_sorted(ranks)) return Ordering::AsSource;
    return std::ranges::is_sorted(ranks, std::greater()) ? Ordering::Reversed : Ordering::ByUser;
}

HeldFrames arranged(HeldFrames frames, HeldFrames arrivals, Ordering ordering, const RankOf& rankOf) {
    using Key = std::pair<SourceRank, SourceRank>;
    const auto directed = [&](SourceRank rank) {
        return rank && ordering == Ordering::Reversed ? SourceRank({-rank->first, -rank->second}) : rank;
    };
    std::vector<Key> keys;
    std::map<SourceRank, SourceRank> lastPlaceOf{{{}, {}}};
    SourceRank anchor;  // a frame from elsewhere stays behind its neighbour
    for (const HeldFrame& held : frames) {
        const SourceRank rank = directed(rankOf(held)), place({static_cast<int>(keys.size()), 0});
        if (rank) lastPlaceOf[anchor = rank] = place;
        keys.emplace_back(ordering == Ordering::ByUser ? place : anchor, SourceRank());
    }
    for (HeldFrame& held : arrivals) {
        const SourceRank rank = directed(rankOf(held));
        keys.emplace_back(
            ordering == Ordering::ByUser ? std::prev(lastPlaceOf.upper_bound(rank))->second : rank, rank);
        frames.push_back(std::move(held));
    }
    std::vector<std::size_t> order(frames.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return keys[index]; });
    HeldFrames result;
    result.reserve(frames.size());
    for (const std::size_t index : order) result.push_back(std::move(frames[index]));
    return result;
}

}  // namespace flipsheet::follow
