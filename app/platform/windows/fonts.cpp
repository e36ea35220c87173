#include "app/platform/windows/shell.hpp"

#include <dwrite.h>

#include <array>

#include "app/platform/system.hpp"

namespace flipsheet::platform {
namespace {

// Those that Windows itself shows names in.
constexpr std::array kInterfaceFamilies{L"Segoe UI",      L"Yu Gothic UI", L"Microsoft YaHei UI",
                                        L"Malgun Gothic", L"Nirmala UI",   L"Leelawadee UI",
                                        L"Ebrima",        L"Gadugi",       L"Segoe UI Symbol"};

std::optional<FontFile> fileOfFont(IDWriteFont& font) {
    ComPtr<IDWriteFontFace> face;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteLocalFontFileLoader> local;
    UINT32 count = 1, keyBytes = 0, length = 0;
    const void* key = nullptr;
    if (FAILED(font.CreateFontFace(&face)) || FAILED(face->GetFiles(&count, &file)) ||
        FAILED(file->GetReferenceKey(&key, &keyBytes)) || FAILED(file->GetLoader(&loader)) ||
        FAILED(loader.As(&local)) || FAILED(local->GetFilePathLengthFromKey(key, keyBytes, &length)))
        return std::nullopt;
    std::wstring path(length, L'\0');
    if (FAILED(local->GetFilePathFromKey(key, keyBytes, path.data(), length + 1))) return std::nullopt;
    return FontFile{path, static_cast<int>(face->GetIndex())};
}

std::optional<FontFile> fontInFamily(IDWriteFontCollection& fonts, UINT32 index, char32_t character) {
    ComPtr<IDWriteFontFamily> family;
    ComPtr<IDWriteFont> font;
    BOOL has = FALSE;
    if (FAILED(fonts.GetFontFamily(index, &family)) ||
        FAILED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_NORMAL, DWRITE_FONT_STRETCH_NORMAL,
                                            DWRITE_FONT_STYLE_NORMAL, &font)) ||
        font->IsSymbolFont() != FALSE || FAILED(font->HasCharacter(character, &has)) || has == FALSE)
        return std::nullopt;
    return fileOfFont(*font.Get());
}

// The user's own comes first, as Chinese and Japanese draw the same characters differently.
std::vector<std::wstring> preferredFamilies(FontKind kind) {
    if (kind == FontKind::Emoji) return {L"Segoe UI Emoji"};
    std::vector<std::wstring> names(kInterfaceFamilies.begin(), kInterfaceFamilies.end());
    NONCLIENTMETRICSW metrics{};
    metrics.cbSize = sizeof metrics;
    if (SystemParametersInfoW(SPI_GETNONCLIENTMETRICS, sizeof metrics, &metrics, 0) != FALSE)
        names.emplace(names.begin(), metrics.lfMessageFont.lfFaceName);
    return names;
}

}  // namespace

std::optional<FontFile> findSystemFont(char32_t character, FontKind kind) {
    ComPtr<IDWriteFactory> factory;
    ComPtr<IDWriteFontCollection> fonts;
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                   reinterpret_cast<IUnknown**>(factory.GetAddressOf()))) ||
        FAILED(factory->GetSystemFontCollection(&fonts, FALSE)))
        return std::nullopt;
    for (const std::wstring& name : preferredFamilies(kind)) {
        UINT32 index = 0;
        BOOL exists = FALSE;
        if (FAILED(fonts->FindFamilyName(name.c_str(), &index, &exists)) || exists == FALSE) continue;
        if (auto file = fontInFamily(*fonts.Get(), index, character)) return file;
    }
    if (kind == FontKind::Emoji) return std::nullopt;
    for (UINT32 index = 0; index < fonts->GetFontFamilyCount(); ++index)
        if (auto file = fontInFamily(*fonts.Get(), index, character)) return file;
    return std::nullopt;
}

}  // namespace flipsheet::platform
