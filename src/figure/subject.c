#include "figure/subject.h"

void subject_free(FigureSubject *subject)
{
    if (!subject) {
        return;
    }
    for (int i = 0; i < subject->frame_count; i++) {
        g_free(subject->frames[i].label);
    }
    g_free(subject->frames);
    g_clear_pointer(&subject->record, record_free);
    g_clear_pointer(&subject->map, position_map_free);
    g_clear_pointer(&subject->game, game_free);
    g_clear_pointer(&subject->drawing, drawing_free);
    g_strfreev(subject->moves);
    g_free(subject->verdicts);
    g_clear_pointer(&subject->marks, g_ptr_array_unref);
    g_clear_pointer(&subject->dashed_moves, g_array_unref);
    g_clear_pointer(&subject->highlighted, g_array_unref);
    g_free(subject);
}

bool subject_has_frame(const FigureSubject *subject, int step)
{
    for (int i = 0; i < subject->frame_count; i++) {
        if (subject->frames[i].step == step) {
            return true;
        }
    }
    return false;
}

Position *subject_build_position(const FigureSubject *subject, int step)
{
    return subject->map ? position_copy(subject->map->position)
                        : game_build_position(subject->record->game, step);
}
