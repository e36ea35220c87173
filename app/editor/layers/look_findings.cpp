#include "app/editor/layers/look_findings.hpp"

#include <algorithm>

#include "app/editor/jobs/upkeep.hpp"
#include "app/kit/textures.hpp"
#include "core/image/recoloring.hpp"

namespace flipsheet::editor {
namespace {

constexpr std::size_t kMostSwatches = 90;
constexpr int kLargestCardPicture = 384;

void lookForPalette(Jobs& jobs, Tab& tab) {
    const Sheet* own = tab.session.sheet();
    const SheetArt* art = own != nullptr ? tab.art.ready(*own) : nullptr;
    if (art == nullptr || jobs.isRunning(JobKind::Palette)) return;
    const Sheet sheet = inVariant(*own, *tab.art.shownVariant(tab.session.doc()));
    ArtPalette wanted{art->all, shownPieces(sheet)};
    if (const auto& held = tab.findings.palette;
        held && held->art.lock() == art->all && held->pieces == wanted.pieces)
        return;
    jobs.startQuietly(
        {JobKind::Palette, tab.id},
        [palette = std::move(wanted), sheet, images = tab.art.images(), id = tab.id](Progress&) mutable {
            std::vector<ImageRef> pieces;
            for (const ArtPiece& piece : palette.pieces)
                if (const Result<ImageRef> image = images(sheetOfPiece(piece, sheet)))
                    pieces.push_back(*image);
            palette.colors = paletteOf(pieces, kMostSwatches);
            return finishIn(id, [found = std::make_shared<const ArtPalette>(palette)](Editor&, Tab& owner) {
                owner.findings.palette = found;
            });
        });
}

ImageRef cardPicture(const Image& sheet, const Rect& part) {
    int level = 0;
    while (std::max(part.w, part.h) >> level > kLargestCardPicture) ++level;
    return share(kit::reduced(sheet.crop(part), rectOf(part.size()), level));
}

void drawPictures(VariantPictures& made, const SheetImages& images, Progress& progress) {
    for (const Variant& variant : made.subject.variants) {
        for (const auto& [id, sheet] : made.subject.sheets) {
            if (!progress.goesOn()) return;
            const Sheet look = inVariant(sheet, variant);
            const Result<ImageRef> image = images(look);
            const Status fits =
                image ? checkSameSize(look.path, (*image)->size(), sheet.path, sheet.size) : image.error();
            if (!fits) {
                made.errors[variant.name] = fits.error().message;
                continue;
            }
            for (const auto& [sprite, place] : made.subject.sprites)
                if (place.first == id)
                    made.pictures[variant.name][sprite] = cardPicture(**image, place.second);
        }
    }
}

void lookForVariantPictures(Jobs& jobs, Tab& tab) {
    const Document& doc = tab.session.doc();
    const Clip* clip = tab.session.clip();
    if (clip == nullptr || jobs.isRunning(JobKind::VariantPictures)) return;
    VariantPictures wanted{{doc.variants}};
    for (const Frame& frame : clip->frames) {
        const Sprite& sprite = doc.spriteOf(frame);
        wanted.subject.sprites.try_emplace(sprite.id, sprite.sheet, sprite.rect);
        wanted.subject.sheets.try_emplace(sprite.sheet, *doc.sheet(sprite.sheet));
    }
    for (const auto& [id, sheet] : wanted.subject.sheets) {
        if (tab.art.needsPreparing(sheet)) return;
        wanted.art.emplace_back(tab.art.find(sheet)->all);
    }
    constexpr auto kLock = &std::weak_ptr<const Image>::lock;
    if (const auto& held = tab.findings.variantPictures;
        held && held->subject == wanted.subject &&
        std::ranges::equal(held->art, wanted.art, {}, kLock, kLock))
        return;
    jobs.startQuietly(
        {JobKind::VariantPictures, tab.id}, [made = std::make_shared<VariantPictures>(std::move(wanted)),
                                             images = tab.art.images(), id = tab.id](Progress& progress) {
            drawPictures(*made, images, progress);
            return finishIn(id, [made](Editor&, Tab& owner) { owner.findings.variantPictures = made; });
        });
}

}  // namespace

void keepUpLooks(const Workspace& workspace, Jobs& jobs, Tab& tab) {
    const bool hasVariants = !tab.session.doc().variants.empty();
    if (hasVariants && workspace.panes.inspector == InspectorTab::Look) lookForPalette(jobs, tab);
    if (hasVariants && workspace.panes.showsGallery && workspace.panes.showsVariants)
        lookForVariantPictures(jobs, tab);
    else
        tab.findings.variantPictures = nullptr;
}

}  // namespace flipsheet::editor
