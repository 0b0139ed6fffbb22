#include "base/decimal.h"

#include <math.h>
#include <stdint.h>

void append_decimal(GString *out, double number, int decimals)
{
    static const double scales[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    uint64_t digits = (uint64_t)llround(fabs(number) * scales[decimals]);
    gboolean negative = number < 0 && digits > 0;
    for (; decimals > 0 && digits % 10 == 0; decimals--) {
        digits /= 10;
    }
    char text[32];
    char *end = text + sizeof text, *start = end;
    for (int written = 0; digits > 0 || written <= decimals; written++) {
        if (written == decimals && decimals > 0) {
            *--start = '.';
        }
        *--start = (char)('0' + digits % 10);
        digits /= 10;
    }
    if (negative) {
        *--start = '-';
    }
    g_string_append_len(out, start, end - start);
}
