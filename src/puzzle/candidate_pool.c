#include "puzzle/candidate_pool.h"

#include "puzzle/answer.h"
#include "puzzle/fields.h"
#include "puzzle/grade.h"
#include "puzzle/position_features.h"
#include "record/transform.h"
#include "solve/lands.h"

/* A bucket holds this many candidates for each one taken, after its initial size. Searches are slow
 * to grade, most of all in large positions, so their buckets are smaller. */
constexpr int OVERSAMPLING = 2;
constexpr int INSPECTION_SIZE_FACTOR = 4;
static const int initial_sizes[LEVEL_COUNT] = {8, 8, 8, 4, 4};

/* Consecutive samples without a result, after which a search stops. */
constexpr int MAX_FAILED_SAMPLES = 4000;
constexpr int MAX_SAMPLES_FOR_NEW_POSITION = 200; /* where a new picture is enough */

/* With so few lives, the positions are too few to tell puzzles apart by. */
constexpr int MAX_ENDGAME_LIVES = 5;

/* Added to Grade.penalty. */
constexpr int MAX_RANDOM_PENALTY = 4;
constexpr int VARIANT_EFFORT_WEIGHT = 2; /* for each point from the target; otherwise 1 */
constexpr int SAME_GAME_PENALTY = 6;     /* one position of a game may reveal another's answer */
constexpr int REVEALED_ANSWER_PENALTY =
    30; /* one picture shows the result of another's winning move */
constexpr int REPEATED_POSITION_PENALTY = 1000; /* for each use, doubled next to that variant */
constexpr int REPEATED_PICTURE_PENALTY = 100'000;
constexpr int SAME_ANSWER_PENALTY = 1'000'000'000;
constexpr int MAX_COUNTED_USES = 100;

/* How a position with all its equivalents, or a picture, has been used. */
typedef struct {
    int count;
    int last_variant;   /* 0 if none */
    int answer_variant; /* the last in which it is the result of a winning move */
    bool is_excluded;
} UseRecord;

typedef struct {
    Puzzle *puzzle; /* with the sampled outer region */
    Random random;  /* from which it was composed */
    Grade grade;
    UseRecord *position, *picture;
    GPtrArray *results; /* the UseRecord of each winning move's result */
    int game_index;
} Candidate;

typedef struct {
    GPtrArray *candidates;
    int taken_count;
    bool is_exhausted;
    int unavoidable_penalty; /* a search for a candidate with less has failed; or 0 */
} Bucket;

struct CandidatePool {
    Sampler *sampler;
    Random random;
    Solver *solver;
    Bucket buckets[KIND_TOTAL][LEVEL_COUNT][MAX_ANSWER_CLASSES];
    GHashTable *positions; /* position key to UseRecord */
    GHashTable *pictures;  /* picture hash to UseRecord */
    GHashTable *graded;    /* hashes of the samples so far */
    /* Of Candidate: solved samples that wait to be graded until their class is needed. The user's
     * games are not sampled by level, so theirs are all under the first. */
    GQueue ungraded[KIND_TOTAL][LEVEL_COUNT][MAX_ANSWER_CLASSES];
    int *game_use_counts; /* by index in SampleSource.games; or nullptr */
};

CandidatePool *candidate_pool_new(SampleSource source)
{
    CandidatePool *pool = g_new0(CandidatePool, 1);
    pool->sampler = sampler_new(source);
    pool->random = random_create_stream(source.seed, 3);
    pool->solver = puzzle_solver_new(EXPLANATION_NODES);
    pool->positions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    pool->pictures = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    pool->graded = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, nullptr);
    pool->game_use_counts = source.games ? g_new0(int, source.games->len + 1) : nullptr;
    return pool;
}

static void free_candidate(void *data)
{
    Candidate *candidate = data;
    puzzle_free(candidate->puzzle);
    g_clear_pointer(&candidate->results, g_ptr_array_unref);
    g_free(candidate);
}

void candidate_pool_free(CandidatePool *pool)
{
    if (!pool) {
        return;
    }
    int kind_count = KIND_TOTAL;
    for (int i = 0; i < kind_count * LEVEL_COUNT; i++) {
        for (int answer_class = 0; answer_class < MAX_ANSWER_CLASSES; answer_class++) {
            Bucket *bucket = &pool->buckets[i / LEVEL_COUNT][i % LEVEL_COUNT][answer_class];
            g_clear_pointer(&bucket->candidates, g_ptr_array_unref);
            g_queue_clear_full(&pool->ungraded[i / LEVEL_COUNT][i % LEVEL_COUNT][answer_class],
                               free_candidate);
        }
    }
    sampler_free(pool->sampler);
    solver_free(pool->solver);
    g_hash_table_unref(pool->positions);
    g_hash_table_unref(pool->pictures);
    g_hash_table_unref(pool->graded);
    g_free(pool->game_use_counts);
    g_free(pool);
}

static Bucket *get_bucket(CandidatePool *pool, PuzzleKind kind, Level level, int answer_class)
{
    Bucket *bucket = &pool->buckets[kind][level][answer_class];
    if (!bucket->candidates) {
        bucket->candidates = g_ptr_array_new_with_free_func(free_candidate);
    }
    return bucket;
}

/* Takes ownership of `key`. */
static UseRecord *intern_use_record(GHashTable *table, void *key)
{
    UseRecord *record = g_hash_table_lookup(table, key);
    if (record) {
        g_free(key);
        return record;
    }
    record = g_new0(UseRecord, 1);
    g_hash_table_insert(table, key, record);
    return record;
}

static UseRecord *get_position_uses(CandidatePool *pool, const Position *position)
{
    return intern_use_record(pool->positions, position_compute_key(position));
}

static UseRecord *get_picture_uses(CandidatePool *pool, const Position *position)
{
    uint64_t hash = position_compute_picture_hash(position);
    return intern_use_record(pool->pictures, g_memdup2(&hash, sizeof hash));
}

void candidate_pool_exclude(CandidatePool *pool, const Position *position)
{
    *get_position_uses(pool, position) = (UseRecord){.count = 1, .is_excluded = true};
    *get_picture_uses(pool, position) = (UseRecord){.count = 1, .is_excluded = true};
}

static bool depends_on_picture(const Puzzle *puzzle)
{
    return puzzle_kind_get_info(puzzle->kind)->depends_on_picture || puzzle->game->brussels;
}

/* Records the sample. False if one that would be graded alike has been seen. */
static bool register_sample(CandidatePool *pool, const Puzzle *puzzle)
{
    const Position *position = puzzle->position;
    Random hash = {puzzle->kind * 2U + puzzle->game->misere};
    hash.state = random_next_bits(&hash);
    if (depends_on_picture(puzzle) ||
        position_count_playable_lives(position) <= MAX_ENDGAME_LIVES) {
        hash.state += position_compute_picture_hash(position);
    } else {
        g_autofree char *key = position_compute_key(position);
        hash.state += (uint64_t)position_get_spot_count(position) << 32 | g_str_hash(key);
    }
    if (puzzle_kind_get_info(puzzle->kind)->extra_move_count > 0) {
        g_autoptr(Position) previous = game_build_position(puzzle->game, position->move_count - 1);
        hash.state = random_next_bits(&hash) + position_compute_picture_hash(previous);
    }
    return g_hash_table_add(pool->graded, g_memdup2(&hash.state, sizeof hash.state));
}

static GPtrArray *list_results(CandidatePool *pool, const Puzzle *puzzle)
{
    GPtrArray *results = g_ptr_array_new();
    const GArray *moves = puzzle->answer.moves;
    for (guint i = 0; moves && i < moves->len; i++) {
        g_autoptr(Position) after =
            position_copy_with_move(puzzle->position, &g_array_index(moves, Move, i));
        g_ptr_array_add(results, get_position_uses(pool, after));
    }
    return results;
}

/* Appends a sample to the queue of its class, if it is new and has an answer. False if the sampler
 * has no more. */
static bool queue_sample(CandidatePool *pool, const CandidateQuery *query, GQueue *queues)
{
    Candidate candidate = {.random = {random_next_bits(&pool->random)}};
    Game *game = sampler_take_game(pool->sampler, query->kind, query->level, &candidate.game_index);
    if (!game) {
        return false;
    }
    g_autoptr(Puzzle) puzzle = puzzle_new(query->kind, game);
    solver_reset_budget(pool->solver);
    if (register_sample(pool, puzzle) &&
        puzzle_solve(puzzle, pool->solver, candidate.random, nullptr)) {
        const PuzzleKindInfo *info = puzzle_kind_get_info(query->kind);
        int answer_class = info->classify ? info->classify(puzzle) : 0;
        if (answer_class != NONE) {
            candidate.puzzle = g_steal_pointer(&puzzle);
            g_queue_push_tail(&queues[answer_class], g_memdup2(&candidate, sizeof candidate));
        }
    }
    return true;
}

/* Grades one sample of the query's class, if there is one, and adds it to the bucket of its actual
 * level if it is eligible. False if the sampler has no more. */
static bool add_sample(CandidatePool *pool, const CandidateQuery *query)
{
    GQueue *queues = pool->ungraded[query->kind][pool->game_use_counts ? 0 : query->level];
    if (g_queue_is_empty(&queues[query->answer_class]) && !queue_sample(pool, query, queues)) {
        return false;
    }
    Candidate *candidate = g_queue_pop_head(&queues[query->answer_class]);
    if (!candidate) {
        return true;
    }
    solver_reset_budget(pool->solver);
    candidate->grade = puzzle_grade(candidate->puzzle, pool->solver);
    if (!candidate->grade.is_eligible) {
        free_candidate(candidate);
        return true;
    }
    candidate->grade.penalty += random_next_below(&pool->random, MAX_RANDOM_PENALTY + 1);
    candidate->position = get_position_uses(pool, candidate->puzzle->position);
    candidate->picture = get_picture_uses(pool, candidate->puzzle->position);
    candidate->results = list_results(pool, candidate->puzzle);
    Bucket *bucket = get_bucket(pool, query->kind, candidate->grade.level, query->answer_class);
    g_ptr_array_add(bucket->candidates, candidate);
    return true;
}

static bool is_identified_by_picture(const Candidate *candidate)
{
    return depends_on_picture(candidate->puzzle) || candidate->grade.level == LEVEL_BEGINNER;
}

static bool is_forbidden(const UseRecord *uses, int variant)
{
    return uses->is_excluded || uses->last_variant == variant;
}

static int count_weighted_uses(const UseRecord *uses, int variant)
{
    bool is_recent = uses->last_variant > 0 && uses->last_variant >= variant - 1;
    return MIN(uses->count + 2 * is_recent, MAX_COUNTED_USES);
}

/* G_MAXINT if the candidate must not be taken. */
static int compute_penalty(const CandidatePool *pool, const Candidate *candidate,
                           const CandidateQuery *query)
{
    int variant = query->variant;
    if (is_forbidden(candidate->picture, variant) ||
        (!is_identified_by_picture(candidate) && is_forbidden(candidate->position, variant))) {
        return G_MAXINT;
    }
    bool reveals_answer = candidate->position->answer_variant == variant;
    for (guint i = 0; i < candidate->results->len; i++) {
        reveals_answer |=
            ((const UseRecord *)candidate->results->pdata[i])->last_variant == variant;
    }
    int game_use_count =
        candidate->game_index == NONE ? 0 : pool->game_use_counts[candidate->game_index];
    /* Where equivalent positions are different puzzles, only a first use is worth a preference. */
    int position_uses = is_identified_by_picture(candidate)
                            ? candidate->position->count > 0
                            : count_weighted_uses(candidate->position, variant);
    return candidate->grade.penalty +
           (query->neighbor ? VARIANT_EFFORT_WEIGHT : 1) *
               ABS(candidate->grade.effort - query->target_effort) +
           REVEALED_ANSWER_PENALTY * reveals_answer +
           SAME_GAME_PENALTY * MIN(game_use_count, MAX_COUNTED_USES) +
           REPEATED_POSITION_PENALTY * position_uses +
           REPEATED_PICTURE_PENALTY * count_weighted_uses(candidate->picture, variant) +
           SAME_ANSWER_PENALTY *
               (query->neighbor && puzzles_share_answer(candidate->puzzle, query->neighbor));
}

typedef struct {
    guint scanned_count;
    int index, penalty;
} Selection;

static void scan_new_candidates(const CandidatePool *pool, const Bucket *bucket,
                                const CandidateQuery *query, Selection *selection)
{
    for (; selection->scanned_count < bucket->candidates->len; selection->scanned_count++) {
        int penalty =
            compute_penalty(pool, bucket->candidates->pdata[selection->scanned_count], query);
        if (penalty < selection->penalty) {
            selection->index = (int)selection->scanned_count;
            selection->penalty = penalty;
        }
    }
}

static void fill_bucket(CandidatePool *pool, Bucket *bucket, const CandidateQuery *query)
{
    guint size = initial_sizes[query->level] + OVERSAMPLING * bucket->taken_count;
    size *= puzzle_kind_get_info(query->kind)->needs_search ? 1 : INSPECTION_SIZE_FACTOR;
    for (int failures = 0; !bucket->is_exhausted && bucket->candidates->len < size;) {
        guint previous_size = bucket->candidates->len;
        bool has_more = add_sample(pool, query);
        failures = bucket->candidates->len > previous_size ? 0 : failures + 1;
        bucket->is_exhausted = !has_more || failures == MAX_FAILED_SAMPLES;
    }
}

/* The largest of the repetition penalties that `penalty` includes, or 0. */
static int get_repetition_penalty(int penalty)
{
    static const int penalties[] = {G_MAXINT, SAME_ANSWER_PENALTY, REPEATED_PICTURE_PENALTY,
                                    REPEATED_POSITION_PENALTY, 0};
    int i = 0;
    while (penalty < penalties[i]) {
        i++;
    }
    return penalties[i];
}

/* Samples until the selection repeats nothing, or only what an earlier search could not avoid. */
static Selection select_candidate(CandidatePool *pool, Bucket *bucket, const CandidateQuery *query)
{
    Selection selection = {.index = NONE, .penalty = G_MAXINT};
    fill_bucket(pool, bucket, query);
    for (int sample_count = 0;; sample_count++) {
        scan_new_candidates(pool, bucket, query, &selection);
        int repetition = get_repetition_penalty(selection.penalty);
        if (repetition <= bucket->unavoidable_penalty || bucket->is_exhausted) {
            return selection;
        }
        bool has_new_picture = repetition == REPEATED_POSITION_PENALTY &&
                               is_identified_by_picture(bucket->candidates->pdata[selection.index]);
        if (sample_count >= (has_new_picture ? MAX_SAMPLES_FOR_NEW_POSITION : MAX_FAILED_SAMPLES) ||
            !add_sample(pool, query)) {
            bucket->unavoidable_penalty = repetition;
            return selection;
        }
    }
}

static void record_use(CandidatePool *pool, const Candidate *candidate, int variant)
{
    candidate->position->count++;
    candidate->picture->count++;
    candidate->position->last_variant = candidate->picture->last_variant = variant;
    for (guint i = 0; i < candidate->results->len; i++) {
        ((UseRecord *)candidate->results->pdata[i])->answer_variant = variant;
    }
    if (candidate->game_index != NONE) {
        pool->game_use_counts[candidate->game_index]++;
    }
}

/* Changing the outer region renumbers darts, so the result is composed and solved again. */
static Puzzle *create_puzzle(CandidatePool *pool, const Candidate *candidate)
{
    const Puzzle *sample = candidate->puzzle;
    Region outside = position_find_shallowest_outside(sample->position);
    Game *game = outside == OUTSIDE ? nullptr : game_change_outside(sample->game, outside);
    g_autoptr(Puzzle) puzzle = puzzle_new(
        sample->kind, game ? game : game_copy_prefix(sample->game, sample->game->move_count));
    puzzle->level = candidate->grade.level;
    solver_reset_budget(pool->solver);
    return puzzle_solve(puzzle, pool->solver, candidate->random, nullptr) ? g_steal_pointer(&puzzle)
                                                                          : nullptr;
}

Puzzle *candidate_pool_take(CandidatePool *pool, const CandidateQuery *query, int *effort)
{
    Bucket *bucket = get_bucket(pool, query->kind, query->level, query->answer_class);
    Selection selection = select_candidate(pool, bucket, query);
    if (selection.index == NONE ||
        (query->needs_new_picture && selection.penalty >= REPEATED_PICTURE_PENALTY)) {
        return nullptr;
    }
    const Candidate *candidate = bucket->candidates->pdata[selection.index];
    bucket->taken_count++;
    record_use(pool, candidate, query->variant);
    *effort = candidate->grade.effort;
    return create_puzzle(pool, candidate);
}
