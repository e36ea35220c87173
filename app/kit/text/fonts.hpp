#pragma once

#include <array>
#include <memory>
#include <set>
#include <vector>

#include "app/kit/font.hpp"
#include "app/kit/platform.hpp"

struct FT_FaceRec_;
struct ImFont;

namespace flipsheet::kit {

// The built-in type at the present scale. It starts with few glyphs, and takes in others as text needs them.
class Fonts {
public:
    explicit Fonts(const Platform& platform) : platform_(platform) {}
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    // Call between frames. Gives whether any glyph has changed.
    bool prepare(double scale);
    // False if the type lacks the character. A new one is there from the next frame on.
    bool takeIn(char32_t character);
    bool isStale() const { return stale_; }

    ImFont* face(Font font) const { return faces_[static_cast<int>(font)]; }
    // The height of a line, in the screen's own pixels.
    float size(Font font) const;

private:
    void build();

    const Platform& platform_;
    std::array<ImFont*, static_cast<int>(Font::Count)> faces_{};
    std::set<char32_t> characters_{U'…', U'×', U'·', U'–', U'−', U'←',
                                   U'↑', U'→', U'↓', U'“', U'”', U'\ufffd'};
    std::shared_ptr<FT_FaceRec_> regular_;
    std::vector<unsigned short> textRanges_;
    std::vector<unsigned short> iconRanges_;
    std::vector<unsigned short> largeIconRanges_;
    TextureId atlas_ = 0;
    double scale_ = 0;
    bool stale_ = true;
};

}  // namespace flipsheet::kit
