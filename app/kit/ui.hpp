#pragma once

#include <flipsheet/time.hpp>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/kit/input.hpp"
#include "app/kit/keyboard.hpp"
#include "app/kit/menu.hpp"
#include "app/kit/painter.hpp"
#include "app/kit/phase.hpp"
#include "app/kit/typing.hpp"

namespace flipsheet::kit {

enum class Cursor { Arrow, Text, Hand, Cross, Move, ResizeX, ResizeY, ResizeFalling, ResizeRising };

// What tests and scripts find a widget by. Its areas are in the screen's own pixels.
struct Widget {
    std::string path;  // "Timeline/Frame 3/End"
    Area area;
    Area visible;  // the part of the window that is not clipped away here
    std::string text;
    bool isOnTop = true;  // not under a dialog or menu
};

struct TouchOptions {
    std::string_view text{};  // what the widget reads
    Cursor cursor = Cursor::Arrow;
    bool takesFocus = false;  // Tab stops here
    Button button = Button::Left;
    int identity = 0;  // if not 0, stands for a name that may change during a drag
};

struct Touch {
    WidgetId id = 0;
    bool hovered = false;
    bool held = false;
    bool pressed = false;
    bool clicked = false;  // released without a drag, or Enter or Space while focused
    bool doubleClicked = false;
    bool rightClicked = false;
    bool focused = false;
    bool focusArrived = false;
    bool dragging = false;
    bool dropped = false;
    std::optional<Phase> drag{};  // when it has moved, ended or been cancelled with Escape
    Vec2 from{};
    Vec2 delta{};
};

struct ScrollState {
    double offset = 0;
    double length = 0;
};

// One window's pointer, keys and focus, frame by frame. Where widgets overlap, the first asked wins.
class Ui : public Painter {
public:
    // Names within it get its name and a slash in front.
    class [[nodiscard]] Scope {
    public:
        Scope(Ui& ui, std::string_view name, int identity = 0);
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        Ui& ui_;
        std::size_t pathLength_;
        WidgetId seed_;
    };

    // The platform must outlive it, and the ImGui context must be current.
    explicit Ui(Platform& platform);

    void beginFrame(Size pixels, double scale, Ticks now);
    // What follows lies over all before it, and takes the pointer and the keys from them.
    void beginLayer(const char* name);
    // The same for a part of the window, leaving the keys where they are.
    void beginOverlay(const char* name, const Area& area);
    void endFrame();

    Area window() const { return window_; }
    Ticks now() const { return now_; }
    Vec2 pointer() const { return input.pointer * pixel(); }
    // Whether the pointer is there, with no other layer between and no drag under way.
    bool isPointerIn(const Area& area) const;
    bool isDragging() const { return drag_.id != 0; }
    // Whether another frame would differ, with no more input.
    bool isUnsettled() const;
    bool lacksGlyphs() const;

    WidgetId idOf(std::string_view name, int identity = 0) const;
    Touch touch(std::string_view name, const Area& area, const TouchOptions& options = {});
    // For what is only read, or is hit-tested by its canvas.
    void record(std::string_view name, const Area& area, std::string_view text = {});

    // Whether this frame's key is for the layer being drawn.
    bool hasKeys() const { return layer_ + 1 >= lastLayerCount_ && !isDragging(); }
    // True, once, if that chord was pressed.
    bool takeKey(std::string_view chord);
    std::optional<Chord> takeAnyKey();

    void focusPath(std::string path);
    bool hasFocus() const { return focused_ != 0; }
    void startTyping(Typing typing);
    void finishTyping(bool commits);
    // Draws the field that is being typed in.
    void drawTyping(const Area& area, const Area& textArea);

    void copyToClipboard(const std::string& text) const { platform_.writeClipboard(text); }

    // Call while the area is hovered.
    void tooltip(const Area& area, std::string_view text, std::string_view keys = {});

    Keyboard keyboard;  // the platform keeps it up to date
    InputQueue queue;
    InputState input;
    std::optional<Typing> typing;
    std::optional<PopupMenu> menu;
    std::map<WidgetId, ScrollState> scrolls;
    std::optional<Area> wantsInView;  // the innermost scrolling list answers
    double valueAtPress = 0;          // of the number that is being dragged
    std::vector<std::string> complaints;

    // These are set anew in each frame.
    Cursor cursor = Cursor::Arrow;
    WidgetId entered = 0;  // the field that Enter has just ended
    std::string hint;      // for the status bar
    bool isAnimating = false;
    bool spaceWouldPan = false;
    bool spaceHasPanned = false;

    bool recordsWidgets = false;
    std::vector<Widget> widgets;

private:
    struct Drag {
        WidgetId id = 0;
        Vec2 from{};
        Vec2 last{};
        Modifiers modifiers{};
        bool hasMoved = false;
        bool isCancelled = false;
        bool wasDrawn = true;
    };
    struct Tooltip {
        Area area{};
        std::string text{};
        std::string keys{};
        Ticks since{0};
        bool isAsked = false;
        bool isShown = false;
    };

    void routeInput();
    void followDrag(Touch& touch, bool released);
    void followFocus(Touch& touch, std::string_view name, const Area& area);
    void moveFocus();
    void passKeysToField();
    void passPointerToField(double textLeft);
    void drawTooltip();

    Platform& platform_;
    Area window_;
    Ticks now_{0};
    std::string path_;
    WidgetId seed_ = 0;
    int layer_ = 0;
    int lastLayerCount_ = 1;
    Drag drag_;
    Tooltip tooltip_;
    WidgetId focused_ = 0;
    WidgetId focusArriving_ = 0;
    std::string pathToFocus_;
    int framesToFindPath_ = 0;
    std::vector<WidgetId> tabOrder_;
    int typingSerial_ = 0;
};

}  // namespace flipsheet::kit
