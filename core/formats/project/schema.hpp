#pragma once

#include <algorithm>
#include <vector>

#include "core/formats/common/model_json.hpp"
#include "core/formats/project/schema_art.hpp"

// The keys of a project file, in their order. The reader and the writer both walk this one description.
//
//   required(name, member)   is always written, and must be there
//   optional(name, member)   is left out while it has the value that a new object has
//   within(member)           puts the member's own keys into this object
namespace flipsheet::formats {

inline constexpr std::string_view kProjectFormat = "flipsheet-project";
inline constexpr int kProjectVersion = 2;  // the newest; see projectVersionOf()
inline constexpr int kMaxId = 2'000'000'000;

void describe(auto& io, Keys<Box>) {
    io.optional("name", &Box::name);
    io.optional("kind", &Box::kind);
    io.required("rect", &Box::rect);
    io.optional("data", &Box::data);
}

void describe(auto& io, Keys<NamedPoint>) {
    io.optional("name", &NamedPoint::name);
    io.required("at", &NamedPoint::at);
    io.optional("angle", &NamedPoint::angle, Range{-360, 360});
    io.optional("behind", &NamedPoint::behind);
}

void describe(auto& io, Keys<SpanPiece>) {
    io.required("name", &SpanPiece::name);
    io.required("from_ms", &SpanPiece::from);
    io.required("to_ms", &SpanPiece::to);
}

void describe(auto& io, Keys<Frame>) {
    io.optional("id", &Frame::id);
    io.required("sprite", &Frame::sprite);
    io.required("duration_ms", &Frame::duration);
    io.optional("offset", &Frame::offset);
    io.optional("flip_x", &Frame::flipX);
    io.optional("flip_y", &Frame::flipY);
    io.optional("boxes", &Frame::boxes);
    io.optional("points", &Frame::points);
    io.optional("events", &Frame::events);
    io.optional("spans", &Frame::spans);
    io.optional("motion", &Frame::motion);
    io.optional("imported_name", &Frame::importedName);
    io.optional("source_key", &Frame::sourceKey);
}

void describe(auto& io, Keys<DroppedFrame>) {
    io.optional("place", &DroppedFrame::place, kNotNegative);
    io.optional("origin", &DroppedFrame::origin);
    io.optional("starts_loop", &DroppedFrame::startsLoop);
    io.required("frame", &DroppedFrame::frame);
}

void describe(auto& io, Keys<Playback>) {
    io.optional("mode", &Playback::mode);
    io.optional("reverse", &Playback::reverse);
    io.optional("passes", &Playback::passes, kPasses);
    io.optional("loop_start", &Playback::loopStart, kNotNegative);
    io.optional("speed", &Playback::speed, kSpeeds);
}

void describe(auto& io, Keys<Clip>) {
    io.required("id", &Clip::id);
    io.required("name", &Clip::name);
    io.within(&Clip::playback);
    io.optional("next", &Clip::next);
    io.optional("state", &Clip::state);
    io.optional("facing", &Clip::facing);
    io.optional("mirror_of", &Clip::mirrorOf);
    io.optional("sliced_from", &Clip::slicedFrom);
    io.optional("source_key", &Clip::sourceKey);
    io.optional("dropped", &Clip::dropped);
    io.optional("frames", &Clip::frames);
}

// A search for a name or a duration to change by hand should not find these, hence the other words.
void describe(auto& io, Keys<SourceFrame>) {
    io.required("key", &SourceFrame::key);
    io.optional("called", &SourceFrame::name);
    io.optional("image", &SourceFrame::image, kNotNegative);
    io.required("area", &SourceFrame::rect);
    io.optional("turn", &SourceFrame::turn);
    io.optional("whole", &SourceFrame::untrimmed);
    io.optional("pivot", &SourceFrame::origin);
    io.optional("hash", &SourceFrame::hash);
    io.optional("art", &SourceFrame::art);
    io.optional("ms", &SourceFrame::duration);
    io.optional("offset", &SourceFrame::offset);
    io.optional("flip_x", &SourceFrame::flipX);
    io.optional("flip_y", &SourceFrame::flipY);
    io.optional("boxes", &SourceFrame::boxes);
    io.optional("points", &SourceFrame::points);
    io.optional("events", &SourceFrame::events);
    io.optional("spans", &SourceFrame::spans);
    io.optional("motion", &SourceFrame::motion);
    io.optional("dropped", &SourceFrame::dropped);
}

void describe(auto& io, Keys<SourceClip>) {
    io.required("key", &SourceClip::key);
    io.optional("called", &SourceClip::name);
    io.within(&SourceClip::playback);
    io.optional("next", &SourceClip::next);
    io.optional("state", &SourceClip::state);
    io.optional("facing", &SourceClip::facing);
    io.optional("dropped", &SourceClip::dropped);
    io.optional("frames", &SourceClip::frames);
}

void describe(auto& io, Keys<Source>) {
    io.required("path", &Source::path);
    io.optional("series", &Source::isSeries);
    io.optional("folder", &Source::isFolder);
    io.optional("digest", &Source::digest);
    io.optional("cell", &Source::cell);
    io.optional("files", &Source::files);
    io.optional("images", &Source::images);
    io.optional("clips", &Source::clips);
}

void describe(auto& io, Keys<Sound>) {
    io.required("event", &Sound::event);
    io.required("path", &Sound::path);
}

void describe(auto& io, Keys<Attachment>) {
    io.required("point", &Attachment::point);
    io.required("clip", &Attachment::clip);
    io.optional("project", &Attachment::project);
}

void describe(auto& io, Keys<KeyBinding>) {
    io.required("key", &KeyBinding::key);
    io.required("action", &KeyBinding::action);
    io.optional("combo", &KeyBinding::combo);
}

void describe(auto& io, Keys<StageInstance>) {
    io.optional("clip", &StageInstance::clip);
    io.optional("position", &StageInstance::position);
    io.optional("phase_ms", &StageInstance::phase, Range{-1e9, 1e9});
    io.optional("on_click", &StageInstance::onClick);
    io.optional("board", &StageInstance::board);
    io.optional("dummy", &StageInstance::isDummy);
    io.optional("on_hit", &StageInstance::onHit);
}

void describe(auto& io, Keys<Stage>) {
    io.optional("backdrop", &Stage::backdrop);
    io.optional("color", &Stage::color);
    io.optional("grid_size", &Stage::gridSize, kNotNegative);
    io.optional("shows_character", &Stage::showsCharacter);
    io.optional("idle", &Stage::idle);
    io.optional("walk", &Stage::walk);
    io.optional("speed", &Stage::speed);
    io.optional("input_buffer", &Stage::inputBuffer, Range{0, kMaxGameRate});
    io.optional("bindings", &Stage::bindings);
    io.optional("instances", &Stage::instances);
}

void describe(auto& io, Keys<PackSettings>) {
    io.optional("layout", &PackSettings::layout);
    io.optional("trim", &PackSettings::trim);
    io.optional("share_identical", &PackSettings::shareIdentical);
    io.optional("padding", &PackSettings::padding);
    io.optional("extrude", &PackSettings::extrude, kNotNegative);
    io.optional("power_of_two", &PackSettings::powerOfTwo);
    io.optional("max_size", &PackSettings::maxSize, kNotNegative);
    io.optional("scale", &PackSettings::scale, kNotNegative);
    io.optional("indexed", &PackSettings::indexed);
    io.optional("smooth", &PackSettings::smooth);
}

void describe(auto& io, Keys<PictureSettings>) {
    io.optional("cell", &PictureSettings::cell);
    io.optional("columns", &PictureSettings::columns, kNotNegative);
    io.optional("background", &PictureSettings::background);
    io.optional("margin", &PictureSettings::margin, kNotNegative);
    io.optional("clips", &PictureSettings::clips);
}

void describe(auto& io, Keys<ExportTarget>) {
    io.required("format", &ExportTarget::format);
    io.optional("path", &ExportTarget::path);
    io.optional("clip", &ExportTarget::clip);
    io.optional("pack", &ExportTarget::pack);
    io.optional("strips", &ExportTarget::strips);
    io.optional("packing", &ExportTarget::packing);
    io.optional("template", &ExportTarget::templateFile);
    io.optional("player", &ExportTarget::player);
    io.optional("variant", &ExportTarget::variant);
    io.optional("picture", &ExportTarget::picture);
}

// A document as its file holds it, before sprites are looked up and mirrors rebuilt.
struct StoredProject {
    std::string format{kProjectFormat};
    int version = kProjectVersion;
    int gameRate = Document().gameRate;
    bool exportOnSave = false;
    std::vector<Shared<Sheet>> sheets{};
    std::vector<Shared<Clip>> clips{};
    std::vector<Sprite> sprites{};
    std::vector<Sound> sounds{};
    Stage stage{};
    std::vector<ExportTarget> targets{};
    std::vector<Shared<Source>> sources{};
    std::vector<Shared<Variant>> variants{};
    std::vector<Attachment> attachments{};
    std::string unknownKeys{};
};

void describe(auto& io, Keys<StoredProject>) {
    io.required("format", &StoredProject::format);
    io.required("version", &StoredProject::version);
    io.optional("game_rate", &StoredProject::gameRate, Range{1, kMaxGameRate});
    io.optional("export_on_save", &StoredProject::exportOnSave);
    io.optional("targets", &StoredProject::targets);
    io.optional("sheets", &StoredProject::sheets);
    io.optional("variants", &StoredProject::variants);
    io.optional("clips", &StoredProject::clips);
    io.optional("sprites", &StoredProject::sprites);
    io.optional("sounds", &StoredProject::sounds);
    io.optional("attachments", &StoredProject::attachments);
    io.optional("stage", &StoredProject::stage);
    io.optional("sources", &StoredProject::sources);
}

template <class T>
concept Described = requires(int io) { describe(io, Keys<T>{}); };

// The unknown keys of any other object are kept in its parent's, under the object's own key.
template <class T>
concept KeepsUnknownKeys = requires(T item) { item.unknownKeys; };

template <class T>
concept Id = std::same_as<T, SheetId> || std::same_as<T, SpriteId> || std::same_as<T, ClipId> ||
             std::same_as<T, FrameId>;

// Gathers the names that a description gives.
struct KeyNames {
    std::vector<std::string_view> names{};

    void required(std::string_view name, auto&&... /*rest*/) { names.push_back(name); }
    void optional(std::string_view name, auto&&... /*rest*/) { names.push_back(name); }
    template <class T, class Part>
    void within(Part T::* /*member*/) {
        describe(*this, Keys<Part>{});
    }
};

template <Described T>
bool isKeyOf(std::string_view name) {
    static const std::vector<std::string_view> kNames = [] {
        KeyNames keys;
        describe(keys, Keys<T>{});
        return keys.names;
    }();
    return std::ranges::find(kNames, name) != kNames.end();
}

}  // namespace flipsheet::formats
