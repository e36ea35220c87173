#include <fmt/core.h>

#include "app/cli/commands.hpp"
#include "core/formats/table.hpp"

namespace flipsheet::cli {

Status runCall(const FormatsCall& /*call*/, const Console& console) {
    for (const formats::Format& format : formats::allFormats()) {
        const std::string_view does = format.read == nullptr    ? "writes"
                                      : format.write == nullptr ? "reads"
                                                                : "reads and writes";
        printResult(console,
                    fmt::format("{} {} {} ({}): {}", format.id, does, format.title,
                                format.extension.empty() ? "a folder" : format.extension, format.summary));
    }
    return {};
}

}  // namespace flipsheet::cli
