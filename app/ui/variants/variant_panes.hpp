#pragma once

#include "app/kit/form.hpp"
#include "app/ui/scene.hpp"

// Where layers and variants show. Each draws nothing for a project that has none.
namespace flipsheet::ui {

// "1 hidden · 3 colours".
std::string changesOf(const Variant& variant);

// The inspector's tab, and its parts.
void inspectLook(const Scene& scene, Form& form);
void inspectLayers(const Scene& scene, Form& form, const Sheet& sheet);
void inspectColors(const Scene& scene, Form& form, const Variant& variant);

// Takes a strip off the top.
void drawVariantSwitch(const Scene& scene, Area& area);
// Between clips and variants, in the gallery's header.
void drawGallerySwitch(const Scene& scene, Area header);
// Gives whether the gallery is of variants.
bool drawVariantGallery(const Scene& scene, const Area& area);

// While a colour is being picked, a click on the art gives it. Each gives whether that is so.
bool pickColorOnSheet(const Scene& scene, const Canvas& canvas);
bool pickColorOnFrame(const Scene& scene, const Canvas& canvas, const Frame& frame);

}  // namespace flipsheet::ui
