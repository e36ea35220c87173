#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "facing.hpp"
#include "number.hpp"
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

    // `otherwise` if there is no such value, or it is not a number such as 12, -3 or 0.5.
    double number(std::string_view key, double otherwise = 0) const {
        return detail::parseDecimal(value(key)).value_or(otherwise);
    }
};

struct Point {
    std::string name{};
    int x = 0, y = 0;
    double angle = 0;     // degrees clockwise, by which what it holds is turned
    bool behind = false;  // what it holds is drawn before the frame

    // For `auto [name, x, y] = point`.
    template <std::size_t Index>
    auto& get() {
        return std::get<Index>(std::tie(name, x, y));
    }
    template <std::size_t Index>
    const auto& get() const {
        return std::get<Index>(std::tie(name, x, y));
    }
};

// The part of a span that lies in one frame: from the frame's start, before speed.
struct SpanPiece {
    std::string name{};
    Ticks from{0}, to{0};
};

// How far the character moves, in pixels.
struct Displacement {
    double x = 0, y = 0;

    friend Displacement operator+(Displacement a, Displacement b) { return {a.x + b.x, a.y + b.y}; }
    friend Displacement operator-(Displacement a, Displacement b) { return {a.x - b.x, a.y - b.y}; }
    friend Displacement operator*(Displacement a, double factor) { return {a.x * factor, a.y * factor}; }
    friend bool operator==(Displacement a, Displacement b) { return a.x == b.x && a.y == b.y; }
    friend bool operator!=(Displacement a, Displacement b) { return !(a == b); }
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
    std::vector<SpanPiece> spans{};
    Displacement motion{};  // spread evenly over the duration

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

// Boxes of one name and kind on frames that follow each other are a run. A clip numbers those of each name.
struct BoxRunId {
    std::size_t name = 0;  // a hash of it and the kind
    int number = 0;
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
    std::vector<BoxRunId> boxRuns{};          // of every box of every step
    std::vector<std::size_t> firstBoxRuns{};  // for each step, where its own begin among those
    std::vector<Displacement>
        travel{};  // before each of the schedule's steps() and after the last; empty if still
};

struct Image {
    std::string path{};                      // relative to the definition
    std::vector<std::uint32_t> colorKeys{};  // 0xRRGGBB, to be drawn as transparent
};

struct EventSound {
    std::string event{};
    std::string path{};  // relative to the definition
};

}  // namespace flipsheet::runtime

template <>
struct std::tuple_size<flipsheet::runtime::Point> : std::integral_constant<std::size_t, 3> {};

template <std::size_t Index>
struct std::tuple_element<Index, flipsheet::runtime::Point>
    : std::tuple_element<Index, std::tuple<std::string, int, int>> {};
