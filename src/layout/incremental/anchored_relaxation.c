/* The simulation always aims at a gap of 1, with the old spots tied to anchors. Where that strains
 * an anchor, the whole drawing is enlarged, so the result has the widest gap that the limit on
 * displacement allows. Distances are in gaps. */
#include "layout/incremental/anchored_relaxation.h"

#include "drawing/metrics.h"
#include "layout/simulation/postprocess.h"

/* An old spot moves by at most the drift of its anchor plus the strain. Crosses are further apart
 * than spots, and may drift further. */
constexpr double MAX_DRIFT = 0.14;
constexpr double MAX_CROSS_DRIFT = 0.24;
constexpr double MAX_STRAIN = 0.09;
/* Beyond this sparseness, legibility outweighs stability and the drift grows. */
constexpr double STABLE_SPARSENESS = 1.4;
constexpr double DRIFT_PER_SPARSENESS = 2;
/* The range of the first target for the gap, relative to the old gap. */
constexpr double MIN_GAP_RATIO = 0.85;
constexpr double MAX_GAP_RATIO = 1.3;
/* The factor by which the simulation can safely widen a gap. */
constexpr double MAX_EXPANSION = 1.9;
/* A gap that is narrower than this fraction of the old one is due to an acute angle, which no
 * enlargement would widen. */
constexpr double MIN_SCALABLE_GAP = 0.4;
constexpr int MAX_PASS_COUNT = 20;

static const Phase ANCHORED_PHASE = {.weights = {.gap = 1,
                                                 .tension = 0.02F,
                                                 .stiffness = 0.7F,
                                                 .roundness = 1,
                                                 .aspect = 1,
                                                 .multiplier_rate = 0.3F,
                                                 .inertia = 1,
                                                 .anchor_stiffness = 0.35F},
                                     .resolution = {.max_length = 1.1F, .max_sagitta = 0.04F},
                                     .round_count = 3,
                                     .steps = 6,
                                     .damping = 0.1F,
                                     .max_step = 0.1F};

typedef struct {
    ParticleSystem *particles;
    EnergyModel *model;
    Point *anchors; /* by particle, for the nodes */
    double scale;   /* of the particles, relative to the drawing */
    double max_scale;
} AnchoredSystem;

double measure_sparseness(const Drawing *drawing, const Graph *graph, double gap)
{
    Point size = box_get_size(drawing->bounds);
    double area = (size.x / gap + 1) * (size.y / gap + 1);
    /* Fitted to the sparsest full layouts of random games. */
    double area_per_spot = (graph->brussels ? 8 : 4.4) * sqrt(sqrt(sqrt(graph->spot_count)));
    return sqrt(area / (area_per_spot * graph->spot_count + 4.0 * graph->depth * graph->depth));
}

/* The point at ARM_LENGTH along the arm by which `half` leaves its cross. */
static Point get_standard_tip(const PolylineDrawing *polylines, int half)
{
    Point centre = polyline_drawing_get_point(polylines, half, 0);
    Point arm = point_subtract(polyline_drawing_get_point(polylines, half, 1), centre);
    return point_add(centre, point_scale(point_normalize(arm), ARM_LENGTH));
}

/* A copy in which each arm is one segment of ARM_LENGTH. The caller frees it. */
static PolylineDrawing *standardize_arms(const Graph *graph, const PolylineDrawing *polylines)
{
    PolylineDrawing *result = polyline_drawing_new(graph);
    memcpy(result->nodes, polylines->nodes, sizeof(Point) * graph->node_count);
    for (int edge = 0; edge < graph->edge_count; edge++) {
        Point tail = polyline_drawing_get_point(polylines, 2 * edge, 0);
        Point head = polyline_drawing_get_point(polylines, 2 * edge + 1, 0);
        Point tip = get_standard_tip(polylines, 2 * edge);
        polyline_drawing_add_point(result, tail);
        polyline_drawing_add_point(result, tip);
        if (graph_is_free_arm(graph, edge)) {
            result->nodes[graph_get_head(graph, 2 * edge)] = tip;
        } else {
            for (int i = polylines->first[edge]; i < polylines->first[edge + 1]; i++) {
                Point point = polylines->points[i];
                if (min_double(point_get_distance(point, tail), point_get_distance(point, head)) >
                    1.5 * ARM_LENGTH) {
                    polyline_drawing_add_point(result, point);
                }
            }
            polyline_drawing_add_point(result, get_standard_tip(polylines, 2 * edge + 1));
            polyline_drawing_add_point(result, head);
        }
        polyline_drawing_end_edge(result);
    }
    return result;
}

static PolylineDrawing *flatten_drawing(const Graph *graph, const Drawing *drawing)
{
    Resolution resolution = ANCHORED_PHASE.resolution;
    g_autoptr(PolylineDrawing) polylines = polyline_drawing_from_drawing(
        graph, drawing, resolution.max_sagitta, resolution.max_length);
    return graph->brussels ? standardize_arms(graph, polylines) : g_steal_pointer(&polylines);
}

static void enlarge_system(AnchoredSystem *system, double factor)
{
    ParticleSystem *particles = system->particles;
    for (int i = 0; i < particles->count; i++) {
        particles->fields[PARTICLE_X][i] *= (float)factor;
        particles->fields[PARTICLE_Y][i] *= (float)factor;
    }
    for (int i = 0; i < particles->first[0]; i++) {
        system->anchors[i] = point_scale(system->anchors[i], factor);
    }
    system->scale *= factor;
}

/* Moves the anchor of each old spot up to `max_distance` towards it, and the anchors of the other
 * nodes all the way. Returns the greatest distance that remains. */
static double advance_anchors(AnchoredSystem *system, double max_distance)
{
    int new_spot = particle_from_node(system->particles->graph->spot_count - 1);
    double strain = 0;
    for (int i = MESH_CORNERS; i < system->particles->first[0]; i++) {
        Point point = particles_get_point(system->particles, i);
        double distance = point_get_distance(point, system->anchors[i]);
        if (i < new_spot && distance > max_distance) {
            point = point_interpolate(system->anchors[i], point, max_distance / distance);
            strain = max_double(strain, distance - max_distance);
        }
        system->anchors[i] = point;
    }
    return strain;
}

/* Lets the anchors follow the spots for a while: longer, and under confinement, in a sparse
 * drawing. */
static void drift_anchors(AnchoredSystem *system, double sparseness)
{
    double urgency = CLAMP(4 * (sparseness - 1), 0, 8);
    Phase phase = ANCHORED_PHASE;
    phase.weights.anchor_stiffness = (float)(0.1 / (1 + 5 * urgency));
    phase.weights.confinement = (float)(5 * min_double(urgency, 3));
    phase.round_count = 4 + (int)(urgency * (4 + 2 * urgency));
    phase.damping = 0.06F;
    relax_particles(system->model, &phase);
    advance_anchors(system,
                    (system->particles->graph->brussels ? MAX_CROSS_DRIFT : MAX_DRIFT) +
                        DRIFT_PER_SPARSENESS * max_double(0, sparseness - STABLE_SPARSENESS));
}

static Drawing *settle_system(AnchoredSystem *system)
{
    for (int pass = 0; pass < MAX_PASS_COUNT; pass++) {
        relax_particles(system->model, &ANCHORED_PHASE);
        double excess = advance_anchors(system, 0) - MAX_STRAIN;
        if (excess > 0 && pass > 0 && system->scale < system->max_scale) {
            enlarge_system(system, 1.02 + min_double(excess / 2, 0.1));
        } else if (pass >= 2) {
            break;
        }
    }
    Phase converge = ANCHORED_PHASE;
    converge.resolution.max_length = 0;
    converge.damping = 0.2F;
    relax_particles(system->model, &converge);
    return postprocess_drawing(system->model, ANCHORED_PHASE, converge);
}

Drawing *relax_anchored_drawing(const Drawing *drawing, const Graph *graph, double old_gap)
{
    double sparseness = measure_sparseness(drawing, graph, old_gap);
    double scalable_gap = max_double(drawing->gap, MIN_SCALABLE_GAP * old_gap);
    double target_gap = CLAMP(old_gap * CLAMP(sparseness, MIN_GAP_RATIO, MAX_GAP_RATIO),
                              scalable_gap, MAX_EXPANSION * scalable_gap);
    Transform to_drawing;
    g_autoptr(Drawing) normalized = drawing_normalize(drawing, target_gap, &to_drawing);
    g_autoptr(PolylineDrawing) polylines = flatten_drawing(graph, normalized);
    if (polyline_drawing_measure_gap(graph, polylines, 0.1) == 0) {
        return nullptr;
    }
    g_autoptr(ParticleSystem) particles = particles_new(graph, polylines, 1.5);
    g_autoptr(EnergyModel) model = relax_create_model(particles);
    g_autofree Point *anchors = g_new0(Point, particles->first[0]);
    model->anchor_positions = anchors;
    AnchoredSystem system = {particles, model, anchors, 1 / target_gap, 1 / scalable_gap};
    advance_anchors(&system, INFINITY);
    drift_anchors(&system, sparseness);
    g_autoptr(Drawing) relaxed = settle_system(&system);
    to_drawing.scale = 1 / system.scale;
    return drawing_transform(relaxed, to_drawing);
}
