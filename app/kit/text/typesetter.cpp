#include "app/kit/text/typesetter.hpp"

#include <algorithm>

#include "app/kit/text/layout.hpp"

namespace flipsheet::kit {

void Typesetter::prepare(double scale) {
    constexpr std::size_t kLinesKept = 512;
    if (fonts.prepare(scale)) lines_.clear();
    if (lines_.size() > kLinesKept)
        std::erase_if(lines_, [](const auto& entry) { return !entry.second.isInUse; });
    for (auto& [key, kept] : lines_) kept.isInUse = false;
}

TextLine& Typesetter::line(std::string_view text, Font font, std::optional<Direction> direction) {
    std::string key{static_cast<char>(font), direction ? static_cast<char>(*direction) : '?'};
    auto kept = lines_.find(key.append(text));
    if (kept == lines_.end())
        kept = lines_.emplace(std::move(key), Kept{layOut(fonts, shaper, text, font, direction)}).first;
    kept->second.isInUse = true;
    return kept->second.line;
}

TextLine& Typesetter::shortened(const TextLine& whole, double width, double endShare) {
    const std::string_view text = whole.text;
    const auto joined = [&](std::size_t head, std::size_t tail) -> TextLine& {
        return line(std::string(text.substr(0, head)).append(kEllipsis).append(text.substr(tail)), whole.font,
                    whole.direction);
    };
    const double room = width - plainWidth(fonts, whole.font, kEllipsis);
    std::size_t tail = endShare > 0 ? whole.startThatFits(room * endShare) : text.size();
    std::size_t head = std::min(whole.endThatFits(0, width - joined(0, tail).width), tail);
    // Letters that have lost their neighbours may take wider forms.
    while (joined(head, tail).width >= width + 1 && (head > 0 || tail < text.size())) {
        if (head > 0)
            head = whole.clusters[whole.clusterAt(head - 1)].from;
        else
            tail = whole.clusters[whole.clusterAt(tail)].to;
    }
    return joined(head, tail);
}

}  // namespace flipsheet::kit
