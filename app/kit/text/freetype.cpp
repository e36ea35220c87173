#include "app/kit/text/freetype.hpp"

#include <new>

namespace flipsheet::kit {

std::shared_ptr<FT_FaceRec> openFace(std::string_view bytes, int index) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
    // A library closes its faces.
    const std::shared_ptr<FT_LibraryRec_> owner(library, FT_Done_FreeType);
    FT_Face face = nullptr;
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), index, &face) != 0)
        return nullptr;
    return {owner, face};
}

}  // namespace flipsheet::kit
