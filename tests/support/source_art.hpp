#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "core/model/placement.hpp"
#include "core/project/image_cache.hpp"
#include "tests/support/figures.hpp"
#include "tests/support/made_files.hpp"
#include "tests/support/must.hpp"
#include "tests/support/places.hpp"

// Sources as other tools write them. Each picture has a number, which a pixel of it tells.
namespace flipsheet::test {

inline constexpr Size kPoseSize{18, 24};
inline constexpr Size kPoseCanvas{32, 32};
inline constexpr Point kPoseCorner{9, 6};

// A number above 99 is a retouched version of its last two digits.
inline Image pose(int number) {
    Image image = figure(kPoseSize, number % 100);
    image.at(kPoseSize.w / 2, kPoseSize.h / 2).r = static_cast<std::uint8_t>(number);
    return image;
}

inline Image poseOnCanvas(int number, Size canvas = kPoseCanvas, Point corner = kPoseCorner) {
    Image image(canvas);
    stamp(image, pose(number), corner);
    return image;
}

// Flipsheet knows the PNGs that it has written itself, so art is QOI whatever its name.
inline void writePose(const TempFolder& folder, const std::string& name, int number) {
    folder.write(name, qoiFile(poseOnCanvas(number)));
}

struct Packed {
    std::string name{};
    int number = 0;
    bool turned = false;
    bool trimmed = true;
    int millis = 100;
};

struct PackedPage {
    Image image{};
    std::vector<Rect> areas{};
};

inline PackedPage packedPage(const std::vector<Packed>& frames, bool turnsClockwise = true) {
    PackedPage page{Image({34 * static_cast<int>(frames.size()), 34})};
    int x = 1;
    for (const Packed& frame : frames) {
        Image picture = frame.trimmed ? pose(frame.number) : poseOnCanvas(frame.number);
        if (frame.turned)
            picture = framePicture(
                picture,
                {.rect = picture.bounds(), .turn = turnsClockwise ? Turn::CounterClockwise : Turn::Clockwise},
                {});
        page.areas.push_back(stamp(page.image, picture, {x, 1}));
        x += picture.width() + 2;
    }
    return page;
}

enum class AtlasKind { Json, Sparrow, Gdx };

inline std::string atlasEntry(AtlasKind kind, const Packed& frame, const Rect& area) {
    const Size size = frame.trimmed ? kPoseSize : kPoseCanvas;
    const Point trim = frame.trimmed ? kPoseCorner : Point{};
    if (kind == AtlasKind::Json)
        return fmt::format(
            R"({{"filename": "{}", "frame": {{"x": {}, "y": 1, "w": {}, "h": {}}}, "rotated": {}, "duration": {},)"
            R"( "spriteSourceSize": {{"x": {}, "y": {}}}, "sourceSize": {{"w": 32, "h": 32}}}})",
            frame.name, area.x, size.w, size.h, frame.turned, frame.millis, trim.x, trim.y);
    if (kind == AtlasKind::Sparrow)
        return fmt::format(
            R"(<SubTexture name="{}" x="{}" y="1" width="{}" height="{}" rotated="{}" frameX="{}" frameY="{}")"
            R"( frameWidth="32" frameHeight="32"/>)",
            frame.name, area.x, area.w, area.h, frame.turned, -trim.x, -trim.y);
    const std::size_t mark = frame.name.rfind('_');
    return fmt::format(
        "{}\n  rotate: {}\n  xy: {}, 1\n  size: {}, {}\n  orig: 32, 32\n  offset: {}, {}\n  index: {}\n",
        frame.name.substr(0, mark), frame.turned, area.x, size.w, size.h, trim.x, 32 - trim.y - size.h,
        frame.name.substr(mark + 1));
}

// Gives the definition's name.
inline std::string writeAtlas(const TempFolder& folder, const std::vector<Packed>& frames,
                              AtlasKind kind = AtlasKind::Json, const std::string& image = "sheet.png") {
    const PackedPage page = packedPage(frames, kind != AtlasKind::Gdx);
    folder.write(image, qoiFile(page.image));
    std::string entries;
    for (std::size_t index = 0; index < frames.size(); ++index)
        entries += (index > 0 && kind == AtlasKind::Json ? ",\n" : "") +
                   atlasEntry(kind, frames[index], page.areas[index]);
    const auto [name, text] =
        kind == AtlasKind::Json
            ? std::pair("sheet.json",
                        fmt::format(R"({{"frames": [{}], "meta": {{"image": "{}"}}}})", entries, image))
        : kind == AtlasKind::Sparrow
            ? std::pair("sheet.xml",
                        fmt::format(R"(<TextureAtlas imagePath="{}">{}</TextureAtlas>)", image, entries))
            : std::pair("sheet.atlas",
                        fmt::format(
                            "\n{}\nsize: {},34\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\n{}",
                            image, page.image.width(), entries));
    folder.write(name, text);
    return name;
}

// run_0, run_1 and so on.
inline std::vector<Packed> packedClip(const std::string& name, const std::vector<int>& numbers) {
    std::vector<Packed> frames;
    frames.reserve(numbers.size());
    for (const int number : numbers) frames.push_back({name + "_" + std::to_string(frames.size()), number});
    return frames;
}

struct Drawing {
    std::vector<int> numbers{};
    std::vector<ase::Tag> tags{};
    std::vector<std::string> slices{};
    std::vector<int> millis{};
    Size canvas = kPoseCanvas;
    Point corner = kPoseCorner;
};

inline std::string asepriteOf(const Drawing& drawing) {
    std::vector<ase::Frame> frames;
    for (const int number : drawing.numbers) {
        ase::Frame frame{.millis =
                             frames.size() < drawing.millis.size() ? drawing.millis[frames.size()] : 100};
        if (frames.empty()) {
            frame.chunks = {ase::layer(), ase::tags(drawing.tags)};
            frame.chunks.insert(frame.chunks.end(), drawing.slices.begin(), drawing.slices.end());
        }
        frame.chunks.push_back(ase::cel({.at = drawing.corner}, pose(number)));
        frames.push_back(std::move(frame));
    }
    return ase::file(drawing.canvas, frames);
}

// The picture's number, or a question mark unless the frame shows all of it, upright and with nothing else.
inline std::string poseShownBy(const Document& doc, const Frame& frame, project::ImageCache& images) {
    const Sprite& sprite = doc.spriteOf(frame);
    const Image picture = framePicture(*must(images.keyed(*doc.sheet(sprite.sheet))), sprite, {});
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x) {
            const Rgba pixel = picture.at(x, y);
            const Point corner{x - kPoseSize.w / 2, y - kPoseSize.h / 2};
            if (pixel.g != 0 || pixel.b != 90 || !picture.bounds().contains(rectOf(kPoseSize).moved(corner)))
                continue;
            if (rgbaBytes(poseOnCanvas(pixel.r, picture.size(), corner)) == rgbaBytes(picture))
                return std::to_string(pixel.r);
        }
    return "?";
}

// "sit = 0 1; run = 2 3:250 4", with each duration that is not 100 ms.
inline std::string posesOf(const Document& doc) {
    project::ImageCache images;
    std::string text;
    for (const Clip& clip : doc.clips) {
        text += (text.empty() ? "" : "; ") + clip.name + " =";
        for (const Frame& frame : clip.frames)
            text += " " + poseShownBy(doc, frame, images) +
                    (frame.duration == kDefaultDuration ? "" : fmt::format(":{}", toMillis(frame.duration)));
    }
    return text;
}

}  // namespace flipsheet::test
