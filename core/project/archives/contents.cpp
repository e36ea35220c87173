#include "core/project/archives/contents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <span>
#include <unordered_set>

#include "core/base/file_names.hpp"
#include "core/base/free_names.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/base/zip/reader.hpp"

namespace flipsheet::project {
namespace {

constexpr std::string_view kSystemLitter[] = {"__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini",
                                              "icon\r"};

struct Member {
    const ZipEntry* entry = nullptr;
    std::vector<std::string_view> parts{};
};

Error tooManyEntries() {
    return {fmt::format("the zip is past the limit of {} files and folders", kMaxArchiveEntries)};
}

Result<std::vector<std::string_view>> partsOf(const ZipEntry& entry) {
    const auto refusal = [&](const char* cause) {
        return Error{fmt::format("the zip was not unpacked, as {} {}", quotedBriefly(entry.name), cause)};
    };
    constexpr const char* kLeavesFolder = "would lie outside its folder";
    std::string_view rest = entry.name;
    if (entry.isLink) return refusal("is a symbolic link, which could lead outside its folder");
    const bool hasDrive =
        rest.size() > 1 && rest[1] == ':' && std::isalpha(static_cast<unsigned char>(rest[0])) != 0;
    // Some tools begin with an entry for the top itself.
    if (hasDrive || (rest.find_first_of("/\\") == 0 && rest.size() > 1)) return refusal(kLeavesFolder);
    std::vector<std::string_view> parts;
    while (!rest.empty()) {
        const std::string_view part = rest.substr(0, rest.find_first_of("/\\"));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        if (part == "..") return refusal(kLeavesFolder);
        if (!part.empty() && part != ".") parts.push_back(part);
        if (parts.size() > kMaxNesting) return refusal("is past the limit of 64 folders in each other");
    }
    static_assert(kMaxNesting == 64);
    return parts;
}

bool isLitter(std::string_view name) {
    return name.starts_with('.') || std::ranges::count(kSystemLitter, lowerCase(name)) > 0;
}

// All refusals that the list of files allows come before anything is unpacked.
Result<std::vector<Member>> membersOf(const ZipReader& zip) {
    std::vector<Member> members;
    std::uint64_t bytesLeft = kMaxArchiveBytes;
    for (const ZipEntry& entry : zip.entries()) {
        auto parts = partsOf(entry);
        if (!parts) return parts.error();
        if (entry.isFolder || parts->empty() || std::ranges::any_of(*parts, isLitter)) continue;
        if (entry.size > bytesLeft)
            return Error{
                fmt::format("the zip unpacks to more than the limit of {} MB", kMaxArchiveBytes >> 20)};
        bytesLeft -= entry.size;
        members.push_back({&entry, *std::move(parts)});
    }
    return members;
}

// A browser numbers a second download, as "pack (1)".
std::string folderNameFor(std::string_view name) {
    const std::size_t bracket = name.rfind('(');
    if (bracket != std::string_view::npos && name.ends_with(')') &&
        name.find_first_not_of(kDigits, bracket + 1) == name.size() - 1)
        name = name.substr(0, bracket);
    name = trimmed(name.substr(std::min(name.find_first_not_of('.'), name.size())));
    return name.empty() ? "art" : portableName(repairedUtf8(name));
}

// pack.zip often holds one folder, Pack, which then need not lie in another.
bool isWrapped(std::span<const Member> members, std::string_view name) {
    if (members.empty()) return false;
    const std::string_view top = members.front().parts.front();
    const std::string ofTop = packKey(top), ofZip = packKey(name);
    return (ofTop.find(ofZip) != std::string::npos || ofZip.find(ofTop) != std::string::npos) &&
           std::ranges::all_of(members, [&](const Member& member) {
               return member.parts.size() > 1 && member.parts.front() == top;
           });
}

// Gives paths that are distinct on every system. Folders that differ only in case become one.
class MemberPaths {
public:
    // Of the member's folder, with a slash unless it is the top. Ask for all folders before any file.
    Result<std::string> folderOf(const Member& member) {
        std::string path;
        for (const std::string_view part : std::span(member.parts).first(member.parts.size() - 1)) {
            path += portableName(part);
            const auto [known, isNew] = folders_.try_emplace(fileNameKey(path), path);
            if (isNew) taken_.insert(known->first);
            path = known->second + '/';
        }
        if (folders_.size() > kMaxArchiveEntries) return tooManyEntries();
        return path;
    }

    std::string fileIn(const std::string& folder, std::string_view name) {
        const std::string whole = portableName(name);
        const std::size_t dot = std::min(whole.rfind('.'), whole.size());
        const auto pathOf = [&](const std::string& stem) {
            return folder + portableName(stem + whole.substr(dot));
        };
        return pathOf(free_.next(
            whole.substr(0, dot), fileNameKey(folder + whole),
            [&](const std::string& stem) { return taken_.insert(fileNameKey(pathOf(stem))).second; }));
    }

private:
    std::map<std::string, std::string> folders_;
    std::unordered_set<std::string> taken_;
    FreeNames free_;
};

}  // namespace

std::string packKey(std::string_view name) {
    std::string key;
    const std::string folded = foldedName(repairedUtf8(name));
    for (std::size_t at = 0; at < folded.size(); ++at) {
        const auto letter = static_cast<unsigned char>(folded[at]);
        const bool startsVersion = letter == 'v' && folded.find_first_of(kDigits, at) == at + 1;
        if (!startsVersion && (letter >= 128 || std::isalpha(letter) != 0)) key += folded[at];
    }
    return key;
}

Result<ArchiveContents> readArchive(std::string_view bytes, std::string_view name, Progress& progress) {
    if (!looksLikeZip(bytes))
        return Error{bytes.empty() ? "the file is empty" : "this is not a zip; its download may have failed"};
    const Result<ZipReader> zip = ZipReader::open(bytes, kMaxArchiveEntries);
    if (!zip) return zip.error();
    Result<std::vector<Member>> members = membersOf(*zip);
    if (!members) return members.error();

    ArchiveContents contents{folderNameFor(name)};
    if (isWrapped(*members, name)) {
        contents.folderName = portableName(members->front().parts.front());
        for (Member& member : *members) member.parts.erase(member.parts.begin());
    }
    MemberPaths paths;
    std::vector<std::string> folders;
    for (const Member& member : *members) {
        Result<std::string> folder = paths.folderOf(member);
        if (!folder) return folder.error();
        folders.push_back(*std::move(folder));
    }
    for (std::size_t index = 0; index < members->size(); ++index) {
        if (!progress.report(static_cast<double>(index) / static_cast<double>(members->size())))
            return cancelledError();
        const auto& [entry, parts] = (*members)[index];
        Result<std::string> unpacked = zip->read(*entry);
        if (!unpacked) return unpacked.error();
        const std::string path = paths.fileIn(folders[index], parts.back());
        if (const std::string stored = fmt::format("{}", fmt::join(parts, "/"));
            fileNameKey(stored) != fileNameKey(path))
            contents.warnings.push_back(fmt::format("{} was unpacked as {}, a name that suits every system.",
                                                    quotedBriefly(stored), quotedBriefly(path)));
        contents.files.push_back({Path(path).make_preferred(), *std::move(unpacked)});
    }
    return contents;
}

}  // namespace flipsheet::project
