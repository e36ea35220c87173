#include "core/slice/clips/kinship.hpp"

namespace flipsheet::slice {
namespace {

// Of those farther away than `apart`, the nearer place winning a tie. -1 if there is none.
int leastUnlike(int place, int count, int apart, const auto& difference) {
    int best = -1;
    double least = 0;
    for (int away = apart + 1; away < count; ++away) {
        for (const int other : {place + away, place - away}) {
            if (other < 0 || other >= count || (best >= 0 && difference(other) >= least)) continue;
            best = other;
            least = difference(other);
        }
    }
    return best;
}

}  // namespace

Kinship::Kinship(const Sequence& sequence, const Likeness& likeness)
    : sequence_(sequence), likeness_(likeness) {
    const int count = sequence.size(), stride = count + 1;
    std::vector<double> steps;
    for (int place = 1; place < count; ++place) steps.push_back(plain(place - 1, place));
    usual_ = medianOf(std::move(steps));
    sums_.resize(static_cast<std::size_t>(stride) * stride);
    for (int a = 0; a < count; ++a) {
        nearest_.push_back(leastUnlike(a, count, 0, [&](int b) { return plain(a, b); }));
        double sum = 0;
        for (int b = 0; b < count; ++b) {
            sum += a == b ? 0 : plain(a, b) - usual_;
            sums_[(a + 1) * stride + b + 1] = sums_[a * stride + b + 1] + sum;
        }
    }
}

double Kinship::mirrored(int a, int b) const {
    return has(a) && has(b) ? likeness_.exactlyMirrored(sequence_.frames[a], sequence_.frames[b]) - usual_
                            : 0;
}

double Kinship::rankOf(int place, int other) const {
    return has(other) ? std::log1p(likeness_.countNearer(sequence_.frames[place], sequence_.frames[other]))
                      : 0;
}

double Kinship::sumOver(const Run& a, const Run& b) const {
    const auto upTo = [&](int row, int column) { return sums_[row * (sequence_.size() + 1) + column]; };
    return upTo(a.end, b.end) - upTo(a.begin, b.end) - upTo(a.end, b.begin) + upTo(a.begin, b.begin);
}

void Kinship::noteTwins(int place, FeatureValues<FrameKin>& kin) const {
    using enum FrameKin;
    const int count = sequence_.size();
    if (const int twin = leastUnlike(place, count, 1, [&](int other) { return plain(place, other); });
        twin >= 0) {
        kin[TwinBefore] = between(place - 1, twin - 1);
        kin[TwinAfter] = between(place + 1, twin + 1);
        kin[TwinStartsLine] = oneIf(sequence_.seams[twin].endsLine);
        kin[TwinEndsLine] = oneIf(sequence_.seams[twin + 1].endsLine);
    }
    const int twin = leastUnlike(place, count, 0, [&](int other) { return mirrored(place, other); });
    kin[Reflection] = mirrored(place, twin);
    kin[ReflectionAway] = compressed(twin - place);
    kin[ReflectionBefore] = mirrored(place - 1, twin - 1);
    kin[ReflectionAfter] = mirrored(place + 1, twin + 1);
    kin[ReflectionStartsLine] = oneIf(sequence_.seams[twin].endsLine);
    kin[ReflectionEndsLine] = oneIf(sequence_.seams[twin + 1].endsLine);
    kin[BackwardsBefore] = mirrored(place - 1, twin + 1);
    kin[BackwardsAfter] = mirrored(place + 1, twin - 1);
}

FeatureValues<FrameKin> Kinship::of(int place) const {
    using enum FrameKin;
    const int count = sequence_.size();
    FeatureValues<FrameKin> kin;
    auto* rank = &kin[RankNext1];
    for (const int away : {1, -1, 2, -2, 3, -3}) *rank++ = rankOf(place, place + away);
    const auto isCopy = [&](double difference) { return difference <= Likeness::kCopies; };
    kin[ExactNext] = between(place, place + 1);
    kin[ExactPrevious] = between(place, place - 1);
    kin[SameAsNext] = oneIf(has(place + 1) && isCopy(plain(place, place + 1)));
    kin[SameAsPrevious] = oneIf(has(place - 1) && isCopy(plain(place, place - 1)));
    double earlier = 0, later = 0;
    int copies = 0;
    for (int other = 0; other < count; ++other) {
        if (other == place) continue;
        double& least = other < place ? earlier : later;
        least = std::min(least, plain(place, other));
        copies += isCopy(plain(place, other)) ? 1 : 0;
    }
    kin[NearestEarlier] = earlier - usual_;
    kin[NearestLater] = later - usual_;
    kin[Repeats] = oneIf(isCopy(earlier));
    kin[IsRepeated] = oneIf(isCopy(later));
    kin[Copies] = std::log1p(copies);
    kin[Unusual] = sumOver({place, place + 1}, {0, count}) / (count - 1);
    kin[NearestAway] = compressed(nearest_[place] - place);
    noteTwins(place, kin);
    return kin;
}

FeatureValues<RunKin> Kinship::of(const Run& run) const {
    using enum RunKin;
    const int count = sequence_.size(), length = run.length(), first = run.begin, last = run.end - 1;
    const auto meanWith = [&](const Run& other) {
        return sumOver(run, other) / std::max(length * other.length(), 1);
    };
    const auto isOwn = [&](int place) { return place >= first && place <= last; };
    FeatureValues<RunKin> kin;
    kin[Within] = sumOver(run, run) / (length * (length - 1));
    kin[WithRunBefore] = meanWith({std::max(first - length, 0), first});
    kin[WithRunAfter] = meanWith({run.end, std::min(run.end + length, count)});
    kin[WithAllOthers] =
        (sumOver(run, {0, count}) - sumOver(run, run)) / std::max(length * (count - length), 1);
    kin[NearestWithin] =
        static_cast<double>(std::count_if(&nearest_[first], &nearest_[last] + 1, isOwn)) / length;
    kin[RankLoop] = rankOf(last, first);
    kin[RankLoopBack] = rankOf(first, last);
    kin[ExactLoop] = between(last, first);
    kin[LoopPastFirst] = between(last, first + 1);
    return kin;
}

}  // namespace flipsheet::slice
