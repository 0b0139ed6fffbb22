/* A puzzle set with everything that its pages are planned from. */
#ifndef SPROUTS_SHEET_SHEET_MODEL_H
#define SPROUTS_SHEET_SHEET_MODEL_H

#include "sheet/card_layout.h"
#include "sheet/rules.h"

typedef struct {
    SheetStyle style;
    const PageTemplate *page_template; /* with a running head, the result is a book */
    const PageTemplate *key_template;  /* nullptr for no key */
    const char *title;                 /* nullptr for the set's own, or else the game's name */
    const char *author;                /* nullptr, or for a book's title page */
    int per_page;                      /* see CardLayout */
    bool omits_rules;
    bool has_separate_key;
    bool is_duplex;  /* the binding margin is mirrored, as it always is in a book */
    bool is_simplex; /* see PagePlanOptions */
} SheetOptions;

/* Consecutive puzzles with one variant and one chapter. */
typedef struct {
    PreparedPuzzle **puzzles;
    int puzzle_count;
    char *title; /* nullptr if the puzzles have no chapter */
} Chapter;

typedef struct {
    PreparedPuzzle **puzzles;
    int puzzle_count;
    int number; /* 0 in a set without variants */
} Variant;

typedef struct {
    SheetOptions options;
    const PuzzleSet *set;
    char *title;
    bool is_book;
    RuleSet rules;
    LeafTemplate leaf, key_leaf;
    GPtrArray *puzzles;                              /* of PreparedPuzzle, in printing order */
    GArray *chapters;                                /* of Chapter */
    GArray *variants;                                /* of Variant; at least one */
    GPtrArray *rule_instructions, *key_instructions; /* of Instructions; either may be empty */
    CardLayout card_layout;
} SheetModel;

#endif
