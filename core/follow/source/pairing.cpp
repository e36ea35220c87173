#include "core/follow/source/pairing.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <unordered_map>

#include "core/base/strings.hpp"
#include "core/follow/fingerprint.hpp"

namespace flipsheet::follow {
namespace {

// What two frames must share to be paired. 0 leaves a frame out. Clips count as the new version has them.
using Trait = std::function<std::uint64_t(const SourceFrame&, int clip)>;

std::uint64_t inClip(std::uint64_t trait, int clip) {
    return trait == 0 || clip < 0 ? 0 : digestOf(std::to_string(clip), trait);
}

std::uint64_t byName(const SourceFrame& frame) {
    return frame.name.empty() ? 0 : digestOf(frame.name);
}

// The frames of an animated file are called by their place, which says nothing of which they are.
std::uint64_t byTellingName(const SourceFrame& frame) {
    return frame.name.find_first_not_of(kDigits) == std::string::npos ? 0 : byName(frame);
}

std::uint64_t byVisiblePicture(const SourceFrame& frame) {
    return frame.art.empty() ? 0 : frame.hash;
}

class SourcePairer {
public:
    SourcePairer(const Source& old, const std::vector<Fingerprint>& oldLooks, const Reading& now)
        : oldClips_(old.clips),
          newClips_(now.source.clips),
          old_(framesOf(old)),
          new_(framesOf(now.source)),
          oldLooks_(oldLooks),
          newLooks_(now.looks),
          out_{.newClipOf = std::vector(oldClips_.size(), -1),
               .oldClipOf = std::vector(newClips_.size(), -1),
               .newOf = std::vector(old_.size(), -1),
               .oldOf = std::vector(new_.size(), -1),
               .twinOf = std::vector(old_.size(), -1)} {}

    SourcePairing pair() && {
        pairClipsByName();
        pairClipsByFrames([](const SourceFrame& frame) { return frame.hash; });
        pairClipsByFrames(byTellingName);
        if (isSameDrawing()) pairClipsByFrames(byName);

        const auto picture = [](const SourceFrame& frame, int clip) { return inClip(frame.hash, clip); };
        const auto pictureAndName = [](const SourceFrame& frame, int) {
            return digestOf(frame.name, frame.hash);
        };
        pairFrames(picture, Counts::Equal);
        pairFrames(
            [&](const SourceFrame& frame, int clip) { return inClip(pictureAndName(frame, 0), clip); });
        pairFrames(picture);
        pairFrames(pictureAndName);
        const bool namesHold = namesHaveHeld();
        if (namesHold) pairFrames([](const SourceFrame& f, int) { return byTellingName(f); }, Counts::One);
        pairFrames([](const SourceFrame& frame, int) { return byVisiblePicture(frame); });
        pairBetweenAnchors(namesHold);
        if (namesHold && isSameDrawing())
            pairFrames([](const SourceFrame& frame, int) { return byName(frame); }, Counts::One);
        pairFrames([](const SourceFrame& frame, int clip) { return inClip(byName(frame), clip); },
                   Counts::One);
        findTwins();
        return std::move(out_);
    }

private:
    enum class Counts { Any, Equal, One };

    void joinClips(int old, int now) {
        if (out_.newClipOf[old] >= 0 || out_.oldClipOf[now] >= 0) return;
        out_.newClipOf[old] = now;
        out_.oldClipOf[now] = old;
    }

    void joinFrames(int old, int now) {
        out_.newOf[old] = now;
        out_.oldOf[now] = old;
    }

    void pairClipsByName() {
        std::unordered_map<std::string_view, int> named;
        for (int clip = 0; clip < std::ssize(newClips_); ++clip) named.emplace(newClips_[clip].name, clip);
        for (const bool dropped : {false, true})
            for (int clip = 0; clip < std::ssize(oldClips_); ++clip)
                if (const auto same = named.find(oldClips_[clip].name);
                    same != named.end() && oldClips_[clip].dropped == dropped)
                    joinClips(clip, same->second);
    }

    // A renamed clip is known by sharing at least half of the shorter one's frames.
    void pairClipsByFrames(const std::function<std::uint64_t(const SourceFrame&)>& traitOf) {
        constexpr std::size_t kMostClipsOfAFrame = 4;
        std::unordered_map<std::uint64_t, std::vector<int>> clipsWith;
        for (const auto& [frame, clip] : new_) {
            if (out_.oldClipOf[clip] >= 0 || traitOf(*frame) == 0) continue;
            std::vector<int>& clips = clipsWith[traitOf(*frame)];
            if (clips.empty() || (clips.back() != clip && clips.size() < kMostClipsOfAFrame))
                clips.push_back(clip);
        }
        std::map<std::pair<int, int>, std::size_t> shared;
        for (const auto& [frame, clip] : old_)
            if (const auto found = clipsWith.find(traitOf(*frame));
                out_.newClipOf[clip] < 0 && found != clipsWith.end())
                for (const int now : found->second) ++shared[{clip, now}];
        std::vector<std::pair<std::pair<int, int>, std::size_t>> ranking(shared.begin(), shared.end());
        std::ranges::stable_sort(ranking, [](const auto& a, const auto& b) { return a.second > b.second; });
        for (const auto& [clips, count] : ranking)
            if (2 * count >=
                std::min(oldClips_[clips.first].frames.size(), newClips_[clips.second].frames.size()))
                joinClips(clips.first, clips.second);
    }

    // Tells a new version of a file from another file, whose frames have the same numbers.
    bool isSameDrawing() const {
        std::size_t alike = 0;
        const std::size_t common = std::min(old_.size(), new_.size());
        for (std::size_t index = 0; index < common; ++index)
            alike += oldLooks_[index].hash != 0 && sameSilhouette(oldLooks_[index], newLooks_[index]) ? 1 : 0;
        return 2 * alike > common || std::ranges::any_of(out_.newClipOf, [](int clip) { return clip >= 0; });
    }

    bool namesHaveHeld() const {
        for (std::size_t old = 0; old < old_.size(); ++old)
            if (const int now = out_.newOf[old];
                now >= 0 && !old_[old]->dropped && old_[old]->name != new_[now]->name)
                return false;
        return true;
    }

    // Frames that share a trait pair off in their order, those that the source still had first.
    void pairFrames(const Trait& traitOf, Counts counts = Counts::Any) {
        struct Sharing {
            std::vector<int> old{}, dropped{}, now{};
        };
        std::unordered_map<std::uint64_t, Sharing> groups;
        for (int now = 0; now < std::ssize(new_); ++now)
            if (out_.oldOf[now] < 0) groups[traitOf(*new_[now].frame, new_[now].clip)].now.push_back(now);
        groups.erase(0);
        for (int old = 0; old < std::ssize(old_); ++old) {
            if (out_.newOf[old] >= 0) continue;
            const auto group = groups.find(traitOf(*old_[old].frame, out_.newClipOf[old_[old].clip]));
            if (group != groups.end())
                (old_[old]->dropped ? group->second.dropped : group->second.old).push_back(old);
        }
        for (auto& [trait, group] : groups) {
            if (group.old.size() < group.now.size())
                group.old.insert(group.old.end(), group.dropped.begin(), group.dropped.end());
            if (counts != Counts::Any && group.old.size() != group.now.size()) continue;
            if (counts == Counts::One && group.now.size() != 1) continue;
            if (group.old.size() == group.now.size()) std::ranges::sort(group.old);
            for (std::size_t i = 0; i < std::min(group.old.size(), group.now.size()); ++i)
                joinFrames(group.old[i], group.now[i]);
        }
    }

    // What is left between the same two pairs of a clip has been redrawn, unless its name says otherwise.
    void pairBetweenAnchors(bool namesHold) {
        std::map<std::pair<int, int>, std::pair<std::vector<int>, std::vector<int>>> gaps;
        std::unordered_map<std::uint64_t, int> uses;  // a libGDX atlas gives all of a clip's frames one name
        for (const ListedFrame& now : new_) ++uses[byTellingName(*now.frame)];
        const auto isKnownByName = [&](const SourceFrame& frame) {
            return namesHold && byTellingName(frame) != 0 && uses[byTellingName(frame)] < 2;
        };
        for (int old = 0, anchor = -1; old < std::ssize(old_); ++old) {
            const int clip = out_.newClipOf[old_[old].clip], now = out_.newOf[old];
            if (old > 0 && old_[old - 1].clip != old_[old].clip) anchor = -1;
            if (now >= 0 && new_[now].clip == clip) anchor = now;
            if (now < 0 && !old_[old]->dropped && !isKnownByName(*old_[old].frame))
                gaps[{clip, anchor}].first.push_back(old);
        }
        for (int now = 0, anchor = -1; now < std::ssize(new_); ++now) {
            const int clip = new_[now].clip, old = out_.oldOf[now];
            if (now > 0 && new_[now - 1].clip != clip) anchor = -1;
            if (old >= 0 && out_.newClipOf[old_[old].clip] == clip) anchor = now;
            if (old < 0) gaps[{clip, anchor}].second.push_back(now);
        }
        for (const auto& [place, gap] : gaps) pairInOrder(gap.first, gap.second);
    }

    // Gives each of the shorter list a partner, in order, so that the pairs look most alike.
    void pairInOrder(const std::vector<int>& old, const std::vector<int>& now) {
        constexpr std::size_t kMostCompared = 1 << 14;
        const bool fewerOld = old.size() < now.size();
        const std::size_t pairs = std::min(old.size(), now.size());
        std::size_t skips = std::max(old.size(), now.size()) - pairs;
        if (pairs * skips > kMostCompared) skips = 0;
        const auto pairAt = [&](std::size_t index, std::size_t skipped) {
            return std::pair(old[index + (fewerOld ? 0 : skipped)], now[index + (fewerOld ? skipped : 0)]);
        };
        // The least cost of the pairs from an index on, once so many of the longer list have been skipped.
        std::vector rest(pairs + 1, std::vector<double>(skips + 1));
        for (std::size_t index = pairs; index-- > 0;)
            for (std::size_t skipped = skips + 1; skipped-- > 0;) {
                const auto [was, is] = pairAt(index, skipped);
                double& cost = rest[index][skipped] = rest[index + 1][skipped];
                if (oldLooks_[was].hash != 0) cost += dissimilarity(oldLooks_[was], newLooks_[is]);
                if (skipped < skips) cost = std::min(cost, rest[index][skipped + 1] + kCostOfASkip);
            }
        for (std::size_t index = 0, skipped = 0; index < pairs; ++index) {
            while (skipped < skips && rest[index][skipped] >= rest[index][skipped + 1] + kCostOfASkip)
                ++skipped;
            const auto [was, is] = pairAt(index, skipped);
            joinFrames(was, is);
        }
    }

    void findTwins() {
        std::unordered_map<std::uint64_t, int> showing;
        for (int now = 0; now < std::ssize(new_); ++now) showing.emplace(new_[now]->hash, now);
        for (std::size_t old = 0; old < old_.size(); ++old)
            if (const auto twin = showing.find(old_[old]->hash); out_.newOf[old] < 0 && twin != showing.end())
                out_.twinOf[old] = twin->second;
    }

    static constexpr double kCostOfASkip = 1e-6;  // settles ties

    const std::vector<SourceClip>&oldClips_, &newClips_;
    const std::vector<ListedFrame> old_, new_;
    const std::vector<Fingerprint>&oldLooks_, &newLooks_;
    SourcePairing out_;
};

}  // namespace

SourcePairing pairSources(const Source& old, const std::vector<Fingerprint>& oldLooks, const Reading& now) {
    return SourcePairer(old, oldLooks, now).pair();
}

bool seemAlike(const Fingerprint& a, const Fingerprint& b) {
    constexpr double kMostOfARetouch = 0.1;
    return a.hash == b.hash || sameSilhouette(a, b) || dissimilarity(a, b) < kMostOfARetouch;
}

}  // namespace flipsheet::follow
