// Decodes an image with SDL2_image and does nothing else: the baseline for slicing and packing.
#include <SDL_image.h>

int main(int argc, char** argv) {
    return argc == 2 && IMG_Load(argv[1]) != nullptr ? 0 : 1;
}
