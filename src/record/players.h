/* The text in parentheses after a header, as in "(Player A* - Player B, event)". */
#ifndef SPROUTS_RECORD_PLAYERS_H
#define SPROUTS_RECORD_PLAYERS_H

#include "record/record.h"

/* Sets the players, the chooser and the event from the text between the parentheses. Text that
 * names no two players is the event. */
void players_parse(const char *start, const char *end, Record *record);

#endif
