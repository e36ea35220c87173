#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/base/angles.hpp"
#include "core/base/strings.hpp"
#include "core/formats/common/code_import.hpp"
#include "core/formats/cpp/cpp.hpp"

namespace flipsheet::formats {
namespace {

// "DownLeft" gives "down_left".
std::string wordOfEnumerator(std::string_view name) {
    std::string word;
    for (const char letter : name) {
        if (letter >= 'A' && letter <= 'Z' && !word.empty()) word += '_';
        word += letter;
    }
    return lowerCase(word);
}

// Finds the table and the statements that hold data, and passes over the code between them.
class HeaderReader {
public:
    explicit HeaderReader(const ImportRequest& request) : import_(request, Language::Cpp) {}

    Result<Import> read() && {
        while (!in_.atEnd() && in_.peek() != "clips") {
            if (in_.accept("rows[] = {"))
                while (in_.hasItemBefore("}")) readRow();
            else if (in_.accept("images.push_back({"))
                readImage();
            else
                in_.take();
        }
        in_.expect("clips;");
        while (in_.accept("clips.push_back({")) readClip();
        in_.expect("return {std::move(images), std::move(clips)");
        if (in_.accept("std::vector<flipsheet::runtime::EventSound>{")) readSoundsAndRate();
        in_.expect("};");
        return std::move(import_).finish();
    }

private:
    struct Row {
        int image = 0;
        CodeFrame frame{};
    };

    Ticks ticks() { return roundToTicks(in_.number(0, static_cast<double>(kMaxDuration.count()))); }
    Point point() { return {in_.integer(), in_.integer()}; }
    Vec2 vector() { return {in_.number(), in_.number()}; }
    Rect rectangle() { return {in_.integer(), in_.integer(), in_.integer(0), in_.integer(0)}; }

    void readImage() {
        if (images_.size() == kMaxFrames) return in_.fail(tooMany("images"));
        images_.push_back(import_.imageName());
    }

    void readRow() {
        if (rows_.size() == kMaxFrames) return in_.fail(tooMany("frames"));
        in_.expect("{");
        rows_.push_back({in_.integer(0, kMaxFrames)});
        CodeFrame& row = rows_.back().frame;
        row.sprite = {.rect = rectangle(), .origin = vector()};
        row.frame.offset = point();
        row.frame.duration = ticks();
        in_.expect("}");
    }

    std::vector<CodeFrame> takeRows() {
        in_.expect("take(");
        std::vector<CodeFrame> frames;
        for (int count = in_.integer(0, static_cast<int>(rows_.size() - taken_)); count > 0; --count) {
            Row& row = rows_[taken_++];
            if (row.image < std::ssize(images_))
                row.frame.image = images_[row.image];
            else
                in_.fail({"a frame of this clip is on an image that is not listed"});
            frames.push_back(std::move(row.frame));
        }
        in_.expect(")");
        return frames;
    }

    Playback readPlayback() {
        in_.expect("{flipsheet::Mode::");
        const std::optional<Mode> mode = parseMode(wordOfEnumerator(in_.take()));
        if (!mode) in_.fail({"the mode is not Loop, Once or Oscillate"});
        const bool reverse = in_.accept("true");
        if (!reverse) in_.expect("false");
        const Playback playback{mode.value_or(Mode::Loop), reverse, in_.integer(0, kMaxPasses),
                                in_.integer(0), in_.number(kMinSpeed, kMaxSpeed)};
        in_.expect("}");
        return playback;
    }

    void readClip() {
        Clip clip{.name = in_.string()};
        std::vector<CodeFrame> frames = takeRows();
        clip.playback = readPlayback();
        clip.next = in_.string();
        clip.state = in_.string();
        in_.expect("flipsheet::Facing::");
        clip.facing = parseFacing(wordOfEnumerator(in_.take())).value_or(Facing::None);
        in_.expect("});");
        while (!frames.empty() && in_.accept("clips.back().frames[")) {
            Frame& frame = frames[in_.integer(0, static_cast<int>(frames.size()) - 1)].frame;
            in_.expect("]");
            readExtra(frame);
        }
        import_.addClip(std::move(clip), std::move(frames));
    }

    Box readBox() {
        Box box{in_.string(), in_.string(), rectangle()};
        in_.expect("{");
        while (in_.hasItemBefore("}")) {
            in_.expect("{");
            std::string key = in_.string();
            box.data.emplace_back(std::move(key), in_.string());
            in_.expect("}");
        }
        return box;
    }

    NamedPoint readPoint() {
        NamedPoint read{in_.string(), point()};
        if (in_.peek() == "}") return read;
        read.angle = in_.number(-kMaxAngle, kMaxAngle);
        read.behind = in_.accept("true");
        if (!read.behind) in_.expect("false");
        return read;
    }

    SpanPiece readPiece() {
        SpanPiece piece{in_.string()};
        for (Ticks* edge : {&piece.from, &piece.to}) {
            in_.expect("flipsheet::Ticks{");
            *edge = ticks();
            in_.expect("}");
        }
        return piece;
    }

    void readExtra(Frame& frame) {
        if (in_.accept(".motion = {")) {
            frame.motion = vector();
            return in_.expect("};");
        }
        if (in_.accept(".events.push_back(")) {
            frame.events.push_back(in_.string());
            return in_.expect(");");
        }
        if (in_.accept(".boxes.push_back({"))
            frame.boxes.push_back(readBox());
        else if (in_.accept(".points.push_back({"))
            frame.points.push_back(readPoint());
        else if (in_.accept(".spans.push_back({"))
            frame.spans.push_back(readPiece());
        in_.expect("});");
    }

    void readSoundsAndRate() {
        while (in_.hasItemBefore("}")) {
            in_.expect("{");
            std::string event = in_.string();
            import_.addSound(std::move(event), in_.string());
            in_.expect("}");
        }
        import_.gameRate = in_.integer(1, kMaxGameRate);
    }

    CodeImport import_;
    Tokens& in_ = import_.in;
    std::vector<Row> rows_;
    std::size_t taken_ = 0;
    std::vector<std::string> images_;
};

}  // namespace

bool isCppHeader(std::string_view text) {
    return text.substr(0, 4096).find("#include <flipsheet/player.hpp>") != std::string_view::npos &&
           text.find("static constexpr Row rows[]") != std::string_view::npos;
}

Result<Import> importCpp(const ImportRequest& request) {
    return HeaderReader(request).read();
}

}  // namespace flipsheet::formats
