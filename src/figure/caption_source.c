#include "figure/caption_source.h"

#include "record/serialize.h"
#include "record/transform.h"
#include "style/typeset.h"

GStrv caption_serialize_moves(const Game *game, Region outside, bool mirror)
{
    g_autoptr(Game) inverted = outside != OUTSIDE ? game_change_outside(game, outside) : nullptr;
    game = inverted ? inverted : game;
    g_autoptr(Game) mirrored = mirror ? game_create_mirror(game) : nullptr;
    return game_serialize_moves(mirrored ? mirrored : game);
}

void text_append_part(GString *text, const char *separator, char *part)
{
    if (part && *part) {
        g_string_append(g_string_append(text, text->len > 0 ? separator : ""), part);
    }
    g_free(part);
}

char *caption_format_rules(const CaptionSource *source)
{
    const Game *game = source->record->game;
    g_autofree char *rules =
        source->position_string
            ? catalog_format_message(source->catalog, "figure.position", "position",
                                     source->position_string, nullptr)
            : catalog_format_plural(source->catalog,
                                    game->brussels ? "figure.brussels" : "figure.sprouts",
                                    game->start_spots, nullptr);
    return game->misere
               ? catalog_format_message(source->catalog, "figure.misere", "game", rules, nullptr)
               : g_steal_pointer(&rules);
}

char *caption_format_names(const CaptionSource *source)
{
    const Record *record = source->record;
    if (!record->players[0]) {
        return g_strdup(record->event ? record->event : "");
    }
    g_autofree char *names =
        catalog_format_message(source->catalog, "figure.names", "first", record->players[0],
                               "second", record->players[1], nullptr);
    return record->event ? catalog_format_message(source->catalog, "figure.names_and_event",
                                                  "names", names, "event", record->event, nullptr)
                         : g_steal_pointer(&names);
}

char *caption_format_subject(const CaptionSource *source, int step)
{
    if (source->title && *source->title) {
        return g_strdup(source->title);
    }
    g_autofree char *rules = caption_format_rules(source);
    if (source->position_string) {
        return g_steal_pointer(&rules);
    }
    return catalog_format_plural(source->catalog, step == 0 ? "figure.at_start" : "figure.after",
                                 step, "game", rules, nullptr);
}

char *caption_format_record(const CaptionSource *source, int step)
{
    if (source->position_string) {
        return g_strdup(source->position_string);
    }
    GString *record = g_string_new(nullptr);
    text_append_part(record, "", game_serialize_header(source->record->game));
    for (int move = 0; move < step; move++) {
        g_string_append(g_string_append_c(record, ' '), source->moves[move]);
    }
    return g_string_free(record, false);
}

bool caption_source_is_mistake(const CaptionSource *source, int step)
{
    return source->verdicts && step <= source->record->game->move_count &&
           source->verdicts[step].is_mistake;
}

char *caption_format_move(const CaptionSource *source, int step)
{
    if (step == 0) {
        return source->position_string
                   ? g_strdup(source->position_string)
                   : catalog_format_message(source->catalog, "figure.start", nullptr);
    }
    const char *remark = source->record->notes[step].remark;
    g_autofree char *move = g_strconcat(
        source->moves[step - 1],
        remark ? remark : (caption_source_is_mistake(source, step) ? "?" : ""), nullptr);
    return catalog_format_plural(source->catalog, "figure.move", step, "move", move, nullptr);
}

/* Replaces spaces with no-break spaces. It frees `text`, and the caller frees the result. */
static char *prevent_wrapping(char *text)
{
    GString *result = g_string_new(text);
    g_free(text);
    g_string_replace(result, " ", "\u00a0", 0);
    return g_string_free(result, false);
}

char *caption_format_moves(const CaptionSource *source, int first_step, int last_step)
{
    GString *moves = g_string_new(nullptr);
    for (int step = first_step; step <= last_step; step++) {
        text_append_part(moves, ", ", prevent_wrapping(caption_format_move(source, step)));
    }
    return g_string_free(moves, false);
}

/* The region after `step` moves of `game` that contains `region` of its last position. */
static Region find_ancestor_region(const Game *game, Region region, int step)
{
    g_autoptr(Position) position = game_build_position(game, step);
    int region_count = position->region_count;
    /* By region: the one in which the move that enclosed it was played. */
    Region parents[MAX_SPOTS] = {};
    for (const Move *move = &game->moves[step]; position->region_count <= region; move++) {
        parents[position->region_count] = position->darts[move->start].region;
        position_play_move(position, move);
    }
    while (region >= region_count) {
        region = parents[region];
    }
    return region;
}

/* The spelling of the winning alternative to move `step`. */
static char *serialize_better_move(const CaptionSource *source, int step)
{
    const Game *game = source->record->game;
    const Move *better = &source->verdicts[step].better;
    if (source->outside == OUTSIDE && !source->mirror) {
        g_autoptr(Position) before = game_build_position(game, step - 1);
        return move_serialize(before, better);
    }
    g_autoptr(Game) alternative = game_copy_prefix(game, step - 1);
    game_append_move(alternative, better);
    g_auto(GStrv) moves = caption_serialize_moves(
        alternative, find_ancestor_region(game, source->outside, step - 1), source->mirror);
    return g_strdup(moves[step - 1]);
}

static char *format_move_judgement(const CaptionSource *source, int step)
{
    const Verdict *verdict = &source->verdicts[step];
    if (!verdict->is_mistake) {
        /* A move that wins is no mistake, whatever the outcome before it. */
        bool is_unjudged =
            verdict->outcome == OUTCOME_WIN && verdict[-1].outcome == OUTCOME_UNKNOWN;
        return is_unjudged ? catalog_format_message(source->catalog, "figure.unjudged", nullptr)
                           : nullptr;
    }
    if (!verdict->has_winning_move) {
        return catalog_format_message(source->catalog, "figure.mistake", nullptr);
    }
    g_autofree char *better = serialize_better_move(source, step);
    return catalog_format_message(source->catalog, "figure.mistake_and_better", "move", better,
                                  nullptr);
}

char *caption_format_notes(const CaptionSource *source, int step, bool with_commentary)
{
    GString *notes = g_string_new(with_commentary ? source->record->notes[step].comment : nullptr);
    if (source->verdicts && step > 0) {
        bool needs_period =
            notes->len > 0 &&
            g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(notes->str + notes->len)));
        text_append_part(notes, needs_period ? ". " : " ", format_move_judgement(source, step));
    }
    return g_string_free(notes, false);
}

char *caption_format_better_move(const CaptionSource *source, int step)
{
    if (!caption_source_is_mistake(source, step + 1) ||
        !source->verdicts[step + 1].has_winning_move) {
        return g_strdup("");
    }
    g_autofree char *better = serialize_better_move(source, step + 1);
    return catalog_format_message(source->catalog, "figure.better", "move", better, nullptr);
}

static char *format_player_sentence(const CaptionSource *source, const char *key, bool is_first)
{
    const Record *record = source->record;
    const char *name = record->players[!is_first];
    g_autofree char *role = catalog_format_message(
        source->catalog, is_first ? "figure.the_first_player" : "figure.the_second_player",
        nullptr);
    g_autofree char *sentence = catalog_format_plural(
        source->catalog, key, record->game->move_count, "player", name ? name : role, nullptr);
    /* A Hebrew name at its start must not reverse the direction of an English sentence. */
    return text_force_direction(sentence, text_is_right_to_left(role));
}

bool caption_source_is_over(const CaptionSource *source, int step)
{
    return source->is_over && step == source->record->game->move_count;
}

char *caption_format_verdict(const CaptionSource *source, int step)
{
    if (!source->verdicts || (caption_source_is_over(source, step) && !source->position_string)) {
        return g_strdup("");
    }
    const Verdict *verdict = &source->verdicts[step];
    if (verdict->outcome == OUTCOME_UNKNOWN) {
        return catalog_format_message(source->catalog, "figure.unproved", nullptr);
    }
    if (source->position_string) {
        return catalog_format_message(
            source->catalog,
            verdict->outcome == OUTCOME_WIN ? "figure.mover_wins" : "figure.mover_loses", nullptr);
    }
    return format_player_sentence(source, "figure.winning", verdict->winner == WINNER_FIRST);
}

bool caption_source_has_new_verdict(const CaptionSource *source, int step)
{
    const Verdict *verdicts = source->verdicts;
    return verdicts && (step == 0 || verdicts[step].winner != verdicts[step - 1].winner);
}

char *caption_format_result(const CaptionSource *source)
{
    if (source->position_string) {
        return g_strdup("");
    }
    Player winner = record_get_winner(source->record);
    if (winner == PLAYER_NONE) {
        return format_player_sentence(source, "figure.unfinished",
                                      source->record->game->move_count % 2 == 0);
    }
    return format_player_sentence(source, source->is_over ? "figure.played_out" : "figure.awarded",
                                  winner == PLAYER_FIRST);
}

static char *format_count(const MessageCatalog *catalog, const char *key, int count)
{
    return prevent_wrapping(catalog_format_plural(catalog, key, count, nullptr));
}

char *caption_format_euler(const CaptionSource *source, const Position *position)
{
    int vertex_count = position_get_spot_count(position);
    int edge_count = position_get_edge_count(position);
    /* A junction of degree 2 is invisible: it only subdivides a line. */
    for (int spot = 1; spot <= position->start_spots; spot++) {
        bool is_subdivision = position_is_junction(position, spot) &&
                              position->degree[vertex_from_spot(spot, ARM_NONE)] == 2;
        vertex_count -= is_subdivision;
        edge_count -= is_subdivision;
    }
    int characteristic = vertex_count - edge_count + position->region_count;
    const MessageCatalog *catalog = source->catalog;
    const char *spots_key = position->brussels ? "figure.euler_crosses" : "figure.euler_spots";
    g_autofree char *spots = format_count(catalog, spots_key, vertex_count);
    g_autofree char *lines = format_count(catalog, "figure.euler_lines", edge_count);
    g_autofree char *regions =
        format_count(catalog, "figure.euler_regions", position->region_count);
    g_autofree char *parts = format_count(catalog, "figure.euler_parts", characteristic - 1);
    g_autofree char *formula = catalog_format_plural(
        catalog, characteristic == 2 ? "figure.euler" : "figure.euler_disconnected", characteristic,
        "spots", spots, "lines", lines, "regions", regions, "parts", parts, nullptr);
    /* A line may break before the equals sign, but not within the right-hand side. */
    size_t left_length = strcspn(formula, "=");
    g_autofree char *right_side = prevent_wrapping(g_strdup(formula + left_length));
    return g_strdup_printf("%.*s%s", (int)left_length, formula, right_side);
}
