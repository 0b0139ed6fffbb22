/* A command's result as pages, and the names of its files in an output directory. */
#ifndef SPROUTS_CLI_PUBLICATION_H
#define SPROUTS_CLI_PUBLICATION_H

#include "output/output.h"

typedef enum : uint8_t {
    NAMING_WHOLE, /* one file for all pages: STEM-000012.pdf */
    NAMING_PAGES, /* a file for each page, counted from 1: STEM-000012-01.svg */
    NAMING_STEPS, /* a file for each page, named after its step: STEM-000012-07.svg */
} FileNaming;

typedef struct {
    SceneSequence pages;
    GDestroyNotify free_source; /* for publish_inputs, which frees pages.source */
    const char *title;          /* of a document that holds only this result; may be nullptr */
    const char *suffix;         /* for publish_set: ends the stem, as in "-key"; may be nullptr */

    FileNaming naming;
    /* NAMING_STEPS: the step on each page, and the game's last one. Earlier runs' files for other
     * steps are stale, unless this is a selection: then only those beyond `last_step` are. */
    int (*get_step)(const void *source, int page);
    int last_step;
    bool is_selection;
} Publication;

#endif
