#include "puzzle/fields.h"

#include "puzzle/answer_moves.h"
#include "record/reader.h"
#include "record/serialize.h"

constexpr int MAX_QUOTED_CHARACTERS = 40;

static cJSON *create_value(const Puzzle *puzzle, const PuzzleField *field)
{
    const void *value = G_STRUCT_MEMBER_P(puzzle, field->offset);
    switch (field->type) {
    case FIELD_INTEGER:
        return cJSON_CreateNumber(*(const int *)value);
    case FIELD_BOOLEAN:
        return cJSON_CreateBool(*(const bool *)value);
    case FIELD_LETTER:
        return cJSON_CreateString((char[]){(char)('A' + *(const int *)value), 0});
    case FIELD_SPOTS:
    case FIELD_MOVES:
        break;
    }
    const GArray *items = *(GArray *const *)value;
    cJSON *list = cJSON_CreateArray();
    for (guint i = 0; i < items->len; i++) {
        if (field->type == FIELD_SPOTS) {
            json_add_integer(list, nullptr, g_array_index(items, int, i));
        } else {
            g_autofree char *text =
                move_serialize(puzzle->position, &g_array_index(items, Move, i));
            json_add_string(list, nullptr, text);
        }
    }
    return list;
}

void puzzle_write_fields(const Puzzle *puzzle, cJSON *json)
{
    const PuzzleKindInfo *info = puzzle_kind_get_info(puzzle->kind);
    const PuzzleField *field = &info->question_field;
    if (field->key) {
        cJSON_AddItemToObject(json, field->key, create_value(puzzle, field));
    }
    field = info->answer_fields;
    cJSON *answer = field->key ? cJSON_AddObjectToObject(json, "answer") : nullptr;
    for (; field->key; field++) {
        cJSON_AddItemToObject(answer, field->key, create_value(puzzle, field));
    }
}

/* A number may be in quotes. */
static bool read_integer(const cJSON *value, int *integer)
{
    gint64 parsed = 0;
    if (cJSON_IsString(value) &&
        g_ascii_string_to_signed(value->valuestring, 10, 0, G_MAXINT, &parsed, nullptr)) {
        *integer = (int)parsed;
        return true;
    }
    return json_get_integer(value, 0, G_MAXINT, integer);
}

static GArray *read_moves(const cJSON *list, const Position *position, GError **error)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    const cJSON *item = list->child;
    for (; item && cJSON_IsString(item); item = item->next) {
        Move move;
        if (!move_parse(position, item->valuestring, &move, error)) {
            return nullptr;
        }
        g_array_append_val(moves, move);
    }
    if (item || !cJSON_IsArray(list)) {
        g_set_error(error, PUZZLE_ERROR, 0, "\"%s\" must be a list such as [\"1(5)2\"]",
                    list->string);
        return nullptr;
    }
    return g_steal_pointer(&moves);
}

bool puzzle_read_question_field(Puzzle *puzzle, const cJSON *json, GError **error)
{
    const PuzzleField *field = &puzzle_kind_get_info(puzzle->kind)->question_field;
    const cJSON *value = field->key ? json_get_member(json, field->key) : nullptr;
    if (!value) {
        return true;
    }
    if (field->type == FIELD_MOVES) {
        GArray **moves = G_STRUCT_MEMBER_P(puzzle, field->offset);
        *moves = read_moves(value, puzzle->position, error);
        return *moves != nullptr;
    }
    int *number = G_STRUCT_MEMBER_P(puzzle, field->offset);
    if (!read_integer(value, number) || *number < 1 || *number > puzzle->game->move_count) {
        g_set_error(error, PUZZLE_ERROR, 0, "\"%s\" must be the number of one of the %d moves",
                    field->key, puzzle->game->move_count);
        return false;
    }
    return true;
}

/* The first of `moves` that is equivalent to none of `others`, or nullptr. */
static const Move *find_unmatched_move(const Position *position, const GArray *moves,
                                       const GArray *others)
{
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; i < others->len; i++) {
        g_hash_table_add(keys, move_compute_key(position, &g_array_index(others, Move, i)));
    }
    for (guint i = 0; i < moves->len; i++) {
        g_autofree char *key = move_compute_key(position, &g_array_index(moves, Move, i));
        if (!g_hash_table_contains(keys, key)) {
            return &g_array_index(moves, Move, i);
        }
    }
    return nullptr;
}

static bool verify_moves(Puzzle *puzzle, const cJSON *claim, GError **error)
{
    const Position *position = puzzle->position;
    g_autoptr(GArray) claimed = read_moves(claim, position, error);
    if (!claimed) {
        g_prefix_error(error, "wrong answer: ");
        return false;
    }
    const Move *wrong = find_unmatched_move(position, claimed, puzzle->answer.moves);
    const Move *missing = find_unmatched_move(position, puzzle->answer.moves, claimed);
    if (wrong || missing) {
        g_autofree char *text = move_serialize(position, wrong ? wrong : missing);
        g_set_error(error, PUZZLE_ERROR, 0,
                    wrong ? "wrong answer: %s does not %s"
                          : "wrong answer: it leaves out %s, which would also %s",
                    text, puzzle_kind_get_info(puzzle->kind)->move_goal);
        return false;
    }
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_array_set_size(puzzle->answer.moves, 0);
    for (guint i = 0; i < claimed->len; i++) {
        if (g_hash_table_add(keys, move_compute_key(position, &g_array_index(claimed, Move, i)))) {
            g_array_append_val(puzzle->answer.moves, g_array_index(claimed, Move, i));
        }
    }
    return true;
}

/* The spots may be in any order. */
static bool matches_spots(const cJSON *claim, const GArray *spots)
{
    guint found_count = 0;
    for (guint i = 0; i < spots->len; i++) {
        bool is_found = false;
        for (const cJSON *item = claim->child; item && !is_found; item = item->next) {
            int spot;
            is_found = read_integer(item, &spot) && spot == g_array_index(spots, int, i);
        }
        found_count += is_found;
    }
    return cJSON_IsArray(claim) && found_count == spots->len &&
           cJSON_GetArraySize(claim) == (int)spots->len;
}

static bool matches_text(const cJSON *claim, const char *expected)
{
    return cJSON_IsString(claim) && g_ascii_strcasecmp(claim->valuestring, expected) == 0;
}

static bool matches_claim(const Puzzle *puzzle, const PuzzleField *field, const cJSON *claim,
                          const cJSON *expected)
{
    int integer;
    switch (field->type) {
    case FIELD_INTEGER:
        return read_integer(claim, &integer) && integer == expected->valueint;
    case FIELD_BOOLEAN:
        return cJSON_Compare(claim, expected, true) ||
               matches_text(claim, cJSON_IsTrue(expected) ? "true" : "false");
    case FIELD_LETTER:
        return matches_text(claim, expected->valuestring);
    default:
        return matches_spots(claim, G_STRUCT_MEMBER(const GArray *, puzzle, field->offset));
    }
}

static bool verify_value(const Puzzle *puzzle, const PuzzleField *field, const cJSON *claim,
                         GError **error)
{
    g_autoptr(cJSON) expected = create_value(puzzle, field);
    if (matches_claim(puzzle, field, claim, expected)) {
        return true;
    }
    g_autofree char *expected_text = json_print(expected, false);
    g_autofree char *claimed_text = json_print(claim, false);
    g_autofree char *excerpt = g_utf8_substring(
        claimed_text, 0, MIN(g_utf8_strlen(claimed_text, -1), MAX_QUOTED_CHARACTERS));
    g_set_error(error, PUZZLE_ERROR, 0, "wrong answer: \"%s\" is %s, not %s", field->key,
                expected_text, excerpt);
    return false;
}

bool puzzle_verify_answer(Puzzle *puzzle, const cJSON *claimed, GError **error)
{
    if (!cJSON_IsObject(claimed)) {
        g_set_error(error, PUZZLE_ERROR, 0, "\"answer\" must be an object, or be left out");
        return false;
    }
    const PuzzleKindInfo *info = puzzle_kind_get_info(puzzle->kind);
    for (const cJSON *claim = claimed->child; claim; claim = claim->next) {
        const PuzzleField *field = info->answer_fields;
        while (field->key && !g_str_equal(field->key, claim->string)) {
            field++;
        }
        if (!field->key) {
            g_set_error(error, PUZZLE_ERROR, 0, "the answer to a '%s' puzzle has no \"%s\"",
                        puzzle_kind_get_name(puzzle->kind), claim->string);
            return false;
        }
        if (field->type == FIELD_MOVES ? !verify_moves(puzzle, claim, error)
                                       : !verify_value(puzzle, field, claim, error)) {
            return false;
        }
    }
    return true;
}

static bool share_value(const Puzzle *first, const Puzzle *second, const PuzzleField *field)
{
    const void *value = G_STRUCT_MEMBER_P(first, field->offset);
    const void *other = G_STRUCT_MEMBER_P(second, field->offset);
    if (field->type != FIELD_SPOTS && field->type != FIELD_MOVES) {
        return memcmp(value, other, field->type == FIELD_BOOLEAN ? sizeof(bool) : sizeof(int)) == 0;
    }
    const GArray *items = *(GArray *const *)value;
    const GArray *other_items = *(GArray *const *)other;
    if (field->type == FIELD_SPOTS) {
        return items->len == other_items->len &&
               (items->len == 0 ||
                memcmp(items->data, other_items->data, items->len * sizeof(int)) == 0);
    }
    for (guint i = 0; i < items->len; i++) {
        if (answer_moves_contain_pair(
                second, move_get_spot_pair(first->position, &g_array_index(items, Move, i)))) {
            return true;
        }
    }
    return false;
}

bool puzzles_share_answer(const Puzzle *first, const Puzzle *second)
{
    const PuzzleField *field = puzzle_kind_get_info(first->kind)->answer_fields;
    while (field->key && share_value(first, second, field)) {
        field++;
    }
    return !field->key;
}
