#include "layout/simulation/energy_model.h"

#include <string.h>

static void allocate_angle_constraints(AngleConstraints *angles, int capacity)
{
    int *indices = g_new0(int, 6 * (gsize)capacity);
    float *values = g_new0(float, ANGLE_ARRAYS *(gsize)capacity);
    for (int i = 0; i < 3; i++) {
        angles->half_edges[i] = indices + i * capacity;
        angles->segments[i] = indices + (3 + i) * capacity;
    }
    for (int array = 0; array < ANGLE_ARRAYS; array++) {
        angles->arrays[array] = values + array * capacity;
    }
}

EnergyModel *energy_model_new(ParticleSystem *particles)
{
    const Graph *graph = particles->graph;
    EnergyModel *model = g_new0(EnergyModel, 1);
    model->particles = particles;
    allocate_angle_constraints(&model->angles, 2 * graph->edge_count + 1);
    model->outline_lengths = g_new(float, graph->outline_count + 1);
    model->first_pair = g_new(int, graph->node_count);
    model->alignment_constraints = g_new(AlignmentConstraint, graph->component_count);
    model->edge_stiffnesses = g_new(float, graph->edge_count + 1);
    model->suspect_sides = g_array_new(false, false, sizeof(int));
    energy_model_resize(model);
    return model;
}

void energy_model_free(EnergyModel *model)
{
    if (model) {
        g_free(model->storage);
        g_free(model->edges);
        g_free(model->points);
        g_free(model->flags);
        g_free(model->edge_stiffnesses);
        g_array_unref(model->suspect_sides);
        g_free(model->angles.half_edges[0]);
        g_free(model->angles.arrays[0]);
        g_free(model->triangles);
        g_free(model->images);
        g_free(model->alignment_constraints);
        g_free(model->pairs);
        g_free(model->first_pair);
        g_free(model->near_pairs);
        g_free(model->outline_lengths);
        g_free(model);
    }
}

/* A node counts as a polyline of length 0; the tip of a free arm, as the end of that arm. */
static void initialize_nodes(EnergyModel *model)
{
    const Graph *graph = model->particles->graph;
    for (int particle = 0; particle < particle_from_node(graph->node_count); particle++) {
        int node = particle - MESH_CORNERS;
        model->edges[particle] = NONE;
        model->tails[particle] = model->heads[particle] = node;
        if (node >= graph->spot_count) {
            model->heads[particle] = graph_get_head(graph, graph->nodes[node].leaving);
            model->arrays[PARTICLE_REMAINING_LENGTH][particle] = ARM_LENGTH;
        }
    }
}

static void allocate_arrays(EnergyModel *model, int needed)
{
    /* An odd number of cache lines, so that the arrays do not compete for the same ones. */
    int capacity = model->capacity = (needed + needed / 2) / 32 * 32 + 48;
    g_free(model->storage);
    g_free(model->edges);
    model->storage = g_new0(float, (capacity * MODEL_ARRAYS) + LANES);
    for (int array = 0; array < MODEL_ARRAYS; array++) {
        model->arrays[array] = model->storage + LANES + array * capacity;
    }
    /* A triangulation has under two triangles and three edges for each vertex. */
    model->triangle_capacity = 2 * capacity;
    model->triangles = g_renew(Triangle, model->triangles, model->triangle_capacity);
    model->edges = g_new0(int, (5 + 3) * capacity);
    model->tails = model->edges + capacity;
    model->heads = model->edges + 2 * capacity;
    model->apexes[0] = model->edges + 3 * capacity;
    model->apexes[1] = model->edges + 4 * capacity;
    model->segments = model->edges + 5 * capacity;
    g_free(model->points);
    model->points = g_new0(FloatPair, 4 * (gsize)capacity);
    model->apex_forces = model->points + capacity;
    model->apex_points[0] = model->points + 2 * capacity;
    model->apex_points[1] = model->points + 3 * capacity;
    model->flags = g_renew(bool, model->flags, 6 * (gsize)capacity);
    initialize_nodes(model);
}

void energy_model_resize(EnergyModel *model)
{
    const ParticleSystem *particles = model->particles;
    if (!model->storage || particles->count + 2 * LANES > model->capacity) {
        allocate_arrays(model, particles->count + 2 * LANES);
    }
    for (int array = 0; array < MODEL_ARRAYS; array++) {
        memset(model->arrays[array] + particles->count, 0, sizeof(float) * 2 * LANES);
    }
    for (int side = 0; side < 2; side++) {
        memset(model->apexes[side] + particles->count, 0, sizeof(int) * 2 * LANES);
    }
    for (int edge = 0; edge < particles->graph->edge_count; edge++) {
        const HalfEdge *half_edges = &particles->graph->half_edges[2 * edge];
        for (int particle = particles->first[edge]; particle < particles->first[edge + 1];
             particle++) {
            model->edges[particle] = edge;
            model->tails[particle] = half_edges[0].tail;
            model->heads[particle] = half_edges[1].tail;
        }
    }
}
