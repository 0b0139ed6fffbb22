/* A scene as Encapsulated PostScript, with its fonts. */
#ifndef SPROUTS_OUTPUT_EPS_H
#define SPROUTS_OUTPUT_EPS_H

#include "scene/scene.h"

/* Appends a whole file. */
bool eps_append(GString *out, const Scene *scene, GError **error);

#endif
