#include <fmt/core.h>

#include "core/base/unicode.hpp"
#include "core/formats/common/fight_data.hpp"
#include "core/formats/common/game_sheets.hpp"
#include "core/formats/common/model_json.hpp"
#include "core/formats/game_json/game_json.hpp"
#include "core/formats/game_json/players.hpp"
#include "core/formats/image_endings.hpp"
#include "core/formats/syntax/json_scan.hpp"
#include "core/model/used_art.hpp"
#include "core/pack/flipped_holders.hpp"
#include "core/pack/step_effects.hpp"

namespace flipsheet::formats {
namespace {

using ImageIndexes = std::unordered_map<SheetId, int>;

// Why a game could not draw from the source sheets; empty if it can.
std::string reasonToRepack(const Document& doc, Files& files) {
    const std::unordered_set<SheetId> used = usedSheets(doc);
    for (const Sheet& sheet : doc.sheets) {
        if (!used.contains(sheet.id)) continue;
        const std::string name = sheet.path.filename().string();
        const Keying& keying = sheet.keying;
        if (!keying.colors.empty() && (keying.tolerance > 0 || keying.fromOutside))
            return fmt::format("color_keys cannot say how the background of {} is removed", name);
        if (!isUtf8(name)) return fmt::format("JSON cannot spell the name of {}", repairedUtf8(name));
        if (hasDrawingEnding(sheet.path) || files.holdsAnimation(sheet.path))
            return fmt::format("a game cannot load {} as one image", name);
    }
    for (const Clip& clip : doc.clips)
        for (const Frame& frame : clip.frames)
            if (doc.spriteOf(frame).turn != Turn::None) return "some pictures are stored rotated";
    return {};
}

ImageIndexes writeImages(JsonWriter& json, const Document& doc, const PathNames& names, Export& out) {
    const std::unordered_set<SheetId> used = usedSheets(doc);
    ImageIndexes indexes;
    json.key("images").beginList();
    for (const Sheet& sheet : doc.sheets) {
        if (!used.contains(sheet.id)) continue;
        indexes.emplace(sheet.id, static_cast<int>(indexes.size()));
        const std::string name = names.nameOf(sheet.path);
        warnOfAbsoluteName(out, name);
        json.beginObject(JsonLayout::Inline).field("path", name);
        if (!sheet.keying.colors.empty()) {
            json.key("color_keys").beginList();
            for (const Rgba color : sheet.keying.colors) json.value(formatColor(color));
            json.end();
        }
        json.end();
    }
    json.end();
    return indexes;
}

void writeRectangle(JsonWriter& json, const Rect& rect) {
    json.field("x", rect.x).field("y", rect.y).field("w", rect.w).field("h", rect.h);
}

void writeMarkers(JsonWriter& json, const Frame& frame) {
    if (!frame.boxes.empty()) {
        json.key("boxes").beginList();
        for (const Box& box : frame.boxes) {
            writeRectangle(json.beginObject().field("name", box.name).field("kind", box.kind), box.rect);
            if (!box.data.empty()) put(json.key("data"), box.data);
            json.end();
        }
        json.end();
    }
    if (!frame.points.empty()) {
        json.key("points").beginList();
        for (const NamedPoint& point : frame.points) {
            json.beginObject().field("name", point.name).field("x", point.at.x).field("y", point.at.y);
            if (point.angle != 0) json.field("angle", point.angle);
            if (point.behind) json.field("behind", true);
            json.end();
        }
        json.end();
    }
    if (!frame.events.empty()) json.key("events").list(frame.events);
}

void writeSpans(JsonWriter& json, const std::vector<SpanPiece>& pieces) {
    if (pieces.empty()) return;
    json.key("spans").beginList();
    for (const SpanPiece& piece : pieces) {
        put(json.beginObject().field("name", piece.name).key("from_ms"), piece.from);
        put(json.key("to_ms"), piece.to);
        json.end();
    }
    json.end();
}

void writeSounds(JsonWriter& json, const std::vector<NamedSound>& sounds) {
    if (sounds.empty()) return;
    json.key("sounds").beginObject();
    for (const NamedSound& sound : sounds) json.field(sound.event, sound.path);
    json.end();
}

void writeGameFrame(JsonWriter& json, const Frame& frame, const Sprite& sprite, int image) {
    writeRectangle(json.beginObject(JsonLayout::Inline).field("image", image), sprite.rect);
    put(json.key("origin"), sprite.origin);
    put(json.key("duration_ms"), frame.duration);
    if (frame.offset != Point{}) put(json.key("offset"), frame.offset);
    if (frame.flipX) json.field("flip_x", true);
    if (frame.flipY) json.field("flip_y", true);
    if (!sprite.untrimmed.empty()) put(json.key("untrimmed"), sprite.untrimmed);
    writeMarkers(json, frame);
    writeSpans(json, pack::piecesInEffect(frame));
    if (frame.motion != Vec2{}) put(json.key("motion"), frame.motion);
    json.end();
}

void writeGameClip(JsonWriter& json, const Document& doc, const Clip& clip, const ImageIndexes& images) {
    const Playback& playback = clip.playback;
    json.beginObject().field("name", clip.name).field("mode", modeName(playback.mode));
    json.field("reverse", playback.reverse).field("passes", playback.passes).field("speed", playback.speed);
    if (playback.loopStart != 0) json.field("loop_start", playback.loopStart);
    if (!clip.next.empty()) json.field("next", clip.next);
    if (!clip.state.empty()) json.field("state", clip.state);
    if (clip.facing != Facing::None) put(json.key("facing"), clip.facing);
    json.key("frames").beginList();
    for (const Frame& frame : clip.frames) {
        const Sprite& sprite = doc.spriteOf(frame);
        writeGameFrame(json, frame, sprite, images.at(sprite.sheet));
    }
    json.end().end();
}

Result<Export> withGameJson(Export out, const Document& doc, const ExportRequest& request) {
    const Path& file = request.target.path;
    JsonWriter json;
    json.beginObject().field("format", kGameJsonFormat).field("version", kGameJsonVersion);
    if (needsGameRate(doc)) json.field("game_rate", doc.gameRate);
    const ImageIndexes images = writeImages(json, doc, request.files.namesIn(file.parent_path()), out);
    writeSounds(json, namedSounds(request, out));
    json.key("clips").beginList();
    for (const Clip& clip : doc.clips) writeGameClip(json, doc, clip, images);
    std::string text = std::move(json.end().end()).finish();

    if (text.size() > kMaxDefinitionBytes)
        return Error{fmt::format("it would pass the limit of {} MB", kMaxDefinitionBytes >> 20)};
    if (const Result<std::string> screened = screenJson(text); !screened)
        return screened.error().within("it could not be opened again");
    if (const Status added = addPlayer(out, request); !added) return added.error();
    out.files.push_back({file, std::move(text)});
    return out;
}

}  // namespace

Result<Export> exportGameJson(const ExportRequest& request) {
    const ExportTarget& target = request.target;
    Export out;
    if (!target.pack) {
        const std::string reason = reasonToRepack(request.doc, request.files);
        if (reason.empty()) return withGameJson(std::move(out), request.doc, request);
        out.warnings.push_back(fmt::format("The pictures were packed into a new image, as {}.", reason));
    }
    const Result<pack::Repacked> packed = packForGame(request, request.doc, target.packing);
    if (!packed) return packed.error();
    if (const Status added = addPages(out, *packed, target.packing, request.progress); !added)
        return added.error();
    pack::warnOfFlippedHolders(request.doc, out.warnings);
    return withGameJson(std::move(out), packed->doc, request);
}

}  // namespace flipsheet::formats
