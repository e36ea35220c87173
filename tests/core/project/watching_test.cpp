#include "core/project/watching.hpp"

#include "core/project/following.hpp"
#include "tests/core/formats/helpers.hpp"

namespace flipsheet::test {

namespace {

using project::FileRole;
using UsedFiles = std::vector<project::UsedFile>;

class Watching : public testing::Test {
protected:
    // A change shows on the poll after the one that first sees it.
    UsedFiles settled() {
        EXPECT_EQ(watch.poll(), UsedFiles{});
        return watch.poll();
    }

    const TempFolder folder;
    const Path image = folder.write("run.png", stripPng(4));
    Document doc = opened(image);
    project::ImageCache images;
    project::Watch watch;
};

TEST_F(Watching, AProjectReadsItsImagesDefinitionsTemplatesAndBackdrop) {
    doc.stage = Stage{.backdrop = "/sky.png"};
    doc.targets = {{.templateFile = "/t.mustache"}, {.templateFile = "/t.mustache"}, {}};
    EXPECT_EQ(project::filesReadBy(doc, {"/p.flipsheet", {"/p.flipsheet", "/a.json", image}}),
              (UsedFiles{{image, FileRole::Image},
                         {"/p.flipsheet", FileRole::Project},
                         {"/a.json", FileRole::Definition},
                         {"/t.mustache", FileRole::Template},
                         {"/sky.png", FileRole::Backdrop}}));
}

TEST_F(Watching, AChangeIsToldOnceAndOnlyWhenEverythingRests) {
    const Path backdrop = folder / "sky.png";
    doc.stage = Stage{.backdrop = backdrop};
    watch.track(project::filesReadBy(doc), images);
    EXPECT_EQ(settled(), UsedFiles{});

    folder.write("run.png", "half");
    EXPECT_EQ(watch.poll(), UsedFiles{});
    folder.write("sky.png", stripPng(1));
    EXPECT_EQ(settled(), (UsedFiles{{image, FileRole::Image}, {backdrop, FileRole::Backdrop}}));
    EXPECT_EQ(settled(), UsedFiles{});

    std::filesystem::remove(backdrop);
    EXPECT_EQ(settled(), (UsedFiles{{backdrop, FileRole::Backdrop}}));
}

// Forty files, of which a poll looks at four.
class WatchingInTurn : public testing::Test {
protected:
    WatchingInTurn() {
        for (int number = 10; number < 50; ++number)
            files.push_back({folder.write(std::to_string(number) + ".png", "old")});
        std::filesystem::create_directory(folder / "empty");
        // As a folder's time moves in steps.
        for (const Path& each : {folder.path(), folder / "empty"})
            std::filesystem::last_write_time(each,
                                             std::filesystem::last_write_time(each) - std::chrono::hours{1});
        watch.trackSources({Source{.path = folder.path(), .isFolder = true}});
        watch.track(files, {});
        EXPECT_EQ(toldWithin(3), UsedFiles{});
    }

    UsedFiles toldWithin(int polls, const std::vector<Path>& urgent = {}) {
        UsedFiles told;
        while (told.empty() && polls-- > 0) told = watch.poll(urgent);
        return told;
    }

    const TempFolder folder;
    UsedFiles files;
    project::Watch watch{{}, 4};
};

TEST_F(WatchingInTurn, EachChangeIsToldWithinARoundAndWithAllTheOthers) {
    for (std::size_t index = 0; index < 20; ++index) {
        const UsedFiles changed{files[index], files[39 - index]};
        for (const project::UsedFile& file : changed) folder.write(file.path.filename().string(), "newer");
        ASSERT_EQ(toldWithin(12), changed);
    }
}

TEST_F(WatchingInTurn, OnlyAnUrgentFileDoesNotWaitItsTurn) {
    folder.write("49.png", "newer");
    EXPECT_EQ(toldWithin(2), UsedFiles{});
    EXPECT_EQ(toldWithin(2, {files.back().path}), UsedFiles{files.back()});
}

TEST_F(WatchingInTurn, ANewFileIsToldLongBeforeTheNextListing) {
    const Path added = folder.write("empty/new.png", "new");
    EXPECT_EQ(toldWithin(5), UsedFiles{{added}});
}

TEST_F(WatchingInTurn, ANewFileIsToldOnADiskWhoseFoldersKeepNoTime) {
    const auto time = std::filesystem::last_write_time(folder.path());
    const Path added = folder.write("new.png", "new");
    std::filesystem::last_write_time(folder.path(), time);
    EXPECT_EQ(toldWithin(110), UsedFiles{{added}});
}

TEST_F(Watching, AChangeBetweenReadingAndTrackingIsNotMissed) {
    must(images.source(image));
    folder.write("run.png", stripPng(5));
    watch.track(project::filesReadBy(doc), images);
    EXPECT_EQ(settled(), (UsedFiles{{image, FileRole::Image}}));
}

TEST_F(Watching, FollowingReadsTheNewArtAndLeavesTheOldPixelsInTheCache) {
    doc = follow::withFingerprints(doc, images.sheetImages());
    Progress progress;
    EXPECT_FALSE(project::followImages(doc, project::imagesOf(doc), images, progress).sheets.at(0).differs);

    folder.write("run.png", stripPng(5));
    const project::FollowedArt followed =
        project::followImages(doc, project::imagesOf(doc), images, progress);
    EXPECT_EQ(outlineOf(followed.doc), Texts{"run:5"});
    EXPECT_EQ(followed.allChanges().added.size(), 1U);
    EXPECT_EQ(followed.sheets.at(0).source.image->width(), 160);
    EXPECT_EQ(must(images.source(image)).image->width(), 128);
}

}  // namespace

}  // namespace flipsheet::test
