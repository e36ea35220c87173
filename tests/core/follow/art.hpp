#pragma once

#include "core/edit/reslice.hpp"
#include "core/follow/follow_art.hpp"
#include "core/slice/cut.hpp"
#include "tests/core/edit/edits.hpp"
#include "tests/support/figures.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {

using Poses = std::vector<Numbers>;  // row by row

inline constexpr Size kFigure{20, 26};
inline constexpr Size kCell{32, 32};
inline constexpr int kRetouched = 10'000;  // added to a pose
inline const Slicing kByCells{
    .method = SliceMethod::Grid, .grid = {.cell = kCell}, .grouping = Grouping::Rows};
inline const Slicing kLoosely{.method = SliceMethod::Loose, .grouping = Grouping::Rows};

inline Image poseOf(int pose, Rgba shirt) {
    Image picture = figure(kFigure, pose % kRetouched, shirt);
    if (pose >= kRetouched) picture.fill({7, 9, 3, 2}, {250, 240, 0, 255});
    return picture;
}

inline Image artOf(const Poses& rows, Size cell = kCell, Rgba shirt = {200, 70, 60, 255},
                   Rgba background = {}) {
    int columns = 1;
    for (const Numbers& row : rows) columns = std::max(columns, static_cast<int>(row.size()));
    Image art = filled({columns * cell.w, static_cast<int>(rows.size()) * cell.h}, background);
    for (int y = 0; y < std::ssize(rows); ++y)
        for (int x = 0; x < std::ssize(rows[y]); ++x)
            stamp(art, poseOf(rows[y][x], shirt),
                  {x * cell.w + (cell.w - kFigure.w) / 2, y * cell.h + (cell.h - kFigure.h) / 2});
    return art;
}

inline Document measured(Document doc, const Image& art) {
    return follow::withFingerprints(std::move(doc), [&](const Sheet& sheet) -> Result<ImageRef> {
        return share(removeBackground(art, sheet.keying));
    });
}

// Frames last 1, 2, 3 ms and so on, and each has a box, an event and an origin of its own.
inline Document projectOf(const Image& art, const Slicing& slicing = kByCells, const Keying& keying = {}) {
    Document doc = edit::addSlicedSheet({}, {.path = "/art/hero.png", .size = art.size(), .keying = keying},
                                        must(slice::cut(slice::ArtMask(art, keying), slicing)));
    std::vector<ClipId> clips;
    clips.reserve(doc.clips.size());
    for (const Clip& clip : doc.clips) clips.push_back(clip.id);
    doc = edit::updateFrames(doc, {clips}, [](Frame& frame) {
        const int number = static_cast<int>(frame.sprite);
        frame.duration = std::chrono::milliseconds{number};
        frame.boxes = {{.rect = {number, 0, 4, 4}}};
        frame.events = {std::to_string(number)};
    });
    for (const SpriteTable sprites = doc.sprites; Sprite sprite : sprites) {
        sprite.origin.y -= static_cast<int>(sprite.id) % 5;
        doc.sprites.put(sprite);
    }
    return measured(doc, art);
}

inline follow::Followed followed(const Document& doc, const Image& art, const std::vector<Rect>& cells = {}) {
    Progress progress;
    return follow::followArt(doc, kSheet, art, cells, progress);
}

inline std::string summary(const follow::Followed& result) {
    return follow::describe(result.changes);
}

}  // namespace flipsheet::test
