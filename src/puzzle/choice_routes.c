#include "puzzle/choice_routes.h"

#include "game/moves.h"
#include "layout/incremental/add_move.h"
#include "puzzle/answer.h"
#include "puzzle/position_features.h"
#include "puzzle/shortest_move.h"

constexpr int MAX_ROUTES = 16;
constexpr int MAX_ATTEMPTS = 10;

/* In gaps. Lines are sampled at MAX_STEP, and may converge within END_LENGTH of their ends. */
constexpr double MAX_STEP = 0.1;
constexpr double END_LENGTH = 0.6;
constexpr double MIN_DISTANCE = 0.25;

/* In gaps. The cost of a selection is the sum of its lengths and these. */
constexpr double CROSSING_COST = 100;
constexpr double TOLERATED_COST = 5; /* of all contacts; it ends the search */
constexpr double SHARED_SPOT_COST = 2;
constexpr double REPLACEMENT_COST = 3; /* the original choices are the more tempting ones */

typedef struct {
    const Puzzle *puzzle;
    int count;
    Move moves[MAX_ROUTES];               /* first the puzzle's choices */
    int originals[MAX_ROUTES];            /* the first route of the same move */
    double costs[MAX_ROUTES][MAX_ROUTES]; /* of each pair; of each route on the diagonal */
} ChoiceRoutes;

/* The two sides of a move's line, as bits. */
constexpr unsigned BOTH_SIDES = 3;

/* The side of the last move of `after` on which `dart` of `before` lies. A spot that was untouched
 * and is now on the line lies on both. */
static unsigned get_sides(const Position *before, const Position *after, Dart dart)
{
    Region region = after->darts[dart].region;
    return region == NONE ? BOTH_SIDES : region == before->darts[dart].region ? 1 : 2;
}

/* Whether `other` has an end, or divides the boundaries, on each side of `move`. Both lines then
 * cross however they are drawn. The moves are in one region. */
static bool straddles_move(const Position *position, const Move *move, const Move *other)
{
    g_autoptr(Position) after = position_copy_with_move(position, move);
    g_autoptr(Position) after_other = position_copy_with_move(position, other);
    unsigned other_sides[BOTH_SIDES + 1] = {}; /* by the sides of `move` */
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        if (position->darts[dart].region == position->darts[move->start].region) {
            bool is_end = (dart == other->start || dart == other->end) && dart != move->start &&
                          dart != move->end;
            other_sides[get_sides(position, after, dart)] |=
                is_end ? BOTH_SIDES : get_sides(position, after_other, dart);
        }
    }
    return other_sides[1] == BOTH_SIDES && other_sides[2] == BOTH_SIDES;
}

bool moves_must_cross(const Position *position, const Move *first, const Move *second)
{
    return position->darts[first->start].region == position->darts[second->start].region &&
           (straddles_move(position, first, second) || straddles_move(position, second, first));
}

static bool is_near_end(const GArray *polyline, Point point, double gap)
{
    const Point *points = &g_array_index(polyline, Point, 0);
    return min_double(point_get_distance(point, points[0]),
                      point_get_distance(point, points[polyline->len - 1])) < END_LENGTH * gap;
}

static bool separates_points(const Point *segment, const Point *points)
{
    Point direction = point_subtract(segment[1], segment[0]);
    return point_cross(direction, point_subtract(points[0], segment[0])) *
               point_cross(direction, point_subtract(points[1], segment[0])) <
           0;
}

/* From 0 at MIN_DISTANCE to CROSSING_COST where the lines meet. */
static double compute_contact_cost(const GArray *first, const GArray *second, double gap)
{
    double min_distance = MIN_DISTANCE * gap;
    for (guint i = 0; i + 1 < first->len; i++) {
        const Point *segment = &g_array_index(first, Point, i);
        for (guint k = 0; k + 1 < second->len; k++) {
            const Point *other = &g_array_index(second, Point, k);
            double distance = point_get_distance(*segment, *other);
            if (distance >= MIN_DISTANCE * gap) {
                continue;
            }
            if (separates_points(segment, other) && separates_points(other, segment)) {
                return CROSSING_COST;
            }
            if (!is_near_end(first, *segment, gap) || !is_near_end(second, *segment, gap)) {
                min_distance = min_double(min_distance, distance);
            }
        }
    }
    double overlap = 1 - min_distance / (MIN_DISTANCE * gap);
    return CROSSING_COST * overlap * overlap;
}

/* Draws the routes with these indices together, as a sheet does, since they displace each other.
 * Adds the cost of each contact to its pair, and returns the sum. */
static double add_contact_costs(ChoiceRoutes *routes, const int *indices, int count)
{
    const Puzzle *puzzle = routes->puzzle;
    Move moves[MAX_CHOICES];
    for (int i = 0; i < count; i++) {
        moves[i] = routes->moves[indices[i]];
    }
    g_autoptr(GPtrArray) overlays =
        layout_overlay_moves(puzzle->drawing, puzzle->position, moves, count);
    g_autoptr(GPtrArray) polylines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    double gap = puzzle->drawing->gap;
    double sum = 0;
    for (int i = 0; i < count; i++) {
        GArray *polyline = g_array_new(FALSE, FALSE, sizeof(Point));
        g_ptr_array_add(polylines, polyline);
        curve_flatten(drawing_get_move_curve(overlays->pdata[i], puzzle->position->move_count),
                      INFINITY, MAX_STEP * gap, polyline);
        for (int k = 0; k < i; k++) {
            double cost = compute_contact_cost(polylines->pdata[k], polyline, gap);
            routes->costs[MAX(indices[i], indices[k])][MIN(indices[i], indices[k])] += cost;
            sum += cost;
        }
    }
    return sum;
}

static void add_route(ChoiceRoutes *routes, Move move, int original, double cost)
{
    const Position *position = routes->puzzle->position;
    int index = routes->count++;
    routes->moves[index] = move;
    routes->originals[index] = original;
    routes->costs[index][index] = cost;
    SpotPair pair = move_get_spot_pair(position, &move);
    for (int i = 0; i < index; i++) {
        SpotPair other = move_get_spot_pair(position, &routes->moves[i]);
        int shared_count = (pair.low == other.low || pair.low == other.high) +
                           (pair.high == other.low || pair.high == other.high);
        routes->costs[index][i] =
            routes->originals[i] == original
                ? INFINITY
                : CROSSING_COST * moves_must_cross(position, &move, &routes->moves[i]) +
                      SHARED_SPOT_COST * shared_count;
    }
}

static void add_shortest_route(ChoiceRoutes *routes, Move move, double extra_cost)
{
    const Drawing *drawing = routes->puzzle->drawing;
    double length = move_select_shortest(drawing, routes->puzzle->position, &move);
    add_route(routes, move, routes->count, length / drawing->gap + extra_cost);
}

/* Adds `move` as another route of the choice at `original`, if the two are equivalent. */
static void add_equivalent_route(ChoiceRoutes *routes, Move move, int original)
{
    const Position *position = routes->puzzle->position;
    const Drawing *drawing = routes->puzzle->drawing;
    move = move_normalize_notation(position, &move);
    g_autofree char *key = move_compute_key(position, &move);
    g_autofree char *original_key = move_compute_key(position, &routes->moves[original]);
    if (g_str_equal(key, original_key)) {
        add_route(routes, move, original,
                  layout_measure_move(drawing, position, &move) / drawing->gap);
    }
}

/* A line that closes a cycle may also pass its own boundary on the other side. */
static void add_opposite_routes(ChoiceRoutes *routes)
{
    const Position *position = routes->puzzle->position;
    for (int i = 0; i < (int)routes->puzzle->choices->len; i++) {
        Move move = routes->moves[i];
        if (move_encloses(position, &move) &&
            position->darts[move.start].region == routes->puzzle->drawing->outside) {
            add_equivalent_route(routes, move_invert_enclosure(position, &move), i);
            if (move.start != move.end) {
                move.clockwise = !move.clockwise;
                add_equivalent_route(routes, move, i);
            }
        }
    }
}

static int compare_route_lengths(const void *first, const void *second, void *position)
{
    return move_estimate_route_length(position, first) -
           move_estimate_route_length(position, second);
}

static void add_other_losing_moves(ChoiceRoutes *routes)
{
    const Puzzle *puzzle = routes->puzzle;
    g_autoptr(Solver) solver = puzzle_solver_new(EXPLANATION_NODES);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (int i = 0; i < routes->count; i++) {
        g_hash_table_add(keys, move_compute_key(puzzle->position, &routes->moves[i]));
    }
    g_autoptr(GArray) moves = solver_list_distinct_moves(puzzle->position);
    g_array_sort_with_data(moves, compare_route_lengths, puzzle->position);
    for (guint i = 0; i < moves->len && routes->count < MAX_ROUTES; i++) {
        const Move *move = &g_array_index(moves, Move, i);
        g_autoptr(Position) after = position_copy_with_move(puzzle->position, move);
        if (g_hash_table_add(keys, move_compute_key(puzzle->position, move)) &&
            solver_find_outcome(solver, after, puzzle->game->misere) == OUTCOME_WIN) {
            add_shortest_route(routes, *move, REPLACEMENT_COST);
        }
    }
}

/* The route in `subset` of the choice at `index`, or NONE. */
static int find_choice_route(const ChoiceRoutes *routes, unsigned subset, int index)
{
    for (int i = 0; i < routes->count; i++) {
        if (subset >> i & 1 && routes->originals[i] == index) {
            return i;
        }
    }
    return NONE;
}

/* The cheapest subset of the routes, as bits, that has the right choice and the same size. */
static unsigned select_routes(const ChoiceRoutes *routes)
{
    unsigned best = 0;
    double min_cost = INFINITY;
    for (unsigned subset = 0; subset < 1U << routes->count; subset++) {
        if (__builtin_popcount(subset) != (int)routes->puzzle->choices->len ||
            find_choice_route(routes, subset, routes->puzzle->answer.choice) == NONE) {
            continue;
        }
        double cost = 0;
        for (int i = 0; i < routes->count; i++) {
            for (int k = 0; k <= i; k++) {
                cost += subset >> i & subset >> k & 1 ? routes->costs[i][k] : 0;
            }
        }
        if (cost < min_cost) {
            min_cost = cost;
            best = subset;
        }
    }
    return best;
}

/* Sets `indices`, by letter, to the routes of `subset`. An original choice keeps its letter. */
static void assign_letters(const ChoiceRoutes *routes, unsigned subset, int *indices)
{
    int choice_count = (int)routes->puzzle->choices->len;
    int next = choice_count;
    for (int i = 0; i < choice_count; i++) {
        indices[i] = find_choice_route(routes, subset, i);
        while (indices[i] == NONE) {
            indices[i] = find_choice_route(routes, subset, next++);
        }
    }
}

/* Whether two lines from one spot cross depends on the order in which they are drawn. */
static void shuffle_wrong_choices(const Puzzle *puzzle, Random *random, int *indices)
{
    for (int i = 1; i < (int)puzzle->choices->len; i++) {
        int other = random_next_below(random, i + 1);
        if (i != puzzle->answer.choice && other != puzzle->answer.choice) {
            int index = indices[i];
            indices[i] = indices[other];
            indices[other] = index;
        }
    }
}

void choices_fit_to_drawing(Puzzle *puzzle)
{
    Move *choices = &g_array_index(puzzle->choices, Move, 0);
    int choice_count = (int)puzzle->choices->len;
    ChoiceRoutes routes = {.puzzle = puzzle};
    for (int i = 0; i < choice_count; i++) {
        add_shortest_route(&routes, choices[i], 0);
    }
    double min_cost = INFINITY;
    for (int attempt = 0; attempt < MAX_ATTEMPTS && min_cost > TOLERATED_COST; attempt++) {
        if (attempt == 1) {
            add_opposite_routes(&routes);
            add_other_losing_moves(&routes);
        }
        int indices[MAX_CHOICES];
        assign_letters(&routes, select_routes(&routes), indices);
        if (attempt > 0) {
            shuffle_wrong_choices(puzzle, &(Random){attempt}, indices);
        }
        double cost = add_contact_costs(&routes, indices, choice_count);
        for (int i = 0; i < choice_count && cost < min_cost; i++) {
            choices[i] = routes.moves[indices[i]];
        }
        min_cost = min_double(min_cost, cost);
    }
}
