#include <unistd.h>

#include <iostream>

#include "app/cli/cli.hpp"
#include "app/desktop/desktop.hpp"

int main(int argc, char** argv) {
    const flipsheet::cli::Console console{std::cout, std::cerr, isatty(STDERR_FILENO) != 0};
    return flipsheet::cli::run({argv + 1, argv + argc}, console, flipsheet::desktop::runEditor);
}
