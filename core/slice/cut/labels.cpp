#include "core/slice/cut/labels.hpp"

#include <cstdlib>

#include "core/slice/box_index.hpp"
#include "core/slice/cut/banners.hpp"
#include "core/slice/cut/edge_lines.hpp"
#include "core/slice/cut/inks.hpp"
#include "core/slice/cut/words.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kLeastLetterHeight = 4;
constexpr int kTallestSmallLetter = 16;

bool isSlighter(const Piece& piece, const Piece& body) {
    return 4 * piece.mass <= body.mass && piece.box.h < body.box.h;
}

bool mayBeLettering(const Piece& piece, const Piece& body) {
    const bool thin = piece.strokeWidth() <= 0.45 * piece.box.h + 0.5;
    const bool small = piece.box.h <= kTallestSmallLetter && piece.box.h < body.box.h;
    return piece.box.h >= kLeastLetterHeight && piece.box.h <= 48 && thin &&
           (small || isSlighter(piece, body));
}

// The next letter to the right on the same line, or -1.
int nextLetter(const BoxIndex& letters, int from, const std::vector<bool>& used) {
    const Rect& box = letters[from];
    int next = -1;
    letters.forEachIn({box.x + 1, box.y, box.w + box.h + 2, box.h}, [&](int i) {
        const Rect& other = letters[i];
        const int shared = std::min(box.bottom(), other.bottom()) - std::max(box.y, other.y);
        if (used[i] || other.x <= box.x || 5 * shared < 2 * std::max(box.h, other.h)) return;
        if (next < 0 || other.x < letters[next].x) next = i;
    });
    return next;
}

// Letters stand close together on a baseline, which sparks do not.
bool readsAsText(const std::vector<Piece>& line, const Rect& box) {
    int onBaseline = 0, inked = 0;
    for (const Piece& letter : line) {
        const auto level = [&](const Piece& other) { return other.box.bottom() == letter.box.bottom(); };
        onBaseline = std::max(onBaseline, static_cast<int>(std::ranges::count_if(line, level)));
        inked += letter.box.w;
    }
    const int count = static_cast<int>(line.size());
    const bool joinedUp = box.w >= 3 * box.h && line[0].runs >= 3 * line[0].box.h;
    return (count >= 3 || (count == 2 && joinedUp)) && 2 * onBaseline > count && 2 * inked > box.w &&
           2 * box.w >= 3 * box.h;
}

// Beside small sprites, it takes more: a long, close-set line of letters that differ in width.
bool readsAsWords(const std::vector<Piece>& line, const Rect& box) {
    std::size_t close = 0, unlike = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        close += 4 * (line[i].box.x - line[i - 1].box.right()) <= box.h ? 1 : 0;
        unlike += line[i].box.size() != line[i - 1].box.size() ? 1 : 0;
    }
    return line.size() >= 4 && 2 * close >= line.size() && 2 * unlike >= line.size();
}

// Takes in dots, accents and punctuation.
Rect withMarks(Rect line, const BoxIndex& all, const Piece& body) {
    const Rect reach{line.x - line.h, line.y - line.h / 2, line.w + 2 * line.h, 2 * line.h};
    const int height = line.h;
    all.forEachIn(reach, [&](int i) {
        const bool slight = all[i].h <= height || 2 * all[i].area() < body.box.area();
        if (slight && reach.contains(all[i])) line = unite(line, all[i]);
    });
    return line;
}

// A heading or footer: the rows at one end of the sheet, up to an empty one, if lettering outweighs the
// rest of what is there, such as a logo.
Rect creditsBand(const std::vector<Piece>& pieces, const std::vector<Rect>& labels, const Rect& extent,
                 bool atTop) {
    std::vector<Rect> boxes = boxesOf(pieces);
    const auto depth = [&](const Rect& box) {
        return atTop ? box.y - extent.y : extent.bottom() - box.bottom();
    };
    std::ranges::sort(boxes, {}, depth);
    Rect band = boxes[0];
    for (const Rect& box : boxes)
        if (depth(box) <= band.h) band = unite(band, box);
    int lettering = 0, rest = 0;
    for (const Rect& label : labels) lettering += overlaps(band, label) ? label.w : 0;
    for (const Piece& piece : mergeNearby(piecesOutside(pieces, labels), 0))
        rest += band.contains(piece.box) ? piece.box.w : 0;
    return 2 * band.h < extent.h && 2 * lettering > 3 * rest ? band : Rect{};
}

// Whether a band has sprites beside its lettering, as a short row has beside its name.
bool holdsSprites(const ArtMask& art, const Rect& band, const std::vector<Piece>& unlettered) {
    ColorShares beyond;
    std::vector<Piece> others;
    for (const Piece& piece : unlettered)
        if (!band.contains(piece.box)) others.push_back(piece);
    for (std::size_t i = 0; i < others.size(); i += others.size() / 64 + 1)
        beyond.add(sampleColors(art, others[i].box, 12), others[i].mass);
    const Piece body = typicalPiece(std::move(others));
    return std::ranges::any_of(unlettered, [&](const Piece& piece) {
        if (!band.contains(piece.box) || 2 * piece.mass < body.mass) return false;
        ColorShares own;
        own.add(sampleColors(art, piece.box, 12));
        return own.likeness(beyond) > 0.6;
    });
}

// Title bars, and lines of small thin pieces beside larger art.
std::vector<Rect> smallLettering(const std::vector<Piece>& pieces) {
    constexpr std::size_t kLongestLine = 300;
    const Piece body = typicalPiece(pieces.size() < 5000 ? mergeNearby(pieces, 0) : pieces);
    Rect extent;
    std::vector<Piece> letters;
    std::vector<Rect> bodies, labels;
    for (const Piece& piece : pieces) extent = unite(extent, piece.box);
    for (const Piece& piece : pieces) {
        if (mayBeLettering(piece, body))
            letters.push_back(piece);
        else if (isTitleBar(piece, extent, pieces))
            labels.push_back(piece.box);
        else if (2 * piece.mass > body.mass)
            bodies.push_back(piece.box);
    }
    if (letters.size() < 2) return labels;

    std::ranges::stable_sort(letters, {}, [](const Piece& piece) { return piece.box.x; });
    const BoxIndex index(boxesOf(letters)), all(boxesOf(pieces)), art(std::move(bodies));
    std::vector<bool> used(letters.size());
    for (int first = 0; first < index.size(); ++first) {
        if (used[first]) continue;
        std::vector<Piece> line;
        Rect box;
        for (int i = first; i >= 0 && line.size() < kLongestLine; i = nextLetter(index, i, used)) {
            used[i] = true;
            line.push_back(letters[i]);
            box = unite(box, letters[i].box);
        }
        const bool slight =
            std::ranges::all_of(line, [&](const Piece& letter) { return isSlighter(letter, body); });
        if (readsAsText(line, box) && (slight || readsAsWords(line, box)) && !art.anyIn(box))
            labels.push_back(withMarks(box, all, body));
    }
    return labels;
}

void addLabel(std::vector<Rect>& labels, const Rect& added) {
    if (std::ranges::any_of(labels, [&](const Rect& label) { return label.contains(added); })) return;
    std::erase_if(labels, [&](const Rect& label) { return added.contains(label); });
    labels.push_back(added);
}

Labels letteringOf(const ArtMask& art) {
    const std::vector<Piece>& pieces = art.pieces();
    Labels labels{.plain = findWords(art), .all = findBanners(art)};
    // Beside a heavy title, the sprites themselves would pass for small letters.
    std::vector<Piece> rest = piecesOutside(pieces, labels.all);
    for (const Rect& word : labels.plain)
        if (word.h > kTallestSmallLetter) rest = piecesOutside(std::move(rest), {word});
    if (!rest.empty())
        for (const Rect& line : smallLettering(rest)) addLabel(labels.all, line);
    for (const Rect& word : labels.plain) addLabel(labels.all, word);
    if (labels.all.empty()) return labels;
    for (const Rect& label : labels.all)
        if (isSolidBar(art, label)) addLabel(labels.plain, label);
    const Rect extent = art.visible().bounds(rectOf(art.size()));
    for (const bool atTop : {true, false}) {
        const Rect band = creditsBand(pieces, labels.all, extent, atTop);
        if (!band.empty() && !holdsSprites(art, band, piecesOutside(pieces, labels.all)))
            addLabel(labels.all, band);
    }
    return labels;
}

// Letters are not known with their counters filled. But a sprite that falls apart in its holes is no word.
Labels letteringThroughHoles(const ArtMask& art) {
    const std::optional<ArtMask> open = art.withHolesOpen();
    if (!open) return letteringOf(art);
    const auto cutsArt = [&](const Rect& label) {
        return std::ranges::any_of(art.pieces(), [&](const Piece& piece) {
            return piece.box.contains(label) && piece.box != label;
        });
    };
    Labels labels = letteringOf(*open);
    std::erase_if(labels.plain, cutsArt);
    std::erase_if(labels.all, cutsArt);
    return labels;
}

}  // namespace

Labels findLabels(const ArtMask& art) {
    const std::vector<Rect> lines = findEdgeLines(art);
    if (lines.empty()) return letteringThroughHoles(art);
    Labels labels = letteringThroughHoles(art.without(lines));
    labels.plain.insert(labels.plain.end(), lines.begin(), lines.end());
    labels.all.insert(labels.all.end(), lines.begin(), lines.end());
    return labels;
}

std::vector<Piece> piecesOutside(std::vector<Piece> pieces, const std::vector<Rect>& regions) {
    const BoxIndex index(regions);
    std::erase_if(pieces, [&](const Piece& piece) {
        bool within = false;
        index.forEachIn(piece.box, [&](int i) { within = within || index[i].contains(piece.box); });
        return within;
    });
    return pieces;
}

}  // namespace flipsheet::slice
