/* The style of figures, read from JSON. A Theme owns no memory, so it may be copied. */
#ifndef SPROUTS_STYLE_THEME_H
#define SPROUTS_STYLE_THEME_H

#include "scene/scene.h"

#define DEFAULT_THEME "print"
constexpr int FONT_NAME_SIZE = 200;
constexpr int MAX_TINTS = 8;

typedef struct {
    Colour colour;
    double dash[2];
} PlayerStrokeStyle;

typedef struct {
    Colour colours[MAX_TINTS];
    int count;
} Tints;

/* Lengths are points. */
typedef struct {
    char font[FONT_NAME_SIZE];
    bool has_custom_font; /* `font` is not that of the built-in themes */
    Colour background;    /* NO_COLOUR for a transparent one */
    double gap;           /* the narrowest gap of a figure at its natural size */
    Colour line_colour;
    double line_width;
    Colour spot_colour, dead_colour;
    double spot_radius;
    Colour number_colour;
    double number_size;
    Colour note_colour; /* move numbers, arm letters and lives */
    double note_size;
    bool players_always;
    PlayerStrokeStyle players[2];
    Colour highlight_colour;
    double highlight_width;
    Colour mark_colour; /* NO_COLOUR for note_colour */
    Tints tints;
    Colour live_tint;
    Colour text_colour, rule_colour; /* captions; the lines between frames */
    double title_size, caption_size;
} Theme;

/* Reads a built-in theme by name, or a user's by a path that ends in .json or has a slash. */
[[nodiscard]] bool theme_load(Theme *theme, const char *name_or_path, GError **error);

/* Reads a theme file's text. `name` is for messages. */
[[nodiscard]] bool theme_parse(Theme *theme, const char *text, const char *name, GError **error);

/* A warning if the theme's own font is not installed; otherwise nullptr. The caller frees it. */
[[nodiscard]] char *theme_check_font(const Theme *theme);

/* A copy with every length multiplied. */
Theme theme_scale(const Theme *theme, double factor);

/* The colour of the paper, for symbols that hide what is behind them. */
static inline Colour theme_get_paper_colour(const Theme *theme)
{
    return theme->background ? theme->background : RGB(0xffffff);
}

static inline Colour theme_get_mark_colour(const Theme *theme)
{
    return theme->mark_colour ? theme->mark_colour : theme->note_colour;
}

#endif
