#include "app/kit/compat.hpp"

#include <cstring>
#include <vector>

#define FLIPSHEET_IMGUI_HAS_KEY_EVENTS (IMGUI_VERSION_NUM >= 18700)
#define FLIPSHEET_IMGUI_HAS_PLATFORM_IO (IMGUI_VERSION_NUM >= 19110)
#define FLIPSHEET_IMGUI_OWNS_TEXTURES (IMGUI_VERSION_NUM >= 19200)

#if !FLIPSHEET_IMGUI_OWNS_TEXTURES && defined(FLIPSHEET_IMGUI_FREETYPE)
#include <imgui_freetype.h>
#endif

namespace flipsheet::kit::compat {
namespace {

struct EditKey {
    std::string_view name;
    decltype(ImGuiKey_Tab) key;
};

constexpr std::array<EditKey, 13> kEditKeys{{{"Left", ImGuiKey_LeftArrow},
                                             {"Right", ImGuiKey_RightArrow},
                                             {"Home", ImGuiKey_Home},
                                             {"End", ImGuiKey_End},
                                             {"Delete", ImGuiKey_Delete},
                                             {"Backspace", ImGuiKey_Backspace},
                                             {"Insert", ImGuiKey_Insert},
                                             {"A", ImGuiKey_A},
                                             {"C", ImGuiKey_C},
                                             {"V", ImGuiKey_V},
                                             {"X", ImGuiKey_X},
                                             {"Y", ImGuiKey_Y},
                                             {"Z", ImGuiKey_Z}}};

const Platform& currentPlatform() {
    return *static_cast<const Platform*>(ImGui::GetIO().UserData);
}

template <class Context>
const char* readClipboard(Context /*unused*/) {
    // ImGui reads the text after this returns.
    thread_local std::string text;
    text = currentPlatform().readClipboard();
    return text.c_str();
}

template <class Context>
void writeClipboard(Context /*unused*/, const char* text) {
    currentPlatform().writeClipboard(text);
}

ImTextureID textureId(TextureId texture) {
    ImTextureID id{};
    std::memcpy(static_cast<void*>(&id), &texture, std::min(sizeof id, sizeof texture));
    return id;
}

}  // namespace

void setUp(Platform& platform) {
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &platform;
    if (!platform.renders) standInForBackEnd();
#if FLIPSHEET_IMGUI_HAS_KEY_EVENTS
    io.ConfigInputTrickleEventQueue = false;
#else
    for (const EditKey& edit : kEditKeys) io.KeyMap[edit.key] = edit.key;
#endif
    if (!platform.readClipboard) return;
#if FLIPSHEET_IMGUI_HAS_PLATFORM_IO
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = readClipboard<ImGuiContext*>;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = writeClipboard<ImGuiContext*>;
#else
    io.GetClipboardTextFn = readClipboard<void*>;
    io.SetClipboardTextFn = writeClipboard<void*>;
#endif
}

void passInput(const InputState& input, bool withKeys) {
    ImGuiIO& io = ImGui::GetIO();
    const ImVec2 pointer{static_cast<float>(input.pointer.x), static_cast<float>(input.pointer.y)};
    const Modifiers held = withKeys ? input.modifiers : Modifiers{};
    const auto isDown = [&](const EditKey& edit) {
        return withKeys && input.key && input.key->key == edit.name;
    };
#if FLIPSHEET_IMGUI_HAS_KEY_EVENTS
    io.AddMousePosEvent(pointer.x, pointer.y);
    for (int button = 0; button < 3; ++button) io.AddMouseButtonEvent(button, input.buttons[button]);
    io.AddKeyEvent(ImGuiMod_Ctrl, held.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, held.shift);
    for (const EditKey& edit : kEditKeys) io.AddKeyEvent(edit.key, isDown(edit));
#else
    io.MousePos = pointer;
    for (int button = 0; button < 3; ++button) io.MouseDown[button] = input.buttons[button];
    io.KeyCtrl = held.ctrl;
    io.KeyShift = held.shift;
    for (const EditKey& edit : kEditKeys) io.KeysDown[edit.key] = isDown(edit);
#endif
    if (withKeys) io.AddInputCharactersUTF8(input.typed.c_str());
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

void buildFonts([[maybe_unused]] const Platform& platform, [[maybe_unused]] TextureId& atlas,
                [[maybe_unused]] std::span<const DrawnGlyph> drawn) {
#if !FLIPSHEET_IMGUI_OWNS_TEXTURES
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    fonts.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
#ifdef FLIPSHEET_IMGUI_FREETYPE
    fonts.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    fonts.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#endif
    std::vector<int> places;
    for (const auto& [font, character, glyph] : drawn)
        places.push_back(fonts.AddCustomRectFontGlyph(font, character, glyph.width(), glyph.height(),
                                                      static_cast<float>(glyph.width())));
    unsigned char* coverage = nullptr;
    Size size;
    fonts.GetTexDataAsAlpha8(&coverage, &size.w, &size.h);
    Image image(size);
    for (Rgba& pixel : image.pixels()) pixel = {255, 255, 255, *coverage++};
    for (std::size_t index = 0; index < drawn.size(); ++index) {
        const ImFontAtlasCustomRect& place = *fonts.GetCustomRectByIndex(places[index]);
        image.paste(drawn[index].image, drawn[index].image.bounds(), {place.X, place.Y});
    }
    if (atlas != 0) platform.destroyTexture(atlas);
    atlas = platform.createTexture(image);
    fonts.SetTexID(textureId(atlas));
    fonts.ClearTexData();
#endif
}

bool hasGlyph(ImFont& font, ImWchar character) {
#if FLIPSHEET_IMGUI_OWNS_TEXTURES
    return font.IsGlyphInFont(character);
#else
    return font.FindGlyphNoFallback(character) != nullptr;
#endif
}

void pushFont(ImFont* font, [[maybe_unused]] float size) {
#if FLIPSHEET_IMGUI_OWNS_TEXTURES
    ImGui::PushFont(font, size);
#else
    ImGui::PushFont(font);
#endif
}

void styleCaret([[maybe_unused]] ImU32 color) {
#if FLIPSHEET_IMGUI_OWNS_TEXTURES
    ImGui::GetStyle().Colors[ImGuiCol_InputTextCursor] = ImGui::ColorConvertU32ToFloat4(color);
    ImGui::GetStyle().Colors[ImGuiCol_NavCursor] = {};
#else
    ImGui::GetStyle().Colors[ImGuiCol_NavHighlight] = {};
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
