#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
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
};

struct Image {
    std::string path{};                      // relative to the definition
    std::vector<std::uint32_t> colorKeys{};  // 0xRRGGBB, to be drawn as transparent
};

// A set of clips that any number of players share. It must stay in place while they play.
class Animations {
public:
    Animations() = default;

    Animations(std::vector<Image> images, std::vector<Clip> clips)
        : images_(std::move(images)), clips_(std::move(clips)) {
        for (int index = 0; index < static_cast<int>(clips_.size()); ++index) enter(index);
        for (Clip& clip : clips_) {
            const auto next = byName_.find(clip.next);
            clip.nextIndex = clip.next.empty() || next == byName_.end() ? -1 : next->second;
        }
    }

    const std::vector<Image>& images() const { return images_; }
    const std::vector<Clip>& clips() const { return clips_; }

    const Clip* find(std::string_view name) const {
        const auto found = byName_.find(name);
        return found == byName_.end() ? nullptr : &clips_[found->second];
    }

    // The state's clip for a direction of travel, y running down: the facing that points most nearly
    // that way, so a missing facing falls back on its neighbour. Up and down win an exact tie; after
    // them `present` does. Without such a state, the clip of that name.
    const Clip* find(std::string_view state, double dx, double dy, Facing present = Facing::None) const {
        const auto found = byState_.find(state);
        if (found == byState_.end()) return find(state);
        int best = found->second[kFacingCount];
        double bestScore = -HUGE_VAL;
        const double length = std::hypot(dx, dy);
        for (int facing = 0; facing < kFacingCount; ++facing) {
            if (found->second[facing] < 0) continue;
            const auto [x, y] = direction(static_cast<Facing>(facing));
            const double score = (length > 0 ? (x * dx + y * dy) / length + std::abs(y) * 1e-6 : 0) +
                                 (static_cast<Facing>(facing) == present ? 1e-9 : 0);
            if (score <= bestScore) continue;
            bestScore = score;
            best = found->second[facing];
        }
        return &clips_[best];
    }

    const Clip* find(std::string_view state, Facing facing, Facing present = Facing::None) const {
        const auto [x, y] = direction(facing);
        return find(state, x, y, present);
    }

private:
    using ClipByFacing = std::array<int, kFacingCount + 1>;

    static std::pair<double, double> direction(Facing facing) {
        constexpr double kSlant = 0.7071067811865476;
        constexpr std::array<double, kFacingCount> kX{1, kSlant, 0, -kSlant, -1, -kSlant, 0, kSlant};
        if (facing == Facing::None) return {0, 0};
        const int index = static_cast<int>(facing);
        return {kX[index], kX[(index + 6) % kFacingCount]};
    }

    void enter(int index) {
        Clip& clip = clips_[index];
        std::vector<Ticks> durations;
        durations.reserve(clip.frames.size());
        for (const Frame& frame : clip.frames) durations.push_back(frame.duration);
        clip.schedule = Schedule(durations, clip.playback);

        byName_.emplace(clip.name, index);
        if (clip.state.empty()) return;
        ClipByFacing none;
        none.fill(-1);
        int& slot = byState_.emplace(clip.state, none).first->second[static_cast<int>(clip.facing)];
        if (slot < 0) slot = index;
    }

    std::vector<Image> images_;
    std::vector<Clip> clips_;
    std::map<std::string, int, std::less<>> byName_;
    std::map<std::string, ClipByFacing, std::less<>> byState_;
};

}  // namespace flipsheet::runtime
