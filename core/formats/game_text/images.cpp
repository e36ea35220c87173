#include "core/formats/game_text/images.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include <optional>
#include "core/base/file_names.hpp"
#include "core/base/free_names.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/common/game_sheets.hpp"
#include "core/formats/game_text/lines.hpp"
#include "core/formats/image_endings.hpp"
#include "core/image/resample.hpp"
#include "core/model/placement.hpp"
#include "core/pack/layout.hpp"
#include "core/pack/scaling.hpp"

namespace flipsheet::formats {
namespace {

using SheetsById = std::unordered_map<SheetId, Shared<Sheet>>;

SheetsById sheetsById(const Document& doc) {
    SheetsById sheets;
    for (const Shared<Sheet>& sheet : doc.sheets) sheets.emplace(sheet->id, sheet);
    return sheets;
}

bool staysOnOneSheet(const Document& doc, const Clip& clip) {
    return std::ranges::all_of(clip.frames, [&](const Frame& frame) {
        return doc.spriteOf(frame).sheet == doc.spriteOf(clip.frames.front()).sheet;
    });
}

ClipImage imageOf(const Document& doc, const Clip& clip, const SheetsById& sheets) {
    ClipImage image;
    for (const Frame& frame : clip.frames) image.rects.push_back(doc.spriteOf(frame).rect);
    if (!clip.frames.empty()) image.path = sheets.at(doc.spriteOf(clip.frames.front()).sheet)->path;
    return image;
}

// Adds the clip with a sprite for each frame, whose untrimmed box is the clip's canvas. Packed without
// trimming, the frames then line up by their corners, and need no origins.
void addOnCanvas(Document& out, const Document& doc, Clip clip) {
    const Rect canvas = clipCanvas(doc, clip);
    for (Shared<Frame>& frame : clip.frames) {
        Sprite sprite = doc.spriteOf(frame);
        const Rect placed = placement(sprite, frame);
        sprite.untrimmed = {frame->flipX ? placed.right() - canvas.right() : canvas.x - placed.x,
                            frame->flipY ? placed.bottom() - canvas.bottom() : canvas.y - placed.y, canvas.w,
                            canvas.h};
        const SpriteId id = out.sprites.add(std::move(sprite));
        frame.update([&](Frame& moved) { moved.sprite = id; });
    }
    out.clips.emplace_back(std::move(clip));
}

Result<std::vector<ClipImage>> packedImages(const ExportRequest& request, Export& out) {
    Document onCanvases{.sheets = request.doc.sheets};
    for (const Clip& clip : request.doc.clips) addOnCanvas(onCanvases, request.doc, clip);
    PackSettings settings = request.target.packing;
    settings.trim = false;
    const Result<pack::Repacked> packed = packForGame(request, onCanvases, settings);
    if (!packed) return packed.error();

    const SheetsById pages = sheetsById(packed->doc);
    std::vector<ClipImage> images;
    for (const Clip& clip : packed->doc.clips) {
        if (!staysOnOneSheet(packed->doc, clip))
            return Error{
                fmt::format("clip {} would lie on several pages, and game text gives a clip one image; "
                            "write strips, or raise the largest size",
                            quotedBriefly(clip.name))};
        images.push_back(imageOf(packed->doc, clip, pages));
    }
    if (const Status added = addPages(out, *packed, settings, request.progress); !added) return added.error();
    return images;
}

// A clip's name as a part of a file's, which a line of game text can hold.
std::string stripStem(std::string_view name) {
    const std::string valid = repairedUtf8(name.substr(0, 120));
    std::string stem;
    for (std::string_view rest = valid; !rest.empty();) {
        const char32_t letter = takeCodePoint(rest);
        stem += isForbiddenInFileName(letter) || letter == '#' ? "_" : utf8Of(letter);
    }
    if (stem.empty()) return "clip";
    if (std::string_view(" .,;").find(stem.front()) != std::string_view::npos) stem.front() = '_';
    return stem;
}

class StripMaker {
public:
    StripMaker(const ExportRequest& request, const SheetsById& sheets) : request_(request), sheets_(sheets) {
        for (const Clip& clip : request.doc.clips) clipStems_.insert(fileNameKey(stripStem(clip.name)));
    }

    Result<ClipImage> add(const Clip& clip, Export& out) {
        Document alone{.clips = {clip}};
        std::unordered_set<SheetId> used;
        for (const Frame& frame : clip.frames) {
            const Sprite& sprite = request_.doc.spriteOf(frame);
            alone.sprites.put(sprite);
            if (used.insert(sprite.sheet).second) alone.sheets.push_back(sheets_.at(sprite.sheet));
        }
        if (const Status valid = pack::checkScale(request_.target.packing); !valid) return valid.error();
        const PackSettings settings = settingsFor(alone);
        Progress uncounted(&request_.progress);
        const Result<pack::Repacked> strip =
            pack::repack(alone, request_.images, settings, pathFor(clip), uncounted, request_.otherVariants);
        if (!strip) return strip.error();
        if (strip->pages.size() > 1)
            return Error{fmt::format("clip {} does not fit one image of {} px a side; raise the largest size",
                                     quotedBriefly(clip.name), settings.maxSize)};
        if (const Status added = addPages(out, *strip, settings, uncounted); !added) return added.error();
        return imageOf(strip->doc, strip->doc.clips.front(), sheetsById(strip->doc));
    }

private:
    // One row, or several where one would be too long.
    PackSettings settingsFor(const Document& alone) const {
        PackSettings settings = request_.target.packing;
        settings.trim = settings.shareIdentical = false;
        settings.padding = paddingOf(request_.target);
        const Clip& clip = alone.clips.front();
        const std::int64_t pitch = std::int64_t{coveringRect(clipCanvas(alone, clip), settings.scale).w} +
                                   2 * settings.extrude + paddingOf(settings);
        settings.layout =
            pitch * std::ssize(clip.frames) - paddingOf(settings) <= pack::largestPageSide(settings)
                ? PackLayout::Strip
                : PackLayout::Grid;
        return settings;
    }

    Path pathFor(const Clip& clip) {
        const std::string stem = stripStem(clip.name);
        // The file's name is the clip's, so it is the folder that gives way to another character's strip.
        const Path& definition = request_.target.path;
        Places& places = request_.places;
        const std::string file = stem + ".png";
        Path folder = definition.parent_path();
        const Path ownFolder = places.placeFor(folder, stripStem(definition.stem().string()) + "_strips");
        if (places.isSharedByVariants(folder) || places.isAnotherExportsImage(folder, file) ||
            request_.files.exists(places.placeFor(ownFolder, file)))
            folder = ownFolder;
        // A name that had to change, such as CON, does not take that of a clip called CON_.
        const bool givesWay = portableName(file) != file;
        std::optional<Path> path;
        freeNames_.next(stem, foldedName(stem), [&](const std::string& name) {
            path = places.placeForImage(folder, name + ".png");
            if (!path || *path == definition) return false;
            const std::string given = path->stem().string();
            return !(givesWay && clipStems_.contains(fileNameKey(given))) &&
                   taken_.insert(foldedName(given)).second;
        });
        return *path;
    }

    const ExportRequest& request_;
    const SheetsById& sheets_;
    FreeNames freeNames_;
    std::unordered_set<std::string> clipStems_, taken_;
};

// Whether a game can load the sheet, and its name reads back from a line of text.
bool canBeNamed(const Sheet& sheet, const PathNames& names, Files& files) {
    const std::string name = "./" + names.nameOf(sheet.path);
    // The name of a share begins like a comment.
    return !name.starts_with(".///") && isUtf8(name) && name.find_first_of("\r\n") == std::string::npos &&
           kindOfLine(name) == LineKind::Image && imageNameOn(name) == name &&
           !hasDrawingEnding(sheet.path) && !files.holdsAnimation(sheet.path);
}

bool isPlainCut(const Document& doc, const Frame& frame) {
    return !frame.flipX && !frame.flipY && doc.spriteOf(frame).turn == Turn::None;
}

}  // namespace

Result<std::vector<ClipImage>> chooseClipImages(const ExportRequest& request, Export& out) {
    const Document& doc = request.doc;
    if (request.target.pack && !request.target.strips) return packedImages(request, out);

    const SheetsById sheets = sheetsById(doc);
    const PathNames names = request.files.namesIn(request.target.path.parent_path());
    std::unordered_map<SheetId, bool> nameable;
    const auto canPointAtSource = [&](const Clip& clip) {
        if (!staysOnOneSheet(doc, clip) ||
            !std::ranges::all_of(clip.frames, [&](const Frame& frame) { return isPlainCut(doc, frame); }))
            return false;
        const auto [known, isNew] = nameable.emplace(doc.spriteOf(clip.frames.front()).sheet, false);
        if (isNew) known->second = canBeNamed(sheets.at(known->first), names, request.files);
        return known->second;
    };

    StripMaker strips(request, sheets);
    ClipList forced;
    std::vector<ClipImage> images;
    for (const Clip& clip : doc.clips) {
        if (!request.progress.report(static_cast<double>(images.size()) /
                                     static_cast<double>(doc.clips.size())))
            return cancelledError();
        if (clip.frames.empty() || (!request.target.strips && canPointAtSource(clip))) {
            images.push_back(imageOf(doc, clip, sheets));
            images.back().isSource = true;
            continue;
        }
        Result<ClipImage> strip = strips.add(clip, out);
        if (!strip) return strip.error();
        images.push_back(*std::move(strip));
        forced.addIf(!request.target.strips, clip);
    }
    forced.warn(out,
                "A clip that mixes sheets, flips or turns its pictures, or has no plain image to name, was "
                "written as a strip of its own");
    return images;
}

}  // namespace flipsheet::formats
