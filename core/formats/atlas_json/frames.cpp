#include "core/formats/atlas_json/frames.hpp"

namespace flipsheet::formats {

void writeRectObject(JsonWriter& json, std::string_view key, const Rect& rect) {
    json.key(key).beginObject(JsonLayout::Inline);
    json.field("x", rect.x).field("y", rect.y).field("w", rect.w).field("h", rect.h).end();
}

void writeSizeObject(JsonWriter& json, std::string_view key, Size size) {
    json.key(key).beginObject(JsonLayout::Inline).field("w", size.w).field("h", size.h).end();
}

void writeAtlasFrame(JsonWriter& json, const pack::Picture& picture, const Rect& box,
                     std::string_view originKey) {
    writeRectObject(json, "frame", picture.rect);
    json.field("rotated", false).field("trimmed", picture.placed != box);
    writeRectObject(json, "spriteSourceSize",
                    rectOf(picture.rect.size()).moved(pack::cornerWithin(box, picture)));
    writeSizeObject(json, "sourceSize", box.size());
    json.key(originKey).beginObject();
    json.field("x", -box.x / static_cast<double>(box.w))
        .field("y", -box.y / static_cast<double>(box.h))
        .end();
}

std::string scriptKey(std::string_view name) {
    return std::string(name) + (name == "__proto__" || name == "hasOwnProperty" ? "_" : "");
}

std::vector<std::vector<PictureOfClip>> picturesByPage(const pack::Baked& baked) {
    std::vector<std::vector<PictureOfClip>> pages(baked.pages.size());
    for (const pack::BakedClip& clip : baked.clips)
        for (int frame = 0; frame < std::ssize(clip.pictures); ++frame)
            pages[clip.pictures[frame].page].push_back({&clip, frame});
    return pages;
}

std::string pictureName(const pack::BakedClip& clip, int frame) {
    return clip.name + "/" + std::to_string(frame);
}

}  // namespace flipsheet::formats
