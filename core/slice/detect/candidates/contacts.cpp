#include "core/slice/detect/candidates/contacts.hpp"

#include <array>
#include <cmath>

#include "core/slice/box_index.hpp"
#include "core/slice/mask/piece_sets.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kLeastBodyMass = 50;
constexpr std::array kThresholds{0.15, 0.25, 0.4, 0.6};

int shadeOf(Rgba color) {
    return (color.r >> 3) << 11 | (color.g >> 3) << 6 | (color.b >> 3) << 1 | (color.a == 255 ? 1 : 0);
}

// The art as a graph of its pixels.
struct PixelGraph {
    Size size{};
    std::vector<int> nodes{};  // by place; -1 where there is no art
    std::vector<Piece> pixels{};
    std::vector<float> inwardness{};  // 0 for a colour of outlines, 1 for one that is never at the edge

    int at(Point p) const { return rectOf(size).contains(p) ? nodes[p.y * size.w + p.x] : -1; }
};

PixelGraph graphOf(const SheetView& view) {
    const BitPlane& plane = view.art.visible();
    PixelGraph graph{.size = plane.size(), .nodes = std::vector<int>(plane.size().area(), -1)};
    graph.pixels.reserve(plane.count(rectOf(graph.size)));
    for (int y = 0; y < graph.size.h; ++y) {
        for (int x = 0; x < graph.size.w; ++x) {
            if (!plane.at(x, y)) continue;
            graph.nodes[y * graph.size.w + x] = static_cast<int>(graph.pixels.size());
            graph.pixels.push_back({{x, y, 1, 1}, 1, 1});
        }
    }
    std::vector<float> all(1 << 16), exposed(1 << 16);
    const auto shade = [&](const Piece& pixel) { return shadeOf(view.source.at(pixel.box.x, pixel.box.y)); };
    for (const Piece& pixel : graph.pixels) {
        const int x = pixel.box.x, y = pixel.box.y;
        ++all[shade(pixel)];
        if (std::min(
                {graph.at({x - 1, y}), graph.at({x + 1, y}), graph.at({x, y - 1}), graph.at({x, y + 1})}) < 0)
            ++exposed[shade(pixel)];
    }
    for (const Piece& pixel : graph.pixels)
        graph.inwardness.push_back(std::max(1 - 4 * exposed[shade(pixel)] / all[shade(pixel)], 0.0F));
    return graph;
}

// A straight stretch along which art meets art, and how firmly.
struct Contact {
    Point start{};
    int length = 0;
    bool upright = false;
    float strength = 0;
};

// How many times the art has been enlarged along an axis, judged by where its edges lie.
int enlargementOf(const PixelGraph& graph, Point across) {
    std::array<int, 12> edgesByPhase{};  // 12 is a multiple of every scale
    for (const Piece& pixel : graph.pixels)
        if (graph.at(pixel.box.corner() - across) < 0)
            ++edgesByPhase[(pixel.box.x * across.x + pixel.box.y * across.y) % 12];
    for (const int scale : {4, 3, 2}) {
        int edges = 0, inStep = 0;
        for (int phase = 0; phase < 12; ++phase) {
            edges += edgesByPhase[phase];
            inStep += phase % scale == 0 ? edgesByPhase[phase] : 0;
        }
        if (10 * inStep > 9 * edges) return scale;
    }
    return 1;
}

void addContacts(const PixelGraph& graph, const Image& source, bool upright, std::vector<Contact>& contacts) {
    const Point along = upright ? Point{0, 1} : Point{1, 0}, across{along.y, along.x};
    const int scale = enlargementOf(graph, across);
    const auto bridged = [&](Point p) { return graph.at(p) >= 0 && graph.at(p + across) >= 0; };
    for (const Piece& pixel : graph.pixels) {
        Point p = pixel.box.corner();
        if (!bridged(p) || bridged(p - along)) continue;
        Contact contact{.start = p, .upright = upright};
        for (; bridged(p); p = p + along) {
            const Point q = p + across;
            const bool even = colorDistance(source.at(p.x, p.y), source.at(q.x, q.y)) < 24;
            ++contact.length;
            contact.strength +=
                (even ? 0.6F : 0.4F) + std::max(graph.inwardness[graph.at(p)], graph.inwardness[graph.at(q)]);
        }
        // Between two tips, either tip's own base is as short, but has more art beside it.
        for (const Point end : {contact.start - along, p})
            if (graph.at(end) >= 0 || graph.at(end + across) >= 0) contact.strength += 0.05F;
        // No frame ends in the middle of an enlarged pixel.
        if (((upright ? p.x : p.y) + 1) % scale != 0) contact.strength += 1000;
        contacts.push_back(contact);
    }
}

// Two pixels that touch, and how firm the whole of their contact is.
struct Link {
    int a = 0, b = 0;
    float strength = 0;
};

// The firmest first, and corners last.
std::vector<Link> linksOf(const PixelGraph& graph, const Image& source) {
    std::vector<Contact> contacts;
    addContacts(graph, source, true, contacts);
    addContacts(graph, source, false, contacts);
    std::ranges::stable_sort(contacts, std::greater{}, &Contact::strength);
    std::vector<Link> links;
    links.reserve(2 * graph.pixels.size());
    for (const Contact& contact : contacts) {
        const Point along = contact.upright ? Point{0, 1} : Point{1, 0}, across{along.y, along.x};
        Point p = contact.start;
        for (int i = 0; i < contact.length; ++i, p = p + along)
            links.push_back({graph.at(p), graph.at(p + across), contact.strength});
    }
    for (int node = 0; node < std::ssize(graph.pixels); ++node) {
        const Point p = graph.pixels[node].box.corner();
        // A corner with art beside it is already linked through that.
        if (graph.at({p.x, p.y + 1}) >= 0) continue;
        for (const int x : {p.x - 1, p.x + 1})
            if (const int other = graph.at({x, p.y + 1}); other >= 0 && graph.at({x, p.y}) < 0)
                links.push_back({node, other, 0});
    }
    return links;
}

// Leaves apart two bodies that meet only weakly.
bool holds(PieceSets& sets, const Link& link, double threshold) {
    const Piece &first = sets[link.a], &second = sets[link.b];
    const int mass = std::min(first.mass, second.mass);
    const double strength = link.strength;
    return &first == &second || mass < kLeastBodyMass || strength * strength > threshold * threshold * mass;
}

// Packed rectangles never overlap, so parts whose boxes do so by more than a slip are one sprite.
std::vector<Piece> joinOverlapping(std::vector<Piece> parts) {
    const BoxIndex index(boxesOf(parts));
    PieceSets sets(std::move(parts));
    for (int i = 0; i < index.size(); ++i) {
        index.forEachIn(index[i], [&](int other) {
            if (7 * intersect(index[i], index[other]).area() > std::min(index[i].area(), index[other].area()))
                sets.join(i, other);
        });
    }
    return sets.take();
}

}  // namespace

std::vector<std::vector<Piece>> partAtContacts(const SheetView& view) {
    const PixelGraph graph = graphOf(view);
    const std::vector<Link> links = linksOf(graph, view.source);
    // What holds at the highest threshold holds at all, so they share their work up to its first refusal.
    PieceSets shared(graph.pixels);
    auto refused = links.begin();
    for (; refused != links.end() && holds(shared, *refused, kThresholds.back()); ++refused)
        shared.join(refused->a, refused->b);
    std::vector<Link> open;
    std::copy_if(refused, links.end(), std::back_inserter(open),
                 [&](const Link& link) { return &shared[link.a] != &shared[link.b]; });

    std::vector<std::vector<Piece>> partings;
    for (const double threshold : kThresholds) {
        PieceSets sets = shared;
        for (const Link& link : open)
            if (holds(sets, link, threshold)) sets.join(link.a, link.b);
        partings.push_back(joinOverlapping(sets.take()));
    }
    return partings;
}

}  // namespace flipsheet::slice
