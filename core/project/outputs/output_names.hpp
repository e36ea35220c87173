#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/base/path.hpp"
#include "core/base/result.hpp"

namespace flipsheet::project {

// Keeps new files from getting twins: names in one folder that Windows or macOS would take for the same.
// Lists a folder once, and only when asked about it.
class OutputNames {
public:
    // With a name that every system takes. Where the folder has its twin, or is to get one, it is that.
    Path placeFor(const Path& folder, std::string_view name);
    // For a file that may replace no twin: it is numbered before its ending instead.
    Path placeApart(const Path& folder, const std::string& stem, std::string_view ending);

    // From now on the file counts as being there, with any folders that it needs.
    void plan(const Path& file);
    bool isPlanned(const Path& file);

    // Empty unless writing the file would make a twin, of it or of one of its folders.
    std::string warningOfTwin(const Path& file);

private:
    struct Entry {
        std::string name{};
        bool isPlanned = false;
    };
    struct Folder {
        bool isListed = false;
        bool isPlanned = false;
        std::unordered_map<std::string, std::vector<Entry>> entries{};  // by fileNameKey()
    };

    static Entry& entryIn(Folder& folder, const std::string& name);
    const std::vector<Entry>& entriesLike(const Path& folder, const std::string& name);

    std::unordered_map<Path::string_type, Folder> folders_;
};

// What one export asks of the names, while others are built beside it. An answer may change once the files of
// those before it are planned.
class NameInquiry {
public:
    NameInquiry(OutputNames& names, std::mutex& guard) : names_(names), guard_(guard) {}

    Path placeFor(const Path& folder, std::string_view name);
    bool isPlanned(const Path& file);

    // Whether it would get the same answers now. No other inquiry may be under way.
    bool stillHolds() const;

private:
    template <class Question>
    auto answer(const Question& question);

    OutputNames& names_;
    std::mutex& guard_;
    std::vector<std::function<bool(OutputNames&)>> checks_;
};

// Of a file that the user has named, where that name or a new folder's is one that Windows forbids. There it
// is an error. Elsewhere a script may count on the name, so it is a warning. Empty if all is well.
Result<std::string> vetNamedOutput(const Path& file);

// The nearest path that vetNamedOutput() would pass and that makes no twin. What is there keeps its name.
Path portablePath(const Path& file);

}  // namespace flipsheet::project
