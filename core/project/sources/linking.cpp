#include "core/project/sources/linking.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

#include "core/edit/facings.hpp"
#include "core/follow/follow_art.hpp"
#include "core/follow/source/adopting.hpp"
#include "core/follow/source/merge_source.hpp"
#include "core/io/paths.hpp"
#include "core/project/opening/definitions.hpp"
#include "core/project/opening/series.hpp"
#include "core/project/sources/folders.hpp"
#include "core/project/sources/source_files.hpp"

namespace flipsheet::project {
namespace {

bool liesInFolder(const Path& file, const Path& folder) {
    return file.native().starts_with((folder / "").native());
}

Document withoutIdleSources(Document doc) {
    const SheetsByImage sheets(doc);
    std::erase_if(doc.sources,
                  [&](const Source& source) { return !source.isFolder && sheets.of(source).empty(); });
    return doc;
}

// Whether the source that the project remembers is now that one, moved or renamed.
bool hasBecome(const Source& old, const Source& now) {
    if (old.isFolder || old.isSeries != now.isSeries) return false;
    if (old.isSeries ? seriesKeyOf(old.path) == seriesKeyOf(now.path) : old.path == now.path) return true;
    if (io::stampOf(old.path).exists) return false;
    std::unordered_set<std::uint64_t> pictures;
    for (const follow::ListedFrame& frame : follow::framesOf(old))
        if (!frame->art.empty()) pictures.insert(frame->hash);
    return old.images == now.images ||
           std::ranges::any_of(follow::framesOf(now), [&](const follow::ListedFrame& frame) {
               return pictures.contains(frame->hash);
           });
}

// Gives whether the project has anything from there.
bool takeAsSource(Document& doc, const follow::Reading& now) {
    for (Shared<Source>& source : doc.sources)
        if (hasBecome(source, now.source)) {
            source.update([&](Source& moved) {
                if (std::exchange(moved.path, now.source.path) != now.source.path) moved.digest = 0;
            });
            return true;
        }
    std::vector<Path> members;
    if (const std::string key = seriesKeyOf(now.source.path); now.source.isSeries)
        for (const Sheet& sheet : doc.sheets)
            if (seriesKeyOf(sheet.path) == key) members.push_back(sheet.path);
    std::optional<Document> adopted = follow::adoptSource(doc, now, members);
    if (!adopted) return false;
    doc = *std::move(adopted);
    return true;
}

Result<bool> linkFolder(Document& doc, const Path& folder, ImageCache& images, Progress& progress) {
    std::vector<std::string> ofDamagedFiles;
    const Result<Opened> opened =
        openInputs(filesNewTo({.targets = doc.targets}, artFilesIn(folder), images, ofDamagedFiles), images,
                   progress, {.beside = Beside::OnlyFrames});
    if (!opened) return opened.error().within(io::displayPath(folder));
    bool isRelated =
        std::ranges::any_of(doc.sheets, [&](const Sheet& sheet) { return liesInFolder(sheet.path, folder); });
    SeriesFinder series;
    for (const OpenedSource& part : opened->sources)
        if (const Result<SourceRead> read = readSource(part.heading, doc, series, images))
            isRelated = takeAsSource(doc, *read) || isRelated;
    std::erase_if(doc.sources,
                  [](const Source& source) { return source.isFolder && !io::isFolder(source.path); });
    if (std::ranges::none_of(doc.sources, [&](const Source& source) { return source.path == folder; }))
        doc.sources.emplace_back(Source{.path = folder, .isFolder = true});
    return isRelated;
}

Result<bool> linkFile(Document& doc, const Path& file, ImageCache& images) {
    const Result<ReadFile> kind = readDefinition(file, images);
    if (!kind) return kind.error();
    SeriesFinder series;
    const Source heading{.path = file,
                         .isSeries = kind->kind == FileKind::Picture && !seriesKeyOf(file).empty()};
    const Result<SourceRead> read = readSource(heading, doc, series, images);
    if (!read) return read.error();
    return takeAsSource(doc, *read);
}

}  // namespace

Document linkedToSources(const Opened& opened, ImageCache& images) {
    Document doc = opened.doc;
    if (opened.sources.empty()) return doc;
    follow::SourceKeys keys(doc);
    SeriesFinder series;
    std::unordered_set<std::string> seriesKeys;
    for (const OpenedSource& part : opened.sources) {
        Source heading = part.heading;
        if (heading.isFolder) {
            for (const Path& file : artFilesIn(heading.path))
                if (!seriesKeys.contains(seriesKeyOf(file)) && !opened.damagedFiles.contains(file))
                    heading.files.push_back(file);
            if (std::ranges::none_of(doc.sources,
                                     [&](const Source& source) { return source.path == heading.path; }))
                doc.sources.emplace_back(std::move(heading));
            continue;
        }
        if (heading.isSeries) {
            seriesKeys.insert(seriesKeyOf(heading.path));
            std::unordered_set<std::string> chosen;
            for (const Sheet& sheet : part.doc.sheets)
                chosen.insert(heading.images.emplace_back(sheet.path).string());
            for (const Path& sibling : series.siblingsOf(heading.path))
                if (!chosen.contains(sibling.string()) && !opened.damagedFiles.contains(sibling))
                    heading.files.push_back(sibling);
        }
        heading.digest =
            part.heading.isSeries && !opened.damagedFiles.empty() ? 0 : digestOnDisk(heading, series);
        const Document said = part.namesFacings ? part.doc : edit::guessFacings(part.doc);
        if (Result<follow::Reading> reading =
                follow::readingOf(std::move(heading), said, images.sheetImages()))
            follow::rememberAsOpened(doc, *std::move(reading), part.firstClip, keys);
    }
    return doc;
}

Result<Document> linkSource(Document doc, const Path& path, Progress& progress) {
    const Path source = io::absolutePath(path);
    ImageCache images;
    // A sprite without a fingerprint can be known only while its image is the one that it was cut from.
    doc = follow::withFingerprints(withoutIdleSources(std::move(doc)), images.sheetImages());
    const Result<bool> isRelated =
        io::isFolder(source) ? linkFolder(doc, source, images, progress) : linkFile(doc, source, images);
    if (!isRelated) return isRelated.error();
    if (!*isRelated)
        return Error{"none of the project's frames come from there, so it was not linked"}.within(
            io::displayPath(source));
    return doc;
}

Document withOwnSheetsLinked(Document doc, const std::vector<Shared<Sheet>>& sheets, ImageCache& images) {
    std::unordered_set<std::string> linked;
    for (const Source& source : doc.sources)
        for (const Path& image : source.images) linked.insert(image.string());
    for (const Sheet& sheet : sheets) {
        if (sheet.slicing.method != SliceMethod::Given || linked.contains(sheet.path.string())) continue;
        if (const Result<SourceImage> image = images.asHeld(sheet.path); !image || image->cells.empty())
            continue;
        ImageCache fresh;
        SeriesFinder series;
        const Result<SourceRead> read = readSource({.path = sheet.path}, doc, series, fresh);
        std::optional<Document> adopted =
            read ? follow::adoptSource(withoutIdleSources(doc), *read) : std::nullopt;
        if (!adopted) continue;
        // What there is to bring in is left to following, which tells of it.
        follow::MergedSource merged =
            follow::mergeSource(*adopted, adopted->sources.size() - 1, *read, fresh.sheetImages());
        doc = merged.changes.empty() ? std::move(merged.doc) : *std::move(adopted);
    }
    return doc;
}

std::vector<const Source*> linkedSources(const Document& doc) {
    std::vector<const Source*> sources;
    for (const Source& source : doc.sources)
        if (source.isFolder) sources.push_back(&source);
    const std::vector<const Source*> folders = sources;
    for (const Source& source : doc.sources)
        if (!source.isFolder && !source.isOwnSheet() &&
            std::ranges::none_of(
                folders, [&](const Source* folder) { return liesInFolder(source.path, folder->path); }))
            sources.push_back(&source);
    return sources;
}

Document unlinked(Document doc) {
    std::erase_if(doc.sources, [](const Source& source) { return !source.isOwnSheet(); });
    const follow::SourceKeys keys(doc);
    for (Shared<Clip>& shared : doc.clips)
        shared.update([&](Clip& clip) {
            if (!keys.has(clip.sourceKey)) clip.sourceKey = 0;
            std::erase_if(clip.dropped,
                          [&](const DroppedFrame& dropped) { return !keys.has(dropped.frame.sourceKey); });
            for (Shared<Frame>& frame : clip.frames)
                if (!keys.has(frame->sourceKey)) frame.update([](Frame& freed) { freed.sourceKey = 0; });
        });
    return doc;
}

std::vector<std::string> warningsOfMissingSources(const Document& doc) {
    const auto isMissing = [](const Source& source) {
        return !source.isSeries && !source.isOwnSheet() && !io::isPresent(source.path);
    };
    if (std::ranges::none_of(doc.sources, isMissing)) return {};
    std::vector<std::string> warnings;
    for (const Document active = withoutIdleSources(doc); const Source& source : active.sources)
        if (isMissing(source))
            warnings.push_back(io::displayPath(source.path) +
                               ", which the project came from, is missing; the frames stay as they are.");
    return warnings;
}

std::string nameOfSource(const Source& source) {
    return source.path.filename().string() + (source.isFolder   ? "/"
                                              : source.isSeries ? " and its series"
                                                                : "");
}

}  // namespace flipsheet::project
