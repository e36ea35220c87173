#pragma once

namespace flipsheet::editor {

enum class TabId : int {};

enum class JobKind {
    Open,
    Organize,
    FindAbandoned,
    Recover,
    Reread,
    FollowArt,
    Detect,
    PrepareArt,
    CutAgain,
    Edit,
    Align,
    Layers,
    Palette,
    VariantPictures,
    Sounds,
    Attachments,
    Problems,
    Flaws,
    Groupings,
    Backdrop,
    ExportPreview,
    Save,
    Export,
    WriteBack,
    Journal,
    FileDialog,
    ShowInFolder,
    Samples,
    Thumbnails
};

struct JobKey {
    JobKind kind = JobKind::Open;
    TabId tab{};  // the one that it works for, if any

    bool operator==(const JobKey&) const = default;
};

}  // namespace flipsheet::editor
