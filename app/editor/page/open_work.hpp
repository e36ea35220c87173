#pragma once

#include <flipsheet/time.hpp>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/editor/jobs/job_key.hpp"
#include "core/model/document.hpp"

namespace flipsheet::editor {

class Editor;
struct Tab;

// Brings back the projects that were open when the page was left. Gives whether there are any.
bool resumeWork(Editor& editor);

// A page can end at any moment, so every open project has an entry, which the browser stores with its art.
class OpenWork {
public:
    struct Entry {
        std::string title{};
        Path file{};
        bool isSample = false;
        bool isCurrent = false;
        Document saved{};
        Document doc{};
        std::string clip{};  // these two are the names of those on show
        std::string variant{};

        bool operator==(const Entry&) const = default;
    };

    // An entry of an earlier visit. It stays stored until it has become a tab, even if it cannot be read.
    struct Left {
        Path path{};
        std::vector<Path> mounts{};
        std::optional<Entry> entry{};
    };

    explicit OpenWork(Path folder);

    const std::vector<Left>& left() const { return left_; }
    void readLeft();
    void dropLeft(const Path& path);

    // Writes the entries that have changed, and has them stored.
    void keep(Editor& editor);

private:
    struct Kept {
        Entry entry{};
        std::string text{}, savedText{};  // of its documents, which most changes leave alone
        std::set<Path> mounts{};
    };

    Path pathOf(TabId tab) const;
    std::string textOf(const Document& doc, const Kept* known) const;
    bool write(const Editor& editor, const Tab& tab);
    void store(Editor& editor);
    void tellOfStoring(Editor& editor, const Status& stored);

    Path folder_;
    std::string token_;
    std::vector<Left> left_;
    std::map<TabId, Kept> kept_;
    Ticks lastWrite_ = -kForever;
    std::string complaint_;
    bool asksBeforeLeaving_ = false;
};

}  // namespace flipsheet::editor
