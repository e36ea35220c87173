#include "app/kit/compat.hpp"

#include <cmath>
#include <cstring>

#define FLIPSHEET_IMGUI_HAS_INPUT_EVENTS (IMGUI_VERSION_NUM >= 18700)
#define FLIPSHEET_IMGUI_OWNS_TEXTURES (IMGUI_VERSION_NUM >= 19200)

#if !FLIPSHEET_IMGUI_OWNS_TEXTURES && defined(FLIPSHEET_IMGUI_FREETYPE)
#include <imgui_freetype.h>
#endif

namespace flipsheet::kit::compat {
namespace {

ImTextureID textureId(TextureId texture) {
    ImTextureID id{};
    std::memcpy(static_cast<void*>(&id), &texture, std::min(sizeof id, sizeof texture));
    return id;
}

}  // namespace

void setUp(const Platform& platform) {
    if (!platform.renders) standInForBackEnd();
#if FLIPSHEET_IMGUI_HAS_INPUT_EVENTS
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#endif
}

void passPointer(const InputState& input) {
    ImGuiIO& io = ImGui::GetIO();
    const ImVec2 pointer{static_cast<float>(input.pointer.x), static_cast<float>(input.pointer.y)};
#if FLIPSHEET_IMGUI_HAS_INPUT_EVENTS
    io.AddMousePosEvent(pointer.x, pointer.y);
    for (int button = 0; button < 3; ++button) io.AddMouseButtonEvent(button, input.buttons[button]);
#else
    io.MousePos = pointer;
    for (int button = 0; button < 3; ++button) io.MouseDown[button] = input.buttons[button];
#endif
}

void clearFonts() {
#if FLIPSHEET_IMGUI_OWNS_TEXTURES
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImGui::GetIO().FontDefault = nullptr;
    if (!atlas.Fonts.empty()) atlas.ClearFonts();
#else
    ImGui::GetIO().Fonts->Clear();
#endif
}

void buildFonts([[maybe_unused]] const Platform& platform, [[maybe_unused]] TextureId& atlas) {
#if !FLIPSHEET_IMGUI_OWNS_TEXTURES
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    fonts.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
#ifdef FLIPSHEET_IMGUI_FREETYPE
    fonts.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    fonts.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#endif
    unsigned char* coverage = nullptr;
    Size size;
    fonts.GetTexDataAsAlpha8(&coverage, &size.w, &size.h);
    Image image(size);
    for (Rgba& pixel : image.pixels()) pixel = {255, 255, 255, *coverage++};
    if (atlas != 0) platform.destroyTexture(atlas);
    atlas = platform.createTexture(image);
    fonts.SetTexID(textureId(atlas));
    fonts.ClearTexData();
#endif
}

int baselineOf(ImFont& font, [[maybe_unused]] float size) {
#if FLIPSHEET_IMGUI_OWNS_TEXTURES
    return static_cast<int>(std::lround(font.GetFontBaked(size)->Ascent));
#else
    return static_cast<int>(std::lround(font.Ascent));
#endif
}

void pushFont(ImFont* font, [[maybe_unused]] float size) {
#if FLIPSHEET_IMGUI_OWNS_TEXTURES
    ImGui::PushFont(font, size);
#else
    ImGui::PushFont(font);
#endif
}

void addSharpImage(ImDrawList& list, TextureId texture, std::span<const ImVec2, 4> corners, ImVec2 uvFrom,
                   ImVec2 uvTo, ImU32 tint, [[maybe_unused]] bool magnified) {
#if IMGUI_VERSION_NUM >= 19280
    // From this version on, the back end overrides a texture's own filter.
    const ImGuiPlatformIO& samplers = ImGui::GetPlatformIO();
    const bool switches = magnified && samplers.DrawCallback_SetSamplerNearest != nullptr;
    if (switches) list.AddCallback(samplers.DrawCallback_SetSamplerNearest, nullptr);
#endif
    list.AddImageQuad(textureId(texture), corners[0], corners[1], corners[2], corners[3], uvFrom,
                      {uvTo.x, uvFrom.y}, uvTo, {uvFrom.x, uvTo.y}, tint);
#if IMGUI_VERSION_NUM >= 19280
    if (switches) list.AddCallback(samplers.DrawCallback_SetSamplerLinear, nullptr);
#endif
}

void standInForBackEnd() {
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#if FLIPSHEET_IMGUI_OWNS_TEXTURES
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
}

TextureId textureOf(const ImDrawCmd& command) {
    const ImTextureID id = command.GetTexID();
    TextureId texture = 0;
    std::memcpy(&texture, static_cast<const void*>(&id), std::min(sizeof id, sizeof texture));
    return texture;
}

void updateOwnTextures([[maybe_unused]] const Platform& platform) {
#if FLIPSHEET_IMGUI_OWNS_TEXTURES
    for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
        if (texture->Status == ImTextureStatus_OK || texture->Status == ImTextureStatus_Destroyed) continue;
        // The frame that is about to be drawn may still use it.
        if (texture->Status == ImTextureStatus_WantDestroy && texture->UnusedFrames == 0) continue;
        if (texture->TexID != ImTextureID_Invalid)
            platform.destroyTexture(static_cast<TextureId>(texture->TexID));
        if (texture->Status == ImTextureStatus_WantDestroy) {
            texture->SetTexID(ImTextureID_Invalid);
            texture->SetStatus(ImTextureStatus_Destroyed);
        } else {
            const std::shared_ptr<Rgba> borrowed(static_cast<Rgba*>(texture->GetPixels()), [](Rgba*) {});
            texture->SetTexID(
                textureId(platform.createTexture({{texture->Width, texture->Height}, borrowed})));
            texture->SetStatus(ImTextureStatus_OK);
        }
    }
#endif
}

void finishWithoutRenderer() {
    updateOwnTextures(
        {.createTexture = [](const Image&) { return TextureId{1}; }, .destroyTexture = [](TextureId) {}});
}

}  // namespace flipsheet::kit::compat
