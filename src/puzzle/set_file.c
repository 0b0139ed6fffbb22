#include "puzzle/set_file.h"

#include "puzzle/fields.h"
#include "puzzle/grade.h"
#include "record/reader.h"
#include "record/serialize.h"

constexpr int MAX_REPORTED_ERRORS = 20;

static const struct {
    const char *key;
    size_t offset;
    int max_characters;
} author_texts[] = {
    {"chapter", offsetof(Puzzle, chapter), MAX_NAME_CHARACTERS},
    {"question", offsetof(Puzzle, question), MAX_PROSE_CHARACTERS},
    {"hint", offsetof(Puzzle, hint), MAX_PROSE_CHARACTERS},
    {"solution", offsetof(Puzzle, solution), MAX_PROSE_CHARACTERS},
};

static cJSON *write_puzzle(const Puzzle *puzzle)
{
    g_autofree char *record = game_serialize(puzzle->game);
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "id", puzzle->id);
    if (puzzle->variant) {
        json_add_integer(json, "variant", puzzle->variant);
    }
    json_add_string(json, "kind", puzzle_kind_get_name(puzzle->kind));
    json_add_string(json, "level", level_names[puzzle->level]);
    json_add_string(json, "record", puzzle->record_text ? puzzle->record_text : record);
    for (size_t i = 0; i < G_N_ELEMENTS(author_texts); i++) {
        json_add_string(json, author_texts[i].key,
                        G_STRUCT_MEMBER(const char *, puzzle, author_texts[i].offset));
    }
    puzzle_write_fields(puzzle, json);
    return json;
}

char *puzzle_set_write(const PuzzleSet *set)
{
    g_autoptr(cJSON) json = cJSON_CreateObject();
    json_add_integer(json, "format", SET_FORMAT);
    json_add_string(json, "title", set->title);
    json_add_string(json, "seed", set->seed);
    cJSON *puzzles = cJSON_AddArrayToObject(json, "puzzles");
    for (guint i = 0; i < set->puzzles->len; i++) {
        cJSON_AddItemToArray(puzzles, write_puzzle(set->puzzles->pdata[i]));
    }
    g_autofree char *text = json_print(json, true);
    return g_strconcat(text, "\n", nullptr);
}

/* Copies the member to `*text`, unless it is absent. A number counts as its digits. */
static bool read_text(const cJSON *object, const char *key, int max_characters, char **text,
                      GError **error)
{
    const cJSON *value = json_get_member(object, key);
    g_autofree char *copy = value ? json_copy_scalar_text(value) : nullptr;
    if (value && (!copy || g_utf8_strlen(copy, -1) > max_characters)) {
        g_set_error(error, PUZZLE_ERROR, 0,
                    "\"%s\" must be text in quotes, of at most %d characters", key, max_characters);
        return false;
    }
    *text = g_steal_pointer(&copy);
    return true;
}

/* The index of the member among the first `count` of `names`; or NONE and an error. */
static int read_name(const cJSON *json, const char *key, const char *const *names, int count,
                     GError **error)
{
    const char *name = json_get_string(json, key);
    int index = name ? find_name_index(names, count, name) : NONE;
    if (index == NONE) {
        g_autoptr(GString) expected = g_string_new(names[0]);
        for (int i = 1; i < count; i++) {
            g_string_append_printf(expected, "%s%s", i + 1 < count ? ", " : " or ", names[i]);
        }
        if (name) {
            g_string_append_printf(expected, ", not \"%s\"", name);
        }
        g_set_error(error, PUZZLE_ERROR, 0, "\"%s\" must be %s", key, expected->str);
    }
    return index;
}

static Record *read_record(const cJSON *json, GError **error)
{
    const char *text = json_get_string(json, "record");
    if (!text) {
        g_set_error(error, PUZZLE_ERROR, 0, "it needs a \"record\", such as \"3+ 1(4)2\"");
        return nullptr;
    }
    /* Strictly: an answer would hold for only one reading of an ambiguous record. */
    return record_parse(text, true, error);
}

static bool read_author_fields(Puzzle *puzzle, const cJSON *json, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(author_texts); i++) {
        char **text = G_STRUCT_MEMBER_P(puzzle, author_texts[i].offset);
        if (!read_text(json, author_texts[i].key, author_texts[i].max_characters, text, error)) {
            return false;
        }
        if (*text && !*g_strstrip(*text)) {
            g_clear_pointer(text, g_free);
        }
    }
    const cJSON *variant = json_get_member(json, "variant");
    if (variant && !json_get_integer(variant, 1, MAX_PUZZLES, &puzzle->variant)) {
        g_set_error(error, PUZZLE_ERROR, 0, "\"variant\" must be an integer from 1 to %d",
                    MAX_PUZZLES);
        return false;
    }
    return read_text(json, "id", MAX_NAME_CHARACTERS, &puzzle->id, error);
}

static Puzzle *read_unsolved_puzzle(const cJSON *json, GError **error)
{
    int kind = read_name(json, "kind", kind_names, KIND_TOTAL, error);
    g_autoptr(Record) record = kind == NONE ? nullptr : read_record(json, error);
    if (!record) {
        return nullptr;
    }
    g_autoptr(Puzzle) puzzle =
        puzzle_new((PuzzleKind)kind, game_copy_prefix(record->game, record->game->move_count));
    puzzle->marks = record->marks->len > 0 ? g_ptr_array_ref(record->marks) : nullptr;
    puzzle->record_text = g_strdup(json_get_string(json, "record"));
    if (!read_author_fields(puzzle, json, error) ||
        !puzzle_read_question_field(puzzle, json, error)) {
        return nullptr;
    }
    if (!puzzle->id) {
        puzzle->id = puzzle_create_default_id(puzzle);
    }
    return g_steal_pointer(&puzzle);
}

static int read_level(const cJSON *json, const Puzzle *puzzle, uint64_t max_nodes, GError **error)
{
    if (json_get_member(json, "level")) {
        return read_name(json, "level", level_names, LEVEL_COUNT, error);
    }
    g_autoptr(Solver) solver = puzzle_solver_new(MIN(max_nodes, EXPLANATION_NODES));
    return (int)puzzle_grade(puzzle, solver).level;
}

static Puzzle *read_puzzle(const cJSON *json, uint64_t max_nodes, GError **error)
{
    g_autoptr(Puzzle) puzzle = read_unsolved_puzzle(json, error);
    if (!puzzle) {
        return nullptr;
    }
    const cJSON *answer = json_get_member(json, "answer");
    bool has_own_moves = puzzle->choices || json_get_member(answer, "moves");
    g_autoptr(Solver) solver = puzzle_solver_new(max_nodes);
    if (!puzzle_solve(puzzle, solver, (Random){g_str_hash(puzzle->record_text)}, error) ||
        (answer && !puzzle_verify_answer(puzzle, answer, error))) {
        return nullptr;
    }
    int level = read_level(json, puzzle, max_nodes, error);
    if (level == NONE) {
        return nullptr;
    }
    puzzle->level = (Level)level;
    if (!has_own_moves) {
        puzzle_fit_moves(puzzle);
    }
    return g_steal_pointer(&puzzle);
}

static cJSON *parse_set(const char *text, GError **error)
{
    g_autoptr(cJSON) json = json_parse(text, error);
    if (!json) {
        return nullptr;
    }
    const cJSON *format = json_get_member(json, "format");
    const cJSON *puzzles = json_get_member(json, "puzzles");
    if (format && cJSON_GetNumberValue(format) != SET_FORMAT) {
        g_set_error(error, PUZZLE_ERROR, 0, "this release reads only sets whose \"format\" is %d",
                    SET_FORMAT);
    } else if (!cJSON_IsArray(puzzles) || !puzzles->child) {
        g_set_error(error, PUZZLE_ERROR, 0, "a set needs a list of one or more \"puzzles\"");
    } else if (cJSON_GetArraySize(puzzles) > MAX_PUZZLES) {
        g_set_error(error, PUZZLE_ERROR, 0, "it has %d puzzles, and a set may have at most %d",
                    cJSON_GetArraySize(puzzles), MAX_PUZZLES);
    } else {
        return g_steal_pointer(&json);
    }
    return nullptr;
}

static void prefix_item_error(GError **error, int index, const cJSON *item)
{
    g_autofree char *id = nullptr;
    read_text(item, "id", MAX_NAME_CHARACTERS, &id, nullptr);
    puzzle_prefix_error(error, index, id);
}

static int compare_variants(const void *first, const void *second)
{
    return (*(Puzzle *const *)first)->variant - (*(Puzzle *const *)second)->variant;
}

static bool sort_by_variant(PuzzleSet *set, GError **error)
{
    Puzzle **puzzles = (Puzzle **)set->puzzles->pdata;
    for (int i = 1; i < (int)set->puzzles->len; i++) {
        if (!puzzles[i]->variant != !puzzles[0]->variant) {
            int index = puzzles[i]->variant ? 0 : i;
            g_set_error(error, PUZZLE_ERROR, 0,
                        "it needs a \"variant\", as other puzzles have one");
            puzzle_prefix_error(error, index, puzzles[index]->id);
            return false;
        }
    }
    g_ptr_array_sort(set->puzzles, compare_variants);
    return true;
}

PuzzleSet *puzzle_set_read(const char *text, uint64_t max_nodes, PuzzleProgress progress,
                           GError **error)
{
    g_autoptr(cJSON) json = parse_set(text, error);
    g_autoptr(PuzzleSet) set = puzzle_set_new();
    if (!json || !read_text(json, "seed", MAX_NAME_CHARACTERS, &set->seed, error) ||
        !read_text(json, "title", MAX_NAME_CHARACTERS, &set->title, error)) {
        return nullptr;
    }
    g_autoptr(GString) messages = g_string_new(nullptr);
    const cJSON *items = json_get_member(json, "puzzles");
    int count = cJSON_GetArraySize(items);
    const cJSON *item = items->child;
    for (int i = 0; item && i - (int)set->puzzles->len < MAX_REPORTED_ERRORS;
         item = item->next, i++) {
        g_autoptr(GError) item_error = nullptr;
        Puzzle *puzzle = read_puzzle(item, max_nodes, &item_error);
        if (puzzle) {
            g_ptr_array_add(set->puzzles, puzzle);
        } else {
            prefix_item_error(&item_error, i, item);
            g_string_append_printf(messages, "%s%s", messages->len ? "\n" : "",
                                   g_strdelimit(item_error->message, "\n", ' '));
        }
        if (progress) {
            progress(i + 1, count);
        }
    }
    if (messages->len) {
        g_set_error_literal(error, PUZZLE_ERROR, 0, messages->str);
        return nullptr;
    }
    return sort_by_variant(set, error) ? g_steal_pointer(&set) : nullptr;
}

bool puzzle_set_read_games(const char *text, GPtrArray *games, GError **error)
{
    g_autoptr(cJSON) json = parse_set(text, error);
    const cJSON *item = json ? json_get_member(json, "puzzles")->child : nullptr;
    for (int i = 0; item; item = item->next, i++) {
        g_autoptr(Record) record = read_record(item, error);
        if (!record) {
            prefix_item_error(error, i, item);
            return false;
        }
        g_ptr_array_add(games, game_copy_prefix(record->game, record->game->move_count));
    }
    return json != nullptr;
}
