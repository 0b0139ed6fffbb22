/* The illustrated instructions: how to play, and how to read the key. */
#ifndef SPROUTS_SHEET_RULES_H
#define SPROUTS_SHEET_RULES_H

#include "sheet/content.h"
#include "sheet/page_plan.h"

/* The rules that apply to at least one puzzle of a set. */
typedef struct {
    bool has_sprouts, has_brussels;
    bool has_normal, has_misere;
} RuleSet;

typedef struct {
    char *heading;
    GArray *panels;        /* of KeyPanel */
    double picture_height; /* ems */
} Instructions;

/* An array of Instructions: one for each game of `rules`. The caller unrefs it. */
[[nodiscard]] GPtrArray *instructions_list_rules(const SheetStyle *style, RuleSet rules);

/* The same, with one element that explains the symbols in the key's pictures. */
[[nodiscard]] GPtrArray *instructions_list_key_symbols(const SheetStyle *style);

/* Appends a heading and rows of pictures for each of `instructions`, for a column of `width`. */
void instructions_append_blocks(PagePlan *plan, const GPtrArray *instructions, double width,
                                GArray *blocks);

/* A game for a title page. The caller frees it. */
[[nodiscard]] SheetPicture *illustration_create_title_picture(const SheetStyle *style,
                                                              bool is_brussels);

#endif
