#include "core/formats/common/atlas.hpp"

#include "core/formats/pictures/pictures.hpp"
#include "core/image/codecs/png/chunks.hpp"
#include "core/image/layered/aseprite/file.hpp"

namespace flipsheet::formats {

bool isAsepriteFile(std::string_view bytes) {
    return aseprite::isAseprite(bytes);
}

bool isAnimatedGifFile(std::string_view bytes) {
    return bytes.starts_with("GIF") && looksLikeAnimation(bytes);
}

bool isAnimatedKritaFile(std::string_view bytes) {
    return bytes.starts_with("PK") && looksLikeAnimation(bytes);
}

bool isAnimatedPngFile(std::string_view bytes) {
    return bytes.starts_with(png::kSignature) && looksLikeAnimation(bytes);
}

bool isAnimatedWebpFile(std::string_view bytes) {
    return bytes.starts_with("RIFF") && looksLikeAnimation(bytes);
}

Result<Import> importAnimatedFile(const ImportRequest& request) {
    auto animation = decodeAnimation(request.bytes);
    if (!animation) return animation.error();

    Atlas atlas{.slices = {std::move(animation->slices)}, .warnings = std::move(animation->warnings)};

    for (const AnimationCell& cell : animation->cells)
        atlas.regions.push_back(
            {.name = std::to_string(atlas.regions.size() + 1), .rect = cell.rect, .duration = cell.duration});
    SheetSource source = sourceOf(*animation);
    atlas.pages.push_back({.ownPixels = source.image});

    if (animation->tags.empty())
        animation->tags.push_back(
            {.name = {}, .to = static_cast<int>(atlas.regions.size()) - 1, .passes = animation->plays});
    if (const Status added = addTaggedSequences(atlas, animation->tags); !added) return added.error();
    Result<Import> import = buildImport(std::move(atlas), request);
    if (import) import->ownSheet = std::move(source);
    return import;
}

}  // namespace flipsheet::formats
