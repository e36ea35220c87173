#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/formats/files.hpp"
#include "core/formats/format.hpp"
#include "core/pack/repack.hpp"

// What the two game formats share: finding the images that they name, and writing new ones.
namespace flipsheet::formats {

// Gathers the sheets and sprites of a definition as it is read. What is named twice is held once.
class ArtCollector {
public:
    ArtCollector(const ImportRequest& request, Import& import) : request_(request), import_(import) {}

    Result<Shared<Sheet>> addSheet(std::string_view name, ImageGuess guess, const Keying& keying);
    // Fails if the rectangle cannot be cut from the sheet.
    Result<SpriteId> addSprite(const Sheet& sheet, const Rect& rect, Vec2 origin, const Rect& untrimmed = {});

private:
    const ImportRequest& request_;
    Import& import_;
    std::unordered_map<std::string, FoundImage> found_;
    std::unordered_multimap<std::string, Shared<Sheet>> sheets_;
    std::map<std::pair<std::array<int, 9>, std::array<double, 2>>, SpriteId> sprites_;
};

// Where packed images go: beside the definition and named by `stem`, unless that name is taken.
Path firstPagePath(const ExportRequest& request, std::string stem);

// The packer numbers them after the first, and knows nothing of their folder.
void placeFurtherPages(Document& packed, Places& places);

// Packs into pages that are named like the definition.
Result<pack::Repacked> packForGame(const ExportRequest& request, const Document& doc,
                                   const PackSettings& settings);

// Of the first source file to which no way leads from the definition's folder.
void warnOfAbsoluteName(Export& out, const std::string& name,
                        std::string_view remedy = "Pack the pictures, or move the image.");

// Adds the pages to the export as PNG files, named by the packed document's sheets. Fails only if cancelled.
Status addPageFiles(Export& out, const Document& packed, const std::vector<ImageRef>& pages, bool indexed,
                    Progress& progress);
// The same, and notes how full they are.
Status addPages(Export& out, const pack::Repacked& packed, const PackSettings& settings, Progress& progress);

// Collects the clips that a warning is about, and names the first few.
class ClipList {
public:
    void addIf(bool concerned, const Clip& clip);
    // Adds `message`, then the names in brackets, if any clip is concerned.
    void warn(Export& out, std::string_view message) const;

private:
    std::string names_;
    int count_ = 0;
};

}  // namespace flipsheet::formats
