#include "page/svg_sanitizer.h"

#include "page/css_scope.h"
#include "scene/scene.h"

#include <libxml/parser.h>
#include <string.h>

#define SVG_NAMESPACE BAD_CAST "http://www.w3.org/2000/svg"
#define INKSCAPE_NAMESPACE BAD_CAST "http://www.inkscape.org/namespaces/inkscape"

typedef struct {
    const char *name;
    int element_count;
    GError **error;
} Sanitizer;

static bool is_one_of(const xmlNode *node, const char *const *names)
{
    return g_strv_contains(names, (const char *)node->name);
}

static bool is_svg(const xmlNode *node)
{
    return node->type == XML_ELEMENT_NODE && node->ns && xmlStrEqual(node->ns->href, SVG_NAMESPACE);
}

static bool is_kept(const xmlNode *node)
{
    static const char *const dropped[] = {
        "script",  "foreignObject", "metadata",         "handler",      "listener", "set",
        "animate", "animateMotion", "animateTransform", "animateColor", nullptr};
    return node->type == XML_TEXT_NODE || (is_svg(node) && !is_one_of(node, dropped));
}

static bool reject_node(const Sanitizer *sanitizer, const xmlNode *node, const char *reason)
{
    g_set_error(sanitizer->error, FIGURE_ERROR, 0, "%s, line %ld: %s", sanitizer->name,
                xmlGetLineNo(node), reason);
    return false;
}

static bool reject_reference(const Sanitizer *sanitizer, const xmlNode *node, const char *target)
{
    g_autofree char *start = g_utf8_substring(target, 0, MIN(g_utf8_strlen(target, -1), 80));
    g_autofree char *reason = g_strdup_printf(
        "'%s' refers to something outside the template, which may read no other file; embed it "
        "(in Inkscape: right-click the picture, Embed Image)",
        start);
    return reject_node(sanitizer, node, reason);
}

static bool is_internal(const char *target)
{
    target += strspn(target, " \t\r\n'\"");
    return *target == '#' || g_str_has_prefix(target, "data:image/") ||
           g_str_has_prefix(target, "data:font/");
}

/* Styles and presentation attributes are CSS, in which an escape could disguise a reference. */
static bool check_css(const Sanitizer *sanitizer, const xmlNode *node, const char *css)
{
    static const char *const references[] = {"url(", "src(", "image-set(", "@import", "\\"};
    g_autofree char *lower = g_ascii_strdown(css, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(references); i++) {
        for (const char *cursor = lower; (cursor = strstr(cursor, references[i])); cursor++) {
            if (i > 0 || !is_internal(cursor + strlen(references[i]))) {
                return reject_reference(sanitizer, node, css + (cursor - lower));
            }
        }
    }
    return true;
}

static bool sanitize_attributes(const Sanitizer *sanitizer, xmlNode *node)
{
    static const char *const text_attributes[] = {"id", "aria-label", nullptr};
    for (xmlAttr *attribute = node->properties, *next; attribute; attribute = next) {
        next = attribute->next;
        const char *name = (const char *)attribute->name;
        bool is_link = strcmp(name, "href") == 0;
        g_autoptr(xmlChar) content = xmlNodeGetContent((xmlNode *)attribute);
        const char *value = content ? (const char *)content : "";
        if (is_link && !xmlStrEqual(node->name, BAD_CAST "a")) {
            if (!is_internal(value)) {
                return reject_reference(sanitizer, node, value);
            }
        } else if (is_link || strchr(name, ':') || g_ascii_strncasecmp(name, "on", 2) == 0 ||
                   (attribute->ns && strcmp(name, "label") != 0 && strcmp(name, "space") != 0)) {
            xmlRemoveProp(attribute);
        } else if (!attribute->ns && !g_strv_contains(text_attributes, name) &&
                   !check_css(sanitizer, node, value)) {
            return false;
        }
    }
    return true;
}

static bool scope_style(const Sanitizer *sanitizer, xmlNode *style)
{
    g_autoptr(xmlChar) content = xmlNodeGetContent(style);
    const char *css = content ? (const char *)content : "";
    if (!check_css(sanitizer, style, css)) {
        return false;
    }
    g_autofree char *scoped = css_scope_to_template(css);
    xmlNodeSetContent(style, nullptr);
    xmlNodeAddContent(style, BAD_CAST scoped);
    return scoped ||
           reject_node(sanitizer, style, "a template's <style> may not have nested rules");
}

static bool sanitize_element(Sanitizer *sanitizer, xmlNode *element, int depth)
{
    if (depth > MAX_SVG_DEPTH || ++sanitizer->element_count > MAX_SVG_ELEMENTS) {
        g_autofree char *reason =
            g_strdup_printf("a template may have at most %d elements, nested at most %d deep",
                            MAX_SVG_ELEMENTS, MAX_SVG_DEPTH);
        return reject_node(sanitizer, element, reason);
    }
    for (xmlNode *child = element->children, *next; child; child = next) {
        next = child->next;
        if (!is_kept(child)) {
            svg_remove_element(child);
        } else if (is_svg(child) && !sanitize_element(sanitizer, child, depth + 1)) {
            return false;
        }
    }
    bool is_style = xmlStrEqual(element->name, BAD_CAST "style");
    return (!is_style || scope_style(sanitizer, element)) &&
           sanitize_attributes(sanitizer, element);
}

static xmlDoc *parse_xml(const char *text, const char *name, GError **error)
{
    xmlParserCtxt *parser = xmlNewParserCtxt();
    xmlDoc *document = xmlCtxtReadDoc(parser, BAD_CAST text, nullptr, "UTF-8",
                                      XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING |
                                          XML_PARSE_NOCDATA | XML_PARSE_IGNORE_ENC |
                                          XML_PARSE_BIG_LINES | XML_PARSE_HUGE);
    /* An undeclared namespace prefix is an error that still yields a document. */
    const xmlError *parse_error = xmlCtxtGetLastError(parser);
    if (!document || (parse_error && parse_error->level >= XML_ERR_ERROR)) {
        g_clear_pointer(&document, xmlFreeDoc);
        g_autofree char *reason =
            g_strdup(parse_error && parse_error->message ? parse_error->message : "it is empty");
        g_set_error(error, FIGURE_ERROR, 0, "%s, line %d: not well-formed XML: %s", name,
                    parse_error ? parse_error->line : 1, g_strchomp(reason));
    }
    xmlFreeParserCtxt(parser);
    return document;
}

/* Mail, word processors and web pages put words above the markup, and typographic spaces and
 * quotes within its tags. Lines keep their numbers. */
static char *repair_pasted_markup(const char *text)
{
    GString *out = g_string_new(nullptr);
    const char *start = text + strcspn(text, "<");
    for (const char *cursor = text; cursor < start; cursor++) {
        g_string_append(out, *cursor == '\n' ? "\n" : "");
    }
    const char *declaration_end = g_str_has_prefix(start, "<?xml") ? strstr(start, "?>") : nullptr;
    bool in_tag = false;
    for (const char *cursor = declaration_end ? declaration_end + 2 : start; *cursor;
         cursor = g_utf8_next_char(cursor)) {
        gunichar character = g_utf8_get_char(cursor);
        in_tag = character == '<' || (in_tag && character != '>');
        if (in_tag && g_unichar_type(character) == G_UNICODE_SPACE_SEPARATOR) {
            character = ' ';
        } else if (in_tag && g_utf8_strchr("“”„", -1, character)) {
            character = '"';
        }
        g_string_append_unichar(out, character);
    }
    return g_string_free(out, FALSE);
}

xmlDoc *svg_parse_sanitized(const char *text, const char *name, GError **error)
{
    /* XML_PARSE_HUGE lifts libxml2's limits on entity expansion too. */
    if (strstr(text, "<!ENTITY")) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "%s: a template may not declare entities; save it as plain SVG", name);
        return nullptr;
    }
    g_autoptr(xmlDoc) document = parse_xml(text, name, nullptr);
    if (!document) {
        g_autofree char *repaired = repair_pasted_markup(text);
        document = parse_xml(repaired, name, error);
    }
    if (!document) {
        return nullptr;
    }
    Sanitizer sanitizer = {.name = name, .error = error};
    xmlNode *root = xmlDocGetRootElement(document);
    if (!is_svg(root) || !xmlStrEqual(root->name, BAD_CAST "svg")) {
        reject_node(&sanitizer, root,
                    "not SVG: it must start <svg xmlns=\"http://www.w3.org/2000/svg\"");
        return nullptr;
    }
    return sanitize_element(&sanitizer, root, 1) ? g_steal_pointer(&document) : nullptr;
}

static xmlNode *find_descendant(xmlNode *parent, const char *attribute,
                                const xmlChar *namespace_uri, const char *value)
{
    for (xmlNode *node = xmlFirstElementChild(parent); node; node = xmlNextElementSibling(node)) {
        g_autoptr(xmlChar) actual = xmlGetNsProp(node, BAD_CAST attribute, namespace_uri);
        xmlNode *found = xmlStrEqual(actual, BAD_CAST value)
                             ? node
                             : find_descendant(node, attribute, namespace_uri, value);
        if (found) {
            return found;
        }
    }
    return nullptr;
}

xmlNode *svg_find_element(xmlDoc *document, const char *name)
{
    xmlNode *root = xmlDocGetRootElement(document);
    xmlNode *found = find_descendant(root, "id", nullptr, name);
    return found ? found : find_descendant(root, "label", INKSCAPE_NAMESPACE, name);
}

static bool has_only_rectilinear_shapes(xmlNode *parent)
{
    static const char *const plain[] = {"g", "rect", "line", "defs", "title", "desc", nullptr};
    for (xmlNode *node = xmlFirstElementChild(parent); node; node = xmlNextElementSibling(node)) {
        if (!is_one_of(node, plain) || !has_only_rectilinear_shapes(node)) {
            return false;
        }
    }
    return true;
}

bool svg_is_rectilinear(xmlDoc *document)
{
    return has_only_rectilinear_shapes(xmlDocGetRootElement(document));
}

char *svg_serialize(xmlDoc *document)
{
    xmlBuffer *buffer = xmlBufferCreate();
    xmlNodeDump(buffer, document, xmlDocGetRootElement(document), 0, 0);
    char *text = g_strdup((const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    return text;
}

void svg_remove_element(xmlNode *node)
{
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}
