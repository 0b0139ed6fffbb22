/* A scene as a tikzpicture, whose text is set in the document's own font. */
#ifndef SPROUTS_OUTPUT_TIKZ_H
#define SPROUTS_OUTPUT_TIKZ_H

#include "scene/scene.h"

/* pdflatex has 5 million words; LaTeX, TikZ and the document need the rest. */
constexpr int MAX_TEX_MEMORY_WORDS = 4'000'000;

/* Leaves out the page template. False and an error if the scene is larger than TeX can measure or
 * hold in memory. */
[[nodiscard]] bool tikz_append(GString *out, const Scene *scene, GError **error);

#endif
