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
