#include "app/kit/text/editing.hpp"

#include <algorithm>
#include <string_view>

#include "core/base/unicode.hpp"

namespace flipsheet::kit {
namespace {

bool separatesWords(const Cluster& cluster) {
    return std::u32string_view(U" \t\n,;(){}[]|\u3000、，،؛").find(cluster.base) != std::u32string_view::npos;
}

// Both ends of the line count too.
bool startsWord(const TextLine& line, std::size_t offset) {
    const std::size_t index = line.clusterAt(offset);
    return index == 0 || index == line.clusters.size() ||
           (separatesWords(line.clusters[index - 1]) && !separatesWords(line.clusters[index]));
}

Caret caretAfterArrow(const TextLine& line, Caret caret, bool toRight, bool byWord) {
    while (true) {
        const Caret next = line.stepped(caret, toRight);
        if (!byWord || next == caret || startsWord(line, next.offset)) return next;
        caret = next;
    }
}

// A vowel sign goes by itself, as it was typed. An emoji or an accented letter goes whole.
std::size_t startOfBackspace(const TextLine& line, std::size_t offset, bool byWord) {
    if (offset == 0) return 0;
    const PlacedCluster& cluster = line.clusters[line.clusterAt(offset - 1)];
    if (!byWord && cluster.kind == Cluster::Kind::Text && cluster.letter == 0)
        return std::max(truncatedUtf8(line.text, offset - 1).size(), cluster.from);
    std::size_t start = cluster.from;
    while (byWord && !startsWord(line, start)) start = line.clusters[line.clusterAt(start - 1)].from;
    return start;
}

std::size_t endOfDelete(const TextLine& line, std::size_t offset, bool byWord) {
    while (offset < line.text.size()) {
        offset = line.clusters[line.clusterAt(offset)].to;
        if (!byWord || startsWord(line, offset)) break;
    }
    return offset;
}

void replaceRange(Typing& typing, std::size_t from, std::size_t to, std::string_view text) {
    if (from == to && text.empty()) return;
    typing.done.push_back({typing.text, typing.selection});
    typing.undone.clear();
    typing.text.replace(from, to - from, text);
    typing.selection.anchor = typing.selection.caret = {from + text.size()};
}

void insertText(Typing& typing, std::string_view bytes) {
    std::string text = repairedUtf8(bytes);
    std::erase_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; });
    const auto [from, to] = rangeOf(typing.selection);
    if (!text.empty()) replaceRange(typing, from, to, text);
}

void restoreStep(Typing& typing, std::vector<Typing::Step>& from, std::vector<Typing::Step>& to) {
    if (from.empty()) return;
    to.push_back({std::move(typing.text), typing.selection});
    typing.text = std::move(from.back().text);
    typing.selection = from.back().selection;
    from.pop_back();
}

bool answerShortcut(Typing& typing, const std::string& chord, const Platform& platform) {
    const auto [from, to] = rangeOf(typing.selection);
    const bool cuts = chord == "Ctrl+X" || chord == "Shift+Delete";
    if (cuts || chord == "Ctrl+C" || chord == "Ctrl+Insert") {
        // With no selection it takes everything.
        const std::size_t start = from < to ? from : 0, end = from < to ? to : typing.text.size();
        platform.writeClipboard(typing.text.substr(start, end - start));
        if (cuts) replaceRange(typing, start, end, {});
    } else if (chord == "Ctrl+V" || chord == "Shift+Insert") {
        insertText(typing, platform.readClipboard());
    } else if (chord == "Ctrl+A") {
        typing.selection = selectionOfAll(typing.text);
    } else if (chord == "Ctrl+Z") {
        restoreStep(typing, typing.done, typing.undone);
    } else if (chord == "Ctrl+Y") {
        restoreStep(typing, typing.undone, typing.done);
    } else {
        return false;
    }
    return true;
}

void moveCaret(TextSelection& selection, const TextLine& line, const std::string& key, Modifiers held) {
    auto& [anchor, caret] = selection;
    const bool toRight = key == "Right";
    if (key == "Home" || key == "End")
        caret = {key == "End" ? line.text.size() : 0};
    else if (anchor.offset == caret.offset || held.shift || held.ctrl)
        caret = caretAfterArrow(line, caret, toRight, held.ctrl);
    else if ((line.xOf(anchor) > line.xOf(caret)) == toRight)
        caret = anchor;
    if (!held.shift) anchor = caret;
}

TextSelection selectionOfWord(const TextLine& line, Caret caret) {
    if (line.clusters.empty()) return {};
    std::size_t first = line.clusterAt(caret.offset - (caret.isAtClusterBefore ? 1 : 0)), last = first;
    const bool isGap = separatesWords(line.clusters[first]);
    while (first > 0 && separatesWords(line.clusters[first - 1]) == isGap) --first;
    while (last + 1 < line.clusters.size() && separatesWords(line.clusters[last + 1]) == isGap) ++last;
    return {{line.clusters[first].from, false}, {line.clusters[last].to, true}};
}

}  // namespace

std::pair<std::size_t, std::size_t> rangeOf(const TextSelection& selection) {
    return std::minmax(selection.anchor.offset, selection.caret.offset);
}

TextSelection selectionOfAll(std::string_view text) {
    return {{0}, {text.size()}};
}

void editByKeys(Typing& typing, const TextLine& line, const InputState& input, const Platform& platform) {
    // An edit may have joined what is on both sides of the caret.
    for (Caret* end : {&typing.selection.anchor, &typing.selection.caret})
        if (end->offset > 0) end->offset = line.clusters[line.clusterAt(end->offset - 1)].to;

    const Modifiers held = input.modifiers;
    if (!input.key) return held.ctrl ? void() : insertText(typing, input.typed);
    const std::string& key = input.key->key;
    if (answerShortcut(typing, chordName({key, held}), platform)) return;
    const auto [from, to] = rangeOf(typing.selection);
    if (key == "Left" || key == "Right" || key == "Home" || key == "End")
        moveCaret(typing.selection, line, key, held);
    else if (key == "Backspace")
        replaceRange(typing, from < to ? from : startOfBackspace(line, from, held.ctrl), to, {});
    else if (key == "Delete")
        replaceRange(typing, from, from < to ? to : endOfDelete(line, to, held.ctrl), {});
}

void selectByPointer(Typing& typing, const TextLine& line, const InputState& input, double x) {
    const Caret caret = line.caretNear(x);
    if (input.pressed) typing.isSelectingByDrag = input.clicks < 2;
    if (input.pressed && input.clicks > 2)
        typing.selection = selectionOfAll(typing.text);
    else if (input.pressed && input.clicks == 2)
        typing.selection = selectionOfWord(line, caret);
    else if (input.pressed && !input.modifiers.shift)
        typing.selection = {caret, caret};
    else if (typing.isSelectingByDrag)
        typing.selection.caret = caret;
}

}  // namespace flipsheet::kit
