#include <SDL.h>
#include <fontconfig/fontconfig.h>
#include <unistd.h>

#include <cstdlib>

#include "app/platform/linux/desktop_programs.hpp"
#include "app/platform/system.hpp"
#include "core/base/strings.hpp"
#include "core/io/data_folder.hpp"
#include "core/io/paths.hpp"

namespace flipsheet::platform {
namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

Path ownFolder(const char* name, const char* underHome) {
    if (const Path folder = variable(name); folder.is_absolute()) return folder / "flipsheet";
    return variable("HOME").empty() ? Path{} : Path(variable("HOME")) / underHome / "flipsheet";
}

// Xlib is loaded by hand, as SDL loads it, so that the program also starts where there is none.
std::string xResources() {
    const std::unique_ptr<void, decltype(&SDL_UnloadObject)> xlib(SDL_LoadObject("libX11.so.6"),
                                                                  SDL_UnloadObject);
    if (!xlib) return {};
    const auto open = reinterpret_cast<void* (*)(const char*)>(SDL_LoadFunction(xlib.get(), "XOpenDisplay"));
    const auto read =
        reinterpret_cast<const char* (*)(void*)>(SDL_LoadFunction(xlib.get(), "XResourceManagerString"));
    const auto close = reinterpret_cast<int (*)(void*)>(SDL_LoadFunction(xlib.get(), "XCloseDisplay"));
    if (open == nullptr || read == nullptr || close == nullptr) return {};
    const std::unique_ptr<void, int (*)(void*)> display(open(nullptr), close);
    const char* resources = display ? read(display.get()) : nullptr;
    return resources != nullptr ? resources : "";
}

}  // namespace

editor::Host hostOfThisMachine() {
    const Path data = io::findDataFolder();
    return {.configFolder = ownFolder("XDG_CONFIG_HOME", ".config"),
            .stateFolder = ownFolder("XDG_STATE_HOME", ".local/state"),
            .samplesFolder = data.empty() ? data : data / "samples",
            .homeFolder = io::absolutePath(variable("HOME").empty() ? "." : variable("HOME")),
            .askDesktop = askWithDesktopDialog,
            .showInFolder = showInFileManager};
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool hasDisplay() {
    return !(variable("DISPLAY") + variable("WAYLAND_DISPLAY") + variable("SDL_VIDEODRIVER")).empty();
}

double desktopScale() {
    constexpr std::string_view kKey = "Xft.dpi:";
    const auto sensible = [](double scale) { return std::clamp(std::round(scale * 4) / 4, 1.0, 4.0); };
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return 1;
    if (const std::optional<double> asked = parseNumber(variable("GDK_SCALE"))) return sensible(*asked);
    const std::string resources = xResources();
    const std::size_t key = resources.find(kKey);
    if (key == std::string::npos) return 1;
    const std::string_view rest = std::string_view(resources).substr(key + kKey.size());
    return sensible(parseNumber(trimmed(rest.substr(0, rest.find('\n')))).value_or(96) / 96);
}

WindowExtras windowExtras() {
    return {};
}

std::optional<FontFile> findSystemFont(char32_t character, FontKind kind) {
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> wanted(FcCharSetCreate(), FcCharSetDestroy);
    FcCharSetAddChar(wanted.get(), character);
    const char* const name =
        kind == FontKind::Emoji ? "emoji:color=true" : "sans-serif:outline=true:color=false";
    const Pattern pattern(FcNameParse(reinterpret_cast<const FcChar8*>(name)), FcPatternDestroy);
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result{};
    const Pattern match(FcFontMatch(nullptr, pattern.get(), &result), FcPatternDestroy);

    FcCharSet* has = nullptr;
    FcChar8* file = nullptr;
    int face = 0;
    if (!match || FcPatternGetCharSet(match.get(), FC_CHARSET, 0, &has) != FcResultMatch ||
        FcCharSetHasChar(has, character) == FcFalse ||
        FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch)
        return std::nullopt;
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &face);
    return FontFile{reinterpret_cast<const char*>(file), face & 0xffff};
}

}  // namespace flipsheet::platform
