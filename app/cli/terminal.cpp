#include "app/cli/terminal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>

namespace flipsheet::cli {
namespace {

void printLine(std::ostream& stream, std::string_view prefix, std::string_view text) {
    std::string line(prefix);
    for (const char c : text) {
        if (static_cast<unsigned char>(c) < ' ' || c == '\x7F')
            line += c == '\n' ? "\\n" : fmt::format("\\x{:02x}", static_cast<int>(c));
        else
            line += c;
    }
    stream << line + '\n';
}

}  // namespace

void printResult(const Console& console, std::string_view line) {
    printLine(console.out, "", line);
}

void printError(const Console& console, const Error& error) {
    printLine(console.err, "flipsheet: ", error.message);
}

void printWarning(const Console& console, std::string_view warning) {
    printLine(console.err, "warning: ", warning);
}

void printWarnings(const Console& console, const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) printWarning(console, warning);
}

ProgressLine::ProgressLine(const Console& console, std::string label) {
    if (console.showsProgress)
        drawer_ = std::thread([this, &console, label = std::move(label)] { draw(console.err, label); });
}

ProgressLine::~ProgressLine() {
    if (!drawer_.joinable()) return;
    {
        const std::scoped_lock lock(mutex_);
        done_ = true;
    }
    wake_.notify_one();
    drawer_.join();
}

void ProgressLine::draw(std::ostream& err, const std::string& label) {
    using namespace std::chrono_literals;
    constexpr int kBarWidth = 24;
    std::unique_lock lock(mutex_);
    std::string line;
    for (int turn = 0; !wake_.wait_for(lock, turn == 0 ? 300ms : 100ms, [&] { return done_; }); ++turn) {
        const double fraction = std::clamp(progress_.fraction(), 0.0, 1.0);
        const std::string bar(static_cast<std::size_t>(fraction * kBarWidth), '#');
        line =
            fmt::format("{} [{:<{}}] {:3.0f}% {}", label, bar, kBarWidth, 100 * fraction, "|/-\\"[turn % 4]);
        err << '\r' + line << std::flush;
    }
    if (!line.empty()) err << '\r' + std::string(line.size(), ' ') + '\r' << std::flush;
}

}  // namespace flipsheet::cli
