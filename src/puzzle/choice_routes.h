/* Makes the dashed moves of a `choice` puzzle legible on its layout. */
#ifndef SPROUTS_PUZZLE_CHOICE_ROUTES_H
#define SPROUTS_PUZZLE_CHOICE_ROUTES_H

#include "puzzle/puzzle.h"

/* Whether the lines of two moves of `position` cross in every drawing. */
bool moves_must_cross(const Position *position, const Move *first, const Move *second);

/* Gives each choice a short route on puzzle->drawing, and replaces wrong choices that touch or
 * cross others by other losing moves. The right letter stays the same. */
void choices_fit_to_drawing(Puzzle *puzzle);

#endif
