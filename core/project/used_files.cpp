#include "core/project/used_files.hpp"

#include <unordered_set>

#include "core/base/strings.hpp"
#include "core/formats/project/project.hpp"

namespace flipsheet::project {

std::vector<UsedFile> filesReadBy(const Document& doc, const Origin& origin) {
    std::vector<UsedFile> files;
    std::unordered_set<Path::string_type> listed;
    const auto add = [&](const Path& path, FileRole role) {
        if (!path.empty() && listed.insert(path.native()).second) files.push_back({path, role});
    };
    // An animated file is a definition too, but what matters is that it holds the pixels.
    for (const Sheet& sheet : doc.sheets) add(sheet.path, FileRole::Image);
    add(origin.projectFile, FileRole::Project);
    for (const Path& file : origin.definitions)
        add(file, lowerCase(file.extension().string()) == formats::kProjectExtension ? FileRole::Project
                                                                                     : FileRole::Definition);
    for (const ExportTarget& target : doc.targets) add(target.templateFile, FileRole::Template);
    add(doc.stage->backdrop, FileRole::Backdrop);
    return files;
}

}  // namespace flipsheet::project
