#pragma once

#include <gtest/gtest.h>

#include "core/edit/update.hpp"
#include "tests/support/documents.hpp"

namespace flipsheet::test {

using Names = std::vector<std::string>;
using Numbers = std::vector<int>;

inline constexpr ClipId kFirst{1}, kSecond{2}, kThird{3};
inline constexpr SheetId kSheet{1};

// Frames of the first clip by their ids, or all of them.
inline edit::FrameSelection frames(const Numbers& ids = {}) {
    edit::FrameSelection selection{{kFirst}};
    for (const int id : ids) selection.frames.push_back(FrameId{id});
    return selection;
}

inline const Frame& frameOf(const Document& doc, int index, ClipId clip = kFirst) {
    return doc.clip(clip)->frames.at(index);
}

inline Numbers spriteNumbers(const Document& doc, ClipId clip = kFirst) {
    Numbers numbers;
    for (const Frame& frame : doc.clip(clip)->frames) numbers.push_back(static_cast<int>(frame.sprite));
    return numbers;
}

inline std::vector<double> millis(const Document& doc, ClipId clip = kFirst) {
    std::vector<double> durations;
    for (const Frame& frame : doc.clip(clip)->frames) durations.push_back(toMillis(frame.duration));
    return durations;
}

// Gives frames a box, a point, an event and a duration of 250 ms.
inline Document tuned(Document doc, const edit::FrameSelection& selection) {
    return edit::updateFrames(std::move(doc), selection, [](Frame& frame) {
        frame.duration = std::chrono::milliseconds{250};
        frame.boxes = {{.name = "fist", .rect = {2, -10, 5, 4}, .data = {{"damage", "9"}}}};
        frame.points = {{"hand", {6, -8}}};
        frame.events = {"swing"};
    });
}

}  // namespace flipsheet::test
