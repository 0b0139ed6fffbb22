/* In the coordinates of the ribbon, ports lie on two lines beside the spine, and an arc is a flat
 * arch on its two ports, with corners whose radius is its height. */
#include "layout/book/arc_diagram.h"

#include "layout/book/ribbon.h"

/* The distance of the ports from the spine. */
constexpr double PORT_HEIGHT = 1.3;
/* An edge spirals from the tip of its arm to the direction of its port, over this many segments,
 * each of which multiplies the radius by SPIRAL_GROWTH. */
constexpr int SPIRAL_STEP_COUNT = 5;
constexpr double SPIRAL_GROWTH = 1.25;

typedef struct {
    const Graph *graph;
    const BookEmbedding *book;
    const Ribbon *ribbon;
    double *item_x;
    double *spreads;    /* by item: the distance between its ports */
    double *arm_angles; /* by half-edge: the pseudo-angle of its arm */
    double *port_angles;
    PolylineDrawing *polylines;
} ArcDiagram;

static double get_item_width(const ArcDiagram *diagram, const BookItem *item)
{
    int port_count = MAX(item->port_counts[PAGE_UPPER], item->port_counts[PAGE_LOWER]);
    return MAX(port_count, diagram->graph->brussels && item->spot != NONE ? 3 : 1);
}

static double get_arc_height(const BookPort *port)
{
    return port->level + 0.5;
}

/* A cell runs from one starting spot to the next. The caller frees the array. */
static CellDemand *compute_demands(const ArcDiagram *diagram)
{
    const Graph *graph = diagram->graph;
    const BookEmbedding *book = diagram->book;
    int cell_count = graph_get_start_spot_count(graph) + 1;
    CellDemand *demands = g_new0(CellDemand, cell_count);
    g_autofree int *cells = g_new0(int, book->item_count);
    for (int i = 0, cell = 0; i < book->item_count; i++) {
        cells[i] = cell;
        demands[cell].length += get_item_width(diagram, &book->items[i]) / 2;
        cell += book_item_is_start_spot(&book->items[i], graph);
        demands[cell].length += get_item_width(diagram, &book->items[i]) / 2;
    }
    for (int cell = 0; cell < cell_count; cell++) {
        demands[cell].widths[PAGE_UPPER] = demands[cell].widths[PAGE_LOWER] = PORT_HEIGHT;
    }
    for (const BookPort *port = book->ports; port < book->ports + book->port_count; port++) {
        int end = book->ports[port->partner].item;
        int last_cell = cells[end] + book_item_is_start_spot(&book->items[end], graph);
        for (int cell = cells[port->item]; port->item < end && cell <= last_cell; cell++) {
            double *width = &demands[cell].widths[port->page];
            *width = max_double(*width, PORT_HEIGHT + get_arc_height(port) + 0.5);
        }
    }
    return demands;
}

/* Spreads the items of each cell over its length. */
static void position_items(ArcDiagram *diagram, const CellDemand *demands)
{
    const RibbonJoint *joints = diagram->ribbon->joints;
    double x = 0;
    for (int i = 0, cell = 0; i < diagram->book->item_count; i++) {
        const BookItem *item = &diagram->book->items[i];
        double half_width = get_item_width(diagram, item) / 2;
        double before = (joints[cell + 1].x - joints[cell].x) / demands[cell].length;
        cell += book_item_is_start_spot(item, diagram->graph);
        double after = (joints[cell + 1].x - joints[cell].x) / demands[cell].length;
        diagram->item_x[i] = x + half_width * before;
        diagram->spreads[i] = min_double(min_double(before, after), 1.5);
        x = diagram->item_x[i] + half_width * after;
        if (item->spot != NONE) {
            diagram->polylines->nodes[item->spot] =
                ribbon_map_point(diagram->ribbon, (Point){diagram->item_x[i], 0});
        }
    }
}

static Point locate_port(const ArcDiagram *diagram, int index)
{
    const BookPort *port = &diagram->book->ports[index];
    double offset =
        port->rank - (diagram->book->items[port->item].port_counts[port->page] - 1) / 2.0;
    return (Point){diagram->item_x[port->item] + offset * diagram->spreads[port->item],
                   port->page == PAGE_UPPER ? -PORT_HEIGHT : PORT_HEIGHT};
}

/* A pseudo-angle increases clockwise, by 1 from each page axis to the next. */
static double compute_pseudo_angle(Point direction)
{
    double fraction = direction.y / (fabs(direction.x) + fabs(direction.y));
    return direction.x >= 0 ? fraction : 2 - fraction;
}

static Point compute_direction(double pseudo_angle)
{
    double fraction = pseudo_angle - floor(pseudo_angle);
    Point direction = point_normalize((Point){1 - fraction, fraction});
    for (int turns = (int)floor(pseudo_angle) & 3; turns > 0; turns--) {
        direction = point_rotate_clockwise(direction);
    }
    return direction;
}

/* Chooses the upright orientation in which the arms of `spot` are nearest to their ports. */
static void orient_cross(ArcDiagram *diagram, int spot)
{
    const Graph *graph = diagram->graph;
    Point centre = diagram->polylines->nodes[spot];
    double previous = -INFINITY;
    double min_offset = INFINITY;
    double max_offset = -INFINITY;
    int half = graph->nodes[spot].leaving;
    for (int arm = 0; arm < 4; arm++) {
        diagram->arm_angles[half] = arm;
        if (!graph_is_free_arm(graph, half / 2)) {
            Point port = locate_port(diagram, diagram->book->half_ports[half]);
            double angle = compute_pseudo_angle(
                point_subtract(ribbon_map_point(diagram->ribbon, port), centre));
            previous = diagram->port_angles[half] = angle < previous ? angle + 4 : angle;
            min_offset = min_double(min_offset, previous - arm);
            max_offset = max_double(max_offset, previous - arm);
        }
        half = graph->half_edges[half].clockwise;
    }
    double rotation = min_offset <= max_offset ? (min_offset + max_offset) / 2 : -1;
    for (int arm = 0; arm < 4; arm++) {
        diagram->arm_angles[half] += round(rotation);
        if (graph_is_free_arm(graph, half / 2)) {
            diagram->polylines->nodes[graph_get_head(graph, half)] = point_add(
                centre, point_scale(compute_direction(diagram->arm_angles[half]), ARM_LENGTH));
        }
        half = graph->half_edges[half].clockwise;
    }
}

/* Appends the points between the tail of `half` and its port, in the direction of its edge. */
static void add_spiral(const ArcDiagram *diagram, int half)
{
    Point points[SPIRAL_STEP_COUNT + 1];
    double radius = ARM_LENGTH;
    for (int step = 0; step <= SPIRAL_STEP_COUNT; step++) {
        double turn = diagram->port_angles[half] - diagram->arm_angles[half];
        Point direction =
            compute_direction(diagram->arm_angles[half] + turn * step / SPIRAL_STEP_COUNT);
        points[half % 2 ? SPIRAL_STEP_COUNT - step : step] =
            point_add(diagram->polylines->nodes[diagram->graph->half_edges[half].tail],
                      point_scale(direction, radius));
        radius *= SPIRAL_GROWTH;
    }
    for (int i = 0; i <= SPIRAL_STEP_COUNT; i++) {
        polyline_drawing_add_point(diagram->polylines, points[i]);
    }
}

static void add_arc(const ArcDiagram *diagram, int index)
{
    const BookPort *port = &diagram->book->ports[index];
    Point ends[2] = {locate_port(diagram, index), locate_port(diagram, port->partner)};
    double radius = get_arc_height(port);
    Point axes = {copysign(radius, ends[1].x - ends[0].x), copysign(radius, ends[0].y)};
    /* Chords stay within a quarter of a gap of the circle. */
    int chord_count = (int)ceil(1.4 * sqrt(radius));
    Point previous = ends[0];
    polyline_drawing_add_point(diagram->polylines, ribbon_map_point(diagram->ribbon, previous));
    for (int i = 1; i <= 2 * chord_count + 1; i++) {
        int end = i > chord_count;
        Point radial = compute_direction((double)(i - end) / chord_count);
        Point point = {ends[end].x + axes.x * ((end ? -1 : 1) - radial.x),
                       ends[end].y + axes.y * radial.y};
        if (point_get_distance(previous, point) > 0.1) {
            ribbon_add_segment(diagram->ribbon, diagram->polylines, previous, point);
            previous = point;
        }
    }
}

static void add_edge(const ArcDiagram *diagram, int edge)
{
    const Graph *graph = diagram->graph;
    const BookEmbedding *book = diagram->book;
    PolylineDrawing *polylines = diagram->polylines;
    polyline_drawing_add_point(polylines, polylines->nodes[graph->half_edges[2 * edge].tail]);
    if (!graph_is_free_arm(graph, edge)) {
        if (graph->brussels) {
            add_spiral(diagram, 2 * edge);
        }
        for (int port = book->half_ports[2 * edge]; port != NONE;) {
            add_arc(diagram, port);
            const BookPort *end = &book->ports[book->ports[port].partner];
            const BookItem *item = &book->items[end->item];
            port = item->spot == NONE ? item->first_port + (end->page == PAGE_UPPER) : NONE;
        }
        if (graph->brussels) {
            add_spiral(diagram, 2 * edge + 1);
        }
    }
    polyline_drawing_add_point(polylines, polylines->nodes[graph_get_head(graph, 2 * edge)]);
    polyline_drawing_end_edge(polylines);
}

PolylineDrawing *arc_diagram_create_polylines(const Graph *graph, const BookEmbedding *book,
                                              const Point *path, double *scale)
{
    g_autofree double *by_item = g_new0(double, 2 * book->item_count);
    g_autofree double *by_half = g_new0(double, 4 * graph->edge_count);
    ArcDiagram diagram = {.graph = graph,
                          .book = book,
                          .item_x = by_item,
                          .spreads = by_item + book->item_count,
                          .arm_angles = by_half,
                          .port_angles = by_half + 2 * graph->edge_count};
    g_autofree CellDemand *demands = compute_demands(&diagram);
    g_autoptr(Ribbon) ribbon = ribbon_new(path, graph_get_start_spot_count(graph), demands);
    if (!ribbon) {
        return nullptr;
    }
    *scale = ribbon->scale;
    diagram.ribbon = ribbon;
    diagram.polylines = polyline_drawing_new(graph);
    position_items(&diagram, demands);
    for (int spot = 0; graph->brussels && spot < graph->spot_count; spot++) {
        orient_cross(&diagram, spot);
    }
    for (int edge = 0; edge < graph->edge_count; edge++) {
        add_edge(&diagram, edge);
    }
    return diagram.polylines;
}
