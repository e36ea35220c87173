#include "app/editor/actions/editing.hpp"
#include "app/editor/actions/grouping.hpp"
#include "app/editor/commands/command_table.hpp"
#include "app/editor/files/organizing.hpp"
#include "core/edit/facings.hpp"

namespace flipsheet::editor {
namespace {

constexpr Need kPlaceToSplit{
    [](const Editor& e, const Tab& p) { return placeToSplit(e.workspace, p.session).index > 0; },
    "Select the frame that is to begin the second clip"};

constexpr Need kSeveralSheets{[](const Editor&, const Tab& p) { return p.session.doc().sheets.size() > 1; },
                              "The project has only one sheet"};

// clang-format off
constexpr Command kClipCommands[] = {
    {.id = "clip.new", .menu = Menu::Clip, .title = "New Clip from Picked Frames", .keys = "N",
     .icon = kit::Icon::Add,
     .onTab = [](E e, P p) { newClip(e.workspace, p.session, p.session.selection().sprites); }},
    {.id = "clip.rename", .menu = Menu::Clip, .title = "Rename", .keys = "F2",
     .icon = kit::Icon::Rename, .need = needs::kClip,
     .onTab = [](E e, P p) {
         if (p.session.selection().clips.size() > 1) {
             e.workspace.dialog = RenameClipsDialog{};
             return;
         }
         e.workspace.requests.rename = true;
         p.session.clipFilter.clear();
     }},
    {.id = "clip.rename_many", .menu = Menu::Clip, .title = "Rename Clips…", .keys = "Shift+F2",
     .need = needs::kClip, .onTab = [](E e, P) { e.workspace.dialog = RenameClipsDialog{}; }},
    {.id = "clip.organize", .menu = Menu::Clip, .title = "Organize", .need = needs::kClip,
     .onTab = [](E e, P p) { organizeProject(e.jobs, p); }},
    {.id = "clip.characters", .menu = Menu::Clip, .title = "Open Characters as Projects…",
     .need = kSeveralSheets, .onTab = [](E e, P p) { askForCharacters(e.jobs, p); }},
    {.id = "clip.duplicate", .menu = Menu::Clip, .title = "Duplicate Clip", .icon = kit::Icon::Duplicate,
     .need = needs::kClip, .onTab = [](E e, P p) { duplicateSelectedClips(e.messages, e.jobs, p); }},
    {.id = "clip.delete", .menu = Menu::Clip, .title = "Delete Clip", .icon = kit::Icon::Delete,
     .need = needs::kClip, .onTab = [](E, P p) { deleteSelectedClips(p.session); }},
    {.id = "clip.split", .menu = Menu::Clip, .title = "Split Clip at This Frame", .keys = "Ctrl+Shift+K",
     .icon = kit::Icon::Cut, .need = kPlaceToSplit,
     .onTab = [](E e, P p) { splitClipAt(p.session, placeToSplit(e.workspace, p.session)); }},
    {.id = "clip.join", .menu = Menu::Clip, .title = "Join Clips", .keys = "Ctrl+J", .icon = kit::Icon::Merge,
     .need = needs::kSeveralClips, .onTab = [](E e, P p) { joinSelectedClips(e.messages, e.jobs, p); }},
    {.id = "clip.up", .menu = Menu::Clip, .title = "Move Up", .keys = "Alt+Up", .need = needs::kClip,
     .onTab = [](E, P p) { shiftClips(p.session, -1); }, .repeats = true},
    {.id = "clip.down", .menu = Menu::Clip, .title = "Move Down", .keys = "Alt+Down", .need = needs::kClip,
     .onTab = [](E, P p) { shiftClips(p.session, 1); }, .repeats = true},
    {.id = "clip.loop", .menu = Menu::Clip, .title = "Loop", .keys = "1",
     .icon = kit::Icon::Loop, .need = needs::kClip, .onTab = [](E, P p) { setMode(p.session, Mode::Loop); },
     .isOn = [](const Editor& e) { return e.tabs.current()->session.clip()->playback.mode == Mode::Loop; },
     .listing = Listing::AfterGap},
    {.id = "clip.once", .menu = Menu::Clip, .title = "Play Once", .keys = "2",
     .icon = kit::Icon::Once, .need = needs::kClip, .onTab = [](E, P p) { setMode(p.session, Mode::Once); },
     .isOn = [](const Editor& e) { return e.tabs.current()->session.clip()->playback.mode == Mode::Once; }},
    {.id = "clip.oscillate", .menu = Menu::Clip, .title = "Ping-pong", .keys = "3",
     .icon = kit::Icon::Oscillate, .need = needs::kClip,
     .onTab = [](E, P p) { setMode(p.session, Mode::Oscillate); },
     .isOn = [](const Editor& e) {
         return e.tabs.current()->session.clip()->playback.mode == Mode::Oscillate;
     }},
    {.id = "clip.reverse", .menu = Menu::Clip, .title = "Play in Reverse", .keys = "4",
     .icon = kit::Icon::Reverse, .need = needs::kClip, .onTab = [](E, P p) { toggleReverse(p.session); },
     .isOn = [](const Editor& e) { return e.tabs.current()->session.clip()->playback.reverse; }},
    {.id = "clip.mirror", .menu = Menu::Clip, .title = "Mirror to the Other Facing", .keys = "Ctrl+M",
     .icon = kit::Icon::Mirror, .need = needs::kClip,
     .onTab = [](E e, P p) { mirrorClips(e.messages, e.jobs, p); }, .listing = Listing::AfterGap},
    {.id = "clip.unlink", .menu = Menu::Clip, .title = "Unlink Mirror", .icon = kit::Icon::Unlink,
     .need = needs::kMirror, .onTab = [](E, P p) { unlinkMirrors(p.session); }},
    {.id = "clip.facings", .menu = Menu::Clip, .title = "Set State and Facings…", .icon = kit::Icon::Facing,
     .need = needs::kSeveralClips, .onTab = [](E e, P) { e.workspace.dialog = FacingsDialog{}; }},
    {.id = "clip.guess_facings", .menu = Menu::Clip, .title = "Guess Facings from Names",
     .need = needs::kClip,
     .onTab = [](E, P p) { p.session.commit("Guess Facings", edit::guessFacings(p.session.committed())); }},
    {.id = "clip.ghost", .menu = Menu::Clip, .title = "Show as Ghost under Other Clips", .keys = "Shift+G",
     .need = needs::kClip,
     .onTab = [](E, P p) {
         p.ghost = p.ghost == p.session.selection().clip ? ClipId{} : p.session.selection().clip;
     },
     .isOn = [](const Editor& e) {
         return e.tabs.current()->ghost == e.tabs.current()->session.selection().clip;
     },
     .listing = Listing::AfterGap},
    {.id = "clip.previous", .menu = Menu::Clip, .title = "Previous Clip", .keys = "PageUp",
     .need = needs::kClip, .onTab = [](E e, P p) { stepClips(e.workspace.panes, p.session, -1); },
     .listing = Listing::PaletteOnly, .repeats = true},
    {.id = "clip.next", .menu = Menu::Clip, .title = "Next Clip", .keys = "PageDown", .need = needs::kClip,
     .onTab = [](E e, P p) { stepClips(e.workspace.panes, p.session, 1); }, .listing = Listing::PaletteOnly,
     .repeats = true},
    {.id = "clip.filter", .menu = Menu::Clip, .title = "Filter Clips", .keys = "Ctrl+F",
     .icon = kit::Icon::Search, .onTab = [](E e, P) { e.workspace.requests.field = "Clips/Filter"; },
     .listing = Listing::PaletteOnly},
};
// clang-format on

}  // namespace

std::span<const Command> clipCommands() {
    return kClipCommands;
}

}  // namespace flipsheet::editor
