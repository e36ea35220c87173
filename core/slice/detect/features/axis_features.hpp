#pragma once

#include <algorithm>
#include <vector>

#include "core/slice/detect/features/axis_cuts.hpp"
#include "core/slice/detect/features/axis_profile.hpp"

namespace flipsheet::slice {

// Measures the features of cells along an axis, in time proportional to their number.
class AxisFeatures {
public:
    explicit AxisFeatures(const AxisProfile& profile);

    const AxisProfile& profile() const { return axis_; }
    double massBetween(int from, int to) const { return sum(mass_, from, to); }
    // Whether the cells lie within the axis, with no art beside or between them.
    bool holdsAllArt(const AxisCuts& cuts) const;
    // Of a cut just before each place. Art on both sides adds a little, even where it does not touch.
    const std::vector<float>& costs() const { return cost_; }

    AxisCuts uncut() const;
    void measure(AxisCuts& cuts) const;

private:
    double sum(const std::vector<double>& sums, int from, int to) const {
        return sums[std::clamp(to, 0, axis_.length)] - sums[std::clamp(from, 0, axis_.length)];
    }
    void measureFit(AxisCuts& cuts) const;
    void measureCuts(AxisCuts& cuts) const;
    void measureAutocorrelation(AxisCuts& cuts) const;
    void measureInnerCuts(AxisCuts& cuts) const;
    void measurePlaces(AxisCuts& cuts) const;
    void measureEdges(AxisCuts& cuts) const;
    double peakAt(int distance) const;

    const AxisProfile& axis_;
    std::vector<double> mass_{0}, moment_{0}, cutCosts_{0};  // running sums
    std::vector<float> cost_;
    std::vector<double> surprisal_;
    std::vector<int> nextArt_, artEnd_;  // from each place on, and before it
};

}  // namespace flipsheet::slice
