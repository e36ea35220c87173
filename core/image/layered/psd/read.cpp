#include "core/image/layered/psd/layer_records.hpp"

namespace flipsheet::inline image {
namespace psd {
namespace {

using namespace std::string_view_literals;

enum StoredMode { GreyMode = 1, IndexedMode = 2, RgbMode = 3, DuotoneMode = 8 };
enum ResourceId { TransparentIndex = 1047, VersionInfo = 1057 };

bool isPsd(std::string_view bytes) {
    return bytes.starts_with("8BPS\0\1"sv) || bytes.starts_with("8BPS\0\2"sv);
}

Result<Header> readHeader(ByteReader& in) {
    in.skip(4);
    Header header{.isLarge = in.u16BigEndian() == 2};
    in.skip(6);
    header.channels = in.u16BigEndian();
    const std::uint32_t height = in.u32BigEndian();
    const Result<Size> canvas = allowedSize(in.u32BigEndian(), height);
    const int bits = in.u16BigEndian();
    const int mode = in.u16BigEndian();
    if (in.cutShort()) return cutShort(kTypeName);
    if (!canvas) return canvas.error();
    if (mode != GreyMode && mode != IndexedMode && mode != RgbMode && mode != DuotoneMode)
        return notRead("Photoshop files in CMYK, Lab, bitmap or multichannel mode");
    if (bits != 8 && bits != 16) return notRead("Photoshop files of 32 bits a channel");
    header.canvas = *canvas;
    header.sampleBytes = bits / 8;
    header.colors = mode == RgbMode       ? ColorMode::Rgb
                    : mode == IndexedMode ? ColorMode::Indexed
                                          : ColorMode::Grey;
    constexpr int kMostChannels = 56;
    if (header.channels < header.colorChannels() || header.channels > kMostChannels)
        return damaged(kTypeName, "its channels do not fit its mode");
    return header;
}

Result<Size> canvasSize(std::string_view bytes) {
    ByteReader in(bytes);
    const Result<Header> header = readHeader(in);
    if (!header) return header.error();
    return header->canvas;
}

std::map<int, std::string_view> readResources(ByteReader in) {
    std::map<int, std::string_view> resources;
    while (!in.take(4).empty()) {
        const int id = in.u16BigEndian();
        in.skip(in.u8() | 1);  // a name, padded to an even length with its count
        in.skip((resources[id] = takeSection(in)).size() % 2);
    }
    return resources;
}

Result<stack::File> parse(std::string_view bytes) {
    ByteReader in(bytes);
    Result<Header> header = readHeader(in);
    if (!header) return header.error();
    const std::string_view colors = takeSection(in);
    auto resources = readResources(ByteReader(takeSection(in)));
    ByteReader layersAndMasks(takeSection(in, header->isLarge));
    // A file that is still being written must not pass for a whole one.
    if (in.cutShort() || !isFlattenedWhole(*header, in.rest())) return cutShort(kTypeName);

    if (header->colors == ColorMode::Indexed) {
        if (colors.size() < 3 * header->palette.size()) return damaged(kTypeName, "its palette is missing");
        for (std::size_t index = 0; index < header->palette.size(); ++index)
            header->palette[index] = {bytesOf(colors)[index], bytesOf(colors)[256 + index],
                                      bytesOf(colors)[512 + index], 255};
        ByteReader transparent(resources[TransparentIndex]);
        if (const int index = transparent.u16BigEndian(); !transparent.cutShort() && index < 256)
            header->palette[index] = {};
    }

    std::string_view section = takeSection(layersAndMasks, header->isLarge);
    takeSection(layersAndMasks);  // how masks are shown
    auto blocks = readBlocks(layersAndMasks, *header, 4);
    if (section.empty()) section = blocks[header->sampleBytes == 2 ? "Lr16" : "Layr"];
    auto layers = readLayers(section, *header);
    if (!layers) return layers.error();
    stack::File file{.canvas = header->canvas, .layers = *std::move(layers)};

    // Without "Maximize Compatibility", the flattened picture is only a stand-in.
    const std::string_view version = resources[VersionInfo];
    if (!file.layers.empty() && version.size() > 4 && version[4] == 0) return file;
    // Any other channel is a saved selection. A negative count of layers says that the first is transparency.
    const bool hasAlpha =
        (ByteReader(section).u8() & 0x80) != 0 || blocks.contains("Mtrn") || blocks.contains("Mt16");
    file.flattened = [header = *header, stored = in.rest(), hasAlpha] {
        return flattenedPixels(header, stored, hasAlpha);
    };
    return file;
}

}  // namespace
}  // namespace psd

Decoder psdDecoder() {
    Decoder decoder = stack::decoderOf<psd::parse>(psd::isPsd);
    decoder.size = psd::canvasSize;
    return decoder;
}

}  // namespace flipsheet::inline image
