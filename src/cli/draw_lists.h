/* Parses option values such as "0,2,4-6". Each function returns nullptr if `text` is malformed;
 * otherwise the caller unrefs the result. */
#ifndef SPROUTS_CLI_DRAW_LISTS_H
#define SPROUTS_CLI_DRAW_LISTS_H

#include "figure/options.h"

/* The FrameRange of each item. Either end of a range may be omitted. */
[[nodiscard]] GArray *range_list_parse(const char *text);

/* The listed numbers, which are positive, as an ascending array of int. `keyword` may be an item
 * too, which sets `*has_keyword`. */
[[nodiscard]] GArray *number_list_parse(const char *text, const char *keyword, bool *has_keyword);

#endif
