#include "core/project/sources/folders.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <unordered_set>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/edit/merge.hpp"
#include "core/follow/follow_art.hpp"
#include "core/formats/image_endings.hpp"
#include "core/formats/project/project.hpp"
#include "core/formats/table.hpp"
#include "core/io/paths.hpp"
#include "core/project/opening/choose_inputs.hpp"
#include "core/project/opening/series.hpp"
#include "core/project/organize.hpp"
#include "core/project/sources/linking.hpp"
#include "core/project/used_files.hpp"

namespace flipsheet::project {
namespace {

// Tells the files that a project has met: as its own, or as another form of one, such as hero.png of
// hero.aseprite.
class MetFiles {
public:
    MetFiles(const Document& doc, const Source& folder) {
        for (const Path& file : folder.files) files_.insert(file.string());
        for (const UsedFile& file : filesReadBy(doc))
            if (file.role == FileRole::Image) use(file.path);
        for (const Source& source : doc.sources) {
            if (source.isFolder) continue;
            use(source.path);
            for (const Path& file : source.images) files_.insert(file.string());
            for (const Path& file : source.files) files_.insert(file.string());
            if (source.isSeries) series_.insert(seriesKeyOf(source.path));
        }
    }

    bool isOfASeries(const Path& file) const {
        return !series_.empty() && formats::hasImageEnding(file) && series_.contains(seriesKeyOf(file));
    }
    bool holds(const Path& file) const { return files_.contains(file.string()); }
    bool knows(const Path& file) const {
        return holds(file) || stems_.contains(stemOf(file)) || isOfASeries(file);
    }

private:
    static std::string stemOf(Path file) { return lowerCase(file.replace_extension().string()); }

    void use(const Path& file) {
        files_.insert(file.string());
        stems_.insert(stemOf(file));
    }

    std::unordered_set<std::string> files_, stems_, series_;
};

}  // namespace

std::vector<Path> artFilesIn(const Path& folder, std::vector<Path>* folders) {
    std::vector<Path> files;
    if (const auto listed = listInputs({folder}, nullptr, folders); listed && io::isFolder(folder))
        for (const InputFile& file : *listed)
            if (lowerCase(file.path.extension().string()) != formats::kProjectExtension)
                files.push_back(file.path);
    return files;
}

std::vector<Path> filesNewTo(const Document& doc, const std::vector<Path>& files, ImageCache& images,
                             std::vector<std::string>& warnings) {
    std::vector<Input> inputs{{.read = {FileKind::Definition, formats::findFormat("project"), {doc}}}};
    IdIndex ids;
    for (const Path& file : files) {
        Result<ReadFile> read = readDefinition(file, images, &ids);
        if (read && read->kind == FileKind::Other && formats::hasImageEnding(file))
            read = Error(read->refusal);
        if (read && read->kind == FileKind::Picture)
            if (const Result<SourceImage> image = images.source(file); !image) read = image.error();
        if (!read) {
            warnings.push_back(read.error().message);
        } else if (Input input{{file, true}, *std::move(read)};
                   input.read.kind != FileKind::Other && !isProject(input)) {
            inputs.push_back(std::move(input));
        }
    }
    std::vector<std::string> ofRepeats;
    std::vector<Path> fresh;
    for (const Input& input : withoutRepeats(std::move(inputs), ofRepeats))
        if (!isProject(input)) fresh.push_back(input.file.path);
    return fresh;
}

FolderNews followFolder(Document doc, std::size_t source, ImageCache& images, Progress& progress) {
    const Shared<Source> folder = doc.sources[source];
    const std::vector<Path> listed = artFilesIn(folder->path);
    std::vector<Path> unknown = listed;
    std::erase_if(unknown, [met = MetFiles(doc, folder)](const Path& file) { return met.knows(file); });
    FolderNews news;
    if (!unknown.empty()) news.added = filesNewTo(doc, unknown, images, news.warnings);
    if (!news.added.empty()) {
        SliceChoices choices{.beside = Beside::OnlyFrames};
        if (!folder->cell.empty()) choices.cell = folder->cell;
        Result<Opened> opened = openInputs(news.added, images, progress, choices);
        if (opened && frameCount(doc) + frameCount(opened->doc) > kMaxFrames) opened = tooMany("frames");
        if (opened) {
            for (std::string& warning : warningsOf(*opened)) news.warnings.push_back(std::move(warning));
            const std::size_t known = doc.sheets.size();
            doc = edit::merge(std::move(doc), follow::withFingerprints(linkedToSources(*opened, images),
                                                                       images.sheetImages()));
            std::set<SheetId> added;
            for (const Sheet& sheet : std::span(doc.sheets).subspan(known)) added.insert(sheet.id);
            Organized organized = organizeAdded(doc, added, images.sheetImages(), progress, false);
            doc = std::move(organized.doc);
            news.warnings.insert(news.warnings.end(), organized.warnings.begin(), organized.warnings.end());
        } else {
            news.warnings.push_back(opened.error().message);
            news.added.clear();
        }
    }
    // A file stays known when its sheet is removed, and a page when its definition no longer names it.
    const MetFiles met(doc, folder);
    doc.sources[source].update([&](Source& noted) {
        const std::set<Path> earlier(noted.files.begin(), noted.files.end());
        for (const Path& file : listed)
            if (met.holds(file) && !met.isOfASeries(file) && !earlier.contains(file))
                noted.files.push_back(file);
    });
    news.doc = std::move(doc);
    return news;
}

}  // namespace flipsheet::project
