#pragma once

#include "core/edit/facings.hpp"
#include "core/edit/placing.hpp"
#include "core/project/saving.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/source_art.hpp"

namespace flipsheet::test {

// Of a frame of the first clip.
inline Document withOriginMoved(const Document& doc, int frame, Vec2 by) {
    const Clip& clip = doc.clips[0];
    return edit::moveOrigins(doc, {{clip.id}, {clip.frames[frame]->id}}, by);
}

// A working folder with one project, p.flipsheet.
class LinkedProject : public Shell {
protected:
    static void slice(const std::string& inputs) { succeeds("slice " + inputs + " -o p.flipsheet"); }
    Document project() const { return opened(folder / "p.flipsheet"); }
    std::string bytes() const { return contentsOf(folder / "p.flipsheet"); }

    void tune(const std::function<void(Document&)>& change) const {
        Document doc = project();
        change(doc);
        must(project::saveProject(edit::refreshMirrors(doc), folder / "p.flipsheet"));
    }

    void tuneClip(int clip, const std::function<void(Clip&)>& change) const {
        tune([&](Document& doc) { doc.clips[clip].update(change); });
    }

    void tuneFrame(int clip, int frame, const std::function<void(Frame&)>& change) const {
        tuneClip(clip, [&](Clip& edited) { edited.frames[frame].update(change); });
    }

    void hold(int clip, int frame, int millis) const {
        tune([&](Document& doc) { retime(doc, clip, frame, std::chrono::milliseconds{millis}); });
    }

    // Leaves it as 0.1.0 would have saved it.
    void forgetSources() const {
        tune([](Document& doc) {
            doc.sources.clear();
            for (Shared<Clip>& shared : doc.clips)
                shared.update([](Clip& clip) {
                    clip.sourceKey = 0;
                    for (Shared<Frame>& frame : clip.frames)
                        frame.update([](Frame& plain) {
                            plain.sourceKey = 0;
                            plain.importedName.clear();
                        });
                });
        });
    }

    // Gives the poses. A second update must find nothing to do.
    std::string updated(const std::string& flags = "") {
        said = succeeds("update p.flipsheet" + flags);
        const std::string once = bytes();
        EXPECT_EQ(succeeds("update p.flipsheet"), "unchanged p.flipsheet\n");
        EXPECT_EQ(bytes(), once);
        return posesOf(project());
    }

    // All that a game gets, wherever the pictures are stored.
    std::string shipped() const {
        succeeds("export p.flipsheet -f json --pack -o game/p.json");
        return contentsOf(folder / "game/p.json") + contentsOf(folder / "game/p.png");
    }

    std::string said;
};

}  // namespace flipsheet::test
