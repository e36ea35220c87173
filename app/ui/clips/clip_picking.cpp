#include "app/ui/clips/clip_picking.hpp"

#include "app/editor/actions/selecting.hpp"
#include "app/editor/actions/staging.hpp"
#include "app/ui/command_widgets.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::ui {

bool isSelected(const Scene& scene, ClipId clip) {
    const std::vector<ClipId>& selected = scene.selection().clips;
    return std::find(selected.begin(), selected.end(), clip) != selected.end();
}

std::string summaryOf(const Scene& scene, const Clip& clip, double secondsFrom) {
    const Ticks length = scene.look(clip).starts.back();
    const bool inMillis = scene.editor.preferences.unit == TimeUnit::Milliseconds;
    const std::string time = !inMillis                         ? scene.time(length)
                             : toSeconds(length) < secondsFrom ? formatNumber(toMillis(length), 0) + " ms"
                                                               : formatNumber(toSeconds(length), 1) + " s";
    return counted(std::ssize(clip.frames), "frame") + " · " + time;
}

void pickClipBy(const Scene& scene, const Touch& touch, ClipId clip) {
    const Modifiers modifiers = scene.ui.input.modifiers;
    const bool wasSelected = isSelected(scene, clip);
    // A press on a selected clip may begin a drag of them all, so it narrows the selection only on release.
    const bool onPress = touch.pressed && (!wasSelected || modifiers != Modifiers{});
    if (onPress || (touch.clicked && modifiers == Modifiers{}) || (touch.rightClicked && !wasSelected))
        scene.act([clip, modifiers](Editor& editor, Tab& tab) {
            editor::pickClip(editor.workspace.panes, tab.session, clip, modifiers);
        });
    if (touch.rightClicked)
        openCommandMenu(scene, {"clip.rename", "clip.duplicate", "clip.join", "clip.delete", "-", "clip.loop",
                                "clip.once", "clip.oscillate", "clip.reverse", "-", "clip.mirror",
                                "clip.facings", "clip.ghost", "stage.instance"});
}

Change<std::string> renaming(const Scene& scene, ClipId clip) {
    return scene.act.editing<std::string>("Rename Clip",
                                          [clip](const Document& doc, const std::string& name) {
                                              return editor::renameKeepingCombos(doc, {{clip, name}});
                                          });
}

}  // namespace flipsheet::ui
