#include "app/cli/batch.hpp"

#include <fmt/format.h>

#include <string>

#include "app/cli/terminal.hpp"
#include "core/base/strings.hpp"
#include "core/io/paths.hpp"

namespace flipsheet::cli {

Status runEach(const std::vector<Path>& inputs, const Console& console,
               const std::function<Status(std::size_t)>& runOne) {
    if (inputs.size() == 1) return runOne(0);
    std::vector<std::string> failed;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const Status outcome = runWithinMemory([&] { return runOne(index); });
        if (outcome) continue;
        const std::string name = io::textOfPath(inputs[index]);
        printError(console, outcome.error().message.starts_with(name) ? outcome.error()
                                                                      : outcome.error().within(name));
        failed.push_back(name);
    }
    const std::string all = counted(std::ssize(inputs), "input");
    if (!failed.empty())
        return Error{fmt::format("{} of {} failed: {}", failed.size(), all, fmt::join(failed, ", "))};
    printResult(console, all + ", none failed");
    return {};
}

}  // namespace flipsheet::cli
