#include "core/slice/clips/frame_features.hpp"

namespace flipsheet::slice {
namespace {

using Aspects = FeatureValues<Aspect>;

constexpr int kNearFrames = 2, kFarFrames = 8;

Aspects aspectsOf(const Difference& plain, double mirrored) {
    return {{plain.inPlace, plain.pixels, plain.shape, plain.colors, plain.heads, mirrored}};
}

class FrameMeasurer {
public:
    FrameMeasurer(const Sequence& sequence, Likeness& likeness, const Kinship& kinship)
        : sequence_(sequence), likeness_(likeness), kinship_(kinship) {
        std::vector<double> mirrored;
        for (int place = 1; place < sequence.size(); ++place)
            mirrored.push_back(likeness.mirrored(sequence.frames[place - 1], sequence.frames[place]));
        usual_ = aspectsOf(sequence.seams[0].step, medianOf(std::move(mirrored)));
    }

    FrameInputs measure(int place) {
        FrameInputs inputs{};
        std::int16_t* next = inputs.data();
        const auto tell = [&](const auto& features) { writeCoarsely(features, next); };
        tell(ownFeatures(place));
        tell(kinship_.of(place));
        tell(usual_);
        tell(between(place, 0));
        tell(between(place, placeAbove(place)));
        for (int away = 1; away <= kNearFrames; ++away)
            for (const int other : {place + away, place - away}) tell(between(place, other));
        Pose held = poseAt(place), change = held;
        change.add(poseAt(std::max(place - 1, 0)), -1);
        for (double& trait : held.values) trait = compressed(trait);
        for (double& trait : change.values) trait = compressed(2 * std::abs(trait));
        tell(held);
        tell(change);
        return inputs;
    }

private:
    bool isOther(int place, int other) const {
        return other != place && other >= 0 && other < sequence_.size();
    }

    const Pose& poseAt(int place) const { return likeness_.poseOf(sequence_.frames[place]); }

    // -1 if there is none.
    int placeAbove(int place) const {
        if (sequence_.lineAt[place] == 0) return -1;
        const Run& above = sequence_.lines[sequence_.lineAt[place] - 1];
        const int other = above.begin + place - above.end;
        return other < above.end ? other : -1;
    }

    Aspects between(int place, int other) {
        if (!isOther(place, other)) return {};
        const int a = sequence_.frames[place], b = sequence_.frames[other];
        Aspects aspects = aspectsOf(likeness_.between(a, b), likeness_.mirrored(a, b));
        aspects.add(usual_, -1);
        return aspects;
    }

    FeatureValues<FrameFeature> ownFeatures(int place) {
        using Feature = FrameFeature;
        using Part = Miniatures::Part;
        const int frame = sequence_.frames[place];
        const Seam &before = sequence_.seams[place], &after = sequence_.seams[place + 1];
        FeatureValues<Feature> features;
        features[Feature::ByColumns] = oneIf(sequence_.byColumns);
        features[Feature::StartsSheet] = oneIf(place == 0);
        features[Feature::EndsSheet] = oneIf(place + 1 == sequence_.size());
        features[Feature::StartsLine] = oneIf(before.endsLine);
        features[Feature::EndsLine] = oneIf(after.endsLine);
        features[Feature::HasAbove] = oneIf(placeAbove(place) >= 0);
        features[Feature::SpaceBefore] = before.space;
        features[Feature::SpaceAfter] = after.space;
        features[Feature::Asymmetry] = likeness_.mirrored(frame, frame);
        auto next = static_cast<std::size_t>(Feature::Next3);
        for (int away = kNearFrames + 1; away <= kFarFrames; ++away)
            for (const int other : {place + away, place - away})
                features.values[next++] = kinship_.between(place, other);
        for (const Part part : {Part::Head, Part::Trunk, Part::Legs})
            for (const int other : {place + 1, place - 1, place + 2, place - 2})
                features.values[next++] =
                    isOther(place, other) ? likeness_.exactlyIn(part, frame, sequence_.frames[other]) : 0;
        return features;
    }

    const Sequence& sequence_;
    Likeness& likeness_;
    const Kinship& kinship_;
    Aspects usual_;
};

}  // namespace

std::vector<FrameInputs> measureFrames(const Sequence& sequence, Likeness& likeness, const Kinship& kinship) {
    FrameMeasurer measurer(sequence, likeness, kinship);
    std::vector<FrameInputs> inputs(sequence.size());
    for (int place = 0; place < sequence.size(); ++place) inputs[place] = measurer.measure(place);
    return inputs;
}

}  // namespace flipsheet::slice
