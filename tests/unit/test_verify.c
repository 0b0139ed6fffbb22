#include "drawing/verify.h"
#include "layout/layout.h"
#include "random_positions.h"
#include "test.h"

static Drawing *draw_record(const char *record)
{
    g_autoptr(Position) position = parse_final_position(record);
    return layout_position(position, layout_get_default_options());
}

/* Goes through drawing_finalize, as every printed drawing does. */
static bool is_rejected(const Drawing *drawing, const char *record, const char *reason)
{
    g_autoptr(Position) position = parse_final_position(record);
    g_autoptr(GError) error = nullptr;
    g_autoptr(Drawing) final =
        drawing_finalize(drawing, position, transform_get_identity(), &error);
    return !final && strstr(error->message, reason);
}

TEST(a_drawing_of_another_position_is_rejected)
{
    g_autoptr(Drawing) drawing = draw_record("3+ 1(4)1[2]");
    CU_ASSERT(!is_rejected(drawing, "3+ 1(4)1[2]", ""));
    CU_ASSERT(is_rejected(drawing, "3+ 1(4)1[3]", "wrong region"));
    CU_ASSERT(is_rejected(drawing, "3+ 1(4)2", "does not join"));
}

TEST(a_wrong_outside_is_rejected)
{
    const char *record = "1+ 1(2)1";
    g_autoptr(Drawing) drawing = draw_record(record);
    drawing->outside = 1;
    CU_ASSERT(is_rejected(drawing, record, "wrong region"));
}

TEST(a_spot_on_an_edge_is_rejected)
{
    const char *record = "3+ 1(4)1[2]";
    g_autoptr(Drawing) drawing = draw_record(record);
    drawing->spots[1] = cubic_evaluate(drawing->edges[0].points, 0.5);
    CU_ASSERT(is_rejected(drawing, record, "touch"));
}

TEST(a_wrong_rotation_order_is_rejected)
{
    const char *record = "4+ 1(5)2 1(6)3 1(7)4";
    g_autoptr(Drawing) drawing = draw_record(record);
    drawing->mirrored = true;
    CU_ASSERT(is_rejected(drawing, record, "wrong order"));
}

TEST(crossing_edges_are_rejected)
{
    const char *record = "4+ 1(5)2 3(6)4";
    g_autoptr(Drawing) drawing = draw_record(record);
    Point *handle = &drawing->edges[0].points[1];
    *handle = point_interpolate(*handle, drawing->spots[5], 8);
    CU_ASSERT(is_rejected(drawing, record, "cross"));
}
