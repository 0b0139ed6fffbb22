#include "layout/simulation/alignment.h"

/* The largest component with a cycle that is aligned by itself. */
constexpr int MAX_CYCLIC_NODE_COUNT = 4;

/* The relative magnitude from which a moment defines a direction. */
constexpr double MIN_ANISOTROPY = 0.15;

/* 7.5 degrees. */
constexpr Point ROTATION_STEP = {0.9914448613738104, 0.13052619222005157};

static double measure_frame_side(const ParticleSystem *particles, Point turn, double aspect)
{
    Box box = EMPTY_BOX;
    for (int particle = MESH_CORNERS; particle < particles->count; particle++) {
        box = box_include(box, point_rotate(particles_get_point(particles, particle), turn));
    }
    return max_double(box_get_size(box).x / aspect, box_get_size(box).y);
}

void alignment_fit_frame(ParticleSystem *particles, double aspect)
{
    Point turn = {1, 0};
    Point best = turn;
    /* The minimum relative gain is larger for few spots, where the principal axis is conspicuous.
     */
    double minimum =
        measure_frame_side(particles, turn, aspect) / (1 + 0.6 / particles->graph->spot_count);
    for (int i = 1; i < (aspect == 1 ? 12 : 24); i++) {
        turn = point_rotate(turn, ROTATION_STEP);
        double side = measure_frame_side(particles, turn, aspect);
        best = side < minimum ? turn : best;
        minimum = min_double(minimum, side);
    }
    particles_rotate(particles, best);
}

/* The weight of a spot in the moments, as a length of edge. */
constexpr double SPOT_WEIGHT = 3;

/* Complex moments of orders 0 to 3; `spread` is the sum of squared radii. */
typedef struct {
    double weight, spread;
    Point first, second, third;
} Moments;

static void add_moments(Moments *sums, Point location, double weight)
{
    Point square = point_rotate(location, location);
    sums->weight += weight;
    sums->spread += weight * point_dot(location, location);
    sums->first = point_add(sums->first, point_scale(location, weight));
    sums->second = point_add(sums->second, point_scale(square, weight));
    sums->third = point_add(sums->third, point_scale(point_rotate(square, location), weight));
}

static Moments compute_moments(const ParticleSystem *particles, Point centre)
{
    Moments sums = {0};
    for (int spot = 0; spot < particles->graph->spot_count; spot++) {
        add_moments(
            &sums, point_subtract(particles_get_point(particles, particle_from_node(spot)), centre),
            SPOT_WEIGHT);
    }
    for (int segment = particles->first[0]; segment < particles->count; segment++) {
        if (particles->sides[segment] != NONE) {
            Point from = point_subtract(particles_get_point(particles, segment), centre);
            Point to = point_subtract(particles_get_point(particles, segment + 1), centre);
            double sixth = point_get_distance(from, to) / 6;
            add_moments(&sums, from, sixth);
            add_moments(&sums, point_interpolate(from, to, 0.5), 4 * sixth);
            add_moments(&sums, to, sixth);
        }
    }
    return sums;
}

static Point find_furthest_spot(const ParticleSystem *particles, Point centre)
{
    Point furthest = {0, 0};
    for (int spot = 0; spot < particles->graph->spot_count; spot++) {
        Point own =
            point_subtract(particles_get_point(particles, particle_from_node(spot)), centre);
        furthest = point_get_length(own) > 1.02 * point_get_length(furthest) ? own : furthest;
    }
    return furthest;
}

void alignment_align_axis(ParticleSystem *particles, double aspect)
{
    Moments sums = compute_moments(particles, (Point){0, 0});
    Point centre = point_scale(sums.first, 1 / sums.weight);
    sums = compute_moments(particles, centre);
    /* Half the argument of the second moment; for an isotropic layout, the furthest spot. */
    Point axis = point_normalize(point_add(point_normalize(sums.second), (Point){1 + 1e-9, 1e-9}));
    if (point_get_length(sums.second) < 0.02 * sums.spread) {
        axis = point_rotate_clockwise(point_normalize(find_furthest_spot(particles, centre)));
    }
    Point turn = {axis.x, -axis.y};
    /* The sign of the third moment puts the base of a triangle at the bottom. */
    if (point_rotate(sums.third, point_rotate(turn, point_rotate(turn, turn))).y < 0) {
        turn = point_scale(turn, -1);
    }
    particles_rotate(particles, aspect < 1 ? point_rotate_clockwise(turn) : turn);
}

/* The ends of the first move or edge of `component`, which must have an edge. */
static AlignmentConstraint create_line_constraint(const Graph *graph, int component)
{
    int edge = 0;
    while (graph->nodes[graph->half_edges[2 * edge].tail].component != component) {
        edge++;
    }
    int head = graph_get_head(graph, 2 * graph_get_partner_edge(graph, edge));
    return (AlignmentConstraint){
        2, {particle_from_node(graph->half_edges[2 * edge].tail), particle_from_node(head)}};
}

/* Lists the nodes whose moment defines the direction of `component`. Returns false if it is too
 * large for that direction to be conspicuous. */
static bool create_constraint(const Graph *graph, int component, AlignmentConstraint *constraint)
{
    AlignmentConstraint branches = *constraint = (AlignmentConstraint){};
    int degree_sum = 0;
    for (int node = graph->components[component].node; node < graph->node_count; node++) {
        if (graph->nodes[node].component != component) {
            continue;
        }
        if (constraint->count == MAX_ALIGNED_NODE_COUNT) {
            return false;
        }
        constraint->particles[constraint->count++] = particle_from_node(node);
        if (graph->nodes[node].degree == 3) {
            branches.particles[branches.count++] = particle_from_node(node);
        }
        degree_sum += graph->nodes[node].degree;
    }
    bool is_tree = degree_sum == 2 * (constraint->count - 1);
    bool is_small = is_tree || (!graph->brussels && constraint->count <= MAX_CYCLIC_NODE_COUNT);
    /* The moments of a branched component are nearly isotropic, and sensitive to shear. */
    if (is_tree && branches.count > 0) {
        *constraint = create_line_constraint(graph, component);
    } else if (branches.count == 2) {
        *constraint = branches;
    }
    return is_small && degree_sum > 0;
}

void alignment_create_constraints(EnergyModel *model)
{
    const Graph *graph = model->particles->graph;
    /* A single component is aligned by alignment_align_axis. */
    for (int component = 0; component < graph->component_count && graph->component_count > 1;
         component++) {
        model->alignment_constraint_count += create_constraint(
            graph, component, &model->alignment_constraints[model->alignment_constraint_count]);
    }
}

/* Turns the first significant complex moment, of order 2 to 4, towards the positive real axis.
 * Order 2 is the principal axis; a regular triangle needs order 3, and a square or a cross order 4.
 */
static double compute_torque(const Point *offsets, int count)
{
    for (int order = 2; order <= 4; order++) {
        Point moment = {0, 0};
        double max_moment = 0;
        for (int i = 0; i < count; i++) {
            Point power = offsets[i];
            for (int k = 1; k < order; k++) {
                power = point_rotate(power, offsets[i]);
            }
            moment = point_add(moment, power);
            max_moment += point_get_length(power);
        }
        if (point_get_length(moment) > MIN_ANISOTROPY * max_moment) {
            /* Saturates, so that the negative real axis is not an equilibrium. */
            double sine = moment.x > 0 ? point_normalize(moment).y : copysign(1, moment.y);
            return -2 * sine / order;
        }
    }
    return 0;
}

static void add_torque(EnergyModel *model, const AlignmentConstraint *constraint, double strength)
{
    Point offsets[MAX_ALIGNED_NODE_COUNT];
    Point centre = {0, 0};
    for (int i = 0; i < constraint->count; i++) {
        offsets[i] = particles_get_point(model->particles, constraint->particles[i]);
        centre = point_add(centre, offsets[i]);
    }
    double spread = 1e-9;
    for (int i = 0; i < constraint->count; i++) {
        offsets[i] = point_subtract(offsets[i], point_scale(centre, 1.0 / constraint->count));
        spread += point_dot(offsets[i], offsets[i]);
    }
    double factor = strength * compute_torque(offsets, constraint->count) / sqrt(spread);
    for (int i = 0; i < constraint->count; i++) {
        Point force = point_scale(point_rotate_clockwise(offsets[i]), factor);
        model->arrays[PARTICLE_FORCE_X][constraint->particles[i]] += (float)force.x;
        model->arrays[PARTICLE_FORCE_Y][constraint->particles[i]] += (float)force.y;
    }
}

void alignment_add_forces(EnergyModel *model)
{
    double strength = model->weights.alignment * model->weights.tension;
    for (int i = 0; i < model->alignment_constraint_count && strength > 0; i++) {
        add_torque(model, &model->alignment_constraints[i], strength);
    }
}
