#include "app/editor/actions/rehearsing.hpp"
#include "app/editor/actions/staging.hpp"
#include "app/editor/actions/viewing.hpp"
#include "app/editor/commands/command_table.hpp"

namespace flipsheet::editor {
namespace {

constexpr Need kRecording{[](const Editor&, const Tab& tab) { return !tab.stage.recording().inputs.empty(); },
                          "Record an input first"};
constexpr Need kPin{[](const Editor&, const Tab& tab) { return tab.session.pin().has_value(); },
                    "No version is pinned"};

// clang-format off
constexpr Command kPlayCommands[] = {
    {.id = "play.toggle", .menu = Menu::Play, .title = "Play or Pause", .keys = "Space",
     .icon = kit::Icon::Play,
     .onTab = [](E, P p) { togglePlaying(p.session); }},
    {.id = "play.previous", .menu = Menu::Play, .title = "Previous Frame", .keys = ",",
     .icon = kit::Icon::Previous, .need = needs::kFrames,
     .onTab = [](E e, P p) { stepPlayback(e.workspace.panes, p.session, p.stage, -1); },
     .repeats = true},
    {.id = "play.next", .menu = Menu::Play, .title = "Next Frame", .keys = ".",
     .icon = kit::Icon::Next, .need = needs::kFrames,
     .onTab = [](E e, P p) { stepPlayback(e.workspace.panes, p.session, p.stage, 1); },
     .repeats = true},
    {.id = "play.first", .menu = Menu::Play, .title = "First Frame", .keys = "Home",
     .icon = kit::Icon::First, .need = needs::kFrames,
     .onTab = [](E e, P p) { goToEnd(e.workspace.panes, p.session, false); }},
    {.id = "play.last", .menu = Menu::Play, .title = "Last Frame", .keys = "End",
     .icon = kit::Icon::Last, .need = needs::kFrames,
     .onTab = [](E e, P p) { goToEnd(e.workspace.panes, p.session, true); }},
    {.id = "play.go_to", .menu = Menu::Play, .title = "Go to Frame", .keys = "Ctrl+G",
     .need = needs::kFrames, .onTab = [](E e, P) { e.workspace.requests.field = "Timeline/Go to frame"; }},
    {.id = "play.tick_back", .menu = Menu::Play, .title = "Back One Game Frame", .keys = "Ctrl+,",
     .need = needs::kFrames,
     .onTab = [](E e, P p) { stepGameFrame(e.workspace.panes, p.session, p.stage, -1); },
     .listing = Listing::AfterGap, .repeats = true},
    {.id = "play.tick_on", .menu = Menu::Play, .title = "Forward One Game Frame", .keys = "Ctrl+.",
     .need = needs::kFrames,
     .onTab = [](E e, P p) { stepGameFrame(e.workspace.panes, p.session, p.stage, 1); }, .repeats = true},
    {.id = "play.slow", .menu = Menu::Play, .title = "Slow Motion", .keys = "Shift+S",
     .icon = kit::Icon::Slow,
     .onTab = [](E, P p) { cycleSlowMotion(p.session); },
     .isOn = [](const Editor& e) { return e.tabs.current()->session.transport.rate < 1; },
     .listing = Listing::AfterGap},
    {.id = "play.range", .menu = Menu::Play, .title = "Loop the Selected Frames", .keys = "L",
     .icon = kit::Icon::Range, .need = needs::kRange, .onTab = [](E, P p) { toggleLoopRange(p.session); },
     .isOn = [](const Editor& e) { return e.tabs.current()->session.transport.range().has_value(); }},
    {.id = "play.repeat", .menu = Menu::Play, .title = "Replay Clips That End", .keys = "Shift+L",
     .icon = kit::Icon::Replay, .onTab = [](E, P p) { toggle(p.session.transport.repeats); },
     .isOn = [](const Editor& e) { return e.tabs.current()->session.transport.repeats; }},

    {.id = "stage.instance", .menu = Menu::Play, .title = "Place the Clip on the Stage",
     .icon = kit::Icon::Instance, .need = needs::kFrames,
     .onTab = [](E e, P p) { addInstance(e.workspace, p); }, .listing = Listing::AfterGap},
    {.id = "stage.board", .menu = Menu::Play, .title = "Place a Board of the Selected Clips",
     .icon = kit::Icon::Board, .need = needs::kFrames,
     .onTab = [](E e, P p) { addBoard(e.workspace, p.session); }},
    {.id = "stage.dummy", .menu = Menu::Play, .title = "Place Dummy", .icon = kit::Icon::Dummy,
     .need = needs::kFrames, .onTab = [](E e, P p) { addDummy(e.workspace, p); }},
    {.id = "stage.backdrop", .menu = Menu::Play, .title = "Choose the Stage's Backdrop…",
     .icon = kit::Icon::Backdrop, .onTab = [](E e, P p) { askForBackdrop(e.host, e.messages, p); },
     .listing = Listing::PaletteOnly},
    {.id = "stage.reset", .menu = Menu::Play, .title = "Reset the Stage", .icon = kit::Icon::Replay,
     .onTab = [](E, P p) { p.stage.reset(); }},

    {.id = "stage.record", .menu = Menu::Play, .title = "Record Input", .keys = "Ctrl+Shift+R",
     .icon = kit::Icon::Record, .need = needs::kClip,
     .onTab = [](E e, P p) { toggleRecording(e.workspace, p); },
     .isOn = [](const Editor& e) { return isRecording(e.tabs.current()->stage); },
     .listing = Listing::AfterGap},
    {.id = "stage.loop", .menu = Menu::Play, .title = "Loop the Recorded Input", .keys = "Ctrl+Shift+L",
     .icon = kit::Icon::Loop, .need = kRecording, .onTab = [](E e, P p) { toggleInputLoop(e.workspace, p); },
     .isOn = [](const Editor& e) { return e.tabs.current()->stage.input() == StagePlay::Input::Looping; }},
    {.id = "version.pin", .menu = Menu::Play, .title = "Pin This Version", .keys = "Shift+F8",
     .icon = kit::Icon::Pin,
     .onTab = [](E e, P p) { pinVersion(e.workspace, p, p.session.history().position()); }},
    {.id = "version.unpin", .menu = Menu::Play, .title = "Unpin the Version", .need = kPin,
     .onTab = [](E e, P p) { unpinVersion(e.workspace.overlays, p.session); }},
};
// clang-format on

}  // namespace

std::span<const Command> playCommands() {
    return kPlayCommands;
}

}  // namespace flipsheet::editor
