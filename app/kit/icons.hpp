#pragma once

#include <array>

namespace flipsheet::kit {

// One list gives both the names and the glyphs to load: code points of the Material Icons font.
// clang-format off
#define FLIPSHEET_ICONS(ICON) \
    ICON(Add, 0xe145) ICON(Minus, 0xe15b) ICON(Close, 0xe5cd) ICON(Check, 0xe5ca) \
    ICON(Search, 0xe8b6) ICON(Folder, 0xe2c7) ICON(Open, 0xe2c8) ICON(Save, 0xe161) \
    ICON(Undo, 0xe166) ICON(Redo, 0xe15a) ICON(Copy, 0xe14d) ICON(Cut, 0xe14e) \
    ICON(Paste, 0xe14f) ICON(Delete, 0xe872) ICON(Rename, 0xe3c9) ICON(Play, 0xe037) \
    ICON(Pause, 0xe034) ICON(First, 0xe045) ICON(Last, 0xe044) ICON(Previous, 0xe408) \
    ICON(Next, 0xe409) ICON(Loop, 0xe040) ICON(Once, 0xe31c) ICON(Oscillate, 0xea18) \
    ICON(Reverse, 0xe8d4) ICON(Replay, 0xe042) ICON(Range, 0xe041) ICON(ZoomIn, 0xe8ff) \
    ICON(ZoomOut, 0xe900) ICON(Fit, 0xea10) ICON(Expand, 0xf1ce) ICON(Shrink, 0xf1cf) \
    ICON(Grid, 0xe3ec) ICON(Gallery, 0xe9b0) ICON(Box, 0xe3c6) ICON(Rectangle, 0xe3c2) \
    ICON(Select, 0xe569) ICON(Eyedropper, 0xe3b8) ICON(Exclude, 0xe14b) ICON(Detect, 0xe663) \
    ICON(Onion, 0xe53b) ICON(Visible, 0xe8f4) ICON(Trace, 0xe922) ICON(Compare, 0xe3b9) \
    ICON(Mirror, 0xe3e8) ICON(Point, 0xe55c) ICON(Move, 0xe89f) ICON(Event, 0xea0b) \
    ICON(Warning, 0xe002) ICON(Error, 0xe000) ICON(Info, 0xe88e) ICON(Done, 0xe86c) \
    ICON(Image, 0xe3f4) ICON(Clip, 0xe71c) ICON(File, 0xe873) ICON(Keyboard, 0xe312) \
    ICON(History, 0xe889) ICON(Theme, 0xe518) ICON(Export, 0xe6b8) ICON(Drop, 0xe2c4) \
    ICON(Dropdown, 0xe5cf) ICON(Up, 0xe5d8) ICON(Home, 0xe88a) ICON(Merge, 0xe0b3) \
    ICON(Split, 0xe0b6) ICON(Columns, 0xe8f3) ICON(Rows, 0xf101) ICON(Link, 0xe157) \
    ICON(Unlink, 0xe16f) ICON(Stage, 0xea28) ICON(Timer, 0xe425) ICON(Slow, 0xe068) \
    ICON(Duplicate, 0xe3bb) ICON(Feet, 0xe258) ICON(Centre, 0xe3b4) ICON(Flag, 0xe153) \
    ICON(Facing, 0xe87a) ICON(Help, 0xe8fd) ICON(Curve, 0xe6e1) ICON(AddImage, 0xe43e) \
    ICON(SelectAll, 0xe162) ICON(Board, 0xe5c3) ICON(Instance, 0xe7fe) ICON(Backdrop, 0xe1bc) \
    ICON(Append, 0xe03b) ICON(New, 0xe89c) ICON(Quit, 0xe9ba) ICON(More, 0xe5d3) \
    ICON(Sound, 0xe050) ICON(Muted, 0xe04f) ICON(Span, 0xe915) ICON(Motion, 0xe566) \
    ICON(Table, 0xf1be) ICON(Pin, 0xf10d) ICON(Record, 0xe061) ICON(Dummy, 0xe92c) \
    ICON(Hidden, 0xe8f5) ICON(Palette, 0xe40a) ICON(Down, 0xe5db) ICON(Layers, 0xe3e0)
// clang-format on

#define FLIPSHEET_ICON_NAME(name, code) name = (code),
#define FLIPSHEET_ICON_CODE(name, code) char32_t{code},

enum class Icon : char32_t { None = 0, FLIPSHEET_ICONS(FLIPSHEET_ICON_NAME) };

inline constexpr std::array kIconCodePoints{FLIPSHEET_ICONS(FLIPSHEET_ICON_CODE)};

#undef FLIPSHEET_ICON_CODE
#undef FLIPSHEET_ICON_NAME
#undef FLIPSHEET_ICONS

}  // namespace flipsheet::kit
