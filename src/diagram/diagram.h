/* The drawing of a planar map at its printed size, with its annotation laid out once for all steps.
 * Edges that moves made have the class "move", and the others the class "edge". Junctions have no
 * symbol, and an edge between two of them is drawn lightly. A junction of degree 2 only subdivides
 * an edge, so each component must have another vertex. */
#ifndef SPROUTS_DIAGRAM_DIAGRAM_H
#define SPROUTS_DIAGRAM_DIAGRAM_H

#include "diagram/annotation.h"
#include "drawing/drawing.h"
#include "game/game.h"
#include "style/theme.h"

/* With a frame, the diagram is as large as fits, and strokes and text shrink only if they must.
 * Without one, they keep their size, and the diagram exceeds `gap` only if its labels need that. */
typedef struct {
    Point frame; /* points, margins included; 0 for an unconstrained side */
    double gap;  /* without a frame, the narrowest gap (0: the theme's); with one, its maximum */
    bool never_enlarge; /* with a frame: the natural size, if that fits */
    bool mirror;
    double degrees; /* clockwise */
} DiagramFit;

typedef struct DiagramContent DiagramContent;

typedef struct {
    Annotation annotation;
    Theme theme;      /* with stroke widths and text sizes as printed */
    Drawing *drawing; /* in points from the diagram's top left corner; drawing->gap is as printed */
    Point size;       /* contains all edges, labels and marks; it may be less than the frame */
    double scale;     /* points per unit of the source drawing */
    Point origin;     /* where the source drawing's (0, 0) is, to align diagrams of one layout */
    DiagramContent *content;
} Diagram;

/* A diagram of `position`, whose only step is position->move_count. It copies all arguments but
 * what `annotation` points to. nullptr and an error if the picture would be wrong. The caller frees
 * the result. */
[[nodiscard]] Diagram *diagram_new_from_map(const Position *position, const Drawing *drawing,
                                            const Theme *theme, Annotation annotation,
                                            DiagramFit fit, GError **error);

/* The same for the last position of `game`, with every step from 0. */
[[nodiscard]] Diagram *diagram_new_from_game(const Game *game, const Drawing *drawing,
                                             const Theme *theme, Annotation annotation,
                                             DiagramFit fit, GError **error);

void diagram_free(Diagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagram, diagram_free)

/* Enlarges diagrams that were made with one theme and no frame to the largest `scale` among them.
 * Strokes and text keep their size, and all discs get the same size. */
[[nodiscard]] bool diagrams_unify_scale(Diagram *const *diagrams, int count, GError **error);

/* Multiplies every length, of strokes and text too, by `factor`. No label is placed again. */
[[nodiscard]] bool diagram_resize(Diagram *diagram, double factor, GError **error);

/* The border round the drawing's bounds, at full text size. Marks and names may need more. */
double diagram_get_margin(const Theme *theme, int spot_count);

/* Adds the position at `step` as a group with a named coordinate for each spot, and returns it.
 * `game_number` is its data-game; 0 omits that. Further data attributes are the caller's. */
SceneNode *diagram_add(Scene *scene, SceneNode *parent, const Diagram *diagram, Point top_left,
                       int step, int game_number);

/* The same for all steps from `first_step` to `last_step`, each node with its VisibilityRange. */
SceneNode *diagram_add_steps(Scene *scene, SceneNode *parent, const Diagram *diagram,
                             Point top_left, int first_step, int last_step, int game_number);

#endif
