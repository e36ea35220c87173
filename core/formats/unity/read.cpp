#include "core/formats/unity/read.hpp"

#include <fmt/core.h>

#include <string>
#include <utility>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/unity/binary.hpp"
#include "core/formats/unity/clip_builder.hpp"
#include "core/formats/unity/file_kinds.hpp"
#include "core/formats/unity/unity.hpp"

namespace flipsheet::formats::unity {
namespace {

Reading withoutAnimation(std::string reason) {
    return {{.emptyBecause = std::move(reason)}};
}

Result<Reading> readAnimationFile(const ImportRequest& request) {
    const std::string noSprites = "this Unity clip changes no sprite; it has no m_Sprite curve";
    // Recorded motion runs to many megabytes.
    if (request.bytes.size() > std::size_t{1} << 20 && request.bytes.find("m_Sprite") == std::string::npos)
        return withoutAnimation(noSprites);
    Result<Animation> animation = readAnimation(request.path, std::string(request.bytes));
    if (!animation) return animation.error();
    Assets assets(request.files, request.path);
    ClipBuilder builder(request.files, assets);
    if (const Status added = builder.addCurves(std::make_shared<const Animation>(*std::move(animation)));
        !added)
        return added.error();
    return std::move(builder).finish(nullptr, noSprites);
}

Result<std::shared_ptr<const Animation>> loadAnimation(Files& files, const Path& file) {
    Result<std::string> text = files.text(file, kMaxFileBytes);
    if (!text) return text.error();
    Result<Animation> animation = readAnimation(file, *std::move(text));
    if (!animation) return animation.error().within("of " + files.nameInMessages(file));
    return std::make_shared<const Animation>(*std::move(animation));
}

// One that cannot be read costs only itself.
Status addAnimationsOf(const ImportRequest& request, const std::string& guid, Assets& assets,
                       ClipBuilder& builder) {
    for (const Path& file : assets.animationsThatMention(guid)) {
        if (assets.metaOf(guid, file) != request.path) continue;
        const Result<std::shared_ptr<const Animation>> animation = loadAnimation(request.files, file);
        if (!animation)
            builder.import().leaveOut(file.stem().string(), animation.error());
        else if (Status added = builder.addCurves(*animation, guid); !added)
            return added;
    }
    for (const Path& file : assets.binaryAnimationsThatMention(guid))
        builder.import().leaveOut(file.stem().string(),
                                  {"an .anim file in binary form opens only by itself, not from its image"});
    return {};
}

Result<Reading> readTextureMeta(const ImportRequest& request, const Path& image) {
    Result<SpriteSheet> read = readSpriteSheet(image, request.bytes);
    if (!read) return read.error();
    const std::vector<std::string> guids = guidsIn(request.bytes);
    if (guids.empty()) return Error{"the guid is missing, or is not 32 hexadecimal digits"};
    if (read->sprites.empty())
        return withoutAnimation(
            fmt::format("Unity cuts no sprites from {}; open the image itself", image.filename().string()));

    Assets assets(request.files, request.path);
    const SpriteSheet& sheet = assets.add(request.path, guids.front(), *std::move(read));
    ClipBuilder builder(request.files, assets);
    if (const auto texture = builder.textureOf(sheet); !texture) return texture.error();
    if (const Status added = addAnimationsOf(request, guids.front(), assets, builder); !added)
        return added.error();
    if (builder.import().clipCount() == 0)
        if (const Status added = builder.addNamedSeries(sheet); !added) return added.error();
    return std::move(builder).finish(&sheet, {});
}

Result<Reading> readMetaFile(const ImportRequest& request) {
    const Path asset = Path(request.path).replace_extension();
    if (classOf(request.bytes) == "TextureImporter") return readTextureMeta(request, asset);
    const std::string ending = lowerCase(asset.extension().string());
    if (ending == ".psb" || ending == ".psd")
        return Error{whyNoTexture(asset) + "; open " + asset.filename().string() + " itself"};
    const bool opensItself = ending == ".anim" || ending == ".ase" || ending == ".aseprite";
    const bool isFolder = request.bytes.find("\nfolderAsset: yes") != std::string::npos;
    return withoutAnimation(
        fmt::format("this is Unity's .meta file of {}, and holds no sprites{}",
                    isFolder ? "a folder" : kindOfAsset(asset),
                    opensItself ? "; open " + asset.filename().string() + " itself" : ""));
}

}  // namespace

Result<Reading> readFile(const ImportRequest& request) {
    if (isMetaText(request.bytes)) return readMetaFile(request);
    const std::string ending = lowerCase(request.path.extension().string());
    const bool isBinary = isBinaryAsset(request.bytes);
    const std::string_view type = isBinary ? "" : classOf(request.bytes);
    const bool endingTells = ending != ".anim" && isKnownAsset(request.path);
    if (!endingTells && (isBinary || type == "AnimationClip")) return readAnimationFile(request);
    if (!endingTells && type.empty()) return Error{"this Unity asset holds no object; it may be cut short"};
    return Error{fmt::format("this is {} of Unity's; open an .anim file, or an image's .meta file",
                             endingTells ? kindOfAsset(request.path) : "a " + quotedBriefly(type))};
}

}  // namespace flipsheet::formats::unity

namespace flipsheet::formats {

Result<Import> importUnity(const ImportRequest& request) {
    Result<unity::Reading> reading = unity::readFile(request);
    if (!reading) return reading.error();
    return std::move(reading->import);
}

}  // namespace flipsheet::formats
