#include "record/record.h"

Record *record_new(Game *game)
{
    Record *record = g_new(Record, 1);
    *record = (Record){.game = game,
                       .notes = g_new0(Comment, game->move_count + 1),
                       .marks = marks_new(),
                       .number = 1};
    return record;
}

int record_add_variation(Record *record, Variation variation)
{
    record->variations = g_renew(Variation, record->variations, record->variation_count + 1);
    record->variations[record->variation_count] = variation;
    return record->variation_count++;
}

Record *record_copy_prefix(const Record *record, int move_count)
{
    Record *copy = record_new(game_copy_prefix(record->game, move_count));
    for (int step = 0; step <= move_count; step++) {
        const Comment *note = &record->notes[step];
        copy->notes[step] =
            (Comment){g_strdup(note->remark), g_strdup(note->comment), g_strdup(note->source)};
    }
    for (guint i = 0; i < record->marks->len; i++) {
        const Mark *mark = record->marks->pdata[i];
        if (mark->step <= move_count) {
            g_ptr_array_add(copy->marks, mark_copy(mark));
        }
    }
    /* Variations are sorted by comment_step, so the parent indices stay valid. */
    for (int i = 0; i < record->variation_count && record->variations[i].comment_step <= move_count;
         i++) {
        Variation variation = record->variations[i];
        variation.record = record_copy_prefix(variation.record, variation.record->game->move_count);
        if (variation.parent == NONE) {
            variation.branch_step = MIN(variation.branch_step, move_count);
        }
        record_add_variation(copy, variation);
    }
    copy->title = g_strdup(record->title);
    copy->players[0] = g_strdup(record->players[0]);
    copy->players[1] = g_strdup(record->players[1]);
    copy->event = g_strdup(record->event);
    copy->chooser = record->chooser;
    copy->result = move_count == record->game->move_count ? record->result : PLAYER_NONE;
    copy->number = record->number;
    copy->location = record->location;
    return copy;
}

void record_free(Record *record)
{
    if (!record) {
        return;
    }
    for (int i = 0; i <= record->game->move_count; i++) {
        g_free(record->notes[i].remark);
        g_free(record->notes[i].comment);
        g_free(record->notes[i].source);
    }
    for (int i = 0; i < record->variation_count; i++) {
        record_free(record->variations[i].record);
    }
    g_free(record->variations);
    g_ptr_array_unref(record->marks);
    g_free(record->notes);
    g_free(record->title);
    g_free(record->players[0]);
    g_free(record->players[1]);
    g_free(record->event);
    game_free(record->game);
    g_free(record);
}

static bool is_renamed(const Record *record, guint index, int step)
{
    const Mark *name = record->marks->pdata[index];
    for (guint i = 0; i < record->marks->len; i++) {
        const Mark *other = record->marks->pdata[i];
        bool is_later = other->step > name->step || (other->step == name->step && i > index);
        if (other->kind == MARK_NAME && other->vertices[0] == name->vertices[0] && is_later &&
            other->step <= step) {
            return true;
        }
    }
    return false;
}

GPtrArray *record_list_marks(const Record *record, int step)
{
    GPtrArray *marks = marks_new();
    for (guint i = 0; i < record->marks->len; i++) {
        Mark *mark = record->marks->pdata[i];
        if (mark->kind == MARK_NAME ? mark->step <= step && !is_renamed(record, i, step)
                                    : mark->step == step) {
            g_ptr_array_add(marks, mark_ref(mark));
        }
    }
    return marks;
}

Player record_get_winner(const Record *record)
{
    g_autoptr(Position) position = game_build_position(record->game, record->game->move_count);
    Player winner = position_get_winner(position, record->game->misere);
    return winner != PLAYER_NONE ? winner : record->result;
}

const char *player_get_numeral(Player player)
{
    static const char *const NUMERALS[] = {[PLAYER_FIRST] = "I", [PLAYER_SECOND] = "II"};
    return NUMERALS[player];
}
