#pragma once

#include <string>

#include "core/base/path.hpp"

// A page in a browser has no paths. Each folder or set of files that it is given is mounted in its inner file
// system as ROOT/_/_/_/_/_/_/NAME, so deep that a relative path which climbs out of it stays under its root.
// app/platform/web/files/mounts.js makes the same.
namespace flipsheet::io {

struct Mount {
    enum class Kind {
        None,
        Disk,   // a mirror of a real folder
        Copy,   // of a folder or a zip
        Loose,  // copies of single files, in a folder whose name is made up
    };

    Kind kind = Kind::None;
    Path root{};
    Path folder{};  // NAME; empty for a path that has climbed past it

    bool isCopy() const { return kind == Kind::Copy || kind == Kind::Loose; }
};

// Of the path alone: it touches no file.
Mount mountOf(const Path& path);

// Makes one in `parent`, and gives its folder.
Path makeMount(const Path& parent, Mount::Kind kind, const std::string& name);

// The part of a mounted path that its user knows.
Path withinMount(const Path& path);

}  // namespace flipsheet::io
