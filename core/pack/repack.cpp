#include "core/pack/repack.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <map>

#include "core/base/limits.hpp"
#include "core/base/yield.hpp"
#include "core/image/prefetch.hpp"
#include "core/image/resample.hpp"
#include "core/model/placement.hpp"
#include "core/pack/cutouts.hpp"
#include "core/pack/layout.hpp"
#include "core/pack/scaling.hpp"

namespace flipsheet::pack {
namespace {

// One frame on its way to a page. Rectangles are from the character's position. Smooth scaling changes them
// at the start, and enlarging by a whole number at the end.
struct Use {
    const Clip* clip = nullptr;
    int number = 0;
    int cutout = 0;
    Rect art{};
    Rect untrimmed{};
    Rect stored{};
    int piece = 0;
    // Before smooth scaling: where the cutout lay, and what is resampled.
    Point cutoutAt{};
    Rect sampled{};
    int sampling = 0;  // the same for those whose cutouts lie alike on the new pixels

    const Frame& frame() const { return *clip->frames[number]; }
    std::string place() const { return fmt::format("clip \"{}\", frame {}", clip->name, number + 1); }
};

// A rectangle of a page: a cutout, and the clear space kept around it.
struct Piece {
    const Use* use = nullptr;
    Point art{};
    Size size{};
};

Status checkSettings(const PackSettings& settings) {
    for (const auto& [limit, value] : {std::pair(kPaddingLimit, paddingOf(settings)),
                                       {kExtrudeLimit, settings.extrude},
                                       {kPageSizeLimit, settings.maxSize}})
        if (value < limit.least || value > limit.most)
            return Error{fmt::format("the {} is {}, but must be from {} to {}", limit.name, value,
                                     limit.least, limit.most)};
    return checkScale(settings);
}

Result<std::vector<Use>> findUses(const Document& doc, Cutouts& cutouts, Progress& progress) {
    std::vector<Use> uses;
    const auto total = static_cast<double>(frameCount(doc));
    for (const Clip& clip : doc.clips) {
        for (int number = 0; number < std::ssize(clip.frames); ++number) {
            if (!progress.report(0.3 * static_cast<double>(uses.size()) / total)) return cancelledError();
            const Frame& frame = clip.frames[number];
            const auto found = cutouts.add(frame);
            if (!found) return found.error();
            const Point corner = placement(doc.spriteOf(frame), frame).corner();
            uses.push_back({&clip, number, found->index, found->within.moved(corner),
                            untrimmedPlacement(doc.spriteOf(frame), frame)});
        }
    }
    return uses;
}

// All frames are sampled on one grid, which starts at the character's position, so nothing jitters.
void scaleSmoothly(std::vector<Use>& uses, double scale) {
    std::map<std::array<std::int64_t, 6>, int> known;
    for (Use& use : uses) {
        use.cutoutAt = use.art.corner();
        use.sampled = use.art;
        if (scale > 1 && !use.art.empty())
            use.sampled = unite(use.art, intersect(use.art.grown(kEnlargingReach), use.untrimmed));
        use.art = coveringRect(use.sampled, scale);
        use.untrimmed = coveringRect(use.untrimmed, scale);
        if (use.art.empty()) continue;
        const Vec2 phase = (toVec2(use.sampled.corner()) * scale - toVec2(use.art.corner())) * 1e6;
        const Point inset = use.cutoutAt - use.sampled.corner();
        const std::array<std::int64_t, 6> key{std::llround(phase.x), std::llround(phase.y), inset.x, inset.y,
                                              use.sampled.w,         use.sampled.h};
        use.sampling = known.emplace(key, static_cast<int>(known.size())).first->second;
    }
}

Cutout smoothCutout(const Cutout& cutout, const Use& use, double scale) {
    Image picture(use.sampled.size());
    const Point inset = use.cutoutAt - use.sampled.corner();
    for (int y = 0; y < cutout.area.h; ++y, mayYield())
        readRow(cutout, y, picture.row(inset.y + y) + inset.x);
    return {share(resampled(picture, use.sampled.corner(), scale)), rectOf(use.art.size())};
}

void chooseStoredAreas(std::vector<Use>& uses, const PackSettings& settings) {
    Rect cell;
    for (Use& use : uses) {
        use.stored = settings.trim ? use.art : unite(use.art, use.untrimmed);
        cell = unite(cell, use.stored);
    }
    // A frame that shows nothing gets one clear pixel: to some engines an empty region is the whole page.
    const auto orOnePixel = [](const Rect& area, const Use& use) {
        return area.empty() ? Rect{use.art.x, use.art.y, 1, 1} : area;
    };
    for (Use& use : uses)
        use.stored = settings.layout == PackLayout::Atlas ? orOnePixel(use.stored, use)
                                                          : orOnePixel(cell, uses.front());
}

Status checkFits(const Use& use, const PackSettings& settings) {
    const std::int64_t width = std::int64_t{use.stored.w} * enlargementOf(settings) + 2 * settings.extrude;
    const std::int64_t height = std::int64_t{use.stored.h} * enlargementOf(settings) + 2 * settings.extrude;
    const int side = largestPageSide(settings);
    if (width <= side && height <= side) return {};
    const std::string what = settings.layout == PackLayout::Atlas
                                 ? use.place() + ": the picture"
                                 : std::string("a cell that holds every frame, aligned by origin,");
    return Error{fmt::format("{} needs {}x{} px, but the largest page is {}x{}; raise the largest size{}",
                             what, width, height, side, side,
                             settings.scale > 1 || settings.smooth ? " or lower the scale" : "")};
}

Result<std::vector<Piece>> choosePieces(std::vector<Use>& uses, const PackSettings& settings) {
    const bool cellForEachFrame = !settings.shareIdentical && settings.layout != PackLayout::Atlas;
    std::vector<Piece> pieces;
    std::map<std::array<int, 6>, int> known;
    for (Use& use : uses) {
        if (const Status fits = checkFits(use, settings); !fits) return fits.error();
        const Point art = use.art.empty() ? Point{} : use.art.corner() - use.stored.corner();
        const int next = static_cast<int>(pieces.size());
        const std::array key{use.cutout, use.sampling, art.x, art.y, use.stored.w, use.stored.h};
        use.piece = cellForEachFrame ? next : known.emplace(key, next).first->second;
        if (use.piece == next) pieces.push_back({&use, art, use.stored.size()});
    }
    return pieces;
}

Rect scaledRect(const Rect& rect, int scale) {
    return {rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale};
}

Rect areaOnPage(const Piece& piece, const PagePlace& place, const PackSettings& settings) {
    return scaledRect(rectOf(piece.size), enlargementOf(settings))
        .moved(place.at + Point{settings.extrude, settings.extrude});
}

void drawCutout(Image& page, const Cutout& cutout, Point at, int scale) {
    const int width = cutout.area.w;
    prefetchRows(*cutout.source, cutout.area);
    prefetchRows(page, rectOf(cutout.area.size()).moved(at));
    for (int y = 0; y < cutout.area.h; ++y, mayYield()) {
        Rgba* row = page.row(at.y + y * scale) + at.x;
        readRow(cutout, y, row);
        if (scale == 1) continue;
        for (int x = width * scale - 1; x > 0; --x) row[x] = row[x / scale];
        for (int copy = 1; copy < scale; ++copy)
            std::copy_n(row, width * scale, page.row(at.y + y * scale + copy) + at.x);
    }
}

void extrudeEdges(Image& page, const Rect& area, int by) {
    for (int y = area.y; y < area.bottom(); ++y, mayYield()) {
        Rgba* row = page.row(y);
        std::fill_n(row + area.x - by, by, row[area.x]);
        std::fill_n(row + area.right(), by, row[area.right() - 1]);
    }
    const int left = area.x - by;
    for (int step = 1; step <= by; ++step) {
        std::copy_n(page.row(area.y) + left, area.w + 2 * by, page.row(area.y - step) + left);
        std::copy_n(page.row(area.bottom() - 1) + left, area.w + 2 * by,
                    page.row(area.bottom() - 1 + step) + left);
    }
}

Result<Repacked> drawPages(const std::vector<Piece>& pieces, const PageLayout& layout, const Cutouts& cutouts,
                           const PackSettings& settings, Progress& progress) {
    std::int64_t pageArea = 0, pieceArea = 0;
    for (const Size size : layout.pages) pageArea += size.area();
    if (pageArea > kMaxPackedPixels)
        return Error{
            fmt::format("the pages would hold {} pixels, and the limit is {}; export fewer clips or "
                        "lower the scale",
                        pageArea, kMaxPackedPixels)};

    std::vector<Image> pages(layout.pages.begin(), layout.pages.end());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (!progress.report(0.4 + 0.2 * static_cast<double>(index) / static_cast<double>(pieces.size())))
            return cancelledError();
        const Piece& piece = pieces[index];
        const Rect area = areaOnPage(piece, layout.places[index], settings);
        Image& page = pages[layout.places[index].page];
        const Point art{piece.art.x * enlargementOf(settings), piece.art.y * enlargementOf(settings)};
        const Cutout& cutout = cutouts[piece.use->cutout];
        drawCutout(page, settings.smooth ? smoothCutout(cutout, *piece.use, settings.scale) : cutout,
                   area.corner() + art, enlargementOf(settings));
        if (settings.extrude > 0) extrudeEdges(page, area, settings.extrude);
        if (settings.smooth) bleedColors(page, area.grown(settings.extrude + (paddingOf(settings) + 1) / 2));
        pieceArea += area.area();
    }
    Repacked out;
    for (Image& page : pages) out.pages.push_back(share(std::move(page)));
    if (pageArea > 0) out.fullness = static_cast<double>(pieceArea) / static_cast<double>(pageArea);
    return out;
}

// A cell takes in its frame's offset, so that every cell has the same origin.
Frame packedFrame(Frame frame, const PackSettings& settings) {
    frame = scaledFrame(std::move(frame), settings.scale);
    frame.flipX = frame.flipY = false;
    if (settings.layout != PackLayout::Atlas) frame.offset = {};
    return frame;
}

Sprite packedSprite(const Sprite& source, const Use& use, Point offset, const PackSettings& settings) {
    const Frame& frame = use.frame();
    const Rect stored = scaledRect(use.stored, enlargementOf(settings));
    const Rect whole = unite(stored, scaledRect(use.untrimmed, enlargementOf(settings)));
    Sprite sprite{.origin = toVec2(offset - stored.corner())};
    if (whole != stored) sprite.untrimmed = whole.moved(Point{} - stored.corner());
    if (settings.layout == PackLayout::Atlas && settings.scale == 1) {
        // An origin between pixels stays there, for games that draw between pixels.
        const Rect placed = placement(source, frame);
        const Vec2 exact{frame.flipX ? placed.w - source.origin.x : source.origin.x,
                         frame.flipY ? placed.h - source.origin.y : source.origin.y};
        sprite.origin = exact - toVec2(stored.corner() - placed.corner());
    }
    return sprite;
}

Document packedDocument(const Document& doc, const std::vector<Use>& uses, const std::vector<Piece>& pieces,
                        const PageLayout& layout, const PackSettings& settings) {
    Document packed = doc;
    packed.sheets.clear();
    packed.clips.clear();
    packed.sprites = {};
    std::map<std::tuple<int, double, double, int, int, int, int>, SpriteId> known;
    auto use = uses.begin();
    for (Clip clip : doc.clips) {
        for (Shared<Frame>& entry : clip.frames) {
            Frame frame = packedFrame(entry, settings);
            Sprite sprite = packedSprite(doc.spriteOf(entry), *use, frame.offset, settings);
            const PagePlace& place = layout.places[use->piece];
            sprite.sheet = static_cast<SheetId>(place.page + 1);
            sprite.rect = areaOnPage(pieces[use->piece], place, settings);
            const Rect& whole = sprite.untrimmed;
            SpriteId& id =
                known[{use->piece, sprite.origin.x, sprite.origin.y, whole.x, whole.y, whole.w, whole.h}];
            if (id == SpriteId{}) id = packed.sprites.add(std::move(sprite));
            frame.sprite = id;
            entry = std::move(frame);
            ++use;
        }
        clip.mirrorOf = {};
        clip.slicedFrom = {};
        packed.clips.emplace_back(std::move(clip));
    }
    return packed;
}

}  // namespace

Path numberedPath(const Path& first, int index) {
    if (index == 0) return first;
    Path name = first.stem();
    name += fmt::format("_{}", index + 1);
    name += first.extension();
    return first.parent_path() / name;
}

Result<Repacked> repack(const Document& doc, const SheetImages& images, const PackSettings& settings,
                        const Path& firstPage, Progress& progress,
                        std::span<const SheetImages> otherVariants) {
    if (const Status valid = checkSettings(settings); !valid) return valid.error();
    Cutouts cutouts(doc, images, otherVariants, settings.shareIdentical);
    auto uses = findUses(doc, cutouts, progress);
    if (!uses) return uses.error();
    if (settings.smooth) scaleSmoothly(*uses, settings.scale);
    chooseStoredAreas(*uses, settings);
    const auto pieces = choosePieces(*uses, settings);
    if (!pieces) return pieces.error();

    std::vector<Size> sizes;
    sizes.reserve(pieces->size());
    for (const Piece& piece : *pieces)
        sizes.push_back(areaOnPage(piece, {}, settings).grown(settings.extrude).size());
    const PageLayout layout = layOutPages(sizes, settings);

    auto out = drawPages(*pieces, layout, cutouts, settings, progress);
    if (!out) return out;
    out->doc = packedDocument(doc, *uses, *pieces, layout, settings);
    for (int page = 0; page < std::ssize(layout.pages); ++page)
        out->doc.sheets.emplace_back(Sheet{.id = static_cast<SheetId>(page + 1),
                                           .path = numberedPath(firstPage, page),
                                           .size = layout.pages[page]});
    return out;
}

}  // namespace flipsheet::pack
