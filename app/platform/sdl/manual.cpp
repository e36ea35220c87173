#include "app/platform/sdl/manual.hpp"

#include <SDL.h>

#include "core/io/data_folder.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"

namespace flipsheet::platform {

Status showManualInBrowser(const std::string& page) {
    for (const char* place : {"docs", "../share/doc/flipsheet"}) {
        const Path file = io::absolutePath(io::programPath().parent_path() / place / page).make_preferred();
        if (!io::isPresent(file)) continue;
        if (SDL_OpenURL(file.string().c_str()) == 0) return {};
        return Error{"No browser was found to show " + file.string() + "."};
    }
    return Error{"The manual is not installed beside this program."};
}

}  // namespace flipsheet::platform
