#pragma once

#include "app/kit/form.hpp"
#include "app/ui/scene.hpp"

namespace flipsheet::ui {

void drawInspector(const Scene& scene, Area area);

// Its tabs.
void inspectClips(const Scene& scene, Form& form);
void inspectFrames(const Scene& scene, Form& form);
void inspectSheet(const Scene& scene, Form& form);
void inspectStage(const Scene& scene, Form& form);

// Parts of them.
void inspectTiming(const Scene& scene, Form& form, const edit::FrameSelection& frames);
void inspectPlacing(const Scene& scene, Form& form, const edit::FrameSelection& frames);
// Nothing until the clip has motion, or the tool for it is in hand.
void inspectMotion(const Scene& scene, Form& form, const edit::FrameSelection& frames);
void inspectBox(const Scene& scene, Form& form, const Frame& frame, int index);
void inspectSpan(const Scene& scene, Form& form, const Span& authored);
void inspectSpansOf(const Scene& scene, Form& form, const Frame& frame);
void inspectMarkers(const Scene& scene, Form& form, const Frame& frame);
void inspectEvents(const Scene& scene, Form& form, const Frame& frame);
void inspectBackground(const Scene& scene, Form& form, const Sheet& sheet);

template <class Value>
Change<Value> editingFrames(const Scene& scene, const char* name, const edit::FrameSelection& frames,
                            const std::function<void(Frame&, Value)>& change) {
    return scene.act.editing<Value>(name, [frames, change](Document doc, const Value& value) {
        return edit::updateFrames(std::move(doc), frames, [&](Frame& frame) { change(frame, value); });
    });
}

// The item may be gone by the time that a typed value arrives.
template <class Value, class Item>
Change<Value> editingItem(const Scene& scene, const char* name, const Frame& frame,
                          SharedList<Item> Frame::* items, int index,
                          const std::type_identity_t<std::function<void(Item&, Value)>>& change) {
    return editingFrames<Value>(scene, name, {{scene.selection().clip}, {frame.id}},
                                [items, index, change](Frame& edited, const Value& value) {
                                    if (index < std::ssize(edited.*items))
                                        change((edited.*items)[index], value);
                                });
}

// A name, with a menu of the usual ones and a way to rename it in the whole project.
void nameField(const Scene& scene, std::string_view name, Area area, const TextField& field, edit::Named what,
               std::span<const std::string_view> usual = {});

std::vector<MenuItem> easingItems(edit::Easing chosen, const Change<edit::Easing>& change);

// A drop-down's item that hands a value to a field's change.
template <class Value>
MenuItem choosing(const std::string& title, const Change<Value>& change, const Value& value, bool isChosen) {
    return {.title = title, .run = [change, value] { change(value, Phase::Commit); }, .checked = isChosen};
}

// "None", then every clip.
void pickAClip(const Scene& scene, Form& form, std::string_view label, ClipId chosen,
               const Change<ClipId>& change, bool offersNone = true);

// "Down left".
std::string facingTitle(Facing facing);

inline int whole(double number) {
    return static_cast<int>(number);
}

}  // namespace flipsheet::ui
