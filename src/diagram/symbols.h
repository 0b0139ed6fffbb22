/* The symbols of a diagram and their sizes. A legend shows the same symbols. */
#ifndef SPROUTS_DIAGRAM_SYMBOLS_H
#define SPROUTS_DIAGRAM_SYMBOLS_H

#include "labels/label_space.h"
#include "style/theme.h"

/* The size of the life symbol on the tip of an arm, relative to those of a spot. */
constexpr double TIP_DIAMOND_SCALE = 1.9;

/* The radius of the dot on a cross's centre, in spot radii. Without it, a cross whose arms are all
 * used would look like two lines that cross. */
constexpr double CROSS_CENTRE_SCALE = 1.3;

/* Bounding boxes, in any common text font. */
Point symbol_get_number_extent(int number, double size);
Point symbol_get_move_number_extent(int number, double size);
Point symbol_get_region_number_extent(const Theme *theme, int number);
Point symbol_get_letter_extent(double size);
Point symbol_get_lives_extent(int lives, double size);

/* The radius of discs that hold numbers up to `max_number`. */
double symbol_get_disc_radius(const Theme *theme, int max_number);

/* Here and below, `spot_radius` is that of the spots as drawn. The clearances allow for highlights
 * and survivors' rings, so that showing those moves no label. */
Clearances symbol_get_clearances(const Theme *theme, double spot_radius);

/* The border that holds the symbols and labels of spots with numbers up to `max_number`. */
double symbol_get_margin(const Theme *theme, int max_number);

/* `move` counts from 1, and matters only `by_player`. */
Paint symbol_get_move_paint(const Theme *theme, bool by_player, int move);
Paint symbol_get_dead_edge_paint(const Theme *theme);
Paint symbol_get_cross_paint(const Theme *theme);
Paint symbol_get_spot_paint(const Theme *theme, bool is_disc, bool is_dead);

/* A highlight is a band under a heavier copy of the line. */
Paint symbol_get_band_paint(const Theme *theme);
Paint symbol_get_emphasis_paint(Paint line);

/* The solid and the dashed lines of marks. */
Paint symbol_get_mark_paint(const Theme *theme);
Paint symbol_get_dashed_paint(const Theme *theme);

SceneNode *symbol_add_number(SceneNode *parent, const Theme *theme, Point centre, int spot);
SceneNode *symbol_add_spot_name(SceneNode *parent, const Theme *theme, Point centre,
                                const char *name);
SceneNode *symbol_add_move_number(SceneNode *parent, const Theme *theme, Point centre, double size,
                                  int move);
SceneNode *symbol_add_region_number(SceneNode *parent, const Theme *theme, Point centre,
                                    int number);
SceneNode *symbol_add_letter(SceneNode *parent, const Theme *theme, Point centre, double size,
                             Arm arm);
SceneNode *symbol_add_lives(SceneNode *parent, const Theme *theme, Point centre, double size,
                            int lives);

/* `spot_radius` is 0 for the tip of an arm. */
SceneNode *symbol_add_survivor(SceneNode *parent, const Theme *theme, Point centre,
                               double spot_radius);

/* The ring of a `circle` mark. */
double symbol_get_circle_radius(const Theme *theme, double spot_radius);
SceneNode *symbol_add_circle(SceneNode *parent, const Theme *theme, Point centre,
                             double spot_radius);

/* The new spot of a dashed move. */
SceneNode *symbol_add_dashed_spot(SceneNode *parent, const Theme *theme, Point centre);

/* The X on an illegal line whose unit tangent is `direction`. At a spot without a life, it is
 * symbol_get_violation_offset from that spot. */
double symbol_get_violation_radius(const Theme *theme);
double symbol_get_violation_offset(const Theme *theme, double spot_radius);
SceneNode *symbol_add_violation(SceneNode *parent, const Theme *theme, Point centre,
                                Point direction);

/* A line with an arrowhead at `tip`. */
void symbol_add_pointer(SceneNode *parent, const Theme *theme, Point tail, Point tip);

#endif
