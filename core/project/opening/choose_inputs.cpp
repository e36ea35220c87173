#include "core/project/opening/choose_inputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "core/base/strings.hpp"
#include "core/formats/image_endings.hpp"
#include "core/io/paths.hpp"
#include "core/project/opening/game_files.hpp"
#include "core/project/opening/own_outputs.hpp"
#include "core/project/outputs/target_series.hpp"
#include "core/project/used_files.hpp"

namespace flipsheet::project {
namespace {

using Names = std::unordered_set<std::string>;

std::string withoutEnding(const Path& path) {
    return lowerCase(Path(path).replace_extension().string());
}

// An animated or .aseprite file, which is its own sheet.
bool isOwnSheet(const Input& input) {
    const auto& sheets = input.read.import.doc.sheets;
    return sheets.size() == 1 && sheets.front()->path == input.file.path;
}

// Of files that differ only in their ending, the one that knows most is opened.
int knowledgeOf(const Input& input) {
    if (input.read.kind == FileKind::Picture) return 1;
    if (!isOwnSheet(input) || !formats::hasImageEnding(input.file.path)) return 3;
    return lowerCase(input.file.path.extension().string()).starts_with(".ase") ? 2 : 0;
}

bool isAdvert(const Input& input) {
    return onlyShowsArt(input.file);
}

class Coverage {
public:
    void add(const Input& input) {
        const Document& doc = input.read.import.doc;
        for (const UsedFile& file : filesReadBy(doc))
            if (file.role == FileRole::Image)
                (isProject(input) ? ofProjects_ : ofDefinitions_).insert(file.path.string());
        for (const Clip& clip : doc.clips) {
            clips_.insert(clipKey(doc, clip));
            clips_.insert(authoredKey(doc, clip));
        }
        ofProjects_.insert(doc.stage->backdrop.string());
        for (const Attachment& attachment : doc.attachments) ofProjects_.insert(attachment.project.string());
        for (const ExportTarget& target : doc.targets)
            for (const Path& path : pathsOf(doc, target)) exports_.insert(withoutEnding(path));
    }

    bool covers(const Path& image) const {
        return ofProjects_.contains(image.string()) || ofDefinitions_.contains(image.string());
    }

    // A target, its pages or its folder of frames.
    bool isExported(const Path& path) const {
        const std::string name = withoutEnding(path);
        const std::string unnumbered = name.substr(0, name.find_last_not_of(kDigits));
        return exports_.contains(name) || exports_.contains(unnumbered) ||
               exports_.contains(lowerCase(path.parent_path().string()));
    }

    bool repeats(const Input& input) const {
        const Document& doc = input.read.import.doc;
        const auto allIn = [&](const Names& names) {
            return std::ranges::all_of(
                doc.sheets, [&](const Sheet& sheet) { return names.contains(sheet.path.string()); });
        };
        return allIn(ofProjects_) ||
               (allIn(ofDefinitions_) && std::ranges::all_of(doc.clips, [&](const Clip& clip) {
                    return clips_.contains((isAuthoredInEngine(input) ? authoredKey : clipKey)(doc, clip));
                }));
    }

private:
    static std::string clipKey(const Document& doc, const Clip& clip) {
        if (clip.frames.empty()) return clip.name;
        const Sprite& first = doc.spriteOf(clip.frames.front());
        return fmt::format("{} {} {} {}", doc.sheet(first.sheet)->path.string(), first.rect.x, first.rect.y,
                           clip.frames.size());
    }

    // A scene may put its node's name before the clip's.
    static std::string authoredKey(const Document& doc, const Clip& clip) {
        std::string key = clipKey(doc, clip) + clip.name.substr(clip.name.rfind('/') + 1);
        for (const Frame& frame : clip.frames)
            key += fmt::format(" {},{}", doc.spriteOf(frame).rect.x, doc.spriteOf(frame).rect.y);
        return key;
    }

    Names ofProjects_, ofDefinitions_, clips_, exports_;
};

void dropCovered(std::vector<Input>& inputs) {
    Coverage coverage;
    for (const Input& input : inputs)
        if (isProject(input)) coverage.add(input);
    std::vector<Input*> definitions;
    for (Input& input : inputs)
        if (!isProject(input) && input.read.kind == FileKind::Definition && !isOwnSheet(input))
            definitions.push_back(&input);
    std::ranges::stable_sort(definitions,
                             [](const Input* a, const Input* b) { return speaksBefore(*a, *b); });
    for (Input* const definition : definitions) {
        Input& input = *definition;
        const bool repeat =
            input.file.inFolder && (coverage.isExported(input.file.path) || coverage.repeats(input));
        coverage.add(input);
        if (repeat) input.read.kind = FileKind::Other;
    }
    std::erase_if(inputs, [&](const Input& input) {
        if (input.read.kind == FileKind::Definition && (isProject(input) || !isOwnSheet(input))) return false;
        return input.read.kind == FileKind::Other || coverage.covers(input.file.path) ||
               (input.file.inFolder && coverage.isExported(input.file.path));
    });
}

}  // namespace

bool isProject(const Input& input) {
    return input.read.format != nullptr && input.read.format->id == "project";
}

std::vector<Input> withoutRepeats(std::vector<Input> inputs, std::vector<std::string>& warnings) {
    if (inputs.size() < 2) return inputs;
    dropPartsOfOthers(inputs);
    dropCovered(inputs);
    dropRepeatedProjects(inputs, warnings);
    dropOwnExports(inputs, warnings);

    std::unordered_map<std::string, std::pair<int, std::string>> best;
    for (const Input& input : inputs) {
        if (isProject(input)) continue;
        auto& entry = best[withoutEnding(input.file.path)];
        entry = std::max(entry, std::pair(knowledgeOf(input), input.file.path.filename().string()));
    }
    const bool hasOtherArt = !std::ranges::all_of(inputs, isAdvert);
    std::erase_if(inputs, [&](const Input& input) {
        if (!input.file.inFolder || isProject(input)) return false;
        const auto& [knowledge, name] = best.at(withoutEnding(input.file.path));
        std::string reason;
        if (knowledgeOf(input) < knowledge)
            reason = name + " seems to hold the same art";
        else if (hasOtherArt && formats::hasImageEnding(input.file.path) && isAdvert(input))
            reason = "its name says that it only shows the art";
        if (!reason.empty())
            warnings.push_back(
                fmt::format("{} was left out, as {}.", io::displayPath(input.file.path), reason));
        return !reason.empty();
    });
    return inputs;
}

}  // namespace flipsheet::project
