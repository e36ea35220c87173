#include "core/project/used_files.hpp"

#include <unordered_set>

#include "core/base/scratch_tables.hpp"
#include "core/base/strings.hpp"
#include "core/formats/project/project.hpp"
#include "core/io/files.hpp"

namespace flipsheet::project {

std::vector<UsedFile> filesReadBy(const Document& doc, const Origin& origin) {
    std::vector<UsedFile> files;
    files.reserve(doc.sheets.size());
    ScratchSet<PathView> listed(doc.sheets.size());
    const auto add = [&](const Path& path, FileRole role) {
        if (!path.empty() && listed.insert(path.native()).second) files.push_back({path, role});
    };
    // An animated file is a definition too, but what matters is that it holds the pixels.
    for (const Sheet& sheet : doc.sheets) add(sheet.path, FileRole::Image);
    for (const Sheet& sheet : doc.sheets)
        for (const Layer& layer : sheet.layers) add(layer.path, FileRole::Image);
    for (const Variant& variant : doc.variants)
        for (const LayerChoice& choice : variant.choices) add(choice.path, FileRole::Image);
    add(origin.projectFile, FileRole::Project);
    for (const Path& file : origin.definitions)
        add(file, lowerCase(file.extension().string()) == formats::kProjectExtension ? FileRole::Project
                                                                                     : FileRole::Definition);
    for (const ExportTarget& target : doc.targets) add(target.templateFile, FileRole::Template);
    add(doc.stage->backdrop, FileRole::Backdrop);
    for (const Sound& sound : doc.sounds) add(sound.path, FileRole::Sound);
    for (const Attachment& attachment : doc.attachments) add(attachment.project, FileRole::Attached);
    return files;
}

std::vector<UsedFile> filesFollowedBy(const Document& doc, const Origin& origin) {
    std::vector<UsedFile> files = filesReadBy(doc, origin);
    if (doc.sources.empty()) return files;
    std::unordered_set<Path::string_type> listed;
    for (const UsedFile& file : files) listed.insert(file.path.native());
    for (const ExportTarget& target : doc.targets) listed.insert(target.path.native());
    const auto add = [&](const Path& path) {
        if (listed.insert(path.native()).second && io::isPresent(path))
            files.push_back({path, FileRole::Source});
    };
    for (const Source& source : doc.sources) {
        add(source.isSeries ? source.path.parent_path() : source.path);
        // A folder's own time tells only of the files that come directly into it.
        for (const Path& file : source.files)
            if (!source.isSeries) add(source.isFolder ? file.parent_path() : file);
    }
    return files;
}

}  // namespace flipsheet::project
