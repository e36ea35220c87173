#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

namespace flipsheet::inline base {

struct ZipEntry {
    std::string name{};      // as stored, but in UTF-8
    std::uint64_t size = 0;  // as declared; reading never gives more
    bool isFolder = false;
    bool isLink = false;
    bool isEncrypted = false;
    int method = 0;
    std::uint64_t offset = 0, number = 0;  // in the zip's directory
};

bool looksLikeZip(std::string_view bytes);

// Reads a zip in memory, whose bytes must outlive it. Errors do not name the zip.
class ZipReader {
public:
    static Result<ZipReader> open(std::string_view bytes, std::size_t mostEntries);

    const std::vector<ZipEntry>& entries() const { return entries_; }
    // Null if there is none of that name.
    const ZipEntry* find(std::string_view name) const;
    // Checked against the entry's size and checksum.
    Result<std::string> read(const ZipEntry& entry) const;

private:
    struct Handle;
    std::shared_ptr<Handle> handle_;
    std::vector<ZipEntry> entries_;
};

}  // namespace flipsheet::inline base
