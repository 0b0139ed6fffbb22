/* A language's plural rules, as data. Each form has a list of conditions, all of which must hold:
 * that the number, or its remainder by "modulo", is ("not") between "from" and "to". */
#ifndef SPROUTS_STYLE_PLURALS_H
#define SPROUTS_STYLE_PLURALS_H

#include <cJSON.h>
#include <glib.h>

#define OTHER_FORM "other"

bool plurals_check(const cJSON *rules, GError **error);

/* The first form whose conditions hold, by checked rules; otherwise OTHER_FORM. */
const char *plurals_select_form(const cJSON *rules, int n);

#endif
