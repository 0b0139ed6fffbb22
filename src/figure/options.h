/* What a figure shows, and the page geometry that follows from it. Lengths are points. */
#ifndef SPROUTS_FIGURE_OPTIONS_H
#define SPROUTS_FIGURE_OPTIONS_H

#include "diagram/diagram.h"
#include "layout/start_pattern.h"
#include "solve/analysis.h"
#include "style/message_catalog.h"

typedef enum : uint8_t {
    VIEW_POSITION,  /* the last step */
    VIEW_EACH_MOVE, /* a page for each frame */
    VIEW_STORYBOARD,
    VIEW_ANIMATION,
    VIEW_STEPPER, /* an animation without captions, for the viewer, which has its own */
    VIEW_PANELS,
} View;

typedef struct {
    bool title, names, result, commentary, legend, position_string, euler;
    bool panel_headings; /* a panel without a title names its game and rules */
} Captions;

typedef struct {
    int first, last; /* `last` is NONE for the game's last step */
} FrameRange;

constexpr int MAX_PANELS = 1000;

/* Bounds the memory of a scene. */
constexpr int MAX_PAGE_SPOTS = 200'000;

/* What the output format accepts. */
typedef struct {
    int max_page_spots;            /* over all diagrams of a page */
    const char *spot_limit_reason; /* empty, or such as " with --outlines" */
    double max_side;               /* of a page; 0 for no limit */
    const char *side_limit_text;   /* such as "PDF's limit of 14400 pt" */
    bool is_single_page;           /* the output holds one page */
} FigureLimits;

/* All pointers are borrowed. */
typedef struct {
    Theme theme;
    const MessageCatalog *catalog;
    const GArray *step_ranges; /* of FrameRange: the frames of a series; nullptr for all */
    double step_seconds;       /* of an animation */
    int last_step;             /* NONE for the game's last step */
    int stride;                /* a series shows every nth of its frames */
    int column_count;          /* of a storyboard or of panels; 0 to choose */
    View view;

    bool variations;               /* as panels */
    bool highlight_variations;     /* the moves after the branch */
    bool unlettered;               /* panels */
    const GPtrArray *panel_titles; /* nullptr, or of strings that replace the first panels' own */
    const char *const *signs;      /* nullptr, or for each gap between panels, or one for all */

    Annotation annotation;
    const GPtrArray *marks; /* nullptr, or of strings such as "circle 3" or "b: circle 3" */
    const char *title;      /* nullptr for the record's */
    Captions captions;
    bool has_several_inputs; /* share the figure or the viewer; `title` is then of all together */
    bool spot_letters;       /* of a position string */
    int input_index;         /* among all the inputs of the run, bad ones included */

    bool misere;             /* the rule of position strings */
    uint64_t analysis_nodes; /* 0 for no analysis */
    AnalysisProgress analysis_progress;

    Point size;       /* 0 for an unconstrained side */
    double max_width; /* 0 for none; otherwise no picture exceeds its natural size */
    Point paper;      /* 0 for a figure that is not on a page */
    FigureLimits limits;

    StartPattern start;
    const GArray *outside_spots; /* nullptr, or of int: spots of the region to draw outside */
    int layout_step; /* later moves are added to the layout of this step; NONE for the last */
    bool alone;      /* lay out the last step shown as if the game ended there */
    bool max_clearance_outside;
    bool mirror;
    double degrees;
    uint64_t seed;
} FigureOptions;

/* The final position. The caller sets `theme` and `catalog`. */
static inline FigureOptions figure_get_default_options(void)
{
    return (FigureOptions){.last_step = NONE,
                           .stride = 1,
                           .step_seconds = 1.2,
                           .limits = {.max_page_spots = MAX_PAGE_SPOTS, .spot_limit_reason = ""},
                           .layout_step = NONE};
}

/* Whether a game has a frame for each selected step, and not only for the last. */
static inline bool figure_is_series(const FigureOptions *options)
{
    return options->view == VIEW_PANELS ? options->step_ranges != nullptr
                                        : options->view != VIEW_POSITION;
}

/* Whether a page has several pictures. */
static inline bool figure_is_grid(const FigureOptions *options)
{
    return options->view == VIEW_STORYBOARD || options->view == VIEW_PANELS;
}

static inline TextStyle figure_get_text_style(const FigureOptions *options)
{
    return (TextStyle){.size = options->theme.caption_size,
                       .colour = options->theme.text_colour,
                       .tex_math = options->annotation.tex_math};
}

/* Whether captions may contain sentences about moves. */
bool figure_has_notes(const FigureOptions *options);

/* The minimum wrap width of text if `size.x` is unconstrained; 0 if the figure has no text. */
double figure_get_min_text_width(const FigureOptions *options);

/* The blank border of a page. A small `size` limits it to less than the natural padding. */
double figure_get_padding(const FigureOptions *options);
double figure_get_natural_padding(const FigureOptions *options);

/* `size` and `paper` less the padding; 0 for an unconstrained side. */
Point figure_get_available_size(const FigureOptions *options);

/* An empty scene with the figure's font, language and background. The caller frees it. */
[[nodiscard]] Scene *figure_create_scene(const FigureOptions *options);

#endif
