/* One diagram of a figure before it has a size: a game, a variation or a position string, with the
 * frames that are shown, its layout and its texts. */
#ifndef SPROUTS_FIGURE_SUBJECT_H
#define SPROUTS_FIGURE_SUBJECT_H

#include "figure/caption_source.h"
#include "figure/options.h"
#include "solve/position_map.h"

/* A record or a position string; the other is nullptr. */
typedef struct {
    const Record *record;
    const PositionString *position;
} FigureInput;

/* The position after `step` moves. Its caption covers the steps from `first_step` to `step`. */
typedef struct {
    int first_step, step;
    char *label; /* in a panel, the first paragraph of the caption; otherwise nullptr */
} Frame;

typedef struct FigureSubject FigureSubject;
struct FigureSubject {
    Record *record; /* with the marks of the options; for a position string, without moves */
    const PositionString *position; /* nullptr for a game, like `map` */
    PositionMap *map;

    const FigureSubject *parent; /* of a variation; otherwise nullptr */
    int branch_step;             /* the number of moves shared with `parent` */
    int variation_index;         /* in the main line's record; NONE for the main line itself */

    Frame *frames;
    int frame_count;

    Game *game; /* the moves that are laid out */
    Drawing *drawing;
    CaptionSource source;
    Annotation annotation;

    /* The storage of `source` and `annotation`. */
    GStrv moves;
    Verdict *verdicts;
    GPtrArray *marks;
    GArray *dashed_moves, *highlighted;
};

void subject_free(FigureSubject *subject);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FigureSubject, subject_free)

static inline int subject_get_last_step(const FigureSubject *subject)
{
    return subject->frames[subject->frame_count - 1].step;
}

bool subject_has_frame(const FigureSubject *subject, int step);

/* The caller frees the result. */
[[nodiscard]] Position *subject_build_position(const FigureSubject *subject, int step);

#endif
