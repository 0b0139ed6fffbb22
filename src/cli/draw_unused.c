#include "cli/draw_unused.h"

#include "cli/options.h"

static void warn_each_unused(const char *names, const char *context)
{
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    for (char **name = list; *name; name++) {
        option_warn_unused(*name, context);
    }
}

void draw_warn_unused_in_view(const FigureOptions *options, bool has_positions)
{
    if (has_positions) {
        warn_each_unused("move-numbers players highlight arm-letters names result commentary alone",
                         "on position strings");
        if (options->analysis_nodes == 0) {
            option_warn_unused("misere", "without --analysis");
        }
    } else {
        warn_each_unused("spot-letters string", "without --positions");
        option_warn_unused("misere", "on records, whose header gives the rule");
    }
    if (options->view == VIEW_STEPPER) {
        warn_each_unused(has_positions
                             ? "heading captions string euler"
                             : "heading names result commentary captions variations euler",
                         "on HTML, which has its own text");
    } else {
        option_warn_unused("viewer", "on any format but HTML");
    }
    if (options->view != VIEW_STEPPER && options->view != VIEW_ANIMATION) {
        option_warn_unused("move-time", "without --animate or HTML");
    }
    if (options->view == VIEW_PANELS && has_positions) {
        warn_each_unused("string captions", "on panels, which have their strings as captions");
    }
}

static bool shows_move(const FigureSubject *subject, const FigureOptions *)
{
    return subject_get_last_step(subject) > 0;
}

static bool shows_highlight(const FigureSubject *subject, const FigureOptions *options)
{
    const GArray *moves = options->annotation.highlighted;
    return moves ? g_array_index(moves, int, moves->len - 1) <= subject_get_last_step(subject)
                 : !options->annotation.highlight_last || shows_move(subject, options);
}

static bool is_brussels(const FigureSubject *subject, const FigureOptions *)
{
    return subject->record->game->brussels;
}

static bool shows_last_move(const FigureSubject *subject, const FigureOptions *)
{
    return subject_get_last_step(subject) == subject->record->game->move_count;
}

static bool omits_last_move(const FigureSubject *subject, const FigureOptions *options)
{
    return !shows_last_move(subject, options);
}

static bool shows_finished_game(const FigureSubject *subject, const FigureOptions *)
{
    return caption_source_is_over(&subject->source, subject_get_last_step(subject));
}

static bool has_names(const FigureSubject *subject, const FigureOptions *)
{
    return subject->record->players[0] || subject->record->event;
}

static bool shows_commentary(const FigureSubject *subject, const FigureOptions *)
{
    for (int step = subject->frames[0].first_step; step <= subject_get_last_step(subject); step++) {
        if (subject->record->notes[step].comment) {
            return true;
        }
    }
    return false;
}

static bool lays_out_step(const FigureSubject *subject, const FigureOptions *options)
{
    return options->layout_step <= subject->game->move_count;
}

static bool is_variation(const FigureSubject *subject, const FigureOptions *)
{
    return subject->parent != nullptr;
}

static bool has_letters(const FigureSubject *subject, const FigureOptions *)
{
    return subject->position && subject->position->letters[0];
}

typedef enum : uint8_t { FOR_RECORDS = 1, FOR_POSITIONS = 2, FOR_CAPTIONS = 4 } OptionScope;

static const struct {
    const char *name, *context;
    bool (*has_effect)(const FigureSubject *subject, const FigureOptions *options);
    unsigned scope; /* outside it, draw_warn_unused_in_view has warned */
} EFFECTS[] = {
    {"move-numbers", "where no move is shown", shows_move, FOR_RECORDS},
    {"players", "where no move is shown", shows_move, FOR_RECORDS},
    {"highlight", "on a move that is not shown", shows_highlight, FOR_RECORDS},
    {"arm-letters", "without crosses", is_brussels, FOR_RECORDS},
    {"alone", "on a game's last position", omits_last_move, FOR_RECORDS},
    {"layout-from", "beyond the last move that --alone lays out", lays_out_step, FOR_RECORDS},
    {"survivors", "before the game is over", shows_finished_game, FOR_RECORDS | FOR_POSITIONS},
    {"result", "before the game's last position", shows_last_move, FOR_RECORDS | FOR_CAPTIONS},
    {"names", "where no record has names", has_names, FOR_RECORDS | FOR_CAPTIONS},
    {"commentary", "where no move shown has any", shows_commentary, FOR_RECORDS | FOR_CAPTIONS},
    {"variations", "where no comment has a variation", is_variation, FOR_RECORDS | FOR_CAPTIONS},
    {"spot-letters", "where no string has letters", has_letters, FOR_POSITIONS},
};

unsigned draw_list_effects(const Figure *figure)
{
    unsigned effects = 1U << G_N_ELEMENTS(EFFECTS);
    for (guint subject = 0; subject < figure->subjects->len; subject++) {
        for (size_t i = 0; i < G_N_ELEMENTS(EFFECTS); i++) {
            effects |=
                (unsigned)EFFECTS[i].has_effect(figure->subjects->pdata[subject], &figure->options)
                << i;
        }
    }
    return effects;
}

void draw_warn_unused_on_inputs(const FigureOptions *options, bool has_positions, unsigned effects)
{
    for (size_t i = 0; i < G_N_ELEMENTS(EFFECTS) && effects != 0; i++) {
        unsigned scope = EFFECTS[i].scope;
        bool applies = scope & (has_positions ? FOR_POSITIONS : FOR_RECORDS) &&
                       !(scope & FOR_CAPTIONS && options->view == VIEW_STEPPER);
        if (applies && !(effects >> i & 1)) {
            option_warn_unused(EFFECTS[i].name, EFFECTS[i].context);
        }
    }
}
