#include "puzzle/generator.h"

#include "puzzle/candidate_pool.h"

#include <inttypes.h>

/* A later variant makes up for at most this much of its effort so far in one puzzle. */
constexpr int MAX_EFFORT_CORRECTION = 6;

/* One index of every variant. The first variant defines it. */
typedef struct {
    PuzzleKind kind;
    Level level;
    int effort;
    int answer_class; /* of `puzzle` */
    Puzzle *puzzle;   /* of the latest variant; the set owns it */
} PuzzleSlot;

typedef struct {
    const PuzzleRequest *request;
    CandidatePool *pool;
    Random random;
    PuzzleKind cycle[KIND_TOTAL + 1]; /* the kinds, in the order in which they take turns */
    int cycle_length;
    int variant;                                      /* from 1 */
    int class_counts[KIND_TOTAL][MAX_ANSWER_CLASSES]; /* in this variant */
    GArray *slots;
} Generator;

static void plan_cycle(Generator *generator)
{
    const PuzzleRequest *request = generator->request;
    for (PuzzleKind kind = 0; kind < KIND_TOTAL; kind++) {
        bool is_default = kind != KIND_BLANK &&
                          puzzle_kind_validate_rules(kind, request->source.brussels, nullptr);
        if (request->kinds ? request->kinds & 1U << kind : is_default) {
            generator->cycle[generator->cycle_length++] = kind;
        }
    }
}

/* A graded set has its levels in the proportions 4 : 3 : 2 : 1, but a small one skips none. */
static Level get_planned_level(const PuzzleRequest *request, int index)
{
    static const int steps[] = {0, 0, 0, 0, 1, 1, 1, 2, 2, 3};
    if (request->level != LEVEL_GRADED) {
        return request->level;
    }
    bool is_small = request->count <= LEVEL_COUNT - LEVEL_EASY;
    return (Level)(LEVEL_EASY +
                   (is_small ? index : steps[(10 * (index + 1) - 1) / request->count]));
}

/* Effort rises within each level. */
static int get_planned_effort(const PuzzleRequest *request, int index, Level level)
{
    Level planned = get_planned_level(request, index);
    int first = index;
    int end = index;
    while (first > 0 && get_planned_level(request, first - 1) == planned) {
        first--;
    }
    while (end < request->count && get_planned_level(request, end) == planned) {
        end++;
    }
    return level_get_typical_effort(level, (index - first + 0.5) / (end - first));
}

/* The least used class that is not in `tried_classes`, and is not the neighbor's if possible. */
static int choose_answer_class(Generator *generator, const PuzzleSlot *slot, int class_count,
                               unsigned tried_classes)
{
    int best = 0;
    int min_cost = G_MAXINT;
    int offset = random_next_below(&generator->random, class_count);
    for (int i = 0; i < class_count; i++) {
        int answer_class = (i + offset) % class_count;
        bool is_neighbors = slot->puzzle && slot->answer_class == answer_class;
        int cost = generator->class_counts[slot->kind][answer_class] + MAX_PUZZLES * is_neighbors;
        if (!(tried_classes >> answer_class & 1) && cost < min_cost) {
            min_cost = cost;
            best = answer_class;
        }
    }
    return best;
}

/* Replaces slot->puzzle, and returns its effort; NONE if there is no such puzzle. */
static int take_from_any_class(Generator *generator, PuzzleSlot *slot, CandidateQuery *query)
{
    int class_count = MAX(puzzle_kind_get_info(slot->kind)->answer_class_count, 1);
    unsigned tried_classes = 0;
    for (int i = 0; i < class_count; i++) {
        query->answer_class = choose_answer_class(generator, slot, class_count, tried_classes);
        tried_classes |= 1U << query->answer_class;
        int effort;
        Puzzle *puzzle = candidate_pool_take(generator->pool, query, &effort);
        if (puzzle) {
            generator->class_counts[slot->kind][query->answer_class]++;
            slot->answer_class = query->answer_class;
            slot->puzzle = puzzle;
            return effort;
        }
    }
    return NONE;
}

/* The same. An uneven use of the classes is better than a repeated picture. */
static int fill_slot(Generator *generator, PuzzleSlot *slot, int target_effort)
{
    const SampleSource *source = &generator->request->source;
    if (slot->kind == KIND_BLANK) {
        int size = level_get_board_size(slot->level, source->brussels);
        slot->puzzle = puzzle_new(KIND_BLANK, game_new(size, source->brussels, source->misere));
        slot->puzzle->level = slot->level;
        return slot->effort;
    }
    CandidateQuery query = {slot->kind,
                            slot->level,
                            0,
                            target_effort,
                            generator->variant,
                            slot->puzzle,
                            .needs_new_picture = true};
    int effort = take_from_any_class(generator, slot, &query);
    query.needs_new_picture = false;
    return effort == NONE && slot->puzzle ? take_from_any_class(generator, slot, &query) : effort;
}

static bool add_slot(Generator *generator, PuzzleKind kind, Level level)
{
    int index = (int)generator->slots->len;
    PuzzleSlot slot = {kind, level, .effort = get_planned_effort(generator->request, index, level)};
    slot.effort = fill_slot(generator, &slot, slot.effort);
    if (slot.effort != NONE) {
        g_array_append_val(generator->slots, slot);
    }
    return slot.effort != NONE;
}

/* When a kind runs out, a graded set tries its other levels; then the other kinds are tried. */
static bool add_nearest_slot(Generator *generator, int turn, Level level)
{
    int level_count = generator->request->level == LEVEL_GRADED ? LEVEL_COUNT - LEVEL_EASY : 1;
    for (int step = 0; step < generator->cycle_length; step++) {
        PuzzleKind kind = generator->cycle[(turn + step) % generator->cycle_length];
        for (int i = 0; i < level_count && (step == 0 || kind != KIND_BLANK); i++) {
            int other = (int)level + i < LEVEL_COUNT ? (int)level + i : LEVEL_COUNT - 1 - i;
            if (add_slot(generator, kind, (Level)other)) {
                return true;
            }
        }
    }
    return false;
}

static void report_progress(const Generator *generator, int index)
{
    const PuzzleRequest *request = generator->request;
    if (request->progress) {
        request->progress((generator->variant - 1) * request->count + index + 1,
                          MAX(request->variant_count, 1) * request->count);
    }
}

static int compare_levels(const void *first, const void *second)
{
    return (int)((const PuzzleSlot *)first)->level - (int)((const PuzzleSlot *)second)->level;
}

static void create_slots(Generator *generator)
{
    const PuzzleRequest *request = generator->request;
    bool opens_with_board = !request->kinds && !request->source.games && request->count > 1;
    for (int i = 0; i < request->count; i++) {
        Level level = get_planned_level(request, i);
        if (i == 0 && opens_with_board
                ? !add_slot(generator, KIND_BLANK, level)
                : !add_nearest_slot(generator, i - opens_with_board, level)) {
            break;
        }
        report_progress(generator, i);
    }
    g_array_sort(generator->slots, compare_levels);
}

static const char *describe_source(const PuzzleRequest *request)
{
    return request->source.games ? "in these games" : "by seeded play";
}

static bool validate_slots(const Generator *generator, GError **error)
{
    const PuzzleRequest *request = generator->request;
    const char *source = describe_source(request);
    bool is_graded = request->level == LEVEL_GRADED;
    int count = (int)generator->slots->len;
    if (count == 0) {
        g_set_error(error, PUZZLE_ERROR, 0,
                    "no such puzzle could be found %s; ask for other kinds or levels", source);
        return false;
    }
    if (count < request->count && !request->allows_fewer) {
        g_set_error(error, PUZZLE_ERROR, 0,
                    "only %d of the %d %s puzzles could be found %s; ask for fewer, or for other "
                    "kinds or levels",
                    count, request->count, is_graded ? "different" : level_names[request->level],
                    source);
        return false;
    }
    unsigned found_kinds = 0;
    for (int i = 0; i < count; i++) {
        found_kinds |= 1U << g_array_index(generator->slots, PuzzleSlot, i).kind;
    }
    for (int i = 0; request->kinds && i < MIN(generator->cycle_length, request->count); i++) {
        if (!(found_kinds >> generator->cycle[i] & 1)) {
            g_set_error(error, PUZZLE_ERROR, 0, "no %s '%s' puzzle could be found %s",
                        is_graded ? "good" : level_names[request->level],
                        puzzle_kind_get_name(generator->cycle[i]), source);
            return false;
        }
    }
    return true;
}

static void append_puzzle(const Generator *generator, Puzzle *puzzle, PuzzleSet *set)
{
    puzzle->variant = generator->request->variant_count ? generator->variant : 0;
    /* Only blank boards can repeat a record within a variant. */
    puzzle->id = puzzle->kind == KIND_BLANK ? g_strdup_printf("blank-%u", set->puzzles->len + 1)
                                            : puzzle_create_default_id(puzzle);
    g_ptr_array_add(set->puzzles, puzzle);
}

/* Refills each slot, and keeps the total effort close to the first variant's. */
static bool append_variant(Generator *generator, PuzzleSet *set, GError **error)
{
    generator->variant++;
    memset(generator->class_counts, 0, sizeof generator->class_counts);
    int surplus = 0;
    for (int i = 0; i < (int)generator->slots->len; i++) {
        PuzzleSlot *slot = &g_array_index(generator->slots, PuzzleSlot, i);
        int correction = CLAMP(surplus, -MAX_EFFORT_CORRECTION, MAX_EFFORT_CORRECTION);
        int effort = fill_slot(generator, slot, slot->effort - correction);
        if (effort == NONE) {
            g_set_error(error, PUZZLE_ERROR, 0,
                        "too few %s '%s' puzzles could be found %s for variant %d; ask for fewer, "
                        "or for other kinds or levels",
                        level_names[slot->level], puzzle_kind_get_name(slot->kind),
                        describe_source(generator->request), generator->variant);
            return false;
        }
        surplus += effort - slot->effort;
        append_puzzle(generator, slot->puzzle, set);
        report_progress(generator, i);
    }
    return true;
}

PuzzleSet *puzzle_set_generate(const PuzzleRequest *request, GError **error)
{
    g_autoptr(CandidatePool) pool = candidate_pool_new(request->source);
    for (guint i = 0; request->excluded_games && i < request->excluded_games->len; i++) {
        const Game *game = request->excluded_games->pdata[i];
        g_autoptr(Position) position = game_build_position(game, game->move_count);
        candidate_pool_exclude(pool, position);
    }
    g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(PuzzleSlot));
    Generator generator = {.request = request,
                           .pool = pool,
                           .random = random_create_stream(request->source.seed, 1),
                           .variant = 1,
                           .slots = slots};
    plan_cycle(&generator);
    create_slots(&generator);

    g_autoptr(PuzzleSet) set = puzzle_set_new();
    set->seed = g_strdup_printf("%" PRIu64, request->source.seed);
    for (guint i = 0; i < slots->len; i++) {
        append_puzzle(&generator, g_array_index(slots, PuzzleSlot, i).puzzle, set);
    }
    bool is_met = validate_slots(&generator, error);
    while (is_met && generator.variant < request->variant_count) {
        is_met = append_variant(&generator, set, error);
    }
    return is_met ? g_steal_pointer(&set) : nullptr;
}
