#include "core/formats/atlas_json/frames.hpp"

#include "core/formats/atlas_json/atlas_json.hpp"

namespace flipsheet::formats {
namespace {

void writePhaserTextures(JsonWriter& json, const EngineExport& baked) {
    json.key("textures").beginList();
    const auto pictures = picturesByPage(baked);
    for (std::size_t page = 0; page < pictures.size(); ++page) {
        json.beginObject().field("image", baked.pages[page].name).field("format", "RGBA8888");
        writeSizeObject(json, "size", baked.pages[page].size);
        json.field("scale", 1).key("frames").beginList();
        for (const auto& [clip, frame] : pictures[page]) {
            json.beginObject(JsonLayout::Inline).field("filename", pictureName(*clip, frame));
            writeAtlasFrame(json, clip->pictures[frame], clip->canvas, "pivot");
            json.end();
        }
        json.end().end();
    }
    json.end();
}

// A frame's own duration was added to the frame rate's until 3.80, and replaces it since. Repeated
// entries play the same in every version.
void writePhaserAnimations(JsonWriter& json, const EngineExport& baked) {
    json.key("anims").beginList();
    for (const pack::BakedClip& clip : baked.clips) {
        json.beginObject().field("key", clip.name).field("type", "frame");
        json.key("frameRate").raw(rateText(clip.even.rate)).field("repeat", clip.shown.loops ? -1 : 0);
        json.key("frames").beginList();
        for (const int frame : clip.even.frames)
            json.beginObject(JsonLayout::Inline)
                .field("key", baked.stem)
                .field("frame", pictureName(clip, frame))
                .end();
        json.end().end();
    }
    json.end();
}

}  // namespace

Result<Export> exportPhaser(const ExportRequest& request) {
    auto baked = beginExport(request, {.title = "Phaser", .clock = pack::Clock::Even, .names = {scriptKey}});
    if (!baked) return baked.error();

    JsonWriter json;
    json.beginObject();
    writePhaserTextures(json, *baked);
    writePhaserAnimations(json, *baked);
    json.key("meta").beginObject(JsonLayout::Inline).field("app", "Flipsheet").end().end();
    return withDefinition(*baked, request.target.path, std::move(json).finish());
}

}  // namespace flipsheet::formats
