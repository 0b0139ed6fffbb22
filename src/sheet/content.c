#include "sheet/content.h"

static void clear_panel(void *element)
{
    KeyPanel *panel = element;
    sheet_picture_free(panel->picture);
    g_free(panel->heading);
    g_string_free(panel->caption, true);
    g_free(panel->conclusion);
}

GArray *key_panel_array_new(void)
{
    GArray *panels = g_array_new(false, false, sizeof(KeyPanel));
    g_array_set_clear_func(panels, clear_panel);
    return panels;
}

GString *key_panel_array_add(GArray *panels, SheetPicture *picture, char *heading)
{
    KeyPanel panel = {picture, heading, .caption = g_string_new(nullptr)};
    g_array_append_val(panels, panel);
    return panel.caption;
}

PreparedPuzzle *prepared_puzzle_new(const Puzzle *puzzle, int game_number)
{
    PreparedPuzzle *prepared = g_new(PreparedPuzzle, 1);
    *prepared = (PreparedPuzzle){.puzzle = puzzle,
                                 .game_number = game_number,
                                 .card = {.question = g_string_new(nullptr),
                                          .text_scale = 1,
                                          .labels = g_ptr_array_new_with_free_func(g_free)},
                                 .key = {.summary = g_string_new(nullptr),
                                         .answer = g_string_new(nullptr),
                                         .marking = g_string_new(nullptr),
                                         .reason = g_string_new(nullptr),
                                         .detail = g_string_new(nullptr),
                                         .panels = key_panel_array_new()}};
    return prepared;
}

void prepared_puzzle_free(PreparedPuzzle *prepared)
{
    if (!prepared) {
        return;
    }
    CardContent *card = &prepared->card;
    KeyContent *key = &prepared->key;
    GString *const texts[] = {card->question, key->summary, key->answer,
                              key->marking,   key->reason,  key->detail};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_string_free(texts[i], true);
    }
    sheet_picture_free(card->picture);
    sheet_picture_free(card->spare_copy);
    sheet_picture_free(key->picture);
    g_ptr_array_unref(card->labels);
    g_array_unref(key->panels);
    g_free(prepared);
}
