#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "app/cli/changed_art.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/depfile.hpp"
#include "core/follow/follow_art.hpp"
#include "core/formats/table.hpp"
#include "core/io/paths.hpp"
#include "core/project/exporting.hpp"

namespace flipsheet::cli {
namespace {

ExportTarget withFlags(ExportTarget target, const TargetFlags& flags) {
    target.clip = flags.clip.value_or(target.clip);
    if (flags.templateFile) target.templateFile = io::absolutePath(*flags.templateFile);
    target.pack = target.pack || flags.pack;
    target.strips = target.strips || flags.strips;
    PackSettings& packing = target.packing;
    packing.layout = flags.layout.value_or(packing.layout);
    packing.trim = packing.trim && !flags.noTrim;
    packing.shareIdentical = packing.shareIdentical && !flags.noShare;
    packing.padding = flags.padding.value_or(packing.padding);
    packing.extrude = flags.extrude.value_or(packing.extrude);
    packing.powerOfTwo = packing.powerOfTwo || flags.powerOfTwo;
    packing.maxSize = flags.maxSize.value_or(packing.maxSize);
    packing.scale = flags.scale.value_or(packing.scale);
    packing.indexed = packing.indexed || flags.indexed;
    return target;
}

Result<std::vector<ExportTarget>> targetsOf(const ExportCall& call, const Document& doc,
                                            const Console& console) {
    std::vector<ExportTarget> targets = doc.targets;
    if (call.output.empty() && targets.empty())
        return Error{"it has no saved export targets; say what to write with -f FORMAT -o OUT"}.within(
            call.input.string());
    if (call.output.empty()) {
        for (ExportTarget& target : targets) target = withFlags(target, call.flags);
        return targets;
    }
    ExportTarget plain{.format = call.format, .path = io::absolutePath(call.output)};
    // A loader may count on a strip's frames lying edge to edge.
    if (call.format == "text" && (call.flags.strips || !call.flags.pack)) plain.packing.padding = 0;
    const ExportTarget target = withFlags(plain, call.flags);
    if (formats::findFormat(call.format)->packing == formats::PackingUse::Optional && !target.pack &&
        !target.strips && target.packing != plain.packing)
        printWarning(console, "The packing options apply only to packed images; add --pack.");
    return std::vector{target};
}

bool liesWithin(const Path& path, const Path& folder) {
    const std::string relative = io::relativePath(path, folder);
    return !path.empty() && relative != "." && relative != ".." && !relative.starts_with("../");
}

Result<OutputFile> depfileOf(const ExportCall& call, const project::Opened& opened,
                             const std::vector<ExportTarget>& targets) {
    std::set<std::string> inputs{io::displayPath(io::absolutePath(call.input))};
    for (const Path& definition : opened.definitions) inputs.insert(io::displayPath(definition));
    for (const Sheet& sheet : opened.doc.sheets) inputs.insert(io::displayPath(sheet.path));
    std::vector<std::string> outputs;
    for (const ExportTarget& target : targets) {
        // A build tool knows its output as it was spelled.
        outputs.push_back(call.output.empty() ? io::displayPath(target.path) : call.output.string());
        if (!target.templateFile.empty()) inputs.insert(io::displayPath(target.templateFile));
    }
    Result<std::string> text = depfileText(outputs, {inputs.begin(), inputs.end()});
    if (!text) return text.error();
    return OutputFile{io::absolutePath(call.depfile), *std::move(text)};
}

Result<project::ExportReport> exportShowingProgress(const Document& doc,
                                                    const std::vector<ExportTarget>& targets,
                                                    project::ImageCache& images,
                                                    const project::ExportExtras& extras,
                                                    const Console& console) {
    ProgressLine line(console, "Exporting");
    const bool writesProject = std::ranges::count(targets, "project", &ExportTarget::format) > 0;
    return project::exportTargets(writesProject ? follow::withFingerprints(doc, images.sheetImages()) : doc,
                                  targets, images.sheetImages(), line.progress(), extras);
}

}  // namespace

Status exportOpened(const ExportCall& call, project::Opened opened, project::ImageCache& images,
                    const Console& console) {
    const Result<std::vector<ExportTarget>> targets = targetsOf(call, opened.doc, console);
    if (!targets) return targets.error();
    std::vector<std::string> warnings = warningsOf(opened);
    if (opened.projectFile.empty() && liesWithin(call.output, call.input))
        warnings.emplace_back(
            "The output lies in the input folder, so the next export would take it for art; write it "
            "elsewhere.");
    for (std::string& warning : followArtOfProject(opened, images, console))
        warnings.push_back(std::move(warning));

    project::ExportExtras extras{.inputs = opened.definitions};
    if (!call.depfile.empty()) {
        Result<OutputFile> depfile = depfileOf(call, opened, *targets);
        if (!depfile) return depfile.error();
        extras.files.push_back(*std::move(depfile));
    }
    const Result<project::ExportReport> report =
        exportShowingProgress(opened.doc, *targets, images, extras, console);
    if (!report) return report.error();
    printWarnings(console, warnings);
    printWarnings(console, report->warnings);
    for (const Path& path : report->written) printResult(console, "wrote " + io::displayPath(path));
    for (const Path& path : report->unchanged) printResult(console, "unchanged " + io::displayPath(path));
    return {};
}

Status runCall(const ExportCall& call, const Console& console) {
    if (call.watch) return watchAndExport(call, console);
    project::ImageCache images;
    Result<project::Opened> opened = openShowingProgress({call.input}, images, console);
    return opened ? exportOpened(call, *std::move(opened), images, console) : opened.error();
}

}  // namespace flipsheet::cli
