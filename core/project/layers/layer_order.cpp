#include "core/project/layers/layer_order.hpp"

#include <string>
#include <string_view>
#include <utility>

#include "core/project/organize/words.hpp"

namespace flipsheet::project {
namespace {

// In the singular. Of a name with several, as `body_armor` or `hair_back`, the earlier row counts.
constexpr std::pair<LayerKind, std::string_view> kLayerWords[] = {
    {LayerKind::Behind, " behind back bg wing tail quiver "},
    {LayerKind::Shadow, " shadow "},
    {LayerKind::Effect, " effect fx vfx glow "},
    {LayerKind::Weapon,
     " weapon sword dagger knife axe spear bow staff wand mace rapier longsword tool gun "},
    {LayerKind::Shield, " shield "},
    {LayerKind::Hat, " hat cap helm helmet hood bandana tiara crown headwear glasses mask "},
    {LayerKind::Hair, " hair hairstyle longhair shorthair ponytail blonde brunette redhead "},
    {LayerKind::Beard, " beard mustache moustache facial "},
    {LayerKind::Cape, " cape cloak scarf necklace accessory accessories "},
    {LayerKind::Arms, " arm hand glove bracer shoulder sleeve "},
    {LayerKind::Belt, " belt buckle sash "},
    {LayerKind::Feet, " feet foot shoe boot slipper sandal sock "},
    {LayerKind::Legs, " leg trouser pant skirt greave legging underwear "},
    {LayerKind::Torso,
     " torso shirt longsleeve sleeveless tunic vest jacket coat dress robe armor armour mail clothe outfit "},
    {LayerKind::Face, " head face eye ear nose mouth eyebrow "},
    {LayerKind::Body, " body base skin "},
};

LayerKind kindOfName(const Path& name) {
    const Words words = wordsOf(name.string());
    for (const auto& [kind, known] : kLayerWords) {
        for (std::string word : words) {
            word.erase(word.find_last_not_of("0123456789_") + 1);
            if (word.empty()) continue;
            if (known.find(" " + word + " ") != std::string_view::npos) return kind;
            if (word.back() != 's') continue;
            word.back() = ' ';
            if (known.find(" " + word) != std::string_view::npos) return kind;
        }
    }
    return LayerKind::Other;
}

}  // namespace

LayerKind layerKindOf(const Path& image, const Path& within) {
    LayerKind kind = kindOfName(image.stem());
    for (Path folder = image.parent_path(); folder != within && folder.has_relative_path();
         folder = folder.parent_path())
        if (const LayerKind named = kindOfName(folder.filename());
            kind == LayerKind::Other || named == LayerKind::Behind)
            kind = named;
    return kind;
}

}  // namespace flipsheet::project
