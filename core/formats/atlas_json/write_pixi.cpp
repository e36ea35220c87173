#include "core/base/durations.hpp"
#include "core/formats/atlas_json/atlas_json.hpp"
#include "core/formats/atlas_json/frames.hpp"

namespace flipsheet::formats {
namespace {

constexpr std::string_view kPixiHelper =
    R"(// Written by Flipsheet. PixiJS reads no timing from a sheet, so this applies it.
import { AnimatedSprite } from 'pixi.js';

// A playing sprite for a clip of a sheet that Assets.load() gave. Options go to AnimatedSprite.
export function animatedSprite(sheet, name, options = {}) {
  const clip = sheet.data.clips.find((each) => each.name === name);
  if (!clip) throw new Error(`The sheet has no clip called ${name}`);
  const pages = [sheet, ...sheet.linkedSheets];
  const textures = clip.frames.map(({ frame, time }) => ({
    texture: pages.find((page) => frame in page.textures).textures[frame],
    time,
  }));
  return new AnimatedSprite({ textures, loop: clip.loop, updateAnchor: true, autoPlay: true, ...options });
}
)";

// PixiJS keeps the frames of all sheets in one cache.
std::string pixiFrameName(const EngineExport& baked, const pack::BakedClip& clip, int frame) {
    return baked.stem + "/" + pictureName(clip, frame);
}

std::string pixiPageDefinition(const EngineExport& baked, std::size_t page) {
    return Path(baked.pages[page].name).replace_extension(".json").string();
}

// Leaves "meta" open.
void beginPixiPage(JsonWriter& json, const EngineExport& baked, std::size_t page,
                   const std::vector<PictureOfClip>& pictures) {
    json.beginObject().key("frames").beginObject();
    for (const auto& [clip, frame] : pictures) {
        json.key(pixiFrameName(baked, *clip, frame)).beginObject(JsonLayout::Inline);
        writeAtlasFrame(json, clip->pictures[frame], clip->canvas, "anchor");
        json.end();
    }
    json.end().key("meta").beginObject().field("app", "Flipsheet").field("image", baked.pages[page].name);
    writeSizeObject(json, "size", baked.pages[page].size);
    json.field("format", "RGBA8888").field("scale", "1");
}

// PixiJS looks for an animation's frames on its own page only.
void writePixiAnimations(JsonWriter& json, const EngineExport& baked) {
    json.key("animations").beginObject();
    for (const pack::BakedClip& clip : baked.clips) {
        if (std::ranges::any_of(clip.pictures, &pack::Picture::page)) continue;
        json.key(clip.name).beginList(JsonLayout::Inline);
        for (const Step& step : clip.shown.steps) json.value(pixiFrameName(baked, clip, step.frame));
        json.end();
    }
    json.end();
}

void writePixiTiming(JsonWriter& json, const EngineExport& baked) {
    json.key("clips").beginList();
    for (const pack::BakedClip& clip : baked.clips) {
        json.beginObject().field("name", clip.name).field("loop", clip.shown.loops).key("frames").beginList();
        for (const Step& step : clip.shown.steps) {
            json.beginObject(JsonLayout::Inline).field("frame", pixiFrameName(baked, clip, step.frame));
            json.key("time").raw(exactMillis(step.duration)).end();
        }
        json.end().end();
    }
    json.end();
}

}  // namespace

Result<Export> exportPixi(const ExportRequest& request) {
    auto baked = beginExport(request, {.title = "PixiJS", .names = {scriptKey}});
    if (!baked) return baked.error();

    const auto pictures = picturesByPage(*baked);
    std::vector<std::string> furtherPages;
    for (std::size_t page = 1; page < pictures.size(); ++page) {
        JsonWriter json;
        beginPixiPage(json, *baked, page, pictures[page]);
        json.end().end();
        furtherPages.push_back(pixiPageDefinition(*baked, page));
        addFileBeside(*baked, request, furtherPages.back(), std::move(json).finish());
    }
    addFileBeside(*baked, request, "flipsheet-pixi.js", std::string(kPixiHelper));

    JsonWriter json;
    beginPixiPage(json, *baked, 0, pictures[0]);
    if (!furtherPages.empty()) json.key("related_multi_packs").list(furtherPages);
    json.end();
    writePixiAnimations(json, *baked);
    writePixiTiming(json, *baked);
    json.end();
    return withDefinition(*baked, request.target.path, std::move(json).finish());
}

}  // namespace flipsheet::formats
