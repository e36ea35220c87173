#pragma once

#include <fmt/core.h>

#include <map>
#include <string>
#include <vector>

#include "core/image/codecs.hpp"
#include "tests/support/made_zips.hpp"

// Photoshop, Krita and OpenRaster files, made field by field.
namespace flipsheet::test {

inline std::string planeOf(const Image& image, int channel) {
    const std::string pixels = rgbaBytes(image);
    std::string plane;
    for (std::size_t at = channel; at < pixels.size(); at += 4) plane += pixels[at];
    return plane;
}

namespace psd {

inline std::string section(const std::string& bytes, int width = 4) {
    return bigEndian(width, {std::ssize(bytes)}) + bytes;
}

inline std::string block(const std::string& key, const std::string& bytes) {
    return "8BIM" + key + section(bytes);
}

struct Layer {
    std::string name{};
    Rect area{};
    std::map<int, std::string> channels{};  // each with its compression
    std::string mode = "norm";
    int opacity = 255;
    bool clipped = false;
    bool hidden = false;
    std::string mask{};
    std::string blocks{};

    Layer with(auto change) const {
        Layer changed = *this;
        change(changed);
        return changed;
    }
};

inline Layer layer(const std::string& name, const Image& image, Point at = {}) {
    Layer made{name, image.bounds().moved(at)};
    for (int channel = 0; channel < 4; ++channel)
        made.channels[channel < 3 ? channel : -1] = bigEndian(2, {0}) + planeOf(image, channel);
    return made;
}

// These stand below and above a group's members.
inline Layer groupBottom() {
    return {.blocks = block("lsct", bigEndian(4, {3}))};
}
inline Layer group(const std::string& name, const std::string& mode = "pass") {
    return {.name = name, .blocks = block("lsct", bigEndian(4, {1}) + "8BIM" + mode)};
}

inline std::string edgesOf(const Rect& area) {
    return bigEndian(4, {area.y, area.x, area.bottom(), area.right()});
}

struct Parts {
    Size canvas;
    std::vector<Layer> layers{};  // from the back
    std::string flattened{};      // with its compression; black unless given
    int mode = 3;
    int channels = 3;
    int bits = 8;
    bool large = false;
    std::string colors{};
    std::string resources{};
};

inline std::string file(const Parts& parts) {
    const int wide = parts.large ? 8 : 4;
    const bool hasAlpha = parts.channels == 4;
    std::string records = bigEndian(2, {std::ssize(parts.layers) * (hasAlpha ? -1 : 1)}), pixels;
    for (const Layer& each : parts.layers) {
        records += edgesOf(each.area) + bigEndian(2, {std::ssize(each.channels)});
        for (const auto& [channel, stored] : each.channels) {
            records += bigEndian(2, {channel}) + bigEndian(wide, {std::ssize(stored)});
            pixels += stored;
        }
        records += "8BIM" + each.mode +
                   bigEndian(1, {each.opacity, each.clipped ? 1 : 0, each.hidden ? 2 : 0, 0}) +
                   section(section(each.mask) + section("") + section(each.name, 1) +
                           std::string(3 - each.name.size() % 4, '\0') + each.blocks);
    }
    const std::string info = section(parts.layers.empty() ? "" : records + pixels, wide);
    const std::string black(2 + parts.canvas.area() * parts.channels * parts.bits / 8, '\0');
    return "8BPS" + bigEndian(2, {parts.large ? 2 : 1, 0, 0, 0, parts.channels}) +
           bigEndian(4, {parts.canvas.h, parts.canvas.w}) + bigEndian(2, {parts.bits, parts.mode}) +
           section(parts.colors) + section(parts.resources) +
           section(parts.bits == 16 ? section("", wide) + section("") + "8BIMLr16" + info : info, wide) +
           (parts.flattened.empty() ? black : parts.flattened);
}

}  // namespace psd

// `layers` is what stack.xml has within its outermost stack.
inline std::string oraFile(Size canvas, const std::string& layers, std::vector<ZipMember> parts) {
    parts.insert(parts.begin(),
                 {{"mimetype", "image/openraster"},
                  {"stack.xml", fmt::format(R"(<image w="{}" h="{}"><stack>{}</stack></image>)", canvas.w,
                                            canvas.h, layers)}});
    return zipFile(parts);
}

// One tile with the image in its corner, as LZF: literal bytes, and references for repeats.
inline std::string kritaTiles(const Image& image, Point at = {}, bool alphaOnly = false) {
    const Image tile = image.crop({0, 0, 64, 64});
    const std::string planes =
        (alphaOnly ? "" : planeOf(tile, 2) + planeOf(tile, 1) + planeOf(tile, 0)) + planeOf(tile, 3);
    std::string packed = "\1";
    for (std::size_t from = 0; from < planes.size();) {
        const std::size_t end =
            std::min({planes.find_first_not_of(planes[from], from), planes.size(), from + 265});
        const auto repeats = static_cast<std::int64_t>(end - from - 1);
        packed += std::string(1, '\0') + planes[from];
        if (repeats >= 9)
            packed += bigEndian(1, {0xE0, repeats - 9, 0});
        else if (repeats >= 3)
            packed += bigEndian(1, {(repeats - 2) << 5, 0});
        from = repeats >= 3 ? end : from + 1;
    }
    return fmt::format("VERSION 2\nTILEWIDTH 64\nTILEHEIGHT 64\nPIXELSIZE {}\nDATA 1\n{},{},LZF,{}\n",
                       alphaOnly ? 1 : 4, at.x, at.y, packed.size()) +
           packed;
}

inline std::string kritaLayer(const std::string& name, const std::string& attributes = {},
                              const std::string& inner = {}) {
    return fmt::format(
        R"(<layer name="{0}" filename="{0}" nodetype="paintlayer" colorspacename="RGBA" {1}>{2}</layer>)",
        name, attributes, inner);
}

// `description` is what maindoc.xml has within its image. The layers' parts go in "art/layers/".
inline std::string kraFile(Size canvas, const std::string& description, std::vector<ZipMember> parts) {
    parts.insert(
        parts.begin(),
        {{"mimetype", "application/x-krita"},
         {"maindoc.xml",
          fmt::format(
              R"(<DOC><IMAGE name="art" width="{}" height="{}" colorspacename="RGBA">{}</IMAGE></DOC>)",
              canvas.w, canvas.h, description)}});
    return zipFile(parts);
}

// At 10 frames a second, on blue: red for 200 ms, then green, moved one pixel, for 300 ms.
inline std::string animatedKraFile() {
    return kraFile(
        {2, 1},
        "<layers>" + kritaLayer("dot", R"(keyframes="dot.xml")") + kritaLayer("sky") +
            R"(</layers><animation><framerate value="10"/><range from="0" to="4"/></animation>)",
        {{"art/layers/dot.xml", R"(<keyframes><channel name="content"><keyframe time="0" frame="dot"/>)"
                                R"(<keyframe time="2" frame="dot.f1"><offset x="1" y="0"/></keyframe>)"
                                R"(<keyframe time="9" frame="dot"/></channel></keyframes>)"},
         {"art/layers/dot", kritaTiles(drawn({"r"}))},
         {"art/layers/dot.f1", kritaTiles(drawn({"g"}))},
         {"art/layers/sky", kritaTiles(drawn({"bb"}))}});
}

}  // namespace flipsheet::test
