#pragma once

#include <fstream>
#include <numeric>
#include <vector>

#include "core/image/codecs.hpp"
#include "tests/stories/driver/artist.hpp"

// Art for the stories, in which every pose looks different.
namespace flipsheet::test {

inline constexpr Rgba kCoat{70, 110, 200, 255};
inline constexpr Rgba kSkin{240, 190, 150, 255};
inline constexpr Rgba kSteel{210, 215, 225, 255};

// 16 wide and 24 high at most, standing on `feet`.
inline void drawFigure(Image& sheet, Point feet, int pose, Rgba coat = kCoat) {
    const auto part = [&](const Rect& rect, Rgba color) { sheet.fill(rect.moved(feet), color); };
    part({-4, -17, 8, 11}, coat);
    part({-3, -23 + pose % 2, 6, 7}, kSkin);
    part({-4 + pose % 3, -6, 2, 6}, coat);
    part({2 - pose / 3 % 2, -6, 2, 6}, coat);
    part({4, -16 + pose % 7, 1 + pose % 4, 2}, kSkin);
    part({-5 - pose / 4 % 3, -15 + pose % 5, 1 + pose / 4 % 3, 2}, kSkin);
}

inline std::vector<int> poses(int count, int first = 0) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

inline Image sheetOf(const std::vector<std::vector<int>>& rows, Size cell = {32, 32}, Rgba coat = kCoat) {
    int columns = 0;
    for (const std::vector<int>& row : rows) columns = std::max(columns, static_cast<int>(row.size()));
    Image sheet({columns * cell.w, static_cast<int>(rows.size()) * cell.h});
    for (int row = 0; row < std::ssize(rows); ++row)
        for (int column = 0; column < std::ssize(rows[row]); ++column)
            drawFigure(sheet, {column * cell.w + cell.w / 2, (row + 1) * cell.h - 4}, rows[row][column],
                       coat);
    return sheet;
}

inline Path writeBytes(const Path& file, const std::string& bytes) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

inline Path writeSheet(const Path& file, const Image& sheet) {
    return writeBytes(file, encodePng(sheet));
}

// One strip of 32 × 32 frames, dropped on the window.
inline void dropKnight(Artist& artist, int frames = 4) {
    artist.drops(writeSheet(artist.home() / "knight.png", sheetOf({poses(frames)})));
}

inline std::vector<std::string> clipNamesOf(Artist& artist) {
    std::vector<std::string> names;
    for (const Clip& clip : artist.doc().clips) names.push_back(clip.name);
    return names;
}

// The left edge on its sheet of each frame's picture.
inline std::vector<int> columnsOf(Artist& artist, std::string_view clip) {
    std::vector<int> lefts;
    for (const Frame& frame : artist.clip(clip).frames) lefts.push_back(artist.doc().spriteOf(frame).rect.x);
    return lefts;
}

using Texts = std::vector<std::string>;
using Numbers = std::vector<int>;

inline bool contains(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

}  // namespace flipsheet::test
