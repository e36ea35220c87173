#include "core/slice/clips/miniatures.hpp"

#include "core/image/simd.hpp"
#include "core/slice/clips/sequence.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kLanes = sizeof(simd::Bytes);

// 0 is transparent. Shades that the eye cannot part mostly share a code.
std::uint8_t codeOf(Rgba color) {
    const std::uint32_t shade = std::bit_cast<std::uint32_t>(color) & 0xF8F8'F8F8U;
    return static_cast<std::uint8_t>((shade * 0x9E37'79B1U >> 25) | (shade != 0 ? 0x80U : 0U));
}

constexpr int stepsOver(int length, int step) {
    return (length + step - 1) / step;
}

// The more frames, the fewer places, so that the work on all pairs hardly grows.
int stepFor(Size canvas, std::size_t frames) {
    const int most = std::clamp(49'152 / static_cast<int>(frames), 256, 1536);
    int step = 1;
    while (stepsOver(stepsOver(canvas.w, step), kLanes) * kLanes * stepsOver(canvas.h, step) > most) ++step;
    return step;
}

Rect canvasOf(const std::vector<Look>& looks, const std::vector<Point>& anchors) {
    Rect canvas;
    for (std::size_t i = 0; i < looks.size(); ++i)
        canvas = unite(canvas, looks[i].box.moved(Point{} - anchors[i]));
    return canvas;
}

}  // namespace

Miniatures::Stack::Stack(const ArtMask& art, const std::vector<Look>& looks,
                         const std::vector<Point>& anchors, const Rect& canvas, int facing)
    : top_(canvas.y),
      step_(stepFor(canvas.size(), looks.size())),
      rows_(stepsOver(canvas.h, step_)),
      stride_(stepsOver(stepsOver(canvas.w, step_), kLanes) * kLanes),
      codes_(looks.size() * rows_ * stride_) {
    artBefore_.reserve(looks.size() * rows_ + 1);
    for (int frame = 0; frame < std::ssize(looks); ++frame) {
        const Rect& box = looks[frame].box;
        const Point corner = anchors[frame] + Point{facing * canvas.x, canvas.y};
        const int beforeArt = facing > 0 ? box.x - corner.x : corner.x + 1 - box.right();
        const int first = std::max(stepsOver(beforeArt, step_), 0),
                  end = std::min(stepsOver(beforeArt + box.w, step_), stride_);
        for (int row = 0, y = corner.y; row < rows_; ++row, y += step_) {
            std::uint8_t* codes = &codes_[startOf(frame, row)];
            int count = 0;
            if (y >= box.y && y < box.bottom()) {
                for (int i = first; i < end; ++i) {
                    const std::uint8_t code = codeOf(art.colorAt(corner.x + facing * i * step_, y));
                    codes[i] = code;
                    count += code >> 7;
                }
            }
            artBefore_.push_back(artBefore_.back() + count);
        }
    }
}

double Miniatures::Stack::difference(int frame, const Stack& others, int other, int firstRow,
                                     int endRow) const {
    const std::uint8_t *own = codes_.data() + startOf(frame, firstRow),
                       *theirs = others.codes_.data() + startOf(other, firstRow);
    // A lane cannot overflow, as no miniature has 256 vectors.
    simd::Bytes unlike{};
    for (int i = 0; i < (endRow - firstRow) * stride_; i += kLanes)
        unlike -= simd::asBytes(simd::load<simd::Bytes>(own + i) != simd::load<simd::Bytes>(theirs + i));
    const simd::Pixels pairs =
        (simd::asPixels(unlike) & 0x00FF'00FFU) + (simd::asPixels(unlike) >> 8 & 0x00FF'00FFU);
    const std::uint32_t halves = pairs[0] + pairs[1] + pairs[2] + pairs[3];
    return 1.5 * ((halves & 0xFFFFU) + (halves >> 16)) /
           std::max(countIn(frame, firstRow, endRow) + others.countIn(other, firstRow, endRow), 1);
}

Miniatures::Miniatures(const ArtMask& art, const std::vector<Look>& looks) {
    std::vector<Point> feet, heads, mirroredHeads;
    std::vector<double> tops, bottoms;
    for (const Look& look : looks) {
        const Rect& head = look.head;
        feet.push_back(footOfFrame(look));
        heads.push_back(topOfHead(look));
        mirroredHeads.push_back({head.right() - 1 - head.w / 2, head.y});
        tops.push_back(look.box.y - look.frame.bottom());
        bottoms.push_back(look.box.bottom() - look.frame.bottom());
    }
    inPlace_ = Stack(art, looks, feet, canvasOf(looks, feet), 1);
    const Rect aroundHeads = canvasOf(looks, heads);
    byHeads_ = Stack(art, looks, heads, aroundHeads, 1);
    mirrored_ = Stack(art, looks, mirroredHeads, aroundHeads, -1);
    const auto top = static_cast<int>(medianOf(tops)), bottom = static_cast<int>(medianOf(bottoms));
    partRows_ = {0, inPlace_.rowAt(top + (bottom - top) / 3), inPlace_.rowAt(bottom - (bottom - top) / 3),
                 inPlace_.rows()};
}

double Miniatures::inPlace(int a, int b, Part part) const {
    if (part == Part::Whole) return inPlace_.difference(a, inPlace_, b, 0, inPlace_.rows());
    const auto index = static_cast<std::size_t>(part);
    return inPlace_.difference(a, inPlace_, b, partRows_[index], partRows_[index + 1]);
}

}  // namespace flipsheet::slice
