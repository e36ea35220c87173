#pragma once

#include <map>
#include <memory>

#include "app/ui/scene.hpp"

namespace flipsheet::ui {

// The built-in file dialog, for desktops that have none of their own.
class FileBrowser {
public:
    void draw(const Window& window, const editor::FileRequest& request);

private:
    struct Entry {
        std::string name;
        bool isFolder = false;
    };
    using Thumbnails = std::map<Path, ImageRef>;

    void start(const editor::FileRequest& request);
    void enter(const Path& folder);
    void drawPlaces(const Window& window, const Area& area);
    // Gives whether a file was double-clicked.
    bool drawEntries(const Window& window, const Area& area);
    void drawEntry(const Window& window, int index, Area card);
    void select(int index, Modifiers modifiers);
    void accept(const Window& window);

    int requestId_ = 0;
    editor::FileQuestion question_;
    Path folder_;
    std::string error_;
    std::vector<Entry> entries_;
    std::vector<int> selected_;
    std::string typed_;
    bool wantsCaret_ = false;
    std::shared_ptr<Thumbnails> thumbnails_;
    std::vector<Path> wantedThumbnails_;
};

}  // namespace flipsheet::ui
