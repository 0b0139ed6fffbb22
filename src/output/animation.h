/* The SMIL that plays a scene's steps over and over. */
#ifndef SPROUTS_OUTPUT_ANIMATION_H
#define SPROUTS_OUTPUT_ANIMATION_H

#include "output/markup.h"
#include "scene/scene.h"

/* Writes the children of the node's open element that show, hide and draw it. */
void animation_write(Markup *markup, const Scene *scene, const SceneNode *node);

#endif
