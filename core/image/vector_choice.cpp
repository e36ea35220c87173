#include "core/image/vector_choice.hpp"

#include <SDL_cpuinfo.h>

namespace flipsheet::inline image::simd {

bool& usesAvx2() {
    static bool uses = SDL_HasAVX2() == SDL_TRUE;
    return uses;
}

}  // namespace flipsheet::inline image::simd
