#include "core/formats/imports/atlas.hpp"
#include "core/formats/imports/import_formats.hpp"

#include "core/image/aseprite/file.hpp"
#include "core/image/png/chunks.hpp"

namespace flipsheet {

bool isAsepriteFile(std::string_view bytes) {
    return aseprite::isAseprite(bytes);
}

bool isAnimatedGifFile(std::string_view bytes) {
    return bytes.starts_with("GIF") && looksLikeAnimation(bytes);
}

bool isAnimatedPngFile(std::string_view bytes) {
    return bytes.starts_with(png::kSignature) && looksLikeAnimation(bytes);
}

bool isAnimatedWebpFile(std::string_view bytes) {
    return bytes.starts_with("RIFF") && looksLikeAnimation(bytes);
}

Result<Import> importAnimatedFile(const ImportRequest& request) {
    const FileStamp stamp = stampOf(request.path);
    auto animation = decodeAnimation(request.bytes);
    if (!animation) return animation.error();

    imports::Atlas atlas{
        .pages = {{}}, .slices = std::move(animation->slices), .warnings = std::move(animation->warnings)};

    for (const AnimationCell& cell : animation->cells)
        atlas.regions.push_back(
            {.name = std::to_string(atlas.regions.size() + 1), .rect = cell.rect, .duration = cell.duration});
    // Spares a second decoding.
    request.images.put(absolutePath(request.path), sourceOf(*animation, stamp));

    if (animation->tags.empty())
        animation->tags.push_back(
            {.name = {}, .to = static_cast<int>(atlas.regions.size()) - 1, .passes = animation->plays});
    if (const Status added = addTaggedSequences(atlas, animation->tags); !added) return added.error();
    return buildImport(std::move(atlas), request);
}

}  // namespace flipsheet
