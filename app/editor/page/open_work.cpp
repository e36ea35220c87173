#include "app/editor/page/open_work.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <random>

#include "app/editor/page/downloads.hpp"
#include "app/editor/page/page.hpp"
#include "app/editor/page/real_folders.hpp"
#include "core/base/limits.hpp"
#include "core/io/atomic_write.hpp"
#include "core/io/mounts.hpp"
#include "core/project/saving.hpp"

namespace flipsheet::editor {
namespace {

// A larger project takes too long to write after every edit.
constexpr std::size_t kMostFramesKeptAtOnce = 2000;
constexpr Ticks kPauseForLargeProjects = std::chrono::seconds{2};

// An entry's fields, each of which ends with a zero byte. The saved text is empty if it is the same.
enum EntryField { kMounts, kTitle, kFile, kMarks, kText, kSavedText, kClip, kVariant, kFieldCount };

std::string bytesOfEntry(const OpenWork::Entry& entry, const std::set<Path>& mounts, const std::string& text,
                         const std::string& savedText) {
    std::string roots;
    for (const Path& root : mounts) roots += root.filename().string() + '\n';
    const std::string file = io::textOfPath(entry.file);
    const std::string marks = std::string(entry.isSample ? "s" : "") + (entry.isCurrent ? "c" : "");
    // The texts may be megabytes long, and are copied only once.
    std::array<std::string_view, kFieldCount> fields;
    fields[kMounts] = roots;
    fields[kTitle] = entry.title;
    fields[kFile] = file;
    fields[kMarks] = marks;
    fields[kText] = text;
    if (savedText != text) fields[kSavedText] = savedText;
    fields[kClip] = entry.clip;
    fields[kVariant] = entry.variant;
    std::size_t size = fields.size();
    for (const std::string_view field : fields) size += field.size();
    std::string bytes;
    bytes.reserve(size);
    for (const std::string_view field : fields) bytes.append(field).push_back('\0');
    return bytes;
}

std::string_view takeUpTo(std::string_view& rest, char end) {
    const std::string_view taken = rest.substr(0, rest.find(end));
    rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
    return taken;
}

OpenWork::Left readLeftEntry(const Path& path) {
    OpenWork::Left left{path};
    const Result<std::string> bytes = io::readFile(path, 2 * kMaxDefinitionBytes);
    if (!bytes) return left;
    std::string_view rest = *bytes;
    std::array<std::string_view, kFieldCount> fields;
    for (std::string_view& field : fields) field = takeUpTo(rest, '\0');
    const Path folder = path.parent_path();
    while (!fields[kMounts].empty())
        left.mounts.push_back(folder.parent_path() / takeUpTo(fields[kMounts], '\n'));
    const Result<Document> doc = project::readProjectText(fields[kText], folder);
    const Result<Document> saved =
        fields[kSavedText].empty() ? doc : project::readProjectText(fields[kSavedText], folder);
    if (!doc) return left;
    left.entry = {.title = std::string(fields[kTitle]),
                  .file = fields[kFile].empty() ? Path() : io::absolutePath(io::pathOfText(fields[kFile])),
                  .isSample = fields[kMarks].starts_with('s'),
                  .isCurrent = fields[kMarks].ends_with('c'),
                  .saved = saved ? *saved : Document{},
                  .doc = *doc,
                  .clip = std::string(fields[kClip]),
                  .variant = std::string(fields[kVariant])};
    return left;
}

OpenWork::Entry entryOf(const Editor& editor, const Tab& tab) {
    const Document& doc = tab.session.committed();
    const Clip* clip = doc.clip(tab.session.selection().clip);
    const Variant* variant = tab.art.shownVariant(doc);
    return {.title = tab.file.title,
            .file = tab.file.path,
            .isSample = tab.file.isSample,
            .isCurrent = &tab == editor.tabs.current(),
            .saved = tab.session.saved(),
            .doc = doc,
            .clip = clip != nullptr ? clip->name : "",
            .variant = variant != nullptr ? variant->name : ""};
}

std::set<Path> mountsOf(const Tab& tab) {
    std::vector<Path> files = filesOf(tab);
    files.push_back(tab.file.path);
    for (const project::UsedFile& used : project::filesReadBy(tab.session.saved()))
        files.push_back(used.path);
    std::set<Path> mounts;
    for (const Path& file : files) mounts.insert(io::mountOf(file).root);
    mounts.erase(Path());
    return mounts;
}

bool isWorthKeeping(const Tab& tab) {
    return tab.session.hasUnsavedWork() || (!tab.file.isSample && !tab.session.committed().sheets.empty());
}

}  // namespace

OpenWork::OpenWork(Path folder)
    : folder_(std::move(folder)), token_(fmt::format("{:08x}", std::random_device()())) {}

void OpenWork::readLeft() {
    if (const auto entries = io::listFolder(folder_))
        for (const io::FolderEntry& entry : *entries) left_.push_back(readLeftEntry(entry.path));
}

void OpenWork::dropLeft(const Path& path) {
    std::erase_if(left_, [&](const Left& left) { return left.path == path; });
}

Path OpenWork::pathOf(TabId tab) const {
    return folder_ / fmt::format("{}-{}.open", token_, static_cast<int>(tab));
}

std::string OpenWork::textOf(const Document& doc, const Kept* known) const {
    if (known != nullptr && doc == known->entry.doc) return known->text;
    if (known != nullptr && doc == known->entry.saved) return known->savedText;
    return project::writeProjectText(doc, folder_);
}

bool OpenWork::write(const Editor& editor, const Tab& tab) {
    Kept now{entryOf(editor, tab)};
    const auto found = kept_.find(tab.id);
    const Kept* before = found != kept_.end() ? &found->second : nullptr;
    if (before != nullptr &&
        (before->entry == now.entry || (frameCount(now.entry.doc) > kMostFramesKeptAtOnce &&
                                        editor.now() - lastWrite_ < kPauseForLargeProjects)))
        return false;
    now.text = textOf(now.entry.doc, before);
    now.savedText = now.entry.saved == now.entry.doc ? now.text : textOf(now.entry.saved, before);
    now.mounts = mountsOf(tab);
    io::makeFolders(folder_);
    io::writeScratch({pathOf(tab.id), bytesOfEntry(now.entry, now.mounts, now.text, now.savedText)});
    kept_[tab.id] = std::move(now);
    return true;
}

void OpenWork::keep(Editor& editor) {
    bool hasChanged = std::erase_if(kept_, [&](const auto& kept) {
                          const Tab* tab = editor.tabs.find(kept.first);
                          return tab == nullptr || !isWorthKeeping(*tab);
                      }) > 0;
    bool hasUnsavedWork = false;
    for (const auto& tab : editor.tabs.all()) {
        hasUnsavedWork = hasUnsavedWork || tab->session.hasUnsavedWork();
        if (isWorthKeeping(*tab) && write(editor, *tab)) hasChanged = true;
    }
    if (std::exchange(asksBeforeLeaving_, hasUnsavedWork) != hasUnsavedWork)
        editor.host.page->askBeforeLeaving(hasUnsavedWork);
    if (!hasChanged) return;
    lastWrite_ = editor.now();
    store(editor);
}

void OpenWork::store(Editor& editor) {
    std::set<Path> paths;
    for (const auto& [tab, kept] : kept_) {
        paths.insert(pathOf(tab));
        paths.insert(kept.mounts.begin(), kept.mounts.end());
    }
    for (const Left& left : left_) {
        paths.insert(left.path);
        paths.insert(left.mounts.begin(), left.mounts.end());
    }
    std::erase_if(paths, [](const Path& path) { return io::mountOf(path).kind == io::Mount::Kind::Disk; });
    editor.host.page->store({paths.begin(), paths.end()}, [](Editor& answered, const auto& stored) {
        answered.host.page->openWork.tellOfStoring(answered, stored ? Status() : stored.error());
    });
}

// A failure is told once, and taken back when it has passed.
void OpenWork::tellOfStoring(Editor& editor, const Status& stored) {
    const std::string complaint =
        stored || kept_.empty()
            ? ""
            : stored.error().message + " Your work will not outlast this tab unless you save or download it.";
    if (complaint == complaint_) return;
    std::erase_if(editor.messages.notices, [&](const Notice& notice) { return notice.text == complaint_; });
    complaint_ = complaint;
    if (complaint.empty()) return;
    editor.messages.notify(Tone::Error, complaint, {"Download Project", [](Editor& asked) {
                                                        if (Tab* tab = asked.tabs.current())
                                                            downloadProject(asked, *tab);
                                                    }});
}

}  // namespace flipsheet::editor
