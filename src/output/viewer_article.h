/* One game of the viewer as an HTML article; sprouts-templates(5) describes its structure. */
#ifndef SPROUTS_OUTPUT_VIEWER_ARTICLE_H
#define SPROUTS_OUTPUT_VIEWER_ARTICLE_H

#include "figure/figure.h"

/* It occurs once in an article, after all that a search of the games needs. */
#define ARTICLE_HEADER_END "</header>"

/* `scene` is page 0 of `figure`, which is in VIEW_STEPPER. The pages of the variations are rendered
 * here, with their text as paths if `outlines`. */
void viewer_article_append(GString *out, const Figure *figure, const Scene *scene, bool outlines);

#endif
