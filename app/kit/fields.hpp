#pragma once

#include "app/kit/widgets.hpp"
#include "core/base/durations.hpp"
#include "core/base/limits.hpp"

// A click on a field types in it, and a drag across a number changes it. An empty value reads "Mixed".
namespace flipsheet::kit {

struct TextField {
    std::optional<std::string> value{};
    Change<std::string> change{};
    std::string_view placeholder{};
    bool startsTyping = false;
};

void textField(Ui& ui, std::string_view name, const Area& area, const TextField& field);

// For a filter or a file's name: the text changes as it is typed, and Enter and Escape are left to the
// caller.
void liveField(Ui& ui, std::string_view name, const Area& area, std::string& text,
               std::string_view placeholder, Icon icon, bool startsTyping);

struct NumberField {
    std::optional<double> value{};
    Change<double> change{};
    double least = -kMaxCoordinate;
    double most = kMaxCoordinate;
    int decimals = 0;
    double step = 1;            // of a drag
    std::string_view unit{};    // "×", " px/s"
    std::string_view prefix{};  // "W"
    std::string_view zero{};    // what 0 is called
    double barEnd = 0;          // if above 0, a bar shows the value as a share of this
    std::string_view tooltip{};
};

void numberField(Ui& ui, std::string_view name, const Area& area, const NumberField& field);

struct DurationField {
    std::optional<Ticks> value{};
    Change<Ticks> change{};
    TimeUnit unit = TimeUnit::Milliseconds;
    int gameRate = 60;
};

// The other unit stands dimly beside the value.
void durationField(Ui& ui, std::string_view name, const Area& area, const DurationField& field);

void colorField(Ui& ui, std::string_view name, const Area& area, Rgba color, const Change<Rgba>& change);

}  // namespace flipsheet::kit
