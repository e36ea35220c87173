#pragma once

#include <map>
#include <optional>
#include <vector>

#include "app/editor/state/tab.hpp"
#include "app/kit/ui.hpp"
#include "app/ui/vocabulary.hpp"
#include "core/edit/timing.hpp"
#include "core/model/hits.hpp"
#include "core/model/spans.hpp"

namespace flipsheet::ui {

// What drawing a clip needs and takes too long to work out for every frame of the window.
struct ClipLook {
    Schedule schedule{};
    Rect canvas{};
    Rect art{};                       // around what can be seen of all frames
    std::vector<Ticks> starts{};      // in authored time; one more than there are frames
    std::vector<int> unshown{};       // the frames of no duration
    std::vector<SpriteId> sprites{};  // sorted
    std::optional<AttackPhases> phases{};
    std::vector<BoxRun> hits{};
    std::vector<Span> spans{};
    std::vector<std::string> spanNames{};  // sorted
    // Where the character is before each of the schedule's steps, and after the last. Empty without motion.
    std::vector<Vec2> path{};
    Rect reach{};  // the canvas, all along that path

    bool shows(SpriteId sprite) const { return std::binary_search(sprites.begin(), sprites.end(), sprite); }
};

ClipLook lookOf(const Document& doc, const Clip& clip);

class ClipLooks {
public:
    // The reference lasts until the project changes.
    const ClipLook& of(const EditSession& session, const Clip& clip);

private:
    std::map<ClipId, ClipLook> looks_;
    int revision_ = -1;
};

// Around a frame's visible pixels, from the character's position.
Rect artOf(const Document& doc, const Frame& frame);

// Where a frame's pixels come from.
struct FrameSource {
    const Document& doc;
    const editor::ProjectArt& art;
};

// With the character's position at `at`, and turned about that. A frame without pixels is drawn as an empty
// outline.
void drawFrame(Ui& ui, const FrameSource& source, const Frame& frame, Vec2 at, double unit,
               Rgba tint = kWhite, double angle = 0);
// As large as lets `bounds` fit the area.
void drawThumbnail(Ui& ui, const FrameSource& source, const Frame& frame, const Rect& bounds,
                   const Area& area);
void drawPlaying(Ui& ui, const FrameSource& source, const Clip& clip, const ClipLook& look, Ticks time,
                 const Area& area);

}  // namespace flipsheet::ui
