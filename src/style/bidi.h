/* Bidirectional text. */
#ifndef SPROUTS_STYLE_BIDI_H
#define SPROUTS_STYLE_BIDI_H

#include <glib.h>

#define LEFT_TO_RIGHT_ISOLATE "\u2066"
#define POP_DIRECTIONAL_ISOLATE "\u2069"

/* Whether the first strong character of `text` is right-to-left. */
bool text_is_right_to_left(const char *text);

/* A copy, after a directional mark if its first strong character has the other direction. The
 * caller frees it. */
[[nodiscard]] char *text_force_direction(const char *text, bool right_to_left);

/* A copy of valid UTF-8 in which, if it has right-to-left characters, each move, header and
 * position string is a left-to-right isolate. Otherwise 1(3)2 would be displayed as 2(3)1. The
 * caller frees it. */
[[nodiscard]] char *text_isolate_notation(const char *text);

/* Whether `text` ends inside a left-to-right isolate. */
bool text_ends_in_isolate(const char *text);

#endif
