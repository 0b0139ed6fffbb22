#include "layout/simulation/particles.h"
#include "layout_fixtures.h"
#include "test.h"

/* Differences between coordinates of such unlike magnitudes are inexact. */
TEST(a_straight_move_through_almost_the_origin_is_triangulated)
{
    g_autoptr(Position) position = parse_position("2+ 1(3)2");
    g_autoptr(Graph) graph = graph_new(position, OUTSIDE);
    g_autoptr(PolylineDrawing) polylines = polyline_drawing_new(graph);
    const Point start = {-1.05607438, 2.26598907};
    polylines->nodes[0] = start;
    polylines->nodes[1] = point_scale(start, -1);
    polylines->nodes[2] = (Point){-1.3052288e-16, 2.07501923e-16};
    for (int edge = 0; edge < 2; edge++) {
        for (int i = 4 * edge; i <= 4 * edge + 4; i++) {
            polyline_drawing_add_point(polylines, i == 4 ? polylines->nodes[2]
                                                         : point_scale(start, 1 - i / 4.0));
        }
        polyline_drawing_end_edge(polylines);
    }
    g_autoptr(ParticleSystem) particles = particles_new(graph, polylines, INFINITY);
    const Mesh *mesh = &particles->mesh;
    for (int side = 2 * MESH_CORNERS; side < 2 * mesh->edge_count; side++) {
        int corners[3];
        mesh_get_corners(mesh, side, corners);
        CU_ASSERT(mesh_compute_area(mesh, corners[0], corners[1], corners[2]) > 0);
    }
}
