#include <fmt/core.h>

#include <unordered_map>

#include "core/base/angles.hpp"
#include "core/base/strings.hpp"
#include "core/formats/common/game_sheets.hpp"
#include "core/formats/common/model_json.hpp"
#include "core/formats/game_json/game_json.hpp"

namespace flipsheet::formats {
namespace {

template <class Value>
void takeIfThere(const JsonValue& json, Value& value) {
    if (json.exists()) take(json, value);
}

Point cornerOf(const JsonValue& json) {
    return {json["x"].integer(-kMaxCoordinate, kMaxCoordinate),
            json["y"].integer(-kMaxCoordinate, kMaxCoordinate)};
}

Rect gameRectangleOf(const JsonValue& json) {
    const Point corner = cornerOf(json);
    return {corner.x, corner.y, json["w"].integer(0, kMaxCoordinate), json["h"].integer(0, kMaxCoordinate)};
}

void readMarkers(const JsonValue& json, Frame& frame) {
    for (const JsonValue entry : json["boxes"].optionalList()) {
        Box& box = frame.boxes.ownItems().emplace_back();
        box.name = entry["name"].textOr("");
        box.kind = std::string(entry["kind"].textOr(box.kind));
        box.rect = gameRectangleOf(entry);
        takeIfThere(entry["data"], box.data);
        if (json.failed()) return;
    }
    for (const JsonValue entry : json["points"].optionalList())
        frame.points.push_back({std::string(entry["name"].textOr("")), cornerOf(entry),
                                entry["angle"].numberOr(0, -kMaxAngle, kMaxAngle),
                                entry["behind"].flagOr(false)});
    for (const JsonValue entry : json["events"].optionalList()) frame.events.emplace_back(entry.text());
}

// As in the runtime, a piece that names no times covers its frame, and none reaches past it.
void readSpans(const JsonValue& list, Frame& frame) {
    for (const JsonValue entry : list) {
        SpanPiece piece{std::string(entry.object()["name"].text())};
        takeIfThere(entry["from_ms"], piece.from);
        piece.to = std::max(frame.duration, piece.from);
        takeIfThere(entry["to_ms"], piece.to);
        if (piece.to < piece.from) entry["to_ms"].fail("the span ends before its \"from_ms\"");
        if (list.failed()) return;
        frame.spans.push_back(
            {piece.name, std::min(piece.from, frame.duration), std::min(piece.to, frame.duration)});
    }
}

// Of a repeated event, the last counts.
std::vector<Sound> readSounds(const JsonValue& table, const ImportRequest& request) {
    std::vector<Sound> sounds;
    std::unordered_map<std::string_view, std::size_t> places;
    for (const JsonValue entry : table) {
        if (!entry.is(JsonKind::Text)) entry.fail("should be a file's path in quotes");
        if (table.failed()) break;
        const auto [place, isNew] = places.emplace(entry.key(), sounds.size());
        if (isNew) sounds.push_back({std::string(entry.key())});
        sounds[place->second].path =
            entry.text().empty() ? Path() : request.files.resolve(entry.text(), request.path.parent_path());
    }
    return sounds;
}

Playback playbackOf(const JsonValue& json) {
    Playback playback{.reverse = json["reverse"].flagOr(false),
                      .passes = json["passes"].integerOr(0, 0, kMaxPasses),
                      .loopStart = json["loop_start"].integerOr(0, 0, kMaxCoordinate),
                      .speed = json["speed"].numberOr(1, kMinSpeed, kMaxSpeed)};
    takeIfThere(json["mode"], playback.mode);
    return playback;
}

class GameJsonReader {
public:
    GameJsonReader(const ImportRequest& request, Import& import) : art_(request, import) {}

    void readImages(const JsonValue& list) {
        for (const JsonValue entry : list) {
            Keying keying;
            for (const JsonValue color : entry["color_keys"].optionalList())
                take(color, keying.colors.emplace_back());
            const std::string_view name = entry.is(JsonKind::Text) ? entry.text() : entry["path"].text();
            if (list.failed()) return;
            auto sheet =
                art_.addSheet(name, list.size() == 1 ? ImageGuess::AnyName : ImageGuess::SameName, keying);
            if (!sheet) return entry.fail(sheet.error().message);
            images_.push_back(*std::move(sheet));
        }
    }

    Clip readClip(const JsonValue& json, ClipId id) {
        Clip clip{.id = id,
                  .name = std::string(json["name"].text()),
                  .playback = playbackOf(json),
                  .next = std::string(json["next"].textOr("")),
                  .state = std::string(json["state"].textOr(""))};
        takeIfThere(json["facing"], clip.facing);
        for (const JsonValue entry : json["frames"].list()) {
            if (json.failed()) break;
            clip.frames.emplace_back(readFrame(entry, static_cast<FrameId>(clip.frames.size() + 1)));
        }
        return clip;
    }

private:
    SpriteId readSprite(const JsonValue& json) {
        const int image = json["image"].integerOr(0, 0, kMaxFrames);
        if (image >= std::ssize(images_))
            json.fail(fmt::format("there is no image {}: the file lists {}, counted from 0", image,
                                  counted(std::ssize(images_), "image")));
        const Rect rect = gameRectangleOf(json);
        Vec2 origin = bottomCentre(rect.size());
        takeIfThere(json["origin"], origin);
        Rect untrimmed;
        takeIfThere(json["untrimmed"], untrimmed);
        if (json.failed()) return {};
        const Result<SpriteId> sprite = art_.addSprite(images_[image], rect, origin, untrimmed);
        if (!sprite) json.fail(sprite.error().message);
        return sprite ? *sprite : SpriteId{};
    }

    Frame readFrame(const JsonValue& json, FrameId id) {
        Frame frame{.id = id,
                    .sprite = readSprite(json),
                    .flipX = json["flip_x"].flagOr(false),
                    .flipY = json["flip_y"].flagOr(false)};
        take(json["duration_ms"], frame.duration);
        takeIfThere(json["offset"], frame.offset);
        readMarkers(json, frame);
        readSpans(json["spans"].optionalList(), frame);
        takeIfThere(json["motion"], frame.motion);
        return frame;
    }

    ArtCollector art_;
    std::vector<Shared<Sheet>> images_;
};

}  // namespace

bool isGameJson(std::string_view bytes) {
    const JsonOutline outline = outlineJson(bytes);
    // A PixiJS sheet may list clips beside its frames, and an atlas's timing file beside its origin.
    const bool isOther = outline.has("frames") || (outline.has("origin") && !outline.has("images"));
    return outline.format.empty() ? outline.has("clips") && !isOther : outline.format == kGameJsonFormat;
}

Result<Import> importGameJson(const ImportRequest& request) {
    const Result<JsonDocument> json = JsonDocument::parse(request.bytes);
    if (!json) return json.error();
    const JsonValue root = json->root();
    if (const Status known = checkHeading(root, kGameJsonFormat, kGameJsonVersion); !known)
        return known.error();

    Import import{.warnings = json->warnings()};
    GameJsonReader reader(request, import);
    const JsonValue clips = root["clips"].list();
    reader.readImages(root["images"].list());
    for (const JsonValue entry : clips) {
        if (root.failed()) break;
        import.doc.clips.emplace_back(
            reader.readClip(entry, static_cast<ClipId>(import.doc.clips.size() + 1)));
    }
    import.doc.sounds = readSounds(root["sounds"].optionalObject(), request);
    import.doc.gameRate = root["game_rate"].integerOr(import.doc.gameRate, 1, kMaxGameRate);
    if (const Status status = json->status(); !status) return status.error();
    import.doc = withUniqueClipNames(std::move(import.doc));
    return import;
}

}  // namespace flipsheet::formats
