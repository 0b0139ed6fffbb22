/* The shapes of regions. Private to diagrams. */
#ifndef SPROUTS_DIAGRAM_REGION_OUTLINE_H
#define SPROUTS_DIAGRAM_REGION_OUTLINE_H

#include "drawing/drawing.h"
#include "scene/scene.h"

/* Continues `path`, which ends at the tail of `dart`, along that edge or arm. `position` may be an
 * earlier one than that of `drawing`. */
void path_append_dart(SceneNode *path, const Drawing *drawing, const Position *position, Dart dart);

/* Appends a closed subpath for each boundary of `region` that encloses an area. */
void path_append_region(SceneNode *path, const Drawing *drawing, const Position *position,
                        Region region);

/* The same boundaries as a Label.outline. The caller frees it. */
[[nodiscard]] GArray *region_flatten_outline(const Drawing *drawing, const Position *position,
                                             Region region);

/* Whether the region with this result of region_flatten_outline surrounds the others. */
bool outline_is_unbounded(const GArray *outline, const Drawing *drawing);

/* Appends a closed subpath at distance `radius` round the convex hull of `points`, an array of
 * Point that it sorts. */
void path_append_rounded_hull(SceneNode *path, GArray *points, double radius, bool is_clockwise);

#endif
