#include "core/project/outputs/output_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/base/file_names.hpp"
#include "core/base/free_names.hpp"
#include "core/base/unicode.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"

namespace flipsheet::project {
namespace {

// A device of Windows is present in every folder, so that is not enough.
bool isFileOrFolder(const Path& path) {
    return io::stampOf(path).exists || io::isFolder(path);
}

}  // namespace

OutputNames::Entry& OutputNames::entryIn(Folder& folder, const std::string& name) {
    std::vector<Entry>& alike = folder.entries[fileNameKey(name)];
    const auto found = std::ranges::find(alike, name, &Entry::name);
    return found != alike.end() ? *found : alike.emplace_back(Entry{name});
}

const std::vector<OutputNames::Entry>& OutputNames::entriesLike(const Path& folder, const std::string& name) {
    Folder& known = folders_[folder.native()];
    if (!std::exchange(known.isListed, true))
        if (const auto listed = io::listFolder(folder, io::Hidden::Include))
            for (const io::FolderEntry& entry : *listed) entryIn(known, entry.path.filename().string());
    return known.entries[fileNameKey(name)];
}

Path OutputNames::placeFor(const Path& folder, std::string_view name) {
    const std::string safe = portableName(name);
    const std::vector<Entry>& alike = entriesLike(folder, safe);
    const bool keepsName = alike.empty() || std::ranges::count(alike, safe, &Entry::name) > 0;
    return folder / (keepsName ? safe : alike.front().name);
}

Path OutputNames::placeApart(const Path& folder, const std::string& stem, std::string_view ending) {
    const auto nameOf = [&](std::string tried) { return portableName(tried.append(ending)); };
    return folder / nameOf(freeName(stem, [&](const std::string& tried) {
               return placeFor(folder, nameOf(tried)).filename().string() == nameOf(tried);
           }));
}

void OutputNames::plan(const Path& file) {
    if (!file.has_relative_path()) return;
    const Path folder = file.parent_path();
    Folder& known = folders_[folder.native()];
    entryIn(known, file.filename().string()).isPlanned = true;
    if (!std::exchange(known.isPlanned, true) && !io::isFolder(folder)) plan(folder);
}

bool OutputNames::isPlanned(const Path& file) {
    const std::string name = file.filename().string();
    return std::ranges::any_of(entriesLike(file.parent_path(), name),
                               [&](const Entry& entry) { return entry.isPlanned && entry.name == name; });
}

std::string OutputNames::warningOfTwin(const Path& file) {
    for (Path path = file; path.has_relative_path() && !io::isPresent(path); path = path.parent_path()) {
        const std::string name = path.filename().string();
        for (const Entry& entry : entriesLike(path.parent_path(), name))
            if (entry.name != name)
                return fmt::format(
                    "Windows and macOS take {} and {} for one name, so a checkout there loses one; rename "
                    "either.",
                    quotedBriefly(name), quotedBriefly(entry.name));
    }
    return {};
}

template <class Question>
auto NameInquiry::answer(const Question& question) {
    const std::scoped_lock lock(guard_);
    auto given = question(names_);
    checks_.emplace_back([question, given](OutputNames& names) { return question(names) == given; });
    return given;
}

Path NameInquiry::placeFor(const Path& folder, std::string_view name) {
    return answer(
        [folder, own = std::string(name)](OutputNames& names) { return names.placeFor(folder, own); });
}

bool NameInquiry::isPlanned(const Path& file) {
    return answer([file](OutputNames& names) { return names.isPlanned(file); });
}

bool NameInquiry::stillHolds() const {
    return std::ranges::all_of(checks_, [&](const auto& check) { return check(names_); });
}

Result<std::string> vetNamedOutput(const Path& file) {
    if (io::isOfAnotherSystem(file))
        return Error{
            "it lies on a drive or a share of Windows, which this system does not have; choose another "
            "place"};
    if (io::kHasWindowsPaths && isFileOrFolder(file)) return std::string();
    for (Path path = file; path.has_relative_path() && (path == file || !io::isFolder(path));
         path = path.parent_path()) {
        const std::string name = path.filename().string(), safe = portableName(name);
        if (name.empty() || safe == name) continue;
        if (io::kHasWindowsPaths)
            return Error{fmt::format("not every system allows the name {}; choose another, such as {}",
                                     quotedBriefly(name), quotedBriefly(safe))};
        return fmt::format("Windows forbids the name {}, so a checkout there fails; {} would do.",
                           quotedBriefly(name), quotedBriefly(safe));
    }
    return std::string();
}

Path portablePath(const Path& file) {
    if (!file.has_relative_path() || io::isOfAnotherSystem(file) || isFileOrFolder(file))
        return io::absolutePath(file);
    return OutputNames().placeFor(portablePath(file.parent_path()), file.filename().string());
}

}  // namespace flipsheet::project
