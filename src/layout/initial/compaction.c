#include "layout/initial/compaction.h"

void compaction_add_constraint(Compaction *compaction, Heading heading, int from, int to,
                               int min_distance)
{
    SeparationConstraint constraint = heading < WEST
                                          ? (SeparationConstraint){from, to, min_distance}
                                          : (SeparationConstraint){to, from, min_distance};
    g_array_append_val(compaction->constraints, constraint);
}

static bool is_left_turn(const BoundarySide *from, const BoundarySide *to)
{
    return to->heading == heading_turn(from->heading, 1);
}

/* Connects the boundary to `frame` by extending one side, which makes the region simply connected.
 */
static void connect_to_frame(Compaction *compaction, GArray *sides, const Rectangle *frame)
{
    int count = (int)sides->len;
    const BoundarySide *all = (const BoundarySide *)sides->data;
    int index = 0;
    while (is_left_turn(&all[index], &all[(index + 1) % count]) ||
           all[(index + 1) % count].is_degenerate) {
        index++;
    }
    BoundarySide detour[8] = {[0] = all[index], [7] = all[(index + 1) % count]};
    for (int i = 1; i <= 6; i++) {
        Heading heading = heading_turn(detour[0].heading, i);
        int variable = i < 6 ? frame->sides[heading] : detour[0].variable;
        detour[i] = (BoundarySide){.variable = variable, .heading = heading};
    }
    for (int i = 1; i <= 6; i++) {
        compaction_add_constraint(compaction, detour[i].heading, detour[i - 1].variable,
                                  detour[i + 1].variable, 1);
    }
    g_array_insert_vals(sides, index + 1, &detour[1], 6);
}

static void add_rectangle(Compaction *compaction, BoundarySide *const corner_sides[4],
                          Region region)
{
    Rectangle rectangle = {.region = region};
    for (int i = 0; i < 4; i++) {
        rectangle.sides[heading_turn(corner_sides[1]->heading, i - 1)] = corner_sides[i]->variable;
    }
    g_array_append_val(compaction->rectangles, rectangle);
}

void compaction_add_boundary(Compaction *compaction, GArray *sides, Region region,
                             const Rectangle *frame)
{
    if (frame) {
        connect_to_frame(compaction, sides, frame);
    }
    int count = (int)sides->len;
    BoundarySide *all = (BoundarySide *)sides->data;
    for (int i = 0; i < count; i++) {
        all[i].next = (i + 1) % count;
        all[i].previous = (i + count - 1) % count;
    }
    /* A right turn and then two left ones go round a rectangle: extending the first side to meet
     * the fourth cuts it off. The last rectangle is what remains. */
    for (int index = 0;;) {
        BoundarySide *corner_sides[4] = {&all[index]};
        for (int i = 1; i < 4; i++) {
            corner_sides[i] = &all[corner_sides[i - 1]->next];
        }
        if (count == 4) {
            add_rectangle(compaction, corner_sides, region);
            return;
        }
        if (is_left_turn(corner_sides[0], corner_sides[1]) ||
            !is_left_turn(corner_sides[1], corner_sides[2]) ||
            !is_left_turn(corner_sides[2], corner_sides[3])) {
            index = corner_sides[0]->next;
            continue;
        }
        add_rectangle(compaction, corner_sides, region);
        compaction_add_constraint(compaction, corner_sides[3]->heading, corner_sides[0]->variable,
                                  all[corner_sides[3]->next].variable, 1);
        corner_sides[0]->next = corner_sides[2]->next;
        corner_sides[3]->previous = index;
        count -= 2;
        index = all[corner_sides[0]->previous].previous;
    }
}

void compaction_solve(const Compaction *compaction, int *values, bool backwards)
{
    const SeparationConstraint *constraints =
        (const SeparationConstraint *)compaction->constraints->data;
    int count = (int)compaction->constraints->len;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < count; i++) {
            int bound = values[backwards ? constraints[i].high : constraints[i].low] +
                        constraints[i].min_distance;
            int *value = &values[backwards ? constraints[i].low : constraints[i].high];
            changed |= *value < bound;
            *value = MAX(*value, bound);
        }
    }
}
