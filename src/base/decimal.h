/* Numbers as text, alike in every locale and far quicker than printf. */
#ifndef SPROUTS_BASE_DECIMAL_H
#define SPROUTS_BASE_DECIMAL_H

#include <glib.h>

/* Appends the number with at most `decimals` decimals (up to 9), and no trailing zeros. */
void append_decimal(GString *out, double number, int decimals);

#endif
