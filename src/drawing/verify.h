/* Checks a drawing against its position, independently of the layout that produced it. */
#ifndef SPROUTS_DRAWING_VERIFY_H
#define SPROUTS_DRAWING_VERIFY_H

#include "drawing/drawing.h"

/* Whether each edge joins its vertices, no edges cross, the rotation at each spot is correct, and
 * every component lies in its region. If not, `error` names the failed check. */
bool drawing_verify(const Drawing *drawing, const Position *position, GError **error);

/* A transformed copy for output: rounded, then verified against `position`. Write its coordinates
 * unchanged. Returns nullptr and sets `error` if the verification fails. The caller frees the
 * result. */
Drawing *drawing_finalize(const Drawing *drawing, const Position *position, Transform transform,
                          GError **error);

#endif
