#include <flipsheet/runtime.hpp>

#include <iostream>

// Prints the frame that shows 250 ms into the exported clip.
int main() try {
    const flipsheet::runtime::Loaded orb = flipsheet::runtime::loadText("data/orb.txt");
    if (!orb) {
        std::cerr << orb.error << '\n';
        return 1;
    }
    flipsheet::runtime::Player player(*orb.animations);
    player.play("charge");
    player.update(std::chrono::milliseconds{250});
    std::cout << player.frameIndex() << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
