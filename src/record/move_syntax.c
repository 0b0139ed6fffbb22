#include "record/move_syntax.h"

void move_syntax_clear(MoveSyntax *syntax)
{
    g_clear_pointer(&syntax->listed, g_free);
    syntax->listed_count = 0;
}

void move_syntax_set_list(MoveSyntax *syntax, const VertexSet *listed)
{
    move_syntax_clear(syntax);
    syntax->listed = g_new(Vertex, vertex_set_get_size(listed));
    FOR_EACH_VERTEX (v, listed) {
        syntax->listed[syntax->listed_count++] = v;
    }
}

void move_syntax_collect_vertices(const MoveSyntax *syntax, VertexSet *names)
{
    vertex_set_add(names, syntax->f);
    vertex_set_add(names, syntax->h);
    if (syntax->near != NONE) {
        vertex_set_add(names, syntax->near);
    }
    for (int i = 0; i < syntax->listed_count; i++) {
        vertex_set_add(names, syntax->listed[i]);
    }
}

/* Not printf, which would take a third of the time of serializing a game. */
VertexName vertex_format_name(Vertex vertex)
{
    VertexName name = {{0}};
    int length = 1;
    for (int rest = vertex_get_spot(vertex); rest >= 10; rest /= 10) {
        length++;
    }
    name.text[length] = "\0abcd"[vertex_get_arm(vertex)];
    for (int rest = vertex_get_spot(vertex); length > 0; rest /= 10) {
        name.text[--length] = (char)('0' + rest % 10);
    }
    return name;
}

static void append_vertex(GString *out, const char *before, Vertex vertex)
{
    VertexName name = vertex_format_name(vertex);
    for (const char *c = before; *c; c++) {
        g_string_append_c(out, *c);
    }
    for (const char *c = name.text; *c; c++) {
        g_string_append_c(out, *c);
    }
}

/* How many spots in a row have consecutive numbers, from index `first` of the list. */
static int get_run_length(const MoveSyntax *syntax, int first)
{
    const Vertex *run = syntax->listed + first;
    int length = 1;
    while (first + length < syntax->listed_count && vertex_get_arm(run[0]) == ARM_NONE &&
           run[length] == run[length - 1] + VERTICES_PER_SPOT) {
        length++;
    }
    return length;
}

void move_syntax_format(const MoveSyntax *syntax, GString *out)
{
    append_vertex(out, "", syntax->f);
    append_vertex(out, syntax->flip_f ? "!(" : "(", vertex_from_spot(syntax->g, ARM_NONE));
    if (syntax->near != NONE) {
        append_vertex(out, "@", syntax->near);
    }
    append_vertex(out, syntax->flip_h ? ")!" : ")", syntax->h);
    const char *before = syntax->flip_side ? "![" : "[";
    for (int i = 0; i < syntax->listed_count; i++) {
        append_vertex(out, before, syntax->listed[i]);
        before = ",";
        int run = get_run_length(syntax, i);
        if (run > 2) {
            i += run - 1;
            append_vertex(out, "-", syntax->listed[i]);
        }
    }
    if (syntax->listed_count > 0) {
        g_string_append_c(out, ']');
    }
}
