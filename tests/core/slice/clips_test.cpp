#include "core/slice/clips.hpp"

#include <gmock/gmock.h>

#include <numeric>

#include "core/slice/network.hpp"
#include "tests/core/slice/sheets.hpp"
#include "tests/support/property.hpp"

namespace flipsheet::test {
namespace {

using testing::IsSupersetOf;

bool takesEachOnce(const slice::Groups& groups, std::size_t count) {
    std::vector<int> taken, all(count);
    for (const std::vector<int>& group : groups) taken.insert(taken.end(), group.begin(), group.end());
    std::iota(all.begin(), all.end(), 0);
    return std::ranges::is_permutation(taken, all) && std::ranges::count(groups, std::vector<int>{}) == 0;
}

std::vector<std::string> groupingTitlesOf(const std::vector<int>& rows) {
    Image sheet({24 * rows[0], 24 * static_cast<int>(rows.size())});
    const Rects cells = drawGrid(sheet, {{24, 24}}, rows, {16, 20});
    std::vector<std::string> titles;
    for (const slice::ScoredGroups& next : slice::rankGroupings(slice::ArtMask(sheet, {}), cells))
        titles.push_back(next.title);
    return titles;
}

TEST(Groupings, DifferAndTakeEveryFrameOnceAndTheFirstIsTheOneApplied) {
    checkProperty(
        [](unsigned seed) {
            Dice dice(seed);
            Image sheet({9 * 24, 5 * 24});
            std::vector<int> rows(dice.roll(1, 5));
            for (int& count : rows) count = dice.roll(1, 9);
            Rects frames = drawGrid(sheet, {{24, 24}}, rows, {16, 20}, dice.roll(0, 99));
            // A definition may give blank frames, tiny ones and the same one twice.
            for (int extra = dice.roll(0, 3); extra > 0; --extra)
                frames.push_back(dice.roll(0, 2) == 0 ? frames[0]
                                                      : Rect{dice.roll(0, 200), dice.roll(0, 100),
                                                             dice.roll(1, 16), dice.roll(1, 20)});
            const slice::ArtMask art(sheet, {});
            const std::vector<slice::ScoredGroups> ranked = slice::rankGroupings(art, frames);
            REQUIRE(ranked[0].groups == slice::groupRects(art, frames, Grouping::Auto));
            REQUIRE(std::ranges::is_sorted(ranked, std::greater{}, &slice::ScoredGroups::score));
            for (const slice::ScoredGroups& next : ranked) {
                REQUIRE(takesEachOnce(next.groups, frames.size()));
                REQUIRE(std::ranges::count(ranked, next.groups, &slice::ScoredGroups::groups) == 1);
            }
        },
        100);
}

TEST(Groupings, OfferRowsColumnsAndOneClipOnSmallSheetsAndHugeOnes) {
    for (const int side : {5, 21})
        EXPECT_THAT(groupingTitlesOf(std::vector(side, side)),
                    IsSupersetOf({"A clip a row", "A clip a column", "One clip"}));
}

TEST(Groupings, OfferEqualPartsOfAStrip) {
    EXPECT_THAT(groupingTitlesOf({9}), IsSupersetOf({"One clip", "Clips of 3"}));
}

TEST(Groupings, AStripWhoseColourDriftsIsOneClip) {
    for (const int count : {20, 24, 36, 48}) {
        Image sheet({32 * count, 32});
        Rects frames;
        for (int frame = 0; frame < count; ++frame) {
            frames.push_back({32 * frame, 0, 32, 32});
            const auto green = static_cast<std::uint8_t>(120 + 90 * frame / count);
            const int top = 2 + 24 * std::min(frame, count - frame) / count;
            sheet.fill({32 * frame + 8, top, 16, 16}, {240, green, 40, 255});
        }
        EXPECT_EQ(slice::groupRects(slice::ArtMask(sheet, {}), frames, Grouping::Auto).size(), 1U) << count;
    }
}

TEST(Network, AveragesItsMembersAndRoundsBetweenLayers) {
    // Each member passes the first input through one neuron of each layer.
    constexpr std::size_t kSecond = std::size_t{32} * 97, kLast = kSecond + std::size_t{16} * 33,
                          kMember = kLast + 17;
    std::vector<std::int16_t> weights(2 * kMember);
    for (const std::size_t member : {std::size_t{0}, kMember}) {
        weights[member] = 256;
        weights[member + kSecond] = weights[member + kLast] = 512;
    }
    weights.back() = 1024;
    EXPECT_EQ(slice::logOdds(weights, {64}), 2);
    EXPECT_EQ(slice::logOdds(weights, {65}), 2 + 1.0 / 32);
    EXPECT_EQ(slice::logOdds(weights, {-64}), 1);
}

}  // namespace
}  // namespace flipsheet::test
