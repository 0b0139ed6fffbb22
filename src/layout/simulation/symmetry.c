#include "layout/simulation/symmetry.h"

/* How far a node may lie from the reflection of its image, in gaps. */
constexpr double MATCH_TOLERANCE = 0.6;
constexpr double MIN_ALIGNED_COSINE = 0.95;
constexpr float SYMMETRY_STIFFNESS = 0.15F;

typedef struct {
    const ParticleSystem *particles;
    Point centre;
    int *images; /* by node */
} MirrorSearch;

static Point get_offset(const MirrorSearch *search, int node)
{
    return point_subtract(particles_get_point(search->particles, particle_from_node(node)),
                          search->centre);
}

static bool are_neighbours(const Graph *graph, int one, int other)
{
    int half = graph->nodes[one].leaving;
    for (int i = 0; i < graph->nodes[one].degree; i++, half = graph->half_edges[half].clockwise) {
        if (graph_get_head(graph, half) == other) {
            return true;
        }
    }
    return false;
}

/* Matches nodes with their reflections in `axis`. Returns the squared error, or infinity. */
static double pair_nodes(const MirrorSearch *search, Point axis)
{
    const Graph *graph = search->particles->graph;
    int *images = search->images;
    double squared_error = 0;
    for (int node = 0; node < graph->node_count; node++) {
        Point reflection = point_reflect(get_offset(search, node), axis);
        double minimum = MATCH_TOLERANCE * MATCH_TOLERANCE;
        images[node] = NONE;
        for (int other = 0; other < graph->node_count; other++) {
            Point residual = point_subtract(get_offset(search, other), reflection);
            if (point_dot(residual, residual) < minimum &&
                graph->nodes[other].degree == graph->nodes[node].degree) {
                minimum = point_dot(residual, residual);
                images[node] = other;
            }
        }
        if (images[node] == NONE || (images[node] < node && images[images[node]] != node)) {
            return INFINITY;
        }
        squared_error += minimum;
    }
    for (int half = 0; half < 2 * graph->edge_count; half += 2) {
        if (!are_neighbours(graph, images[graph->half_edges[half].tail],
                            images[graph_get_head(graph, half)])) {
            return INFINITY;
        }
    }
    return squared_error;
}

/* The image of the furthest node has about the same radius, and the axis bisects the two. */
static bool find_axis(const MirrorSearch *search, Point *best)
{
    int count = search->particles->graph->node_count;
    Point furthest = {0, 0};
    for (int node = 0; node < count; node++) {
        Point own = get_offset(search, node);
        furthest = point_get_length(own) > point_get_length(furthest) ? own : furthest;
    }
    double minimum = INFINITY;
    for (int node = 0; node < count; node++) {
        Point own = get_offset(search, node);
        if (point_get_length(own) > point_get_length(furthest) - MATCH_TOLERANCE) {
            Point apart = point_subtract(own, furthest);
            Point axis =
                point_normalize(point_get_length(apart) > 0 ? point_rotate_clockwise(apart) : own);
            double squared_error = pair_nodes(search, axis);
            *best = squared_error < minimum ? axis : *best;
            minimum = min_double(minimum, squared_error);
        }
    }
    return minimum < INFINITY;
}

bool symmetry_find_mirror(EnergyModel *model, bool can_rotate)
{
    ParticleSystem *particles = model->particles;
    int count = particles->graph->node_count;
    g_autofree int *images = g_new0(int, count);
    MirrorSearch search = {particles, {0, 0}, images};
    for (int node = 0; node < count; node++) {
        search.centre = point_add(
            search.centre,
            point_scale(particles_get_point(particles, particle_from_node(node)), 1.0 / count));
    }
    Point axis = {1, 0};
    if (!find_axis(&search, &axis) ||
        (!can_rotate && point_dot(axis, snap_to_axis(axis)) < MIN_ALIGNED_COSINE)) {
        return false;
    }
    pair_nodes(&search, axis);
    /* The principal axis is already aligned, so the nearer page axis needs the least rotation. */
    Point quarter = snap_to_axis(axis);
    particles_rotate(particles, point_rotate(quarter, (Point){axis.x, -axis.y}));
    model->mirror = quarter;
    model->images = g_steal_pointer(&images);
    return true;
}

void symmetry_add_forces(EnergyModel *model)
{
    const ParticleSystem *particles = model->particles;
    for (int node = 0; model->images && node < particles->graph->node_count; node++) {
        int particle = particle_from_node(node);
        Point reflection = point_reflect(
            particles_get_point(particles, particle_from_node(model->images[node])), model->mirror);
        Point offset = point_subtract(reflection, particles_get_point(particles, particle));
        model->arrays[PARTICLE_FORCE_X][particle] += SYMMETRY_STIFFNESS * (float)offset.x;
        model->arrays[PARTICLE_FORCE_Y][particle] += SYMMETRY_STIFFNESS * (float)offset.y;
    }
}
