/* A move as it is written, before it is resolved. */
#ifndef SPROUTS_RECORD_MOVE_SYNTAX_H
#define SPROUTS_RECORD_MOVE_SYNTAX_H

#include "game/vertex_set.h"

/* f(g@near)h[listed]. The spots that it names need not exist. */
typedef struct {
    Vertex f, h;
    int g;
    Vertex near;                    /* or NONE */
    bool flip_f, flip_h, flip_side; /* the three positions of a "!" */
    int listed_count;
    Vertex *listed;   /* ascending, without repeats; owned */
    const char *text; /* where it was read, if it was */
    int length;
} MoveSyntax;

void move_syntax_clear(MoveSyntax *syntax);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MoveSyntax, move_syntax_clear)

/* Replaces the list. */
void move_syntax_set_list(MoveSyntax *syntax, const VertexSet *listed);

/* Adds every vertex that the text names, other than g. */
void move_syntax_collect_vertices(const MoveSyntax *syntax, VertexSet *names);

void move_syntax_format(const MoveSyntax *syntax, GString *out);

typedef struct {
    char text[16];
} VertexName;

/* Such as "12" or "3b". */
VertexName vertex_format_name(Vertex vertex);

#endif
