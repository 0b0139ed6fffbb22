/* One self-contained web page on which a reader steps through games: its start, each game, and its
 * end. The page itself is a template, in which {{games}} or {{packed_games}} stands for the games.
 */
#ifndef SPROUTS_OUTPUT_VIEWER_H
#define SPROUTS_OUTPUT_VIEWER_H

#include "figure/figure.h"

typedef struct Viewer Viewer;

/* Reads the user's page, or the built-in one if `path` is nullptr. The options must outlive the
 * result, which the caller frees. */
[[nodiscard]] Viewer *viewer_new(const char *path, const FigureOptions *options, GError **error);
void viewer_free(Viewer *viewer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Viewer, viewer_free)

/* `title` is the page's; nullptr for a general one. */
void viewer_append_start(GString *out, const Viewer *viewer, const char *title);
void viewer_append_end(GString *out, const Viewer *viewer, const char *title);

/* Appends an article from viewer_article_append, as the game with this index in the page. */
void viewer_append_game(GString *out, const Viewer *viewer, const GString *article, int index);

#endif
