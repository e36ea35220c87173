#pragma once

#include <imgui.h>

#include <span>

#include "app/kit/input.hpp"
#include "app/kit/platform.hpp"

// Everything that differs between Dear ImGui 1.86 and 1.92.
namespace flipsheet::kit::compat {

void setUp(const Platform& platform);

void passPointer(const InputState& input);

void clearFonts();
// `atlas` is the texture made by the last call, if this version leaves textures to us.
void buildFonts(const Platform& platform, TextureId& atlas);
// From the top of a line.
int baselineOf(ImFont& font, float size);
void pushFont(ImFont* font, float size);

// The corners go clockwise from the one that shows `uvFrom`.
void addSharpImage(ImDrawList& list, TextureId texture, std::span<const ImVec2, 4> corners, ImVec2 uvFrom,
                   ImVec2 uvTo, ImU32 tint, bool magnified);

// For drawing without one of ImGui's back ends.
void standInForBackEnd();
TextureId textureOf(const ImDrawCmd& command);
// Makes and releases the textures that ImGui itself asks for. Call it before each frame is drawn.
void updateOwnTextures(const Platform& platform);
// The same where nothing is drawn.
void finishWithoutRenderer();

}  // namespace flipsheet::kit::compat
