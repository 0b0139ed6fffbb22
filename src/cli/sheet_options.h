/* The command line of `sprouts sheet`, checked, with its templates loaded. */
#ifndef SPROUTS_CLI_SHEET_OPTIONS_H
#define SPROUTS_CLI_SHEET_OPTIONS_H

#include "cli/output_options.h"
#include "cli/puzzle_request.h"
#include "sheet/sheet.h"

typedef struct {
    GStrv operands; /* the saved set, or nothing for a new one */
    RequestOptions request;
    OutputTarget target;
    SheetOptions sheet;
    /* What `sheet` points to. */
    MessageCatalog *catalog;
    PageTemplate *page_template, *key_template;
} SheetCommand;

/* Returns the status, having reported any error. The caller clears the command either way. */
int sheet_command_parse(SheetCommand *command, int argc, char **argv);

void sheet_command_clear(SheetCommand *command);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SheetCommand, sheet_command_clear)

#endif
