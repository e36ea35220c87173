#pragma once

#include "core/slice/clips/likeness.hpp"
#include "core/slice/proposal.hpp"

namespace flipsheet::slice {

// An atlas packer sorts frames by size, so their order of play has to be found from their pictures.
class Chains {
public:
    explicit Chains(const Likeness& likeness);

    // Each frame next to those most like it, parted where the step is too great.
    Groups clips() const;
    // The same with no parting.
    const std::vector<int>& oneClip() const { return oneClip_; }
    // 0 if that order steps as smoothly as oneClip(), and about 1 if it is as rough as chance.
    double disorderOf(const std::vector<int>& order) const;

private:
    struct Link {
        double distance = 0;
        int a = 0, b = 0;

        auto operator<=>(const Link&) const = default;
    };

    double distanceBetween(int a, int b) const;
    double meanStepOf(const std::vector<int>& order) const;
    Groups linked(double slack) const;
    void turnForwards(std::vector<int>& chain) const;

    const Likeness& likeness_;
    std::vector<Link> links_;  // of all pairs, the shortest first
    std::vector<double> secondNearest_;
    std::vector<int> oneClip_;
};

}  // namespace flipsheet::slice
