/* The same game seen another way. Spots and moves keep their numbers, but darts and regions may
 * not. Each result is exactly what its own spelling reads back as. The caller frees it. */
#ifndef SPROUTS_RECORD_TRANSFORM_H
#define SPROUTS_RECORD_TRANSFORM_H

#include "record/record.h"

/* The game in which this region of the final position is the OUTSIDE. nullptr if that has no exact
 * spelling, which happens only in the finished one-spot game. */
Game *game_change_outside(const Game *game, Region outside);

/* The same for a whole record, with its marks and variations. */
Record *record_change_outside(const Record *record, Region outside);

/* The mirror image. Arms are lettered clockwise, so b and d change places on every cross. */
Game *game_create_mirror(const Game *game);

#endif
