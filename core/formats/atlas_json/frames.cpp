#include "core/formats/atlas_json/frames.hpp"
#include <numeric>
#include <unordered_set>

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

std::vector<std::vector<PictureOfClip>> picturesByPage(const pack::Baked& baked,
                                                       const std::vector<ClipNames>& names) {
    std::vector<std::vector<PictureOfClip>> pages(baked.pages.size());
    std::unordered_set<std::string_view> written;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const pack::BakedClip& clip = baked.clips[index];
        for (int frame = 0; frame < std::ssize(clip.pictures); ++frame)
            if (const std::string& name = names[index].names[frame];
                !names[index].kept || written.insert(name).second)
                pages[clip.pictures[frame].page].push_back({&clip, frame, name});
    }
    return pages;
}

std::vector<int> everyFrame(const pack::BakedClip& clip) {
    std::vector<int> frames(clip.pictures.size());
    std::iota(frames.begin(), frames.end(), 0);
    return frames;
}

std::string pictureName(const pack::BakedClip& clip, int frame) {
    return clip.name + "/" + std::to_string(frame);
}

}  // namespace flipsheet::formats
