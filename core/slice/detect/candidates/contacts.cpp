#include "core/slice/detect/candidates/contacts.hpp"

#include <cmath>

#include "core/slice/box_index.hpp"
#include "core/slice/mask/piece_sets.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kLeastBodyMass = 50;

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
    for (const int scale : {4, 3, 2}) {
        int edges = 0, inStep = 0;
        for (const Piece& pixel : graph.pixels) {
            if (graph.at(pixel.box.corner() - across) >= 0) continue;
            ++edges;
            inStep += (pixel.box.x * across.x + pixel.box.y * across.y) % scale == 0 ? 1 : 0;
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

// Joins pixels across the firmest contacts first, and leaves apart two bodies that meet only weakly.
std::vector<Piece> joinAcross(const PixelGraph& graph, const std::vector<Contact>& contacts,
                              double threshold) {
    PieceSets sets(graph.pixels);
    const auto meet = [&](int a, int b, double strength) {
        const Piece &first = sets[a], &second = sets[b];
        const int mass = std::min(first.mass, second.mass);
        if (mass < kLeastBodyMass || strength * strength > threshold * threshold * mass) sets.join(a, b);
    };
    for (const Contact& contact : contacts) {
        const Point along = contact.upright ? Point{0, 1} : Point{1, 0}, across{along.y, along.x};
        Point p = contact.start;
        for (int i = 0; i < contact.length; ++i, p = p + along)
            meet(graph.at(p), graph.at(p + across), contact.strength);
    }
    for (int node = 0; node < std::ssize(graph.pixels); ++node)
        for (const Point corner : {Point{-1, 1}, {1, 1}})
            if (const int other = graph.at(graph.pixels[node].box.corner() + corner); other >= 0)
                meet(node, other, 0);
    return sets.take();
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
    std::vector<Contact> contacts;
    addContacts(graph, view.source, true, contacts);
    addContacts(graph, view.source, false, contacts);
    std::ranges::stable_sort(contacts, std::greater{}, &Contact::strength);
    std::vector<std::vector<Piece>> partings;
    for (const double threshold : {0.15, 0.25, 0.4, 0.6})
        partings.push_back(joinOverlapping(joinAcross(graph, contacts, threshold)));
    return partings;
}

}  // namespace flipsheet::slice
