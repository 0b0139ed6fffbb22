/* One figure or page as shapes and text, from which every format is derived. Lengths are points,
 * x runs to the right and y downwards. A scene owns its nodes, and copies what it is given. */
#ifndef SPROUTS_SCENE_SCENE_H
#define SPROUTS_SCENE_SCENE_H

#include "geometry/curve.h"

#include <glib.h>
#include <stdint.h>

#define FIGURE_ERROR (figure_error_quark())
GQuark figure_error_quark(void);

/* RGB(0xrrggbb), or NO_COLOUR, which is 0, so that a Paint omits the colours that it does not set.
 */
typedef uint32_t Colour;
#define NO_COLOUR ((Colour)0)
#define RGB(bits) ((Colour)(0xff000000U | (bits)))

/* Writes the colour as "#rrggbb" into `text`, and returns that. */
enum { COLOUR_TEXT_SIZE = 8 };
char *colour_format(Colour colour, char text[COLOUR_TEXT_SIZE]);

/* The colour at `fraction` of the way from `a` to `b`. */
Colour colour_mix(Colour a, Colour b, double fraction);

/* Ends and joins are round, and a fill has a hole where its outline runs the other way. */
typedef struct {
    Colour fill, stroke;
    double width;
    double dash[2]; /* the lengths of a dash and of a space; solid if the space is 0 */
} Paint;

/* Where a line's anchor is: at its left, its middle or its right. */
typedef enum { ALIGN_START, ALIGN_MIDDLE, ALIGN_END } Align;

static inline double align_get_fraction(Align align)
{
    return 0.5 * (int)align;
}

typedef struct {
    const char *family; /* names separated by commas; nullptr for the scene's */
    double size;
    Colour colour;
    bool bold, italic;
    Align align;
    bool right_to_left; /* text_layout.h derives this from the text */
    bool tex_math;      /* `$...$` is mathematics in TikZ; other formats print it as it is */
} TextStyle;

typedef enum { NODE_GROUP, NODE_PATH, NODE_CIRCLE, NODE_TEXT } NodeKind;
typedef enum { PATH_MOVE = 'M', PATH_LINE = 'L', PATH_CUBIC = 'C', PATH_CLOSE = 'Z' } PathVerb;

typedef struct {
    PathVerb verb;
    Point points[3]; /* as many as the verb takes */
} PathStep;

static inline int path_verb_get_point_count(PathVerb verb)
{
    return verb == PATH_CUBIC ? 3 : verb != PATH_CLOSE;
}

/* The steps at which a node is visible. A step is a number of moves made. */
typedef struct {
    int from;
    int until;  /* the first step without it; 0 if it stays. A still picture leaves it out. */
    bool drawn; /* a line that is drawn from its start, on the way to step `from` */
} VisibilityRange;

/* One data attribute of a node, in a list in the order of first assignment. */
typedef struct SceneAttribute SceneAttribute;
struct SceneAttribute {
    SceneAttribute *next;
    const char *name; /* a literal such as "data-spot" */
    char value[];
};

/* A point that TikZ users can refer to. */
typedef struct {
    char name[16]; /* ASCII letters and digits: "3" for spot 3, "3a" for the tip of its arm a */
    Point position;
} NamedCoordinate;

typedef struct SceneNode SceneNode;
struct SceneNode {
    NodeKind kind;
    const char *class_name; /* a literal or nullptr */
    SceneAttribute *attributes;
    VisibilityRange visibility;
    Point origin;  /* a group's origin, a circle's centre, or a text's anchor on its baseline */
    Paint paint;   /* path, circle */
    double radius; /* circle */
    GArray *steps; /* path: of PathStep */
    GArray *coordinates; /* group: nullptr, or of NamedCoordinate, relative to `origin` */
    char *text;          /* text: one line; group, path: nullptr, or the text alternative */
    TextStyle style;     /* text */
    double max_width;    /* text: 0, or how wide it may get in a font other than the one measured */
    SceneNode *first, *last, *next; /* a group's children, back to front; the next sibling */
};

/* Navigation in a document of several scenes. Positions are in the scene's coordinates. */
typedef struct {
    char *name; /* unique in the document */
    Point position;
} SceneLinkTarget;

typedef struct {
    char *target_name; /* of a SceneLinkTarget in any scene of the document */
    Box area;
} SceneLink;

typedef struct {
    char *title;
    int level; /* 0 at the top; its parent is the latest earlier bookmark of a lower level */
    Point position;
} SceneBookmark;

typedef struct {
    Point size;
    Box trim_box; /* the page after trimming; all zero if there is no TrimBox */
    GArray *link_targets, *links, *bookmarks; /* of SceneLinkTarget, SceneLink, SceneBookmark */
    char *title, *description;
    char *language;       /* a tag such as "en" */
    char *family;         /* the font of text that names none */
    Colour background;    /* NO_COLOUR for a transparent one */
    char *background_svg; /* nullptr, or one <svg> element of well-formed, checked XML that declares
                           * its own namespaces. It is drawn first, in points. Freed with g_free. */
    int decimals;         /* how many are written of each coordinate */
    int first_step, last_step; /* equal in a still picture */
    double step_seconds;       /* the duration of a step in an animation */
    SceneNode *root;
    GPtrArray *warnings; /* sentences for the user, each once; the caller prints them */
} Scene;

/* The size may be set later. The caller frees the scene. */
Scene *scene_new(Point size, const char *family, const char *language);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

/* Sets the file's title, and the record of what it shows. */
void scene_set_metadata(Scene *scene, const char *title, const char *description);

void scene_add_warning(Scene *scene, const char *format, ...) G_GNUC_PRINTF(2, 3);

void scene_add_link_target(Scene *scene, const char *name, Point position);
void scene_add_link(Scene *scene, const char *target_name, Box area);
void scene_add_bookmark(Scene *scene, const char *title, int level, Point position);

/* Each of these adds a node in front of the parent's other children, and returns it. */
SceneNode *scene_add_group(SceneNode *parent, const char *class_name, Point origin);
SceneNode *scene_add_circle(SceneNode *parent, const char *class_name, Point centre, double radius,
                            Paint paint);
SceneNode *scene_add_path(SceneNode *parent, const char *class_name, Paint paint);
SceneNode *scene_add_curve(SceneNode *parent, const char *class_name, Curve curve, Paint paint);
SceneNode *scene_add_line(SceneNode *parent, const char *class_name, Point from, Point to,
                          Paint paint);
SceneNode *scene_add_rectangle(SceneNode *parent, const char *class_name, Box box,
                               double corner_radius, Paint paint);

/* One line that is not measured, so no font is read. User text goes through text_layout.h instead.
 */
SceneNode *scene_add_text(SceneNode *parent, const char *class_name, Point origin, const char *text,
                          TextStyle style);

/* Each sets or replaces the attribute `name`, a literal, and returns `node`. */
SceneNode *scene_node_set_data(SceneNode *node, const char *name, int value);
SceneNode *scene_node_set_data_string(SceneNode *node, const char *name, const char *value);

/* The value of the attribute `name`, owned by `node`; nullptr if it is not set. */
const char *scene_node_get_data(const SceneNode *node, const char *name);
void scene_node_clear_data(SceneNode *node);

/* Sets what a screen reader says in place of a group or path, and returns `node`. */
SceneNode *scene_node_set_text_alternative(SceneNode *node, const char *text);

void scene_node_add_coordinate(SceneNode *group, const char *name, Point position);

void path_move_to(SceneNode *path, Point to);
void path_line_to(SceneNode *path, Point to);
void path_cubic_to(SceneNode *path, Point first_control, Point second_control, Point to);
void path_close(SceneNode *path);

/* A copy that is valid UTF-8 and legal in XML, with a space for each control character but the
 * line feed. The caller frees it. */
char *text_make_printable(const char *text);

#endif
