#include "layout/simulation/move_shape.h"

/* The prominence of later moves is too low to justify the work. */
constexpr int SYMMETRIC_MOVE_COUNT = 3;

/* The particles of a move's two polylines, which are consecutive; the two copies of the new spot
 * are joined by a segment of length 0. */
typedef struct {
    const EnergyModel *model;
    int first, last;
    double length;
} MovePath;

/* A position on a MovePath that moves from its end to its start. */
typedef struct {
    int particle;    /* the end of the current segment */
    double distance; /* from `particle` to the end of the path */
} ReverseCursor;

typedef struct {
    Point origin, direction;
} MirrorAxis;

static double get_segment_length(const MovePath *path, int segment)
{
    const EnergyModel *model = path->model;
    return model->particles->sides[segment] == NONE ? 0 : model->arrays[SEGMENT_LENGTH][segment];
}

static MovePath create_move_path(const EnergyModel *model, int move)
{
    const ParticleSystem *particles = model->particles;
    int edge = particles->graph->start_edge_count + 2 * move;
    MovePath path = {model, particles->first[edge], particles->first[edge + 2] - 1, 0};
    for (int segment = path.first; segment < path.last; segment++) {
        path.length += get_segment_length(&path, segment);
    }
    return path;
}

/* The point at `distance` from the end of `path`. Distances must not decrease between calls. */
static Point advance_cursor(const MovePath *path, ReverseCursor *cursor, double distance)
{
    double length = get_segment_length(path, cursor->particle - 1);
    while (cursor->particle > path->first + 1 && cursor->distance + length <= distance) {
        cursor->distance += length;
        length = get_segment_length(path, --cursor->particle - 1);
    }
    const ParticleSystem *particles = path->model->particles;
    return point_interpolate(particles_get_point(particles, cursor->particle),
                             particles_get_point(particles, cursor->particle - 1),
                             (distance - cursor->distance) / length);
}

/* The axis passes through the centroid, and separates the first half of `path` from the second. */
static MirrorAxis fit_axis(const MovePath *path)
{
    const ParticleSystem *particles = path->model->particles;
    Point sum = {0, 0};
    Point normal = {0, 0};
    double distance = 0;
    for (int segment = path->first; segment < path->last; segment++) {
        double length = get_segment_length(path, segment);
        Point from = particles_get_point(particles, segment);
        Point to = particles_get_point(particles, segment + 1);
        double first_part = CLAMP(path->length / 2 - distance, 0, length);
        Point first_middle = point_interpolate(from, to, first_part / (2 * length + 1e-9));
        sum = point_add(sum, point_scale(point_add(from, to), length / 2));
        normal = point_add(normal, point_scale(first_middle, 2 * first_part));
        distance += length;
    }
    return (MirrorAxis){point_scale(sum, 1 / path->length),
                        point_rotate_clockwise(point_normalize(point_subtract(normal, sum)))};
}

/* Returns the skew, and adds `stiffness` times each particle's offset from its image to the force
 * arrays of `target`, if that is not nullptr. */
static double compare_with_mirror_image(const MovePath *path, EnergyModel *target, float stiffness)
{
    MirrorAxis axis = fit_axis(path);
    ReverseCursor cursor = {path->last, 0};
    double distance = 0;
    double max_square = 0;
    for (int particle = path->first; particle <= path->last; particle++) {
        Point partner = point_subtract(advance_cursor(path, &cursor, distance), axis.origin);
        Point offset =
            point_subtract(point_add(axis.origin, point_reflect(partner, axis.direction)),
                           particles_get_point(path->model->particles, particle));
        max_square = max_double(max_square, point_dot(offset, offset));
        if (target) {
            float weight = stiffness * target->arrays[PARTICLE_WEIGHT][particle];
            target->arrays[PARTICLE_FORCE_X][particle] += weight * (float)offset.x;
            target->arrays[PARTICLE_FORCE_Y][particle] += weight * (float)offset.y;
        }
        distance += get_segment_length(path, particle);
    }
    return sqrt(max_square) / path->length;
}

void move_shape_add_forces(EnergyModel *model)
{
    int count = MIN(SYMMETRIC_MOVE_COUNT, model->particles->graph->move_count);
    for (int move = 0; move < count && model->weights.move_symmetry > 0; move++) {
        MovePath path = create_move_path(model, move);
        float prominence = move_shape_get_prominence(move);
        compare_with_mirror_image(&path, model,
                                  model->weights.move_symmetry * model->weights.tension *
                                      prominence * prominence / sqrtf((float)path.length));
    }
}

double move_shape_measure_skew(const EnergyModel *model, int move)
{
    MovePath path = create_move_path(model, move);
    return compare_with_mirror_image(&path, nullptr, 0);
}

double move_shape_measure_imbalance(const EnergyModel *model, int move)
{
    MovePath path = create_move_path(model, move);
    double length = 0;
    for (int segment = path.first; model->particles->sides[segment] != NONE; segment++) {
        length += get_segment_length(&path, segment);
    }
    return fabs(length / path.length - 0.5);
}

double move_shape_measure_turning(const EnergyModel *model, int move)
{
    MovePath path = create_move_path(model, move);
    const float *x = model->arrays[SEGMENT_DIRECTION_X];
    const float *y = model->arrays[SEGMENT_DIRECTION_Y];
    double turning = 0;
    for (int segment = path.first + 1, previous = path.first; segment < path.last; segment++) {
        if (model->particles->sides[segment] != NONE) {
            turning += point_get_distance((Point){x[previous], y[previous]},
                                          (Point){x[segment], y[segment]});
            previous = segment;
        }
    }
    return turning;
}
