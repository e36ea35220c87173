#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "app/editor/state/editor.hpp"
#include "app/kit/ui.hpp"
#include "tests/stories/driver/manual_executor.hpp"
#include "tests/support/places.hpp"

namespace flipsheet::test {

using namespace std::chrono_literals;

inline constexpr kit::Modifiers kCtrl{.ctrl = true};
inline constexpr kit::Modifiers kShift{.shift = true};
inline constexpr kit::Modifiers kAlt{.alt = true};

inline constexpr Size kWindowSize{1440, 860};

// A widget's path, or a point of the window.
struct Place {
    Place(const char* widget) : path(widget) {}
    Place(std::string widget) : path(std::move(widget)) {}
    Place(Vec2 at) : point(at) {}

    std::string path{};
    Vec2 point{};
};

enum class JobsRun { ByHand, OnThreads, InSlices };

// By hand, unless FLIPSHEET_JOBS is "threads" or "slices".
JobsRun jobsRunAsAsked();

// What the editor has asked of the audio device.
struct Speakers {
    int opened = 0;
    int stopped = 0;
    std::vector<sound::AudioRef> played{};
    std::string fault{};
};

// A user of the real interface. Input goes in as events, widgets are found by name, time passes only
// in waits(), and each action returns once the window and its jobs have come to rest. A widget that
// is not there throws, with the names of those that are.
class Artist {
public:
    explicit Artist(Size window = kWindowSize, JobsRun jobs = jobsRunAsAsked());
    // With the files, preferences and journal of that folder.
    explicit Artist(const Path& home, Size window = kWindowSize, JobsRun jobs = jobsRunAsAsked());
    // In a browser.
    explicit Artist(const std::shared_ptr<editor::Page>& page);
    ~Artist();

    const Path& home() const;
    // A copy in the home folder of a sample file or folder.
    Path gets(const std::string& sampleName) const;
    void drops(const std::vector<Path>& paths);
    void drops(const Path& path) { drops(std::vector{path}); }
    void dropsOn(const Place& place, const std::vector<Path>& paths);
    void resizesTo(Size window);

    void pointsAt(const Place& place);
    void clicks(const Place& place, kit::Modifiers held = {});
    void doubleClicks(const Place& place);
    void rightClicks(const Place& place);
    void drags(const Place& from, const Place& to, kit::Modifiers held = {});
    void dragsBy(const Place& from, Vec2 by, kit::Modifiers held = {});
    void startsDragging(const Place& from, const Place& to, kit::Modifiers held = {},
                        kit::Button button = kit::Button::Left);
    void letsGo();
    void scrolls(const Place& place, double notches, kit::Modifiers held = {});

    void presses(std::string_view chord);
    void holds(std::string_view key);
    void releases(std::string_view key);
    void types(std::string_view text);
    // Clicks the field, types and presses Enter.
    void enters(const std::string& field, std::string_view text);
    void chooses(const std::string& dropdown, const std::string& item);
    // Through the command palette.
    void runs(const std::string& title);
    // In the file dialog that is open.
    void namesFile(const Path& path);
    void savesAs(const Path& project);
    void waits(Ticks time);

    // With jobs run by hand: the next job of that kind stays at that moment, through all actions, until it is
    // let go.
    void holdsNextJob(editor::JobKind kind, Moment moment);
    bool isHoldingAJob() const;
    void letsTheJobGo();

    // The files whose sounds have started since the last call, by name.
    std::vector<std::string> hears();
    Speakers& speakers();
    const std::vector<std::string>& pagesOfManualShown() const;

    bool sees(const std::string& path) const;
    std::string reads(const std::string& path) const;
    std::vector<std::string> readsAll(const std::string& path) const;
    // It is scrolled into view first.
    kit::Area areaOf(const std::string& path);
    // The middle of a pixel of the sheet on show.
    Vec2 onSheet(Point pixel);
    // From the character's position.
    Vec2 onPreview(Point pixel);
    // Of the clip in the timeline, as it shows them.
    std::vector<std::string> durations() const;

    bool hasQuit() { return editor().quitting == editor::Quitting::Now; }
    editor::Editor& editor();
    const editor::Tab& tab();
    const Document& doc() { return tab().session.doc(); }
    // Throws if there is none.
    const Clip& clip(std::string_view name);
    kit::Ui& ui();
    int texturesHeld() const;
    Size largestTexture() const;

    void sends(kit::InputEvent event);
    // One frame, with no wait for jobs.
    void drawsAFrame(Ticks later = Ticks{0});
    void settles();

private:
    struct Desk;
    Vec2 pointOf(const Place& place);
    const kit::Widget& find(const std::string& path) const;
    void pressButton(const Place& place, kit::Button button, int clicks, kit::Modifiers held);

    std::unique_ptr<Desk> desk_;
};

}  // namespace flipsheet::test
