#include "core/formats/atlas_json/frames.hpp"

#include "core/formats/atlas_json/atlas_json.hpp"

namespace flipsheet::formats {
namespace {

void writePhaserTextures(JsonWriter& json, const EngineExport& baked, const std::vector<ClipNames>& names) {
    json.key("textures").beginList();
    const auto pictures = picturesByPage(baked, names);
    for (std::size_t page = 0; page < pictures.size(); ++page) {
        json.beginObject().field("image", baked.pages[page].name).field("format", "RGBA8888");
        writeSizeObject(json, "size", baked.pages[page].size);
        json.field("scale", 1).key("frames").beginList();
        for (const auto& [clip, frame, name] : pictures[page]) {
            json.beginObject(JsonLayout::Inline).field("filename", name);
            writeAtlasFrame(json, clip->pictures[frame], clip->canvas, "pivot");
            json.end();
        }
        json.end().end();
    }
    json.end();
}

// A frame's own duration was added to the frame rate's until 3.80, and replaces it since. Repeated
// entries play the same in every version.
void writePhaserAnimations(JsonWriter& json, const EngineExport& baked, const std::vector<ClipNames>& names) {
    json.key("anims").beginList();
    for (std::size_t index = 0; index < names.size(); ++index) {
        const pack::BakedClip& clip = baked.clips[index];
        json.beginObject().field("key", clip.name).field("type", "frame");
        json.key("frameRate").raw(rateText(clip.even.rate)).field("repeat", clip.shown.loops ? -1 : 0);
        json.key("frames").beginList();
        for (const int frame : clip.even.frames)
            json.beginObject(JsonLayout::Inline)
                .field("key", baked.stem)
                .field("frame", names[index].names[frame])
                .end();
        json.end().end();
    }
    json.end();
}

}  // namespace

Result<Export> exportPhaser(const ExportRequest& request) {
    auto baked = beginExport(request, {.title = "Phaser", .clock = pack::Clock::Even, .names = {scriptKey}});
    if (!baked) return baked.error();

    const std::vector<ClipNames> names =
        namesInSeries(*baked, {{AtlasKind::Phaser, AtlasKind::TexturePacker}, everyFrame, pictureName});
    JsonWriter json;
    json.beginObject();
    writePhaserTextures(json, *baked, names);
    writePhaserAnimations(json, *baked, names);
    json.key("meta").beginObject(JsonLayout::Inline).field("app", "Flipsheet").end().end();
    return withDefinition(*baked, request.target.path, std::move(json).finish());
}

}  // namespace flipsheet::formats
