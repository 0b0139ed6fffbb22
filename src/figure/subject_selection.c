#include "figure/subject_selection.h"

#include "figure/panel_labels.h"

static bool check_step(int step, int move_count, const char *option, GError **error)
{
    if (step > move_count) {
        g_set_error(error, FIGURE_ERROR, 0, "%sthere is no move %d: this game has %d", option, step,
                    move_count);
    }
    return step <= move_count;
}

static bool check_steps(const FigureOptions *options, int move_count, GError **error)
{
    int max_step = options->last_step;
    for (guint i = 0; options->step_ranges && i < options->step_ranges->len; i++) {
        FrameRange range = g_array_index(options->step_ranges, FrameRange, i);
        max_step = MAX(max_step, MAX(range.first, range.last));
    }
    const GArray *highlighted = options->annotation.highlighted;
    return check_step(max_step, move_count, "", error) &&
           check_step(options->layout_step, move_count, "--layout-from: ", error) &&
           (!highlighted || check_step(g_array_index(highlighted, int, highlighted->len - 1),
                                       move_count, "--highlight: ", error));
}

static bool is_step_selected(const GArray *ranges, int step)
{
    for (guint i = 0; ranges && i < ranges->len; i++) {
        FrameRange range = g_array_index(ranges, FrameRange, i);
        if (step >= range.first && (step <= range.last || range.last == NONE)) {
            return true;
        }
    }
    return !ranges;
}

/* Of the steps from `first` to `last` that are in `ranges`, every `stride`th and the last one. */
static void select_frames(FigureSubject *subject, const GArray *ranges, int first, int last,
                          int stride)
{
    while (!is_step_selected(ranges, last)) {
        last--;
    }
    GArray *frames = g_array_new(false, false, sizeof(Frame));
    Frame frame = {};
    for (int step = first, selected_count = 0; step <= last; step++) {
        if (is_step_selected(ranges, step) && (selected_count++ % stride == 0 || step == last)) {
            frame = (Frame){.first_step = frames->len > 0 ? frame.step + 1 : step, .step = step};
            g_array_append_val(frames, frame);
        }
    }
    subject->frame_count = (int)frames->len;
    subject->frames = (void *)g_array_free(frames, false);
}

/* Takes ownership of `record`. */
static FigureSubject *append_subject(GPtrArray *subjects, Record *record)
{
    FigureSubject *subject = g_new(FigureSubject, 1);
    *subject = (FigureSubject){.record = record, .variation_index = NONE};
    g_ptr_array_add(subjects, subject);
    return subject;
}

/* A variation has the number and the players of its game. */
static Record *copy_variation_record(const Variation *variation, const Record *main_line)
{
    Record *record = record_copy_prefix(variation->record, variation->record->game->move_count);
    record->number = main_line->number;
    for (int player = 0; player < 2; player++) {
        g_free(record->players[player]);
        record->players[player] = g_strdup(main_line->players[player]);
    }
    return record;
}

static void append_variations(GPtrArray *subjects, const FigureSubject *main_line, View view)
{
    const Record *record = main_line->record;
    int last_step = subject_get_last_step(main_line);
    g_autofree const FigureSubject **shown = g_new0(const FigureSubject *, record->variation_count);
    for (int i = 0; i < record->variation_count; i++) {
        const Variation *variation = &record->variations[i];
        const FigureSubject *parent =
            variation->parent == NONE ? main_line : shown[variation->parent];
        if (!parent || variation->comment_step > last_step ||
            variation->branch_step > subject_get_last_step(parent)) {
            continue;
        }
        FigureSubject *subject = append_subject(subjects, copy_variation_record(variation, record));
        subject->parent = parent;
        subject->branch_step = variation->branch_step;
        subject->variation_index = i;
        int move_count = subject->record->game->move_count;
        select_frames(subject, nullptr, view == VIEW_STEPPER ? subject->branch_step : move_count,
                      move_count, 1);
        if (view != VIEW_STEPPER) {
            subject->frames[0].first_step = MIN(subject->branch_step + 1, move_count);
        }
        shown[i] = subject;
    }
}

static bool append_position(GPtrArray *subjects, const PositionString *position, bool misere,
                            GError **error)
{
    PositionMap *map = position_map_new(position, error);
    if (map) {
        FigureSubject *subject = append_subject(
            subjects, record_new(game_new(map->position->start_spots, false, misere)));
        subject->record->number = 0; /* no data-game */
        subject->position = position;
        subject->map = map;
        select_frames(subject, nullptr, 0, 0, 1);
    }
    return map != nullptr;
}

bool subjects_append_input(GPtrArray *subjects, FigureInput input, const FigureOptions *options,
                           GError **error)
{
    if (input.position) {
        return append_position(subjects, input.position, options->misere, error);
    }
    const Game *game = input.record->game;
    if (!check_steps(options, game->move_count, error)) {
        return false;
    }
    if (!start_pattern_validate(&options->start, game->start_spots, error)) {
        g_prefix_error(error, "--start: ");
        return false;
    }
    FigureSubject *subject =
        append_subject(subjects, record_copy_prefix(input.record, game->move_count));
    int last = options->last_step == NONE ? game->move_count : options->last_step;
    select_frames(subject, options->step_ranges, figure_is_series(options) ? 0 : last, last,
                  options->stride);
    if (!figure_is_series(options)) {
        subject->frames[0].first_step = 0;
    }
    if (options->variations || options->view == VIEW_STEPPER) {
        append_variations(subjects, subject, options->view);
    }
    return true;
}

/* The spot of `map` that has `letter`; 0 if there is none, and NONE if there are several. */
static int find_lettered_spot(const PositionMap *map, const char *letter)
{
    int found = 0;
    for (guint spot = 1; spot < map->letters->len; spot++) {
        if (g_strcmp0(map->letters->pdata[spot], letter) == 0) {
            found = found == 0 ? (int)spot : NONE;
        }
    }
    return found;
}

/* `text` with a number for each letter of `map` in its second word. The caller frees it. */
static char *replace_spot_letters(const PositionMap *map, const char *text, GError **error)
{
    const char *cursor = text + strspn(text, " ");
    cursor += strcspn(cursor, " ");
    cursor += strspn(cursor, " ");
    g_autoptr(GString) result = g_string_new_len(text, cursor - text);
    while (*cursor && *cursor != ' ') {
        size_t length = 1 + strspn(cursor + 1, "'");
        g_autofree char *letter = g_strndup(cursor, length);
        int spot = find_lettered_spot(map, letter);
        if (spot == NONE) {
            g_set_error(error, FIGURE_ERROR, 0,
                        "several spots have the letter %s; use the numbers of --numbers beside",
                        letter);
            return nullptr;
        }
        if (spot > 0) {
            g_string_append_printf(result, "%d", spot);
        } else {
            g_string_append(result, letter);
        }
        cursor += length;
    }
    return g_strconcat(result->str, cursor, nullptr);
}

static bool add_mark(FigureSubject *subject, int step, const char *text, GError **error)
{
    g_autofree char *numeric_text =
        subject->map ? replace_spot_letters(subject->map, text, error) : g_strdup(text);
    g_autoptr(Position) position = subject_build_position(subject, step);
    Mark *mark = numeric_text ? mark_parse(position, numeric_text, error) : nullptr;
    if (mark) {
        g_ptr_array_add(subject->record->marks, mark);
    }
    return mark != nullptr;
}

/* `text` is a mark after a panel's letter and a colon, which are `prefix_length` bytes. */
static bool add_panel_mark(GPtrArray *subjects, const FigureOptions *options, const char *text,
                           size_t prefix_length, GError **error)
{
    g_autofree char *prefix = g_strndup(text, prefix_length - 1);
    int panel_index = 0;
    for (guint i = 0; i < subjects->len && options->view == VIEW_PANELS; i++) {
        FigureSubject *subject = subjects->pdata[i];
        for (int frame = 0; frame < subject->frame_count; frame++) {
            g_autofree char *letter = panel_format_letter(options->catalog, panel_index++);
            if (g_str_equal(letter, prefix)) {
                const char *mark = text + prefix_length;
                return add_mark(subject, subject->frames[frame].step, mark + strspn(mark, " "),
                                error);
            }
        }
    }
    g_set_error(error, FIGURE_ERROR, 0, "there is no panel '%s'", prefix);
    return false;
}

bool subjects_add_marks(GPtrArray *subjects, const FigureOptions *options, GError **error)
{
    guint last_index = subjects->len - 1;
    while (((const FigureSubject *)subjects->pdata[last_index])->parent) {
        last_index--;
    }
    FigureSubject *last = subjects->pdata[last_index];
    for (guint i = 0; options->marks && i < options->marks->len; i++) {
        const char *text = options->marks->pdata[i];
        size_t word_length = strcspn(text, " :");
        if (!(text[word_length] == ':'
                  ? add_panel_mark(subjects, options, text, word_length + 1, error)
                  : add_mark(last, subject_get_last_step(last), text, error))) {
            g_prefix_error(error, "--mark: ");
            return false;
        }
    }
    return true;
}
