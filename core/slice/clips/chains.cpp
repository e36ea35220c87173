#include "core/slice/clips/chains.hpp"

#include <limits>
#include <numeric>

namespace flipsheet::slice {

Chains::Chains(const Likeness& likeness) : likeness_(likeness), secondNearest_(likeness.size()) {
    for (int a = 0; a < likeness.size(); ++a)
        for (int b = 0; b < a; ++b) links_.push_back({distanceBetween(a, b), a, b});
    std::sort(links_.begin(), links_.end());
    std::vector<int> met(likeness.size());
    for (const Link& link : links_)
        for (const int frame : {link.a, link.b})
            if (++met[frame] <= 2) secondNearest_[frame] = link.distance;
    oneClip_ = linked(std::numeric_limits<double>::infinity()).front();
}

// In steps that hide the differences between maths libraries.
double Chains::distanceBetween(int a, int b) const {
    using enum Trait;
    Pose change = likeness_.poseOf(a);
    change.add(likeness_.poseOf(b), -1);
    const double poses = std::abs(change[Mass]) + std::abs(change[Brightness]) + std::abs(change[Redness]) +
                         (std::abs(change[Right] - change[Left]) + std::abs(change[Top])) / 2;
    return std::round(256 * (likeness_.exactly(a, b) + 0.3 * std::log(poses + 0.5))) / 256;
}

// A link may be longer by `slack` than those that its frames would choose.
Groups Chains::linked(double slack) const {
    Groups chains;
    std::vector<int> chainOf;
    for (int frame = 0; frame < likeness_.size(); ++frame) {
        chains.push_back({frame});
        chainOf.push_back(frame);
    }
    for (const auto& [distance, a, b] : links_) {
        std::vector<int>&first = chains[chainOf[a]], &second = chains[chainOf[b]];
        const bool joinsEnds = &first != &second && (first.front() == a || first.back() == a) &&
                               (second.front() == b || second.back() == b);
        if (!joinsEnds || distance > (secondNearest_[a] + secondNearest_[b]) / 2 + slack) continue;
        if (first.back() != a) std::ranges::reverse(first);
        if (second.front() != b) std::ranges::reverse(second);
        for (const int frame : std::exchange(second, {})) {
            first.push_back(frame);
            chainOf[frame] = chainOf[a];
        }
    }
    std::erase(chains, std::vector<int>{});
    for (std::vector<int>& chain : chains) turnForwards(chain);
    std::ranges::sort(chains, {}, [](const std::vector<int>& chain) { return std::ranges::min(chain); });
    return chains;
}

// More things fly apart than come together.
void Chains::turnForwards(std::vector<int>& chain) const {
    double thickening = 0;
    for (int place = 0; place < std::ssize(chain); ++place) {
        const Look& look = likeness_[chain[place]];
        const long density = std::lround(1024 * look.mass / static_cast<double>(look.frame.area()));
        thickening += static_cast<double>(density * (2 * place + 1 - std::ssize(chain)));
    }
    if (thickening > 0) std::ranges::reverse(chain);
}

Groups Chains::clips() const {
    constexpr double kSlack = 0.1;
    return linked(kSlack);
}

double Chains::meanStepOf(const std::vector<int>& order) const {
    double sum = 0;
    for (std::size_t i = 1; i < order.size(); ++i) sum += distanceBetween(order[i - 1], order[i]);
    return sum / static_cast<double>(order.size() - 1);
}

double Chains::disorderOf(const std::vector<int>& order) const {
    double sum = 0;
    for (const Link& link : links_) sum += link.distance;
    const double smooth = meanStepOf(oneClip_), chance = sum / static_cast<double>(links_.size());
    return chance > smooth ? (meanStepOf(order) - smooth) / (chance - smooth) : 0;
}

}  // namespace flipsheet::slice
