/* What the files of the puzzle kinds share to fill a PreparedPuzzle. */
#ifndef SPROUTS_SHEET_KINDS_BUILDER_H
#define SPROUTS_SHEET_KINDS_BUILDER_H

#include "puzzle/explain.h"
#include "sheet/content.h"

typedef struct {
    const Puzzle *puzzle;
    int game_number;
    const SheetStyle *style;
    const MessageCatalog *catalog;
    const Drawing *drawing;         /* of the puzzle's position */
    const Explanation *explanation; /* only while the full key is written */
    CardContent *card;
    KeyContent *key;
} ContentBuilder;

/* The author's name for `spot` in the key, or else its number, which is written to `digits`. */
const char *builder_get_spot_name(const ContentBuilder *builder, int spot,
                                  char digits[DECIMAL_SIZE]);

/* Valid until the end of the enclosing block. */
#define SPOT_NAME(builder, spot) builder_get_spot_name(builder, spot, (char[DECIMAL_SIZE]){})

/* Sets the card's answer field, with a label for each of `keys`, which ends with nullptr. */
void builder_set_field(const ContentBuilder *builder, AnswerFieldKind kind,
                       const char *const *keys);

/* The puzzle's position, oriented as on the card. The caller owns the result. */
[[nodiscard]] SheetPicture *builder_create_picture(const ContentBuilder *builder);

/* Added moves take their shortest equivalent form, but a move that the set states must not. */
typedef enum : uint8_t { FIRST_MOVE_SHORTEST, FIRST_MOVE_AS_STATED } FirstMoveForm;

/* The game of `continuation` on the puzzle's layout. The caller owns the result. */
[[nodiscard]] SheetPicture *builder_create_continuation(const ContentBuilder *builder,
                                                        const Continuation *continuation,
                                                        FirstMoveForm form);

/* The same on the layout of the key's main picture, whose game `continuation` extends. */
[[nodiscard]] SheetPicture *builder_continue_key_picture(const ContentBuilder *builder,
                                                         const Continuation *continuation);

/* Makes `picture` the key's main one, and takes ownership of it. */
void builder_set_key_picture(const ContentBuilder *builder, SheetPicture *picture);

/* Adds a panel with the added moves numbered and no spot numbers, and returns its empty caption.
 * Takes ownership of `picture` and `heading`. */
GString *builder_add_panel(const ContentBuilder *builder, SheetPicture *picture,
                           AddedMoveStyle added_move_style, char *heading);

/* Adds a very small panel with no text, for the answer grid. Takes ownership of `picture`. */
void builder_add_thumbnail(const ContentBuilder *builder, SheetPicture *picture);

/* Plays `move`, or with `may_shorten` its shortest equivalent, in `picture` and in `position`,
 * which is that of the picture's last step. */
void sheet_picture_play_move(SheetPicture *picture, Position *position, const Move *move,
                             bool may_shorten);

/* Rings the spots that have a life at the picture's last step, and returns their number. */
int sheet_picture_circle_survivors(SheetPicture *picture);

/* Tints each of `lands`, an array of LandFacts, at the picture's last step. */
void sheet_picture_tint_lands(SheetPicture *picture, const GArray *lands);

#endif
