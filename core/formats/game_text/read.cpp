#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/common/game_sheets.hpp"
#include "core/formats/game_text/game_text.hpp"
#include "core/formats/game_text/lines.hpp"
#include "core/formats/syntax/conflict_marks.hpp"
#include "core/formats/syntax/json_value.hpp"

namespace flipsheet::formats {
namespace {

constexpr std::size_t kMaxLineLength = 16'384;

Error onLine(int line, const Error& error) {
    return error.within(fmt::format("line {}", line));
}

// Walks the lines that are neither empty nor comments.
class TextLines {
public:
    explicit TextLines(std::string_view text) : rest_(text) {}

    bool next() {
        if (text = std::exchange(afterName_, {}); !text.empty()) return true;
        while (!rest_.empty()) {
            ++number;
            const std::size_t length = rest_.front() == '\n' ? 0 : std::min(rest_.find('\n'), rest_.size());
            text = length == 0 ? "" : trimmed(rest_.substr(0, length));
            rest_.remove_prefix(std::min(length + 1, rest_.size()));
            if (text.empty() || text.starts_with('#') || text.starts_with("//")) continue;
            if (text.size() <= kMaxLineLength) afterName_ = text.substr(nameLengthBeforeFrames(text));
            text.remove_suffix(afterName_.size());
            return true;
        }
        return false;
    }

    std::string_view text;
    int number = 0;

private:
    std::string_view rest_;
    std::string_view afterName_;  // the frames that share the present line with a name
};

struct TextClip {
    std::string image{};
    bool hasEnding = false;
    int line = 0;
    std::vector<TextFrame> frames{};
    std::vector<int> frameLines{};
};

// Reads the whole text before any image is loaded, so that a file past a limit is refused quickly.
class TextParser {
public:
    Status take(const TextLines& line) {
        if (line.text.size() > kMaxLineLength) return Error{"it is longer than the limit of 16,384 letters"};
        const LineKind kind = kindOfLine(line.text);
        if (kind == LineKind::Numbers) return takeFrames(line);
        if (++otherLines_ > 3 * kMaxFrames) return tooMany("clips");
        if (kind == LineKind::Blank) return {};
        if (std::ssize(clips) == kMaxFrames) return tooMany("clips");
        // Words above the first image are a title.
        if (clips.size() == 1 && !clips.front().hasEnding && clips.front().frames.empty()) clips.clear();
        clips.push_back({imageNameOn(line.text), kind == LineKind::Image, line.number});
        return {};
    }

    std::vector<TextClip> clips;

private:
    Status takeFrames(const TextLines& line) {
        if (clips.empty()) {
            std::vector<TextFrame> frames;
            const bool isTitle = !readFrameLine(line.text, frames) && ++otherLines_ < 10;
            return isTitle ? Status() : Error{"a frame comes before any image's name"};
        }
        TextClip& clip = clips.back();
        if (const Status read = readFrameLine(line.text, clip.frames); !read) return read;
        frames_ += clip.frames.size() - clip.frameLines.size();
        clip.frameLines.resize(clip.frames.size(), line.number);
        return frames_ > kMaxFrames ? tooMany("frames") : Status();
    }

    std::size_t frames_ = 0;
    int otherLines_ = 0;
};

std::string clipNameOf(const TextClip& clip) {
    const std::string name = clip.image.substr(clip.image.find_last_of("/\\") + 1);
    return clip.hasEnding ? name.substr(0, name.rfind('.')) : name;
}

// The format cannot name a key colour, but the loaders that read it mostly take magenta.
void keyOutMagenta(Document& doc, Files& files) {
    constexpr Rgba kMagenta{255, 0, 255, 255};
    for (Shared<Sheet>& sheet : doc.sheets)
        if (const auto pixels = files.pixels(sheet->path); pixels && (*pixels)->at(0, 0) == kMagenta)
            sheet.update([&](Sheet& keyed) { keyed.keying.colors = {kMagenta}; });
}

Status addTextClip(const TextClip& text, ImageGuess guess, ArtCollector& art, Import& import) {
    if (text.frames.empty()) {
        if (!text.hasEnding)
            return onLine(text.line, {quotedBriefly(text.image) +
                                      " is neither an image's name nor a frame (seconds x y width height)"});
        import.warnings.push_back(fmt::format("line {}: no frames follow {}, so it makes no clip.", text.line,
                                              quotedBriefly(text.image)));
        return {};
    }
    const Result<Shared<Sheet>> sheet =
        art.addSheet(text.image, text.hasEnding ? guess : ImageGuess::SameName, {});
    if (!sheet) return onLine(text.line, sheet.error());
    // The file's own spelling of the name, where the text has another letter case.
    const std::string stem = (*sheet)->path.stem().string();
    Clip clip{.id = static_cast<ClipId>(import.doc.clips.size() + 1), .name = clipNameOf(text)};
    if (foldedName(stem) == foldedName(clip.name)) clip.name = repairedUtf8(stem);
    for (std::size_t index = 0; index < text.frames.size(); ++index) {
        const auto& [duration, rect] = text.frames[index];
        const Result<SpriteId> sprite = art.addSprite(*sheet, rect, bottomCentre(rect.size()));
        if (!sprite) return onLine(text.frameLines[index], sprite.error());
        clip.frames.emplace_back(
            Frame{.id = static_cast<FrameId>(index + 1), .sprite = *sprite, .duration = duration});
    }
    import.doc.clips.emplace_back(std::move(clip));
    return {};
}

}  // namespace

bool isGameText(std::string_view bytes) {
    if (!startsAsPlainText(bytes) || startsJsonObject(bytes)) return false;
    TextLines line(bytes);
    LineKind above = LineKind::Blank;
    for (int looked = 0; looked < 20 && line.next() && line.text.size() <= kMaxLineLength; ++looked) {
        const LineKind kind = kindOfLine(line.text);
        std::vector<TextFrame> frames;
        if (kind == LineKind::Numbers && line.text.find(':') == std::string_view::npos &&
            (above == LineKind::Image || (above == LineKind::Words && readFrameLine(line.text, frames))))
            return true;
        if (kind != LineKind::Blank) above = kind;
    }
    return false;
}

Result<Import> importGameText(const ImportRequest& request) {
    if (const Status merged = checkForConflict(request.bytes); !merged) return merged.error();
    TextParser parser;
    for (TextLines line(request.bytes); line.next();)
        if (const Status taken = parser.take(line); !taken) return onLine(line.number, taken.error());

    if (std::ranges::all_of(parser.clips, [](const TextClip& clip) { return clip.frames.empty(); }))
        return Error{
            "there are no frames; game text is an image's name, then \"seconds x y width height\" a line"};

    Import import;
    ArtCollector art(request, import);
    const ImageGuess guess = parser.clips.size() == 1 ? ImageGuess::AnyName : ImageGuess::SameName;
    for (const TextClip& clip : parser.clips)
        if (const Status added = addTextClip(clip, guess, art, import); !added) return added.error();
    keyOutMagenta(import.doc, request.files);
    import.doc = withUniqueClipNames(std::move(import.doc));
    return import;
}

}  // namespace flipsheet::formats
