#include "page/page_template.h"

#include "base/lazy_library.h"
#include "base/resources.h"
#include "page/svg_rendering.h"
#include "page/svg_sanitizer.h"
#include "scene/scene.h"

static constexpr double POINTS_PER_PIXEL = POINTS_PER_INCH / SVG_PIXELS_PER_INCH;
static constexpr double TOLERANCE = 0.5; /* points: editors round the sizes that they save */
static constexpr double BINDING_MARGIN = 6 * POINTS_PER_MM; /* added to the inner margin */
static constexpr double MIN_MARGIN_DIFFERENCE = 2 * POINTS_PER_MM;

static const char *const slot_names[SLOT_COUNT] = {"title",   "name",   "rules",
                                                   "puzzles", "footer", "running-head"};

static void set_attribute(xmlNode *node, const char *attribute, const char *value)
{
    xmlSetProp(node, BAD_CAST attribute, BAD_CAST value);
}

static void set_number_attribute(xmlNode *node, const char *attribute, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    set_attribute(node, attribute, g_ascii_formatd(text, sizeof text, "%.2f", value));
}

/* A slot counts even on a hidden layer, and its outline is no part of it. */
static void force_visible(xmlNode *node)
{
    for (; node && node->type == XML_ELEMENT_NODE; node = node->parent) {
        set_attribute(node, "style", "display:inline;visibility:visible;opacity:1");
    }
}

/* librsvg does the measuring, so that units and transforms mean what they will in print. */
static SvgRenderer *create_measuring_renderer(xmlDoc *document, PageTemplate *page, GError **error)
{
    g_autoptr(xmlDoc) copy = xmlCopyDoc(document, 1);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        xmlNode *node = svg_find_element(copy, slot_names[slot]);
        page->has_slot[slot] = node != nullptr;
        if (node) {
            set_attribute(node, "id", slot_names[slot]);
            force_visible(node);
        }
    }
    g_autofree char *text = svg_serialize(copy);
    return svg_renderer_new(text, error);
}

static bool measure_size(SvgRenderer *renderer, xmlNode *root, PageTemplate *page, GError **error)
{
    Point pixels = {0};
    bool has_size = RSVG(rsvg_handle_get_intrinsic_size_in_pixels, renderer, &pixels.x, &pixels.y);
    page->size = point_scale(pixels, POINTS_PER_PIXEL);
    if (!has_size || !(min_double(page->size.x, page->size.y) > 1) ||
        max_double(page->size.x, page->size.y) > MAX_PAGE_SIDE) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "it needs a size of at most 200in, such as width=\"210mm\" height=\"297mm\"");
        return false;
    }
    if (!xmlHasProp(root, BAD_CAST "viewBox")) {
        g_autofree char *view = g_strdup_printf("0 0 %.3f %.3f", pixels.x, pixels.y);
        set_attribute(root, "viewBox", view);
    }
    return true;
}

static bool measure_slot(SvgRenderer *renderer, Slot slot, PageTemplate *page, GError **error)
{
    /* Some releases of librsvg answer in the document's own pixels, whatever the viewport. */
    Point pixels = point_scale(page->size, 1 / POINTS_PER_PIXEL);
    RsvgRectangle viewport = {0, 0, pixels.x, pixels.y}, painted_bounds, bounds;
    g_autofree char *id = g_strconcat("#", slot_names[slot], nullptr);
    if (!RSVG(rsvg_handle_get_geometry_for_layer, renderer, id, &viewport, &painted_bounds, &bounds,
              error)) {
        return false;
    }
    Point low = point_scale((Point){bounds.x, bounds.y}, POINTS_PER_PIXEL);
    Point size = point_scale((Point){bounds.width, bounds.height}, POINTS_PER_PIXEL);
    Point high = point_add(low, size);
    if (!(size.x > 1 && size.y > 1 && low.x > -TOLERANCE && low.y > -TOLERANCE &&
          high.x < page->size.x + TOLERANCE && high.y < page->size.y + TOLERANCE)) {
        g_set_error(error, FIGURE_ERROR, 0, "the slot '%s' must be a rectangle within the page",
                    slot_names[slot]);
        return false;
    }
    page->slots[slot] = (Box){low, high};
    return true;
}

static bool check_disjoint(const PageTemplate *page, Slot first, Slot second, GError **error)
{
    Point overlap = box_get_overlap(page->slots[first], page->slots[second]);
    if (overlap.x > TOLERANCE && overlap.y > TOLERANCE) {
        g_set_error(error, FIGURE_ERROR, 0, "the slots '%s' and '%s' overlap", slot_names[first],
                    slot_names[second]);
        return false;
    }
    return true;
}

static bool measure_template(xmlDoc *document, PageTemplate *page, GError **error)
{
    g_autoptr(SvgRenderer) renderer = create_measuring_renderer(document, page, error);
    if (!renderer || !measure_size(renderer, xmlDocGetRootElement(document), page, error)) {
        return false;
    }
    if (!page->has_slot[SLOT_PUZZLES]) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "it has no slot for the puzzles: a rectangle whose id is 'puzzles'");
        return false;
    }
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (page->has_slot[slot] && !measure_slot(renderer, slot, page, error)) {
            return false;
        }
        for (Slot earlier = 0; earlier < slot; earlier++) {
            if (!check_disjoint(page, earlier, slot, error)) {
                return false;
            }
        }
    }
    return true;
}

static void remove_guides(xmlDoc *document)
{
    for (int slot = 0; slot <= SLOT_COUNT; slot++) {
        xmlNode *node = svg_find_element(document, slot < SLOT_COUNT ? slot_names[slot] : "notes");
        if (node) {
            svg_remove_element(node);
        }
    }
}

/* The box for the slots on `paper`. Margins scale with the paper, down to MIN_MARGIN. */
static Box scale_content_box(Box content, Point template_size, Point paper)
{
    double scale = min_double(paper.x / template_size.x, paper.y / template_size.y);
    Point near_margin = point_scale(content.low, scale);
    Point far_margin = point_scale(point_subtract(template_size, content.high), scale);
    return (Box){{max_double(near_margin.x, MIN_MARGIN), max_double(near_margin.y, MIN_MARGIN)},
                 {paper.x - max_double(far_margin.x, MIN_MARGIN),
                  paper.y - max_double(far_margin.y, MIN_MARGIN)}};
}

static Point scale_point(Point point, Point scale)
{
    return (Point){point.x * scale.x, point.y * scale.y};
}

static Box get_content_box(const PageTemplate *page)
{
    Box content = EMPTY_BOX;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (page->has_slot[slot]) {
            content =
                box_include(box_include(content, page->slots[slot].low), page->slots[slot].high);
        }
    }
    return content;
}

/* Moves the slots into `target`, and returns the box that the whole page maps to. */
static Box move_content(PageTemplate *page, Box target)
{
    Box content = get_content_box(page);
    Point scale = {box_get_size(target).x / box_get_size(content).x,
                   box_get_size(target).y / box_get_size(content).y};
    if (!page->is_stretchable) {
        scale.x = scale.y = min_double(scale.x, scale.y);
    }
    Point shift =
        point_subtract(box_get_centre(target), scale_point(box_get_centre(content), scale));
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        page->slots[slot] = (Box){point_add(scale_point(page->slots[slot].low, scale), shift),
                                  point_add(scale_point(page->slots[slot].high, scale), shift)};
    }
    return (Box){shift, point_add(scale_point(page->size, scale), shift)};
}

PageTemplate *page_template_parse(const char *text, const char *name, Point paper, GError **error)
{
    g_autoptr(xmlDoc) document = svg_parse_sanitized(text, name, error);
    g_autoptr(PageTemplate) page = g_new0(PageTemplate, 1);
    if (!document) {
        return nullptr;
    }
    if (!measure_template(document, page, error)) {
        g_prefix_error(error, "%s: ", name);
        return nullptr;
    }
    remove_guides(document);
    page->is_stretchable = svg_is_rectilinear(document);
    xmlNode *root = xmlDocGetRootElement(document);
    Box page_box = {{0, 0}, page->size};
    if (paper.x > 0 && min_double(paper.x, paper.y) < 4 * MIN_MARGIN) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "the paper is too small: each side must be 50mm or more");
        return nullptr;
    }
    if (paper.x > 0 && point_get_distance(paper, page->size) > TOLERANCE) {
        page_box = move_content(page, scale_content_box(get_content_box(page), page->size, paper));
        page->size = paper;
        if (page->is_stretchable) {
            set_attribute(root, "preserveAspectRatio", "none");
        }
    }
    set_number_attribute(root, "x", page_box.low.x);
    set_number_attribute(root, "y", page_box.low.y);
    set_number_attribute(root, "width", box_get_size(page_box).x);
    set_number_attribute(root, "height", box_get_size(page_box).y);
    page->background_svg = svg_serialize(document);
    return g_steal_pointer(&page);
}

PageTemplate *page_template_load(const char *name_or_path, Point paper, GError **error)
{
    g_autoptr(GBytes) text = resource_read_named("pages", name_or_path, ".svg", error);
    return text ? page_template_parse(g_bytes_get_data(text, nullptr), name_or_path, paper, error)
                : nullptr;
}

PageTemplate *page_template_copy_for_binding(const PageTemplate *page, bool is_verso)
{
    Box target = get_content_box(page);
    double left = target.low.x, right = page->size.x - target.high.x;
    double inner = max_double(left, right), outer = min_double(left, right);
    if (inner - outer < MIN_MARGIN_DIFFERENCE) {
        inner += min_double(BINDING_MARGIN, box_get_size(target).x / 10);
    }
    target.low.x = is_verso ? outer : inner;
    target.high.x = page->size.x - (is_verso ? inner : outer);
    PageTemplate *copy = g_memdup2(page, sizeof *page);
    Box page_box = move_content(copy, target);
    copy->background_svg = g_strdup_printf(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" "
        "height=\"%.2f\" viewBox=\"0 0 %.2f %.2f\" preserveAspectRatio=\"none\">%s</svg>",
        page_box.low.x, page_box.low.y, box_get_size(page_box).x, box_get_size(page_box).y,
        page->size.x, page->size.y, page->background_svg);
    return copy;
}

void page_template_free(PageTemplate *page)
{
    if (page) {
        g_free(page->background_svg);
        g_free(page);
    }
}
