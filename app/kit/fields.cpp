#include "app/kit/fields.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/base/strings.hpp"

namespace flipsheet::kit {
namespace {

constexpr double kDragPerStep = 4;

struct FieldFace {
    std::string shown{};
    bool isDim = false;
    std::string toType{};
    std::string_view prefix{};
    std::string aside{};
    Icon icon = Icon::None;
    double bar = 0;
    Cursor cursor = Cursor::Text;
    bool startsTyping = false;
    bool isLive = false;
};

// The commit is made only when typing starts.
Touch drawField(Ui& ui, std::string_view name, const Area& area, const FieldFace& face,
                const std::function<std::function<void(const std::string&)>()>& makeCommit) {
    const Theme& theme = ui.theme;
    const WidgetId id = ui.idOf(name);
    const auto isTyping = [&] { return ui.typing && ui.typing->id == id; };
    // While it is typed in, drawTyping() has the pointer.
    const Touch touch = ui.touch(name, area,
                                 {.text = face.shown,
                                  .cursor = face.cursor,
                                  .takesFocus = true,
                                  .button = isTyping() ? Button::Middle : Button::Left});
    if (!isTyping() && (touch.clicked || touch.focusArrived || face.startsTyping))
        ui.startTyping({.id = id, .text = face.toType, .commit = makeCommit(), .isLive = face.isLive});

    ui.fill(area, theme.well, kRadius);
    if (face.bar > 0 && !isTyping())
        ui.fill(Area(area).takeLeft(std::max(area.w * std::min(face.bar, 1.0), 8.0)),
                faded(theme.accent, 0.16), kRadius);
    ui.outline(area,
               isTyping() || touch.dragging ? theme.accent : faded(theme.line, touch.hovered ? 1 : 0.45),
               kRadius);
    Area inside = area.inset(7, 0);
    if (face.icon != Icon::None) ui.icon(inside.takeLeft(14, 5), face.icon, theme.faint, Font::SmallIcon);
    if (!face.prefix.empty())
        ui.text(inside.takeLeft(ui.textWidth(face.prefix, Font::Small), 5), face.prefix,
                {theme.faint, Font::Small});
    if (isTyping()) {
        if (ui.typing->text.empty() && ui.input.composition.text.empty() && face.isDim)
            ui.text(inside.moved({2, 0}), face.shown, {theme.faint});
        ui.drawTyping(area, inside.inset(-1, 0));
        return touch;
    }
    if (ui.textWidth(face.shown) + ui.textWidth(face.aside, Font::Small) + 8 < inside.w)
        ui.text(inside, face.aside, {theme.faint, Font::Small, Align::Right});
    if (!ui.text(inside, face.shown,
                 {.color = face.isDim ? theme.faint : theme.text, .keepsEnd = !face.isDim}) &&
        touch.hovered)
        ui.tooltip(area, face.shown);
    return touch;
}

// In whole steps from where the drag began; Shift goes ten times as fast.
double draggedValue(Ui& ui, const Touch& touch, double step) {
    const double steps = std::round(touch.delta.x / kDragPerStep) * (ui.input.modifiers.shift ? 10 : 1);
    return steps == 0 ? ui.valueAtPress : (std::round(ui.valueAtPress / step) + steps) * step;
}

Result<double> readNumber(std::string_view typed, const NumberField& field) {
    const std::string text = lowerCase(trimmed(typed));
    if (!field.zero.empty() && (text.empty() || text == lowerCase(field.zero))) return 0.0;
    // A unit may follow, as the field shows it.
    const std::size_t end = text.find_last_of(kDigits) + 1;
    const std::string_view unit = trimmed(std::string_view(text).substr(end));
    const std::optional<double> number = parseNumber(text.substr(0, end));
    if (!number || !(unit.empty() || unit == trimmed(field.unit) || unit == "x" || unit == "px"))
        return Error{fmt::format("“{}” is not a number.", typed)};
    if (field.decimals == 0 && *number != std::round(*number))
        return Error{fmt::format("{} is not a whole number.", text)};
    if (*number < field.least || *number > field.most)
        return Error{fmt::format("{} is outside the range of {} to {}.", text, formatNumber(field.least, 3),
                                 formatNumber(field.most, 3))};
    return *number;
}

template <class Value>
void deliver(Ui& ui, const std::string& name, const Result<Value>& value, const Change<Value>& change) {
    if (value)
        change(*value, Phase::Commit);
    else
        ui.complaints.push_back(value.error().within(name).message);
}

}  // namespace

void textField(Ui& ui, std::string_view name, const Area& area, const TextField& field) {
    const std::string text = field.value.value_or("");
    const std::string shown = !field.value ? "Mixed" : text.empty() ? std::string(field.placeholder) : text;
    drawField(ui, name, area,
              {.shown = shown, .isDim = text.empty(), .toType = text, .startsTyping = field.startsTyping},
              [&] {
                  return [change = field.change](const std::string& typed) {
                      change(std::string(trimmed(typed)), Phase::Commit);
                  };
              });
}

void liveField(Ui& ui, std::string_view name, const Area& area, std::string& text,
               std::string_view placeholder, Icon icon, bool startsTyping) {
    const Touch touch = drawField(ui, name, area,
                                  {.shown = text.empty() ? std::string(placeholder) : text,
                                   .isDim = text.empty(),
                                   .toType = text,
                                   .icon = icon,
                                   .startsTyping = startsTyping,
                                   .isLive = true},
                                  [] { return nullptr; });
    if (ui.typing && ui.typing->id == touch.id) text = ui.typing->text;
}

void numberField(Ui& ui, std::string_view name, const Area& area, const NumberField& field) {
    const std::string digits = field.value ? formatNumber(*field.value, field.decimals) : "";
    const bool isNamedZero = field.value == 0 && !field.zero.empty();
    const FieldFace face{.shown = !field.value  ? "Mixed"
                                  : isNamedZero ? std::string(field.zero)
                                                : digits + std::string(field.unit),
                         .isDim = !field.value,
                         .toType = digits,
                         .prefix = field.prefix,
                         .bar = field.barEnd > 0 ? field.value.value_or(0) / field.barEnd : 0,
                         .cursor = Cursor::ResizeX};
    const Touch touch = drawField(ui, name, area, face, [&] {
        return [&ui, field, title = std::string(name)](const std::string& typed) {
            deliver(ui, title, readNumber(typed, field), field.change);
        };
    });
    if (touch.hovered) {
        ui.hint = "Click to type a value, or drag sideways to change it";
        ui.tooltip(area, field.tooltip);
    }
    if (touch.pressed) ui.valueAtPress = field.value.value_or(std::max(field.least, 0.0));
    if (touch.drag)
        field.change(std::clamp(draggedValue(ui, touch, field.step), field.least, field.most), *touch.drag);
}

void durationField(Ui& ui, std::string_view name, const Area& area, const DurationField& field) {
    const bool inFrames = field.unit == TimeUnit::GameFrames;
    const auto inUnit = [&](TimeUnit unit) {
        return field.value ? formatDuration(*field.value, unit, field.gameRate) : "";
    };
    const FieldFace face{.shown = field.value ? inUnit(field.unit) : "Mixed",
                         .isDim = !field.value,
                         .toType = inUnit(field.unit),
                         .aside = inUnit(inFrames ? TimeUnit::Milliseconds : TimeUnit::GameFrames),
                         .cursor = Cursor::ResizeX};
    const Touch touch = drawField(ui, name, area, face, [&] {
        return [&ui, field, title = std::string(name)](const std::string& typed) {
            deliver(ui, title, parseDuration(typed, field.gameRate, field.unit), field.change);
        };
    });
    if (touch.hovered) ui.hint = "Click and type 100, 100ms, 0.1s, 1/60, 6f or 12fps, or drag sideways";
    const double step = inFrames ? toMillis(gameFrames(1, field.gameRate)) : 5;
    if (touch.pressed) ui.valueAtPress = toMillis(field.value.value_or(std::chrono::milliseconds{100}));
    if (touch.drag)
        field.change(std::min(fromMillis(std::max(draggedValue(ui, touch, step), step)), kMaxDuration),
                     *touch.drag);
}

void colorField(Ui& ui, std::string_view name, const Area& area, Rgba color, const Change<Rgba>& change) {
    Area rest = area;
    const Area swatch = rest.takeLeft(area.h, 4);
    ui.fill(swatch, color, kRadius);
    ui.outline(swatch, ui.theme.line, kRadius);
    textField(ui, name, rest,
              {formatColor(color), [&ui, change, title = std::string(name)](const std::string& typed, Phase) {
                   const std::optional<Rgba> read = parseColor(typed);
                   deliver<Rgba>(ui, title,
                                 read ? Result<Rgba>(*read)
                                      : Error{fmt::format("“{}” is not a colour such as #ff00ff.", typed)},
                                 change);
               }});
}

}  // namespace flipsheet::kit
