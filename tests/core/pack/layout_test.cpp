#include "core/pack/layout.hpp"

#include <gtest/gtest.h>

#include <random>

namespace flipsheet {
namespace {

TEST(PageLayout, ThousandsOfLikeSpritesFillAPageAndKeepTheirPadding) {
    std::mt19937 random(1);
    std::vector<Size> sizes(2000);
    for (Size& size : sizes)
        size = {20 + static_cast<int>(random() % 20), 30 + static_cast<int>(random() % 6)};
    for (const int padding : {0, 3}) {
        const pack::PageLayout layout = pack::layOutPages(sizes, {.padding = padding});
        ASSERT_EQ(layout.pages.size(), 1U);
        std::vector<Rect> padded;
        std::int64_t used = 0;
        for (const Size size : sizes) {
            const Rect rect = rectOf(size).moved(layout.places[padded.size()].at);
            ASSERT_TRUE(rectOf(layout.pages[0]).contains(rect));
            const Rect room{rect.x, rect.y, rect.w + padding, rect.h + padding};
            ASSERT_TRUE(
                std::ranges::none_of(padded, [&](const Rect& other) { return overlaps(other, room); }));
            used += padded.emplace_back(room).area();
        }
        EXPECT_GT(100 * used, 98 * layout.pages[0].area()) << padding;
    }
}

}  // namespace
}  // namespace flipsheet
