#include "app/ui/dialogs/file_browser.hpp"

#include "app/kit/fields.hpp"
#include "app/kit/modal.hpp"
#include "app/kit/scroller.hpp"
#include "core/base/strings.hpp"
#include "core/formats/image_endings.hpp"
#include "core/io/files.hpp"
#include "core/io/mounts.hpp"
#include "core/io/paths.hpp"
#include "core/project/image_cache.hpp"

namespace flipsheet::ui {
namespace {

using Kind = editor::FileQuestion::Kind;

// Null if the file cannot be shown.
ImageRef thumbnailOf(const Path& path) {
    constexpr int kLargestSide = 256;
    constexpr std::uintmax_t kLargestFile = 24 << 20;
    const Result<project::SourceImage> source =
        io::stampOf(path).bytes <= kLargestFile ? project::loadSourceImage(path) : Error{};
    if (!source) return nullptr;
    int level = 0;
    while (std::max(source->image->width(), source->image->height()) >> level > kLargestSide) ++level;
    return share(reduced(*source->image, source->image->bounds(), level));
}

// A page knows nothing around the folder that it was given.
bool staysInMount(const editor::FileQuestion& question, const Path& path) {
    const Path mounted = io::mountOf(question.start).folder;
    return mounted.empty() || io::liesWithin(path, mounted);
}

void answer(Editor& editor, const std::vector<Path>& paths) {
    if (const std::optional<editor::FileRequest> request =
            std::exchange(editor.messages.fileRequest, std::nullopt))
        request->chosen(editor, paths);
}

}  // namespace

void FileBrowser::start(const editor::FileRequest& request) {
    requestId_ = request.id;
    question_ = request.question;
    Path folder = question_.kind == Kind::Save ? question_.start.parent_path() : question_.start;
    while (folder.has_relative_path() && !io::isFolder(folder)) folder = folder.parent_path();
    typed_ = question_.kind == Kind::Save ? question_.start.filename().string() : "";
    enter(io::absolutePath(folder.empty() ? "." : folder));
}

void FileBrowser::enter(const Path& folder) {
    if (!staysInMount(question_, folder)) return;
    folder_ = folder;
    entries_.clear();
    selected_.clear();
    if (question_.kind != Kind::Save) typed_.clear();
    wantsCaret_ = true;
    thumbnails_ = std::make_shared<Thumbnails>();
    const Result<std::vector<io::FolderEntry>> listed = io::listFolder(folder);
    error_ = listed ? "" : "This folder cannot be read: " + listed.error().message + ".";
    if (!listed) return;
    const auto& endings = question_.extensions;
    for (const io::FolderEntry& entry : *listed)
        if (entry.isFolder || endings.empty() ||
            std::ranges::count(endings, lowerCase(entry.path.extension().string())) > 0)
            entries_.push_back({entry.path.filename().string(), entry.isFolder});
    std::ranges::stable_partition(entries_, &Entry::isFolder);
}

void FileBrowser::drawPlaces(const Window& window, const Area& area) {
    Ui& ui = window.ui;
    const editor::Host& host = window.editor.host;
    std::vector<std::tuple<std::string, Path, Icon>> places{
        {host.homeName == "~" ? "Home" : host.homeName, host.homeFolder, Icon::Home},
        {"Samples", host.samplesFolder, Icon::Clip}};
    if (host.listDrives)
        for (const Path& drive : host.listDrives()) places.emplace_back(drive.string(), drive, Icon::Folder);
    for (const Path& recent : window.editor.preferences.recent) {
        const Path folder = recent.parent_path();
        if (std::none_of(places.begin(), places.end(),
                         [&](const auto& place) { return std::get<Path>(place) == folder; }))
            places.emplace_back((folder.has_filename() ? folder.filename() : folder).string(), folder,
                                Icon::History);
    }
    if (const Path mounted = io::mountOf(folder_).folder; !mounted.empty())
        places = {{mounted.filename().string(), mounted, Icon::Folder}};
    Scroller list(ui, "Places", area);
    int identity = 0;
    for (const auto& [name, folder, icon] : places) {
        if (folder.empty()) continue;
        Area row = list.take(28);
        const Touch touch = ui.touch("Place " + name, row, {.identity = ++identity});
        if (touch.hovered || folder == folder_)
            ui.fill(row, faded(ui.theme.raised, folder == folder_ ? 1 : 0.6), kRadius);
        if (touch.hovered) ui.tooltip(row, editor::shortPath(host, folder));
        ui.icon(row.takeLeft(30), icon, ui.theme.dim, Font::SmallIcon);
        ui.text(row, name, {.color = ui.theme.text, .keepsEnd = true});
        if (touch.clicked) enter(folder);
    }
}

void FileBrowser::select(int index, Modifiers modifiers) {
    const bool takesSeveral = question_.kind == Kind::OpenFiles && !selected_.empty();
    if (takesSeveral && modifiers.shift) {
        const int anchor = selected_.front();
        selected_ = {anchor};
        for (int other = std::min(anchor, index); other <= std::max(anchor, index); ++other)
            if (other != anchor) selected_.push_back(other);
    } else if (takesSeveral && modifiers.ctrl) {
        if (std::erase(selected_, index) == 0) selected_.push_back(index);
    } else {
        selected_ = {index};
    }
    if (question_.kind != Kind::Save || !entries_[index].isFolder)
        typed_ = selected_.size() == 1 ? entries_[selected_.front()].name : "";
}

void FileBrowser::drawEntry(const Window& window, int index, Area card) {
    Ui& ui = window.ui;
    const Entry& entry = entries_[index];
    const bool isSelected = std::count(selected_.begin(), selected_.end(), index) > 0;
    if (isSelected || ui.isPointerIn(card))
        ui.fill(card, isSelected ? faded(ui.theme.accent, 0.2) : ui.theme.raised, kRadius);
    const Area caption = card.takeBottom(22).inset(4, 0);
    if (!ui.text(caption, entry.name, {ui.theme.text, Font::Small, Align::Centre}) && ui.isPointerIn(card))
        ui.tooltip(caption, entry.name);
    const Area frame = card.inset(6);
    const Path path = folder_ / entry.name;
    const auto found = thumbnails_->find(path);
    if (found == thumbnails_->end() && !entry.isFolder && formats::hasImageEnding(entry.name))
        wantedThumbnails_.push_back(path);
    if (found == thumbnails_->end() || !found->second)
        return ui.icon(frame, entry.isFolder ? Icon::Folder : Icon::File,
                       entry.isFolder ? ui.theme.accent : ui.theme.dim, Font::LargeIcon);
    const ImageRef& image = found->second;
    const double unit = zoomToFit(image->size(), frame, ui.scale()) * ui.pixel();
    const Area fitted = frame.centred(image->width() * unit, image->height() * unit);
    ui.record("Thumbnail " + entry.name, fitted);
    ui.checkerboard(fitted, 4);
    ui.picture(image, image->bounds(), fitted);
}

bool FileBrowser::drawEntries(const Window& window, const Area& area) {
    constexpr double kCardHeight = 104;
    Ui& ui = window.ui;
    ui.fill(area, ui.theme.well, kRadius);
    if (entries_.empty())
        emptyHint(ui, area, Icon::Folder,
                  !error_.empty()                ? error_
                  : question_.kind == Kind::Save ? "No such file is in this folder yet."
                                                 : "Nothing here can be opened.");
    const int count = static_cast<int>(entries_.size());
    const int columns = std::max(static_cast<int>(area.w / 116), 1);
    const int rowCount = (count + columns - 1) / columns;
    Scroller list(ui, folder_.string(), area.inset(0, 4));
    const Area rows = list.take(rowCount * kCardHeight).inset(6, 0);
    const auto cardOf = [&](int index) {
        const int row = index / columns;
        return Area{rows.x, rows.y + row * kCardHeight, rows.w, kCardHeight}
            .column(index % columns, columns)
            .inset(2);
    };
    if (const int by = ui.takeKey("Down") ? 1 : ui.takeKey("Up") ? -1 : 0; by != 0 && count > 0) {
        ui.finishTyping(false);
        select(selected_.empty() ? 0 : std::clamp(selected_.back() + by, 0, count - 1), {});
        ui.wantsInView = cardOf(selected_.back());
        wantsCaret_ = true;
    }
    const Scroller::Visible visible = list.visibleAmong(rows, rowCount);
    for (int index = visible.first * columns; index < std::min(visible.end * columns, count); ++index) {
        const Touch touch = ui.touch("Entry " + entries_[index].name, cardOf(index));
        drawEntry(window, index, cardOf(index));
        if (touch.pressed) select(index, ui.input.modifiers);
        if (!touch.doubleClicked) continue;
        if (!entries_[index].isFolder) return question_.kind != Kind::OpenFolder;
        enter(folder_ / entries_[index].name);
        break;
    }
    return false;
}

void FileBrowser::accept(const Window& window) {
    std::vector<Path> paths;
    if (selected_.size() > 1)
        for (const int index : selected_) paths.push_back(folder_ / entries_[index].name);
    else
        paths.push_back(io::absolutePath(
            typed_.starts_with("~/") ? window.editor.host.homeFolder / typed_.substr(2) : folder_ / typed_));
    const Path& first = paths.front();
    if (!staysInMount(question_, first))
        return window.act.onEditor([](Editor& editor) {
            editor.messages.notify(editor::Tone::Warning,
                                   "A browser can write only within the folder that it was given.");
        });
    if (paths.size() == 1 && io::isFolder(first) && question_.kind != Kind::OpenFolder) {
        typed_ = question_.kind == Kind::Save ? question_.start.filename().string() : "";
        return enter(first);
    }
    const bool exists = io::stampOf(first).exists || io::isFolder(first);
    wantsCaret_ = true;
    window.act.onEditor([paths, exists, kind = question_.kind](Editor& editor) {
        const std::string name = paths.front().filename().string();
        if (!exists && (kind == Kind::OpenFiles || kind == Kind::OpenFile))
            return editor.messages.notify(editor::Tone::Warning, "There is no " + name + " in that folder.");
        if (!exists || kind != Kind::Save) return answer(editor, paths);
        editor.messages.prompts.push_back(
            {"Replace " + name + "?",
             "A file of that name is already in " +
                 editor::shortPath(editor.host, paths.front().parent_path()) + ".",
             {{"Replace", [paths](Editor& asked) { answer(asked, paths); }, true}, {"Cancel"}}});
    });
}

void FileBrowser::draw(const Window& window, const editor::FileRequest& request) {
    Ui& ui = window.ui;
    if (request.id != requestId_) start(request);
    Modal modal(ui, "Files", question_.title, {.width = 900, .height = 600});
    Area body = modal.body.inset(20, 0);
    drawPlaces(window, body.takeLeft(150, 12));
    Area top = body.takeTop(30, kGap);
    if ((iconButton(ui, "Up a Folder", top.takeLeft(30, 4), Icon::Up, true) || ui.takeKey("Alt+Up")) &&
        folder_.has_relative_path())
        enter(folder_.parent_path());
    const Path mounted = io::mountOf(folder_).folder;
    textField(ui, "Folder", top,
              {mounted.empty() ? folder_.string() : io::displayPath(folder_),
               [this, mounted](const std::string& typed, Phase) {
                   enter(io::absolutePath((mounted.empty() ? folder_ : mounted.parent_path()) / typed));
               }});
    wantedThumbnails_.clear();
    const bool wasDoubleClicked = drawEntries(window, body);

    const Kind kind = question_.kind;
    const bool hasChoice = kind == Kind::OpenFolder || !typed_.empty() || selected_.size() > 1;
    const bool accepts = modal.action(kind == Kind::Save ? "Save" : "Open", Look::Primary,
                                      hasChoice ? "" : "Choose a file, or type its name");
    if (modal.action("Cancel") || modal.isDismissed())
        window.act.onEditor([](Editor& editor) { editor.messages.fileRequest.reset(); });
    modal.footer.takeLeft(162);
    liveField(ui, "Name", modal.footer, typed_,
              selected_.size() > 1       ? counted(std::ssize(selected_), "file")
              : kind == Kind::OpenFolder ? "This folder"
                                         : "A name or a path",
              Icon::None,
              ui.hasKeys() && !ui.input.isDown(Button::Left) && std::exchange(wantsCaret_, false));
    if (accepts || wasDoubleClicked) accept(window);

    if (wantedThumbnails_.empty() || window.editor.jobs.isRunning(editor::JobKind::Thumbnails)) return;
    wantedThumbnails_.resize(std::min<std::size_t>(wantedThumbnails_.size(), 6));
    window.act.onEditor([paths = wantedThumbnails_, thumbnails = thumbnails_](Editor& editor) {
        editor.jobs.startQuietly(
            {editor::JobKind::Thumbnails}, [paths, thumbnails](Progress&) -> editor::Jobs::Finish {
                Thumbnails made;
                for (const Path& path : paths) made[path] = thumbnailOf(path);
                return [made, thumbnails](Editor&) { thumbnails->insert(made.begin(), made.end()); };
            });
    });
}

}  // namespace flipsheet::ui
