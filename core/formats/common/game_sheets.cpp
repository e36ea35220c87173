#include "core/formats/common/game_sheets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include "core/base/parallel.hpp"
#include "core/base/unicode.hpp"
#include "core/image/animation.hpp"
#include "core/image/codecs.hpp"
#include "core/model/validation.hpp"

namespace flipsheet::formats {
namespace {

constexpr int kClipsNamed = 3;

}  // namespace

Result<Shared<Sheet>> ArtCollector::addSheet(std::string_view name, ImageGuess guess, const Keying& keying) {
    auto known = found_.find(std::string(name));
    if (known == found_.end()) {
        Result<FoundImage> found = request_.files.findImage(name, request_.path, guess);
        if (!found) return found.error();
        if (!found->warning.empty()) import_.warnings.push_back(found->warning);
        known = found_.emplace(name, *std::move(found)).first;
    }
    const Path& path = known->second.path;
    for (auto [same, end] = sheets_.equal_range(path.string()); same != end; ++same)
        if (same->second->keying == keying) return same->second;

    const Result<ImageRef> pixels = request_.files.pixels(path);
    if (!pixels) return pixels.error();
    std::vector<Shared<Sheet>>& sheets = import_.doc.sheets;
    sheets.emplace_back(Sheet{.id = static_cast<SheetId>(sheets.size() + 1),
                              .path = path,
                              .size = (*pixels)->size(),
                              .keying = keying});
    sheets_.emplace(path.string(), sheets.back());
    return sheets.back();
}

Result<SpriteId> ArtCollector::addSprite(const Sheet& sheet, const Rect& rect, Vec2 origin,
                                         const Rect& untrimmed) {
    if (std::string fault = rectangleFault(rect, sheet); !fault.empty()) return Error{std::move(fault)};
    SpriteId& id = sprites_[{{static_cast<int>(sheet.id), rect.x, rect.y, rect.w, rect.h, untrimmed.x,
                              untrimmed.y, untrimmed.w, untrimmed.h},
                             {origin.x, origin.y}}];
    if (id == SpriteId{})
        id = import_.doc.sprites.add(
            {.sheet = sheet.id, .rect = rect, .origin = origin, .untrimmed = untrimmed});
    return id;
}

Path firstPagePath(const ExportRequest& request, std::string stem) {
    const Path& definition = request.target.path;
    for (;; stem += "_packed") {
        const std::optional<Path> page =
            request.places.placeForImage(definition.parent_path(), stem + ".png");
        if (page && *page != definition) return *page;
    }
}

void placeFurtherPages(Document& packed, Places& places) {
    for (std::size_t page = 1; page < packed.sheets.size(); ++page)
        packed.sheets[page].update([&](Sheet& sheet) {
            sheet.path = places.placeFor(sheet.path.parent_path(), sheet.path.filename().string());
        });
}

Result<pack::Repacked> packForGame(const ExportRequest& request, const Document& doc,
                                   const PackSettings& settings) {
    Result<pack::Repacked> packed = pack::repack(doc, request.images, settings,
                                                 firstPagePath(request, request.target.path.stem().string()),
                                                 request.progress, request.otherVariants);
    if (packed) placeFurtherPages(packed->doc, request.places);
    return packed;
}

void warnOfAbsoluteName(Export& out, const std::string& name, std::string_view remedy) {
    const std::string advice = fmt::format(
        "is on another drive, so it is named in full, which holds only on this computer. {}", remedy);
    const bool isAbsolute = name.starts_with('/') || (name.size() > 2 && name.compare(1, 2, ":/") == 0);
    if (isAbsolute &&
        std::ranges::none_of(out.warnings, [&](const std::string& given) { return given.ends_with(advice); }))
        out.warnings.push_back(fmt::format("{} {}", name, advice));
}

Status addPageFiles(Export& out, const Document& packed, const std::vector<ImageRef>& pages, bool indexed,
                    Progress& progress) {
    std::vector<std::string> files(pages.size());
    const bool done = forEachInParallel(pages.size(), progress, [&](std::size_t page, Progress& own) {
        own.report(0.6 + 0.4 * static_cast<double>(page) / static_cast<double>(pages.size()));
        files[page] = encodePng(*pages[page], indexed);
    });
    if (!done) return cancelledError();
    for (std::size_t page = 0; page < pages.size(); ++page) {
        out.files.push_back({packed.sheets[page]->path, std::move(files[page])});
        out.pages.push_back(pages[page]);
    }
    return {};
}

Status addPages(Export& out, const pack::Repacked& packed, const PackSettings& settings, Progress& progress) {
    out.fullness = packed.fullness;
    return addPageFiles(out, packed.doc, packed.pages, settings.indexed, progress);
}

void ClipList::addIf(bool concerned, const Clip& clip) {
    if (concerned && ++count_ <= kClipsNamed) names_ += (count_ > 1 ? ", " : "") + quotedBriefly(clip.name);
}

void ClipList::warn(Export& out, std::string_view message) const {
    if (count_ == 0) return;
    const std::string more = count_ > kClipsNamed ? fmt::format(" and {} more", count_ - kClipsNamed) : "";
    out.warnings.push_back(fmt::format("{} ({}{}).", message, names_, more));
}

}  // namespace flipsheet::formats
