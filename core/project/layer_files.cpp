#include "core/project/layer_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/edit/layers.hpp"
#include "core/image/layer_warnings.hpp"
#include "core/io/paths.hpp"
#include "core/model/all_art.hpp"
#include "core/project/following.hpp"

namespace flipsheet::project {
namespace {

std::vector<Path> otherFilesOf(const Document& doc, const Sheet& sheet) {
    std::vector<Path> files = allArtOf(doc, sheet).files();
    files.erase(files.begin());
    return files;
}

Status suitsSheet(const Path& file, const Result<SourceImage>& source, const Sheet& sheet, Size size) {
    return source ? checkSameSize(file, source->image->size(), sheet.path, size) : source.error();
}

bool lacksPart(const Path& file, const std::string& part, ImageCache& cache) {
    if (file.empty() || part.empty()) return false;
    const Result<SourceImage> source = cache.source(file);
    return source && !source->layers.empty() &&
           std::ranges::count(source->layers, part, &FileLayer::name) == 0;
}

std::string faultOfChoice(const Document& doc, const LayerChoice& choice, ImageCache& cache) {
    const Sheet* sheet = doc.sheet(choice.sheet);
    if (sheet == nullptr) return fmt::format("there is no sheet {}", static_cast<int>(choice.sheet));
    if (sheet->layers.empty() && choice.layer.empty()) return {};
    const auto layer = std::ranges::find(sheet->layers, choice.layer, &Layer::name);
    if (layer != sheet->layers.end() && !lacksPart(choice.path, layer->part, cache)) return {};
    const bool isOfSheet = layer == sheet->layers.end();
    return fmt::format("{} has no layer {}", (isOfSheet ? sheet->path : choice.path).filename().string(),
                       quotedBriefly(isOfSheet ? choice.layer : layer->part));
}

}  // namespace

SourceImage withFileLayers(SourceImage source, std::string_view bytes) {
    if (Result<std::vector<FileLayer>> layers = listLayers(bytes); layers && !layers->empty()) {
        source.layers = *std::move(layers);
        source.bytes = std::make_shared<const std::string>(bytes);
    }
    return source;
}

Result<SourceImage> presentSource(const Path& file, ImageCache& cache, bool& isStale) {
    Result<SourceImage> source = cache.source(file);
    if (!source || source->stamp == io::stampOf(file)) return source;
    isStale = true;
    return loadSourceImage(file);
}

PresentArt presentArtOf(Document doc, SheetId sheet, const SourceImage& own, ImageCache& cache) {
    const Sheet before = *doc.sheet(sheet);
    const std::vector<Path> files = otherFilesOf(doc, before), needed = fittedArtOf(doc, before).files();
    PresentArt art{edit::followFileLayers(std::move(doc), sheet, before.path, own.layers)};
    for (const Path& file : files) {
        const Result<SourceImage> source = presentSource(file, cache, art.isStale);
        if (source) {
            art.others.emplace(file, *source);
            art.doc = edit::followFileLayers(std::move(art.doc), sheet, file, source->layers);
        }
        if (const Status fits = suitsSheet(file, source, before, own.image->size()); !fits) {
            art.faults.push_back(fits.error());
            art.isWhole = art.isWhole && std::ranges::count(needed, file) == 0;
        }
    }
    return art;
}

std::vector<Error> faultsOfOtherFiles(const Document& doc, const Sheet& sheet, ImageCache& cache) {
    std::vector<Error> faults;
    if (const Result<SourceImage> own = cache.asHeld(sheet.path))
        for (const Path& file : otherFilesOf(doc, sheet))
            if (const Status fits = suitsSheet(file, cache.source(file), sheet, own->size()); !fits)
                faults.push_back(fits.error());
    return faults;
}

std::vector<Problem> problemsOfLayers(const Document& doc, ImageCache& cache) {
    std::vector<Problem> problems;
    for (const Sheet& sheet : doc.sheets)
        for (const Layer& layer : sheet.layers)
            if (lacksPart(layer.path, layer.part, cache))
                problems.push_back(
                    {.severity = Severity::Warning,
                     .message = fmt::format("{} no longer has the layer {}; flipsheet update follows it",
                                            io::displayPath(layer.path), quotedBriefly(layer.part)),
                     .sheet = sheet.id});
    for (const Variant& variant : doc.variants)
        for (const LayerChoice& choice : variant.choices)
            if (const std::string cause = faultOfChoice(doc, choice, cache); !cause.empty())
                problems.push_back(
                    {Severity::Warning, fmt::format("variant {}: {}", quotedBriefly(variant.name), cause)});
    for (std::string& warning : warningsOfShownLayers(doc, cache))
        problems.push_back({Severity::Warning, std::move(warning)});
    return problems;
}

std::vector<std::string> warningsOfShownLayers(const Document& doc, ImageCache& cache) {
    std::set<std::pair<Path, std::vector<std::string>>> pieces;
    const auto collect = [&](const Sheet& sheet) {
        for (const ArtPiece& piece : shownPieces(sheet))
            if (!piece.parts.empty()) pieces.emplace(piece.path, piece.parts);
    };
    for (const Sheet& sheet : doc.sheets) {
        if (sheet.layers.empty()) continue;
        if (doc.variants.empty()) collect(sheet);
        for (const Variant& variant : doc.variants) collect(inVariant(sheet, variant));
    }
    std::set<std::string> warnings;
    for (const auto& [file, parts] : pieces)
        if (const Result<SourceImage> source = cache.source(file); source && source->bytes)
            for (const std::string& warning : layerWarnings(*source->bytes, parts))
                warnings.insert(io::displayPath(file) + ": " + warning);
    return {warnings.begin(), warnings.end()};
}

Document withImageRelinked(Document doc, SheetId sheet, const Path& from, const Path& to) {
    doc = edit::replaceImage(std::move(doc), sheet, from, to);
    for (const std::vector<Shared<Sheet>> sheets = doc.sheets; const Sheet& each : sheets)
        for (const Path& file : otherFilesOf(doc, each))
            if (const auto found = io::stampOf(file).exists ? std::nullopt : foundNear(file, from, to);
                found && *found != each.path)
                doc = edit::replaceImage(std::move(doc), each.id, file, *found);
    return doc;
}

std::string nameOfArt(const Document& doc, const Sheet& sheet) {
    const AllArt art = fittedArtOf(doc, sheet);
    return io::displayPath(sheet.path) + (art.own.size() > 1       ? " with its layers"
                                          : art.files().size() > 1 ? " with its variants"
                                                                   : "");
}

}  // namespace flipsheet::project
