/* A scene as a PNG that records its resolution and title. */
#ifndef SPROUTS_OUTPUT_PNG_H
#define SPROUTS_OUTPUT_PNG_H

#include "scene/scene.h"

constexpr int MAX_PIXELS = 400000000;
constexpr int MAX_PIXELS_ON_A_SIDE = 32000;

/* Appends a whole file, in greys if the scene has no colour. If `is_transparent`, it has no
 * background, not even the scene's. */
bool png_append(GString *out, const Scene *scene, double dpi, bool is_transparent, GError **error);

#endif
