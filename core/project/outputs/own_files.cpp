#include "core/project/outputs/own_files.hpp"

#include <algorithm>
#include <cctype>
#include <unordered_set>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/formats/godot/scene_words.hpp"
#include "core/formats/image_endings.hpp"
#include "core/image/codecs.hpp"
#include "core/image/makers_mark.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/io/text.hpp"

namespace flipsheet::project {
namespace {

constexpr std::size_t kHeadBytes = 256;
// Of programs whose files we do not read. Most are archives, which content cannot tell from others.
constexpr std::string_view kPaintEndings[] = {
    ".psd",    ".psb",  ".kra",      ".ora",     ".clip", ".pdn", ".pxo", ".ai",       ".pyxel",
    ".piskel", ".avif", ".afdesign", ".afphoto", ".dds",  ".ico", ".exr", ".procreate"};

constexpr std::string_view kGameJsonStart = "{\n  \"format\": \"flipsheet-animations\",\n  \"version\": 1,\n";

bool isPlainFrameLine(std::string_view line) {
    return std::ranges::count(line, ' ') == 4 &&
           line.find_first_not_of("0123456789. ") == std::string_view::npos;
}

// What Godot calls res://.
Path godotRootOf(const Path& folder) {
    for (Path above = folder; above.has_relative_path(); above = above.parent_path())
        if (io::stampOf(above / "project.godot").exists) return above;
    return folder;
}

}  // namespace

bool isArtFile(const Path& file) {
    const std::string head = io::readHead(file, kHeadBytes);
    return looksLikeImage(head) || head.starts_with("8BPS") ||
           (!head.empty() && std::ranges::count(kPaintEndings, lowerCase(file.extension().string())) > 0);
}

bool isOwnPicture(const Path& file) {
    const std::string head = io::readHead(file, kHeadBytes);
    if (!head.starts_with("GIF8") && !head.starts_with("RIFF")) return isOwnPng(head);
    const Result<std::string> bytes = io::readFile(file, kMaxDefinitionBytes);
    return bytes && (bytes->ends_with(kOwnGifEnd) || bytes->ends_with(kOwnWebpEnd));
}

bool isSigned(std::string_view text) {
    // Typed game JSON names the format too, but is hardly laid out to the letter like ours.
    if (text.starts_with(kGameJsonStart))
        return text.find("\"images\": [\n    {\"path\": ") != std::string_view::npos &&
               text.ends_with("\n  ]\n}\n");
    return text.find(R"("app": "Flipsheet")") != std::string_view::npos ||
           text.substr(0, text.find('\n')).find("Written by Flipsheet.") != std::string_view::npos;
}

bool isPlainGameText(std::string_view text) {
    if (!text.ends_with('\n')) return false;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = text.find('\n', start);
        const std::string_view line = text.substr(start, end - start);
        if (!isPlainFrameLine(line) &&
            (line.starts_with('#') || line.starts_with("//") || !formats::textHasImageEnding(line)))
            return false;
    }
    return true;
}

bool isMadeInEngine(std::string_view text, std::string_view ours) {
    constexpr std::string_view kEditorsMarks[] = {"path=\"res://", " tiledversion=\"", "\n  m_EditorCurves:"};
    constexpr std::string_view kOurMarks[] = {formats::scene_words::kScript, "<property name=\"clip\""};
    const auto isOnlyIn = [](std::string_view one, std::string_view other) {
        return [=](std::string_view mark) {
            return one.find(mark) != std::string_view::npos && other.find(mark) == std::string_view::npos;
        };
    };
    return std::ranges::any_of(kEditorsMarks, isOnlyIn(text, ours)) ||
           std::ranges::any_of(kOurMarks, isOnlyIn(ours, text));
}

std::set<Path> imagesNamedIn(std::string_view text, const Path& folder) {
    constexpr std::size_t kLongestName = 4096;
    std::unordered_set<std::string_view> names;
    for (std::size_t dot = text.find('.'); dot != std::string_view::npos; dot = text.find('.', dot + 1)) {
        std::size_t end = dot + 1;
        while (end < text.size() && std::isalpha(static_cast<unsigned char>(text[end])) != 0) ++end;
        if (end - dot < 4 ||
            std::ranges::count(formats::kImageEndings, lowerCase(text.substr(dot, end - dot))) == 0)
            continue;
        const std::size_t from = dot - std::min(dot, kLongestName);
        const std::string_view before = text.substr(from, end - from);
        names.insert(before.substr(before.find_last_of("\"\n") + 1));
    }
    constexpr std::string_view kInGame = "res://";
    const io::RelativeNames inFolder(folder);
    const io::RelativeNames inGame(text.find(kInGame) == std::string_view::npos ? folder
                                                                                : godotRootOf(folder));
    std::set<Path> images;
    for (const std::string_view name : names)
        images.insert(name.starts_with(kInGame) ? inGame.pathOf(name.substr(kInGame.size()))
                                                : inFolder.pathOf(name));
    return images;
}

void keepCheckoutLineEnds(OutputFile& file) {
    const std::string& wanted = file.bytes;
    if (wanted.find('\0') != std::string::npos || io::stampOf(file.path).bytes <= wanted.size()) return;
    Result<std::string> present = io::readFile(file.path, 2 * wanted.size());
    if (!present) return;
    auto next = wanted.begin();
    for (auto letter = present->begin(); letter != present->end(); ++letter) {
        if (*letter == '\r' && letter + 1 != present->end() && letter[1] == '\n') continue;
        if (next == wanted.end() || *letter != *next) return;
        ++next;
    }
    if (next == wanted.end()) file.bytes = *std::move(present);
}

std::string earlierText(const Path& file) {
    Result<std::string> bytes = io::readFile(file, kMaxDefinitionBytes);
    if (!bytes || !io::looksLikeText(*bytes)) return {};
    return io::decodeText(*bytes);
}

}  // namespace flipsheet::project
