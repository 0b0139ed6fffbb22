#include "layout/simulation/step_validation.h"

#include "layout/simulation/contacts.h"
#include "layout/simulation/simd.h"

/* Twice the area that a triangle must keep. */
constexpr float MIN_AREA = 1e-4F;

static inline bool is_valid_triangle(const Mesh *mesh, const int *corners)
{
    return mesh_compute_area(mesh, corners[0], corners[1], corners[2]) >= MIN_AREA;
}

/* The flip must also be valid at the previous positions, so that backtracking stays safe. */
static bool may_flip(const EnergyModel *model, int side)
{
    const Mesh *now = &model->particles->mesh;
    const Mesh before = {.x = model->arrays[PARTICLE_PREVIOUS_X],
                         .y = model->arrays[PARTICLE_PREVIOUS_Y]};
    if (now->fixed[side / 2]) {
        return false;
    }
    int right = mesh_get_apex(now, side);
    int left = mesh_get_apex(now, side ^ 1);
    int one[3] = {left, right, now->sides[side].from};
    int other[3] = {right, left, mesh_get_head(now, side)};
    return is_valid_triangle(now, one) && is_valid_triangle(now, other) &&
           is_valid_triangle(&before, one) && is_valid_triangle(&before, other);
}

/* Copies the position of a node to the ends of its polylines. */
static void copy_node(ParticleSystem *particles, int node)
{
    const Graph *graph = particles->graph;
    int half = graph->nodes[node].leaving;
    for (int i = 0; i < graph->nodes[node].degree; i++) {
        int copy = particles_get_first_segment(particles, half) + half % 2;
        for (int axis = PARTICLE_X; axis <= PARTICLE_Y; axis++) {
            particles->fields[axis][copy] = particles->fields[axis][particle_from_node(node)];
        }
        half = graph->half_edges[half].clockwise;
    }
}

/* Backtracks the tail of `side`, whose triangles become suspect. Returns whether it had moved. */
static bool backtrack_particle(EnergyModel *model, int side)
{
    const Mesh *mesh = &model->particles->mesh;
    int particle = mesh->sides[side].from;
    const float kept = 0.6F;
    const float negligible = 0.002F;
    bool moved = false;
    for (int axis = 0; axis < 2; axis++) {
        float *location = &model->particles->fields[PARTICLE_X + axis][particle];
        float old = model->arrays[PARTICLE_PREVIOUS_X + axis][particle];
        moved |= *location != old;
        *location = fabsf(*location - old) > negligible ? old + (*location - old) * kept : old;
        model->particles->fields[PARTICLE_VELOCITY_X + axis][particle] *= kept;
    }
    if (!moved) {
        return false;
    }
    if (particle < model->particles->first[0]) {
        copy_node(model->particles, particle - MESH_CORNERS);
    }
    int spoke = side;
    do {
        g_array_append_val(model->suspect_sides, spoke);
        spoke = mesh_get_clockwise(mesh, spoke);
    } while (spoke != side);
    return true;
}

/* Corners that moved outwards are backtracked last, or a degenerate triangle could never grow
 * again. */
static void backtrack_triangle(EnergyModel *model, int side, const int *corners)
{
    const ParticleSystem *particles = model->particles;
    const int sides[3] = {side, particles->mesh.sides[side].next,
                          mesh_get_previous(&particles->mesh, side)};
    bool moved = false;
    for (int i = 0; i < 3; i++) {
        Point old = {model->arrays[PARTICLE_PREVIOUS_X][corners[i]],
                     model->arrays[PARTICLE_PREVIOUS_Y][corners[i]]};
        Point base = point_subtract(particles_get_point(particles, corners[(i + 2) % 3]),
                                    particles_get_point(particles, corners[(i + 1) % 3]));
        if (point_cross(base, point_subtract(particles_get_point(particles, corners[i]), old)) <
            0) {
            moved |= backtrack_particle(model, sides[i]);
        }
    }
    for (int i = 0; i < 3 && !moved; i++) {
        moved = backtrack_particle(model, sides[i]);
    }
}

/* Updates `apex_points` for the segments of the triangle of `side`. */
static void refetch_apexes(EnergyModel *model, int side)
{
    const ParticleSystem *particles = model->particles;
    const Mesh *mesh = &particles->mesh;
    for (int i = 0; i < 3; i++, side = mesh->sides[side].next) {
        if (mesh->fixed[side / 2] && side >= 2 * MESH_CORNERS) {
            int segment = model->segments[side / 2];
            int apex = mesh_get_apex(mesh, side);
            model->apex_points[particles->sides[segment] != side][segment] =
                (FloatPair){mesh->x[apex], mesh->y[apex]};
        }
    }
}

/* A particle that crossed a free mesh edge needs only a flip; one that crossed a segment is
 * backtracked. */
static void repair_triangle(EnergyModel *model, int side)
{
    Mesh *mesh = &model->particles->mesh;
    int corners[3];
    mesh_get_corners(mesh, side, corners);
    refetch_apexes(model, side);
    if (is_valid_triangle(mesh, corners)) {
        return;
    }
    for (int i = 0; i < 3; i++, side = mesh->sides[side].next) {
        if (may_flip(model, side) && contacts_flip_edge(model, side)) {
            refetch_apexes(model, side);
            refetch_apexes(model, side ^ 1);
            return;
        }
    }
    backtrack_triangle(model, side, corners);
}

VECTORISED void step_validation_fetch_apexes(EnergyModel *model)
{
    int first = model->particles->first[0];
    int end = first + energy_model_get_segment_count(model);
    const float *x = model->particles->fields[PARTICLE_X];
    const float *y = model->particles->fields[PARTICLE_Y];
    FloatPair *points = model->points;
    EACH_LANE
    for (int i = 0; i < end; i++) {
        points[i].x = x[i];
        points[i].y = y[i];
    }
    const int *apexes[2] = {model->apexes[0], model->apexes[1]};
    FloatPair *apex_points[2] = {model->apex_points[0], model->apex_points[1]};
    UNROLLED
    for (int i = first; i < end; i++) {
        apex_points[0][i] = points[apexes[0][i]];
        apex_points[1][i] = points[apexes[1][i]];
    }
}

VECTORISED static void mark_inverted_segments(EnergyModel *model)
{
    int first = model->particles->first[0];
    int end = first + energy_model_get_segment_count(model);
    const float *x = model->particles->fields[PARTICLE_X];
    const float *y = model->particles->fields[PARTICLE_Y];
    const float *min_distance = model->arrays[SEGMENT_MIN_DISTANCE];
    const FloatPair *right = model->apex_points[0];
    const FloatPair *left = model->apex_points[1];
    bool *is_inverted = model->flags;
    EACH_LANE
    for (int i = first; i < end; i++) {
        float dx = x[i + 1] - x[i];
        float dy = y[i + 1] - y[i];
        float area = float_min(dx * (right[i].y - y[i]) - dy * (right[i].x - x[i]),
                               dy * (left[i].x - x[i]) - dx * (left[i].y - y[i]));
        is_inverted[i] = (area < MIN_AREA) & (min_distance[i] > 0);
    }
}

static void list_suspect_sides(EnergyModel *model)
{
    const ParticleSystem *particles = model->particles;
    for (int i = 0; i < model->triangle_count; i++) {
        Triangle *triangle = &model->triangles[i];
        if (!is_valid_triangle(&particles->mesh, triangle->corners)) {
            mesh_get_corners(&particles->mesh, triangle->side, triangle->corners);
            g_array_append_val(model->suspect_sides, triangle->side);
        }
    }
    mark_inverted_segments(model);
    for (int i = particles->first[0];
         (i = find_next_flag(model->flags, i, particles->count)) < particles->count; i++) {
        int side = particles->sides[i];
        g_array_append_vals(model->suspect_sides, (const int[]){side, side ^ 1}, 2);
    }
}

/* Terminates because, at worst, every particle returns to its previous position. */
void step_validation_repair(EnergyModel *model)
{
    particles_copy_nodes(model->particles);
    step_validation_fetch_apexes(model);
    list_suspect_sides(model);
    for (guint i = 0; i < model->suspect_sides->len; i++) {
        repair_triangle(model, g_array_index(model->suspect_sides, int, i));
    }
    g_array_set_size(model->suspect_sides, 0);
}
