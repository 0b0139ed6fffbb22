#include "figure/subject_builder.h"

#include "figure/limits.h"
#include "figure/panel_labels.h"
#include "figure/subject_layout.h"
#include "figure/subject_selection.h"
#include "game/facts.h"
#include "game/moves.h"
#include "layout/incremental/add_move.h"
#include "solve/solver.h"

/* The variations of a game share the game's node budget divided by this. */
static constexpr int VARIATION_BUDGET_DIVISOR = 4;

static void report_progress(uint64_t nodes, void *data)
{
    const FigureOptions *options = data;
    options->analysis_progress(0, (double)nodes / (double)options->analysis_nodes);
}

static Verdict *compute_verdicts(const FigureSubject *subject, const FigureOptions *options)
{
    const Game *game = subject->record->game;
    if (subject->map) {
        SolverLimits limits = solver_get_default_limits();
        limits.nodes = options->analysis_nodes;
        limits.progress = options->analysis_progress ? report_progress : nullptr;
        limits.progress_data = (void *)options;
        g_autoptr(Solver) solver = solver_new(&limits);
        Verdict *verdict = g_new0(Verdict, 1);
        verdict->outcome = solver_find_outcome(solver, subject->map->position, game->misere);
        return verdict;
    }
    uint64_t nodes = options->analysis_nodes;
    if (subject->parent) {
        const FigureSubject *main_line = subject;
        while (main_line->parent) {
            main_line = main_line->parent;
        }
        nodes = 1 + nodes / VARIATION_BUDGET_DIVISOR / main_line->record->variation_count;
    }
    return game_compute_verdicts(game, nodes, options->analysis_progress);
}

static void set_outside(FigureSubject *subject, Region outside)
{
    CaptionSource *source = &subject->source;
    source->outside = subject->map ? OUTSIDE : outside;
    g_strfreev(subject->moves);
    subject->moves = subject->map ? nullptr
                                  : caption_serialize_moves(subject->record->game, source->outside,
                                                            source->mirror);
    source->moves = (const char *const *)subject->moves;
}

static void init_source(FigureSubject *subject, const FigureOptions *options)
{
    const Record *record = subject->record;
    subject->verdicts = options->analysis_nodes > 0 ? compute_verdicts(subject, options) : nullptr;
    g_autoptr(Position) last = subject_build_position(subject, record->game->move_count);
    bool overrides_title = options->title && !options->has_several_inputs;
    subject->source =
        (CaptionSource){.record = record,
                        .position_string = subject->position ? subject->position->text : nullptr,
                        .catalog = options->catalog,
                        .title = overrides_title ? options->title : record->title,
                        .verdicts = subject->verdicts,
                        .is_over = position_is_over(last),
                        .mirror = options->mirror};
    set_outside(subject, OUTSIDE);
}

/* Marks and dashed moves occupy space in all frames, so only the visible ones are included. */
static void init_annotation(FigureSubject *subject, const FigureOptions *options)
{
    subject->marks = marks_new();
    for (guint i = 0; i < subject->record->marks->len; i++) {
        Mark *mark = subject->record->marks->pdata[i];
        if (mark->kind == MARK_NAME ? mark->step <= subject_get_last_step(subject)
                                    : subject_has_frame(subject, mark->step)) {
            g_ptr_array_add(subject->marks, mark_ref(mark));
        }
    }
    subject->dashed_moves = g_array_new(false, false, sizeof(DashedMove));
    for (int i = 0; i < subject->frame_count; i++) {
        int step = subject->frames[i].step;
        if (caption_source_is_mistake(&subject->source, step + 1) &&
            subject->verdicts[step + 1].has_winning_move) {
            DashedMove dashed = {.step = step,
                                 .move = subject->verdicts[step + 1].better,
                                 .class_name = "better-move",
                                 .is_emphasized = true};
            g_array_append_val(subject->dashed_moves, dashed);
        }
    }
    Annotation *annotation = &subject->annotation;
    *annotation = options->annotation;
    annotation->marks = subject->marks;
    annotation->dashed_moves = subject->dashed_moves;
    annotation->players |= options->theme.players_always;
    /* Euler's formula counts junctions as spots, so the reader must see them. */
    annotation->junctions = annotation->dead_spots || options->captions.euler;
    /* The viewer's move list names arms. */
    annotation->arm_letters |= options->view == VIEW_STEPPER && subject->record->game->brussels;
    if (subject->map && options->spot_letters) {
        annotation->spot_names = (const char *const *)subject->map->letters->pdata + 1;
    }
    if (subject->parent && options->highlight_variations) {
        annotation->highlighted = subject->highlighted = g_array_new(false, false, sizeof(int));
        for (int move = subject->branch_step + 1; move <= subject_get_last_step(subject); move++) {
            g_array_append_val(subject->highlighted, move);
        }
    }
}

/* Replaces each better move that is drawn with the equivalent one that has the shortest route. */
static void shorten_better_moves(FigureSubject *subject)
{
    for (guint i = 0; i < subject->dashed_moves->len; i++) {
        DashedMove *dashed = &g_array_index(subject->dashed_moves, DashedMove, i);
        g_autoptr(Position) position = subject_build_position(subject, dashed->step);
        g_autoptr(Drawing) drawing = subject_copy_drawing_prefix(subject, dashed->step);
        dashed->move = layout_shorten_move(drawing, position, &dashed->move);
        dashed->move = move_normalize_notation(position, &dashed->move);
        subject->verdicts[dashed->step + 1].better = dashed->move;
    }
}

static GPtrArray *select_subjects(const FigureInput *inputs, int input_count,
                                  const FigureOptions *options, GError **error)
{
    g_autoptr(GPtrArray) subjects = g_ptr_array_new_with_free_func((GDestroyNotify)subject_free);
    for (int i = 0; i < input_count; i++) {
        if (!subjects_append_input(subjects, inputs[i], options, error)) {
            if (input_count > 1) {
                g_prefix_error(error, "input %d of %d: ", i + 1, input_count);
            }
            return nullptr;
        }
    }
    return limits_check_subjects(options, subjects, error) &&
                   subjects_add_marks(subjects, options, error)
               ? g_steal_pointer(&subjects)
               : nullptr;
}

GPtrArray *subjects_build(const FigureInput *inputs, int input_count, const FigureOptions *options,
                          ComputeAspect compute_aspect, GError **error)
{
    g_autoptr(GPtrArray) subjects = select_subjects(inputs, input_count, options, error);
    if (!subjects) {
        return nullptr;
    }
    for (guint i = 0; i < subjects->len; i++) {
        FigureSubject *subject = subjects->pdata[i];
        const Game *game = subject->record->game;
        subject->game = game_copy_prefix(game, options->alone ? subject_get_last_step(subject)
                                                              : game->move_count);
        init_source(subject, options);
        init_annotation(subject, options);
    }
    double aspect = compute_aspect ? compute_aspect(options, subjects) : 0;
    int panel_index = 0;
    for (guint i = 0; i < subjects->len; i++) {
        FigureSubject *subject = subjects->pdata[i];
        subject->drawing = subject_compute_layout(subject, options, aspect, error);
        if (!subject->drawing) {
            return nullptr;
        }
        if (subject->drawing->outside != OUTSIDE) {
            set_outside(subject, subject->drawing->outside);
        }
        shorten_better_moves(subject);
        for (int k = 0; k < subject->frame_count && options->view == VIEW_PANELS; k++) {
            subject->frames[k].label =
                panel_format_label(options, subject, subject->frames[k], panel_index++);
        }
    }
    return g_steal_pointer(&subjects);
}
