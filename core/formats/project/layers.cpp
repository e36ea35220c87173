#include "core/formats/project/layers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_set>

#include "core/base/free_names.hpp"
#include "core/base/limits.hpp"
#include "core/image/recoloring.hpp"
#include "core/model/layer_limits.hpp"

namespace flipsheet::formats {
namespace {

class UniqueNames {
public:
    explicit UniqueNames(std::string forNameless) : forNameless_(std::move(forNameless)) {}

    void give(std::string& name) {
        const std::string wanted = name.empty() ? forNameless_ : name;
        name =
            free_.next(wanted, wanted, [&](const std::string& tried) { return taken_.insert(tried).second; });
    }

private:
    std::string forNameless_;
    FreeNames free_;
    std::unordered_set<std::string> taken_;
};

}  // namespace

int projectVersionOf(const Document& doc) {
    const auto isPlain = [](const Sheet& sheet) { return sheet.layers.empty(); };
    return doc.variants.empty() && std::ranges::all_of(doc.sheets, isPlain) ? 1 : 2;
}

void vetLayers(const JsonValue& root) {
    const auto limit = [](const JsonValue& list, std::size_t most) {
        if (list.size() > most)
            list.fail(fmt::format("{} entries are past the limit of {}", list.size(), most));
    };
    for (const JsonValue sheet : root["sheets"]) {
        limit(sheet["layers"], kMaxLayers);
        for (const JsonValue layer : sheet["layers"])
            if (layer["path"].text().empty()) layer["path"].fail("a layer needs an image");
    }
    limit(root["variants"], kMaxVariants);
    for (const JsonValue variant : root["variants"]) {
        limit(variant["choices"], kMaxFrames);
        limit(variant["swaps"], kMaxSwaps);
    }
}

Document withUniqueLayerNames(Document doc) {
    for (Shared<Sheet>& sheet : doc.sheets) {
        if (sheet->layers.empty()) continue;
        sheet.update([](Sheet& named) {
            UniqueNames names("layer");
            for (Layer& layer : named.layers) names.give(layer.name);
        });
    }
    UniqueNames names("variant");
    for (Shared<Variant>& variant : doc.variants)
        variant.update([&](Variant& named) { names.give(named.name); });
    return doc;
}

std::vector<std::string> findLayerFiles(Document& doc, Files& files, const PathNames& names) {
    std::vector<std::string> warnings;
    if (projectVersionOf(doc) == 1) return warnings;
    std::map<Path::string_type, Path> known;
    for (const Sheet& sheet : doc.sheets) known.emplace(sheet.path.native(), sheet.path);
    const auto respell = [&](Path& path) {
        if (path.empty()) return;
        const auto [entry, isNew] = known.try_emplace(path.native(), path);
        if (const std::optional<Path> found = isNew ? files.findFile(path) : entry->second)
            entry->second = *found;
        else
            warnings.push_back(
                fmt::format("The image {} is missing; its layer or variant is kept.", names.nameOf(path)));
        path = entry->second;
    };
    for (Shared<Sheet>& sheet : doc.sheets)
        sheet.update([&](Sheet& found) {
            for (Layer& layer : found.layers) respell(layer.path);
        });
    for (Shared<Variant>& variant : doc.variants)
        variant.update([&](Variant& found) {
            for (LayerChoice& choice : found.choices) respell(choice.path);
        });
    return warnings;
}

}  // namespace flipsheet::formats
