#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <functional>

#include "core/compare/as_written.hpp"
#include "core/compare/conflicts.hpp"
#include "core/compare/merge.hpp"
#include "core/edit/clips.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/frames.hpp"
#include "core/edit/merge.hpp"
#include "core/formats/project/project.hpp"
#include "tests/support/documents.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Texts = std::vector<std::string>;

inline constexpr ClipId kIdle{1}, kRun{2}, kAttack{3};

inline Document hero() {
    return rowsOfClips({"idle", "run", "attack"}, 5);
}

inline std::string textOf(const Document& doc) {
    return formats::writeProject(doc, compare::pathsAsWritten());
}

inline Document documentOf(const std::string& text) {
    return must(formats::readProject(text, compare::pathsAsWritten()));
}

inline Document withClip(Document doc, ClipId clip, const std::function<void(Clip&)>& change) {
    return edit::refreshMirrors(edit::updateClips(std::move(doc), {clip}, change));
}

// In rowsOfClips() a frame's id is its number.
inline edit::FrameSelection framesOf(ClipId clip, const std::vector<int>& ids) {
    edit::FrameSelection selection{{clip}};
    for (const int id : ids) selection.frames.push_back(FrameId{id});
    return selection;
}

inline Document withFrame(Document doc, ClipId clip, int id, const std::function<void(Frame&)>& change) {
    return edit::refreshMirrors(edit::updateFrames(std::move(doc), framesOf(clip, {id}), change));
}

inline Document retimed(Document doc, ClipId clip, int id, Ticks duration) {
    return withFrame(std::move(doc), clip, id, [&](Frame& frame) { frame.duration = duration; });
}

inline Document withSprite(Document doc, int id, const std::function<void(Sprite&)>& change) {
    Sprite sprite = *doc.sprites.find(SpriteId{id});
    change(sprite);
    doc.sprites.put(sprite);
    return doc;
}

// Adds NAME.png and a clip of its cells.
inline Document withSheet(Document doc, const std::string& name, int length, const std::string& clip = {}) {
    Document added = rowsOfClips({clip.empty() ? name : clip}, length);
    added.sheets[0].update([&](Sheet& sheet) { sheet.path = name + ".png"; });
    return edit::merge(std::move(doc), added);
}

// Such as "hero 16,32" for each frame.
inline Texts picturesOf(const Document& doc, const std::string& clip) {
    Texts pictures;
    if (doc.clipNamed(clip) == nullptr) return {"there is no such clip"};
    for (const Frame& frame : doc.clipNamed(clip)->frames) {
        const Sprite& sprite = doc.spriteOf(frame);
        pictures.push_back(fmt::format("{} {},{}", doc.sheet(sprite.sheet)->path.stem().string(),
                                       sprite.rect.x, sprite.rect.y));
    }
    return pictures;
}

// The project's text with every id counted anew in order of use, so that only meaning is left.
inline std::string meaningOf(const Document& doc) {
    Document plain = doc;
    plain.sprites = {};
    const auto sheetId = [&](SheetId id) { return static_cast<SheetId>(placeOfId(doc.sheets, id) + 1); };
    const auto clipId = [&](ClipId id) {
        return id == ClipId{} ? id : static_cast<ClipId>(placeOfId(doc.clips, id) + 1);
    };
    for (Shared<Sheet>& sheet : plain.sheets) sheet.update([&](Sheet& each) { each.id = sheetId(each.id); });
    for (Shared<Clip>& shared : plain.clips)
        shared.update([&](Clip& clip) {
            clip.id = clipId(clip.id);
            clip.mirrorOf = clipId(clip.mirrorOf);
            FrameId id{};
            for (Shared<Frame>& each : clip.frames)
                each.update([&](Frame& frame) {
                    Sprite sprite = doc.spriteOf(frame);
                    sprite.sheet = sheetId(sprite.sheet);
                    frame.sprite = plain.sprites.add(sprite);
                    frame.id = id = following(id);
                });
        });
    plain.stage.update([&](Stage& stage) {
        for (StageInstance& instance : stage.instances) instance.clip = clipId(instance.clip);
    });
    return textOf(plain);
}

inline Texts conflictsIn(const Document& doc) {
    Texts messages;
    for (const Problem& conflict : compare::conflictsOf(doc)) messages.push_back(conflict.message);
    return messages;
}

}  // namespace flipsheet::test
