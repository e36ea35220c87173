#include "app/kit/text/line.hpp"

#include <algorithm>

namespace flipsheet::kit {
namespace {

Caret caretBeside(const PlacedCluster& cluster, bool onRight) {
    return onRight != cluster.isRightToLeft ? Caret{cluster.to, true} : Caret{cluster.from, false};
}

// How many clusters lie to the left of the caret.
std::size_t placeOfCaret(const TextLine& line, Caret caret) {
    if (line.clusters.empty()) return 0;
    const bool trails = caret.offset >= line.text.size() || (caret.isAtClusterBefore && caret.offset > 0);
    const PlacedCluster& cluster =
        line.clusters[line.clusterAt(trails ? std::min(caret.offset, line.text.size()) - 1 : caret.offset)];
    return cluster.place + (trails != cluster.isRightToLeft ? 1 : 0);
}

}  // namespace

std::size_t TextLine::clusterAt(std::size_t offset) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(clusters, offset, {}, &Cluster::to) -
                                    clusters.begin());
}

std::size_t TextLine::endThatFits(std::size_t from, double room) const {
    for (std::size_t index = clusterAt(from); index < clusters.size(); ++index) {
        room -= clusters[index].width;
        if (room < -0.5) return std::max(clusters[index].from, from);
    }
    return text.size();
}

std::size_t TextLine::startThatFits(double room) const {
    for (std::size_t index = clusters.size(); index-- > 0;) {
        room -= clusters[index].width;
        if (room < 0) return clusters[index].to;
    }
    return 0;
}

double TextLine::xOf(Caret caret) const {
    const std::size_t place = placeOfCaret(*this, caret);
    return place < clusters.size() ? clusters[visualOrder[place]].left : width;
}

Caret TextLine::caretNear(double x) const {
    for (const std::int32_t index : visualOrder) {
        const PlacedCluster& cluster = clusters[index];
        if (x < cluster.left + cluster.width || index == visualOrder.back())
            return caretBeside(cluster, x >= cluster.left + cluster.width / 2);
    }
    return {};
}

Caret TextLine::stepped(Caret caret, bool toRight) const {
    const std::size_t place = placeOfCaret(*this, caret);
    if (place == (toRight ? clusters.size() : 0)) return caret;
    return caretBeside(clusters[visualOrder[toRight ? place : place - 1]], toRight);
}

std::vector<Stretch> TextLine::stretchesOf(std::size_t from, std::size_t to) const {
    std::vector<Stretch> stretches;
    bool goesOn = false;
    for (const std::int32_t index : visualOrder) {
        const PlacedCluster& cluster = clusters[index];
        const bool isInside = std::max(cluster.from, from) < std::min(cluster.to, to);
        if (isInside && !goesOn) stretches.push_back({cluster.left, 0});
        if (isInside) stretches.back().width += cluster.width;
        goesOn = isInside;
    }
    return stretches;
}

}  // namespace flipsheet::kit
