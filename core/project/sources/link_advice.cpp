#include "core/project/sources/link_advice.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/project/opening/definitions.hpp"
#include "core/project/sources/own_export.hpp"

namespace flipsheet::project {
namespace {

// Looking beside an image lists its folder, which is too slow for each of many.
constexpr int kMostAdvised = 16;

bool liesAsDefined(const Document& doc, SheetId sheet, const DefinitionBeside& definition) {
    std::set<std::array<int, 4>> defined;
    for (const slice::Slice& frame : definition.frames)
        defined.insert({frame.rect.x, frame.rect.y, frame.rect.w, frame.rect.h});
    for (const Sprite& sprite : doc.sprites) {
        const auto& [x, y, w, h] = sprite.rect;
        if (sprite.sheet == sheet && !sprite.pinned && (sprite.vanished || !defined.contains({x, y, w, h})))
            return false;
    }
    return true;
}

}  // namespace

void adviseLinking(const Document& before, FollowedArt& followed) {
    std::set<Path> linked;
    int looked = 0;
    for (const FollowedSheet& each : followed.sheets) {
        const Sheet& sheet = *before.sheet(each.sheet);
        if (!each.differs || !each.source.cells.empty() || sheet.slicing.method != SliceMethod::Given)
            continue;
        if (++looked > kMostAdvised) return;
        if (looked == 1)
            for (const Source& source : before.sources)
                linked.insert(source.images.begin(), source.images.end());
        if (linked.contains(sheet.path)) continue;
        ImageCache current;
        current.put(sheet.path, each.source);
        const std::optional<DefinitionBeside> definition = definitionBeside(sheet.path, current);
        if (!definition || isExportedGameFile(definition->path, definition->format) ||
            std::ranges::count(before.targets, definition->path, &ExportTarget::path) > 0)
            continue;
        if (std::ranges::count(followed.linkable, definition->path) == 0)
            followed.linkable.push_back(definition->path);
        if (liesAsDefined(before, sheet.id, *definition) ||
            liesAsDefined(followed.doc, sheet.id, *definition))
            continue;
        std::erase_if(followed.unrecognised,
                      [&](const UnrecognisedImage& image) { return image.path == sheet.path; });
        followed.unrecognised.insert(followed.unrecognised.begin(),
                                     {.path = sheet.path, .definition = definition->path});
    }
}

}  // namespace flipsheet::project
