#include "layout/simulation/relax.h"
#include "layout/simulation/schedule.h"
#include "layout_fixtures.h"
#include "test.h"

/* The move 1(4)2 is bent by 53 degrees at spot 4, where the next move starts on the outer side and
 * nearly along one half of it. */
TEST(a_nearly_closed_angle_at_a_bent_t_junction_opens)
{
    g_autoptr(Position) position = parse_position("3+ 1(4)2 4(5)3");
    g_autoptr(Graph) graph = graph_new(position, OUTSIDE);
    for (int side = -1; side <= 1; side += 2) {
        /* Whether the stem follows the edge to spot 1 clockwise. */
        double handedness = graph->half_edges[1].clockwise == 4 ? 1 : -1;
        g_autoptr(PolylineDrawing) polylines = polyline_drawing_new(graph);
        polylines->nodes[0] = (Point){-8, 4 * handedness};
        polylines->nodes[1] = (Point){8, 4 * handedness};
        polylines->nodes[4] = (Point){8 * side, 3.8 * handedness};
        polylines->nodes[2] = point_scale(polylines->nodes[4], 2);
        for (int half = 0; half < 2 * graph->edge_count; half++) {
            polyline_drawing_add_point(polylines, polylines->nodes[graph->half_edges[half].tail]);
            if (half % 2) {
                polyline_drawing_end_edge(polylines);
            }
        }
        g_autoptr(ParticleSystem) particles = particles_new(graph, polylines, 1);
        g_autoptr(EnergyModel) model = relax_create_model(particles);
        Phase phases[PHASE_COUNT];
        schedule_create_phases(phases, graph, 1, SCHEDULE_SINGLE);
        /* Contacts would help to open the angle. */
        phases[PHASE_REFINE].weights.gap = 0.001F;
        relax_particles(model, &phases[PHASE_REFINE]);
        g_autoptr(PolylineDrawing) relaxed = particles_to_polylines(particles);
        CU_ASSERT(polyline_drawing_is_smooth(graph, relaxed, 0.1, 0.5));
    }
}
