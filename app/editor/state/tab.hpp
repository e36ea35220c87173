#pragma once

#include <map>
#include <memory>
#include <string>

#include "app/editor/jobs/job_key.hpp"
#include "app/editor/state/attached_projects.hpp"
#include "app/editor/state/edit_session.hpp"
#include "app/editor/state/project_sounds.hpp"
#include "app/editor/state/stage_play.hpp"
#include "core/follow/follow_art.hpp"
#include "core/io/files.hpp"
#include "core/model/validation.hpp"
#include "core/project/used_files.hpp"
#include "core/slice/detect.hpp"
#include "core/slice/repair.hpp"

namespace flipsheet::editor {

// The file that a tab saves to.
struct ProjectFile {
    std::string title{};
    Path path{};  // empty until it has been saved
    io::FileStamp stamp{};
    bool isUnread = false;  // it has changed since, and could not be read or is being read
    bool isSample = false;
    int saves = 0;
    std::vector<Path> definitions{};  // read since the last save; no save or export may replace them

    project::Origin origin() const { return {path, definitions}; }
};

// Ways to make clips of one sheet's frames, best first.
struct GroupingOffers {
    SheetId sheet{};
    std::vector<SpriteId> sprites{};  // what the groups count
    std::vector<slice::Layout> layouts{};
    int revision = -1;  // of the frames and the art that they were found for
};

struct ArtPalette;
struct VariantPictures;

// What background jobs have found out about a project. Each part may be a moment out of date.
struct Findings {
    std::vector<Problem> problems{};
    int problemsRevision = -1;                 // -1 has them looked for again
    std::vector<Problem> problemsOfOpening{};  // until it is saved as a project
    slice::Flaws flaws{};                      // of the sheet on show
    SheetId flawsSheet{};
    std::pair<int, int> flawsRevision{-1, -1};
    std::map<SheetId, slice::Detection> detections{};  // until the user puts the proposals away
    follow::ArtChanges artChanges{};                   // from the latest reload, likewise
    GroupingOffers groupings{};                        // of the sheet on show, while it has proposals
    int groupingsRevision = -1;
    std::shared_ptr<const ArtPalette> palette{};
    std::shared_ptr<const VariantPictures> variantPictures{};
    Path backdropPath{};
    ImageRef backdrop{};
};

// A run of cuts of one sheet. Each starts from before the first, so that a wrong one leaves nothing behind.
struct CutTrial {
    SheetId sheet{};
    Document before{};
    Document latest{};
};

// One open project.
struct Tab {
    Tab(TabId number, Document doc, ProjectArt prepared, EditSession::OnRefusal onRefusal)
        : id(number), art(std::move(prepared)), session(std::move(doc), art, std::move(onRefusal)) {}

    const TabId id;
    ProjectArt art;
    EditSession session;
    ProjectSounds sounds;
    AttachedProjects attached;
    ProjectFile file;
    Findings findings;
    StagePlay stage;
    CutTrial cutTrial;
    std::map<SheetId, Keying> awaitingCut;  // large sheets, until they are cut with that new background
    ClipId ghost{};                         // drawn faintly under the preview
};

}  // namespace flipsheet::editor
