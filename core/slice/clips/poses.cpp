#include "core/slice/clips/poses.hpp"

#include "core/slice/clips/sequence.hpp"

namespace flipsheet::slice {
namespace {

Pose plainPoseOf(const ArtMask& art, const Look& look, double figureSide) {
    constexpr double kSteps = 20;
    const Rect &frame = look.frame, &box = look.box;
    const auto across = [&](double x) { return kSteps * (x - frame.x - frame.w / 2.0) / figureSide; };
    const auto down = [&](double y) { return kSteps * (y - frame.bottom()) / figureSide; };
    const Look::Samples& samples = look.samples;
    std::int64_t xs = 0, ys = 0, products = 0, light = 0, red = 0;
    for (int i = 0; i < samples.count; ++i) {
        const std::int64_t x = samples.xs[i] - box.x, y = samples.ys[i] - box.y;
        const Rgba color = samples.colors[i];
        xs += x;
        ys += y;
        products += x * y;
        light += color.r + color.g + color.b;
        red += 2 * color.r - color.g - color.b;
    }
    const auto mean = [&](std::int64_t sum) { return static_cast<double>(sum) / std::max(samples.count, 1); };
    Pose pose;
    if (box.empty()) return pose;
    pose[Trait::Left] = across(box.x);
    pose[Trait::Right] = across(box.right());
    pose[Trait::Top] = down(box.y);
    pose[Trait::Bottom] = down(box.bottom());
    pose[Trait::CentreAcross] = across(box.x + mean(xs));
    pose[Trait::CentreDown] = down(box.y + mean(ys));
    pose[Trait::Mass] = kSteps / 2 * std::log(art.visible().count(box));
    pose[Trait::Brightness] = kSteps * mean(light) / (3 * 255);
    pose[Trait::Redness] = kSteps * mean(red) / (2 * 255);
    // 12 is the variance of an even spread, against its length squared.
    pose[Trait::Lean] =
        kSteps / 2 * 12 * (mean(products) - mean(xs) * mean(ys)) / static_cast<double>(box.area());
    return pose;
}

}  // namespace

std::vector<Pose> posesOf(const ArtMask& art, const std::vector<Look>& looks) {
    std::vector<double> values(looks.size());
    std::ranges::transform(looks, values.begin(),
                           [](const Look& look) { return static_cast<double>(look.box.area()); });
    const double figureSide = std::sqrt(std::max(medianOf(values), 1.0));
    std::vector<Pose> poses;
    poses.reserve(looks.size());
    for (const Look& look : looks) poses.push_back(plainPoseOf(art, look, figureSide));
    for (std::size_t trait = 0; trait < Pose::kCount; ++trait) {
        std::ranges::transform(poses, values.begin(), [&](const Pose& pose) { return pose.values[trait]; });
        const double usual = medianOf(values);
        for (Pose& pose : poses) pose.values[trait] -= usual;
    }
    return poses;
}

}  // namespace flipsheet::slice
