#include "core/edit/easing.hpp"

#include <cmath>

namespace flipsheet::edit {
namespace {

constexpr double kSteepness = 1.8;

// Every curve is a power, whole or in two halves, so its inverse is the same curve with 1 / power.
double powerCurve(Easing easing, double at, double power) {
    if (easing == Easing::Even) return at;
    if (easing == Easing::In) return std::pow(at, power);
    if (easing == Easing::Out) return 1 - std::pow(1 - at, power);
    if (easing == Easing::SlowMiddle) power = 1 / power;
    return at < 0.5 ? std::pow(2 * at, power) / 2 : 1 - std::pow(2 - 2 * at, power) / 2;
}

}  // namespace

double ease(Easing easing, double time) {
    return powerCurve(easing, time, kSteepness);
}

double timeToReach(Easing easing, double progress) {
    return powerCurve(easing, progress, 1 / kSteepness);
}

}  // namespace flipsheet::edit
