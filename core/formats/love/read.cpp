#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/base/angles.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/common/code_import.hpp"
#include "core/formats/love/love.hpp"

namespace flipsheet::formats {
namespace {

// `{ a, b }`
template <class ReadItem>
void readLuaList(Tokens& in, const ReadItem& readItem) {
    in.expect("{");
    for (int count = 0; in.hasItemBefore("}"); ++count) {
        if (count == kMaxFrames) return in.fail(tooMany("entries in one list"));
        readItem();
    }
}

// `{ key = a, ["key"] = b, [3] = c }`. A value that `readValue(key)` does not take is passed over.
template <class ReadValue>
void readLuaTable(Tokens& in, const ReadValue& readValue) {
    readLuaList(in, [&] {
        const bool inBrackets = in.accept("[");
        const bool isQuoted = in.peek().find_first_of("\"'") == 0;
        const std::string key = isQuoted ? in.string() : std::string(in.take());
        in.expect(inBrackets ? "] =" : "=");
        const std::size_t before = in.offset();
        readValue(key);
        if (in.offset() == before) in.skipValue();
    });
}

Ticks luaMillis(Tokens& in) {
    return fromMillis(in.number(0, toMillis(kMaxDuration)));
}

void readLuaRectField(Tokens& in, const std::string& key, Rect& rect) {
    if (key == "x") rect.x = in.integer();
    if (key == "y") rect.y = in.integer();
    if (key == "w") rect.w = in.integer(0);
    if (key == "h") rect.h = in.integer(0);
}

Box readLuaBox(Tokens& in) {
    Box box;
    readLuaTable(in, [&](const std::string& key) {
        readLuaRectField(in, key, box.rect);
        if (key == "name") box.name = in.string();
        if (key == "kind") box.kind = in.string();
        if (key == "data")
            readLuaTable(in, [&](const std::string& name) { box.data.emplace_back(name, in.string()); });
    });
    return box;
}

NamedPoint readLuaPoint(Tokens& in) {
    NamedPoint point;
    readLuaTable(in, [&](const std::string& key) {
        if (key == "name") point.name = in.string();
        if (key == "x") point.at.x = in.integer();
        if (key == "y") point.at.y = in.integer();
        if (key == "angle") point.angle = in.number(-kMaxAngle, kMaxAngle);
        if (key == "behind") point.behind = in.accept("true");
    });
    return point;
}

SpanPiece readLuaPiece(Tokens& in) {
    SpanPiece piece;
    readLuaTable(in, [&](const std::string& key) {
        if (key == "name") piece.name = in.string();
        if (key == "from") piece.from = luaMillis(in);
        if (key == "to") piece.to = luaMillis(in);
    });
    return piece;
}

Vec2 readLuaMotion(Tokens& in) {
    Vec2 motion;
    readLuaTable(in, [&](const std::string& key) {
        if (key == "x") motion.x = in.number();
        if (key == "y") motion.y = in.number();
    });
    return motion;
}

struct LuaFrame {
    CodeFrame frame{};
    std::size_t bytes = 0;  // of its text
};

// The pictures stand once, and the other tables go by step.
struct LuaSteps {
    std::vector<LuaFrame> frames{};
    std::vector<int> order{};
    std::vector<Ticks> durations{};
    std::map<std::string, std::vector<SpanPiece>> spans{};
    std::map<std::string, Vec2> motion{};
};

class LuaReader {
public:
    explicit LuaReader(const ImportRequest& request) : import_(request, Language::Lua) {}

    Result<Import> read() && {
        in_.expect("return");
        readLuaTable(in_, [&](const std::string& key) {
            if (key == "images") readLuaList(in_, [&] { readImage(); });
            if (key == "game_rate") import_.gameRate = in_.integer(1, kMaxGameRate);
            if (key == "sounds")
                readLuaTable(in_, [&](const std::string& event) { import_.addSound(event, in_.string()); });
            if (key == "clips") readLuaTable(in_, [&](const std::string& name) { readClip(name); });
        });
        return std::move(import_).finish();
    }

private:
    void readImage() {
        images_.emplace_back();
        readLuaTable(in_, [&](const std::string& key) {
            if (key == "path") images_.back() = import_.imageName();
        });
    }

    LuaFrame readFrame() {
        const std::size_t start = in_.offset();
        CodeFrame read;
        Frame& frame = read.frame;
        readLuaTable(in_, [&](const std::string& key) {
            readLuaRectField(in_, key, read.sprite.rect);
            if (key == "image" && !images_.empty())
                read.image = images_[in_.integer(1, static_cast<int>(images_.size())) - 1];
            if (key == "ox") read.sprite.origin.x = in_.number();
            if (key == "oy") read.sprite.origin.y = in_.number();
            if (key == "events") readLuaList(in_, [&] { frame.events.push_back(in_.string()); });
            if (key == "boxes") readLuaList(in_, [&] { frame.boxes.push_back(readLuaBox(in_)); });
            if (key == "points") readLuaList(in_, [&] { frame.points.push_back(readLuaPoint(in_)); });
        });
        if (read.image.empty()) in_.fail({"the frame names no image"});
        const std::size_t bytes = in_.offset() - start + read.image.size();
        spend(bytes);
        return {std::move(read), bytes};
    }

    void readSteps(const std::string& key, LuaSteps& steps) {
        if (key == "frames") readLuaList(in_, [&] { steps.frames.push_back(readFrame()); });
        if (key == "order") readLuaList(in_, [&] { steps.order.push_back(in_.integer(1, kMaxFrames)); });
        if (key == "ms") readLuaList(in_, [&] { steps.durations.push_back(luaMillis(in_)); });
        if (key == "motion")
            readLuaTable(in_, [&](const std::string& step) { steps.motion[step] = readLuaMotion(in_); });
        if (key == "spans")
            readLuaTable(in_, [&](const std::string& step) {
                readLuaList(in_, [&] { steps.spans[step].push_back(readLuaPiece(in_)); });
            });
    }

    void readClip(const std::string& name) {
        Clip clip{.name = name, .playback = {.mode = Mode::Once}};
        LuaSteps steps;
        readLuaTable(in_, [&](const std::string& key) {
            readSteps(key, steps);
            if (key == "loop_from") clip.playback = {.loopStart = in_.integer(1, kMaxFrames) - 1};
            if (key == "next") clip.next = in_.string();
            if (key == "state") clip.state = in_.string();
            if (key == "facing") clip.facing = parseFacing(in_.string()).value_or(Facing::None);
        });
        if (steps.order.size() != steps.durations.size() ||
            std::ranges::any_of(steps.order, [&](int frame) { return frame > std::ssize(steps.frames); }))
            return in_.fail({fmt::format(R"(in the clip {}, "order" does not agree with "ms" and "frames")",
                                         quotedBriefly(name))});
        import_.addClip(std::move(clip), unrolled(steps));
    }

    std::vector<CodeFrame> unrolled(LuaSteps& steps) {
        std::vector<CodeFrame> frames;
        for (const int number : steps.order) {
            const LuaFrame& shown = steps.frames[number - 1];
            if (!spend(shown.bytes)) break;
            Frame& frame = frames.emplace_back(shown.frame).frame;
            const std::string step = std::to_string(frames.size());
            frame.duration = steps.durations[frames.size() - 1];
            frame.spans = std::move(steps.spans[step]);
            frame.motion = steps.motion[step];
        }
        return frames;
    }

    // Each step has its own copy of a frame, so a small file could fill the memory.
    bool spend(std::size_t bytes) {
        spent_ += bytes;
        if (spent_ <= kMaxDefinitionBytes) return true;
        in_.fail({fmt::format("its steps would make a project past the limit of {} MB",
                              kMaxDefinitionBytes >> 20)});
        return false;
    }

    CodeImport import_;
    Tokens& in_ = import_.in;
    std::vector<std::string> images_;
    std::size_t spent_ = 0;
};

}  // namespace

bool isLoveTable(std::string_view text) {
    return Tokens(text, Language::Lua).accept("return { images = {") &&
           text.find("clip_count") != std::string_view::npos;
}

Result<Import> importLove(const ImportRequest& request) {
    return LuaReader(request).read();
}

}  // namespace flipsheet::formats
