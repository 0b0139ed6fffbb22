/* The layout energy, as coefficients in flat arrays. They depend on the mesh and on the segment
 * lengths, and stay valid for one round of steps. */
#ifndef SPROUTS_LAYOUT_SIMULATION_ENERGY_MODEL_H
#define SPROUTS_LAYOUT_SIMULATION_ENERGY_MODEL_H

#include "layout/simulation/particles.h"

/* Interleaved coordinates halve the memory accesses of a gather or a scatter. */
typedef struct {
    alignas(8) float x;
    float y;
} FloatPair;

/* The unit of force is that of a contact violated by a distance of 1. */
typedef struct {
    float gap;
    float tension;           /* along edges; the unit of the other shape forces */
    float stiffness;         /* against bending, in tensions */
    float confinement;       /* in tensions */
    float roundness;         /* of the frame: 1 is an ellipse and 0 nearly a rectangle */
    float aspect;            /* of the frame */
    float alignment;         /* torque on small components, in tensions */
    float multiplier_rate;   /* update rate of the contacts' Lagrange multipliers */
    float inertia;           /* the mass of a segment, apart from its bending stiffness */
    float anchor_stiffness;  /* towards EnergyModel.anchor_positions */
    float extra_angle_limit; /* the relative extra stiffness of angles beyond their tolerance */
    float midpoint;          /* centres each new spot on its move, in tensions */
    float early_emphasis; /* the relative extra stiffness of the first move; less for later ones */
    float move_symmetry;  /* draws the first moves to their mirror images, in tensions */
    float extra_pattern_scale; /* the pattern's scale is at least 1 plus this */
} Weights;

/* Scales tension, confinement and anchoring, at constant bending stiffness. */
static inline void weights_scale_load(Weights *weights, float factor)
{
    weights->tension *= factor;
    weights->stiffness /= factor;
    weights->anchor_stiffness *= factor;
}

/* Arrays indexed by segment or by particle. An array for the right side precedes that for the left.
 */
typedef enum {
    SEGMENT_LENGTH,
    SEGMENT_DIRECTION_X,
    SEGMENT_DIRECTION_Y,
    SEGMENT_TENSION,
    SEGMENT_PRESSURE, /* to the right */
    SEGMENT_TORQUE,
    SEGMENT_MIN_DISTANCE, /* required from the apex */
    SEGMENT_MIN_DISTANCE_LEFT,
    SEGMENT_CLEARANCE, /* the actual distance */
    SEGMENT_CLEARANCE_LEFT,
    CONTACT_OFFSET_X, /* of the apex from the segment, for one side at a time */
    CONTACT_OFFSET_Y,
    CONTACT_FOOT, /* the distance along the segment of its nearest point */
    START_FORCE_X,
    START_FORCE_Y,
    END_FORCE_X,
    END_FORCE_Y,
    PARTICLE_TURN,
    PARTICLE_STIFFNESS,
    PARTICLE_SPACING_STIFFNESS, /* equalizes the lengths of its two segments */
    PARTICLE_ARC_LENGTH,        /* from the start of its polyline */
    PARTICLE_REMAINING_LENGTH,  /* to the end of its polyline */
    PARTICLE_WEIGHT,            /* the length of edge that it represents */
    PARTICLE_INVERSE_MASS,
    PARTICLE_FORCE_X,
    PARTICLE_FORCE_Y,
    PARTICLE_PREVIOUS_X,
    PARTICLE_PREVIOUS_Y,
    MODEL_ARRAYS
} ModelArray;

typedef enum {
    ANGLE_SECOND_SIGN, /* -1 if the first two segments have opposite directions */
    ANGLE_COSINE,
    ANGLE_SINE,
    ANGLE_RELATIVE_STIFFNESS, /* to the bending stiffness of its edges */
    ANGLE_TOLERANCE,          /* in radians */
    ANGLE_MIN_DEVIATION,      /* a smaller one is of more than 180 degrees, wrapped */
    ANGLE_STIFFNESS,
    ANGLE_LIMIT_STIFFNESS, /* also applies beyond the tolerance */
    ANGLE_MOMENT,
    ANGLE_ARRAYS
} AngleArray;

/* Each constrains the angle between its third segment and the mean direction of the first two,
 * which may be equal. */
typedef struct {
    int count;
    int *half_edges[3];
    int *segments[3]; /* by which `half_edges` leave their tails */
    float *arrays[ANGLE_ARRAYS];
} AngleConstraints;

/* Two nodes that must stay apart. */
typedef struct {
    int particles[2];
    int next; /* the next pair with the same first particle, or NONE */
    float min_distance, multiplier;
} DistanceConstraint;

/* `corners` is a cache, which an edge flip invalidates. */
typedef struct {
    int corners[3];
    int side;
} Triangle;

constexpr int MAX_ALIGNED_NODE_COUNT = 7;

/* The nodes of a small component whose principal axis should be horizontal. */
typedef struct {
    int count;
    int particles[MAX_ALIGNED_NODE_COUNT];
} AlignmentConstraint;

typedef struct {
    ParticleSystem *particles;
    Weights weights;
    int first_free_edge;           /* earlier edges are not resampled */
    const Point *anchor_positions; /* by particle, up to `first_free_edge`; borrowed, or nullptr */
    const Point *pattern;          /* by starting spot, at least 1 apart; borrowed, or nullptr */
    int capacity;
    float *storage;
    float *arrays[MODEL_ARRAYS];
    int *apexes[2];
    FloatPair *apex_points[2];  /* by segment; then overwritten by the force on the apex */
    FloatPair *apex_forces;     /* by particle: the sum of those forces; zero between steps */
    FloatPair *points;          /* by particle: a copy of its position, for random access */
    bool *flags;                /* scratch space, for each segment or side */
    GArray *suspect_sides;      /* of int: a queue of triangles to validate */
    int *edges, *tails, *heads; /* by particle: its edge, and that edge's nodes */
    AngleConstraints angles;
    int *images;  /* by node: its mirror image; nullptr without a mirror axis */
    Point mirror; /* the direction of the axis, which passes through the origin */
    AlignmentConstraint *alignment_constraints;
    int alignment_constraint_count;
    DistanceConstraint *pairs;
    int pair_count, pair_capacity;
    float *edge_stiffnesses; /* by edge */
    int *first_pair;         /* by node */
    int *near_pairs;         /* indices of the pairs that may touch in this round */
    int near_count;
    Triangle *triangles; /* includes all that have no segment as a side */
    int triangle_count, triangle_capacity;
    int *segments;           /* by constrained mesh edge */
    float *outline_lengths;  /* by outline */
    float frame[2];          /* reciprocals of the frame's half width and half height */
    float confinement_force; /* per unit of particle weight at the frame's boundary */
} EnergyModel;

/* The length of a loop over segments, which starts at first[0]: a multiple of LANES. */
static inline int energy_model_get_segment_count(const EnergyModel *model)
{
    return (model->particles->count - model->particles->first[0] + LANES - 1) / LANES * LANES;
}

/* A model without constraints; see relax_create_model. `particles` must outlive it. */
EnergyModel *energy_model_new(ParticleSystem *particles);
void energy_model_free(EnergyModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EnergyModel, energy_model_free)

/* Adapts the arrays after the particles were renumbered. */
void energy_model_resize(EnergyModel *model);

#endif
