#include "core/formats/unread/near_misses.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/base/strings.hpp"
#include "core/formats/syntax/json_scan.hpp"
#include "core/formats/syntax/xml_document.hpp"

namespace flipsheet::formats {
namespace {

enum class Sign {
    Start,     // the file begins with the first mark, and holds the second
    XmlRoot,   // its outermost element is the first, and it holds the second
    JsonKeys,  // its outermost object has both keys
};

struct NearMiss {
    Sign sign{};
    std::array<std::string_view, 2> marks{};
    std::string_view message{};
};

constexpr std::string_view kSpine =
    "this is a Spine skeleton, which moves bones and has no frames; export a PNG sequence from Spine, or "
    "open its "
    ".atlas for the pieces";
constexpr std::string_view kDragonBones =
    "this is part of a DragonBones skeleton, which moves bones and has no frames; export an image sequence";
constexpr std::string_view kSpriter =
    "this is a Spriter project, which moves bones and has no frames; export its animations as PNG";
constexpr std::string_view kAnimate =
    "this is Adobe Animate's timeline of moving pieces; use Generate Sprite Sheet in Animate, or open the "
    "spritemap beside it for the pieces";
constexpr std::string_view kGameMaker =
    "this is a GameMaker resource, which Flipsheet does not read; open the sprite's PNG frames, or export it "
    "as a strip";
constexpr std::string_view kDefold =
    "this is a Defold atlas or tile source, which Flipsheet does not read; open the images that it lists";
constexpr std::string_view kBitmapFont =
    "this is a bitmap font, which holds no animation; open its image to cut that";

constexpr NearMiss kNearMisses[] = {
    {Sign::Start,
     {"version https://git-lfs"},
     "this is only Git LFS's pointer to the file; fetch it with git lfs pull"},
    {Sign::Start, {"PK\3\4"}, "this is a zip archive; unpack it, and open the folder"},
    {Sign::Start, {"Rar!"}, "this is a RAR archive; unpack it, and open the folder"},
    {Sign::Start,
     {"bplist0"},
     "this is a binary property list; make XML of it with plutil -convert xml1, and open that"},
    {Sign::Start,
     {"CCZ"},
     "this is a compressed cocos2d texture, which Flipsheet does not read; pack it as PNG"},
    {Sign::Start, {"PVR\3"}, "this is a PVR texture, which Flipsheet does not read; pack it as PNG"},
    {Sign::XmlRoot,
     {"plist", "<key>maxParticles</key>"},
     "this is a cocos2d particle system, which has no frames; open its texture"},
    {Sign::XmlRoot,
     {"plist", "<key>subimages</key>"},
     "this is a compiled SpriteKit atlas; open the .atlas folder that it was made of"},
    {Sign::JsonKeys, {"skeleton", "bones"}, kSpine},
    {Sign::JsonKeys, {"bones", "slots"}, kSpine},
    {Sign::JsonKeys, {"armature"}, kDragonBones},
    {Sign::JsonKeys, {"SubTexture", "imagePath"}, kDragonBones},
    {Sign::XmlRoot, {"dragonBones"}, kDragonBones},
    {Sign::Start, {"DBDT"}, kDragonBones},
    {Sign::XmlRoot, {"spriter_data"}, kSpriter},
    {Sign::JsonKeys, {"scon_version"}, kSpriter},
    {Sign::JsonKeys, {"ANIMATION"}, kAnimate},
    {Sign::JsonKeys, {"AN"}, kAnimate},
    {Sign::JsonKeys, {"resourceType", "resourceVersion"}, kGameMaker},
    {Sign::JsonKeys, {"modelName", "mvc"}, kGameMaker},
    {Sign::XmlRoot, {"sprite", "<xorig>"}, kGameMaker},
    {Sign::JsonKeys,
     {"jsonVersion", "defs"},
     "this is an LDtk project, which holds no animation; open its tilesets' images"},
    {Sign::JsonKeys,
     {"modelVersion", "piskel"},
     "this is a Piskel drawing; export it as a PNG sheet or a GIF"},
    {Sign::JsonKeys, {"type", "maps"}, "this is a Tiled world; open one of its maps or tilesets"},
    {Sign::XmlRoot, {"template", "<object"}, "this is a Tiled object template; open its tileset"},
    {Sign::XmlRoot,
     {"data", "<struct type=\"Settings\">"},
     "this is a TexturePacker project; publish it, and open the data file"},
    {Sign::Start, {"images {", "image: \""}, kDefold},
    {Sign::Start, {"animations {", "image: \""}, kDefold},
    {Sign::Start, {"image: \"", "tile_width:"}, kDefold},
    {Sign::Start, {"info face="}, kBitmapFont},
    {Sign::Start, {"BMF\3"}, kBitmapFont},
    {Sign::XmlRoot, {"font", "<char"}, kBitmapFont},
    {Sign::JsonKeys, {"chars", "common"}, kBitmapFont},
};

}  // namespace

std::optional<Error> nearMissOf(std::string_view bytes) {
    const std::string_view root = xmlRootName(bytes);
    const JsonOutline outline = outlineJson(bytes);
    const auto* const found = std::ranges::find_if(kNearMisses, [&](const NearMiss& miss) {
        const auto [first, second] = miss.marks;
        if (miss.sign == Sign::JsonKeys) return outline.has(first) && (second.empty() || outline.has(second));
        return (miss.sign == Sign::Start ? trimmed(bytes).starts_with(first) : root == first) &&
               bytes.find(second) != std::string_view::npos;
    });
    if (found == std::end(kNearMisses)) return {};
    return Error{std::string(found->message)};
}

}  // namespace flipsheet::formats
