#include "diagram/diagram_labels.h"

#include "diagram/note_text.h"
#include "diagram/symbols.h"
#include "labels/labels.h"

/* Lives, arm letters and move numbers shrink this far before the whole diagram has to grow. */
static constexpr double NOTE_SCALES[] = {1, 0.93, 0.86};

/* In number sizes: how far the tint of the unbounded region extends past the labels. */
static constexpr double OUTSIDE_TINT_PADDING = 0.6;

typedef struct {
    LabelRequest request;
    LabelSpace *space;
    DiagramLabels *result;
} LabelBuilder;

double annotation_get_spot_radius(const Annotation *annotation, const Theme *theme, int spot_count)
{
    return annotation->numbers == NUMBERS_INSIDE
               ? symbol_get_disc_radius(theme, MAX(spot_count, annotation->max_spot_number))
               : theme->spot_radius;
}

static double get_spot_radius(const LabelRequest *request)
{
    return annotation_get_spot_radius(request->annotation, request->theme,
                                      request->drawing->spot_count);
}

double label_request_get_margin(const LabelRequest *request)
{
    int max_number = MAX(request->drawing->spot_count, request->annotation->max_spot_number);
    return symbol_get_margin(request->theme, max_number) +
           request->overlays->tints_outside * OUTSIDE_TINT_PADDING * request->theme->number_size;
}

static void add_label(const LabelBuilder *builder, LabelSetKind kind, Label label)
{
    g_array_append_val(builder->result->sets[kind].labels, label);
}

/* Sets the text and size of `label`. */
static Label set_text(const LabelBuilder *builder, Label label, const char *text)
{
    char *wrapped = note_wrap_text(text, builder->request.annotation->tex_math);
    g_ptr_array_add(builder->result->texts, wrapped);
    label.text = wrapped;
    label.size = note_estimate_size(wrapped, builder->request.theme->number_size);
    return label;
}

static bool place_last_label(const LabelBuilder *builder, LabelSetKind kind)
{
    GArray *labels = builder->result->sets[kind].labels;
    return labels_place(builder->space, &g_array_index(labels, Label, labels->len - 1), 1);
}

static bool place_set(const LabelBuilder *builder, LabelSetKind kind)
{
    GArray *labels = builder->result->sets[kind].labels;
    return labels_place(builder->space, (Label *)labels->data, (int)labels->len);
}

static void reserve_square(const LabelBuilder *builder, Point centre, double half_side,
                           StepRange steps)
{
    obstacle_set_add(&builder->space->boxes,
                     (Obstacle){centre, {half_side, half_side}, steps, NONE});
}

static void add_dashed_line_obstacles(const LabelBuilder *builder, int index)
{
    const LabelRequest *request = &builder->request;
    const DashedLine *line = &g_array_index(request->overlays->dashed_lines, DashedLine, index);
    StepRange steps = {line->step, line->step};
    label_space_add_curve(builder->space, line->curve, request->position->move_count + index,
                          steps);
    if (dashed_line_is_illegal(line)) {
        g_autoptr(GArray) violations = dashed_line_list_violations(
            line, symbol_get_violation_offset(request->theme, get_spot_radius(request)));
        for (guint i = 0; i < violations->len; i++) {
            reserve_square(builder, g_array_index(violations, LinePoint, i).position,
                           symbol_get_violation_radius(request->theme), steps);
        }
    } else if (request->position->brussels) {
        label_space_add_segment(builder->space, line->new_arms[0], line->new_arms[1], steps);
    } else {
        reserve_square(builder, line->curve.points[3 * line->first_edge_cubic_count],
                       request->theme->spot_radius, steps);
    }
}

static void add_overlay_obstacles(const LabelBuilder *builder)
{
    const LabelRequest *request = &builder->request;
    for (guint i = 0; i < request->overlays->dashed_lines->len; i++) {
        add_dashed_line_obstacles(builder, (int)i);
    }
    double clearance = symbol_get_circle_radius(request->theme, get_spot_radius(request)) +
                       1.5 * request->theme->line_width;
    for (guint i = 0; i < request->overlays->marks->len; i++) {
        const Mark *mark = request->overlays->marks->pdata[i];
        for (int k = 0; mark->kind == MARK_CIRCLE && k < mark->vertex_count; k++) {
            double *own = &builder->space->vertex_clearances[mark->vertices[k]];
            *own = max_double(*own, clearance);
        }
    }
}

static bool place_arrows(const LabelBuilder *builder)
{
    const GPtrArray *marks = builder->request.overlays->marks;
    for (guint i = 0; i < marks->len; i++) {
        const Mark *mark = marks->pdata[i];
        if (mark->kind != MARK_ARROW) {
            continue;
        }
        Label label = {.anchor = ANCHOR_CALLOUT,
                       .vertex = mark->vertices[0],
                       .steps = {mark->step, mark->step},
                       .index = (int)i};
        add_label(builder, LABELS_ARROWS, set_text(builder, label, mark->text));
        if (!place_last_label(builder, LABELS_ARROWS)) {
            return false;
        }
    }
    return true;
}

/* Adds a spot's number or name, unless a later name leaves it no step. */
static void add_spot_label(const LabelBuilder *builder, Label label)
{
    const LabelRequest *request = &builder->request;
    NumberPlacement numbers = request->annotation->numbers;
    if (label.steps.first > label.steps.last || (!label.text && numbers == NUMBERS_NONE)) {
        return;
    }
    bool is_in_disc = numbers == NUMBERS_INSIDE && vertex_get_arm(label.vertex) == ARM_NONE &&
                      point_get_length(label.size) <= 2.1 * get_spot_radius(request);
    label.centre = drawing_get_vertex(request->drawing, label.vertex);
    add_label(builder, is_in_disc ? LABELS_IN_DISCS : LABELS_SPOTS, label);
}

/* The step before the one at which a later mark renames `vertex`. `index` is that of the mark that
 * names it now, or NONE. */
static int find_last_step(const GPtrArray *marks, Vertex vertex, int index)
{
    int step = index == NONE ? -1 : ((const Mark *)marks->pdata[index])->step;
    int last_step = G_MAXINT;
    for (int i = 0; i < (int)marks->len; i++) {
        const Mark *mark = marks->pdata[i];
        bool is_later = mark->step > step || (mark->step == step && i > index);
        if (mark->kind == MARK_NAME && mark->vertices[0] == vertex && is_later) {
            last_step = MIN(last_step, mark->step - 1);
        }
    }
    return last_step;
}

static bool place_spot_labels(const LabelBuilder *builder)
{
    const LabelRequest *request = &builder->request;
    const GPtrArray *marks = request->overlays->marks;
    const char *const *names = request->annotation->spot_names;
    for (int spot = 1; spot <= request->drawing->spot_count; spot++) {
        Vertex vertex = vertex_from_spot(spot, ARM_NONE);
        Label label = {.vertex = vertex,
                       .steps = {MAX(0, spot - request->position->start_spots),
                                 find_last_step(marks, vertex, NONE)},
                       .size = symbol_get_number_extent(spot, request->theme->number_size),
                       .index = NONE};
        if (!position_is_junction(request->position, spot)) {
            const char *name = names ? names[spot - 1] : nullptr;
            add_spot_label(builder, name ? set_text(builder, label, name) : label);
        }
    }
    for (int i = 0; i < (int)marks->len; i++) {
        const Mark *mark = marks->pdata[i];
        if (mark->kind == MARK_NAME) {
            Label label = {.vertex = mark->vertices[0],
                           .steps = {mark->step, find_last_step(marks, mark->vertices[0], i)},
                           .index = i};
            add_spot_label(builder, set_text(builder, label, mark->text));
        }
    }
    return place_set(builder, LABELS_SPOTS);
}

static bool place_dashed_line_labels(const LabelBuilder *builder)
{
    const GArray *lines = builder->request.overlays->dashed_lines;
    for (int i = 0; i < (int)lines->len; i++) {
        const DashedLine *line = &g_array_index(lines, DashedLine, i);
        int split = line->first_edge_cubic_count;
        Label label = {
            .anchor = ANCHOR_CURVES,
            .curves = {{line->curve.points, split},
                       {line->curve.points + 3 * split, line->curve.cubic_count - split}},
            .curve_owner = builder->request.position->move_count + i,
            .steps = {line->step, line->step},
            .index = i};
        if (line->label) {
            add_label(builder, LABELS_DASHED_LINES, set_text(builder, label, line->label));
        }
    }
    return place_set(builder, LABELS_DASHED_LINES);
}

static void list_vertex_notes(const LabelBuilder *builder, double size)
{
    const Position *position = builder->request.position;
    for (Vertex vertex = vertex_from_spot(1, ARM_NONE);
         vertex < position_get_vertex_bound(position); vertex++) {
        int spot = vertex_get_spot(vertex), step = spot - position->start_spots;
        bool is_tip = vertex_get_arm(vertex) != ARM_NONE;
        if (is_tip == position->brussels && position->leaving[vertex] != NONE &&
            !position_is_junction(position, spot)) {
            int max_lives = step > 0 ? 1 : 3;
            add_label(builder, LABELS_VERTEX_NOTES,
                      (Label){.vertex = vertex,
                              .steps = steps_from(step),
                              .size = is_tip ? symbol_get_letter_extent(size)
                                             : symbol_get_lives_extent(max_lives, size),
                              .index = max_lives});
        }
    }
}

static void list_move_numbers(const LabelBuilder *builder, double size)
{
    const LabelRequest *request = &builder->request;
    int first = request->annotation->unnumbered_move_count;
    for (int move = first; move < request->position->move_count; move++) {
        const Curve *edges =
            &request->drawing->edges[position_get_move_edge(request->position, move)];
        add_label(builder, LABELS_MOVE_NUMBERS,
                  (Label){.anchor = ANCHOR_CURVES,
                          .curves = {edges[0], edges[1]},
                          .curve_owner = move,
                          .steps = steps_from(move + 1),
                          .size = symbol_get_move_number_extent(move - first + 1, size),
                          .index = move - first + 1});
    }
}

static bool place_note_set(const LabelBuilder *builder, LabelSetKind kind)
{
    LabelSet *set = &builder->result->sets[kind];
    for (size_t i = 0; i < G_N_ELEMENTS(NOTE_SCALES); i++) {
        set->text_scale = NOTE_SCALES[i];
        g_array_set_size(set->labels, 0);
        (kind == LABELS_MOVE_NUMBERS ? list_move_numbers : list_vertex_notes)(
            builder, set->text_scale * builder->request.theme->note_size);
        if (place_set(builder, kind)) {
            return true;
        }
    }
    return false;
}

/* Space for vertex notes is reserved even if only move numbers are shown, so that showing them too
 * moves no move number. */
static bool place_notes(const LabelBuilder *builder)
{
    const Annotation *annotation = builder->request.annotation;
    bool is_shown =
        builder->request.position->brussels ? annotation->arm_letters : annotation->lives;
    if ((is_shown || annotation->move_numbers) && !place_note_set(builder, LABELS_VERTEX_NOTES) &&
        is_shown) {
        return false;
    }
    if (!is_shown) {
        g_array_set_size(builder->result->sets[LABELS_VERTEX_NOTES].labels, 0);
    }
    return !annotation->move_numbers || place_note_set(builder, LABELS_MOVE_NUMBERS);
}

static bool place_region_label(const LabelBuilder *builder, int index)
{
    const LabelRequest *request = &builder->request;
    const ChosenRegion *region =
        &g_array_index(request->overlays->chosen_regions, ChosenRegion, index);
    Label label = {.anchor = ANCHOR_REGION,
                   .vertex = NONE,
                   .outline = region->outline,
                   .is_unbounded = region->is_unbounded,
                   .steps = region->steps,
                   .size = symbol_get_region_number_extent(request->theme, region->region + 1),
                   .index = index};
    label = region->text ? set_text(builder, label, region->text) : label;
    add_label(builder, LABELS_REGIONS, label);
    if (place_last_label(builder, LABELS_REGIONS)) {
        return true;
    }
    /* A long text gets a leader, since it could only fit by making the diagram huge. */
    if (!region->mark || point_get_length(label.size) < 2 * request->theme->number_size) {
        return false;
    }
    GArray *labels = builder->result->sets[LABELS_REGIONS].labels;
    g_array_index(labels, Label, labels->len - 1).anchor = ANCHOR_CALLOUT;
    return place_last_label(builder, LABELS_REGIONS);
}

static bool place_region_labels(const LabelBuilder *builder, bool has_text)
{
    const GArray *regions = builder->request.overlays->chosen_regions;
    for (guint i = 0; i < regions->len; i++) {
        const ChosenRegion *region = &g_array_index(regions, ChosenRegion, i);
        bool is_selected = has_text ? region->text != nullptr : region->tint == NONE;
        if (is_selected && !place_region_label(builder, (int)i)) {
            return false;
        }
    }
    return true;
}

bool label_extends_tint(const Label *label)
{
    /* The margin already holds a short name. */
    return label->is_unbounded || label->anchor == ANCHOR_CALLOUT ||
           (label->text && g_utf8_strlen(label->text, -1) > 2);
}

/* `padding` is kept round each label that is outside the margin. */
static Box compute_extents(const DiagramLabels *labels, const LabelRequest *request, double padding)
{
    Box extents = box_inset(request->overlays->bounds, -label_request_get_margin(request));
    for (const LabelSet *set = labels->sets; set < labels->sets + LABEL_SET_COUNT; set++) {
        for (guint i = 0; i < set->labels->len; i++) {
            const Label *label = &g_array_index(set->labels, Label, i);
            bool is_tinted = request->overlays->tints_outside && label_extends_tint(label);
            double extra = !label->text ? 0 : is_tinted ? 0.8 : 0.15;
            Box box =
                box_inset(label_get_box(label), -padding - extra * request->theme->number_size);
            extents = box_include(box_include(extents, box.low), box.high);
        }
    }
    return extents;
}

DiagramLabels *diagram_labels_new(const LabelRequest *request)
{
    const Theme *theme = request->theme;
    g_autoptr(DiagramLabels) labels = g_new0(DiagramLabels, 1);
    labels->texts = g_ptr_array_new_with_free_func(g_free);
    for (LabelSet *set = labels->sets; set < labels->sets + LABEL_SET_COUNT; set++) {
        *set = (LabelSet){g_array_new(false, false, sizeof(Label)), 1};
    }
    double padding = 0.05 * theme->number_size;
    double margin = symbol_get_margin(theme, request->drawing->spot_count) - padding;
    g_autoptr(LabelSpace) space = label_space_new(
        request->drawing, request->position, box_inset(request->overlays->bounds, -margin),
        symbol_get_clearances(theme, get_spot_radius(request)));
    space->is_frame_soft = request->overlays->marks->len > 0 ||
                           request->overlays->chosen_regions->len > 0 ||
                           request->annotation->spot_names;
    const LabelBuilder builder = {*request, space, labels};
    add_overlay_obstacles(&builder);
    /* A small region has one position for its number, while a spot has several for its own. */
    if (!place_region_labels(&builder, false) || !place_arrows(&builder) ||
        !place_spot_labels(&builder) || !place_dashed_line_labels(&builder) ||
        !place_notes(&builder) || !place_region_labels(&builder, true)) {
        return nullptr;
    }
    labels->extents = compute_extents(labels, request, padding);
    return g_steal_pointer(&labels);
}

void diagram_labels_free(DiagramLabels *labels)
{
    if (labels) {
        for (int kind = 0; kind < LABEL_SET_COUNT; kind++) {
            g_array_unref(labels->sets[kind].labels);
        }
        g_ptr_array_unref(labels->texts);
        g_free(labels);
    }
}
