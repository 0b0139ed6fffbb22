/* Small elements of a page: paragraphs, labels, lines to write on, and number badges. */
#ifndef SPROUTS_SHEET_WIDGETS_H
#define SPROUTS_SHEET_WIDGETS_H

#include "sheet/sheet_style.h"

/* Adds `text` wrapped to `width`, and returns its height. */
double widget_add_text(SheetContext context, const char *class_name, const char *text,
                       TextStyle text_style, Point top_left, double width);

/* Adds `text` centred vertically in `box`, reducing the font size as needed, and returns its width.
 * Returns 0 and adds nothing if no legible size fits. */
double widget_try_add_label(SheetContext context, const char *class_name, const char *text,
                            TextStyle text_style, Box box);

/* As widget_try_add_label, but adds a warning to the scene if `text` is omitted. */
double widget_add_label(SheetContext context, const char *class_name, const char *text,
                        TextStyle text_style, Box box);

/* Adds a hairline across `box` at the height `y`. */
void widget_add_rule(SheetContext context, const char *class_name, Box box, double y);

/* Adds `label` at the left of `box`, and a line to write on in the remaining width. */
void widget_add_blank(SheetContext context, const char *label, Box box);

/* Adds a square to tick, followed by `label`, at the start or in the middle of `box`. */
void widget_add_checkbox(SheetContext context, const char *label, Box box, Align align);

Point widget_get_badge_size(const SheetStyle *style, int number);

/* Adds `number` on a dark rounded rectangle, and returns the rectangle's size. */
Point widget_add_badge(SheetContext context, int number, Point top_left);

#endif
