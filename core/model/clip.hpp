#pragma once

#include <flipsheet/facing.hpp>
#include <flipsheet/schedule.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "core/base/geometry.hpp"
#include "core/base/shared.hpp"
#include "core/base/shared_list.hpp"
#include "core/model/ids.hpp"

namespace flipsheet::inline model {

inline constexpr Ticks kDefaultDuration = std::chrono::milliseconds{100};

// Boxes and points are in pixels from the character's position, as the frame is drawn: edits that
// move or flip the picture carry them along.
struct Box {
    std::string name{};
    std::string kind = "hit";  // "hit", "hurt", "solid" or the user's own
    Rect rect{};
    std::vector<std::pair<std::string, std::string>> data{};
    std::string unknownKeys{};

    bool operator==(const Box&) const = default;
};

struct NamedPoint {
    std::string name{};
    Point at{};
    double angle = 0;     // degrees clockwise
    bool behind = false;  // what it holds lies behind the picture
    std::string unknownKeys{};

    bool operator==(const NamedPoint&) const = default;
};

// The part of a span that lies in one frame, from the frame's start. See spans.hpp.
struct SpanPiece {
    std::string name{};
    Ticks from{0}, to{0};
    std::string unknownKeys{};

    bool operator==(const SpanPiece&) const = default;
};

struct Frame {
    FrameId id{};
    SpriteId sprite{};
    Ticks duration = kDefaultDuration;
    Point offset{};
    bool flipX = false;  // about the origin, before the offset
    bool flipY = false;
    SharedList<Box> boxes{};  // so that retiming a frame copies neither list
    SharedList<NamedPoint> points{};
    std::vector<std::string> events{};
    std::vector<SpanPiece> spans{};
    Vec2 motion{};                // of the character, spread evenly over the duration
    std::string importedName{};   // what an atlas called it, which a game may ask for
    std::uint64_t sourceKey = 0;  // the SourceFrame that it follows
    std::string unknownKeys{};

    bool operator==(const Frame&) const = default;
};

// A frame whose picture its source no longer has. It waits with its tuning, and returns with the picture.
struct DroppedFrame {
    Frame frame{};  // has no sprite
    int place = 0;  // among the clip's frames and dropped frames together
    Vec2 origin{};  // from the corner of the untrimmed picture
    bool startsLoop = false;

    bool operator==(const DroppedFrame&) const = default;
};

struct Clip {
    ClipId id{};
    std::string name{};
    std::vector<Shared<Frame>> frames{};
    Playback playback{};
    std::string next{};  // a clip's name
    std::string state{};
    Facing facing = Facing::None;
    // A live mirror holds its own copy of the mirrored frames, so readers need not care.
    ClipId mirrorOf{};
    // Set while the frames are as slicing grouped them: slicing that sheet again forms the clip anew.
    SheetId slicedFrom{};
    std::uint64_t sourceKey = 0;  // the SourceClip that it follows
    std::vector<DroppedFrame> dropped{};
    std::string unknownKeys{};

    bool operator==(const Clip&) const = default;
};

Schedule scheduleOf(const Clip& clip);

// The sum of the authored durations.
Ticks authoredLength(const Clip& clip);

bool hasMotion(const Clip& clip);

// The frame's place in the clip, or -1.
int indexOf(const Clip& clip, FrameId id);

// An id above all those that the clip's frames have.
FrameId unusedFrameId(const Clip& clip);

// The frame turned left to right about the character's position, with its offset, motion, boxes and points.
Frame mirrored(Frame frame);

// Whether asMirrorOf() would leave `mirror` as it is.
bool isMirrorOf(const Clip& source, const Clip& mirror);

// `mirror` with the frames and playback that it takes from `source`.
Clip asMirrorOf(const Clip& source, Clip mirror);

}  // namespace flipsheet::inline model
