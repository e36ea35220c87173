#include "core/project/checking.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/base/unicode.hpp"
#include "core/compare/conflicts.hpp"
#include "core/formats/game_json/players.hpp"
#include "core/formats/table.hpp"
#include "core/io/paths.hpp"
#include "core/model/used_art.hpp"
#include "core/project/layer_files.hpp"
#include "core/project/outputs/output_names.hpp"
#include "core/project/outputs/target_series.hpp"
#include "core/project/protected_files.hpp"
#include "core/project/sources/following_sources.hpp"
#include "core/project/sources/linking.hpp"

namespace flipsheet::project {

namespace {

// Also gives each sheet the size that its image has now.
void checkImages(Document& doc, ImageCache& images, Progress& progress, std::vector<Problem>& problems) {
    const std::unordered_set<SheetId> used = usedSheets(doc);
    double done = 0;
    for (Shared<Sheet>& sheet : doc.sheets) {
        if (!progress.report(done++ / static_cast<double>(doc.sheets.size()))) return;
        const Result<SourceImage> source = images.asHeld(sheet->path);
        if (!source) {
            problems.push_back({.severity = used.contains(sheet->id) ? Severity::Error : Severity::Warning,
                                .message = source.error().message,
                                .sheet = sheet->id});
            continue;
        }
        for (const Error& fault : faultsOfOtherFiles(doc, sheet, images))
            problems.push_back({.severity = used.contains(sheet->id) ? Severity::Error : Severity::Warning,
                                .message = fault.message,
                                .sheet = sheet->id});
        if (artHasChanged(doc, sheet, images))
            problems.push_back(
                {.severity = Severity::Warning,
                 .message = nameOfArt(doc, sheet) +
                            " has changed since the project was saved; flipsheet update follows it",
                 .sheet = sheet->id});
        sheet.update([&](Sheet& measured) { measured.size = source->size(); });
    }
}

void checkOtherFiles(const Document& doc, std::vector<Problem>& problems) {
    // Resolving every image's links is wasted on a project without targets.
    const ProtectedFiles sources(doc.targets.empty() ? std::vector<UsedFile>() : filesReadBy(doc));
    for (const ExportTarget& target : doc.targets) {
        const auto fail = [&](const std::string& cause) {
            problems.push_back(
                {.message = fmt::format("export target {}: {}", target.path.filename().string(), cause)});
        };
        const formats::Format* format = formats::findFormat(target.format);
        if (format == nullptr || format->write == nullptr)
            fail(fmt::format("no format \"{}\" can be written", target.format));
        if (target.format == "template" && !io::stampOf(target.templateFile).exists)
            fail("its template is missing");
        if (target.format == "json" && !target.player.empty() &&
            formats::findPlayer(target.player) == nullptr)
            fail(fmt::format("there is no player \"{}\"", target.player));
        if (const Result<std::string> ofName = vetNamedOutput(target.path); !ofName)
            fail(ofName.error().message);
        if (const Result<const Variant*> variant = chooseVariant(doc, target.variant); !variant)
            fail(variant.error().message);
        for (const Path& path : pathsOf(doc, target))
            if (const Status allowed = sources.allow(path); !allowed) fail(allowed.error().message);
    }
    for (std::string& warning : warningsOfMissingSources(doc))
        problems.push_back({Severity::Warning, std::move(warning)});
    if (const Path& backdrop = doc.stage->backdrop; !backdrop.empty() && !io::stampOf(backdrop).exists)
        problems.push_back(
            {Severity::Warning, fmt::format("stage: the backdrop {} is missing", io::displayPath(backdrop))});
}

}  // namespace

std::vector<Problem> problemsOfOpening(const Opened& opened) {
    // A project's warnings are of missing images, which problemsOf() lists.
    if (!opened.projectFile.empty()) return {};
    std::vector<Problem> problems;
    for (std::string& warning : warningsOf(opened))
        problems.push_back({problems.size() < opened.unreadable.size() ? Severity::Error : Severity::Warning,
                            std::move(warning)});
    for (const auto& [file, format] : opened.gameFiles) {
        const Result<std::string> bytes = io::readFile(file, kMaxDefinitionBytes);
        if (const std::string cause = bytes ? format->runtimeRefusal(*bytes) : ""; !cause.empty())
            problems.push_back(
                {Severity::Warning,
                 fmt::format("{}: the runtime would not load it ({}); export it again to mend that",
                             io::displayPath(file), repairedUtf8(cause))});
    }
    return problems;
}

std::vector<Problem> followSourcesToCheck(Opened& opened, ImageCache& images, Progress& progress) {
    if (opened.projectFile.empty() || opened.doc.sources.empty()) return {};
    FollowedArt followed = followProject(opened.doc, {}, images, progress);
    std::vector<Problem> problems;
    const auto warn = [&](std::string message) {
        problems.push_back({Severity::Warning, std::move(message)});
    };
    const auto noteChange = [&](const std::string& file, const std::string& what) {
        warn(fmt::format("{} has changed since the project was saved ({}); flipsheet update follows it", file,
                         what));
    };
    for (const FollowedSource& source : followed.sources)
        if (!source.changes.empty()) noteChange(io::displayPath(source.path), describe(source.changes));
    for (const FollowedSheet& each : followed.sheets)
        if (each.differs && !each.isBySource)
            noteChange(nameOfArt(followed.doc, *followed.doc.sheet(each.sheet)), describe(each.changes));
    if (!followed.unrecognised.empty()) warn(describeLoss(followed));
    for (const Error& error : followed.unreadableSources) warn(error.message);
    std::ranges::for_each(followed.warnings, warn);
    opened.doc = std::move(followed.doc);
    return problems;
}

std::vector<Problem> problemsOf(Document doc, ImageCache& images, Progress& progress,
                                const SoundFiles& sounds, const AttachedFiles& attached) {
    std::vector<Problem> problems = compare::conflictsOf(doc);
    checkImages(doc, images, progress, problems);
    for (Problem& problem : findProblems(doc)) problems.push_back(std::move(problem));
    for (Problem& problem : problemsOfLayers(doc, images)) problems.push_back(std::move(problem));
    checkOtherFiles(doc, problems);
    for (Problem& problem : problemsOfSounds(doc, sounds, progress)) problems.push_back(std::move(problem));
    for (Problem& problem : problemsOfAttachments(doc, attached, progress))
        problems.push_back(std::move(problem));
    return problems;
}

}  // namespace flipsheet::project
