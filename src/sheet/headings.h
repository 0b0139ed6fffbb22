/* Blocks of text. The strings must outlive the blocks. */
#ifndef SPROUTS_SHEET_HEADINGS_H
#define SPROUTS_SHEET_HEADINGS_H

#include "sheet/page_plan.h"

typedef enum : uint8_t {
    HEADING_CHAPTER, /* with a bookmark, and the link target of its page */
    HEADING_SECTION, /* with a bookmark under that of the chapter */
    HEADING_MINOR,
} HeadingLevel;

Block heading_create_block(const char *text, HeadingLevel level);

/* A paragraph of body text. */
Block note_create_block(const char *text);

/* The name of the link target of a chapter's heading. The caller frees it. */
char *heading_format_target(int page_number);

#endif
