#pragma once

#include "core/formats/common/engine_export.hpp"
#include "core/formats/common/imported_names.hpp"
#include "core/formats/syntax/json_writer.hpp"

// What Aseprite's, Phaser's and PixiJS's JSON have in common.
namespace flipsheet::formats {

void writeRectObject(JsonWriter& json, std::string_view key, const Rect& rect);
void writeSizeObject(JsonWriter& json, std::string_view key, Size size);

// The fields of a frame whose untrimmed box is `box`, with its origin as fractions under `originKey`.
void writeAtlasFrame(JsonWriter& json, const pack::Picture& picture, const Rect& box,
                     std::string_view originKey);

// A name that is safe as a key of a JavaScript object.
std::string scriptKey(std::string_view name);

struct PictureOfClip {
    const pack::BakedClip* clip = nullptr;
    int frame = 0;
    std::string_view name{};
};

// Every authored frame, by page. Frames that share a name are there once.
std::vector<std::vector<PictureOfClip>> picturesByPage(const pack::Baked& baked,
                                                       const std::vector<ClipNames>& names);

// For AtlasNaming, where each authored frame is an entry.
std::vector<int> everyFrame(const pack::BakedClip& clip);

// "walk/3".
std::string pictureName(const pack::BakedClip& clip, int frame);

}  // namespace flipsheet::formats
