#pragma once

#include "core/project/saving.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/documents.hpp"

namespace flipsheet::test {

inline constexpr Rgba kRedPaint{200, 30, 30, 255}, kBluePaint{30, 30, 200, 255};

// hero.flipsheet has "idle" and "walk", each of three 16 px cells with a block that grows from the origin.
class Cast : public Shell {
protected:
    Cast() {
        doc.sheets[0].update([&](Sheet& sheet) { sheet.path = folder / "art/red.png"; });
        folder.write("art/red.png", encodePng(blocks(kRedPaint)));
        save();
    }

    static Image blocks(Rgba color) {
        Image image({48, 32});
        for (int cell = 0; cell < 6; ++cell)
            image.fill({cell % 3 * 16 + 6, cell / 3 * 16 + 12 - cell, 4, 4 + cell}, color);
        return image;
    }

    void save() const { must(project::saveProject(doc, folder / "hero.flipsheet")); }

    void editFrame(int clip, int frame, const std::function<void(Frame&)>& change) {
        doc.clips[clip].update([&](Clip& edited) { edited.frames[frame].update(change); });
        save();
    }

    Image pictureIn(const std::string& file) const { return must(decodeImage(contentsOf(folder / file))); }

    Document doc = rowsOfClips({"idle", "walk"}, 3);
};

}  // namespace flipsheet::test
