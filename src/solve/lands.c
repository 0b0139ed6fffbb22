#include "solve/lands.h"

#include "game/facts.h"
#include "solve/encoding/position_string.h"

char *position_format_string(const Position *position)
{
    if (position->brussels) {
        return nullptr;
    }
    g_autofree EncodedPosition *encoded = position_encode(position, nullptr);
    return position_string_format(encoded);
}

static int compare_texts(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

/* Takes ownership of `texts`. */
static char *join_sorted(GPtrArray *texts, const char *separator)
{
    g_ptr_array_sort(texts, compare_texts);
    g_ptr_array_add(texts, nullptr);
    g_auto(GStrv) sorted = (GStrv)g_ptr_array_free(texts, FALSE);
    return g_strjoinv(separator, sorted);
}

/* A free arm touches one region, so all that matters is how many each boundary has. */
static char *compute_brussels_key(const Position *position)
{
    g_autofree int *lives = position_count_region_lives(position);
    GPtrArray *regions = g_ptr_array_new();
    for (Region region = 0; region < position->region_count; region++) {
        if (lives[region] < 2) {
            continue;
        }
        g_autoptr(GArray) corners = region_list_live_corners(position, region);
        g_autofree int *arms = g_new0(int, position->start_spots);
        for (guint i = 0; i < corners->len; i++) {
            arms[position->darts[g_array_index(corners, Dart, i)].boundary]++;
        }
        GPtrArray *boundaries = g_ptr_array_new();
        for (int boundary = 0; boundary < position->start_spots; boundary++) {
            if (arms[boundary] > 0) {
                g_ptr_array_add(boundaries, g_strdup_printf("x%d", arms[boundary]));
            }
        }
        g_ptr_array_add(regions, join_sorted(boundaries, "."));
    }
    return join_sorted(regions, "+");
}

char *position_compute_key(const Position *position)
{
    return position->brussels ? compute_brussels_key(position) : position_format_string(position);
}

static void clear_land(void *data)
{
    LandFacts *land = data;
    g_array_unref(land->spots);
    g_array_unref(land->regions);
    g_free(land->key);
}

/* The regions at the two corners of a live spot (the same if it has one), or NONE where dead. */
static void get_open_regions(const Position *position, const int *lives, int spot, Region sides[2])
{
    Vertex vertex = vertex_from_spot(spot, ARM_NONE);
    Dart corner = position->leaving[vertex];
    for (int side = 0; side < 2; side++, corner = position_get_clockwise_dart(position, corner)) {
        Region region = position->darts[corner].region;
        sides[side] =
            position_get_lives(position, vertex) > 0 && lives[region] >= 2 ? region : NONE;
    }
}

/* By region: the representative region of its land. */
static Region *label_lands(const Position *position, const int *lives)
{
    Region *labels = g_new0(Region, position->region_count);
    for (Region region = 0; region < position->region_count; region++) {
        labels[region] = region;
    }
    for (int spot = 1; spot <= position_get_spot_count(position); spot++) {
        Region sides[2];
        get_open_regions(position, lives, spot, sides);
        if (sides[0] != NONE && sides[1] != NONE) {
            Region kept = labels[sides[0]];
            Region dropped = labels[sides[1]];
            for (Region region = 0; region < position->region_count; region++) {
                labels[region] = labels[region] == dropped ? kept : labels[region];
            }
        }
    }
    return labels;
}

static LandFacts solve_land(Solver *solver, const Position *position, const int *lives,
                            const Region *labels, Region label)
{
    LandFacts land = {.spots = g_array_new(FALSE, FALSE, sizeof(int)),
                      .regions = g_array_new(FALSE, FALSE, sizeof(Region))};
    g_autofree bool *excluded_regions = g_new(bool, position->region_count);
    for (Region region = 0; region < position->region_count; region++) {
        excluded_regions[region] = lives[region] >= 2 && labels[region] != label;
        if (labels[region] == label) {
            g_array_append_val(land.regions, region);
        }
    }
    g_autofree EncodedPosition *encoded = position_encode(position, excluded_regions);
    land.key = position_string_format(encoded);
    land.nimber = solver_find_encoded_nimber(solver, encoded);
    if (!solver_find_encoded_moves_left(solver, encoded, &land.left)) {
        land.left = (MovesLeft){0, 0};
    }
    return land;
}

GArray *solver_list_lands(Solver *solver, const Position *position)
{
    GArray *lands = g_array_new(FALSE, FALSE, sizeof(LandFacts));
    g_array_set_clear_func(lands, clear_land);
    g_autofree int *lives = position_count_region_lives(position);
    g_autofree Region *labels = label_lands(position, lives);
    g_autofree guint *numbers = g_new0(guint, position->region_count); /* by label, from 1 */
    for (int spot = 1; spot <= position_get_spot_count(position); spot++) {
        Region sides[2];
        get_open_regions(position, lives, spot, sides);
        Region region = MAX(sides[0], sides[1]);
        if (region < 0) {
            continue;
        }
        Region label = labels[region];
        if (numbers[label] == 0) {
            LandFacts found = solve_land(solver, position, lives, labels, label);
            numbers[label] = g_array_append_val(lands, found)->len;
        }
        LandFacts *land = &g_array_index(lands, LandFacts, numbers[label] - 1);
        g_array_append_val(land->spots, spot);
        land->lives += position_count_spot_lives(position, spot);
    }
    return lands;
}
