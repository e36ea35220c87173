#include "app/editor/layers/layer_actions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/editor/files/new_art.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "app/editor/layers/art_edit.hpp"
#include "core/base/strings.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/variants.hpp"
#include "core/project/layer_files.hpp"
#include "core/project/layers/stacking.hpp"

namespace flipsheet::editor {
namespace {

std::vector<FileLayer> fileLayersOf(const Tab& tab, SheetId id) {
    const Sheet* sheet = tab.session.doc().sheet(id);
    const SheetArt* art = sheet != nullptr ? tab.art.find(*sheet) : nullptr;
    return art != nullptr ? art->source.layers : std::vector<FileLayer>();
}

void editLayers(Editor& editor, Tab& tab, SheetId sheet, const std::string& name,
                const std::function<Result<Document>(const Document&)>& change) {
    editArt(editor, tab, name,
            [=, ofFile = fileLayersOf(tab, sheet)](const Document& doc) -> Result<Document> {
                const Document layered = edit::withOwnLayers(doc, sheet, ofFile);
                Result<Document> after = change(layered);
                return after && *after == layered ? doc : after;
            });
}

void hideLayers(Editor& editor, Tab& tab, SheetId sheet, const std::string& title,
                const std::vector<std::string>& layers, bool hidden) {
    const Variant* edited = editedVariant(editor.workspace.tools, tab);
    const std::string variant = edited != nullptr ? edited->name : "";
    editLayers(
        editor, tab, sheet,
        fmt::format("{} {}{}{}", hidden ? "Hide" : "Show", title, variant.empty() ? "" : " in ", variant),
        [=](Document doc) {
            for (const std::string& layer : layers)
                doc = variant.empty() ? edit::hideLayer(doc, sheet, layer, hidden)
                                      : edit::hideInVariant(doc, variant, sheet, layer, hidden);
            return doc;
        });
}

Status fitsSheet(const Document& doc, SheetId id, const Path& file, project::ImageCache& cache) {
    const Result<project::SourceImage> source = cache.source(file);
    if (!source) return source.error();
    const Sheet* sheet = doc.sheet(id);
    if (sheet == nullptr) return {};
    const Result<project::SourceImage> own = cache.source(sheet->path);
    return checkSameSize(file, source->image->size(), sheet->path, own ? own->image->size() : sheet->size);
}

// An image stands for a whole file, so it is chosen for all the layers that come from that file.
Document withImageChosen(Document doc, const std::string& variant, SheetId id, const std::string& layer,
                         const Path& image) {
    if (doc.sheet(id) == nullptr) return doc;
    const std::vector<Layer> layers = doc.sheet(id)->layers;
    const auto chosen = std::ranges::find(layers, layer, &Layer::name);
    if (chosen == layers.end()) return edit::chooseImage(doc, variant, id, "", image);
    for (const Layer& each : layers)
        if (each.name == layer || (!each.part.empty() && each.path == chosen->path))
            doc = edit::chooseImage(doc, variant, id, each.name, image);
    return doc;
}

void showLayers(Editor& editor, Tab& /*tab*/) {
    editor.workspace.panes.inspector = InspectorTab::Look;
}

// The clip on show may have been one of a layer's own sheet.
void showStack(Editor& editor, Tab& tab) {
    const Document& doc = tab.session.doc();
    if (tab.session.sheet() == nullptr || tab.session.sheet()->layers.empty()) {
        edit::Selection selection = tab.session.selection();
        for (const Sheet& sheet : doc.sheets)
            if (!sheet.layers.empty()) selection.sheet = sheet.id;
        tab.session.select(selection);
    }
    showLayers(editor, tab);
}

void stackSheets(Jobs& jobs, const Tab& tab, const std::vector<project::Stack>& stacks) {
    editArtInJob(
        jobs, tab, "Stack as Layers", {},
        [stacks](const Document& start, project::ImageCache& cache, Progress&) {
            Result<Document> doc = start;
            for (const project::Stack& stack : stacks)
                if (doc) doc = project::stacked(*doc, stack, cache.sheetImages());
            return doc;
        },
        showStack);
}

}  // namespace

std::vector<Layer> listedLayers(const Tab& tab, const Sheet& sheet) {
    return edit::layersOf(sheet, fileLayersOf(tab, sheet.id));
}

bool hasLooks(const Tab& tab) {
    if (!tab.session.doc().variants.empty()) return true;
    const Sheet* sheet = tab.session.sheet();
    const SheetArt* art = sheet != nullptr ? tab.art.find(*sheet) : nullptr;
    return sheet != nullptr && (!sheet->layers.empty() || (art != nullptr && art->source.layers.size() > 1));
}

const Variant* editedVariant(const Tools& tools, const Tab& tab) {
    return tools.editsAllVariants ? nullptr : tab.art.shownVariant(tab.session.doc());
}

LayerChoice choiceFor(const Variant* variant, const Sheet& sheet, const std::string& layer) {
    if (variant == nullptr) return {};
    const auto found = std::ranges::find_if(variant->choices, [&](const LayerChoice& choice) {
        return choice.sheet == sheet.id && (sheet.layers.empty() || choice.layer == layer);
    });
    return found != variant->choices.end() ? *found : LayerChoice{};
}

void askForLayers(Editor& editor, const Tab& tab) {
    const SheetId sheet = tab.session.selection().sheet;
    askForImages(editor, tab, FileQuestion::Kind::OpenFiles, "Add Layers",
                 [sheet](Editor& answered, Tab& open, const std::vector<Path>& files) {
                     editArtInJob(
                         answered.jobs, open, files.size() == 1 ? "Add Layer" : "Add Layers", files,
                         [=, ofFile = fileLayersOf(open, sheet)](const Document& doc,
                                                                 project::ImageCache& cache, Progress&) {
                             return project::withLayersAdded(edit::withOwnLayers(doc, sheet, ofFile), sheet,
                                                             files, cache.sheetImages());
                         },
                         showLayers);
                 });
}

void hideLayer(Editor& editor, Tab& tab, SheetId sheet, const std::string& layer, bool hidden) {
    hideLayers(editor, tab, sheet, layer, {layer}, hidden);
}

std::string groupOf(const Layer& layer) {
    const std::size_t end = layer.part.rfind('/');
    return end == std::string::npos ? "" : layer.part.substr(0, end);
}

void hideGroup(Editor& editor, Tab& tab, SheetId sheet, const Layer& member, bool hidden) {
    const Sheet* present = tab.session.doc().sheet(sheet);
    if (present == nullptr) return;
    const std::string group = groupOf(member);
    std::vector<std::string> layers;
    for (const Layer& layer : listedLayers(tab, *present))
        if (layer.path == member.path && layer.part.starts_with(group + "/")) layers.push_back(layer.name);
    hideLayers(editor, tab, sheet, group, layers, hidden);
}

void moveLayer(Editor& editor, Tab& tab, SheetId sheet, const std::string& layer, std::size_t place) {
    editLayers(editor, tab, sheet, "Reorder Layers",
               [=](const Document& doc) { return edit::moveLayer(doc, sheet, layer, place); });
}

void renameLayer(Editor& editor, Tab& tab, SheetId sheet, const std::string& layer, const std::string& name) {
    editLayers(editor, tab, sheet, "Rename Layer",
               [=](const Document& doc) { return edit::renameLayer(doc, sheet, layer, name); });
}

void removeLayer(Editor& editor, Tab& tab, SheetId sheet, const std::string& layer) {
    editArt(editor, tab, "Remove Layer",
            [=](const Document& doc) { return edit::removeLayer(doc, sheet, layer); });
}

void askForLayerImage(Editor& editor, const Tab& tab, SheetId sheet, const std::string& layer) {
    const Sheet* present = tab.session.doc().sheet(sheet);
    if (present == nullptr) return;
    const Variant* edited = editedVariant(editor.workspace.tools, tab);
    if (edited == nullptr) {
        const auto own = std::ranges::find(present->layers, layer, &Layer::name);
        return askToRelink(editor, tab, sheet, own != present->layers.end() ? own->path : present->path);
    }
    askForImages(
        editor, tab, FileQuestion::Kind::OpenFile, fmt::format("Image for {} in {}", layer, edited->name),
        [=, variant = edited->name](Editor& answered, Tab& open, const std::vector<Path>& files) {
            editArtInJob(answered.jobs, open,
                         fmt::format("Use {} in {}", files.front().filename().string(), variant), files,
                         [=](const Document& doc, project::ImageCache& cache, Progress&) -> Result<Document> {
                             if (const Status fits = fitsSheet(doc, sheet, files.front(), cache); !fits)
                                 return fits.error();
                             return withImageChosen(doc, variant, sheet, layer, files.front());
                         });
        });
}

void useOwnImage(Editor& editor, Tab& tab, SheetId sheet, const std::string& layer) {
    if (const Variant* shown = tab.art.shownVariant(tab.session.doc()))
        editArt(editor, tab, "Use the Usual Image in " + shown->name,
                [=, variant = shown->name](const Document& doc) {
                    return withImageChosen(doc, variant, sheet, layer, {});
                });
}

void askToRelink(Editor& editor, const Tab& tab, SheetId sheet, const Path& file) {
    const Sheet* present = tab.session.doc().sheet(sheet);
    if (present == nullptr) return;
    if (file == present->path) return askForImage(editor.host, editor.messages, tab, sheet);
    askForImages(editor, tab, FileQuestion::Kind::OpenFile,
                 (io::stampOf(file).exists ? "Replace " : "Find ") + file.filename().string(),
                 [=](Editor& answered, Tab& open, const std::vector<Path>& files) {
                     editArtInJob(
                         answered.jobs, open, "Use " + files.front().filename().string(), files,
                         [=](const Document& doc, project::ImageCache& cache, Progress&) -> Result<Document> {
                             if (const Status fits = fitsSheet(doc, sheet, files.front(), cache); !fits)
                                 return fits.error();
                             return project::withImageRelinked(doc, sheet, file, files.front());
                         });
                 });
}

void offerStacks(Messages& messages, const Tab& tab, const std::vector<project::Stack>& stacks) {
    if (stacks.empty()) return;
    const Document& doc = tab.session.committed();
    std::int64_t count = 0;
    for (const project::Stack& stack : stacks) count += std::ssize(stack.layers);
    const Sheet* base = doc.sheet(stacks.front().base);
    const Sheet* only = doc.sheet(stacks.front().layers.front());
    if (base == nullptr) return;
    messages.notify(Tone::Info,
                    fmt::format("{} of {}.",
                                count == 1 && only != nullptr
                                    ? only->path.filename().string() + " may be a layer"
                                    : counted(count, "image may be a layer", "images may be layers"),
                                stacks.size() == 1 ? base->path.filename().string() : "the others"),
                    {"Stack", finishIn(tab.id, [stacks](Editor& editor, Tab& owner) {
                         stackSheets(editor.jobs, owner, stacks);
                     })});
}

void stackSheetsOfLayout(Jobs& jobs, const Tab& tab) {
    editArtInJob(
        jobs, tab, "Stack as Layers", {},
        [sheets = project::sheetsOfLayout(tab.session.doc(), *tab.session.sheet())](
            const Document& doc, project::ImageCache& cache, Progress&) {
            return project::stacked(doc, project::stackOf(doc, sheets, cache.sheetImages()),
                                    cache.sheetImages());
        },
        showStack);
}

void unstackSheet(Jobs& jobs, const Tab& tab) {
    editArtInJob(jobs, tab, "Unstack Layers", {},
                 [sheet = tab.session.selection().sheet](const Document& doc, project::ImageCache& cache,
                                                         Progress& progress) {
                     return project::unstacked(doc, sheet, cache.sheetImages(), progress);
                 });
}

}  // namespace flipsheet::editor
