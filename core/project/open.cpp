#include "core/project/open.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <new>
#include <span>
#include <unordered_map>

#include "core/base/limits.hpp"
#include "core/base/parallel.hpp"
#include "core/base/strings.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/merge.hpp"
#include "core/formats/image_endings.hpp"
#include "core/io/paths.hpp"
#include "core/project/archives/unpacking.hpp"
#include "core/project/input_bytes.hpp"
#include "core/project/opening/choose_inputs.hpp"
#include "core/project/opening/defined_pictures.hpp"
#include "core/project/opening/pictures.hpp"

namespace flipsheet::project {
namespace {

Result<Input> readOneInput(const InputFile& file, ImageCache& images, IdIndex& ids) {
    Result<ReadFile> read = readDefinition(file.path, images, &ids);
    if (!read) return read.error();
    if (read->kind == FileKind::Other && (!file.inFolder || formats::hasImageEnding(file.path)))
        return read->refusal;
    return Input{file, *std::move(read)};
}

// One for each file, up to the first that was asked for and cannot be read. Pictures are decoded too.
Result<std::vector<Result<Input>>> readEach(const std::vector<InputFile>& files, ImageCache& images,
                                            Progress& progress) {
    const auto shareOf = [&](std::size_t index) {
        return static_cast<double>(index) / static_cast<double>(2 * files.size());
    };
    std::vector<Result<Input>> inputs;
    IdIndex ids;
    std::size_t frames = 0;
    for (const InputFile& file : files) {
        if (!progress.report(shareOf(inputs.size()))) return cancelledError();
        const Result<Input>& input = inputs.emplace_back(readOneInput(file, images, ids));
        if (!input && !file.inFolder) break;
        frames += input ? frameCount(input->read.import.doc) : 0;
        // Some may prove to be repeats, hence the margin.
        if (frames > std::size_t{4} * kMaxFrames) return tooMany("frames");
    }
    const bool done = forEachInParallel(inputs.size(), progress, [&](std::size_t index, Progress& own) {
        own.report(shareOf(files.size() + index));
        if (!inputs[index] || inputs[index]->read.kind != FileKind::Picture) return;
        if (const Result<SourceImage> source = images.source(files[index].path); !source)
            inputs[index] = source.error();
    });
    if (!done) return cancelledError();
    return inputs;
}

// A file of a folder that cannot be opened is only a warning; one that was asked for is an error.
Result<std::vector<Input>> readInputs(const std::vector<Path>& paths, const std::set<Path>& passedOver,
                                      ImageCache& images, Progress& progress, Opened& opened) {
    std::vector<std::string> leftOut;
    auto files = listInputs(paths, &leftOut);
    if (!files) return files.error();
    std::erase_if(*files, [&](const InputFile& file) { return passedOver.contains(file.path); });
    auto read = readEach(*files, images, progress);
    if (!read) return read.error();
    std::vector<Input> inputs;
    for (std::size_t index = 0; index < read->size(); ++index) {
        Result<Input>& input = (*read)[index];
        if (!input && !(*files)[index].inFolder) return input.error();
        if (!input) opened.unreadable.push_back(input.error().message);
        if (!input) opened.damagedFiles.insert((*files)[index].path);
        if (input && input->read.kind == FileKind::Other && seemsDamagedArt(input->file.path))
            leftOut.push_back(input->read.refusal.message);
        if (input && input->read.kind != FileKind::Other) inputs.push_back(*std::move(input));
    }
    opened.warnings = opened.unreadable;
    opened.warnings.insert(opened.warnings.end(), leftOut.begin(), leftOut.end());
    if (!inputs.empty()) return withoutRepeats(std::move(inputs), opened.warnings);
    // The first is often a preview, which alone would not have mattered.
    if (opened.warnings.size() > 1)
        return Error{fmt::format("{} (none of the {} files was opened)", opened.warnings.front(),
                                 opened.warnings.size())};
    if (!opened.warnings.empty()) return Error{opened.warnings.front()};
    return paths.empty() ? Error{"there is nothing to open"}
                         : Error{"the folder holds no images, projects or definitions"}.within(
                               io::displayPath(paths.front()));
}

// Repeated names are numbered over all parts at once, so that the numbers follow the order of the files.
void numberRepeatedNames(std::vector<Part>& parts) {
    Document all;
    for (const Part& part : parts)
        all.clips.insert(all.clips.end(), part.doc.clips.begin(), part.doc.clips.end());
    all = withUniqueClipNames(std::move(all));
    auto numbered = all.clips.begin();
    for (Part& part : parts) {
        std::unordered_map<std::string, std::string> names;
        for (Shared<Clip>& clip : part.doc.clips) {
            names.emplace(clip->name, (*numbered)->name);
            clip = *numbered++;
        }
        for (Shared<Clip>& clip : part.doc.clips)
            if (const auto next = names.find(clip->next); !clip->next.empty() && next != names.end())
                clip.update([&](Clip& renamed) { renamed.next = next->second; });
    }
}

// By halves, as adding many files one by one would go over the first ones again and again.
Document mergeParts(std::span<Part> parts) {
    if (parts.size() == 1) return std::move(parts.front().doc);
    return edit::merge(mergeParts(parts.first(parts.size() / 2)),
                       mergeParts(parts.subspan(parts.size() / 2)));
}

// An image that several parts use becomes one sheet, which can have only one stack.
void warnOfSharedLooks(const std::vector<Part>& parts, std::vector<std::string>& warnings) {
    std::unordered_map<std::string, const Part*> firstUsers;
    for (const Part& part : parts) {
        Path shared;
        for (const Sheet& sheet : part.doc.sheets) {
            const Part* first = firstUsers.try_emplace(sheet.path.string(), &part).first->second;
            if (first != &part && (!sheet.layers.empty() || !part.doc.variants.empty())) shared = sheet.path;
        }
        if (!shared.empty())
            warnings.push_back(io::displayPath(shared) +
                               " is in several inputs, and has only the layers and variants of the first.");
    }
}

Status joinParts(std::vector<Part> parts, Opened& opened) {
    std::ranges::sort(parts, {}, &Part::order);
    std::unordered_map<std::string, slice::Detection> detections;
    std::size_t frames = 0, clips = 0;
    for (Part& part : parts) {
        if (part.source) opened.sources.emplace_back(*std::move(part.source)).firstClip = clips;
        clips += part.doc.clips.size();
        frames += frameCount(part.doc);
        if (frames > kMaxFrames) return tooMany("frames");
        if (part.detection)
            detections.emplace(part.doc.sheets.front()->path.string(), *std::move(part.detection));
    }
    if (parts.size() > 1) {
        numberRepeatedNames(parts);
        warnOfSharedLooks(parts, opened.warnings);
    }
    opened.doc = mergeParts(parts);
    for (const Sheet& sheet : opened.doc.sheets)
        if (auto found = detections.extract(sheet.path.string()))
            opened.detections.emplace(sheet.id, std::move(found.mapped()));
    return {};
}

Result<Opened> openAll(const std::vector<Path>& paths, ImageCache& images, Progress& progress,
                       const SliceChoices& choices) {
    Opened opened;
    Result<std::vector<Input>> inputs = readInputs(paths, choices.passedOver, images, progress, opened);
    if (!inputs) return inputs.error();
    opened.definedImages = takeDefinitionsBeside(*inputs, choices, images, progress);
    if (progress.cancelled()) return cancelledError();

    // The first part gives the targets, the stage and the game rate, so a project must lead.
    if (const auto project = std::ranges::find_if(*inputs, isProject); project != inputs->end())
        std::rotate(inputs->begin(), project, project + 1);

    std::vector<Part> parts;
    std::vector<Path> pictures;
    std::vector<std::size_t> pictureOrders;
    bool knowsFacings = true;
    for (std::size_t order = 0; order < inputs->size(); ++order) {
        auto& [file, read, isExcerpt, isReplaceable] = (*inputs)[order];
        knowsFacings = knowsFacings && namesFacings(read.format);
        opened.warnings.insert(opened.warnings.end(), read.import.warnings.begin(),
                               read.import.warnings.end());
        if (read.kind == FileKind::Picture) {
            pictures.push_back(file.path);
            pictureOrders.push_back(order);
            continue;
        }
        if (!isReplaceable) opened.definitions.push_back(file.path);
        opened.definitions.insert(opened.definitions.end(), read.companions.begin(), read.companions.end());
        if (read.format->runtimeRefusal != nullptr) opened.gameFiles.emplace_back(file.path, read.format);
        Part& part = parts.emplace_back(Part{order, std::move(read.import.doc)});
        if (!isProject((*inputs)[order]) && !isExcerpt)
            part.source = {
                {.path = file.path, .files = read.furtherFiles()}, part.doc, namesFacings(read.format)};
    }
    // A project from a zip has no place yet where it could be saved.
    if (inputs->size() == 1 && isProject(inputs->front()) &&
        unpackedFolderOf(inputs->front().file.path).empty())
        opened.projectFile = inputs->front().file.path;

    Result<std::vector<Part>> sliced = openPictures(pictures, choices, images, progress);
    if (!sliced) return sliced.error();
    for (Part& part : *sliced) {
        part.order = pictureOrders[part.order];
        parts.push_back(std::move(part));
    }
    if (parts.empty()) return Error{"there is nothing to open"};
    if (const Status joined = joinParts(std::move(parts), opened); !joined) return joined.error();
    for (const Path& path : paths)
        if (opened.projectFile.empty() && io::isFolder(path))
            opened.sources.push_back(
                {{.path = io::absolutePath(path), .isFolder = true, .cell = choices.cell.value_or(Size{})}});
    if (!knowsFacings) opened.doc = edit::guessFacings(std::move(opened.doc));
    return opened;
}

}  // namespace

std::vector<std::string> warningsOf(const Opened& opened) {
    std::vector<std::string> warnings = opened.warnings;
    for (const auto& [sheet, detection] : opened.detections)
        if (!detection.message.empty())
            warnings.push_back(
                fmt::format("{}: {}", io::displayPath(opened.doc.sheet(sheet)->path), detection.message));
    for (const DefinedImage& defined : opened.definedImages)
        if (defined.spareFrames > 0)
            warnings.push_back(fmt::format("{}: its definition leaves {} out of every clip.",
                                           io::displayPath(defined.image),
                                           counted(defined.spareFrames, "frame")));
    return warnings;
}

Result<Opened> openInputs(const std::vector<Path>& paths, ImageCache& images, Progress& progress,
                          const SliceChoices& choices) try {
    const Result<UnpackedInputs> unpacked = unpackArchives(paths, {}, progress);
    if (!unpacked) return unpacked.error();
    Result<Opened> opened = openAll(unpacked->paths, images, progress, choices);
    if (!opened) return opened;
    opened->archives.assign(unpacked->archives.begin(), unpacked->archives.end());
    opened->warnings.insert(opened->warnings.begin(), unpacked->warnings.begin(), unpacked->warnings.end());
    return opened;
} catch (const std::bad_alloc&) {
    return paths.size() == 1 ? notEnoughMemory().within(io::displayPath(paths.front())) : notEnoughMemory();
}

}  // namespace flipsheet::project
