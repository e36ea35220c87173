#include "core/base/zip/writer.hpp"

#include <minizip/zip.h>

#include <chrono>
#include <new>

namespace flipsheet::inline base {
namespace {

struct GrowingFile {
    std::string bytes;
    std::size_t at = 0;
};

zlib_filefunc64_def callsToFill(GrowingFile& file) {
    zlib_filefunc64_def calls{};
    calls.opaque = &file;
    calls.zopen64_file = [](void* own, const void*, int) { return own; };
    calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
    calls.ztell64_file = [](void* own, void*) -> ZPOS64_T { return static_cast<GrowingFile*>(own)->at; };
    calls.zwrite_file = [](void* own, void*, const void* in, uLong size) -> uLong {
        auto& [bytes, at] = *static_cast<GrowingFile*>(own);
        try {
            bytes.replace(at, size, static_cast<const char*>(in), size);
        } catch (const std::bad_alloc&) {
            return 0;
        }
        at += size;
        return size;
    };
    // Minizip goes back only to fill in a header, and always counts from the start.
    calls.zseek64_file = [](void* own, void*, ZPOS64_T offset, int from) {
        auto& [bytes, at] = *static_cast<GrowingFile*>(own);
        if (from != ZLIB_FILEFUNC_SEEK_SET || offset > bytes.size()) return -1L;
        at = static_cast<std::size_t>(offset);
        return 0L;
    };
    return calls;
}

uLong dosTimeOfNow() {
    using namespace std::chrono;
    const auto now = floor<seconds>(system_clock::now());
    const year_month_day date(floor<days>(now));
    const auto second = static_cast<unsigned>((now - floor<days>(now)).count());
    return static_cast<unsigned>(static_cast<int>(date.year()) - 1980) << 25 |
           static_cast<unsigned>(date.month()) << 21 | static_cast<unsigned>(date.day()) << 16 |
           second / 3600 << 11 | second / 60 % 60 << 5 | second % 60 / 2;
}

bool addToZip(zipFile zip, const OutputFile& file, Progress& progress) {
    constexpr uLong kUtf8Names = 1 << 11, kMadeOnUnix = 3 << 8, kPlainFile = 0100644UL << 16;
    constexpr std::size_t kPiece = 1 << 18;
    const zip_fileinfo info{
        .tmz_date = {}, .dosDate = dosTimeOfNow(), .internal_fa = 0, .external_fa = kPlainFile};
    const bool isPacked = file.bytes.starts_with("\x89PNG");
    if (zipOpenNewFileInZip4_64(zip, file.path.generic_string().c_str(), &info, nullptr, 0, nullptr, 0,
                                nullptr, isPacked ? 0 : Z_DEFLATED, isPacked ? 0 : Z_DEFAULT_COMPRESSION, 0,
                                -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0, kMadeOnUnix,
                                kUtf8Names, 0) != ZIP_OK)
        return false;
    for (std::size_t at = 0; at < file.bytes.size(); at += kPiece) {
        const std::string_view piece = std::string_view(file.bytes).substr(at, kPiece);
        if (zipWriteInFileInZip(zip, piece.data(), static_cast<unsigned>(piece.size())) != ZIP_OK ||
            !progress.goesOn())
            return false;
    }
    return zipCloseFileInZip(zip) == ZIP_OK;
}

}  // namespace

Result<std::string> writeZip(const std::vector<OutputFile>& files, Progress& progress) {
    GrowingFile out;
    zlib_filefunc64_def calls = callsToFill(out);
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &calls);
    bool isWhole = zip != nullptr;
    for (std::size_t index = 0; isWhole && index < files.size(); ++index)
        isWhole = progress.report(static_cast<double>(index) / static_cast<double>(files.size())) &&
                  addToZip(zip, files[index], progress);
    if (zipClose(zip, nullptr) == ZIP_OK && isWhole) return std::move(out.bytes);
    return progress.cancelled() ? cancelledError() : Error{"there is not enough memory to make the zip"};
}

}  // namespace flipsheet::inline base
