#include "core/model/all_art.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/image/compositing.hpp"

namespace flipsheet::inline model {
namespace {

template <class Item>
void addOnce(std::vector<Item>& items, const Item& item) {
    if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

// Each file's parts become one piece, in an order that no edit changes.
void addToOthers(AllArt& art, const ArtPiece& piece) {
    if (piece.parts.empty()) {
        if (std::ranges::find(art.own, piece) == art.own.end()) addOnce(art.others, piece);
        return;
    }
    auto same = std::ranges::find_if(
        art.others, [&](const ArtPiece& other) { return other.path == piece.path && !other.parts.empty(); });
    if (same == art.others.end()) same = art.others.insert(same, {piece.path});
    for (const std::string& part : piece.parts) addOnce(same->parts, part);
    std::ranges::sort(same->parts);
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
    for (const std::vector<ArtPiece>* pieces : {&own, &others})
        for (const ArtPiece& piece : *pieces) addOnce(paths, piece.path);
    return paths;
}

AllArt allArtOf(const Document& doc, const Sheet& sheet) {
    AllArt art{.own = {{sheet.path}}};
    for (const Layer& layer : sheet.layers) addOnce(art.own, {layer.path});
    for (const Variant& variant : doc.variants)
        for (const LayerChoice& choice : variant.choices)
            if (choice.sheet == sheet.id && !choice.path.empty()) addToOthers(art, {choice.path});
    if (std::ranges::any_of(sheet.layers, [](const Layer& layer) { return !layer.part.empty(); })) {
        for (const ArtPiece& piece : shownPieces(sheet)) addToOthers(art, piece);
        for (const Variant& variant : doc.variants)
            for (const ArtPiece& piece : shownPieces(inVariant(sheet, variant))) addToOthers(art, piece);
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
