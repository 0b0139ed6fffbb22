/* The edges of a drawing as polylines of particles in flat arrays, with their triangulation. */
#ifndef SPROUTS_LAYOUT_SIMULATION_PARTICLES_H
#define SPROUTS_LAYOUT_SIMULATION_PARTICLES_H

#include "drawing/polyline_drawing.h"
#include "layout/simulation/mesh.h"

/* Loops process whole vectors of this many particles, so every array is padded. */
constexpr int LANES = 8;

/* The state that survives resampling. */
typedef enum {
    PARTICLE_X,
    PARTICLE_Y,
    PARTICLE_VELOCITY_X,
    PARTICLE_VELOCITY_Y,
    SEGMENT_MULTIPLIER_RIGHT, /* of the contact of the segment that starts here */
    SEGMENT_MULTIPLIER_LEFT,
    PARTICLE_FIELD_COUNT
} ParticleField;

/* Particles are ordered: the mesh's corners, the nodes, then a polyline for each edge. A polyline
 * begins and ends with copies of its nodes, which are not mesh vertices. Segment i joins particles
 * i and i + 1. */
typedef struct {
    const Graph *graph;
    int count, capacity;
    int *first; /* by edge, and one more: the polyline's first particle */
    float *fields[PARTICLE_FIELD_COUNT];
    int *sides; /* by segment: its side in the mesh; NONE at the end of a polyline */
    Mesh mesh;
} ParticleSystem;

/* The sampling density of a polyline. */
typedef struct {
    float max_length;  /* of a segment */
    float max_sagitta; /* the maximum distance between a segment and its arc */
} Resolution;

static inline int particle_from_node(int node)
{
    return MESH_CORNERS + node;
}

/* The unit vector along a page axis that is nearest to `direction`. */
static inline Point snap_to_axis(Point direction)
{
    return fabs(direction.x) > fabs(direction.y) ? (Point){direction.x > 0 ? 1 : -1, 0}
                                                 : (Point){0, direction.y > 0 ? 1 : -1};
}

static inline Point point_limit_length(Point vector, double max_length)
{
    return point_scale(vector, max_length / max_double(point_get_length(vector), max_length));
}

static inline Point particles_get_point(const ParticleSystem *particles, int particle)
{
    return (Point){particles->fields[PARTICLE_X][particle],
                   particles->fields[PARTICLE_Y][particle]};
}

/* Moves a particle to satisfy a constraint, and corrects its velocity. */
static inline void particles_displace(ParticleSystem *particles, int particle, Point to)
{
    Point shift = point_subtract(to, particles_get_point(particles, particle));
    particles->fields[PARTICLE_X][particle] = (float)to.x;
    particles->fields[PARTICLE_Y][particle] = (float)to.y;
    particles->fields[PARTICLE_VELOCITY_X][particle] += (float)shift.x / 2;
    particles->fields[PARTICLE_VELOCITY_Y][particle] += (float)shift.y / 2;
}

/* The segment by which a half-edge leaves its tail. */
static inline int particles_get_first_segment(const ParticleSystem *particles, int half)
{
    return half % 2 ? particles->first[half / 2 + 1] - 2 : particles->first[half / 2];
}

/* The four particles at the tips of a cross's arms, clockwise. */
static inline void particles_get_tips(const ParticleSystem *particles, int spot, int *tips)
{
    for (int arm = 0; arm < 4; arm++) {
        int half = particles->graph->arms[4 * spot + arm];
        tips[arm] = graph_is_free_arm(particles->graph, half / 2)
                        ? particle_from_node(graph_get_head(particles->graph, half))
                        : particles_get_first_segment(particles, half) + 1 - half % 2;
    }
}

/* Particles at the points of crossing-free `polylines`, subdivided to `max_length`. The caller
 * frees the result, which `graph` must outlive. */
ParticleSystem *particles_new(const Graph *graph, const PolylineDrawing *polylines,
                              double max_length);
void particles_free(ParticleSystem *particles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParticleSystem, particles_free)

/* The caller frees the result. */
PolylineDrawing *particles_to_polylines(const ParticleSystem *particles);

/* Excludes the mesh's corners. */
Box particles_get_bounds(const ParticleSystem *particles);

/* Applies point_rotate to all particles, centres them on the origin, and zeroes their velocities.
 */
void particles_rotate(ParticleSystem *particles, Point turn);

/* Copies the position of each node to the ends of its polylines. */
void particles_copy_nodes(ParticleSystem *particles);

/* Appends a particle, at `point` slightly rounded, that is in no polyline and not in the mesh, and
 * returns its index. */
int particles_add(ParticleSystem *particles, Point point);

/* Grows the arrays to hold `count` particles. */
void particles_reserve(ParticleSystem *particles, int count);

#endif
