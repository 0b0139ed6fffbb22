/* A scene as plain SVG 1.1. */
#ifndef SPROUTS_OUTPUT_SVG_H
#define SPROUTS_OUTPUT_SVG_H

#include "scene/scene.h"

typedef enum {
    SVG_STILL,    /* the last step alone */
    SVG_ANIMATED, /* plays the steps, and shows the last one where nothing is animated */
    SVG_STEPPED,  /* an element for a web page, whose script reads data-from and data-until */
} SvgKind;

void svg_append(GString *out, const Scene *scene, SvgKind kind);

#endif
