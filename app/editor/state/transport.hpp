#pragma once

#include <flipsheet/player.hpp>

#include <optional>
#include <string>
#include <vector>

#include "app/editor/state/event_queue.hpp"
#include "core/model/document.hpp"

namespace flipsheet::editor {

// A clip that ends rests this long before the editor shows it again.
inline constexpr Ticks kRestBeforeRepeat = std::chrono::milliseconds{500};

// The frame that a thumbnail shows at a time, or -1.
int frameWhenRepeating(const Schedule& schedule, Ticks time);

// The playhead. It plays the timeline's clip and its chain of next clips through the games' runtime, and
// keeps its place during edits.
class Transport {
public:
    struct FiredEvent {
        std::string name;
        Ticks age{0};
    };
    struct Range {
        int first = 0, last = 0;

        bool operator==(const Range&) const = default;
    };

    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;

    // Call after any change to the document or the selection.
    void follow(const Document& doc, ClipId clip);
    void advance(Ticks elapsed);

    bool playing() const { return playing_; }
    void play();
    void pause();
    // Moves played time on, or back, while paused.
    void stepTime(Ticks by);
    void goTo(int index);
    // The same, unheard.
    void moveTo(int index);
    // To a time on the timeline, where frames stand in authored order and speed is not applied.
    void scrub(Ticks authored);

    // In the timeline's clip; -1 if it has no frames.
    int frameIndex() const;
    Ticks authoredTime() const;
    Ticks playedTime() const { return player_.time(); }
    // What the preview draws: after the clip's end, its next clips.
    ClipId shownClip() const;
    int shownFrame() const { return isInNextClip() ? player_.frameIndex() : frameIndex(); }
    // Played time since the clip was last started, going on through its end.
    Ticks runTime() const { return runTime_; }
    // Runs while playing. Thumbnails go by it.
    Ticks clock() const { return clock_; }
    const std::vector<FiredEvent>& firedEvents() const { return fired_; }
    // Since the last call: those that playing fired, and those of each frame that the user has gone onto.
    std::vector<std::string> takeEvents() { return unheard_.take(); }

    std::optional<Range> range() const { return range_; }
    void loopRange(std::optional<Range> range);

    double rate = 1;  // slow motion; never saved or exported
    bool repeats = true;

private:
    // The clips that follow the timeline's, each once.
    struct Chain {
        std::vector<Shared<Clip>> clips{};
        int ringFrom = -1;  // where the last leads back to, counting the timeline's clip as 0

        bool operator==(const Chain&) const = default;
    };

    static Chain chainAfter(const Document& doc, const Clip& first);
    Ticks lengthBeforeReplay() const;
    void hearArrival(int from);
    const Schedule& schedule() const { return animations_.clips().front().schedule; }
    bool isInNextClip() const {
        return player_.clip() != nullptr && player_.clip() != animations_.clips().data();
    }
    int firstPlayed() const { return range_ ? range_->first : 0; }
    bool runsBackwards(int stepIndex) const;
    void rebuild();
    void startOver();
    void seek(Ticks played);
    void seekInto(int index, double share);
    void run(Ticks played);

    Shared<Clip> clip_;
    Chain chain_;
    Ticks replaysAt_ = kForever;
    runtime::Animations animations_;
    runtime::Player player_;
    std::optional<Range> range_;
    int parked_ = -1;  // a frame gone to while paused, which may be one that never shows
    bool playing_ = true;
    Ticks clock_{0};
    Ticks runTime_{0};
    std::vector<FiredEvent> fired_;
    EventQueue unheard_;
};

}  // namespace flipsheet::editor
