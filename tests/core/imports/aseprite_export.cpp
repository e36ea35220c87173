#include "tests/core/imports/aseprite_export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "tests/support/made_files.hpp"

namespace flipsheet::test {
namespace {

using Fields = std::map<std::string, std::string>;

std::string filledIn(std::string format, const Fields& fields) {
    for (const auto& [key, value] : fields)
        if (const std::size_t at = format.find('{' + key + '}'); at != std::string::npos)
            format.replace(at, key.size() + 2, value);
    return format;
}

std::string rectJson(const Rect& rect) {
    return fmt::format(R"({{"x": {}, "y": {}, "w": {}, "h": {}}})", rect.x, rect.y, rect.w, rect.h);
}

const AnimationTag* shortestTagAt(const AsepriteDrawing& drawing, int frame) {
    const AnimationTag* shortest = nullptr;
    for (const AnimationTag& tag : drawing.tags)
        if (tag.from <= frame && frame <= tag.to &&
            (shortest == nullptr || tag.to - tag.from < shortest->to - shortest->from))
            shortest = &tag;
    return shortest;
}

class SheetModel {
public:
    explicit SheetModel(const AsepriteOptions& options) : options_(options), pen_(options.borderPadding) {}

    void addDrawing(const AsepriteDrawing& drawing) {
        std::vector<const AnimationTag*> tags;
        for (const AnimationTag& tag : drawing.tags)
            if (options_.tag.empty() ? options_.splitTags : tag.name == options_.tag) tags.push_back(&tag);
        if (tags.empty()) tags.push_back(nullptr);
        for (const AnimationTag* tag : tags)
            for (const int layer : options_.splitLayers ? std::vector{0, 1} : std::vector{-1})
                addRun(drawing, tag, layer);
        addLists(drawing);
    }

    AsepriteSheet finish() const {
        const Size size{pen_ + options_.borderPadding, strip_.height()};
        std::string json = fmt::format(
            R"({{"frames": {}{}{}, "meta": {{"app": "https://www.aseprite.org/", "image": "sheet.png",)"
            R"( "size": {{"w": {}, "h": {}}}, "scale": "1")",
            options_.hash ? '{' : '[', fmt::join(entries_, ",\n"), options_.hash ? '}' : ']', size.w, size.h);
        if (options_.listTags) json += fmt::format(R"(, "frameTags": [{}])", fmt::join(tags_, ",\n"));
        if (options_.listLayers)
            json += fmt::format(R"(, "layers": [{{"name": "{}", "data": "{}"}}, {{"name": "{}"}}])",
                                kAsepriteLayers[0], options_.userData, kAsepriteLayers[1]);
        if (options_.listSlices) json += fmt::format(R"(, "slices": [{}])", fmt::join(slices_, ",\n"));
        return {json + "}\n}\n", strip_.crop(rectOf(size))};
    }

private:
    void addRun(const AsepriteDrawing& drawing, const AnimationTag* tag, int layer) {
        auto [first, last] = options_.range.value_or(std::pair(0, drawing.frames - 1));
        if (tag != nullptr) first = std::max(first, tag->from), last = std::min(last, tag->to);
        std::string format = options_.filenameFormat;
        if (format.empty())
            format = std::string("{title}") + (layer >= 0 ? " ({layer})" : "") +
                     (tag != nullptr ? " #{tag}" : "") + (last > first ? " {frame}" : "") + ".aseprite";
        for (int frame = first; frame <= last; ++frame) {
            if (options_.ignoreEmpty && frame == drawing.emptyFrame) continue;
            const AnimationTag* named = tag != nullptr ? tag : shortestTagAt(drawing, frame);
            const std::string name = filledIn(
                format, {{"title", drawing.title},
                         {"layer", layer < 0 ? "" : kAsepriteLayers[layer]},
                         {"tag", named != nullptr ? named->name : ""},
                         {"frame", std::to_string(frame - first)},
                         {"frame001", fmt::format("{:03}", frame - first + 1)},
                         {"tagframe", std::to_string(frame - (named != nullptr ? named->from : first))}});
            const Image picture = asepritePicture(drawing, frame, layer);
            for (const Rect& part : partsOf(picture)) addEntry(name, picture, part, frame);
        }
    }

    std::vector<Rect> partsOf(const Image& picture) const {
        if (options_.splitGrid)
            return {rectOf(kAsepriteGrid), rectOf(kAsepriteGrid).moved({kAsepriteGrid.w, 0})};
        if (options_.trim == AsepriteTrim::None) return {picture.bounds()};
        if (options_.trim == AsepriteTrim::Sprite) return {{0, 1, 7, 2}};
        const Rect art = artBounds(picture, picture.bounds());
        if (options_.trim == AsepriteTrim::CelsByGrid)
            return {art.empty() ? rectOf(kAsepriteGrid) : picture.bounds()};
        return {art.empty() ? Rect{0, 0, 1, 1} : art};
    }

    void addEntry(const std::string& name, const Image& picture, const Rect& part, int frame) {
        const int rim = options_.innerPadding + (options_.extrude ? 1 : 0);
        const Image cut = picture.crop(part);
        const Rect next = cut.bounds().moved({pen_ + rim, options_.borderPadding + rim});
        const auto [known, isNew] = places_.emplace(std::to_string(part.w) + rgbaBytes(cut), next);
        const Rect place = options_.mergeDuplicates ? known->second : next;
        if (place == next) {
            if (options_.extrude) strip_.fill(place.grown(1), {255, 255, 255, 255});
            strip_.paste(cut, cut.bounds(), place.corner());
            pen_ = place.right() + rim + options_.shapePadding;
        }
        const Size source = options_.splitGrid ? kAsepriteGrid : kAsepriteCanvas;
        entries_.push_back(fmt::format(
            R"({}"frame": {}, "spriteSourceSize": {}, "sourceSize": {{"w": {}, "h": {}}}, "duration": {}}})",
            options_.hash ? '"' + name + "\": {" : R"({"filename": ")" + name + "\", ",
            rectJson(place.grown(options_.innerPadding)), rectJson(part), source.w, source.h,
            asepriteMillis(frame)));
    }

    void addLists(const AsepriteDrawing& drawing) {
        for (const AnimationTag& tag : drawing.tags)
            tags_.push_back(fmt::format(
                R"({{"name": "{}", "from": {}, "to": {}, "direction": "{}"{}, "data": "{}"}})",
                filledIn(options_.tagnameFormat, {{"title", drawing.title}, {"tag", tag.name}}), tag.from,
                tag.to,
                tag.pingPong ? (tag.reverse ? "pingpong_reverse" : "pingpong")
                             : (tag.reverse ? "reverse" : "forward"),
                tag.passes > 0 ? fmt::format(R"(, "repeat": "{}")", tag.passes) : "", options_.userData));
        std::vector<std::string> keys;
        keys.reserve(drawing.frames);
        for (int frame = 0; frame < drawing.frames; ++frame)
            keys.push_back(fmt::format(R"({{"frame": {}, "bounds": {}}})", frame,
                                       rectJson(asepriteSlice(drawing, frame))));
        slices_.push_back(fmt::format(R"({{"name": "hurt", "keys": [{}]}})", fmt::join(keys, ", ")));
    }

    const AsepriteOptions& options_;
    Image strip_{{2000, 14}};
    int pen_;
    std::map<std::string, Rect> places_;
    std::vector<std::string> entries_, tags_, slices_;
};

}  // namespace

Image asepritePicture(const AsepriteDrawing& drawing, int frame, int layer) {
    Image picture(kAsepriteCanvas);
    if (frame == drawing.emptyFrame) return picture;
    if (frame == drawing.repeatedFrame) --frame;
    for (const int each : {0, 1})
        for (const int cell : {0, 1})
            if (layer < 0 || layer == each)
                picture.at(cell * kAsepriteGrid.w + frame % 3, 1 + each) = {
                    static_cast<std::uint8_t>(frame), static_cast<std::uint8_t>(2 * each + cell),
                    static_cast<std::uint8_t>(drawing.id), 255};
    return picture;
}

int asepriteMillis(int frame) {
    return 50 + frame;
}

Rect asepriteSlice(const AsepriteDrawing& drawing, int frame) {
    return {frame, drawing.id, 2, 3};
}

AsepriteSheet exportAsAseprite(const std::vector<AsepriteDrawing>& drawings, const AsepriteOptions& options) {
    SheetModel model(options);
    for (const AsepriteDrawing& drawing : drawings) model.addDrawing(drawing);
    return model.finish();
}

}  // namespace flipsheet::test
