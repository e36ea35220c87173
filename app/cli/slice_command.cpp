#include <fmt/core.h>

#include <ostream>

#include "app/cli/commands.hpp"
#include "core/base/durations.hpp"
#include "core/base/file_names.hpp"
#include "core/base/strings.hpp"
#include "core/edit/presets.hpp"
#include "core/follow/follow_art.hpp"
#include "core/formats/common/model_json.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/model/spans.hpp"
#include "core/project/archives/keeping.hpp"
#include "core/project/defined_images.hpp"
#include "core/project/organize.hpp"
#include "core/project/outputs/target_series.hpp"
#include "core/project/presets.hpp"
#include "core/project/saving.hpp"
#include "core/project/sources/linking.hpp"
#include "core/slice/layouts.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::cli {
namespace {

constexpr std::string_view kCharacterMark = "{character}";

Result<Document> withTiming(Document doc, const SliceCall& call) {
    std::optional<Ticks> duration;
    if (call.duration) {
        const Result<Ticks> parsed = parseDuration(*call.duration, doc.gameRate);
        if (!parsed) return parsed.error();
        duration = *parsed;
    }
    for (Shared<Clip>& shared : doc.clips)
        shared.update([&](Clip& clip) {
            clip.playback.mode = call.mode.value_or(clip.playback.mode);
            clip.playback.reverse = call.reverse || clip.playback.reverse;
            clip.playback.speed = call.speed.value_or(clip.playback.speed);
            if (!duration) return;
            for (Shared<Frame>& frame : clip.frames)
                frame.update([&](Frame& timed) { retime(timed, *duration, doc.gameRate); });
        });
    return doc;
}

formats::JsonWriter& beginSlice(formats::JsonWriter& json, const Rect& rect, Vec2 origin) {
    json.beginObject(formats::JsonLayout::Inline)
        .field("x", rect.x)
        .field("y", rect.y)
        .field("w", rect.w)
        .field("h", rect.h);
    return json.key("origin").list(std::array{origin.x, origin.y});
}

void writeDetection(formats::JsonWriter& json, const slice::Detection& detection) {
    json.key("proposals").beginList();
    for (const slice::Proposal& proposal : detection.proposals) {
        json.beginObject().field("title", proposal.title).key("frames").beginList();
        for (const slice::Slice& slice : proposal.slices) beginSlice(json, slice.rect, slice.origin).end();
        json.end().key("clips").beginList();
        for (const std::vector<int>& group : proposal.groups) json.list(group);
        json.end().end();
    }
    json.end().field("unsure", detection.unsure).key("color_keys").beginList(formats::JsonLayout::Inline);
    for (const Rgba color : detection.keying.colors) json.value(formatColor(color));
    json.end();
}

void writeRoles(formats::JsonWriter& json, const std::vector<slice::ClipRole>& roles) {
    json.key("roles").beginList();
    for (const slice::ClipRole& role : roles) {
        json.beginObject(formats::JsonLayout::Inline);
        if (!role.action.empty()) json.field("action", role.action);
        if (role.block > 0) json.field("block", role.block);
        if (role.facing != Facing::None) json.field("facing", facingName(role.facing));
        formats::put(json.key("mode"), role.mode);
        json.end();
    }
    json.end();
}

void writeGroupings(formats::JsonWriter& json, const slice::Detection& detection, const Image& source) {
    std::vector<slice::Layout> groupings = detection.groupings;
    // A grid that was given has not been through detection.
    if (groupings.empty())
        groupings = slice::offerLayouts(slice::ArtMask(source, detection.keying),
                                        slice::rectsOf(detection.proposals.front().slices));
    json.key("groupings").beginList();
    for (const slice::Layout& layout : groupings) {
        json.beginObject().field("title", layout.title).key("clips").beginList();
        for (const std::vector<int>& group : layout.groups) json.list(group);
        json.end();
        if (layout.isKnown()) writeRoles(json, layout.roles);
        json.end();
    }
    json.end();
}

// Several images, or a definition, have no rival cuts: their one proposal is what was opened.
void writeAsOpened(formats::JsonWriter& json, const Document& doc) {
    json.key("proposals").beginList().beginObject().key("frames").beginList();
    for (const Sprite& sprite : doc.sprites)
        beginSlice(json, sprite.rect, sprite.origin)
            .field("path", io::displayPath(doc.sheet(sprite.sheet)->path))
            .end();
    json.end().end().end();
}

std::string proposalsJson(const project::Opened& opened, project::ImageCache& images) {
    formats::JsonWriter json;
    json.beginObject();
    if (opened.doc.sheets.size() == 1 && opened.detections.size() == 1) {
        const slice::Detection& detection = opened.detections.begin()->second;
        writeDetection(json, detection);
        if (const Result<project::SourceImage> source = images.source(opened.doc.sheets.front()->path))
            writeGroupings(json, detection, *source->image);
    } else {
        writeAsOpened(json, opened.doc);
    }
    return std::move(json.end()).finish();
}

std::string titleOfCut(const SliceCall& call, const slice::Proposal& proposal) {
    if (!call.preset.empty()) return "as " + call.preset;
    if (!proposal.layout.isKnown()) return proposal.title;
    return fmt::format("{}, {}{}", proposal.title, proposal.layout.title,
                       call.organizes ? "" : " (--organize names the clips)");
}

void printSummary(const Console& console, const SliceCall& call, const project::Opened& opened) {
    for (const auto& [sheet, detection] : opened.detections)
        printResult(console, fmt::format("{}: {}", io::displayPath(opened.doc.sheet(sheet)->path),
                                         titleOfCut(call, detection.proposals.front())));
    for (const project::DefinedImage& defined : opened.definedImages)
        printResult(console, io::displayPath(defined.image) + ": " + project::describeClips(defined));
    for (const Clip& clip : opened.doc.clips)
        printResult(console, fmt::format("  {}: {}, {}", clip.name, counted(std::ssize(clip.frames), "frame"),
                                         formatDuration(authoredLength(clip), TimeUnit::Milliseconds, 1)));
}

Status arrangeClips(const SliceCall& call, const Console& console, project::Opened& opened,
                    project::ImageCache& images) {
    if (call.organizes) opened.doc = project::withLayoutNames(std::move(opened.doc), opened.detections);
    if (call.preset.empty()) return {};
    const Result<Document> preset = project::findPreset(console.configFolder, call.preset);
    if (!preset) return preset.error();
    Result<Document> doc = project::withPreset(opened, *preset, images);
    if (!doc) return doc.error();
    opened.doc = *std::move(doc);
    // Doubts about the guessed cut no longer matter.
    for (auto& entry : opened.detections) entry.second.message.clear();
    return {};
}

Status keepAsPreset(const SliceCall& call, const Console& console, const Document& doc) {
    const Result<Document> preset =
        edit::presetOf(doc, doc.sheets.empty() ? SheetId{} : doc.sheets.front()->id);
    if (!preset) return preset.error();
    return project::savePreset(console.configFolder, call.newPreset, *preset);
}

// A preset gives the clips itself. JSON alone lists frames, as released: image by image, and all of them.
project::SliceChoices choicesOf(const SliceCall& call) {
    using project::Beside;
    project::SliceChoices choices = call.choices;
    choices.listsGroupings = call.json && call.paths.size() == 1 && !io::isFolder(call.paths.front());
    if (choices.beside == Beside::Ignore) return choices;
    if (call.json && call.project.empty())
        choices.beside = call.paths.size() > 1 ? Beside::OnlyFrames : Beside::UnlessPartial;
    if (!call.preset.empty()) choices.beside = Beside::OnlyFrames;
    return choices;
}

Status saveSliced(const SliceCall& call, const project::Opened& opened, project::ImageCache& images,
                  const Console& console) {
    const Path file = io::absolutePath(call.project);
    project::KeptArt kept;
    const Result<Document> doc =
        kept.copy(follow::withFingerprints(opened.doc, images.sheetImages()), file.parent_path());
    if (!doc) return doc.error();
    // A project that only gains sheets loses nothing, so it needs no copy.
    const bool retimes = call.organizes || call.duration || call.mode || call.reverse || call.speed;
    if (!retimes && !opened.definitions.empty() && opened.definitions.front() == file) {
        if (const Status saved = project::saveProject(*doc, file, opened); !saved) return saved;
    } else {
        const auto warnings = project::saveProjectUnasked(*doc, file, opened);
        if (!warnings) return warnings.error();
        printWarnings(console, *warnings);
    }
    for (const Path& folder : kept.confirm())
        if (!call.json) printResult(console, "unpacked the art into " + io::displayPath(folder));
    return {};
}

void printOrganized(const Console& console, const project::Organized& organized) {
    if (!organized.summary.empty()) printResult(console, "organized: " + organized.summary);
    for (const Variant& variant : organized.doc.variants) printResult(console, "  variant " + variant.name);
    std::string names;
    for (const project::Character& character : organized.characters)
        if (!character.name.empty()) names += (names.empty() ? "" : ", ") + character.name;
    if (!names.empty())
        printResult(console, fmt::format("characters: {} ({} in -o writes a project for each)", names,
                                         kCharacterMark));
}

Status saveAndSay(const SliceCall& call, const project::Opened& opened, project::ImageCache& images,
                  const Console& console) {
    if (const Status saved = saveSliced(call, opened, images, console); !saved || call.json) return saved;
    printResult(console,
                fmt::format("wrote {} ({})", io::textOfPath(call.project), describeSize(opened.doc)));
    return {};
}

// A pack of one character is called after its first input.
Status saveCharacters(SliceCall call, project::Opened opened,
                      const std::vector<project::Character>& characters, project::ImageCache& images,
                      const Console& console) {
    const auto aimAt = [&call, pattern = io::textOfPath(call.project)](const std::string& name) {
        call.project = io::pathOfText(project::withMarkFilled(pattern, kCharacterMark, portableName(name)));
    };
    if (characters.empty()) {
        aimAt(io::absolutePath(call.paths.front()).stem().string());
        return saveAndSay(call, opened, images, console);
    }
    const Document pack = opened.doc;
    for (const project::Character& character : characters) {
        Progress progress;
        const project::Organized own =
            project::projectOfCharacter(pack, character, images.sheetImages(), progress);
        printWarnings(console, own.warnings);
        Result<Document> timed = withTiming(own.doc, call);
        if (!timed) return timed.error();
        opened.doc = *std::move(timed);
        aimAt(character.title());
        if (const Status saved = saveAndSay(call, opened, images, console); !saved) return saved;
    }
    return {};
}

}  // namespace

Status runCall(const SliceCall& call, const Console& console) {
    const bool namesCharacters = project::hasMark({}, call.project, kCharacterMark);
    const bool splits = namesCharacters && call.organizes;
    if (namesCharacters && !splits) printWarning(console, "{character} is filled in only with --organize.");
    project::ImageCache images;
    const project::SliceChoices chosen = choicesOf(call);
    Result<project::Opened> opened = openShowingProgress(call.paths, images, console, chosen);
    if (!opened) return opened.error();
    if (const Status arranged = arrangeClips(call, console, *opened, images); !arranged) return arranged;
    printWarnings(console, project::warningsOf(*opened));
    if (opened->detections.empty() && !opened->definitions.empty() && opened->definedImages.empty() &&
        (chosen.cell || chosen.counts || chosen.offset || chosen.gap || chosen.keying || chosen.grouping))
        printWarning(console, "The input brings its own frames, so the cutting options were not used.");

    // Organizing knows by the links which clips a definition has named.
    project::Organized organized{
        call.project.empty() && !call.organizes ? opened->doc : project::linkedToSources(*opened, images)};
    if (Progress progress; call.organizes)
        organized = project::organize(organized.doc, images.sheetImages(), progress);
    printWarnings(console, organized.warnings);
    std::erase_if(opened->detections,
                  [&](const auto& entry) { return organized.doc.sheet(entry.first) == nullptr; });
    Result<Document> timed = withTiming(organized.doc, call);
    if (!timed) return timed.error();
    opened->doc = *std::move(timed);
    if (!call.newPreset.empty())
        if (const Status kept = keepAsPreset(call, console, opened->doc); !kept) return kept;
    if (!call.project.empty())
        if (const Status saved = splits ? saveCharacters(call, *opened, organized.characters, images, console)
                                        : saveSliced(call, *opened, images, console);
            !saved)
            return saved;

    if (call.json) {
        project::proposeAsDefined(*opened, images);
        console.out << proposalsJson(*opened, images);
        return {};
    }
    if (splits) return {};
    printSummary(console, call, *opened);
    if (call.organizes) printOrganized(console, organized);
    if (!call.newPreset.empty()) printResult(console, "saved the preset " + call.newPreset);
    if (!call.project.empty())
        printResult(console,
                    fmt::format("wrote {} ({})", io::textOfPath(call.project), describeSize(opened->doc)));
    return {};
}

}  // namespace flipsheet::cli
