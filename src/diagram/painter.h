/* The state of one call to diagram_add_steps. Private to diagrams. */
#ifndef SPROUTS_DIAGRAM_PAINTER_H
#define SPROUTS_DIAGRAM_PAINTER_H

#include "diagram/content.h"
#include "diagram/diagram.h"

typedef struct {
    const Diagram *diagram;
    const DiagramContent *content;
    const Position *position; /* the last of the history, which may be after steps.last */
    const Drawing *drawing;   /* as printed */
    const Theme *theme;       /* as printed */
    const Annotation *annotation;
    double spot_radius;
    StepRange steps;
    Scene *scene;
    SceneNode *group;
} Painter;

/* A symbol whose appearance changes from step to step, with a node for each appearance. */
typedef struct {
    int state; /* 0 while it is hidden */
    SceneNode *node;
} SymbolTrack;

/* Ends the track's node if `state` is new at `step`. True if the caller must set a new node. */
static inline bool track_update_state(SymbolTrack *track, int state, int step)
{
    if (track->state == state) {
        return false;
    }
    if (track->node) {
        track->node->visibility.until = step;
        track->node->class_name = "earlier";
    }
    *track = (SymbolTrack){.state = state};
    return state != 0;
}

/* From the units of the source drawing to the diagram's. */
static inline Point painter_map_point(const Painter *painter, Point point)
{
    return point_add(painter->diagram->origin, point_scale(point, painter->diagram->scale));
}

/* Sets the visibility of `node`, and returns it. */
static inline SceneNode *painter_show_node(const Painter *painter, SceneNode *node, StepRange steps)
{
    node->visibility.from = steps.first > painter->steps.first ? steps.first : 0;
    node->visibility.until = steps.last < painter->steps.last ? steps.last + 1 : 0;
    return node;
}

/* Gives `node` the class and data-mark of `mark`, and returns it. */
static inline SceneNode *node_tag_as_mark(SceneNode *node, const Mark *mark)
{
    node->class_name = "mark";
    return scene_node_set_data_string(node, "data-mark", mark_get_kind_name(mark->kind));
}

/* Arms are lettered clockwise, so b and d are exchanged in a mirror image. */
static inline Arm painter_map_arm(const Painter *painter, Arm arm)
{
    bool is_exchanged = painter->drawing->mirrored && (arm == ARM_B || arm == ARM_D);
    return !is_exchanged ? arm : arm == ARM_B ? ARM_D : ARM_B;
}

/* The layers that diagram_scene.c does not paint itself. */
void painter_add_regions(const Painter *painter);
void painter_add_dashed_lines(const Painter *painter);
void painter_add_circles(const Painter *painter);
void painter_add_labels(const Painter *painter);

#endif
