#include "core/formats/unity/meta.hpp"

#include <fmt/core.h>

#include <bit>

#include "core/base/stable_hash.hpp"
#include "core/base/strings.hpp"
#include "core/formats/syntax/escaping.hpp"
#include "core/formats/unity/guids.hpp"

namespace flipsheet::formats {
namespace {

// Unity counts rows from the bottom, and a custom pivot in fractions of the rectangle.
std::string spriteEntry(const UnitySprite& sprite, Size page) {
    const Rect& rect = sprite.picture.rect;
    const Rect& placed = sprite.picture.placed;
    return fmt::format(R"(    - serializedVersion: 2
      name: {}
      rect:
        serializedVersion: 2
        x: {}
        y: {}
        width: {}
        height: {}
      alignment: 9
      pivot: {{x: {}, y: {}}}
      border: {{x: 0, y: 0, z: 0, w: 0}}
      spriteID: {}
      internalID: {}
)",
                       yamlQuoted(sprite.name), rect.x, page.h - rect.bottom(), rect.w, rect.h,
                       formatNumber(-placed.x / static_cast<double>(rect.w), 9),
                       formatNumber(placed.bottom() / static_cast<double>(rect.h), 9), guidFrom(sprite.name),
                       unitySpriteId(sprite.name));
}

constexpr std::string_view kTextureMetaText = R"(fileFormatVersion: 2
guid: {guid}
TextureImporter:
  internalIDToNameTable:{names}
  externalObjects: {{}}
  serializedVersion: 11
  mipmaps:
    enableMipMap: 0
    sRGBTexture: 1
  isReadable: 0
  maxTextureSize: {side}
  textureSettings:
    serializedVersion: 2
    filterMode: {filter}
    aniso: 1
    mipBias: 0
    wrapU: 1
    wrapV: 1
    wrapW: 1
  nPOTScale: 0
  spriteMode: 2
  spriteExtrude: 1
  spriteMeshType: 0
  alignment: 0
  spritePivot: {{x: 0.5, y: 0.5}}
  spritePixelsToUnits: {density}
  alphaUsage: 1
  alphaIsTransparency: 1
  textureType: 8
  textureShape: 1
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: {side}
    textureFormat: -1
    textureCompression: 0
    overridden: 0
  spriteSheet:
    serializedVersion: 2
    sprites:
{sprites}    nameFileIdTable:{ids}
)";

std::string presentMeta(Files& files, const Path& asset) {
    Result<std::string> text = files.text(metaPathOf(asset), kMaxDefinitionBytes);
    return text ? *std::move(text) : std::string();
}

std::string_view settingIn(std::string_view meta, std::string_view key) {
    const std::size_t at = meta.find(key);
    if (at == std::string_view::npos) return {};
    const std::size_t start = at + key.size();
    return trimmed(meta.substr(start, meta.find('\n', start) - start));
}

}  // namespace

Path metaPathOf(Path asset) {
    return asset += ".meta";
}

std::int64_t unitySpriteId(std::string_view name) {
    return static_cast<std::int64_t>(stableHash(name) >> 1);
}

std::string presentSetting(Files& files, const Path& asset, std::string_view key) {
    return std::string(settingIn(presentMeta(files, asset), key));
}

std::string textureMeta(Files& files, const Path& image, const std::string& guid, Size size,
                        const std::vector<UnitySprite>& sprites, bool isSmooth) {
    std::string names, entries, ids;
    for (const UnitySprite& sprite : sprites) {
        const std::string name = yamlQuoted(sprite.name);
        names += fmt::format("\n  - first:\n      213: {}\n    second: {}", unitySpriteId(sprite.name), name);
        entries += spriteEntry(sprite, size);
        ids += fmt::format("\n      {}: {}", name, unitySpriteId(sprite.name));
    }
    // Unity shrinks a texture that is larger than this.
    const unsigned side = std::bit_ceil(static_cast<unsigned>(std::max({size.w, size.h, 2048})));
    const double density = parseNumber(presentSetting(files, image, " spritePixelsToUnits:")).value_or(100);
    return fmt::format(kTextureMetaText, fmt::arg("guid", guid), fmt::arg("filter", isSmooth ? 1 : 0),
                       fmt::arg("names", names), fmt::arg("side", side), fmt::arg("density", density),
                       fmt::arg("sprites", entries), fmt::arg("ids", ids));
}

std::string animationMeta(Files& files, const Path& clip, const std::string& guid) {
    // Nothing in it depends on the clip, and it may name the game's asset bundle.
    std::string present = presentMeta(files, clip);
    if (settingIn(present, "\nguid:") == guid && !settingIn(present, "\nNativeFormatImporter").empty())
        return present;
    return fmt::format(
        "fileFormatVersion: 2\nguid: {}\nNativeFormatImporter:\n  externalObjects: {{}}\n  mainObjectFileID: "
        "7400000\n",
        guid);
}

}  // namespace flipsheet::formats
