#include "tests/stories/driver/browser.hpp"

#include <algorithm>
#include <stdexcept>

#include "app/editor/page/receiving.hpp"
#include "core/base/zip/reader.hpp"
#include "core/project/archives/keeping.hpp"

namespace flipsheet::test {

class Browser::Tab final : public editor::Page {
public:
    explicit Tab(Browser& browser) : Page(browser.folder_ / "page"), browser_(browser) {}

    bool opensRealFolders() const override { return browser_.opensRealFolders_; }
    void askBeforeLeaving(bool asks) override { browser_.asksBeforeLeaving_ = asks; }

    // As in a true mirror, the new files of a write that fails are given up.
    void write(Answer answer) override {
        for (const Path& file : browser_.mirroredFiles())
            if (browser_.writeFault.empty())
                browser_.onDisk_.insert(file);
            else if (!browser_.onDisk_.contains(file))
                std::filesystem::remove(file);
        answerUnless(browser_.writeFault, answer);
    }

    void pick(const editor::FileQuestion& /*question*/, Answer answer) override {
        answers_.emplace_back(answer, std::exchange(browser_.picked_, {}));
    }

    void reach(const Path& root, Answer answer) override {
        if (std::exchange(browser_.awaitsClick_, false)) return answerUnless("It takes a click.", answer);
        if (const Path away = browser_.folder_ / "away" / root.filename();
            browser_.permissionFault.empty() && io::isPresent(away))
            std::filesystem::rename(away, root);
        answerUnless(browser_.permissionFault, answer);
    }

    void download(const OutputFile& file) override {
        browser_.downloads_.push_back(browser_.folder_.write(
            "downloads/" + std::to_string(++browser_.downloadCount_) + "/" + file.path.string(), file.bytes));
    }

    void store(const std::vector<Path>& paths, Answer answer) override {
        if (browser_.storageFault.empty()) browser_.stored_ = paths;
        answerUnless(browser_.storageFault, answer);
    }

    bool deliver(editor::Editor& editor) override {
        const auto due = std::exchange(answers_, {});
        for (const auto& [answer, result] : due) answer(editor, result);
        return !due.empty();
    }

private:
    void answerUnless(const std::string& fault, const Answer& answer) {
        answers_.emplace_back(answer, fault.empty() ? Result(std::vector<Path>()) : Error{fault});
    }

    Browser& browser_;
    std::vector<std::pair<Answer, Result<std::vector<Path>>>> answers_;
};

namespace {

void copyFilesUnder(const Path& from, const Path& to) {
    for (const Path& name : project::filesUnder(from)) {
        io::makeFolders((to / name).parent_path());
        std::filesystem::copy_file(from / name, to / name);
    }
}

}  // namespace

Browser::Browser(bool opensRealFolders) : opensRealFolders_(opensRealFolders) {
    artist_.emplace(std::make_shared<Tab>(*this));
}

void Browser::reloads() {
    artist_.reset();
    asksBeforeLeaving_ = false;
    awaitsClick_ = true;
    io::makeFolders(folder_ / "away");
    for (const char* name : {"page", "page/open"}) {
        const auto entries = io::listFolder(folder_ / name);
        if (!entries) continue;
        for (const io::FolderEntry& entry : *entries) {
            const Path& path = entry.path;
            if (io::mountOf(path).kind == io::Mount::Kind::Disk)
                std::filesystem::rename(path, folder_ / "away" / path.filename());
            else if (path.filename() != "open" && path.filename() != "config" &&
                     std::ranges::count(stored_, path) == 0)
                std::filesystem::remove_all(path);
        }
    }
    artist_.emplace(std::make_shared<Tab>(*this));
    awaitsClick_ = false;
}

std::vector<Path> Browser::mirroredFiles() const {
    std::vector<Path> files;
    for (const Path& name : project::filesUnder(folder_ / "page"))
        if (io::mountOf(name).kind == io::Mount::Kind::Disk) files.push_back(folder_ / "page" / name);
    return files;
}

void Browser::drops(const std::vector<Path>& paths) {
    editor::dropOnPage(artist_->editor(), paths);
    artist_->settles();
}

std::vector<Path> Browser::looseCopiesOf(const std::vector<Path>& files) const {
    const Path loose = io::makeMount(folder_ / "page", io::Mount::Kind::Loose, files.front().stem().string());
    std::vector<Path> copies;
    for (const Path& file : files)
        std::filesystem::copy_file(file, copies.emplace_back(loose / file.filename()));
    return copies;
}

void Browser::dropsFiles(const std::vector<Path>& files) {
    drops(looseCopiesOf(files));
}

void Browser::pastesPicture(const Path& file) {
    editor::pasteOnPage(artist_->editor(), looseCopiesOf({file}));
    artist_->settles();
}

void Browser::picksFile(const Path& file) {
    picked_ = looseCopiesOf({file});
}

void Browser::dropsFolder(const Path& folder) {
    const Path copy = io::makeMount(folder_ / "page", io::Mount::Kind::Copy, folder.filename().string());
    copyFilesUnder(folder, copy);
    drops({copy});
}

Path Browser::picksRealFolder(const std::string& name, const Path& like) {
    picked_ = {io::makeMount(folder_ / "page", io::Mount::Kind::Disk, name)};
    if (!like.empty()) copyFilesUnder(like, picked_.front());
    for (const Path& file : mirroredFiles()) onDisk_.insert(file);
    return picked_.front();
}

Path Browser::download() {
    const std::vector<Path> files = std::exchange(downloads_, {});
    if (files.size() != 1)
        throw std::runtime_error("there are " + std::to_string(files.size()) + " downloads");
    return files.front();
}

std::map<std::string, std::string> unzipped(const Path& zip) {
    const std::string bytes = contentsOf(zip);
    const Result<ZipReader> reader = ZipReader::open(bytes, 1000);
    std::map<std::string, std::string> files;
    for (const ZipEntry& entry : reader->entries()) files[entry.name] = *reader->read(entry);
    return files;
}

}  // namespace flipsheet::test
