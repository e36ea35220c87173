#include "app/editor/page/receiving.hpp"

#include <algorithm>

#include "app/editor/files/archives.hpp"
#include "app/editor/files/opening.hpp"
#include "app/editor/page/page.hpp"
#include "core/base/strings.hpp"
#include "core/formats/project/project.hpp"
#include "core/io/atomic_write.hpp"
#include "core/io/mounts.hpp"
#include "core/project/archives/contents.hpp"
#include "core/project/archives/keeping.hpp"
#include "core/project/archives/unpacking.hpp"

namespace flipsheet::editor {
namespace {

bool namesAProject(const Path& path) {
    return lowerCase(path.extension().string()) == formats::kProjectExtension;
}

std::vector<Path> projectsUnder(const Path& folder) {
    std::vector<Path> projects;
    for (const Path& name : project::filesUnder(folder))
        if (namesAProject(name)) projects.push_back(folder / name);
    return projects;
}

// Beside the project that a zip is named after lie those that it holds.
Path projectOrFolder(const Path& folder) {
    const std::vector<Path> projects = projectsUnder(folder);
    const auto named =
        std::ranges::find(projects, folder.filename(), [](const Path& file) { return file.stem(); });
    return projects.size() == 1 ? projects.front() : named != projects.end() ? *named : folder;
}

Result<Path> mountUnpacked(const Path& unpacked, const Path& parent, Progress& progress) {
    const Path folder = io::makeMount(parent, io::Mount::Kind::Copy, unpacked.filename().string());
    for (const Path& name : project::filesUnder(unpacked)) {
        Result<std::string> bytes = io::readFile(unpacked / name, project::kMaxArchiveBytes);
        if (!bytes) return bytes.error();
        if (!progress.goesOn()) return cancelledError();
        io::makeFolders((folder / name).parent_path());
        io::writeScratch({folder / name, *std::move(bytes)});
    }
    return projectOrFolder(folder);
}

Result<project::UnpackedInputs> mountArchives(const std::vector<Path>& paths, const Path& parent,
                                              Progress& progress) {
    Result<project::UnpackedInputs> inputs = project::unpackArchives(paths, parent, progress);
    if (!inputs) return inputs;
    for (Path& path : inputs->paths) {
        if (project::unpackedFolderOf(path) != path) continue;
        const Result<Path> mounted = mountUnpacked(path, parent, progress);
        if (!mounted) return mounted.error();
        path = *mounted;
    }
    inputs->archives.clear();
    return inputs;
}

}  // namespace

void mountArchivesThen(Editor& editor, const std::vector<Path>& paths, const FilesChosen& then) {
    const std::string what =
        paths.size() == 1 ? paths.front().filename().string() : counted(std::ssize(paths), "file");
    editor.jobs.start({JobKind::Open}, "Unpacking " + what,
                      [=, parent = editor.host.page->folder](Progress& progress) -> Jobs::Finish {
                          return [then, mounted = mountArchives(paths, parent, progress)](Editor& done) {
                              if (!mounted) return done.messages.report(mounted.error());
                              if (!mounted->warnings.empty())
                                  done.messages.notify(Tone::Warning,
                                                       firstLinesOf(mounted->warnings, 4).substr(1));
                              then(done, mounted->paths);
                          };
                      });
}

std::vector<Path> withoutArtOfProjects(std::vector<Path> paths) {
    if (std::ranges::any_of(paths, namesAProject))
        std::erase_if(paths, [](const Path& path) { return !namesAProject(path); });
    return paths;
}

void dropOnPage(Editor& editor, const std::vector<Path>& paths) {
    if (hasArchive(paths)) return mountArchivesThen(editor, paths, dropOnPage);
    const bool holdsProject = std::ranges::any_of(
        paths, [](const Path& path) { return namesAProject(path) || !projectsUnder(path).empty(); });
    holdsProject ? openPaths(editor, paths) : dropPaths(editor, paths);
}

void pasteOnPage(Editor& editor, const std::vector<Path>& paths) {
    if (const Tab* tab = editor.tabs.current(); tab == nullptr || tab->file.isSample) newProject(editor);
    dropPaths(editor, paths);
}

void tellOfArtLeftBehind(Messages& messages, const Tab& tab) {
    if (io::mountOf(tab.file.path).kind == io::Mount::Kind::None ||
        std::ranges::all_of(tab.session.committed().sheets,
                            [](const Sheet& sheet) { return io::isPresent(sheet.path); }))
        return;
    messages.notify(
        Tone::Warning,
        "A browser sees only what it is given. Drop the missing images, or a folder that holds both "
        "the project and its art.");
}

}  // namespace flipsheet::editor
