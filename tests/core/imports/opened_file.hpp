#pragma once

#include <string>
#include <vector>

#include "core/model/placement.hpp"
#include "core/project/exporting.hpp"
#include "core/project/open.hpp"
#include "tests/support/made_files.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {

// A file as the editor opens it. Throws the error if it does not open.
class OpenedFile {
public:
    explicit OpenedFile(const Path& path) : opened_(must(project::openInputs({path}, images_, progress_))) {}

    Document& doc() { return opened_.doc; }
    const Clip& clip(std::size_t index = 0) const { return *opened_.doc.clips.at(index); }
    const std::vector<std::string>& warnings() const { return opened_.warnings; }

    Result<formats::Export> exported(const ExportTarget& target) {
        return project::buildExport(opened_.doc, target, images_.sheetImages(), progress_);
    }
    void write(const ExportTarget& target) {
        must(project::exportTargets(opened_.doc, {target}, images_.sheetImages(), progress_));
    }

    // A frame on its clip's canvas.
    Image picture(const Clip& clip, std::size_t index) {
        const Frame& frame = *clip.frames.at(index);
        const Sprite& sprite = opened_.doc.spriteOf(frame);
        const Rect canvas = clipCanvas(opened_.doc, clip);
        const Image stored =
            framePicture(*must(images_.keyed(*opened_.doc.sheet(sprite.sheet))), sprite, frame);
        return stored.crop(canvas.moved(Point{} - placement(sprite, frame).corner()));
    }

    // "name: letters letters" for each clip.
    std::vector<std::string> clips() {
        std::vector<std::string> lines;
        for (const Clip& clip : opened_.doc.clips) {
            lines.push_back(clip.name + ":");
            for (std::size_t index = 0; index < clip.frames.size(); ++index)
                lines.back() += " " + lettersOf(picture(clip, index));
        }
        return lines;
    }

private:
    project::ImageCache images_;
    Progress progress_;
    project::Opened opened_;
};

inline std::string refusalOf(const Path& path) {
    project::ImageCache images;
    Progress progress;
    return errorOf(project::openInputs({path}, images, progress));
}

inline std::vector<double> millisOf(const Clip& clip) {
    std::vector<double> millis;
    millis.reserve(clip.frames.size());
    for (const Frame& frame : clip.frames) millis.push_back(toMillis(frame.duration));
    return millis;
}

}  // namespace flipsheet::test
