/* Components are compacted separately, innermost first. Each region reserves a rectangle for the
 * components inside it. */
#include "layout/initial/orthogonal.h"

#include "base/disjoint_sets.h"
#include "layout/initial/bends.h"
#include "layout/initial/compaction.h"

#include <stdlib.h>

typedef struct {
    int component;
    int width, height;
    Point corner; /* of its box, within the packing of its region */
} ComponentBox;

typedef struct {
    int first, count; /* its components, in OrthogonalBuilder.boxes */
    int width, height;
    int owner;    /* the component that surrounds the region */
    Point corner; /* of the packing, within the owner's box */
} RegionPacking;

/* Corners are the nodes and then the bends. Corner c has the variables 2c for x and 2c + 1 for y.
 */
typedef struct {
    const Graph *graph;
    Random *random;
    OrthogonalShape bends;
    int *first_bend; /* by edge */
    int *headings;   /* by half-edge */
    int *order;      /* the half-edges, grouped by component */
    int *first_half; /* by component, in `order` */
    int *variables;  /* disjoint sets */
    int *min_values, *min_reverse_values;
    int first_frame; /* four more variables for each component */
    bool *visited;   /* by half */
    ComponentBox *boxes;
    RegionPacking *packings; /* by region */
    Point *origins;          /* by component */
    Compaction compaction;
    GArray *sides;
} OrthogonalBuilder;

static int get_bend_count(const OrthogonalBuilder *builder, int half)
{
    return ABS(builder->bends.bend_turns[half]);
}

/* Corner 0 is the tail of `half`, and the corner after its last bend is its head. */
static int get_corner(const OrthogonalBuilder *builder, int half, int index)
{
    int bends = get_bend_count(builder, half);
    if (index == 0 || index > bends) {
        return builder->graph->half_edges[index == 0 ? half : half ^ 1].tail;
    }
    return builder->first_bend[half / 2] + (half % 2 ? bends - index : index - 1);
}

static Heading get_heading(const OrthogonalBuilder *builder, int half, int segment)
{
    return heading_turn(builder->headings[half],
                        builder->bends.bend_turns[half] < 0 ? -segment : segment);
}

/* The variable that is constant along a segment through `corner` in `heading`. */
static int get_normal_variable(const OrthogonalBuilder *builder, int corner, Heading heading)
{
    return disjoint_sets_find(builder->variables, 2 * corner + (heading % 2 == 0));
}

/* Lists and orients the half-edges of `component`, and merges the variables along its segments. */
static void orient_component(OrthogonalBuilder *builder, int component)
{
    int end = builder->first_half[component];
    int first = builder->graph->nodes[builder->graph->components[component].node].leaving;
    if (first != NONE) {
        builder->headings[first] = random_next_below(builder->random, 4);
        builder->order[end++] = first;
    }
    for (int i = builder->first_half[component]; i < end; i++) {
        int half = builder->order[i];
        Heading arrival = get_heading(builder, half, get_bend_count(builder, half));
        int neighbours[2] = {half ^ 1, graph_get_next(builder->graph, half)};
        for (int k = 0; k < 2; k++) {
            if (builder->headings[neighbours[k]] == NONE) {
                builder->headings[neighbours[k]] =
                    heading_turn(arrival, k ? builder->bends.corner_turns[half] : 2);
                builder->order[end++] = neighbours[k];
            }
        }
        for (int segment = 0; half % 2 == 0 && segment <= get_bend_count(builder, half);
             segment++) {
            Heading heading = get_heading(builder, half, segment);
            disjoint_sets_union(
                builder->variables,
                get_normal_variable(builder, get_corner(builder, half, segment), heading),
                get_normal_variable(builder, get_corner(builder, half, segment + 1), heading));
        }
    }
    builder->first_half[component + 1] = end;
}

static void add_side(OrthogonalBuilder *builder, int corner, Heading heading, bool is_degenerate)
{
    BoundarySide side = {get_normal_variable(builder, corner, heading), heading, is_degenerate, 0,
                         0};
    g_array_append_val(builder->sides, side);
}

static void list_sides(OrthogonalBuilder *builder, int first)
{
    g_array_set_size(builder->sides, 0);
    for (int half = first; !builder->visited[half]; half = graph_get_next(builder->graph, half)) {
        builder->visited[half] = true;
        int bends = get_bend_count(builder, half);
        for (int segment = 0; segment <= bends; segment++) {
            Heading heading = get_heading(builder, half, segment);
            Heading normal = heading_turn(heading, -1);
            int to = get_corner(builder, half, segment + 1);
            if (half % 2 == 0) {
                int from = get_corner(builder, half, segment);
                compaction_add_constraint(&builder->compaction, heading,
                                          get_normal_variable(builder, from, normal),
                                          get_normal_variable(builder, to, normal), 1);
            }
            if (segment < bends || builder->bends.corner_turns[half] != 0) {
                add_side(builder, to, heading, false);
            }
            if (segment == bends && builder->bends.corner_turns[half] == -2) {
                add_side(builder, to, normal, true);
            }
        }
    }
}

static int compare_heights(const void *one, const void *other)
{
    const ComponentBox *a = one;
    const ComponentBox *b = other;
    return a->height != b->height ? b->height - a->height : a->component - b->component;
}

/* Shelf packing by decreasing height, with each shelf centred. */
static void pack_components(RegionPacking *packing, ComponentBox *boxes, double aspect)
{
    qsort(boxes, packing->count, sizeof *boxes, compare_heights);
    double area = 0;
    for (int i = 0; i < packing->count; i++) {
        area += (boxes[i].width + 1) * (boxes[i].height + 1);
        packing->width = MAX(packing->width, boxes[i].width);
    }
    int limit = MAX(packing->width, (int)(sqrt(area * aspect) * 1.15));
    packing->height = -1;
    for (int first = 0, end = 0; first < packing->count; first = end) {
        int width = -1;
        for (; end < packing->count && width + 1 + boxes[end].width <= limit; end++) {
            double vertical_offset = (boxes[first].height - boxes[end].height) / 2.0;
            boxes[end].corner = (Point){width + 1, packing->height + 1 + vertical_offset};
            width += boxes[end].width + 1;
        }
        for (int i = first; i < end; i++) {
            boxes[i].corner.x -= width / 2.0;
        }
        packing->width = MAX(packing->width, width);
        packing->height += boxes[first].height + 1;
    }
    for (int i = 0; i < packing->count; i++) {
        boxes[i].corner.x += packing->width / 2.0;
    }
}

/* The rectangle of `region` that must grow least to contain its packing. */
static const Rectangle *find_best_rectangle(const OrthogonalBuilder *builder, Region region)
{
    const Rectangle *all = (const Rectangle *)builder->compaction.rectangles->data;
    const Rectangle *best = all;
    int min_growth = G_MAXINT;
    for (guint i = 0; i < builder->compaction.rectangles->len; i++) {
        if (all[i].region == region) {
            int width =
                builder->min_values[all[i].sides[NORTH]] - builder->min_values[all[i].sides[SOUTH]];
            int height =
                builder->min_values[all[i].sides[WEST]] - builder->min_values[all[i].sides[EAST]];
            int growth = MAX(0, builder->packings[region].width + 2 - width) +
                         MAX(0, builder->packings[region].height + 2 - height);
            best = growth < min_growth ? &all[i] : best;
            min_growth = MIN(min_growth, growth);
        }
    }
    return best;
}

/* The mean of the minimum and maximum values of `variable`, relative to its component's centre. It
 * satisfies every constraint, and distributes the slack evenly. */
static double get_centred_value(const OrthogonalBuilder *builder, int variable)
{
    /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): the index is in range */
    return (builder->min_values[variable] - builder->min_reverse_values[variable]) / 2.0;
}

static void compact_component(OrthogonalBuilder *builder, ComponentBox *boxes)
{
    const Graph *graph = builder->graph;
    Compaction *compaction = &builder->compaction;
    int component = boxes->component;
    int first = builder->first_frame + 4 * component;
    Rectangle frame = {{first, first + 1, first + 2, first + 3}, NONE};
    g_array_set_size(compaction->constraints, 0);
    g_array_set_size(compaction->rectangles, 0);
    for (int i = builder->first_half[component]; i < builder->first_half[component + 1]; i++) {
        int half = builder->order[i];
        Region region = graph->half_edges[half].left;
        bool outwards = region == graph->components[component].surround;
        if (!builder->visited[half]) {
            list_sides(builder, half);
            compaction_add_boundary(compaction, builder->sides, region,
                                    outwards ? &frame : nullptr);
        }
    }
    compaction_solve(compaction, builder->min_values, false);
    g_autofree const Rectangle **host_rectangles = g_new0(const Rectangle *, graph->region_count);
    for (Region region = 0; region < graph->region_count; region++) {
        const RegionPacking *packing = &builder->packings[region];
        if (packing->owner == component && packing->count > 0) {
            host_rectangles[region] = find_best_rectangle(builder, region);
            const int *sides = host_rectangles[region]->sides;
            compaction_add_constraint(compaction, EAST, sides[SOUTH], sides[NORTH],
                                      packing->width + 2);
            compaction_add_constraint(compaction, NORTH, sides[EAST], sides[WEST],
                                      packing->height + 2);
        }
    }
    compaction_solve(compaction, builder->min_values, false);
    compaction_solve(compaction, builder->min_reverse_values, true);
    /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): the index is in range */
    boxes->width = MAX(0, builder->min_values[frame.sides[NORTH]] - 2);
    boxes->height = MAX(0, builder->min_values[frame.sides[WEST]] - 2);
    for (Region region = 0; region < graph->region_count; region++) {
        if (host_rectangles[region]) {
            const int *sides = host_rectangles[region]->sides;
            builder->packings[region].corner = (Point){(get_centred_value(builder, sides[SOUTH]) +
                                                        get_centred_value(builder, sides[NORTH])) /
                                                           2,
                                                       (get_centred_value(builder, sides[EAST]) +
                                                        get_centred_value(builder, sides[WEST])) /
                                                           2};
        }
    }
}

/* Lists the components by region, outermost first. */
static void group_components(OrthogonalBuilder *builder)
{
    const Graph *graph = builder->graph;
    for (Region region = 0; region < graph->region_count; region++) {
        builder->packings[region].owner = NONE;
    }
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        int component = graph->nodes[graph->half_edges[half].tail].component;
        if (graph->half_edges[half].left != graph->components[component].surround) {
            builder->packings[graph->half_edges[half].left].owner = component;
        }
    }
    for (int done = -1, end = 0; done < end; done++) {
        int owner = done < 0 ? NONE : builder->boxes[done].component;
        for (Region region = 0; region < graph->region_count; region++) {
            RegionPacking *packing = &builder->packings[region];
            for (int component = 0; packing->owner == owner && component < graph->component_count;
                 component++) {
                if (graph->components[component].surround == region) {
                    packing->first = packing->count++ ? packing->first : end;
                    builder->boxes[end++].component = component;
                }
            }
        }
    }
}

static void position_components(OrthogonalBuilder *builder, double aspect)
{
    const Graph *graph = builder->graph;
    for (int i = graph->component_count - 1; i >= 0; i--) {
        Region region = graph->components[builder->boxes[i].component].surround;
        compact_component(builder, &builder->boxes[i]);
        if (i == builder->packings[region].first) {
            pack_components(&builder->packings[region], &builder->boxes[i],
                            region == graph->outside ? aspect : 1);
        }
    }
    for (int i = 0; i < graph->component_count; i++) {
        const ComponentBox *boxes = &builder->boxes[i];
        const RegionPacking *packing =
            &builder->packings[graph->components[boxes->component].surround];
        Point owner = packing->owner == NONE ? (Point){0, 0} : builder->origins[packing->owner];
        Point centre_offset = {(boxes->width - packing->width) / 2.0,
                               (boxes->height - packing->height) / 2.0};
        builder->origins[boxes->component] =
            point_add(point_add(owner, packing->corner), point_add(boxes->corner, centre_offset));
    }
}

static Point get_corner_point(const OrthogonalBuilder *builder, int corner, int component)
{
    Point local = {get_centred_value(builder, get_normal_variable(builder, corner, NORTH)),
                   get_centred_value(builder, get_normal_variable(builder, corner, EAST))};
    Point point = point_add(builder->origins[component], local);
    return (Point){point.x, -point.y};
}

static Point get_arm_tip(Point centre, Point towards)
{
    return point_interpolate(centre, towards, ARM_LENGTH / point_get_distance(centre, towards));
}

static PolylineDrawing *create_polylines(const OrthogonalBuilder *builder)
{
    const Graph *graph = builder->graph;
    PolylineDrawing *polylines = polyline_drawing_new(graph);
    for (int node = 0; node < graph->node_count; node++) {
        polylines->nodes[node] = get_corner_point(builder, node, graph->nodes[node].component);
    }
    for (int edge = graph->line_edge_count; edge < graph->edge_count; edge++) {
        Point *tip = &polylines->nodes[graph_get_head(graph, 2 * edge)];
        *tip = get_arm_tip(polylines->nodes[graph->half_edges[2 * edge].tail], *tip);
    }
    for (int half = 0; half < 2 * graph->edge_count; half += 2) {
        int component = graph->nodes[graph->half_edges[half].tail].component;
        int bends = get_bend_count(builder, half);
        bool has_arms = graph->brussels && !graph_is_free_arm(graph, half / 2);
        Point from = polylines->nodes[graph->half_edges[half].tail];
        polyline_drawing_add_point(polylines, from);
        for (int segment = 0; segment <= bends; segment++) {
            Point to =
                segment < bends
                    ? get_corner_point(builder, get_corner(builder, half, segment + 1), component)
                    : polylines->nodes[graph_get_head(graph, half)];
            if (has_arms && segment == 0) {
                polyline_drawing_add_point(polylines, get_arm_tip(from, to));
            }
            if (has_arms && segment == bends) {
                polyline_drawing_add_point(polylines, get_arm_tip(to, from));
            }
            polyline_drawing_add_point(polylines, to);
            from = to;
        }
        polyline_drawing_end_edge(polylines);
    }
    return polylines;
}

PolylineDrawing *orthogonal_create_drawing(const Graph *graph, double aspect, Random *random)
{
    int half_edges = 2 * graph->edge_count;
    g_autofree int *first_bend = g_new(int, graph->edge_count + 1);
    g_autofree int *by_half = g_new(int, 2 * half_edges + 1);
    g_autofree int *first_half = g_new0(int, graph->component_count + 1);
    g_autofree bool *visited = g_new0(bool, half_edges + 1);
    g_autofree ComponentBox *boxes = g_new0(ComponentBox, graph->component_count);
    g_autofree RegionPacking *packings = g_new0(RegionPacking, graph->region_count);
    g_autofree Point *origins = g_new0(Point, graph->component_count);
    g_autoptr(GArray) constraints = g_array_new(false, false, sizeof(SeparationConstraint));
    g_autoptr(GArray) rectangles = g_array_new(false, false, sizeof(Rectangle));
    g_autoptr(GArray) sides = g_array_new(false, false, sizeof(BoundarySide));
    OrthogonalShape bends = shape_minimize_bends(graph, random);
    int corners = graph->node_count;
    for (int edge = 0; edge < graph->edge_count; edge++) {
        first_bend[edge] = corners;
        corners += ABS(bends.bend_turns[2 * edge]);
        by_half[2 * edge] = by_half[2 * edge + 1] = NONE;
    }
    int variable_count = 2 * corners + 4 * graph->component_count;
    g_autofree int *variables = disjoint_sets_new(variable_count);
    g_autofree int *values = g_new0(int, 2 * variable_count);
    OrthogonalBuilder builder = {.graph = graph,
                                 .random = random,
                                 .bends = bends,
                                 .first_bend = first_bend,
                                 .headings = by_half,
                                 .order = by_half + half_edges,
                                 .first_half = first_half,
                                 .variables = variables,
                                 .min_values = values,
                                 .min_reverse_values = values + variable_count,
                                 .first_frame = 2 * corners,
                                 .visited = visited,
                                 .boxes = boxes,
                                 .packings = packings,
                                 .origins = origins,
                                 .compaction = {constraints, rectangles},
                                 .sides = sides};
    for (int component = 0; component < graph->component_count; component++) {
        orient_component(&builder, component);
    }
    group_components(&builder);
    position_components(&builder, aspect);
    PolylineDrawing *polylines = create_polylines(&builder);
    shape_clear(&bends);
    return polylines;
}
