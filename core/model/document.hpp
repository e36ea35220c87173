#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/attachment.hpp"
#include "core/model/clip.hpp"
#include "core/model/export_target.hpp"
#include "core/model/sheet.hpp"
#include "core/model/source.hpp"
#include "core/model/sprite_table.hpp"
#include "core/model/stage.hpp"
#include "core/model/variant.hpp"

namespace flipsheet::inline model {

// What is heard when an event of that name fires.
struct Sound {
    std::string event{};
    Path path{};
    std::string unknownKeys{};

    bool operator==(const Sound&) const = default;
};

// A whole project as a value, without its pixels. Copies are cheap and share what they can.
struct Document {
    std::vector<Shared<Sheet>> sheets{};
    SpriteTable sprites{};
    std::vector<Shared<Clip>> clips{};
    std::vector<Sound> sounds{};  // an event has one at most
    Shared<Stage> stage{};
    std::vector<ExportTarget> targets{};
    bool exportOnSave = false;
    int gameRate = 60;
    std::vector<Shared<Source>> sources{};
    std::vector<Shared<Variant>> variants{};  // none, or every look with the usual one first
    std::vector<Attachment> attachments{};    // a point's name has one at most
    std::string unknownKeys{};

    bool operator==(const Document&) const = default;

    // Each gives null if there is none.
    const Sheet* sheet(SheetId id) const;
    const Clip* clip(ClipId id) const;
    const Clip* clipNamed(std::string_view name) const;
    const Sound* soundOf(std::string_view event) const;
    const Variant* variantNamed(std::string_view name) const;

    // Every frame's sprite exists: readers check that and edits keep it so.
    const Sprite& spriteOf(const Frame& frame) const { return *sprites.find(frame.sprite); }
};

SheetId unusedSheetId(const Document& doc);
ClipId unusedClipId(const Document& doc);
std::size_t frameCount(const Document& doc);

// `name`, or if another clip has it, `name_2`, `name_3` and so on.
std::string uniqueClipName(const Document& doc, const std::string& name, ClipId except = {});

// The same rule for all clips at once, in their order.
Document withUniqueClipNames(Document doc);

}  // namespace flipsheet::inline model
