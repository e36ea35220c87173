#pragma once

#include <string>
#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::test {

// A sheet of 16 × 16 cells with a clip a row, each of `length` frames of 100 ms. All ids count from 1.
inline Document rowsOfClips(const std::vector<std::string>& names, int length) {
    Document doc;
    const int rows = static_cast<int>(names.size());
    doc.sheets.emplace_back(
        Sheet{.id = SheetId{1}, .path = "/art/hero.png", .size = {16 * length, 16 * rows}});
    for (int row = 0; row < rows; ++row) {
        Clip clip{.id = ClipId{row + 1}, .name = names[row]};
        for (int column = 0; column < length; ++column) {
            const Sprite sprite{
                .sheet = SheetId{1}, .rect = {16 * column, 16 * row, 16, 16}, .origin = {8, 16}};
            clip.frames.emplace_back(Frame{.id = FrameId{column + 1}, .sprite = doc.sprites.add(sprite)});
        }
        doc.clips.emplace_back(std::move(clip));
    }
    return doc;
}

inline std::vector<std::string> clipNames(const Document& doc) {
    std::vector<std::string> names;
    names.reserve(doc.clips.size());
    for (const Clip& clip : doc.clips) names.push_back(clip.name);
    return names;
}

}  // namespace flipsheet::test
