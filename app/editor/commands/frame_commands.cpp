#include "app/editor/actions/aligning.hpp"
#include "app/editor/actions/editing.hpp"
#include "app/editor/actions/fight_editing.hpp"
#include "app/editor/actions/span_editing.hpp"
#include "app/editor/actions/viewing.hpp"
#include "app/editor/commands/command_table.hpp"
#include "core/edit/frames.hpp"

namespace flipsheet::editor {
namespace {

constexpr Need kPlayheadInFrame{
    [](const Editor&, const Tab& tab) {
        return splitTimeNear(tab.session, tab.session.transport.authoredTime()).has_value();
    },
    "Drag the playhead into a frame, a game frame or more from its edges"};
constexpr Need kLaterFrameOfHit{[](const Editor&, const Tab& tab) { return canSeparateHit(tab.session); },
                                "Select a hit on a frame after its first"};

// clang-format off
constexpr Command kFrameCommands[] = {
    {.id = "frames.duration", .menu = Menu::Frames, .title = "Type a Duration", .keys = "T",
     .icon = kit::Icon::Timer, .need = needs::kFrames,
     .onTab = [](E e, P p) {
         typeInto(e.workspace,
                  p.session.selection().frames.empty() ? InspectorTab::Clip : InspectorTab::Frame, "Duration");
     }},
    {.id = "frames.longer", .menu = Menu::Frames, .title = "Lengthen", .keys = "]", .need = needs::kFrames,
     .onTab = [](E e, P p) { lengthenFrames(e.preferences, p.session, 1); }, .repeats = true},
    {.id = "frames.shorter", .menu = Menu::Frames, .title = "Shorten", .keys = "[", .need = needs::kFrames,
     .onTab = [](E e, P p) { lengthenFrames(e.preferences, p.session, -1); }, .repeats = true},
    {.id = "frames.retime", .menu = Menu::Frames, .title = "Scale, Fit or Ease…", .keys = "Ctrl+T",
     .icon = kit::Icon::Curve, .need = needs::kFrames,
     .onTab = [](E e, P) { e.workspace.dialog = TimingDialog{}; }},
    {.id = "frames.split", .menu = Menu::Frames, .title = "Split Frame at the Playhead", .keys = "Ctrl+K",
     .icon = kit::Icon::Split, .need = kPlayheadInFrame,
     .onTab = [](E e, P p) {
         splitFrameNear(e.workspace.panes, e.messages, p.session, p.session.transport.authoredTime());
     }},
    {.id = "frames.loop_start", .menu = Menu::Frames, .title = "Start the Loop Here", .icon = kit::Icon::Flag,
     .need = needs::kFrames, .onTab = [](E e, P p) { toggleLoopStart(e.workspace.panes, p.session); }},
    {.id = "frames.reverse", .menu = Menu::Frames, .title = "Reverse Frames", .keys = "Shift+R",
     .icon = kit::Icon::Reverse, .need = needs::kSeveralFrames,
     .onTab = [](E, P p) {
         p.session.commit("Reverse Frames",
                          edit::reverseFrames(p.session.committed(), p.session.selection().framesOrClips()));
     }, .listing = Listing::AfterGap},
    {.id = "frames.earlier", .menu = Menu::Frames, .title = "Move Earlier", .keys = "Alt+Left",
     .need = needs::kSelectedFrames, .onTab = [](E, P p) { shiftFrames(p.session, -1); }, .repeats = true},
    {.id = "frames.later", .menu = Menu::Frames, .title = "Move Later", .keys = "Alt+Right",
     .need = needs::kSelectedFrames, .onTab = [](E, P p) { shiftFrames(p.session, 1); }, .repeats = true},
    {.id = "frames.flip_x", .menu = Menu::Frames, .title = "Flip Horizontally", .keys = "Shift+H",
     .icon = kit::Icon::Mirror, .need = needs::kFrames, .onTab = [](E, P p) { flipFrames(p.session, true); },
     .listing = Listing::AfterGap},
    {.id = "frames.flip_y", .menu = Menu::Frames, .title = "Flip Vertically", .keys = "Shift+V",
     .need = needs::kFrames, .onTab = [](E, P p) { flipFrames(p.session, false); }},
    {.id = "frames.tween", .menu = Menu::Frames, .title = "Tween Offsets", .icon = kit::Icon::Trace,
     .need = needs::kSeveralFrames,
     .onTab = [](E e, P p) { tweenSelected(e.workspace.tools, e.messages, p.session); }},
    {.id = "frames.align_feet", .menu = Menu::Frames, .title = "Align by the Feet", .icon = kit::Icon::Feet,
     .need = needs::kFrames,
     .onTab = [](E e, P p) {
         alignSelected(e.workspace.tools, e.jobs, p, slice::Alignment::Feet);
     }},
    {.id = "frames.align_centre", .menu = Menu::Frames, .title = "Align by the Centre",
     .icon = kit::Icon::Centre, .need = needs::kFrames,
     .onTab = [](E e, P p) {
         alignSelected(e.workspace.tools, e.jobs, p, slice::Alignment::Centre);
     }},
    {.id = "frames.align_match", .menu = Menu::Frames, .title = "Align by Matching Neighbours",
     .icon = kit::Icon::Onion, .need = needs::kFrames,
     .onTab = [](E e, P p) {
         alignSelected(e.workspace.tools, e.jobs, p, slice::Alignment::Neighbour);
     }},
    {.id = "frames.add_hit", .menu = Menu::Frames, .title = "Add Hit Box", .icon = kit::Icon::Add,
     .need = needs::kFrames, .onTab = [](E e, P p) { addBoxAround(e.workspace, p.session, p.art, "hit"); },
     .listing = Listing::AfterGap},
    {.id = "frames.add_hurt", .menu = Menu::Frames, .title = "Add Hurt Box", .icon = kit::Icon::Add,
     .need = needs::kFrames, .onTab = [](E e, P p) { addBoxAround(e.workspace, p.session, p.art, "hurt"); }},
    {.id = "frames.add_point", .menu = Menu::Frames, .title = "Add Point", .icon = kit::Icon::Add,
     .need = needs::kFrames, .onTab = [](E e, P p) { addPointAt(e.workspace, p.session, {0, -8}); }},
    {.id = "frames.add_event", .menu = Menu::Frames, .title = "Add Event", .keys = "E",
     .icon = kit::Icon::Event, .need = needs::kFrames,
     .onTab = [](E e, P p) { addEvent(e.workspace, p.session); }},
    {.id = "frames.add_span", .menu = Menu::Frames, .title = "Add Span", .keys = "S", .icon = kit::Icon::Span,
     .need = needs::kFrames, .onTab = [](E e, P p) { addSpanAtPlayhead(e.workspace, p.session); }},
    {.id = "frames.separate_hit", .menu = Menu::Frames, .title = "Start a Separate Hit on This Frame",
     .need = kLaterFrameOfHit, .onTab = [](E, P p) { separateSelectedHit(p.session); },
     .listing = Listing::PaletteOnly},
    {.id = "tool.motion", .menu = Menu::Clip, .title = "Motion Tool", .keys = "W",
     .icon = kit::Icon::Motion, .need = needs::kFrames,
     .onTab = [](E e, P) {
         useTool(e.workspace, PreviewTool::Motion);
         e.workspace.overlays.motion = true;
     },
     .isOn = [](const Editor& e) { return e.workspace.tools.preview == PreviewTool::Motion; },
     .listing = Listing::AfterGap},
    {.id = "view.motion", .menu = Menu::View, .title = "Play with Motion", .icon = kit::Icon::Motion,
     .onTab = [](E e, P) { toggle(e.workspace.overlays.motion); },
     .isOn = [](const Editor& e) { return e.workspace.overlays.motion; }, .listing = Listing::PaletteOnly},
    {.id = "clip.offsets_to_motion", .menu = Menu::Clip, .title = "Turn Offsets into Motion",
     .need = needs::kFrames, .onTab = [](E e, P p) { turnOffsetsIntoMotion(e.messages, p.session); }},
    {.id = "clip.motion_to_offsets", .menu = Menu::Clip, .title = "Turn Motion into Offsets",
     .need = needs::kFrames, .onTab = [](E e, P p) { turnMotionIntoOffsets(e.messages, p.session); }},
    {.id = "frames.fit_box", .menu = Menu::Frames, .title = "Fit Box to the Art", .icon = kit::Icon::Fit,
     .need = needs::kBox, .onTab = [](E, P p) { fitBoxToArt(p.session, p.art); },
     .listing = Listing::PaletteOnly},
    {.id = "frames.copy_next", .menu = Menu::Frames, .title = "Copy Boxes to the Next Frame",
     .keys = "Shift+.", .need = needs::kMarkers, .onTab = [](E, P p) { copyMarkersOn(p.session, false); }},
    {.id = "frames.copy_all", .menu = Menu::Frames, .title = "Copy Boxes to All Frames",
     .need = needs::kMarkers, .onTab = [](E, P p) { copyMarkersOn(p.session, true); }},
    {.id = "frames.extend_on", .menu = Menu::Frames, .title = "Select the Next Frame Too",
     .keys = "Ctrl+Right", .need = needs::kFrames,
     .onTab = [](E e, P p) { extendFrames(e.workspace.panes, p.session, 1); },
     .listing = Listing::PaletteOnly, .repeats = true},
    {.id = "frames.extend_back", .menu = Menu::Frames, .title = "Select the Previous Frame Too",
     .keys = "Ctrl+Left", .need = needs::kFrames,
     .onTab = [](E e, P p) { extendFrames(e.workspace.panes, p.session, -1); },
     .listing = Listing::PaletteOnly, .repeats = true},
};
// clang-format on

}  // namespace

std::span<const Command> frameCommands() {
    return kFrameCommands;
}

}  // namespace flipsheet::editor
