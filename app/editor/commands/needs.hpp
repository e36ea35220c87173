#pragma once

#include "app/editor/actions/selecting.hpp"
#include "app/editor/commands/commands.hpp"
#include "app/editor/state/editor.hpp"

// The conditions that the command table refers to.
namespace flipsheet::editor::needs {

using E = const Editor&;
using P = const Tab&;

inline constexpr Need kUndo{[](E, P p) { return p.session.history().undoable() != nullptr; },
                            "Nothing to undo"};
inline constexpr Need kRedo{[](E, P p) { return p.session.history().redoable() != nullptr; },
                            "Nothing to redo"};
inline constexpr Need kSubject{[](E e, P p) { return subjectOf(e.workspace, p.session) != Subject::Nothing; },
                               "Select clips, frames or a box"};
inline constexpr Need kClipboard{[](E e, P) { return e.clipboard.holds != Clipboard::Holds::Nothing; },
                                 "Copy something first"};

inline constexpr Need kClip{[](E, P p) { return p.session.clip() != nullptr; }, "Make a clip first"};
inline constexpr Need kSeveralClips{[](E, P p) { return p.session.selection().clips.size() > 1; },
                                    "Select two or more clips"};
inline constexpr Need kMirror{
    [](E, P p) { return p.session.clip() != nullptr && p.session.clip()->mirrorOf != ClipId{}; },
    "Select a live mirror"};
inline constexpr Need kFrames{
    [](E, P p) { return p.session.clip() != nullptr && !p.session.clip()->frames.empty(); },
    "The clip has no frames"};
inline constexpr Need kSelectedFrames{[](E, P p) { return !p.session.selection().frames.empty(); },
                                      "Select frames in the timeline"};
inline constexpr Need kSeveralFrames{
    [](E e, P p) { return kFrames.isMet(e, p) && p.session.selection().frames.size() != 1; },
    "Select two or more frames, or the clip"};
inline constexpr Need kRange{
    [](E e, P p) { return kSelectedFrames.isMet(e, p) || p.session.transport.range(); },
    "Select the frames to loop"};
inline constexpr Need kMarkers{[](E, P p) {
                                   const Frame* frame = p.session.markedFrame();
                                   return frame != nullptr &&
                                          !(frame->boxes.empty() && frame->points.empty());
                               },
                               "Go to a frame that has a box or point"};
inline constexpr Need kBox{[](E, P p) {
                               const edit::Marker marker = p.session.selection().marker;
                               return marker.type == edit::Marker::Type::Box &&
                                      p.session.markedFrame() != nullptr &&
                                      edit::exists(*p.session.markedFrame(), marker);
                           },
                           "Select a box"};

inline constexpr Need kSheet{[](E, P p) { return p.session.sheet() != nullptr; }, "Add a sheet first"};
inline constexpr Need kPixels{
    [](E, P p) { return p.session.sheet() != nullptr && p.art.ready(*p.session.sheet()) != nullptr; },
    "The sheet's image is not loaded"};
inline constexpr Need kSprites{[](E, P p) { return !p.session.selection().sprites.empty(); },
                               "Pick frames on the sheet"};
inline constexpr Need kSeveralSprites{[](E, P p) { return p.session.selection().sprites.size() > 1; },
                                      "Pick two or more frames on the sheet"};
inline constexpr Need kSpritesAndClip{[](E e, P p) { return kSprites.isMet(e, p) && kClip.isMet(e, p); },
                                      "Pick frames on the sheet, with a clip on show"};
inline constexpr Need kVanished{[](E, P p) {
                                    for (const Sprite& sprite : p.session.doc().sprites)
                                        if (sprite.vanished) return true;
                                    return false;
                                },
                                "No frame has vanished from its sheet"};

}  // namespace flipsheet::editor::needs
