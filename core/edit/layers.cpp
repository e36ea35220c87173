#include "core/edit/layers.hpp"

#include <algorithm>
#include <functional>

#include "core/base/free_names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/edit/art_edits.hpp"
#include "core/edit/update.hpp"
#include "core/model/layer_limits.hpp"

namespace flipsheet::edit {
namespace {

using Layers = std::vector<Layer>;

Layers::iterator layerNamed(Layers& layers, const std::string& name) {
    return std::ranges::find(layers, name, &Layer::name);
}

std::string freeLayerName(Layers& layers, const std::string& wanted) {
    return freeName(wanted.empty() ? "layer" : wanted,
                    [&](const std::string& name) { return layerNamed(layers, name) == layers.end(); });
}

Layer layerOfImage(Layers& layers, const Path& image) {
    return {freeLayerName(layers, repairedUtf8(image.stem().string())), image};
}

Document updateChoices(Document doc, SheetId sheet, const std::function<void(LayerChoice&)>& change) {
    for (Shared<Variant>& variant : doc.variants)
        variant.update([&](Variant& edited) {
            for (LayerChoice& choice : edited.choices)
                if (choice.sheet == sheet) change(choice);
        });
    return doc;
}

Document updateLayer(Document doc, SheetId sheet, const std::string& name,
                     const std::function<void(Layers&, Layers::iterator)>& change) {
    return updateSheet(std::move(doc), sheet, [&](Sheet& edited) {
        if (const auto layer = layerNamed(edited.layers, name); layer != edited.layers.end())
            change(edited.layers, layer);
    });
}

Document withLayerName(Document doc, SheetId sheet, const std::string& from, const std::string& to) {
    doc =
        updateLayer(std::move(doc), sheet, from, [&](Layers&, Layers::iterator layer) { layer->name = to; });
    return updateChoices(std::move(doc), sheet, [&](LayerChoice& choice) {
        if (choice.layer == from) choice.layer = to;
    });
}

// Of the layers of that file that the project knows, in the project's order.
std::vector<std::string> partsOf(const Sheet& sheet, const Path& file) {
    std::vector<std::string> parts;
    for (const Layer& layer : sheet.layers)
        if (layer.path == file && !layer.part.empty()) parts.push_back(layer.part);
    return parts;
}

// A layer that has moved to another group keeps its last word. Beyond those, as many lost as gained are
// taken for renamed, in order.
std::vector<std::pair<std::string, std::string>> pairRenamed(std::vector<std::string> lost,
                                                             std::vector<std::string> gained) {
    const auto lastWord = [](const std::string& name) { return name.substr(name.rfind('/') + 1); };
    std::vector<std::pair<std::string, std::string>> pairs;
    std::erase_if(lost, [&](const std::string& part) {
        const auto same = std::ranges::find(gained, lastWord(part), lastWord);
        if (same == gained.end()) return false;
        pairs.emplace_back(part, *same);
        gained.erase(same);
        return true;
    });
    if (lost.size() == gained.size())
        for (std::size_t i = 0; i < lost.size(); ++i) pairs.emplace_back(lost[i], gained[i]);
    return pairs;
}

Document followRenamedParts(Document doc, SheetId sheet, const Path& file,
                            const std::vector<FileLayer>& now) {
    const std::vector<std::string> known = partsOf(*doc.sheet(sheet), file);
    std::vector<std::string> lost, gained;
    for (const std::string& part : known)
        if (std::ranges::find(now, part, &FileLayer::name) == now.end()) lost.push_back(part);
    for (const FileLayer& layer : now)
        if (std::ranges::find(known, layer.name) == known.end()) gained.push_back(layer.name);
    for (const std::pair<std::string, std::string>& renamed : pairRenamed(lost, gained)) {
        std::string name;  // stays empty if the user has named it
        doc = updateSheet(std::move(doc), sheet, [&](Sheet& edited) {
            for (Layer& layer : edited.layers) {
                if (layer.path != file || layer.part != renamed.first) continue;
                layer.part = renamed.second;
                if (layer.name == renamed.first) name = freeLayerName(edited.layers, renamed.second);
            }
        });
        if (!name.empty()) doc = withLayerName(std::move(doc), sheet, renamed.first, name);
    }
    return doc;
}

}  // namespace

std::vector<Layer> layersOf(const Sheet& sheet, const std::vector<FileLayer>& ofFile) {
    Layers layers = sheet.layers;
    if (!layers.empty()) return layers;
    if (ofFile.size() < 2 || ofFile.size() > kMaxLayers) return {layerOfImage(layers, sheet.path)};
    for (const FileLayer& layer : ofFile)
        layers.push_back({layer.name, sheet.path, layer.name, layer.hidden});
    return layers;
}

Document withOwnLayers(const Document& doc, SheetId sheet, const std::vector<FileLayer>& ofFile) {
    if (doc.sheet(sheet) == nullptr || !doc.sheet(sheet)->layers.empty()) return doc;
    const Layers layers = layersOf(*doc.sheet(sheet), ofFile);
    Document after = updateSheet(doc, sheet, [&](Sheet& edited) { edited.layers = layers; });
    for (Shared<Variant>& variant : after.variants)
        variant.update([&](Variant& edited) {
            const auto whole = std::ranges::find(edited.choices, sheet, &LayerChoice::sheet);
            if (whole == edited.choices.end()) return;
            const Path image = whole->path;
            for (const Layer& layer : layers) edited.choices.push_back({sheet, layer.name, image});
        });
    return afterArtEdit(doc, std::move(after));
}

Document withoutLayers(const Document& doc, SheetId sheet) {
    const Sheet* layered = doc.sheet(sheet);
    if (layered == nullptr) return doc;
    const auto own = std::ranges::find(layered->layers, layered->path, &Layer::path);
    Document after = updateChoices(doc, sheet, [&](LayerChoice& choice) {
        if (own != layered->layers.end() && choice.layer == own->name) choice.layer.clear();
    });
    return afterArtEdit(doc,
                        updateSheet(std::move(after), sheet, [](Sheet& plain) { plain.layers.clear(); }));
}

Document addLayer(const Document& doc, SheetId sheet, const Path& image) {
    if (doc.sheet(sheet) == nullptr || doc.sheet(sheet)->layers.size() >= kMaxLayers) return doc;
    Document after = withOwnLayers(doc, sheet, {});
    Layers layers = after.sheet(sheet)->layers;
    Layer added = layerOfImage(layers, image);
    // Of body/walk.png and hair/walk.png, the folders tell what they show.
    const auto folderName = [&](const Path& file) {
        return freeLayerName(layers, repairedUtf8(file.parent_path().filename().string()));
    };
    if (const Path own = after.sheet(sheet)->path;
        own.stem() == image.stem() && own.parent_path() != image.parent_path()) {
        added.name = folderName(image);
        if (const std::string name = folderName(own); name != added.name)
            after = withLayerName(std::move(after), sheet, repairedUtf8(own.stem().string()), name);
    }
    return afterArtEdit(
        doc, updateSheet(std::move(after), sheet, [&](Sheet& edited) { edited.layers.push_back(added); }));
}

Document removeLayer(const Document& doc, SheetId sheet, const std::string& layer) {
    Document after = updateSheet(doc, sheet, [&](Sheet& edited) {
        const auto found = layerNamed(edited.layers, layer);
        if (found == edited.layers.end() || !found->part.empty() || edited.layers.size() == 1) return;
        edited.layers.erase(found);
        if (std::ranges::count(edited.layers, edited.path, &Layer::path) == 0)
            edited.path = edited.layers.front().path;
    });
    if (after == doc) return doc;
    const Layers& left = after.sheet(sheet)->layers;
    if (left.size() == 1 && left.front().part.empty()) after = withoutLayers(after, sheet);
    return afterArtEdit(doc, std::move(after));
}

Document moveLayer(Document doc, SheetId sheet, const std::string& layer, std::size_t place) {
    return updateLayer(std::move(doc), sheet, layer,
                       [&](Layers& layers, Layers::iterator moved) { moveItem(layers, moved, place); });
}

Result<Document> renameLayer(Document doc, SheetId sheet, const std::string& layer, const std::string& name) {
    const std::string wanted(trimmed(name));
    if (doc.sheet(sheet) == nullptr || wanted == layer) return doc;
    if (wanted.empty()) return Error{"A layer needs a name."};
    if (std::ranges::count(doc.sheet(sheet)->layers, wanted, &Layer::name) > 0)
        return Error{"Another layer is called " + wanted + "."};
    return withLayerName(std::move(doc), sheet, layer, wanted);
}

Document hideLayer(const Document& doc, SheetId sheet, const std::string& layer, bool hidden) {
    Document after =
        updateLayer(doc, sheet, layer, [&](Layers&, Layers::iterator found) { found->hidden = hidden; });
    return afterArtEdit(doc, updateChoices(std::move(after), sheet, [&](LayerChoice& choice) {
                            if (choice.layer == layer) choice.hidden.reset();
                        }));
}

Document replaceImage(Document doc, SheetId sheet, const Path& from, const Path& to) {
    const auto replace = [from, to](Path& path) {
        if (path == from) path = to;
    };
    doc = updateSheet(std::move(doc), sheet, [&](Sheet& edited) {
        replace(edited.path);
        for (Layer& layer : edited.layers) replace(layer.path);
    });
    return updateChoices(std::move(doc), sheet, [&](LayerChoice& choice) { replace(choice.path); });
}

Document followFileLayers(Document doc, SheetId sheet, const Path& file, const std::vector<FileLayer>& now) {
    if (doc.sheet(sheet) == nullptr || partsOf(*doc.sheet(sheet), file).empty()) return doc;
    doc = followRenamedParts(std::move(doc), sheet, file, now);
    doc = updateSheet(std::move(doc), sheet, [&](Sheet& edited) {
        Layers& layers = edited.layers;
        const auto isOfFile = [&](const Layer& layer) { return layer.path == file && !layer.part.empty(); };
        auto next = std::ranges::find_if(layers, isOfFile);
        // The file has been flattened.
        if (now.empty()) layers.insert(next, layerOfImage(layers, file));
        for (const FileLayer& part : now) {
            const auto known = std::ranges::find_if(
                layers, [&](const Layer& layer) { return isOfFile(layer) && layer.part == part.name; });
            if (known != layers.end())
                next = known + 1;
            else if (layers.size() < kMaxLayers)
                next =
                    layers.insert(next, {freeLayerName(layers, part.name), file, part.name, part.hidden}) + 1;
        }
        std::erase_if(layers, [&](const Layer& layer) {
            return isOfFile(layer) && std::ranges::find(now, layer.part, &FileLayer::name) == now.end();
        });
        if (now.empty() && layers.size() == 1) layers.clear();
    });
    return withoutIdleChoices(std::move(doc));
}

}  // namespace flipsheet::edit
