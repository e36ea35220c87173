#include "core/project/organize/likeness.hpp"

#include <algorithm>

#include "core/base/yield.hpp"

namespace flipsheet::project {
namespace {

constexpr int kLeastSeenAlpha = 16;
constexpr int kMostRowsCompared = 96;

double shareOf(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 1 : static_cast<double>(part) / static_cast<double>(whole);
}

void compareColors(const Image& a, const Image& b, StripLikeness& likeness) {
    std::int64_t common = 0, same = 0, edges = 0, sameEdges = 0;
    // An odd step does not keep to the same row of each cell.
    for (int y = 0; y < a.height(); y += (a.height() / kMostRowsCompared) | 1) {
        const Rgba *ours = a.row(y), *theirs = b.row(y);
        for (int x = 1; x < a.width(); ++x) {
            if (ours[x].a < kLeastSeenAlpha || theirs[x].a < kLeastSeenAlpha) continue;
            const bool ourEdge = ours[x] != ours[x - 1], theirEdge = theirs[x] != theirs[x - 1];
            ++common;
            same += ours[x] == theirs[x] ? 1 : 0;
            edges += ourEdge || theirEdge ? 1 : 0;
            sameEdges += ourEdge && theirEdge ? 1 : 0;
        }
    }
    likeness.sameColors = shareOf(same, common);
    likeness.sameEdges = shareOf(sameEdges, edges);
}

}  // namespace

ImageRef StripPixels::imageOf(const Sheet& sheet) const {
    if (!progress_.goesOn()) return nullptr;
    const Result<ImageRef> image = images_(sheet);
    return image ? *image : nullptr;
}

const StripPixels::Art* StripPixels::artOf(const Strip& strip) {
    const Sheet& sheet = strip.sheets[strip.sheets.size() / 2];
    const auto [place, isNew] = art_.try_emplace(sheet.id);
    std::optional<Art>& art = place->second;
    if (const ImageRef image = isNew ? imageOf(sheet) : nullptr) {
        art = Art{image, slice::BitPlane(image->size())};
        for (int y = 0; y < image->height(); ++y, mayYield()) {
            const Rgba* row = image->row(y);
            for (int x = 0; x < image->width(); ++x)
                if (row[x].a >= kLeastSeenAlpha) art->plane.set(x, y);
        }
        art->count = art->plane.count(image->bounds());
    }
    return art && art->count > 0 ? &*art : nullptr;
}

StripLikeness StripPixels::compare(const Strip& a, const Strip& b) {
    const auto isAlike = [](const Sheet& ours, const Sheet& theirs) {
        return ours.size == theirs.size && ours.keying.colors == theirs.keying.colors &&
               ours.layers.empty() && theirs.layers.empty();
    };
    if (!std::ranges::equal(a.sheets, b.sheets, isAlike) || !progress_.goesOn()) return {};
    const Art *ours = artOf(a), *theirs = artOf(b);
    if (ours == nullptr || theirs == nullptr || ours->image->size() != theirs->image->size()) return {};
    const Rect whole = ours->image->bounds();
    const int common = slice::commonPixels(ours->plane, whole, theirs->plane, whole, {});
    StripLikeness likeness{shareOf(common, std::min(ours->count, theirs->count)),
                           shareOf(common, std::max(ours->count, theirs->count))};
    if (likeness.isOneLayout()) compareColors(*ours->image, *theirs->image, likeness);
    return likeness;
}

bool StripPixels::cutServes(const Document& doc, const Strip& cut, const Strip& other) {
    if (cut.sheets.size() > 1) return true;
    const Art *ours = artOf(cut), *theirs = artOf(other);
    if (ours == nullptr || theirs == nullptr) return false;
    slice::BitPlane ourRest = ours->plane, theirRest = theirs->plane;
    for (const Clip& clip : cut.clips)
        for (const Frame& frame : clip.frames) {
            ourRest.clear(doc.spriteOf(frame).rect);
            theirRest.clear(doc.spriteOf(frame).rect);
        }
    const Rect whole = ours->image->bounds();
    return theirRest.count(whole) <= 2 * ourRest.count(whole);
}

}  // namespace flipsheet::project
