#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "app/ui/dialogs/export_parts.hpp"
#include "core/formats/syntax/escaping.hpp"

namespace flipsheet::ui {
namespace {

// {file} is the definition, {name} its name without the ending, {image} its first image and {clip} a clip.
// In the code they are string literals.
struct AdviceRow {
    std::string_view format{}, player{};
    std::string_view text{}, code{};
};

// clang-format off
constexpr AdviceRow kAdvice[] = {
    {"json", "", "Read {file} as plain JSON, or choose a Player, which plays it in your game. Godot, Unity, "
                 "GameMaker and others have a Format of their own."},
    {"json", "javascript", "The player's files go beside it. In your game:",
     "import {{ load, Player }} from \"./flipsheet.js\";\n"
     "const player = new Player(await load({file}));\n"
     "player.play({clip});"},
    {"json", "phaser", "The player's files go beside it. In a scene:",
     "import {{ addActor, loadSheet }} from \"./flipsheet-phaser.js\";\n"
     "function preload() {{ loadSheet(this, {name}, {file}); }}\n"
     "function create() {{ addActor(this, 100, 100, {name}, {clip}); }}"},
    {"json", "pixi", "The player's files go beside it. In your game:",
     "import {{ addActor, loadSheet }} from \"./flipsheet-pixijs.js\";\n"
     "addActor(app, 100, 100, await loadSheet({file}), {clip});"},
    {"json", "python", "The player's files go beside it. Import flipsheet, load {file}, and give that to a Player."},
    {"json", "pygame", "The player's files go beside it. Call the sprite's update and draw in each frame.",
     "from flipsheet_pygame import Sheet, Sprite\n"
     "sprite = Sprite(Sheet({file}), {clip}, (100, 100))"},
    {"json", "lua", "The player's files go beside it. Require flipsheet, load {file}, and give that to a player."},
    {"json", "love", "The player's files go beside it. Call the sprite's update and draw in each frame.",
     "local flipsheet = require(\"flipsheet_love\")\n"
     "local sprite = flipsheet.newSprite(flipsheet.newSheet({file}), {clip}, 100, 100)"},
    {"json", "csharp", "The player's files go beside it. Add them to your project, load {file}, and give that to a Player."},
    {"json", "unity", "Export into Assets. Choose Assets > Create > Flipsheet Sheet, give it {file} and its "
                      "textures, and add a Flipsheet Animator to an object."},
    {"text", "", "Read {file} line by line: an image's name, then seconds, x, y, width and height for each of its frames."},
    {"aseprite", "", "Any loader for Aseprite's sheets takes it. In Phaser:",
     "function preload() {{ this.load.aseprite({name}, {image}, {file}); }}\n"
     "function create() {{ this.anims.createFromAseprite({name}); }}"},
    {"aseprite-array", "", "In KAPLAY:",
     "loadAseprite({name}, {image}, {file});\n"
     "add([sprite({name}), pos(100, 100)]).play({clip});"},
    {"phaser", "", "In a scene's preload, and the last line in its create:",
     "this.load.multiatlas({name}, {file});\n"
     "this.load.animation(\"clips\", {file});\n"
     "this.add.sprite(100, 100).play({clip});"},
    {"pixi", "", "In your game:",
     "import {{ animatedSprite }} from \"./flipsheet-pixi.js\";\n"
     "app.stage.addChild(animatedSprite(await Assets.load({file}), {clip}));"},
    {"godot4", "", "Export into your Godot project, and drag {file} to the Sprite Frames of an AnimatedSprite2D.",
     "$AnimatedSprite2D.play({clip})"},
    {"godot3", "", "Export into your Godot project, and drag {file} to the Frames of an AnimatedSprite.",
     "$AnimatedSprite.play({clip})"},
    {"godot4-scene", "", "Export into your Godot project, and drag {file} into a scene. Then call, on its node:",
     "play({clip})"},
    {"unity", "", "Export into Assets. Unity finds {image} sliced; drag an .anim file to an object with a Sprite Renderer."},
    {"tiled", "", "In Tiled, choose Map > Add External Tileset and open {file}. Each clip is one animated tile."},
    {"love", "", "Call its update and draw in each frame.",
     "local Player = require(\"flipsheet_player\")\n"
     "local player = Player.new(Player.load({file}), {clip})"},
    {"css", "", "Link {file} as a style sheet. Each clip is a class, to put on a span."},
    {"sparrow", "", "Load {image} and {file} as a Sparrow atlas. The timing file beside them gives each clip's frame rate."},
    {"libgdx", "", "The timing file beside it gives each clip's frame rate.",
     "TextureAtlas atlas = new TextureAtlas({file});\n"
     "Animation<Sprite> animation = new Animation<>(1f / fps, atlas.createSprites({clip}));"},
    {"cpp", "", "Include {file} with Flipsheet's runtime, load {image}, and give its animations() to a Player."},
    {"gif", "", "Upload {file} as it is: a GIF plays in every browser and chat."},
    {"apng", "", "Browsers play {file}. Some stores and chats show only its first frame."},
    {"webp", "", "Browsers play {file}. Some stores and chats do not take WebP."},
    {"frames", "", "Import the folder as an image sequence. The files hold no timing."},
    {"moves", "", "Open {file} in a spreadsheet. File > Import Table of Moves brings the changes back."},
};
// clang-format on

std::string adviceForCells(const ExportTarget& target, const Rect& cell) {
    if (target.strips)
        return fmt::format(
            "Drag the strips into GameMaker, which cuts each by the number in its name. Set the origin to "
            "{}, {}.",
            -cell.x, -cell.y);
    return fmt::format(
        "Cut {} into cells of {} × {} px. Each clip begins a row, and the origin is at {}, {} in every cell.",
        target.path.filename().string(), cell.w, cell.h, -cell.x, -cell.y);
}

}  // namespace

std::string_view manualPageOf(const ExportTarget& target) {
    constexpr std::pair<std::string_view, std::string_view> kPages[] = {
        {"json", "formats"},   {"text", "formats"},  {"godot4", "godot"},      {"godot4-scene", "godot"},
        {"gif", "pictures"},   {"apng", "pictures"}, {"webp", "pictures"},     {"frames", "pictures"},
        {"sheet", "pictures"}, {"moves", "moves"},   {"template", "templates"}};
    if (!target.player.empty()) return "players";
    const auto* row =
        std::ranges::find_if(kPages, [&](const auto& each) { return each.first == target.format; });
    return row != std::end(kPages) ? row->second : "engines";
}

ExportAdvice exportAdvice(const editor::ExportPreview& preview, const Document& doc) {
    const ExportTarget& target = preview.target;
    if (!preview.built.cell.empty()) return {adviceForCells(target, preview.built.cell)};
    const auto* row = std::ranges::find_if(kAdvice, [&](const AdviceRow& each) {
        return each.format == target.format && each.player == target.player;
    });
    if (row == std::end(kAdvice) || doc.clips.empty()) return {};
    const auto filled = [&](std::string_view pattern, const auto& spell) {
        return fmt::format(
            fmt::runtime(pattern), fmt::arg("file", spell(target.path.filename().string())),
            fmt::arg("name", spell(target.path.stem().string())),
            fmt::arg("image", spell(preview.built.files.front().path.filename().string())),
            fmt::arg("clip", spell(target.clip.empty() ? doc.clips.front()->name : target.clip)));
    };
    return {filled(row->text, [](const std::string& name) { return name; }),
            filled(row->code, formats::godotQuoted)};
}

}  // namespace flipsheet::ui
