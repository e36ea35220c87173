#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <vector>

#include "core/image/image.hpp"

// Image files made field by field, or by a library other than the one that reads them.
namespace flipsheet::test {

// A row for each string: r, g, b, w and k are opaque colours, h is half-clear red, and a dot is clear.
Image drawn(std::initializer_list<std::string_view> rows);
// The same notation, rows joined by slashes. Any other colour is a question mark.
std::string lettersOf(const Image& image);
// Opaque, with thousands of colours that change smoothly.
Image gradient(Size size);

std::string littleEndian(int width, std::initializer_list<std::int64_t> values);
std::string bigEndian(int width, std::initializer_list<std::int64_t> values);
std::string zlibOf(std::string_view bytes);
std::string rgbaBytes(const Image& image);

struct BmpParts {
    Size size;  // a negative height is top-down
    int bits = 24;
    int coding = 0;
    std::string tables{};  // masks or palette
    std::string pixels{};
};
std::string bmpFile(const BmpParts& parts);

struct TgaParts {
    Size size;
    int type = 2;
    int bits = 24;
    int flags = 0x20;
    std::string map{};  // of 24-bit colours
    std::string pixels{};
};
std::string tgaFile(const TgaParts& parts);

struct TiffParts {
    Size size;
    std::string pixels{};  // one strip
    // Added to, or in place of, those of plain RGBA with straight alpha. A negative value leaves one out.
    std::map<int, std::int64_t> tags{};
    std::string palette{};  // 256 reds, greens and blues of 16 bits
    bool bigEndian = false;
    bool bigTiff = false;
};
std::string tiffFile(const TiffParts& parts);

struct PcxParts {
    Size size;
    int bits = 8;
    int planes = 3;
    std::string runs{};
    std::string palette{};  // in the header, unless the pixels are bytes
};
std::string pcxFile(const PcxParts& parts);

// `codes` stands between the header and the end mark.
std::string qoiFile(Size size, const std::string& codes);
std::string qoiFile(const Image& image);

struct XcfLayer {
    Size size;
    std::vector<std::string> tiles{};
    std::string properties{};
    int type = 1;  // RGBA
    bool masked = false;
};
struct XcfParts {
    Size canvas;
    std::vector<XcfLayer> layers{};  // from the top
    int compression = 0;
    int version = 11;
    int precision = 150;
    std::string properties{};
};
std::string xcfProperty(int id, std::initializer_list<std::int64_t> values);
// Of uncompressed tiles.
XcfLayer xcfLayer(const Image& image, const std::string& properties = {});
std::string xcfFile(const XcfParts& parts);

std::string jpegFile(const Image& image, bool progressive = false);
// The four bytes of each pixel are taken as inks, inverted as Photoshop stores them.
std::string cmykJpegFile(const Image& inks);
std::string webpFile(const Image& image);

// Red, green, blue and a clear fourth colour.
struct GifImage {
    Rect area;
    std::vector<int> indices;
    int delay = 10;
    int disposal = 1;
};
std::string gifFile(Size canvas, const std::vector<GifImage>& images, int repeats = -1);

// Each of these is a chunk of an .aseprite file.
namespace ase {

struct Layer {
    int flags = 1;
    int kind = 0;
    int depth = 0;
    int blend = 0;
    int opacity = 255;
};
struct Cel {
    int layer = 0;
    Point at{};
    int opacity = 255;
    int zIndex = 0;
};
struct Tag {
    std::string name;
    int from = 0, to = 0, direction = 0, repeat = 0;
};
struct SliceKey {
    int frame = 0;
    Rect bounds;
    Point pivot{};
};

std::string layer(const Layer& layer = {});
std::string cel(const Cel& cel, Size size, std::string_view pixels);
std::string cel(const Cel& place, const Image& image);
std::string linkedCel(const Cel& cel, int frame);
std::string tilemapCel(const Cel& cel, Size size, std::initializer_list<std::int64_t> tiles);
// The tiles are square, and stacked downward.
std::string tileset(const Image& tiles);
std::string palette(const Image& colors);
std::string tags(const std::vector<Tag>& tags);
std::string slice(const std::string& name, const std::vector<SliceKey>& keys, bool pivots = false);
std::string userText(const std::string& text);

struct Frame {
    std::vector<std::string> chunks{};
    int millis = 100;
};
std::string file(Size canvas, const std::vector<Frame>& frames, int bits = 32, int flags = 1);

}  // namespace ase
}  // namespace flipsheet::test
