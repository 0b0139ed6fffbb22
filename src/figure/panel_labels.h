/* The letter and the title under each panel. */
#ifndef SPROUTS_FIGURE_PANEL_LABELS_H
#define SPROUTS_FIGURE_PANEL_LABELS_H

#include "figure/subject.h"

/* The caller frees these. `panel_index` counts from 0; "aa" follows "z". */
[[nodiscard]] char *panel_format_letter(const MessageCatalog *catalog, int panel_index);
[[nodiscard]] char *panel_format_label(const FigureOptions *options, const FigureSubject *subject,
                                       Frame frame, int panel_index);

#endif
