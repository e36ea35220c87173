#include "core/formats/common/engine_export.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/file_names.hpp"
#include "core/formats/common/game_sheets.hpp"
#include "core/formats/syntax/escaping.hpp"

namespace flipsheet::formats {

Result<EngineExport> beginExport(const ExportRequest& request, pack::Recipe recipe) {
    const Path& definition = request.target.path;
    // Safe within a URL or a libGDX atlas too.
    const std::string stem = fileSafe(definition.stem().string());
    if (recipe.firstPage.empty()) recipe.firstPage = firstPagePath(request, stem);
    recipe.otherVariants = request.otherVariants;
    Result<pack::Baked> baked =
        pack::bake(request.doc, request.images, request.target.packing, recipe, request.progress);
    if (!baked) return baked.error();
    placeFurtherPages(baked->doc, request.places);
    for (std::size_t page = 1; page < baked->pages.size(); ++page)
        baked->pages[page].name = baked->doc.sheets[page]->path.filename().string();

    Export out{.warnings = std::exchange(baked->warnings, {}), .fullness = baked->fullness};
    std::vector<ImageRef> pages(baked->pages.size());
    std::ranges::transform(baked->pages, pages.begin(), &pack::BakedPage::pixels);
    if (const Status added =
            addPageFiles(out, baked->doc, pages, request.target.packing.indexed, request.progress);
        !added)
        return added.error();
    return EngineExport{*std::move(baked), stem, std::move(out)};
}

std::string addFileBeside(EngineExport& baked, const ExportRequest& request, const std::string& name,
                          std::string bytes) {
    const Path file = request.places.placeFor(request.target.path.parent_path(), name);
    baked.out.files.push_back({file, std::move(bytes)});
    return file.filename().string();
}

Result<Export> withDefinition(EngineExport& baked, const Path& path, std::string bytes) {
    for (const OutputFile& file : baked.out.files)
        if (fileNameKey(file.path.filename().string()) == fileNameKey(path.filename().string()))
            return Error{
                fmt::format("this format writes a file called {} beside the definition; choose another name",
                            path.filename().string())};
    baked.out.files.push_back({path, std::move(bytes)});
    return std::move(baked.out);
}

std::string rateText(double rate) {
    return fmt::format("{:.10g}", rate);
}

}  // namespace flipsheet::formats
