#include "app/editor/commands/offered.hpp"

#include <algorithm>

#include "app/editor/page/real_folders.hpp"

namespace flipsheet::editor {

bool isOffered(const Editor& editor, const Command& command) {
    if (!editor.host.page) return command.id != "file.download";
    if (command.id == "file.write_back") {
        const Tab* tab = editor.tabs.current();
        return tab != nullptr && std::ranges::all_of(tab->session.doc().sources, isOnDisk, &Source::path);
    }
    return command.id != "file.quit" && !command.title.ends_with(" in Folder");
}

}  // namespace flipsheet::editor
