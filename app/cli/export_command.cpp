#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "app/cli/changed_art.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/depfile.hpp"
#include "core/base/strings.hpp"
#include "core/formats/table.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/archives/keeping.hpp"
#include "core/project/archives/unpacking.hpp"
#include "core/project/exporting.hpp"
#include "core/project/outputs/replacing.hpp"
#include "core/project/outputs/target_series.hpp"
#include "core/project/outputs/variant_art.hpp"
#include "core/project/sources/linking.hpp"

namespace flipsheet::cli {
namespace {

ExportTarget withFlags(ExportTarget target, const TargetFlags& flags) {
    target.clip = flags.clip.value_or(target.clip);
    if (flags.templateFile) target.templateFile = io::absolutePath(*flags.templateFile);
    if (target.format == "json") target.player = flags.player.value_or(target.player);
    target.pack = target.pack || flags.pack;
    target.strips = target.strips || flags.strips;
    PackSettings& packing = target.packing;
    packing.layout = flags.layout.value_or(packing.layout);
    packing.trim = packing.trim && !flags.noTrim;
    packing.shareIdentical = packing.shareIdentical && !flags.noShare;
    if (flags.padding) packing.padding = flags.padding;
    packing.extrude = flags.extrude.value_or(packing.extrude);
    packing.powerOfTwo = packing.powerOfTwo || flags.powerOfTwo;
    packing.maxSize = flags.maxSize.value_or(packing.maxSize);
    packing.scale = flags.scale.value_or(packing.scale);
    packing.smooth = packing.smooth || flags.smooth;
    packing.indexed = packing.indexed || flags.indexed;
    target.variant = flags.variant.value_or(target.variant);
    PictureSettings& picture = target.picture;
    picture.cell = flags.cell.value_or(picture.cell);
    picture.columns = flags.columns.value_or(picture.columns);
    if (flags.background) picture.background = flags.background;
    picture.margin = flags.margin.value_or(picture.margin);
    picture.clips = flags.clipsShown.value_or(picture.clips);
    return target;
}

Result<OutputFile> depfileOf(const ExportCall& call, const project::Opened& opened,
                             const std::vector<ExportTarget>& targets) {
    Document exported = opened.doc;
    exported.targets = targets;
    std::set<std::string> inputs{io::displayPath(io::absolutePath(call.input))};
    for (const auto& [path, role] : project::filesFollowedBy(exported, opened))
        if (role != project::FileRole::Backdrop && role != project::FileRole::Attached &&
            project::unpackedFolderOf(path).empty())
            inputs.insert(io::displayPath(path));
    std::vector<std::string> outputs;
    // A build tool knows its output as it was spelled.
    for (ExportTarget target : targets) {
        if (!call.output.empty()) target.path = call.output;
        for (const Path& path : project::pathsOf(opened.doc, target))
            outputs.push_back(call.output.empty() ? io::displayPath(path) : io::textOfPath(path));
    }
    Result<std::string> text = depfileText(outputs, {inputs.begin(), inputs.end()});
    if (!text) return text.error();
    return OutputFile{io::absolutePath(call.depfile), *std::move(text)};
}

bool ignoresItsPacking(ExportTarget target, const Document& doc) {
    const ExportTarget plain{.format = target.format};
    if (target.packing.padding == paddingOf(plain)) target.packing.padding.reset();
    return formats::findFormat(target.format)->packing == formats::PackingUse::Optional && !target.pack &&
           !target.strips && !target.packing.smooth && target.packing != plain.packing &&
           project::reasonToDraw(doc, doc).empty();
}

Status reportStaleFiles(const ExportCall& call, const project::ExportReport& trial, const Console& console) {
    for (const Path& path : trial.written)
        printResult(console, (io::isPresent(path) ? "stale " : "missing ") + io::displayPath(path));
    for (const Path& path : trial.unchanged) printResult(console, "unchanged " + io::displayPath(path));
    if (trial.written.empty()) return {};
    return Error{counted(std::ssize(trial.written), "file") + " out of date; export again without --check"}
        .within(io::textOfPath(call.input));
}

}  // namespace

std::vector<ExportTarget> targetsOf(const ExportCall& call, const Document& doc) {
    std::vector<ExportTarget> targets = doc.targets;
    if (!call.output.empty()) targets = {{.format = call.format, .path = io::absolutePath(call.output)}};
    for (ExportTarget& target : targets) target = withFlags(target, call.flags);
    return targets;
}

Result<project::Opened> openForExport(const ExportCall& call, project::ImageCache& images,
                                      const Console& console) {
    project::SliceChoices choices{.beside = project::Beside::UnlessPartial};
    if (io::isFolder(call.input))
        choices.passedOver = project::earlierExportOfPictures(io::absolutePath(call.output));
    else if (!call.output.empty() &&
             io::fileKey(io::absolutePath(call.output)) != io::fileKey(io::absolutePath(call.input)))
        choices.passedOver = {io::absolutePath(call.output)};
    return openShowingProgress({call.input}, images, console, choices);
}

Status exportOpened(const ExportCall& call, project::Opened opened, project::ImageCache& images,
                    const Console& console, project::OutputClaims* claims) {
    const std::vector<ExportTarget> targets = targetsOf(call, opened.doc);
    if (targets.empty())
        return Error{"it has no saved export targets; say what to write with -f FORMAT -o OUT"}.within(
            io::textOfPath(call.input));
    if (!call.output.empty() && ignoresItsPacking(targets.front(), opened.doc))
        printWarning(console, "The packing options apply only to packed images; add --pack.");
    std::vector<std::string> warnings = project::warningsOf(opened);
    if (std::ranges::count(targets, "project", &ExportTarget::format) > 0)
        opened.doc = project::linkedToSources(opened, images);
    for (std::string& warning : followArtOfProject(opened, images, console))
        warnings.push_back(std::move(warning));

    project::ExportExtras extras{.origin = opened,
                                 .isNamedAfterInput = call.isNamedAfterInput,
                                 .isTrial = call.check,
                                 .claims = claims};
    if (!call.depfile.empty() && !call.check) {
        Result<OutputFile> depfile = depfileOf(call, opened, targets);
        if (!depfile) return depfile.error();
        extras.depfile = *std::move(depfile);
    }
    const Result<project::ExportReport> report = project::exportKeepingArt(
        opened.doc, targets, images.sheetImages(), ProgressLine(console, "Exporting").progress(), extras);
    if (!report) return report.error();
    printWarnings(console, warnings);
    printWarnings(console, report->warnings);
    if (call.check) return reportStaleFiles(call, *report, console);
    for (const Path& path : report->written) printResult(console, "wrote " + io::displayPath(path));
    for (const Path& path : report->unchanged) printResult(console, "unchanged " + io::displayPath(path));
    for (const std::string& note : report->notes) printResult(console, note);
    return {};
}

}  // namespace flipsheet::cli
