#include "layout/simulation/particles.h"

#include <string.h>

/* New particles lie on a grid, on which mesh_compute_area is exact. Point location could otherwise
 * cycle at collinear vertices. */
constexpr double GRID_STEPS_PER_GAP = 8192;

void particles_reserve(ParticleSystem *particles, int count)
{
    if (particles->capacity > 0 && count + 2 * LANES <= particles->capacity) {
        return;
    }
    int capacity = count + count / 2 + 2 * LANES;
    for (int field = 0; field < PARTICLE_FIELD_COUNT; field++) {
        float *values = g_renew(float, particles->fields[field], capacity);
        memset(values + particles->capacity, 0, sizeof *values * (capacity - particles->capacity));
        particles->fields[field] = values;
    }
    particles->sides = g_renew(int, particles->sides, capacity);
    particles->capacity = capacity;
    particles->mesh.x = particles->fields[PARTICLE_X];
    particles->mesh.y = particles->fields[PARTICLE_Y];
}

static void set_point(ParticleSystem *particles, int particle, Point point)
{
    particles->fields[PARTICLE_X][particle] = (float)point.x;
    particles->fields[PARTICLE_Y][particle] = (float)point.y;
}

int particles_add(ParticleSystem *particles, Point point)
{
    particles_reserve(particles, particles->count + 1);
    particles->sides[particles->count] = NONE;
    set_point(particles, particles->count,
              (Point){rint(point.x * GRID_STEPS_PER_GAP) / GRID_STEPS_PER_GAP,
                      rint(point.y * GRID_STEPS_PER_GAP) / GRID_STEPS_PER_GAP});
    return particles->count++;
}

static void add_polyline(ParticleSystem *particles, const PolylineDrawing *polylines, int edge,
                         double max_length)
{
    const Point *points = &polylines->points[polylines->first[edge]];
    int input_segment_count = polylines->first[edge + 1] - polylines->first[edge] - 1;
    bool brussels = particles->graph->brussels;
    particles_add(particles, points[0]);
    for (int input_segment = 0; input_segment < input_segment_count; input_segment++) {
        int part_count =
            1 + (int)(point_get_distance(points[input_segment], points[input_segment + 1]) /
                      max_length);
        if (brussels && (input_segment == 0 || input_segment == input_segment_count - 1)) {
            part_count = 1;
        } else if (input_segment_count == (brussels ? 3 : 1)) {
            part_count = MAX(part_count, 2);
        }
        for (int segment = 1; segment < part_count; segment++) {
            particles_add(particles,
                          point_interpolate(points[input_segment], points[input_segment + 1],
                                            (double)segment / part_count));
        }
        particles_add(particles, points[input_segment + 1]);
    }
    particles->first[edge + 1] = particles->count;
}

static void position_corners(ParticleSystem *particles)
{
    Box box = particles_get_bounds(particles);
    Point size = box_get_size(box);
    double radius = 2 * max_double(size.x, size.y) + 8 * sqrt(particles->graph->node_count);
    Point offset = {-radius, -radius};
    for (int corner = 0; corner < MESH_CORNERS; corner++) {
        set_point(particles, corner, point_add(box_get_centre(box), offset));
        offset = point_rotate_clockwise(offset);
    }
}

static void triangulate(ParticleSystem *particles)
{
    const Graph *graph = particles->graph;
    Mesh *mesh = &particles->mesh;
    *mesh = mesh_new(particles->fields[PARTICLE_X], particles->fields[PARTICLE_Y]);
    int near = 0;
    for (int spot = 0; spot < graph->spot_count; spot++) {
        near = mesh_insert_vertex(mesh, particle_from_node(spot), near);
    }
    for (int edge = 0; edge < graph->edge_count; edge++) {
        int last = particles->first[edge + 1] - 2;
        int from = particle_from_node(graph->half_edges[2 * edge].tail);
        int head = particle_from_node(graph_get_head(graph, 2 * edge));
        for (int segment = particles->first[edge]; segment <= last; segment++) {
            int to = segment < last ? segment + 1 : head;
            if (segment < last || graph_is_free_arm(graph, edge)) {
                near = mesh_insert_constraint(mesh, mesh_insert_vertex(mesh, to, near), from);
                particles->sides[segment] = near ^ 1;
            } else {
                particles->sides[segment] = mesh_insert_constraint(mesh, near, to);
            }
            from = to;
        }
    }
    mesh_restore_delaunay(mesh);
}

ParticleSystem *particles_new(const Graph *graph, const PolylineDrawing *polylines,
                              double max_length)
{
    ParticleSystem *particles = g_new0(ParticleSystem, 1);
    particles->graph = graph;
    particles->first = g_new(int, graph->edge_count + 1);
    particles_reserve(particles, graph->node_count + 2 * polylines->point_count);
    for (int particle = 0; particle < particle_from_node(graph->node_count); particle++) {
        particles_add(particles, polylines->nodes[MAX(0, particle - MESH_CORNERS)]);
    }
    particles->first[0] = particles->count;
    for (int edge = 0; edge < graph->edge_count; edge++) {
        add_polyline(particles, polylines, edge, max_length);
    }
    position_corners(particles);
    triangulate(particles);
    return particles;
}

void particles_free(ParticleSystem *particles)
{
    if (particles) {
        for (int field = 0; field < PARTICLE_FIELD_COUNT; field++) {
            g_free(particles->fields[field]);
        }
        mesh_clear(&particles->mesh);
        g_free(particles->sides);
        g_free(particles->first);
        g_free(particles);
    }
}

PolylineDrawing *particles_to_polylines(const ParticleSystem *particles)
{
    PolylineDrawing *polylines = polyline_drawing_new(particles->graph);
    for (int node = 0; node < particles->graph->node_count; node++) {
        polylines->nodes[node] = particles_get_point(particles, particle_from_node(node));
    }
    for (int edge = 0; edge < particles->graph->edge_count; edge++) {
        for (int particle = particles->first[edge]; particle < particles->first[edge + 1];
             particle++) {
            polyline_drawing_add_point(polylines, particles_get_point(particles, particle));
        }
        polyline_drawing_end_edge(polylines);
    }
    return polylines;
}

Box particles_get_bounds(const ParticleSystem *particles)
{
    Box box = EMPTY_BOX;
    for (int particle = MESH_CORNERS; particle < particles->count; particle++) {
        box = box_include(box, particles_get_point(particles, particle));
    }
    return box;
}

void particles_rotate(ParticleSystem *particles, Point turn)
{
    for (int particle = 0; particle < particles->count; particle++) {
        set_point(particles, particle,
                  point_rotate(particles_get_point(particles, particle), turn));
    }
    Point centre = box_get_centre(particles_get_bounds(particles));
    for (int particle = 0; particle < particles->count; particle++) {
        set_point(particles, particle,
                  point_subtract(particles_get_point(particles, particle), centre));
        particles->fields[PARTICLE_VELOCITY_X][particle] =
            particles->fields[PARTICLE_VELOCITY_Y][particle] = 0;
    }
}

void particles_copy_nodes(ParticleSystem *particles)
{
    float *x = particles->fields[PARTICLE_X];
    float *y = particles->fields[PARTICLE_Y];
    const HalfEdge *half_edges = particles->graph->half_edges;
    for (int edge = 0; edge < particles->graph->edge_count; edge++) {
        int tail = particle_from_node(half_edges[2 * edge].tail);
        int head = particle_from_node(half_edges[2 * edge + 1].tail);
        x[particles->first[edge]] = x[tail];
        y[particles->first[edge]] = y[tail];
        x[particles->first[edge + 1] - 1] = x[head];
        y[particles->first[edge + 1] - 1] = y[head];
    }
}
