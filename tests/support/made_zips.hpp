#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/image/deflate.hpp"
#include "tests/support/made_files.hpp"

namespace flipsheet::test {

struct ZipMember {
    std::string name;
    std::string bytes{};
    int method = 0;  // 8 is deflated; any other is stored as it is
    int flags = 0;
    std::int64_t unixMode = 0100644;
    std::optional<std::int64_t> statedSize{};
    std::string extra{};
};

inline std::string zipFile(const std::vector<ZipMember>& members) {
    std::string body, directory;
    for (const ZipMember& member : members) {
        std::string stored = member.bytes;
        if (member.method == 8) stored = zlibOf(stored).substr(2, zlibOf(stored).size() - 6);
        const std::string fields = littleEndian(2, {20, member.flags, member.method, 0, 33}) +
                                   littleEndian(4, {checksum(member.bytes), std::ssize(stored),
                                                    member.statedSize.value_or(std::ssize(member.bytes))}) +
                                   littleEndian(2, {std::ssize(member.name), std::ssize(member.extra)});
        directory += "PK\1\2" + littleEndian(2, {0x314}) + fields + littleEndian(2, {0, 0, 0}) +
                     littleEndian(4, {member.unixMode << 16, std::ssize(body)}) + member.name + member.extra;
        body.append("PK\3\4").append(fields).append(member.name).append(member.extra).append(stored);
    }
    return body + directory + "PK\5\6" + littleEndian(2, {0, 0, std::ssize(members), std::ssize(members)}) +
           littleEndian(4, {std::ssize(directory), std::ssize(body)}) + littleEndian(2, {0});
}

}  // namespace flipsheet::test
