#include <iostream>

#include "app/cli/cli.hpp"
#include "app/platform/sdl/desktop.hpp"
#include "app/platform/system.hpp"

int main(int argc, char** argv) {
    const flipsheet::cli::Console console{std::cout, std::cerr, flipsheet::platform::errorsGoToTerminal()};
    return flipsheet::cli::run({argv + 1, argv + argc}, console, flipsheet::platform::runEditor);
}
