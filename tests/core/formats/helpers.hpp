#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/image/codecs.hpp"
#include "core/io/paths.hpp"
#include "core/project/open.hpp"
#include "tests/support/must.hpp"
#include "tests/support/places.hpp"

#define EXPECT_HAS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)

namespace flipsheet::test {

using Texts = std::vector<std::string>;

// A figure in each cell of a row. Figures of different numbers differ in colour and in the length of an arm.
inline Image stripOf(const std::vector<int>& figures, Size cell = {32, 32}) {
    Image image({cell.w * static_cast<int>(figures.size()), cell.h});
    int middle = cell.w / 2;
    for (const int figure : figures) {
        const auto shade = [&](int step) { return static_cast<std::uint8_t>(40 + figure * step % 200); };
        image.fill({middle - 6, 8, 12, cell.h - 10}, {shade(53), shade(97), shade(31), 255});
        image.fill({middle - 3, 3, 6, 5}, {240, 200, 160, 255});
        image.fill({middle + 6, 12 + figure % 5, 2 + figure % 6, 3}, {200, 200, 210, 255});
        middle += cell.w;
    }
    return image;
}

// As a paint program would save it, without our mark.
inline std::string paintedPng(const std::vector<int>& figures, Size cell = {32, 32}) {
    std::string bytes = encodePng(stripOf(figures, cell));
    const std::size_t chunk = bytes.find("tEXt") - 4;
    return bytes.erase(chunk, 12 + static_cast<unsigned char>(bytes[chunk + 3]));
}

inline std::string stripPng(int frames, Size cell = {32, 32}) {
    std::vector<int> figures(frames);
    for (int index = 0; index < frames; ++index) figures[index] = index;
    return paintedPng(figures, cell);
}

inline Result<project::Opened> tryOpening(const std::vector<Path>& paths) {
    project::ImageCache images;
    Progress progress;
    return project::openInputs(paths, images, progress);
}

inline Document opened(const Path& path) {
    return must(tryOpening({path})).doc;
}

// "run:4" for each clip.
inline Texts outlineOf(const Document& doc) {
    Texts clips;
    for (const Clip& clip : doc.clips) clips.push_back(clip.name + ":" + std::to_string(clip.frames.size()));
    return clips;
}

// Every file under the folder, hidden ones too, in order.
inline Texts filesIn(const Path& folder) {
    Texts names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
        if (!entry.is_directory()) names.push_back(io::relativePath(entry.path(), folder));
    std::ranges::sort(names);
    return names;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    if (text.find(from) == std::string::npos) throw std::runtime_error("the text has no " + from);
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

inline std::string repeated(const std::string& text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

inline std::string joined(const Texts& lines) {
    std::string all;
    for (const std::string& line : lines) all += line + "\n";
    return all;
}

inline void retime(Document& doc, int clip, int frame, Ticks duration) {
    doc.clips[clip].update([&](Clip& changed) {
        changed.frames[frame].update([&](Frame& timed) { timed.duration = duration; });
    });
}

}  // namespace flipsheet::test
