#include "app/editor/layers/variant_actions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <set>

#include "app/editor/actions/viewing.hpp"
#include "app/editor/layers/art_edit.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/edit/variants.hpp"
#include "core/image/compositing.hpp"
#include "core/image/recoloring.hpp"
#include "core/project/layers/found_stacks.hpp"

namespace flipsheet::editor {
namespace {

Variant shownOrPlain(const Tab& tab) {
    const Variant* shown = tab.art.shownVariant(tab.session.committed());
    return shown != nullptr ? *shown : Variant{};
}

// The file may be a recolour of a whole sheet, or of one of its layers.
Result<LearnedSwaps> swapsLearnedFrom(const Path& file, const Document& doc, Variant variant,
                                      project::ImageCache& cache) {
    const Result<project::SourceImage> source = cache.source(file);
    if (!source) return source.error();
    variant.swaps.clear();
    std::vector<ImageRef> candidates;
    Keying keying;
    for (const Sheet& own : doc.sheets) {
        if (own.size != source->image->size()) continue;
        const Sheet sheet = inVariant(own, variant);
        keying = sheet.keying;
        std::vector<Sheet> looks{sheet};
        for (const Layer& layer : sheet.layers)
            if (layer.part.empty()) looks.push_back(sheetOfPiece({layer.path}, sheet));
        for (const Sheet& look : looks)
            if (const Result<ImageRef> image = cache.keyed(look)) candidates.push_back(*image);
    }
    Result<LearnedSwaps> learned = learnSwaps(candidates, removeBackground(*source->image, keying));
    if (!learned) return learned.error().within("No colours were learned from " + file.filename().string());
    return learned;
}

// A swap holds for every layer. These have such a colour, though the file is of another layer.
std::set<std::string> layersAlsoChanged(const Path& file, const Document& doc, const Variant& variant,
                                        const std::vector<ColorSwap>& swaps, project::ImageCache& cache) {
    std::set<std::string> names;
    for (const Sheet& own : doc.sheets) {
        const Sheet sheet = inVariant(own, variant);
        const Result<ImageRef> recolored = cache.keyed(sheetOfPiece({file}, sheet));
        std::set<std::string> changed;
        bool isOfOne = false;
        for (const Layer& layer : sheet.layers) {
            const Result<ImageRef> image = cache.keyed(sheetOfPiece({layer.path}, sheet));
            if (!recolored || !image || !layer.part.empty() || layer.hidden) continue;
            if (project::isRecolor(**image, **recolored))
                isOfOne = true;
            else if (composite((*image)->size(), std::span(&*image, 1), swaps) !=
                     composite((*image)->size(), std::span(&*image, 1), {}))
                changed.insert(layer.name);
        }
        if (isOfOne) names.merge(changed);
    }
    return names;
}

void learnColors(Jobs& jobs, const Tab& tab, const std::vector<Path>& files, bool makesVariants) {
    const auto latest = std::make_shared<LearnedSwaps>();
    const auto alsoChanged = std::make_shared<std::set<std::string>>();
    const Variant shown = shownOrPlain(tab);
    const auto learn = [=](const Document& start, project::ImageCache& cache, Progress&) -> Result<Document> {
        Document doc = start;
        for (const Path& file : files) {
            const Result<LearnedSwaps> learned = swapsLearnedFrom(file, start, shown, cache);
            if (!learned) return learned.error();
            *latest = *learned;
            doc = makesVariants ? edit::addVariant(std::move(doc), {repairedUtf8(file.stem().string()),
                                                                    shown.choices, learned->swaps})
                                : edit::swapColors(std::move(doc), shown.name, learned->swaps);
        }
        *alsoChanged = layersAlsoChanged(files.back(), start, shown, latest->swaps, cache);
        return doc;
    };
    editArtInJob(jobs, tab, "Learn Colours", files, learn, [=](Editor& editor, Tab& owner) {
        if (makesVariants) showVariant(owner, owner.session.doc().variants.back()->name);
        editor.workspace.panes.inspector = InspectorTab::Look;
        std::string text = fmt::format("Learned {} from {}.", counted(std::ssize(latest->swaps), "colour"),
                                       files.back().filename().string());
        if (latest->misses > 0)
            text += fmt::format("\n{} from it. For the very same pixels, choose it as the variant's image.",
                                counted(latest->misses, "pixel still differs", "pixels still differ"));
        else if (!alsoChanged->empty())
            text +=
                fmt::format("\nThey also change {}. To change one layer alone, choose the file as its image.",
                            fmt::join(*alsoChanged, ", "));
        editor.messages.notify(latest->misses > 0 || !alsoChanged->empty() ? Tone::Warning : Tone::Success,
                               text);
    });
}

}  // namespace

void showVariant(Tab& tab, const std::string& variant) {
    tab.art.showVariant(tab.session.doc(), variant);
}

void showNextVariant(Tab& tab, int by) {
    const auto& variants = tab.session.doc().variants;
    const Variant* shown = tab.art.shownVariant(tab.session.doc());
    for (std::ptrdiff_t place = 0, count = std::ssize(variants); place < count; ++place)
        if (&*variants[place] == shown) return showVariant(tab, variants[(place + by + count) % count]->name);
}

void showAllVariants(Workspace& workspace, bool shown) {
    workspace.panes.showsVariants = shown;
    showGallery(workspace, true);
}

void newVariant(Workspace& workspace, Tab& tab) {
    Variant copy = shownOrPlain(tab);
    copy.name.clear();
    tab.session.commit("New Variant", edit::addVariant(tab.session.committed(), std::move(copy)));
    const std::string name = tab.session.doc().variants.back()->name;
    showVariant(tab, name);
    workspace.tools.editsAllVariants = false;
    workspace.panes.inspector = InspectorTab::Look;
    workspace.requests.field = nameFieldOf("Variants", name);
}

void renameVariant(Messages& messages, Tab& tab, const std::string& variant, const std::string& name) {
    const Result<Document> doc = edit::renameVariant(tab.session.committed(), variant, name);
    doc ? tab.session.commit("Rename Variant", *doc) : messages.report(doc.error());
}

void removeVariant(Editor& editor, Tab& tab, const std::string& variant) {
    editArt(editor, tab, "Remove Variant",
            [variant](const Document& doc) { return edit::removeVariant(doc, variant); });
}

void swapColor(Tab& tab, ColorSwap swap, kit::Phase phase) {
    const std::string variant = shownOrPlain(tab).name;
    tab.session.apply("Swap a Colour in " + variant, phase,
                      edit::swapColors(tab.session.committed(), variant, {swap}));
}

void resetColors(Tab& tab) {
    Variant shown = shownOrPlain(tab);
    for (ColorSwap& swap : shown.swaps) swap.to = swap.from;
    tab.session.commit("Reset the Colours of " + shown.name,
                       edit::swapColors(tab.session.committed(), shown.name, shown.swaps));
}

void pickColorAt(Tools& tools, const Tab& tab, SheetId id, Point pixel) {
    if (tab.session.doc().sheet(id) == nullptr) return;
    const Sheet sheet = inVariant(*tab.session.doc().sheet(id), shownOrPlain(tab));
    const SheetImages images = tab.art.readyImages();
    for (const ArtPiece& piece : shownPieces(sheet)) {
        const Result<ImageRef> image = images(sheetOfPiece(piece, sheet));
        if (!image || !(*image)->bounds().contains(pixel) || (*image)->at(pixel.x, pixel.y).a == 0) continue;
        tools.color = (*image)->at(pixel.x, pixel.y);
        tools.color->a = 255;
        tools.picksColor = false;
    }
}

void askToLearnColors(Editor& editor, const Tab& tab, bool makesVariants) {
    askForImages(editor, tab, makesVariants ? FileQuestion::Kind::OpenFiles : FileQuestion::Kind::OpenFile,
                 "Learn Colours from a Recoloured Sheet",
                 [makesVariants](Editor& answered, Tab& open, const std::vector<Path>& files) {
                     learnColors(answered.jobs, open, files, makesVariants);
                 });
}

std::string nameFieldOf(std::string_view list, const std::string& name) {
    return fmt::format("Inspector/{}/{}/Name", list, name);
}

}  // namespace flipsheet::editor
