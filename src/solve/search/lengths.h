/* The minimum and maximum number of remaining moves. */
#ifndef SPROUTS_SOLVE_SEARCH_LENGTHS_H
#define SPROUTS_SOLVE_SEARCH_LENGTHS_H

#include "solve/search/transposition_table.h"

/* Advances `cursor` past a packed position. False after a halt. */
bool position_measure_length(TranspositionTable *table, const uint8_t **cursor, MovesLeft *left);

#endif
