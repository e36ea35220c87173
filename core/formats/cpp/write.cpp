#include <fmt/core.h>

#include <array>

#include "core/formats/common/engine_export.hpp"
#include "core/formats/common/fight_data.hpp"
#include "core/formats/cpp/cpp.hpp"
#include "core/formats/syntax/escaping.hpp"

namespace flipsheet::formats {
namespace {

// "walk_left" gives "kWalkLeft", which is no keyword and unlikely to be a macro.
std::string constantName(std::string_view name) {
    std::string constant = "k";
    bool startsWord = true;
    for (const char c : identifierFor(name)) {
        if (c != '_') constant += startsWord && c >= 'a' ? static_cast<char>(c - 'a' + 'A') : c;
        startsWord = c == '_';
    }
    return constant;
}

// With a suffix, since a plain literal would end at a NUL.
std::string cppString(std::string_view text) {
    return cQuoted(text) + "s";
}

std::string frameRows(const pack::Baked& baked) {
    std::string rows;
    for (const pack::BakedClip& clip : baked.clips) {
        for (std::size_t index = 0; index < clip.pictures.size(); ++index) {
            const Frame& frame = clip.clip->frames[index];
            const Sprite& sprite = baked.doc.spriteOf(frame);
            rows += fmt::format("        {{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}}},\n",
                                clip.pictures[index].page, sprite.rect.x, sprite.rect.y, sprite.rect.w,
                                sprite.rect.h, sprite.origin.x, sprite.origin.y, frame.offset.x,
                                frame.offset.y, frame.duration.count());
        }
    }
    return rows;
}

std::string frameExtras(const Frame& frame, std::size_t index) {
    const std::string at = fmt::format("    clips.back().frames[{}]", index);
    std::string text;
    for (const Box& box : frame.boxes) {
        std::string data;
        for (const auto& [key, value] : box.data)
            data += fmt::format("{}{{{}, {}}}", data.empty() ? "" : ", ", cppString(key), cppString(value));
        text +=
            fmt::format("{}.boxes.push_back({{{}, {}, {}, {}, {}, {}, {{{}}}}});\n", at, cppString(box.name),
                        cppString(box.kind), box.rect.x, box.rect.y, box.rect.w, box.rect.h, data);
    }
    for (const NamedPoint& point : frame.points)
        text += fmt::format(
            "{}.points.push_back({{{}, {}, {}{}}});\n", at, cppString(point.name), point.at.x, point.at.y,
            point.angle != 0 || point.behind ? fmt::format(", {}, {}", point.angle, point.behind) : "");
    for (const std::string& event : frame.events)
        text += fmt::format("{}.events.push_back({});\n", at, cppString(event));
    for (const SpanPiece& piece : pack::piecesInEffect(frame))
        text += fmt::format("{}.spans.push_back({{{}, flipsheet::Ticks{{{}}}, flipsheet::Ticks{{{}}}}});\n",
                            at, cppString(piece.name), piece.from.count(), piece.to.count());
    if (frame.motion != Vec2{})
        text += fmt::format("{}.motion = {{{}, {}}};\n", at, frame.motion.x, frame.motion.y);
    return text;
}

// The last arguments of Animations, which most projects leave out.
std::string soundsAndRate(const ExportRequest& request, Export& out) {
    if (!needsGameRate(request.doc)) return {};
    std::string sounds;
    for (const NamedSound& sound : namedSounds(request, out))
        sounds += fmt::format("\n        {{{}, {}}},", cppString(sound.event), cppString(sound.path));
    return fmt::format(", std::vector<flipsheet::runtime::EventSound>{{{}}}, {}", sounds,
                       request.doc.gameRate);
}

std::string clipStatements(const pack::BakedClip& baked) {
    constexpr std::array<std::string_view, 3> kModes{"Loop", "Once", "Oscillate"};
    const Clip& clip = baked.clip;
    const Playback& playback = clip.playback;
    const std::string facing =
        clip.facing == Facing::None ? "None" : constantName(facingName(clip.facing)).substr(1);
    std::string text = fmt::format(
        "    clips.push_back({{{}, take({}), {{flipsheet::Mode::{}, {}, {}, {}, {}}}, {}, {}, "
        "flipsheet::Facing::{}}});\n",
        cppString(baked.name), clip.frames.size(), kModes[static_cast<int>(playback.mode)], playback.reverse,
        playback.passes, playback.loopStart, playback.speed, cppString(clip.next), cppString(clip.state),
        facing);
    for (std::size_t index = 0; index < clip.frames.size(); ++index)
        text += frameExtras(clip.frames[index], index);
    return text;
}

// Frames stand in a plain table, which compiles quickly however long it is.
constexpr std::string_view kHeaderText = R"(// Written by Flipsheet.
#pragma once

#include <flipsheet/player.hpp>

namespace {space} {{

using namespace std::string_literals;
using namespace std::string_view_literals;

{constants}
inline flipsheet::runtime::Animations makeAnimations() {{
    struct Row {{
        int image, x, y, w, h;
        double originX, originY;
        int offsetX, offsetY;
        std::int64_t ticks;
    }};
    static constexpr Row rows[] = {{
{rows}    }};
    const Row* row = rows;
    const auto take = [&row](int count) {{
        std::vector<flipsheet::runtime::Frame> frames;
        for (; count > 0; --count, ++row)
            frames.push_back({{row->image, row->x, row->y, row->w, row->h, static_cast<float>(row->originX),
                              static_cast<float>(row->originY), row->offsetX, row->offsetY, false, false,
                              flipsheet::Ticks{{row->ticks}}}});
        return frames;
    }};

    std::vector<flipsheet::runtime::Image> images;
{images}    std::vector<flipsheet::runtime::Clip> clips;
{clips}    return {{std::move(images), std::move(clips){rest}}};
}}

// One set for all players to share.
inline const flipsheet::runtime::Animations& animations() {{
    static const flipsheet::runtime::Animations shared = makeAnimations();
    return shared;
}}

}}  // namespace {space}
)";

}  // namespace

Result<Export> exportCpp(const ExportRequest& request) {
    auto baked = beginExport(
        request, {.title = "A C++ header", .holds = pack::kHoldsEverything, .clock = pack::Clock::Own});
    if (!baked) return baked.error();

    std::string constants, images, clips;
    const std::vector<std::string> names = pack::distinctNames(baked->doc.clips, {constantName});
    for (std::size_t index = 0; index < names.size(); ++index) {
        const pack::BakedClip& clip = baked->clips[index];
        constants += fmt::format("inline constexpr auto {} = {}sv;\n", names[index], cQuoted(clip.name));
        clips += clipStatements(clip);
    }
    for (const pack::BakedPage& page : baked->pages)
        images += fmt::format("    images.push_back({{{}}});\n", cppString(page.name));
    const std::string rest = soundsAndRate(request, baked->out);

    return withDefinition(
        *baked, request.target.path,
        fmt::format(kHeaderText, fmt::arg("space", identifierFor(baked->stem) + "_sprites"),
                    fmt::arg("constants", constants), fmt::arg("rows", frameRows(*baked)),
                    fmt::arg("images", images), fmt::arg("clips", clips), fmt::arg("rest", rest)));
}

}  // namespace flipsheet::formats
