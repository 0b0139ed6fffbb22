#include "geometry/cubic_fit.h"

/* In radians. A cubic approximates a longer arc badly. */
constexpr double MAX_TURN = 2.25;

typedef struct {
    Point point;
    double arc_length; /* from the first sample */
    double turn;       /* likewise, in radians, left and right alike */
    double t;          /* its parameter on the cubic */
} FitSample;

/* The handle that makes a cubic follow an arc with this chord and this turn between its ends. */
static double compute_arc_handle(double chord, double cosine_of_turn)
{
    return chord * 2 / (3 * (1 + sqrt(max_double(0, (1 + cosine_of_turn) / 2))));
}

static void set_handles(Point *cubic, const CurveSample *from, const CurveSample *to, double out,
                        double in)
{
    cubic[0] = from->point;
    cubic[1] = point_add(from->point, point_scale(from->direction, out));
    cubic[2] = point_subtract(to->point, point_scale(to->direction, in));
    cubic[3] = to->point;
}

static void approximate_arc(Point *cubic, const CurveSample *from, const CurveSample *to)
{
    double handle = compute_arc_handle(point_get_distance(from->point, to->point),
                                       point_dot(from->direction, to->direction));
    set_handles(cubic, from, to, handle, handle);
}

static Point evaluate_derivative(const Point *c, double t)
{
    double u = 1 - t;
    Point sum = point_add(point_scale(point_subtract(c[1], c[0]), u * u),
                          point_scale(point_subtract(c[2], c[1]), 2 * u * t));
    return point_scale(point_add(sum, point_scale(point_subtract(c[3], c[2]), t * t)), 3);
}

/* Gauss-Newton iteration on the two handle lengths, which minimizes the normal residuals. Handles
 * stay near a third of the length, since unequal ones make a curve bulge. Returns the maximum
 * error. */
static double fit_cubic(Point *cubic, const CurveSample *from, const CurveSample *to,
                        FitSample *samples, int count)
{
    double length = samples[count - 1].arc_length - samples[0].arc_length;
    double arc_handle = compute_arc_handle(point_get_distance(from->point, to->point),
                                           point_dot(from->direction, to->direction));
    double out = arc_handle;
    double in = arc_handle;
    for (int i = 0; i < count; i++) {
        samples[i].t = (samples[i].arc_length - samples[0].arc_length) / length;
    }
    for (int pass = 0;; pass++) {
        const double regularization = 2e-3;
        double matrix[3] = {regularization, 0, regularization};
        double gradient[2] = {regularization * (arc_handle - out),
                              regularization * (arc_handle - in)};
        double max_error = 0;
        set_handles(cubic, from, to, out, in);
        for (int i = 1; i < count - 1; i++) {
            double t = samples[i].t;
            Point residual = point_subtract(samples[i].point, cubic_evaluate(cubic, t));
            Point velocity = evaluate_derivative(cubic, t);
            double inverse = 1 / (point_get_length(velocity) + 1e-9);
            double tangential = point_dot(velocity, residual) * inverse;
            double normal = point_cross(velocity, residual) * inverse;
            double out_derivative =
                3 * (1 - t) * (1 - t) * t * point_cross(velocity, from->direction) * inverse;
            double in_derivative =
                -3 * (1 - t) * t * t * point_cross(velocity, to->direction) * inverse;
            matrix[0] += out_derivative * out_derivative;
            matrix[1] += out_derivative * in_derivative;
            matrix[2] += in_derivative * in_derivative;
            gradient[0] += out_derivative * normal;
            gradient[1] += in_derivative * normal;
            samples[i].t = min_double(max_double(t + tangential * inverse, 0), 1);
            max_error = max_double(max_error, fabs(normal) + tangential * tangential);
        }
        if (pass == 3) {
            return max_error;
        }
        double determinant = matrix[0] * matrix[2] - matrix[1] * matrix[1];
        out += (gradient[0] * matrix[2] - gradient[1] * matrix[1]) / determinant;
        in += (gradient[1] * matrix[0] - gradient[0] * matrix[1]) / determinant;
        out = min_double(max_double(out, 0.15 * length), 0.55 * length);
        in = min_double(max_double(in, 0.15 * length), 0.55 * length);
    }
}

/* Each knot, and between two knots the middle of the arc that joins them. */
static FitSample *sample_curve(const CurveSample *knots, int count)
{
    FitSample *samples = g_new0(FitSample, 2 * count - 1);
    samples[0].point = knots[0].point;
    for (int i = 1; i < count; i++) {
        Point cubic[4];
        approximate_arc(cubic, &knots[i - 1], &knots[i]);
        double turn = point_get_distance(knots[i - 1].direction, knots[i].direction) / 2;
        for (int k = 2 * i - 1; k <= 2 * i; k++) {
            samples[k].point = k % 2 ? cubic_evaluate(cubic, 0.5) : knots[i].point;
            samples[k].arc_length = samples[k - 1].arc_length +
                                    point_get_distance(samples[k - 1].point, samples[k].point);
            samples[k].turn = samples[k - 1].turn + turn;
        }
    }
    return samples;
}

/* The position of `sample` on the curve, from 0 to 1, by both arc length and turning angle. */
static double compute_progress(const FitSample *sample, const FitSample *last)
{
    return (sample->arc_length / last->arc_length * (last->turn + 1) + sample->turn) /
           (2 * last->turn + 1);
}

static bool try_fit_cubics(const CurveSample *knots, FitSample *samples, int count, int cubic_count,
                           double tolerance, GArray *controls)
{
    const FitSample *last = &samples[2 * count - 2];
    for (int cubic_number = 1, from = 0; cubic_number <= cubic_count; cubic_number++) {
        int to = from + 1;
        while (to < count - 1 - (cubic_count - cubic_number) &&
               compute_progress(&samples[2 * to + 1], last) * cubic_count < cubic_number) {
            to++;
        }
        Point cubic[4];
        double residual =
            fit_cubic(cubic, &knots[from], &knots[to], &samples[2 * from], 2 * (to - from) + 1);
        if (residual > tolerance && cubic_count < count - 1) {
            return false;
        }
        g_array_append_vals(controls, &cubic[1], 3);
        from = to;
    }
    return true;
}

void fit_cubics(const CurveSample *knots, int count, double tolerance, GArray *controls)
{
    g_autofree FitSample *samples = sample_curve(knots, count);
    guint original_length = controls->len;
    int cubic_count = 1 + (int)(samples[2 * count - 2].turn / MAX_TURN);
    while (
        !try_fit_cubics(knots, samples, count, MIN(cubic_count, count - 1), tolerance, controls)) {
        g_array_set_size(controls, original_length);
        cubic_count += 1 + cubic_count / 8;
    }
}

void append_straight_cubic(GArray *controls, Point from, Point to)
{
    Point cubic[3] = {point_interpolate(from, to, 1.0 / 3), point_interpolate(from, to, 2.0 / 3),
                      to};
    g_array_append_vals(controls, cubic, 3);
}
