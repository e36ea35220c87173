#include "core/compare/as_written.hpp"

namespace flipsheet::compare {

const formats::PathNames& pathsAsWritten() {
    static const formats::PathNames kNames{[](const Path& path) { return path.string(); },
                                           [](std::string_view name) { return Path(name); }};
    return kNames;
}

}  // namespace flipsheet::compare
