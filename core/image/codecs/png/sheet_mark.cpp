#include "core/image/codecs/png/sheet_mark.hpp"

#include "core/image/codecs/png/chunks.hpp"

namespace flipsheet::inline image {
namespace {

constexpr std::string_view kPlainSheetMark{"Description\0Plain sheet", 23};
constexpr std::size_t kChunkChecksumBytes = 4;

}  // namespace

std::string markedAsPlainSheet(std::string file) {
    std::string chunk;
    png::appendChunk(chunk, "tEXt", kPlainSheetMark);
    file.insert(file.find(png::kMakersMark) + png::kMakersMark.size() + kChunkChecksumBytes, chunk);
    return file;
}

bool isMarkedAsPlainSheet(std::string_view head) {
    return head.find(kPlainSheetMark) != std::string_view::npos;
}

}  // namespace flipsheet::inline image
