#include "app/kit/text/layout.hpp"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numeric>

#include "app/kit/compat.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::kit {
namespace {

// As in the built-in type.
constexpr double kEmsInALine = 1.21;
// Keeps the picture of a run small where a script has no spaces.
constexpr std::size_t kLongestRun = 48;

char32_t builtInLetterOf(Fonts& fonts, const PlacedCluster& cluster) {
    if (cluster.base < ' ') return ' ';
    const char32_t letter = cluster.isRightToLeft
                                ? static_cast<char32_t>(u_charMirror(static_cast<UChar32>(cluster.composed)))
                                : cluster.composed;
    return cluster.kind == Cluster::Kind::Text && standsAlone(letter) && fonts.takeIn(letter) ? letter : 0;
}

// Common for what several scripts share.
int scriptOf(char32_t character) {
    UErrorCode status = U_ZERO_ERROR;
    const UScriptCode script = uscript_getScript(static_cast<UChar32>(character), &status);
    return script == USCRIPT_INHERITED ? USCRIPT_COMMON : script;
}

bool joins(const TextRun& run, const PlacedCluster& cluster) {
    const int script = scriptOf(cluster.base);
    return !run.isEmoji && cluster.kind == Cluster::Kind::Text && run.clusterEnds.size() < kLongestRun &&
           (script == run.script || script == USCRIPT_COMMON || run.script == USCRIPT_COMMON);
}

void gatherRuns(TextLine& line, std::span<const std::uint8_t> levels, double em) {
    bool goesOn = false;
    for (std::size_t index = 0; index < line.clusters.size(); ++index) {
        const PlacedCluster& cluster = line.clusters[index];
        const bool isShaped = cluster.letter == 0 && cluster.kind != Cluster::Kind::Control;
        goesOn = goesOn && isShaped && levels[index] == levels[index - 1] &&
                 joins(line.shapedPieces.back().run, cluster);
        if (!isShaped) continue;
        if (!goesOn)
            line.shapedPieces.push_back({.run = {.script = USCRIPT_COMMON,
                                                 .isRightToLeft = cluster.isRightToLeft,
                                                 .isEmoji = cluster.kind == Cluster::Kind::Emoji,
                                                 .isStrong = isStrong(line.font),
                                                 .em = em},
                                         .firstCluster = index});
        TextRun& run = line.shapedPieces.back().run;
        run.text += repairedUtf8(std::string_view(line.text).substr(cluster.from, cluster.to - cluster.from));
        run.clusterEnds.push_back(run.text.size());
        if (run.script == USCRIPT_COMMON) run.script = scriptOf(cluster.base);
        goesOn = true;
    }
}

// A run takes up whole pixels, so that the letters after it stay sharp.
void measureRuns(TextLine& line, Shaper* shaper) {
    for (ShapedPiece& piece : line.shapedPieces) {
        const auto clusters =
            std::span(line.clusters).subspan(piece.firstCluster, piece.run.clusterEnds.size());
        std::vector<double> widths = shaper != nullptr ? shaper->measure(piece.run) : std::vector<double>{};
        for (double& width : widths) width = std::max(width, 0.0);
        const double exact = std::accumulate(widths.begin(), widths.end(), 0.0);
        piece.width = std::round(exact);
        for (std::size_t index = 0; index < clusters.size(); ++index) {
            if (widths.empty()) clusters[index].letter = U'\ufffd';
            if (exact > 0) clusters[index].width = widths[index] * piece.width / exact;
        }
    }
    std::erase_if(line.shapedPieces,
                  [&](const ShapedPiece& piece) { return line.clusters[piece.firstCluster].letter != 0; });
}

void placeClusters(TextLine& line, const Fonts& fonts) {
    bool followsLetter = false;
    for (std::size_t place = 0; place < line.clusters.size(); ++place) {
        PlacedCluster& cluster = line.clusters[line.visualOrder[place]];
        if (cluster.letter != 0) {
            const std::string letter = utf8Of(cluster.letter);
            cluster.width = plainWidth(fonts, line.font, letter);
            if (!followsLetter) line.plainPieces.push_back({.left = std::round(line.width)});
            line.plainPieces.back().letters += letter;
        }
        followsLetter = cluster.letter != 0;
        cluster.place = place;
        cluster.left = line.width;
        line.width += cluster.width;
    }
    line.width = std::round(line.width);
    for (ShapedPiece& piece : line.shapedPieces) {
        const std::size_t last = piece.firstCluster + piece.run.clusterEnds.size() - 1;
        piece.left = std::round(line.clusters[piece.run.isRightToLeft ? last : piece.firstCluster].left);
    }
}

}  // namespace

bool isPlain(Fonts& fonts, std::string_view text) {
    while (true) {
        const auto beyondAscii = std::ranges::find_if(text, [](unsigned char byte) { return byte >= 0x80; });
        if (beyondAscii == text.end()) return true;
        text.remove_prefix(static_cast<std::size_t>(beyondAscii - text.begin()));
        const char32_t character = takeCodePoint(text);
        if (!standsAlone(character) || runsRightToLeft(character) || !fonts.takeIn(character)) return false;
    }
}

double plainWidth(const Fonts& fonts, Font font, std::string_view text) {
    if (text.empty()) return 0;
    return fonts.face(font)
        ->CalcTextSizeA(fonts.size(font), FLT_MAX, 0, text.data(), text.data() + text.size())
        .x;
}

TextLine layOut(Fonts& fonts, Shaper* shaper, std::string_view text, Font font,
                std::optional<Direction> direction) {
    const std::vector<Cluster> clusters = clustersOf(text);
    TextLine line{std::string(text), font, direction ? *direction : directionOf(clusters)};
    const std::vector<std::uint8_t> levels = levelsOf(clusters, line.direction);
    line.visualOrder = visualOrderOf(levels);
    for (std::size_t index = 0; index < clusters.size(); ++index) {
        PlacedCluster& cluster = line.clusters.emplace_back(PlacedCluster{clusters[index]});
        cluster.isRightToLeft = levels[index] % 2 == 1;
        cluster.letter = builtInLetterOf(fonts, cluster);
    }
    gatherRuns(line, levels, fonts.size(font) / kEmsInALine);
    measureRuns(line, shaper);
    placeClusters(line, fonts);
    return line;
}

void drawPiece(const Fonts& fonts, Shaper& shaper, Font font, ShapedPiece& piece) {
    // Marks and swashes reach beyond the line.
    const int height = static_cast<int>(fonts.size(font));
    const Point margin{height, height / 2};
    Image room({static_cast<int>(piece.width) + 2 * margin.x, height + 2 * margin.y});
    shaper.draw(piece.run, margin + Point{0, compat::baselineOf(*fonts.face(font), fonts.size(font))}, room);
    const Rect inked = artBounds(room, room.bounds());
    piece.picture = share(room.crop(inked));
    piece.corner = inked.corner() - margin;
    piece.hasColors = std::ranges::any_of(piece.picture->pixels(), [](Rgba pixel) {
        return pixel.a > 127 && std::min({pixel.r, pixel.g, pixel.b}) < 240;
    });
}

}  // namespace flipsheet::kit
