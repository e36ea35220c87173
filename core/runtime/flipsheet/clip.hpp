#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "facing.hpp"
#include "schedule.hpp"

namespace flipsheet::runtime {

// Boxes and points are in pixels from the character's position, as the frame is drawn: its offset
// and flips are already in them.
struct Box {
    std::string name{};
    std::string kind{};
    int x = 0, y = 0, w = 0, h = 0;
    std::vector<std::pair<std::string, std::string>> data{};

    std::string_view value(std::string_view key, std::string_view otherwise = {}) const {
        for (const auto& entry : data)
            if (entry.first == key) return entry.second;
        return otherwise;
    }
};

struct Point {
    std::string name{};
    int x = 0, y = 0;
};

struct Frame {
    int image = 0;
    int x = 0, y = 0, w = 0, h = 0;
    float originX = 0, originY = 0;  // from the rectangle's corner
    int offsetX = 0, offsetY = 0;
    bool flipX = false, flipY = false;  // about the origin
    Ticks duration{0};
    std::vector<Box> boxes{};
    std::vector<Point> points{};
    std::vector<std::string> events{};

    // Where the rectangle's top left corner is drawn, from the character's position.
    float left() const {
        return static_cast<float>(offsetX) - (flipX ? static_cast<float>(w) - originX : originX);
    }
    float top() const {
        return static_cast<float>(offsetY) - (flipY ? static_cast<float>(h) - originY : originY);
    }

    // The first of that name, or null.
    const Box* box(std::string_view name) const { return named(boxes, name); }
    const Point* point(std::string_view name) const { return named(points, name); }

private:
    template <class Item>
    static const Item* named(const std::vector<Item>& items, std::string_view name) {
        for (const Item& item : items)
            if (item.name == name) return &item;
        return nullptr;
    }
};

struct Clip {
    std::string name{};
    std::vector<Frame> frames{};
    Playback playback{};
    std::string next{};
    std::string state{};
    Facing facing = Facing::None;

    // Animations fills these in.
    Schedule schedule{};
    int nextIndex = -1;
    int lastEventStep = -1;       // in the schedule's steps()
    Ticks ringLength = kForever;  // the time that next clips take to lead back here, if they do
    bool ringHasEvents = false;
};

struct Image {
    std::string path{};                      // relative to the definition
    std::vector<std::uint32_t> colorKeys{};  // 0xRRGGBB, to be drawn as transparent
};

}  // namespace flipsheet::runtime
