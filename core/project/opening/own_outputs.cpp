#include "core/project/opening/own_outputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/base/strings.hpp"
#include "core/formats/image_endings.hpp"
#include "core/image/codecs/png/sheet_mark.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/pack/names.hpp"
#include "core/project/outputs/own_files.hpp"

namespace flipsheet::project {
namespace {

constexpr std::string_view kNumbering = "0123456789_";
constexpr std::size_t kMarkedHead = 256;

// "hero" of hero.png.meta, hero_2.png and hero_packed.png.
std::string exportNameOf(const Path& file) {
    std::string name = file.filename().string();
    name.resize(std::min({name.find('.'), name.find("_packed"), name.size()}));
    return name.substr(0, name.find_last_not_of(kNumbering) + 1);
}

bool isNamedLikeExportedFrame(const Path& file) {
    const std::string stem = file.stem().string();
    const std::size_t mark = stem.find_last_not_of(kDigits);
    return mark != std::string::npos && stem[mark] == '_' && stem.size() - mark > 4;
}

class ExportFinder {
public:
    explicit ExportFinder(const std::vector<Input>& inputs) {
        for (const Input& input : inputs) {
            if (input.read.kind != FileKind::Picture) continue;
            const Path& file = input.file.path;
            if (isOwnPicture(file))
                ownPictures_.insert(file);
            else if (isNamedLikeExportedFrame(file))
                paintedSeries_.insert(file.parent_path() / exportNameOf(file));
        }
    }

    bool isExport(const Input& input) {
        const Path& file = input.file.path;
        if (!input.file.inFolder || isProject(input)) return false;
        if (input.read.kind == FileKind::Picture) return ownPictures_.contains(file) && isStillAnExport(file);
        if (formats::hasImageEnding(file)) return isOwnPicture(file);
        const auto& sheets = input.read.import.doc.sheets;
        if (!std::ranges::all_of(sheets, [](const Sheet& sheet) { return isOwnPicture(sheet.path); }))
            return false;
        const std::string text = earlierText(file);
        return isSigned(text) || isPlainGameText(text) ||
               io::isPresent(Path(file).replace_extension(".timing.json")) || isEngineExport(input, text);
    }

private:
    // Engines save their files again and drop any mark, but an export's page is named after it. A scene that
    // only plays such a file adds no clip to it.
    static bool isEngineExport(const Input& input, std::string_view text) {
        const formats::Format& format = *input.read.format;
        if (format.id == "tiled") return text.find(R"(<property name="clip")") != std::string_view::npos;
        if (format.extension == ".json" || format.extension == ".txt" || format.id == "sparrow" ||
            format.id == "libgdx")
            return false;
        const auto& sheets = input.read.import.doc.sheets;
        if (sheets.empty()) return false;
        const std::string name = exportNameOf(sheets.front()->path);
        const auto isNamedLikePage = [&](const Path& file) { return exportNameOf(file) == name; };
        return isNamedLikePage(input.file.path) ||
               std::ranges::any_of(input.read.companions, isNamedLikePage);
    }

    // Frames that an artist has begun to paint over are art, and so is a page without its definition.
    bool isStillAnExport(const Path& picture) {
        if (picture.extension() != ".png" || isMarkedAsPlainSheet(io::readHead(picture, kMarkedHead)))
            return true;
        const std::string name = exportNameOf(picture);
        if (isNamedLikeExportedFrame(picture)) return !paintedSeries_.contains(picture.parent_path() / name);
        const auto [names, isNew] = definitionNames_.try_emplace(picture.parent_path());
        if (isNew)
            if (const auto entries = io::listFolder(picture.parent_path()))
                for (const io::FolderEntry& entry : *entries)
                    if (!entry.isFolder && !formats::hasImageEnding(entry.path))
                        names->second.insert(exportNameOf(entry.path));
        return names->second.contains(name);
    }

    std::set<Path> ownPictures_, paintedSeries_;
    std::map<Path, std::set<std::string>> definitionNames_;
};

void dropInputs(std::vector<Input>& inputs, const std::set<Path>& files, std::string_view reason,
                std::vector<std::string>& warnings) {
    if (files.empty()) return;
    std::erase_if(inputs, [&](const Input& input) { return files.contains(input.file.path); });
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const Path& file : files) names.push_back(io::displayPath(file));
    warnings.push_back(fmt::format("Left out, {}: {}.", reason, pack::listedBriefly(names)));
}

// Of exports in one folder that have one name and the same clips, all but the one that holds most.
std::set<Path> repeatedExports(const std::vector<Input>& inputs) {
    std::vector<const Input*> exports;
    for (const Input& input : inputs)
        if (input.read.format != nullptr) exports.push_back(&input);
    std::ranges::stable_partition(exports,
                                  [](const Input* input) { return namesFacings(input->read.format); });
    std::set<std::pair<Path, std::set<std::string>>> seen;
    std::set<Path> repeats;
    for (const Input* input : exports) {
        const Path& file = input->file.path;
        const std::string name = file.filename().string();
        std::set<std::string> clips;
        for (const Clip& clip : input->read.import.doc.clips) clips.insert(clip.name);
        if (!seen.emplace(file.parent_path() / name.substr(0, name.find('.')), std::move(clips)).second)
            repeats.insert(file);
    }
    return repeats;
}

}  // namespace

void dropOwnExports(std::vector<Input>& inputs, std::vector<std::string>& warnings) {
    ExportFinder finder(inputs);
    std::set<Path> exports;
    for (const Input& input : inputs)
        if (finder.isExport(input)) exports.insert(input.file.path);
    // A pack that was made with Flipsheet may hold nothing else but its previews.
    const auto isOtherArt = [&](const Input& input) {
        return !exports.contains(input.file.path) && (isProject(input) || !onlyShowsArt(input.file));
    };
    if (std::ranges::any_of(inputs, isOtherArt))
        dropInputs(inputs, exports, "as exported by Flipsheet", warnings);
    else
        dropInputs(inputs, repeatedExports(inputs), "as another export has the same clips", warnings);
}

void dropRepeatedProjects(std::vector<Input>& inputs, std::vector<std::string>& warnings) {
    std::vector<const Input*> projects;
    for (const Input& input : inputs)
        if (isProject(input)) projects.push_back(&input);
    if (projects.size() < 2) return;
    std::ranges::stable_sort(projects, std::greater(), [](const Input* input) {
        return std::pair(!input->file.inFolder, frameCount(input->read.import.doc));
    });

    std::set<std::tuple<std::string, int, int>> shown;
    std::set<Path> repeats;
    for (const Input* input : projects) {
        const Document& doc = input->read.import.doc;
        std::map<SheetId, std::string> images;
        for (const Sheet& sheet : doc.sheets) images.emplace(sheet.id, sheet.path.string());
        const std::size_t before = shown.size();
        for (const Clip& clip : doc.clips)
            for (const Frame& frame : clip.frames) {
                const Sprite& sprite = doc.spriteOf(frame);
                shown.emplace(images[sprite.sheet], sprite.rect.x, sprite.rect.y);
            }
        if (input->file.inFolder && before > 0 && shown.size() == before) repeats.insert(input->file.path);
    }
    dropInputs(inputs, repeats, "as another project has the same pictures", warnings);
}

}  // namespace flipsheet::project
