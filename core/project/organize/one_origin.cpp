#include "core/project/organize/one_origin.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <tuple>
#include <unordered_map>

#include "core/edit/placing.hpp"
#include "core/slice/art_mask.hpp"

namespace flipsheet::project {
namespace {

constexpr int kSolidAlpha = 160;  // a shadow is less
constexpr int kLikeColors = 24;
constexpr std::size_t kMostSamples = 160, kMostPoses = 8;
constexpr double kSureFit = 0.75;

// One frame's solid pixels, in its cell.
struct BodyPose {
    Image cell{};
    Rect box{};
    std::vector<Point> samples{};  // spread evenly over them
    int count = 0;
};

// A strip whose frames have one size and one origin.
struct EvenStrip {
    const Strip* strip = nullptr;
    Words words{};
    Size cell{};
    Vec2 origin{};
    std::vector<BodyPose> poses{};  // where its clips begin and end, as there they are nearest to rest
    int lowest = 0;                 // of all frames' art

    bool mayMove() const { return strip->isNew && origin == bottomCentre(cell); }
};

BodyPose poseIn(Image cell) {
    BodyPose pose{std::move(cell)};
    std::vector<Point> solid;
    for (int y = 0; y < pose.cell.height(); ++y)
        for (int x = 0; x < pose.cell.width(); ++x)
            if (pose.cell.at(x, y).a >= kSolidAlpha) {
                solid.push_back({x, y});
                pose.box = unite(pose.box, {x, y, 1, 1});
            }
    pose.count = static_cast<int>(solid.size());
    const std::size_t samples = std::min(solid.size(), kMostSamples);
    for (std::size_t index = 0; index < samples; ++index)
        pose.samples.push_back(solid[index * solid.size() / samples]);
    return pose;
}

std::optional<EvenStrip> asEvenStrip(const Document& doc, const Strip& strip, const StripPixels& pixels) {
    std::unordered_map<SheetId, ImageRef> images;
    for (const Sheet& sheet : strip.sheets) {
        const ImageRef image = sheet.slicing.method == SliceMethod::Loose ? nullptr : pixels.imageOf(sheet);
        if (!image) return std::nullopt;
        images[sheet.id] = image;
    }
    const Sprite& first = doc.spriteOf(strip.clips.front()->frames.front());
    EvenStrip even{&strip, strip.allWords(), first.rect.size(), first.origin};
    for (const Clip& clip : strip.clips)
        for (const Frame& frame : clip.frames) {
            const Sprite& sprite = doc.spriteOf(frame);
            if (sprite.rect.size() != even.cell || sprite.origin != even.origin ||
                !images.contains(sprite.sheet))
                return std::nullopt;
            const Image& image = *images.at(sprite.sheet);
            const Rect art = artBounds(image, sprite.rect);
            if (!art.empty()) even.lowest = std::max(even.lowest, art.bottom() - sprite.rect.y);
            const bool isAnEnd = frame.id == clip.frames.front()->id || frame.id == clip.frames.back()->id;
            if (!isAnEnd || even.poses.size() == kMostPoses) continue;
            if (BodyPose pose = poseIn(image.crop(sprite.rect)); pose.count > 0)
                even.poses.push_back(std::move(pose));
        }
    return even.poses.empty() ? std::nullopt : std::optional(std::move(even));
}

// Below the middle of the body's weight. If that is near the cell's middle, the artist meant the middle.
Vec2 feetOf(const EvenStrip& rest) {
    std::vector<int> columns, soles;
    for (const BodyPose& pose : rest.poses) {
        soles.push_back(pose.box.bottom());
        for (const Point sample : pose.samples) columns.push_back(sample.x);
    }
    std::ranges::sort(columns);
    std::ranges::sort(soles);
    const int middle = columns[columns.size() / 2];
    const double spread = columns[columns.size() * 3 / 4] - columns[columns.size() / 4];
    const bool isCentred = std::abs(middle + 0.5 - rest.cell.w / 2.0) <= std::max(1.5, spread / 3);
    return toVec2({isCentred ? rest.cell.w / 2 : middle, soles[soles.size() / 2]});
}

// The share of a strip's pixels whose colours the other has too.
double colorsShared(const EvenStrip& strip, const EvenStrip& other) {
    const auto binOf = [](Rgba color) {
        return std::size_t{color.r} / 16 * 256 + std::size_t{color.g} / 16 * 16 + std::size_t{color.b} / 16;
    };
    std::bitset<4096> known;
    for (const BodyPose& pose : other.poses)
        for (const Point at : pose.samples) known.set(binOf(pose.cell.at(at.x, at.y)));
    double shared = 0, all = 0;
    for (const BodyPose& pose : strip.poses)
        for (const Point at : pose.samples) {
            ++all;
            shared += known.test(binOf(pose.cell.at(at.x, at.y))) ? 1 : 0;
        }
    return shared / all;
}

// From 0 to 1, how much of the resting body is seen again in a pose when it is moved by `shift`.
double fitOf(const BodyPose& rest, const BodyPose& pose, Point shift) {
    double fit = 0;
    for (const Point from : rest.samples) {
        const Point to = from + shift;
        if (!pose.box.contains(to) || pose.cell.at(to.x, to.y).a < kSolidAlpha) continue;
        fit += slice::colorDistance(rest.cell.at(from.x, from.y), pose.cell.at(to.x, to.y)) <= kLikeColors
                   ? 1
                   : 0.4;
    }
    return fit / static_cast<double>(rest.samples.size());
}

struct BodyFit {
    double fit = -1;
    Point shift{};
};

// Artists grow a cell on one side or on both alike, so those shifts win unless another is clearly better.
BodyFit findBody(const std::vector<const BodyPose*>& rests, const EvenStrip& rest, int ground,
                 const EvenStrip& strip) {
    const Point grown{strip.cell.w - rest.cell.w, strip.cell.h - rest.cell.h};
    const bool leaps = hasAction(strip.words, Action::Leap);
    BodyFit best;
    for (const BodyPose& pose : strip.poses)
        for (const BodyPose* resting : rests) {
            const int standing = leaps ? strip.lowest - ground : pose.box.bottom() - resting->box.bottom();
            for (const int y : std::set{grown.y, grown.y / 2, 0, standing}) {
                // A leap that was matched in the air would sink into the ground.
                if (leaps && strip.lowest > ground + y + 1 && y != grown.y) continue;
                const int slack = resting->box.w / 2;
                for (int x = pose.box.x - resting->box.x - slack;
                     x <= pose.box.right() - resting->box.right() + slack; ++x) {
                    double fit = fitOf(*resting, pose, {x, y});
                    if (fit < 0.9 && (x == 0 || x == grown.x || x == grown.x / 2)) fit += 0.06;
                    if (fit < 0.9) fit += y == grown.y ? 0.06 : y == standing ? 0.03 : 0;
                    if (fit > best.fit) best = {fit, {x, y}};
                }
            }
        }
    // A body that leans by a pixel has not been moved in its cell.
    if (best.fit < 0.98 && std::abs(best.shift.x - grown.x / 2) == 1 && best.shift.x != 0 &&
        best.shift.x != grown.x)
        best.shift.x = grown.x / 2;
    return best.fit < 0 ? BodyFit{0, {grown.x / 2, grown.y}} : best;
}

// A sheet of facings that names no action shows the walk.
bool travels(const Strip& strip) {
    const Words words = strip.allWords();
    const auto faces = [](const Clip& clip) { return clip.facing != Facing::None; };
    return hasAction(words, Action::Travel) ||
           (!hasAnyAction(words) && std::ranges::count_if(strip.clips, faces) >= 4);
}

// The plainest of the strips at rest, or else of those that travel.
const EvenStrip* restingStrip(const std::vector<EvenStrip>& strips) {
    const auto rank = [](const EvenStrip& strip) {
        const int kind = hasAction(strip.words, Action::Rest) ? 0 : travels(*strip.strip) ? 1 : 2;
        return std::tuple(strip.strip->isEffect() ? 2 : kind, strip.mayMove(), strip.words.size());
    };
    const auto best = std::ranges::min_element(strips, {}, rank);
    return best != strips.end() && std::get<0>(rank(*best)) < 2 ? &*best : nullptr;
}

}  // namespace

Document withOneOrigin(const Document& doc, const std::vector<Strip>& strips, const StripGroup& character,
                       const StripPixels& pixels) {
    const bool isAlive = std::ranges::any_of(character.strips, [&](std::size_t index) {
        const Words words = strips[index].allWords();
        return travels(strips[index]) || hasAction(words, Action::Leap) || hasAction(words, Action::Once);
    });
    if (!isAlive) return doc;
    std::vector<EvenStrip> evens;
    for (const std::size_t index : character.strips)
        if (std::optional<EvenStrip> even = asEvenStrip(doc, strips[index], pixels))
            evens.push_back(*std::move(even));
    const EvenStrip* rest = restingStrip(evens);
    if (rest == nullptr) return doc;
    const Vec2 feet = feetOf(*rest), origin = rest->mayMove() ? feet : rest->origin;
    // It may rest in several facings.
    std::vector<const BodyPose*> rests;
    for (const EvenStrip& even : evens)
        if (&even == rest || (even.cell == rest->cell && even.words.size() == rest->words.size() &&
                              hasAction(even.words, Action::Rest)))
            for (const BodyPose& pose : even.poses)
                if (rests.size() < kMostPoses) rests.push_back(&pose);

    std::vector<std::pair<const EvenStrip*, BodyFit>> fits;
    for (const EvenStrip& even : evens) {
        const bool acts = hasAnyAction(even.words), isEffect = even.strip->isEffect();
        const bool standsAlike = std::abs(even.poses.front().box.bottom() - feet.y) <= 2;
        // An action's effect in the character's own cell is drawn to lie over it.
        if (even.cell == rest->cell &&
            (acts || (!isEffect && (standsAlike || colorsShared(even, *rest) >= 0.5))))
            fits.emplace_back(&even, BodyFit{1});
        else if (even.cell != rest->cell && !isEffect && colorsShared(even, *rest) >= (acts ? 0 : 0.7))
            if (const BodyFit fit = findBody(rests, *rest, static_cast<int>(feet.y), even);
                acts || fit.fit >= 0.5)
                fits.emplace_back(&even, fit);
    }
    std::unordered_map<SheetId, Vec2> origins;
    edit::FrameSelection moved;
    for (const auto& [even, own] : fits) {
        if (!even->mayMove()) continue;
        BodyFit fit = own;
        for (const auto& [other, theirs] : fits)
            if (own.fit < kSureFit && other->cell == even->cell && theirs.fit > fit.fit) fit = theirs;
        for (const Sheet& sheet : even->strip->sheets) origins[sheet.id] = origin + toVec2(fit.shift);
        for (const Clip& clip : even->strip->clips) moved.clips.push_back(clip.id);
    }
    return edit::changeOrigins(doc, moved, [&](const Sprite& sprite) { return origins.at(sprite.sheet); });
}

}  // namespace flipsheet::project
