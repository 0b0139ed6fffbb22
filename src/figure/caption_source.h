/* The texts about a game or a position string. The caller frees each one, and it is empty if it
 * does not apply. A step is a number of moves made. */
#ifndef SPROUTS_FIGURE_CAPTION_SOURCE_H
#define SPROUTS_FIGURE_CAPTION_SOURCE_H

#include "record/record.h"
#include "solve/analysis.h"
#include "style/message_catalog.h"

/* All pointers are borrowed. */
typedef struct {
    const Record *record;        /* for a position string, a game without moves */
    const char *position_string; /* nullptr for a game */
    const MessageCatalog *catalog;
    const char *title;       /* nullptr for none */
    const Verdict *verdicts; /* by step; nullptr without analysis */
    bool is_over;            /* no move can follow the record's last one */

    /* The notation depends on handedness and on the outside, so moves are spelled as drawn. */
    bool mirror;
    Region outside; /* of the record's last position */
    const char *const *moves;
} CaptionSource;

/* The spelling of each move of `game` in a picture with this `outside` and handedness. The caller
 * frees it with g_strfreev. */
[[nodiscard]] GStrv caption_serialize_moves(const Game *game, Region outside, bool mirror);

/* "Sprouts with 3 spots, misère" */
char *caption_format_rules(const CaptionSource *source);

/* The players and the event. */
char *caption_format_names(const CaptionSource *source);

/* The title if there is one, or else a description of the position. Never empty. */
char *caption_format_subject(const CaptionSource *source, int step);

/* The position string, or a record up to `step` that reads back as the picture. */
char *caption_format_record(const CaptionSource *source, int step);

/* "Start", or "3. 1(6)4?" */
char *caption_format_move(const CaptionSource *source, int step);

/* The moves from `first_step` to `last_step`, separated by commas. None wraps internally. */
char *caption_format_moves(const CaptionSource *source, int first_step, int last_step);

/* Whether move `step` is proved to lose from a won position. */
bool caption_source_is_mistake(const CaptionSource *source, int step);

/* The commentary on move `step`, if requested, and then the solver's judgement of it. */
char *caption_format_notes(const CaptionSource *source, int step, bool with_commentary);

/* Whether no move is legal. */
bool caption_source_is_over(const CaptionSource *source, int step);

/* Who wins with best play, or that this is not proved; empty once a game is over. */
char *caption_format_verdict(const CaptionSource *source, int step);

/* Whether the verdict differs from that of the previous step. */
bool caption_source_has_new_verdict(const CaptionSource *source, int step);

/* Names the winning move that is drawn at `step` because the next move is a mistake. */
char *caption_format_better_move(const CaptionSource *source, int step);

char *caption_format_result(const CaptionSource *source);

/* "5 spots − 6 lines + 3 regions = 2" */
char *caption_format_euler(const CaptionSource *source, const Position *position);

/* Appends `part` to `text`, after `separator` if both are non-empty, and frees `part`. */
void text_append_part(GString *text, const char *separator, char *part);

#endif
