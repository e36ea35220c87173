#include "core/base/zip/reader.hpp"

#include <fmt/core.h>
#include <minizip/unzip.h>

#include <algorithm>

#include "core/base/byte_reader.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::inline base {

struct MemoryFile {
    std::string_view bytes;
    std::uint64_t at = 0;
};

namespace {

zlib_filefunc64_def callsFor(MemoryFile& file) {
    zlib_filefunc64_def calls{};
    calls.opaque = &file;
    calls.zopen64_file = [](void* own, const void*, int) { return own; };
    calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
    calls.ztell64_file = [](void* own, void*) -> ZPOS64_T { return static_cast<MemoryFile*>(own)->at; };
    calls.zread_file = [](void* own, void*, void* out, uLong size) {
        auto& [bytes, at] = *static_cast<MemoryFile*>(own);
        const std::size_t copied = bytes.copy(static_cast<char*>(out), size, static_cast<std::size_t>(at));
        at += copied;
        return static_cast<uLong>(copied);
    };
    calls.zseek64_file = [](void* own, void*, ZPOS64_T offset, int from) {
        auto& [bytes, at] = *static_cast<MemoryFile*>(own);
        if (from != ZLIB_FILEFUNC_SEEK_SET) offset += from == ZLIB_FILEFUNC_SEEK_CUR ? at : bytes.size();
        if (offset > bytes.size()) return -1L;
        at = offset;
        return 0L;
    };
    return calls;
}

std::string entryName(std::string_view stored, std::string_view extraFields) {
    constexpr std::uint16_t kUnicodeName = 0x7075;
    for (ByteReader in(extraFields); !in.rest().empty();) {
        const std::uint16_t id = in.u16();
        ByteReader field(in.take(in.u16()));
        field.skip(1);
        // Its checksum tells whether the entry was renamed by a tool that does not know the field.
        if (id == kUnicodeName &&
            field.u32() == crc32(0, bytesOf(stored), static_cast<uInt>(stored.size())) &&
            isUtf8(field.rest()))
            return std::string(field.rest());
    }
    // The format says code page 437, but macOS writes UTF-8 without saying so.
    return isUtf8(stored) ? std::string(stored) : toUtf8(stored, "cp437");
}

Error damagedZip(const std::string& cause) {
    return {"the zip is damaged: " + cause};
}

Result<ZipEntry> currentEntry(unzFile zip) {
    unz_file_info64 info{};
    unz64_file_pos place{};
    const auto describe = [&](std::string& name, std::string& extra) {
        return unzGetCurrentFileInfo64(zip, &info, name.data(), static_cast<uLong>(name.size()), extra.data(),
                                       static_cast<uLong>(extra.size()), nullptr, 0) == UNZ_OK;
    };
    std::string name, extra;
    const bool measured = describe(name, extra);
    name.resize(info.size_filename);
    extra.resize(info.size_file_extra);
    if (!measured || !describe(name, extra) || unzGetFilePos64(zip, &place) != UNZ_OK)
        return damagedZip("its list of files cannot be read");
    constexpr uLong kUnixType = 0xF000'0000, kUnixLink = 0xA000'0000, kDosFolder = 0x10;
    return ZipEntry{.name = entryName(name, extra),
                    .size = info.uncompressed_size,
                    .isFolder = name.ends_with('/') || name.ends_with('\\') ||
                                ((info.external_fa & kDosFolder) != 0 && info.uncompressed_size == 0),
                    .isLink = (info.external_fa & kUnixType) == kUnixLink,
                    .isEncrypted = (info.flag & 1) != 0,
                    .method = static_cast<int>(info.compression_method),
                    .offset = place.pos_in_zip_directory,
                    .number = place.num_of_file};
}

}  // namespace

struct ZipReader::Handle {
    MemoryFile file;
    std::unique_ptr<void, decltype(&unzClose)> zip{nullptr, unzClose};
};

bool looksLikeZip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6") || bytes.starts_with("PK\7\10");
}

Result<ZipReader> ZipReader::open(std::string_view bytes, std::size_t mostEntries) {
    ZipReader reader;
    reader.handle_ = std::make_shared<Handle>();
    reader.handle_->file.bytes = bytes;
    if (bytes.starts_with("PK\5\6")) return reader;
    zlib_filefunc64_def calls = callsFor(reader.handle_->file);
    reader.handle_->zip.reset(unzOpen2_64("", &calls));
    unzFile zip = reader.handle_->zip.get();
    if (zip == nullptr)
        return Error{
            "the zip is cut short or damaged, or is one part of several; its list of files is missing"};
    for (int step = unzGoToFirstFile(zip); step != UNZ_END_OF_LIST_OF_FILE; step = unzGoToNextFile(zip)) {
        if (step != UNZ_OK) return damagedZip("its list of files cannot be read");
        if (reader.entries_.size() == mostEntries)
            return Error{fmt::format("the zip is past the limit of {} files and folders", mostEntries)};
        Result<ZipEntry> entry = currentEntry(zip);
        if (!entry) return entry.error();
        reader.entries_.push_back(*std::move(entry));
    }
    return reader;
}

const ZipEntry* ZipReader::find(std::string_view name) const {
    const auto found = std::ranges::find(entries_, name, &ZipEntry::name);
    return found != entries_.end() ? &*found : nullptr;
}

Result<std::string> ZipReader::read(const ZipEntry& entry) const {
    if (entry.isEncrypted)
        return Error{"the zip has a password; unpack it with another program, and open the folder"};
    if (entry.method != 0 && entry.method != Z_DEFLATED)
        return Error{
            "the zip is compressed in a way that Flipsheet does not read; unpack it with another "
            "program, and open the folder"};
    unzFile zip = handle_->zip.get();
    const unz64_file_pos place{entry.offset, entry.number};
    const Error unreadable = damagedZip(quotedBriefly(entry.name) + " cannot be unpacked");
    if (unzGoToFilePos64(zip, &place) != UNZ_OK || unzOpenCurrentFile(zip) != UNZ_OK) return unreadable;
    // Memory is taken as the bytes come, and not on the word of the declared size.
    std::string bytes;
    int count = 1;
    while (count > 0 && bytes.size() < entry.size) {
        const std::size_t had = bytes.size();
        const auto step = static_cast<unsigned>(std::min<std::uint64_t>(entry.size - had, 1 << 20));
        bytes.resize(had + step);
        count = unzReadCurrentFile(zip, bytes.data() + had, step);
        bytes.resize(had + std::max(count, 0));
    }
    if (unzCloseCurrentFile(zip) != UNZ_OK || bytes.size() != entry.size) return unreadable;
    return bytes;
}

}  // namespace flipsheet::inline base
