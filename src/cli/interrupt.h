/* Termination by a signal or by exhausted memory, with no partial file left behind. */
#ifndef SPROUTS_CLI_INTERRUPT_H
#define SPROUTS_CLI_INTERRUPT_H

#include <glib.h>

/* Makes a closed pipe and a file size limit ordinary write errors, and installs the handlers. */
void interrupt_install_handlers(void);

/* Termination is deferred until every thread that called the first has called the second. The
 * calls may nest. */
void interrupt_block(void);
void interrupt_unblock(void);

/* `link->data` is the path of a file to remove on termination. Call these while blocking. */
void interrupt_add_cleanup_path(GList *link);
void interrupt_remove_cleanup_path(GList *link);

#endif
