/* What is printed for one puzzle, before it has a position on a page. The files in kinds/ fill
 * these structures, and card.h, key_entry.h and answer_grid.h arrange them. */
#ifndef SPROUTS_SHEET_CONTENT_H
#define SPROUTS_SHEET_CONTENT_H

#include "puzzle/puzzle.h"
#include "sheet/sheet_picture.h"

typedef enum : uint8_t {
    FIELD_NONE, /* the answer is drawn in the picture */
    FIELD_BLANKS,
    FIELD_CHECKBOXES,
    FIELD_TABLE,
    FIELD_FRAMES, /* one label, with a checkbox, for each of the picture's last steps */
} AnswerFieldKind;

typedef struct {
    GString *question;
    SheetPicture *picture;
    SheetPicture *spare_copy; /* nullptr, or a small copy on which to try moves */
    double border;            /* gaps of blank paper across the picture, for drawing round it */
    double play_area;         /* square gaps that pupils need to play on; 0 if they do not */
    double text_scale;
    AnswerFieldKind field_kind;
    GPtrArray *labels; /* of strings: those of the blanks, checkboxes or columns */
    int row_count;     /* FIELD_TABLE */
} CardContent;

typedef struct {
    SheetPicture *picture;
    char *heading; /* may be nullptr */
    GString *caption;
    char *conclusion; /* nullptr, or bold text after the caption */
} KeyPanel;

/* An empty array of KeyPanel, which owns their fields. */
[[nodiscard]] GArray *key_panel_array_new(void);

/* Takes ownership of `picture` and `heading`, and returns the new panel's empty caption. */
GString *key_panel_array_add(GArray *panels, SheetPicture *picture, char *heading);

/* Paragraphs that do not apply are empty. */
typedef struct {
    GString *summary; /* the answer in a few characters, for the answer grid */
    GString *answer;
    GString *marking; /* what else the marker accepts */
    GString *reason;
    GString *detail;
    SheetPicture *picture; /* may be nullptr */
    GArray *panels;        /* of KeyPanel; for the answer grid, the moves to look for */
} KeyContent;

typedef struct {
    const Puzzle *puzzle;
    int game_number;     /* in the set, from 1 */
    int number;          /* as printed */
    const char *heading; /* nullptr, or the title of the worksheet's chapter that starts here */
    CardContent card;
    KeyContent key;
    int puzzle_page, hint_page, solution_page; /* 0 if there is no such page to refer to */
} PreparedPuzzle;

/* With empty contents. `puzzle` must outlive the result, which the caller frees. */
[[nodiscard]] PreparedPuzzle *prepared_puzzle_new(const Puzzle *puzzle, int game_number);
void prepared_puzzle_free(PreparedPuzzle *prepared);

/* The name of the link target on the page `part` of a puzzle. The caller frees it. */
static inline char *prepared_puzzle_format_target(const PreparedPuzzle *prepared, const char *part)
{
    return g_strdup_printf("%s-%d", part, prepared->game_number);
}

#endif
