#include "core/project/opening/defined_pictures.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/edit/clips.hpp"
#include "core/edit/sprites.hpp"
#include "core/formats/image_endings.hpp"
#include "core/project/opening/exported_cells.hpp"
#include "core/project/opening/neighbours.hpp"
#include "core/project/opening/spare_frames.hpp"
#include "core/project/outputs/own_files.hpp"
#include "core/project/sources/own_export.hpp"

namespace flipsheet::project {
namespace {

bool showsSheet(const Document& doc, const Clip& clip, const std::set<SheetId>& sheets) {
    return std::ranges::any_of(
        clip.frames, [&](const Frame& frame) { return sheets.contains(doc.spriteOf(frame).sheet); });
}

std::set<SheetId> sheetsAmong(const Document& doc, const std::set<Path>& pictures) {
    std::set<SheetId> sheets;
    for (const Sheet& sheet : doc.sheets)
        if (pictures.contains(sheet.path)) sheets.insert(sheet.id);
    return sheets;
}

// A scene or an atlas of several pages has clips of other images too.
void keepClipsShowing(const std::set<Path>& pictures, Input& input) {
    Document& doc = input.read.import.doc;
    const std::set<SheetId> wanted = sheetsAmong(doc, pictures);
    std::set<SheetId> needed;
    std::vector<ClipId> others;
    for (const Clip& clip : doc.clips) {
        if (showsSheet(doc, clip, wanted))
            for (const Frame& frame : clip.frames) needed.insert(doc.spriteOf(frame).sheet);
        else if (!clip.frames.empty())
            others.push_back(clip.id);
    }
    if (needed.empty()) doc = {};
    if (needed.empty() || others.empty()) return;
    input.isExcerpt = true;
    doc = edit::removeClips(std::move(doc), others);
    std::set<SheetId> spare;
    for (const Sheet& sheet : doc.sheets)
        if (!needed.contains(sheet.id)) spare.insert(sheet.id);
    doc = edit::removeSheets(std::move(doc), spare);
}

// An Aseprite file defines the image that was exported from it.
void moveOntoExport(const std::vector<Path>& pictures, ImageCache& images, Input& input) {
    const Path& file = input.file.path;
    const auto picture = std::ranges::find_if(pictures, [&](const Path& p) { return isNamedAfter(file, p); });
    Document drawing = std::exchange(input.read.import.doc, {});
    // A sheet that was drawn as one picture has to be sliced.
    if (picture == pictures.end() || drawing.sprites.size() < 2) return;
    const Result<SourceImage> frames = images.source(file), exported = images.source(*picture);
    if (!frames || !exported) return;
    input.read.import.doc =
        onExportedCells(std::move(drawing), *frames->image, *picture, *exported->image).value_or(Document{});
    input.isExcerpt = true;
}

// Unity numbers the sprites of a sheet that nobody has animated, which says nothing of its clips.
bool onlyNumbersSprites(const Input& input) {
    const Document& doc = input.read.import.doc;
    const Path& file = input.file.path;
    return file.extension() == ".meta" && doc.clips.size() == 1 &&
           doc.clips.front()->name == file.stem().stem().string() &&
           std::ranges::count(input.read.companions, Path(".anim"), &Path::extension) == 0;
}

auto richnessOf(const Input& input) {
    const Document& doc = input.read.import.doc;
    const auto isTimed = [](const Clip& clip) {
        return clip.playback != Playback{} || std::ranges::any_of(clip.frames, [](const Frame& frame) {
                   return frame.duration != kDefaultDuration;
               });
    };
    const auto moves = [](const Clip& clip) { return clip.frames.size() > 1; };
    return std::tuple(std::ranges::any_of(doc.clips, isTimed), std::ranges::count_if(doc.clips, moves),
                      namesFacings(input.read.format), !input.isExcerpt);
}

// hero.json and hero.xml are two forms of one definition, and the one that says more is kept.
void dropOtherForms(std::vector<Input>& definitions) {
    std::ranges::stable_sort(definitions, std::greater(), richnessOf);
    std::set<Path> names;
    std::vector<Input> kept;
    for (Input& input : definitions) {
        Path name = Path(input.file.path).replace_extension();
        if (formats::hasImageEnding(name)) name.replace_extension();
        if (names.insert(name).second) kept.push_back(std::move(input));
    }
    definitions = std::move(kept);
}

std::vector<Input> definitionsOf(const std::vector<Path>& pictures, const std::set<Path>& passedOver,
                                 ImageCache& images, const Progress& progress) {
    const std::set<Path> wanted(pictures.begin(), pictures.end());
    const auto isPassedOver = [&](const Path& file) { return passedOver.contains(file); };
    std::vector<Input> definitions;
    IdIndex ids;
    for (const Path& file : filesThatMayDefine(pictures)) {
        if (isPassedOver(file) || progress.cancelled()) continue;
        Result<ReadFile> read = readDefinition(file, images, &ids);
        if (!read || read->kind != FileKind::Definition) continue;
        Input input{{file, true}, *std::move(read)};
        if (isProject(input) || onlyNumbersSprites(input) ||
            std::ranges::any_of(input.read.companions, isPassedOver))
            continue;
        if (formats::hasImageEnding(file)) moveOntoExport(pictures, images, input);
        keepClipsShowing(wanted, input);
        if (input.read.import.doc.clips.empty()) continue;
        input.isReplaceable = isSigned(earlierText(file));
        definitions.push_back(std::move(input));
    }
    dropOtherForms(definitions);
    std::vector<std::string> ofRepeats;
    return withoutRepeats(std::move(definitions), ofRepeats);
}

// Few formats can name a background colour, but the image needs one as much as when it is sliced.
Keying giveBackground(const std::vector<Input*>& definitions, const Path& picture, const Image& source,
                      const std::optional<Keying>& chosen) {
    std::optional<Keying> keying = chosen;
    for (const Input* input : definitions)
        for (const Sheet& sheet : input->read.import.doc.sheets)
            if (!keying && sheet.path == picture && !sheet.keying.colors.empty()) keying = sheet.keying;
    if (!keying) keying = slice::detectBackground(source);
    for (Input* input : definitions)
        for (Shared<Sheet>& sheet : input->read.import.doc.sheets)
            if (sheet->path == picture && (chosen || sheet->keying.colors.empty()))
                sheet.update([&](Sheet& keyed) { keyed.keying = *keying; });
    return *keying;
}

DefinedImage completeImage(const Path& picture, const std::vector<Input*>& definitions, const Image& source,
                           const SliceChoices& choices, Progress& progress) {
    const Keying keying = giveBackground(definitions, picture, source, choices.keying);
    DefinedImage defined{.image = picture};
    std::vector<Rect> rects;
    for (const Input* input : definitions) {
        const Document& doc = input->read.import.doc;
        const std::set<SheetId> sheets = sheetsAmong(doc, {picture});
        defined.definitions.push_back(input->file.path);
        defined.clips +=
            std::ranges::count_if(doc.clips, [&](const Clip& clip) { return showsSheet(doc, clip, sheets); });
        for (const Sprite& sprite : doc.sprites)
            if (sheets.contains(sprite.sheet)) rects.push_back(sprite.rect);
    }
    Document& first = definitions.front()->read.import.doc;
    const SheetId sheet = *sheetsAmong(first, {picture}).begin();
    for (const slice::Slice& spare : spareFrames(source, keying, rects, progress)) {
        first.sprites.add({.sheet = sheet, .rect = spare.rect, .origin = spare.origin});
        ++defined.spareFrames;
    }
    return defined;
}

bool isOwnOutput(const Input& input) {
    return input.isReplaceable || isExportedGameFile(input.file.path, input.read.format);
}

bool hasOnlySlicedNames(const Input& input, const Path& picture) {
    return std::ranges::all_of(input.read.import.doc.clips, [&](const Clip& clip) {
        const std::string_view name = clip.name;
        return picture.stem().string().starts_with(name.substr(0, name.find_last_not_of("0123456789_") + 1));
    });
}

}  // namespace

std::vector<DefinedImage> takeDefinitionsBeside(std::vector<Input>& inputs, const SliceChoices& choices,
                                                ImageCache& images, Progress& progress) {
    if (choices.beside == Beside::Ignore || choices.beside == Beside::OnlyFrames || choices.cell ||
        choices.counts || choices.offset || choices.gap || choices.grouping)
        return {};
    std::vector<Path> pictures;
    std::set<Path> passedOver = choices.passedOver;
    for (const Input& input : inputs) {
        passedOver.insert(input.file.path);
        if (input.read.kind == FileKind::Picture && !input.file.inFolder) pictures.push_back(input.file.path);
    }
    std::vector<Input> definitions = definitionsOf(pictures, passedOver, images, progress);
    std::map<Path, std::vector<Input*>> definitionsOfImage;
    for (Input& input : definitions)
        for (const Sheet& sheet : input.read.import.doc.sheets)
            if (std::vector<Input*>& own = definitionsOfImage[sheet.path];
                own.empty() || own.back() != &input)
                own.push_back(&input);

    std::vector<DefinedImage> defined;
    std::set<Path> taken;
    for (const Path& picture : pictures) {
        const auto own = definitionsOfImage.find(picture);
        if (own == definitionsOfImage.end()) continue;
        const Result<SourceImage> source = images.source(picture);
        Progress ofOneAmongMany(&progress);
        if (!source) continue;
        DefinedImage image = completeImage(picture, own->second, *source->image, choices, ofOneAmongMany);
        // A script that slices an image and exports beside it must go on seeing the image's new frames.
        const auto isOutgrown = [&](const Input* input) {
            return isOwnOutput(*input) &&
                   (choices.beside == Beside::UnlessPartial || hasOnlySlicedNames(*input, picture));
        };
        if (image.spareFrames > 0 && std::ranges::all_of(own->second, isOutgrown)) continue;
        defined.push_back(std::move(image));
        taken.insert(picture);
    }

    std::vector<Input> replaced;
    std::set<const Input*> placed;
    for (Input& input : inputs) {
        if (!taken.contains(input.file.path)) {
            replaced.push_back(std::move(input));
            continue;
        }
        for (Input* definition : definitionsOfImage[input.file.path])
            if (placed.insert(definition).second) replaced.push_back(std::move(*definition));
    }
    inputs = std::move(replaced);
    return defined;
}

}  // namespace flipsheet::project
