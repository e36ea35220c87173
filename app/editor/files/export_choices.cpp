#include "app/editor/files/export_choices.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/editor/files/saving.hpp"
#include "core/base/file_names.hpp"
#include "core/base/strings.hpp"
#include "core/formats/pictures/pictures.hpp"
#include "core/io/mounts.hpp"
#include "core/model/placement.hpp"
#include "core/project/archives/keeping.hpp"
#include "core/project/outputs/output_names.hpp"
#include "core/project/outputs/target_series.hpp"
#include "core/project/protected_files.hpp"

namespace flipsheet::editor {
namespace {

// A picture of pixel art is enlarged towards this, as browsers blur one that they enlarge themselves.
constexpr int kStorePictureSide = 256, kMostStoreScale = 8;

std::string nameWithoutEnding(const ExportTarget& target) {
    const std::string name = target.path.filename().string();
    const std::string_view ending = endingOf(target);
    return name.ends_with(ending) ? name.substr(0, name.size() - ending.size()) : target.path.stem().string();
}

// With another target's definition or image, or with the source image that the format would be named like.
bool clashes(const ExportDraft& draft, const EditSession& session, const ExportTarget& target) {
    const auto imageOf = [](const ExportTarget& some) {
        const formats::Format* format = formats::findFormat(some.format);
        const bool writesImage =
            format != nullptr && !isForGameMaker(some) &&
            (format->packing == formats::PackingUse::Always || some.pack || endingOf(some) == ".png");
        return writesImage ? some.path.parent_path() / (nameWithoutEnding(some) + ".png") : some.path;
    };
    const bool namesItsImage = endingOf(target).starts_with(".png");
    const auto isSame = [](const Path& a, const Path& b) {
        return fileNameKey(a.string()) == fileNameKey(b.string());
    };
    const auto wouldReplaceArt = [&] {
        const project::ProtectedFiles sources(session.committed());
        return std::ranges::any_of(project::pathsOf(session.committed(), target), [&](const Path& path) {
            return !sources.allowBeside(
                project::portablePath(imageOf({.format = target.format, .path = path})));
        });
    };
    return (namesItsImage && wouldReplaceArt()) ||
           std::ranges::any_of(draft.targets, [&](const ExportTarget& other) {
               return &other != &target &&
                      (isSame(other.path, target.path) || isSame(imageOf(other), imageOf(target)));
           });
}

// With the separator that joined it to the rest.
std::string withoutMark(std::string name, std::string_view mark) {
    const auto isSeparator = [&](std::size_t at) {
        return at < name.size() && (name[at] == '_' || name[at] == '-');
    };
    for (std::size_t at = 0; (at = lowerCase(name).find(mark)) != std::string::npos;) {
        name.erase(at, mark.size());
        if (at > 0 && isSeparator(at - 1))
            name.erase(at - 1, 1);
        else if (isSeparator(at))
            name.erase(at, 1);
    }
    return name;
}

// A game should not point at the program's own files, nor can it at layers.
bool packsAtFirst(const Tab& tab) {
    const Document& doc = tab.session.committed();
    return tab.file.isSample ||
           std::ranges::any_of(doc.sheets,
                               [](const Sheet& sheet) { return io::mountOf(sheet.path).isCopy(); }) ||
           !project::unpackedFoldersOf(doc).empty() || !doc.variants.empty() ||
           std::ranges::any_of(doc.sheets, [](const Sheet& sheet) { return !sheet.layers.empty(); });
}

int storeScaleOf(const Tab& tab) {
    if (tab.art.isSmooth()) return 1;
    const Document& doc = tab.session.committed();
    Rect canvas;
    for (const Clip& clip : doc.clips) canvas = unite(canvas, clipCanvas(doc, clip));
    return std::clamp(kStorePictureSide / std::max({canvas.w, canvas.h, 1}), 1, kMostStoreScale);
}

// All but the path.
ExportTarget firstOfferFor(Destination destination, const Tab& tab) {
    ExportTarget target{.pack = packsAtFirst(tab)};
    if (destination == Destination::Colleague) target.format = "sheet";
    if (destination == Destination::Picture) {
        target.format = "gif";
        target.packing.scale = storeScaleOf(tab);
        target.picture.clips = ClipsShown::InTurn;
    }
    return target;
}

bool hasBeenSetUp(const ExportTarget& target, const Tab& tab) {
    ExportTarget offer = firstOfferFor(destinationOf(target), tab);
    offer.path = target.path;
    if (target.format == "text") offer.format = target.format;
    return target != offer ||
           std::ranges::count(tab.session.committed().targets, target.path, &ExportTarget::path) > 0;
}

void dropSettingsNotOf(const formats::Format& format, ExportTarget& target) {
    if (format.id != "json") target.player.clear();
    if (format.id != "sheet") target.picture.cell = {};
    if (!formats::drawsAnimation(format)) target.picture.clips = ClipsShown::One;
    if (!formats::drawsPictures(format)) target.picture = {};
    if (format.id != target.format) target.strips = false;
    if (target.picture.clips != ClipsShown::Together) target.picture.columns = 0;
}

}  // namespace

Destination destinationOf(const ExportTarget& target) {
    const std::string& format = target.format;
    if ((format == "sheet" && !target.strips) || format == "frames" || format == "moves")
        return Destination::Colleague;
    const formats::Format* known = formats::findFormat(format);
    return known != nullptr && formats::drawsAnimation(*known) ? Destination::Picture : Destination::Engine;
}

bool isForGameMaker(const ExportTarget& target) {
    return target.format == "sheet" && target.strips;
}

std::string_view endingOf(const ExportTarget& target) {
    const formats::Format* format = formats::findFormat(target.format);
    return format == nullptr || isForGameMaker(target) ? "" : format->extension;
}

void addExportTarget(ExportDraft& draft, const Host& host, const Tab& tab) {
    const Document& doc = tab.session.committed();
    ExportTarget target = firstOfferFor(Destination::Engine, tab);
    target.path = folderOf(host, tab) / "export" / portableName(tab.file.title + ".json");
    if (!draft.targets.empty())
        target.path = draft.targets.back().path.parent_path() / target.path.filename();
    if (doc.variants.size() > 1) setMark(target, doc, project::kVariantMark, true);
    const bool hasJson = std::ranges::count(draft.targets, "json", &ExportTarget::format) > 0;
    draft.targets.push_back(target);
    draft.shown = static_cast<int>(draft.targets.size()) - 1;
    draft.shownSingle = 0;
    setTargetFormat(draft, tab.session, draft.shown, hasJson ? "text" : "json");
}

void setDestination(ExportDraft& draft, const Host& host, const Tab& tab, Destination destination) {
    const Document& doc = tab.session.committed();
    const auto goesThere = [&](const ExportTarget& target) { return destinationOf(target) == destination; };
    if (draft.shown >= std::ssize(draft.targets) || goesThere(draft.targets[draft.shown])) return;
    draft.shownSingle = 0;
    const bool keepsLeft = hasBeenSetUp(draft.targets[draft.shown], tab);
    if (const auto there = std::ranges::find_if(draft.targets, goesThere);
        keepsLeft && there != draft.targets.end()) {
        draft.shown = static_cast<int>(there - draft.targets.begin());
        return;
    }
    if (keepsLeft) addExportTarget(draft, host, tab);
    ExportTarget& target = draft.targets[draft.shown];
    ExportTarget offer = firstOfferFor(destination, tab);
    setMark(target, doc, project::kClipMark, destination == Destination::Picture && doc.clips.size() > 1);
    setTargetFormat(draft, tab.session, draft.shown, offer.format);
    offer.path = target.path;
    target = std::move(offer);
}

void setTargetFormat(ExportDraft& draft, const EditSession& session, int index, std::string_view format,
                     bool forGameMaker) {
    std::vector<ExportTarget>& targets = draft.targets;
    if (index >= std::ssize(targets)) return;
    const Document& doc = session.committed();
    ExportTarget& target = targets[index];
    const formats::Format& chosen = *formats::findFormat(format);
    const formats::Format* before = formats::findFormat(target.format);
    if (forGameMaker || (!chosen.holdsOneClip && before != nullptr && before->holdsOneClip))
        setMark(target, doc, project::kClipMark, false);
    if (format == "moves") setMark(target, doc, project::kVariantMark, false);
    if (chosen.holdsOneClip != (before != nullptr && before->holdsOneClip))
        target.clip = chosen.holdsOneClip && session.clip() != nullptr &&
                              !project::hasMark(doc, target.path, project::kClipMark)
                          ? session.clip()->name
                          : "";

    std::string stem = nameWithoutEnding(target);
    if (const std::string added = "_" + target.format; stem.ends_with(added))
        stem.resize(stem.size() - added.size());
    dropSettingsNotOf(chosen, target);
    target.format = format;
    if (format == "sheet") target.strips = forGameMaker;
    target.path.replace_filename(portableName(stem + std::string(endingOf(target))));
    if (clashes(draft, session, target))
        target.path.replace_filename(portableName(fmt::format("{}_{}{}", stem, format, endingOf(target))));
    target.path = project::portablePath(target.path);
}

void setMark(ExportTarget& target, const Document& doc, std::string_view mark, bool isWanted) {
    if (project::hasMark(doc, target.path, mark) == isWanted) return;
    std::string stem = nameWithoutEnding(target);
    const std::string ending = target.path.filename().string().substr(stem.size());
    Path folder = target.path.parent_path();
    if (isWanted) {
        // Before what keeps the name apart from another format's.
        const std::string added = "_" + target.format;
        stem.insert(stem.size() - (stem.ends_with(added) ? added.size() : 0), fmt::format("_{}", mark));
    } else {
        stem = withoutMark(stem, mark);
        if (project::hasMark(doc, folder, mark)) {
            folder.clear();
            for (const Path& part : target.path.parent_path())
                if (const std::string name = withoutMark(part.string(), mark); !name.empty()) folder /= name;
        }
    }
    target.path = folder / ((stem.empty() ? "export" : stem) + ending);
}

}  // namespace flipsheet::editor
