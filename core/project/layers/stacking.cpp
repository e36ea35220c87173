#include "core/project/layers/stacking.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "core/base/unicode.hpp"
#include "core/edit/art_edits.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/reslice.hpp"
#include "core/edit/sprites.hpp"
#include "core/edit/variants.hpp"
#include "core/follow/follow_art.hpp"
#include "core/model/all_art.hpp"
#include "core/model/layer_limits.hpp"
#include "core/project/layers/layer_order.hpp"
#include "core/project/organize/strips.hpp"
#include "core/slice/cut.hpp"
#include "core/slice/detect.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::project {
namespace {

bool gainsArt(const AllArt& before, const AllArt& after) {
    const auto isKnown = [&](const ArtPiece& piece) {
        const auto holdsIt = [&](const ArtPiece& known) {
            return known.path == piece.path && known.parts.empty() == piece.parts.empty() &&
                   std::ranges::includes(known.parts, piece.parts);
        };
        return std::ranges::any_of(before.own, holdsIt) || std::ranges::any_of(before.others, holdsIt);
    };
    return !std::ranges::all_of(after.own, isKnown) || !std::ranges::all_of(after.others, isKnown);
}

// It takes the origin of the cell before it, which the user may have moved.
Document withCell(Document doc, SheetId sheet, const slice::Slice& cell) {
    Vec2 origin = cell.origin;
    for (const Sprite& sprite : doc.sprites)
        if (sprite.sheet == sheet && sprite.rect.size() == cell.rect.size() && sprite.rect.y <= cell.rect.y)
            origin = sprite.origin;
    const SpriteTable before = doc.sprites;
    doc = edit::addSprite(std::move(doc), sheet, cell.rect);
    for (const SpriteTable after = doc.sprites; const Sprite& sprite : after)
        if (before.find(sprite.id) == nullptr)
            doc.sprites.put({.id = sprite.id, .sheet = sheet, .rect = sprite.rect, .origin = origin});
    return edit::refreshMirrors(std::move(doc));
}

// Only where the new art changes the cut, so that what the user has arranged is otherwise left alone.
Document cutForGainedArt(Document doc, const Sheet& sheet, const AllArt& before, const SheetImages& images) {
    const Result<ImageRef> old = superimposed(before, sheet, images);
    const Result<ImageRef> now = superimposed(allArtOf(doc, sheet), sheet, images);
    if (!old || !now) return doc;
    const slice::ArtMask mask(**now);
    const Result<slice::Proposal> was = slice::cut(slice::ArtMask(**old), sheet.slicing);
    const Result<slice::Proposal> is = slice::cut(mask, sheet.slicing);
    if (!was || !is || was->slices == is->slices) return doc;
    if (sheet.slicing.method == SliceMethod::Loose) return edit::reslice(std::move(doc), sheet.id, *is, mask);
    const std::vector<Rect> cells = slice::rectsOf(was->slices);
    for (const slice::Slice& slice : is->slices) {
        bool isTaken = std::ranges::count(cells, slice.rect) > 0;
        for (const Sprite& sprite : doc.sprites)
            isTaken = isTaken || (sprite.sheet == sheet.id && overlaps(sprite.rect, slice.rect));
        if (!isTaken) doc = withCell(std::move(doc), sheet.id, slice);
    }
    return doc;
}

// What adding a layer asks about the others, which is worked out once for each.
class KnownLayers {
public:
    KnownLayers(const Sheet& sheet, const SheetImages& images)
        : images_(images), folder_(sheet.path.parent_path()) {
        for (const Layer& layer : sheet.layers) folder_ = folderHolding(folder_, layer.path);
    }

    // Behind the first layer that belongs further in front.
    std::size_t placeOfLast(const Sheet& sheet) {
        if (Path wider = folderHolding(folder_, sheet.layers.back().path); wider != folder_) {
            folder_ = std::move(wider);
            kinds_.clear();
        }
        const auto kindOf = [&](const Layer& layer) {
            const auto [known, isNew] = kinds_.try_emplace(layer.path.native(), LayerKind::Body);
            if (isNew && layer.path != sheet.path) known->second = layerKindOf(layer.path, folder_);
            return known->second;
        };
        const LayerKind kind = kindOf(sheet.layers.back());
        const auto front =
            std::ranges::find_if(sheet.layers, [&](const Layer& layer) { return kindOf(layer) > kind; });
        return static_cast<std::size_t>(front - sheet.layers.begin());
    }

    // The layer that an image is a recolour of.
    std::optional<std::string> recolored(const Sheet& sheet, const Image& image) {
        for (const Layer& layer : sheet.layers) {
            if (!layer.part.empty()) continue;
            const auto [known, isNew] = pixels_.try_emplace(layer.path.native());
            if (isNew)
                if (const Result<ImageRef> own = images_(sheetOfPiece({layer.path}, sheet)))
                    known->second = *own;
            if (known->second && isRecolor(*known->second, image)) return layer.name;
        }
        return std::nullopt;
    }

private:
    const SheetImages& images_;
    Path folder_;
    std::unordered_map<Path::string_type, LayerKind> kinds_;
    std::unordered_map<Path::string_type, ImageRef> pixels_;
};

}  // namespace

Document fittedToAllArt(const Document& before, Document after, const SheetImages& images) {
    after = edit::afterArtEdit(before, std::move(after));
    for (const std::vector<Shared<Sheet>> sheets = after.sheets; const Sheet& sheet : sheets) {
        const Sheet* was = before.sheet(sheet.id);
        if (was == nullptr || sheet.slicing.method == SliceMethod::Given) continue;
        if (const AllArt old = allArtOf(before, *was); gainsArt(old, allArtOf(after, sheet)))
            after = cutForGainedArt(std::move(after), sheet, old, images);
    }
    return follow::withFingerprints(std::move(after), images);
}

Result<Document> withLayersAdded(Document doc, SheetId sheet, const std::vector<Path>& files,
                                 const SheetImages& images, bool findsVariants) {
    if (doc.sheet(sheet) == nullptr) return doc;
    doc = edit::withOwnLayers(doc, sheet, {});
    KnownLayers known(*doc.sheet(sheet), images);
    for (const Path& file : files) {
        const Sheet& stack = *doc.sheet(sheet);
        if (std::ranges::count(stack.layers, file, &Layer::path) > 0)
            return Error{file.filename().string() + " is a layer of this sheet already"};
        if (stack.layers.size() >= kMaxLayers) return Error{"a sheet cannot have more than 1,000 layers"};
        const Result<ImageRef> image = images(sheetOfPiece({file}, stack));
        if (!image) return image.error();
        if (const Status fits = checkSameSize(file, (*image)->size(), stack.path, stack.size); !fits)
            return fits.error();
        if (const auto layer = findsVariants ? known.recolored(stack, **image) : std::nullopt) {
            if (doc.variants.size() >= kMaxVariants)
                return Error{"a project cannot have more than 1,000 variants"};
            doc = edit::addVariant(std::move(doc),
                                   {repairedUtf8(file.stem().string()), {{sheet, *layer, file}}});
            continue;
        }
        doc = edit::addLayer(doc, sheet, file);
        const Sheet grown = *doc.sheet(sheet);
        doc = edit::moveLayer(std::move(doc), sheet, grown.layers.back().name, known.placeOfLast(grown));
    }
    return doc.sheet(sheet)->layers.size() == 1 ? edit::withoutLayers(doc, sheet) : doc;
}

Result<Document> stacked(const Document& doc, const Stack& stack, const SheetImages& images) {
    if (doc.sheet(stack.base) == nullptr) return doc;
    std::vector<Path> files;
    for (const SheetId sheet : stack.layers)
        if (doc.sheet(sheet) != nullptr) files.push_back(doc.sheet(sheet)->path);
    Result<Document> after = withLayersAdded(doc, stack.base, files, images, true);
    if (!after) return after;
    // What variants had chosen for a sheet, they now choose for its layer.
    const std::vector<Layer> layers = after->sheet(stack.base)->layers;
    for (const Variant& variant : doc.variants)
        for (const LayerChoice& choice : variant.choices)
            if (std::ranges::count(stack.layers, choice.sheet) > 0 && doc.sheet(choice.sheet) != nullptr)
                if (const auto layer = std::ranges::find(layers, doc.sheet(choice.sheet)->path, &Layer::path);
                    layer != layers.end())
                    after = edit::chooseImage(*after, variant.name, stack.base, layer->name, choice.path);
    return fittedToAllArt(doc, withoutSheets(*std::move(after), {stack.layers.begin(), stack.layers.end()}),
                          images);
}

Result<Document> unstacked(const Document& doc, SheetId sheet, const SheetImages& images,
                           Progress& progress) {
    if (doc.sheet(sheet) == nullptr) return doc;
    const Sheet& stack = *doc.sheet(sheet);
    Document after = edit::withoutLayers(doc, sheet);
    std::set<Path> parted{stack.path};
    for (const Layer& layer : stack.layers) {
        if (!parted.insert(layer.path).second) continue;
        Sheet own = sheetOfPiece({layer.path}, stack);
        const Result<ImageRef> image = images(own);
        if (!image) return image.error();
        own.size = (*image)->size();
        std::vector<slice::Proposal> cuts;
        if (stack.slicing.method == SliceMethod::Given)
            cuts = slice::detect(**image, {.keying = stack.keying}, progress).proposals;
        else if (Result<slice::Proposal> same = slice::cut(slice::ArtMask(**image), stack.slicing))
            cuts.push_back(*std::move(same));
        after = edit::addSlicedSheet(std::move(after), own, cuts.empty() ? slice::Proposal{} : cuts.front());
        const SheetId added = after.sheets.back()->id;
        for (const Variant& variant : doc.variants)
            for (const LayerChoice& choice : variant.choices)
                if (choice.sheet == sheet && choice.layer == layer.name)
                    after = edit::chooseImage(after, variant.name, added, "", choice.path);
    }
    return follow::withFingerprints(std::move(after), images);
}

Stacked withSureStacks(const Document& doc, const std::set<SheetId>& added, const SheetImages& images,
                       Progress& progress, bool insists) {
    Stacked result{doc};
    for (const Stack& stack : findStacks(doc, added, images, progress)) {
        if (!stack.isSure || (!insists && doc.sheet(stack.base)->layers.empty())) {
            result.offered.push_back(stack);
        } else if (Result<Document> after = stacked(result.doc, stack, images)) {
            result.doc = *std::move(after);
            result.layers += static_cast<int>(result.doc.sheet(stack.base)->layers.size());
        }
    }
    return result;
}

}  // namespace flipsheet::project
