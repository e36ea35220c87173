#include "core/model/all_art.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "core/image/compositing.hpp"

namespace flipsheet::inline model {
namespace {

// By their text, since comparing paths is slow.
using KnownFiles = std::unordered_set<Path::string_type>;

void addWholeFile(std::vector<ArtPiece>& pieces, const Path& file, KnownFiles& known) {
    if (known.insert(file.native()).second) pieces.push_back({file});
}

// Each file's parts become one piece, in an order that no edit changes.
void addToOthers(AllArt& art, const ArtPiece& piece, KnownFiles& known) {
    if (piece.parts.empty()) return addWholeFile(art.others, piece.path, known);
    auto same = std::ranges::find_if(
        art.others, [&](const ArtPiece& other) { return other.path == piece.path && !other.parts.empty(); });
    if (same == art.others.end()) same = art.others.insert(same, {piece.path});
    same->parts.insert(same->parts.end(), piece.parts.begin(), piece.parts.end());
    std::ranges::sort(same->parts);
    same->parts.erase(std::unique(same->parts.begin(), same->parts.end()), same->parts.end());
}

}  // namespace

std::vector<ArtPiece> shownPieces(const Sheet& sheet) {
    if (sheet.layers.empty()) return {{sheet.path}};
    std::vector<ArtPiece> pieces;
    for (const Layer& layer : sheet.layers) {
        if (layer.hidden) continue;
        if (layer.part.empty() || pieces.empty() || pieces.back().parts.empty() ||
            pieces.back().path != layer.path)
            pieces.push_back({layer.path});
        if (!layer.part.empty()) pieces.back().parts.push_back(layer.part);
    }
    return pieces;
}

Sheet sheetOfPiece(const ArtPiece& piece, const Sheet& sheet) {
    Sheet alone{.path = piece.path, .keying = sheet.keying};
    for (const std::string& part : piece.parts) alone.layers.push_back({part, piece.path, part});
    return alone;
}

std::vector<Path> AllArt::files() const {
    std::vector<Path> paths;
    KnownFiles known;
    for (const std::vector<ArtPiece>* pieces : {&own, &others})
        for (const ArtPiece& piece : *pieces)
            if (known.insert(piece.path.native()).second) paths.push_back(piece.path);
    return paths;
}

AllArt allArtOf(const Document& doc, const Sheet& sheet) {
    AllArt art{.own = {{sheet.path}}};
    if (sheet.layers.empty() && doc.variants.empty()) return art;
    KnownFiles known{sheet.path.native()};
    for (const Layer& layer : sheet.layers) addWholeFile(art.own, layer.path, known);
    for (const Variant& variant : doc.variants)
        for (const LayerChoice& choice : variant.choices)
            if (choice.sheet == sheet.id && !choice.path.empty())
                addWholeFile(art.others, choice.path, known);
    if (std::ranges::any_of(sheet.layers, [](const Layer& layer) { return !layer.part.empty(); })) {
        for (const ArtPiece& piece : shownPieces(sheet)) addToOthers(art, piece, known);
        for (const Variant& variant : doc.variants)
            for (const ArtPiece& piece : shownPieces(inVariant(sheet, variant)))
                addToOthers(art, piece, known);
    }
    std::ranges::sort(art.own.begin() + 1, art.own.end(), {}, &ArtPiece::path);
    std::ranges::stable_sort(art.others, {}, &ArtPiece::path);
    return art;
}

AllArt fittedArtOf(const Document& doc, const Sheet& sheet) {
    AllArt art = allArtOf(doc, sheet);
    const auto tellsOfIt = [&](const Source& source) {
        return !source.isFolder && std::ranges::any_of(source.images, [&](const Path& image) {
            return image.native() == sheet.path.native();
        });
    };
    return art.isOneImage() || std::ranges::none_of(doc.sources, tellsOfIt) ? art : AllArt{{{sheet.path}}};
}

Result<ImageRef> superimposed(const AllArt& art, const Sheet& sheet, const SheetImages& images) {
    if (art.isOneImage()) return images(sheet.layers.empty() ? sheet : sheetOfPiece(art.own.front(), sheet));
    std::vector<ImageRef> drawn;
    for (const std::vector<ArtPiece>* pieces : {&art.own, &art.others}) {
        for (const ArtPiece& piece : *pieces) {
            const Result<ImageRef> image = images(sheetOfPiece(piece, sheet));
            if (!image) return image.error();
            drawn.push_back(*image);
            if (const Status fits = checkSameSize(piece.path, (*image)->size(), sheet.path, drawn[0]->size());
                !fits)
                return fits.error();
        }
    }
    const std::span<const ImageRef> all = drawn;
    return share(superimpose(drawn[0]->size(), all.first(art.own.size()), all.subspan(art.own.size())));
}

Status checkSameSize(const Path& image, Size size, const Path& first, Size firstSize) {
    if (size == firstSize) return {};
    return Error{fmt::format("{} is {} × {}, but {} is {} × {}; a sheet's layers and variants need one size",
                             image.filename().string(), size.w, size.h, first.filename().string(),
                             firstSize.w, firstSize.h)};
}

}  // namespace flipsheet::inline model
