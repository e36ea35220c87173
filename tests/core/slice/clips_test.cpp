#include "core/slice/clips.hpp"

#include <gmock/gmock.h>

#include <numeric>

#include "core/slice/clips/miniatures.hpp"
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

TEST(Miniatures, KnowACopyWhereverItStandsAndAMirrorImageOfAnySize) {
    using Part = slice::Miniatures::Part;
    for (const Size size : {Size{20, 30}, {21, 31}, {157, 210}}) {
        const Image picture = figure(size, 3);
        Image mirror(size), otherLegs = figure(size, 3), sheet({4 * 256, 256});
        for (int y = 0; y < size.h; ++y)
            for (int x = 0; x < size.w; ++x) mirror.at(size.w - 1 - x, y) = picture.at(x, y);
        otherLegs.fill({0, size.h * 5 / 6, size.w, size.h / 6}, kMagenta);
        stamp(sheet, picture, {10, 10});
        stamp(sheet, picture, {256 + 17, 3});
        stamp(sheet, mirror, {512 + 5, 10});
        stamp(sheet, otherLegs, {768 + 10, 10});
        const slice::ArtMask art(sheet);
        std::vector<slice::Look> looks;
        for (const int x : {0, 256, 512, 768}) looks.push_back(slice::lookOf(art, {x, 0, 256, 256}));
        const slice::Miniatures miniatures(art, looks);
        EXPECT_GT(miniatures.inPlace(0, 1), 0.3);
        EXPECT_EQ(miniatures.byHeads(0, 1), 0);
        EXPECT_GT(miniatures.byHeads(0, 2), 0.1);
        EXPECT_EQ(miniatures.mirrored(0, 2), 0);
        EXPECT_EQ(miniatures.inPlace(0, 3, Part::Head) + miniatures.inPlace(0, 3, Part::Trunk), 0);
        EXPECT_GT(miniatures.inPlace(0, 3, Part::Legs), 0.3);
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
