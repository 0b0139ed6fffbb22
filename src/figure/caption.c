#include "figure/caption.h"

#include "style/text_layout.h"

/* In caption sizes. */
static constexpr double SPACE_ABOVE = 0.4;
static constexpr double SPACE_BETWEEN_NOTES = 0.25;
static constexpr double SPACE_AFTER_MOVE = 0.9;
static constexpr double WRAP_TOLERANCE = 0.3;

/* Moves are beside their notes if they take at most this fraction of the width, and else above. */
static constexpr double MAX_MOVE_COLUMN_FRACTION = 0.4;

typedef struct {
    char *move, *text;
} MoveNote;

/* The state of a caption while its paragraphs are added. */
typedef struct {
    Scene *scene;
    SceneNode *group;
    TextStyle style;
    double width;
    bool is_centred;
    double y;
} CaptionCursor;

static void move_note_clear(void *data)
{
    MoveNote *note = data;
    g_free(note->move);
    g_free(note->text);
}

/* Whether the caption starts with the frame's moves. */
static bool lists_moves(const FigureOptions *options, const FigureSubject *subject)
{
    return subject->parent ||
           (figure_is_series(options) && (figure_is_grid(options) || figure_has_notes(options)));
}

static char *format_heading(const FigureOptions *options, const FigureSubject *subject, Frame frame)
{
    if (frame.label) {
        return g_strdup(frame.label);
    }
    if (subject->position) {
        return g_strdup(options->captions.position_string ? subject->position->text : "");
    }
    return lists_moves(options, subject)
               ? caption_format_moves(&subject->source, frame.first_step, frame.step)
               : g_strdup("");
}

/* Before the frame's last move, a verdict is given only where it changes. The caller frees them. */
static GArray *list_notes(const FigureOptions *options, const FigureSubject *subject, Frame frame)
{
    bool has_heading = lists_moves(options, subject);
    const CaptionSource *source = &subject->source;
    GArray *notes = g_array_new(false, false, sizeof(MoveNote));
    g_array_set_clear_func(notes, move_note_clear);
    for (int step = frame.first_step; step <= frame.step; step++) {
        g_autoptr(GString) text = g_string_new(nullptr);
        text_append_part(text, "",
                         caption_format_notes(source, step, options->captions.commentary));
        bool has_new_verdict = step < frame.step && caption_source_has_new_verdict(source, step);
        if (has_new_verdict) {
            text_append_part(text, "\n", caption_format_verdict(source, step));
        }
        bool names_move =
            (step > 0 || has_new_verdict) && (!has_heading || frame.first_step < frame.step);
        if (text->len > 0) {
            MoveNote note = {names_move ? caption_format_move(source, step) : g_strdup(""),
                             g_string_free(g_steal_pointer(&text), false)};
            g_array_append_val(notes, note);
        }
    }
    return notes;
}

static char *format_outcome(const FigureOptions *options, const FigureSubject *subject, Frame frame)
{
    const CaptionSource *source = &subject->source;
    char *verdict = caption_format_verdict(source, frame.step);
    /* Once the game is over, its result is the verdict. */
    bool is_verdict = source->verdicts && caption_source_is_over(source, frame.step);
    GString *text = g_string_new(nullptr);
    if (frame.step == source->record->game->move_count &&
        (options->captions.result || is_verdict)) {
        text_append_part(text, "", caption_format_result(source));
    }
    text_append_part(text, "\n", verdict);
    text_append_part(text, " ", caption_format_better_move(source, frame.step));
    if (options->captions.euler) {
        g_autoptr(Position) position = subject_build_position(subject, frame.step);
        text_append_part(text, "\n", caption_format_euler(source, position));
    }
    return g_string_free(text, false);
}

static TextStyle make_bold(TextStyle style)
{
    style.bold = true;
    return style;
}

static void add_paragraph(CaptionCursor *cursor, const char *text, TextStyle style)
{
    style.align = cursor->is_centred ? ALIGN_MIDDLE : ALIGN_START;
    cursor->y += text_add_paragraph(cursor->scene, cursor->group, nullptr, text, style,
                                    (Point){0, cursor->y}, cursor->width);
}

/* The width that moves take beside their notes; 0 if they are above them. */
static double measure_move_column(const CaptionCursor *cursor, const GArray *notes)
{
    double max_width = 0;
    for (guint i = 0; i < notes->len; i++) {
        const char *move = g_array_index(notes, MoveNote, i).move;
        max_width =
            max_double(max_width, text_measure(cursor->scene, move, make_bold(cursor->style), 0).x);
    }
    double width = max_width + SPACE_AFTER_MOVE * cursor->style.size;
    return max_width > 0 && width <= MAX_MOVE_COLUMN_FRACTION * cursor->width ? width : 0;
}

/* The notes are left-aligned within one block, which may be centred. */
static void add_notes(CaptionCursor *cursor, const GArray *notes)
{
    Scene *scene = cursor->scene;
    SceneNode *block = scene_add_group(cursor->group, "notes", (Point){0, 0});
    double indent = measure_move_column(cursor, notes), used_width = 0;
    for (guint i = 0; i < notes->len; i++) {
        const MoveNote *note = &g_array_index(notes, MoveNote, i);
        cursor->y += i > 0 ? SPACE_BETWEEN_NOTES * cursor->style.size : 0;
        Point move = text_add_lines(scene, block, note->move, make_bold(cursor->style),
                                    (Point){0, cursor->y}, indent > 0 ? 0 : cursor->width);
        double left = *note->move ? indent : 0;
        cursor->y += left > 0 ? 0 : move.y;
        Point text = text_add_lines(scene, block, note->text, cursor->style,
                                    (Point){left, cursor->y}, cursor->width - left);
        cursor->y += text.y;
        used_width = max_double(used_width, max_double(move.x, left + text.x));
    }
    block->origin.x = cursor->is_centred ? max_double(0, cursor->width - used_width) / 2 : 0;
}

double caption_add(const FigureOptions *options, const FigureSubject *subject, Frame frame,
                   Scene *scene, SceneNode *parent, Point top_left, double width)
{
    if (options->view == VIEW_STEPPER) {
        return 0;
    }
    g_autofree char *heading = format_heading(options, subject, frame);
    g_autoptr(GArray) notes = list_notes(options, subject, frame);
    g_autofree char *outcome = format_outcome(options, subject, frame);
    if (!*heading && notes->len == 0 && !*outcome) {
        return 0;
    }
    const Theme *theme = &options->theme;
    CaptionCursor cursor = {.scene = scene,
                            .group = scene_add_group(parent, "caption", top_left),
                            .style = figure_get_text_style(options),
                            .width = width,
                            .is_centred = options->view == VIEW_PANELS ||
                                          (options->view != VIEW_STORYBOARD && top_left.x == 0),
                            .y = SPACE_ABOVE * theme->caption_size};
    bool is_move_heading = !frame.label && !subject->position;
    add_paragraph(&cursor, heading, is_move_heading ? make_bold(cursor.style) : cursor.style);
    if (notes->len > 0) {
        add_notes(&cursor, notes);
        cursor.y += *outcome ? SPACE_BETWEEN_NOTES * theme->caption_size : 0;
    }
    TextStyle outcome_style = cursor.style;
    outcome_style.italic = notes->len > 0 || *heading;
    add_paragraph(&cursor, outcome, outcome_style);
    return cursor.y;
}

double caption_measure_height(const FigureOptions *options, const FigureSubject *subject,
                              Frame frame, double width)
{
    g_autoptr(Scene) scratch = figure_create_scene(options);
    return caption_add(options, subject, frame, scratch, scratch->root, (Point){}, width);
}

double caption_measure_width(const FigureOptions *options, const FigureSubject *subject,
                             Frame frame, double max_width)
{
    g_autofree char *heading = format_heading(options, subject, frame);
    g_autoptr(GArray) notes = list_notes(options, subject, frame);
    g_autofree char *outcome = format_outcome(options, subject, frame);
    if (notes->len > 0) {
        return max_width;
    }
    if (!*heading && !*outcome) {
        return 0;
    }
    g_autoptr(Scene) scratch = figure_create_scene(options);
    TextStyle style = figure_get_text_style(options);
    double width = max_double(text_measure(scratch, heading, style, 0).x,
                              text_measure(scratch, outcome, style, 0).x);
    return min_double(width + WRAP_TOLERANCE * style.size, max_width);
}

double caption_measure_max_height(const FigureOptions *options, const FigureSubject *subject,
                                  double width)
{
    double max_height = 0;
    for (int i = 0; i < subject->frame_count; i++) {
        max_height = max_double(
            max_height, caption_measure_height(options, subject, subject->frames[i], width));
    }
    return max_height;
}
