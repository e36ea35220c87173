#pragma once

#include <array>
#include <deque>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/kit/platform.hpp"

struct ImFont;

namespace flipsheet::kit {

enum class Font { Body, Small, Strong, Title, Icon, SmallIcon, LargeIcon, Count };

// The type at the present scale. It starts with few glyphs, and takes in others as text needs them.
class Fonts {
public:
    explicit Fonts(const Platform& platform) : platform_(platform) {}
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    // Call between frames.
    void prepare(double scale);
    void need(std::string_view text);
    bool isStale() const { return stale_; }

    ImFont* face(Font font) const { return faces_[static_cast<int>(font)]; }
    // In the screen's own pixels.
    float size(Font font) const;

private:
    struct Fallback {
        FontFile file;
        std::string bytes;
    };

    void build();
    bool findFallbacks();

    const Platform& platform_;
    std::array<ImFont*, static_cast<int>(Font::Count)> faces_{};
    std::set<char32_t> characters_{U'…', U'×', U'·', U'–', U'−', U'←',
                                   U'↑', U'→', U'↓', U'“', U'”', U'\ufffd'};
    std::set<char32_t> searched_;
    std::set<char32_t> drawnBySystem_;
    std::deque<Fallback> fallbacks_;
    std::vector<unsigned short> textRanges_;
    std::vector<unsigned short> iconRanges_;
    std::vector<unsigned short> largeIconRanges_;
    TextureId atlas_ = 0;
    double scale_ = 0;
    bool stale_ = true;
};

}  // namespace flipsheet::kit
