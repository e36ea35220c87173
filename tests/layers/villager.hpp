#pragma once

#include <gmock/gmock.h>

#include <chrono>

#include "core/edit/layers.hpp"
#include "core/edit/variants.hpp"
#include "core/image/compositing.hpp"
#include "core/project/layers/stacking.hpp"
#include "core/project/saving.hpp"
#include "tests/cli/shell.hpp"

namespace flipsheet::test {

using testing::ElementsAre;
using testing::IsEmpty;

inline constexpr Rgba kRed{255, 0, 0, 255}, kGreen{0, 255, 0, 255}, kBlue{0, 0, 255, 255};

inline Texts layerNamesOf(const Sheet& sheet) {
    Texts names;
    for (const Layer& layer : sheet.layers) names.push_back(layer.name + (layer.hidden ? " (hidden)" : ""));
    return names;
}

// A working folder with the sample's four layers.
class Villager : public Shell {
protected:
    Villager() {
        for (const std::string name : {"body.png", "trousers.png", "hair.png", "dagger.png"})
            folder.write(name, contentsOf(sample("villager/" + name)));
    }

    Document project() const { return opened(folder / "p.flipsheet"); }
    Document stack() const {
        succeeds("slice body.png dagger.png hair.png trousers.png --organize -o p.flipsheet");
        return project();
    }
    // As the editor would after that edit.
    void save(const Document& doc) const {
        project::ImageCache images;
        must(project::saveProject(project::fittedToAllArt(project(), doc, images.sheetImages()),
                                  folder / "p.flipsheet"));
    }

    Image imageOf(const std::string& name) const { return must(decodeImage(contentsOf(folder / name))); }
    // With a later time, however soon it is written.
    Path paint(const std::string& name, const Image& image) {
        const Path file = folder.write(name, encodePng(image));
        std::filesystem::last_write_time(
            file, std::filesystem::last_write_time(file) + std::chrono::seconds{++writes_});
        return file;
    }
    Image stacked(const Texts& names, const std::vector<ColorSwap>& swaps = {}) const {
        std::vector<ImageRef> layers;
        for (const std::string& name : names) layers.push_back(share(imageOf(name + ".png")));
        return composite(layers.front()->size(), layers, swaps);
    }
    static Image shown(const Document& doc, const std::string& variant = {}) {
        project::ImageCache images;
        const Sheet& sheet = doc.sheets[0];
        return must(images.keyed(variant.empty() ? sheet : inVariant(sheet, *doc.variantNamed(variant))))
            ->clone();
    }

private:
    int writes_ = 0;
};

// Every pixel of the art in that colour.
inline Image dyed(Image image, Rgba color) {
    for (Rgba& pixel : image.pixels())
        if (pixel.a != 0) pixel = color;
    return image;
}

}  // namespace flipsheet::test
