#include "core/io/mounts.hpp"

#include <fmt/core.h>

#include <array>
#include <random>

#include "core/io/files.hpp"

namespace flipsheet::io {
namespace {

// By kind. Each is followed by its digits.
constexpr std::array<std::string_view, 4> kMountPrefixes{"", "flipsheet-disk-", "flipsheet-copy-",
                                                         "flipsheet-loose-"};
constexpr std::size_t kMountDigits = 16;
constexpr int kMountDepth = 6;
constexpr const char* kMountStep = "_";

Mount::Kind kindOfRoot(const std::string& name) {
    for (std::size_t kind = 1; kind < kMountPrefixes.size(); ++kind)
        if (name.starts_with(kMountPrefixes[kind]) &&
            name.size() == kMountPrefixes[kind].size() + kMountDigits)
            return static_cast<Mount::Kind>(kind);
    return Mount::Kind::None;
}

}  // namespace

Mount mountOf(const Path& path) {
    Mount mount;
    auto part = path.begin();
    for (; part != path.end() && mount.kind == Mount::Kind::None; ++part) {
        mount.root /= *part;
        mount.kind = kindOfRoot(part->string());
    }
    if (mount.kind == Mount::Kind::None) return {};
    Path folder = mount.root;
    for (int depth = 0; depth < kMountDepth; ++depth, ++part) {
        if (part == path.end() || *part != kMountStep) return mount;
        folder /= *part;
    }
    if (part != path.end()) mount.folder = folder / *part;
    return mount;
}

Path makeMount(const Path& parent, Mount::Kind kind, const std::string& name) {
    std::random_device random;
    Path folder = parent / fmt::format("{}{:08x}{:08x}", kMountPrefixes[static_cast<std::size_t>(kind)],
                                       random(), random());
    for (int depth = 0; depth < kMountDepth; ++depth) folder /= kMountStep;
    folder /= name;
    makeFolders(folder);
    return folder;
}

Path withinMount(const Path& path) {
    const Mount mount = mountOf(path);
    if (!mount.folder.empty())
        return path.lexically_relative(mount.kind == Mount::Kind::Loose && path != mount.folder
                                           ? mount.folder
                                           : mount.folder.parent_path());
    Path known;
    for (const Path& part : path.lexically_relative(mount.root))
        if (!known.empty() || (part != kMountStep && part != ".")) known /= part;
    return known;
}

}  // namespace flipsheet::io
