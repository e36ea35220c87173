#pragma once

#include <imgui.h>

#include <span>
#include <string_view>

#include "app/kit/input.hpp"
#include "app/kit/platform.hpp"

// Everything that differs between Dear ImGui 1.86 and 1.92.
namespace flipsheet::kit::compat {

// The platform must outlive the context.
void setUp(Platform& platform);

// Keys matter to ImGui only while a text field is being typed in.
void passInput(const InputState& input, bool withKeys);

struct DrawnGlyph {
    ImFont* font = nullptr;
    ImWchar character = 0;
    Image image{};
};

void clearFonts();
// `atlas` is the texture made by the last call, if this version leaves textures to us. Only then
// are `drawn` added to their fonts.
void buildFonts(const Platform& platform, TextureId& atlas, std::span<const DrawnGlyph> drawn);
bool hasGlyph(ImFont& font, ImWchar character);
void pushFont(ImFont* font, float size);
void styleCaret(ImU32 color);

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
