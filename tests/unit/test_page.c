#include "page/page_template.h"
#include "page/svg_sanitizer.h"
#include "test.h"

#include <string.h>

#define PUZZLES "<rect id='puzzles' x='20' y='30' width='160' height='240'/>"

/* An A4 template in millimetres. The caller frees it. */
static char *format_template(const char *body)
{
    return g_strconcat("<svg xmlns='http://www.w3.org/2000/svg' width='210mm' height='297mm' "
                       "xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 210 297' "
                       "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape'>",
                       body, "</svg>", nullptr);
}

static PageTemplate *parse_template(const char *body, Point paper, GError **error)
{
    g_autofree char *text = format_template(body);
    return page_template_parse(text, "mine.svg", paper, error);
}

static bool has_expected_slot(const PageTemplate *page)
{
    return page &&
           point_get_distance(page->slots[SLOT_PUZZLES].low,
                              point_scale((Point){20, 30}, POINTS_PER_MM)) < 0.1 &&
           point_get_distance(page->slots[SLOT_PUZZLES].high,
                              point_scale((Point){180, 270}, POINTS_PER_MM)) < 0.1;
}

TEST(a_slot_is_found_however_an_editor_has_saved_it)
{
    static const char *const bodies[] = {
        PUZZLES,
        "<g transform='translate(10,10)'><rect id='puzzles' transform='scale(2)' x='5' y='10' "
        "width='80' height='120'/></g>",
        "<g style='display:none'>" PUZZLES "</g>",
        "<rect id='rect7' inkscape:label='puzzles' x='20' y='30' width='160' height='240'/>",
        "<path id='puzzles' d='M20,30h160v240h-160z' style='fill:none;stroke:red;stroke-width:3'/>",
        "<rect\u00a0id=“puzzles” x=“20” y=“30”\u2002width=“160” height=“240”/>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++) {
        g_autoptr(PageTemplate) page = parse_template(bodies[i], (Point){0}, nullptr);
        g_assert_nonnull(page);
        CU_ASSERT(has_expected_slot(page));
        CU_ASSERT_PTR_NULL(strstr(page->background_svg, "puzzles"));
    }
}

TEST(an_xml_prolog_is_skipped)
{
    static const char *const prologues[] = {
        "Our school's page\n\n<?xml version='1.0'?>\n",
        "<?xml version='1.0' encoding='UTF-16'?>",
        "<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd'>",
    };
    g_autofree char *artwork = format_template(PUZZLES);
    for (size_t i = 0; i < G_N_ELEMENTS(prologues); i++) {
        g_autofree char *text = g_strconcat(prologues[i], artwork, nullptr);
        g_autoptr(PageTemplate) page = page_template_parse(text, "mine.svg", (Point){0}, nullptr);
        CU_ASSERT(has_expected_slot(page));
    }
}

TEST(artwork_is_kept_and_scripts_are_not)
{
    g_autoptr(PageTemplate) page = parse_template(
        PUZZLES "<a xlink:href='other.svg'><text onclick='act()' fill='url(#tint)'>Oak &amp; Ash"
                "</text></a><script>act()</script><g id='notes'><text>aside</text></g>"
                "<include xmlns='http://www.w3.org/2001/XInclude' href='other.svg'/>",
        (Point){0}, nullptr);
    g_assert_nonnull(page);
    CU_ASSERT_PTR_NOT_NULL(strstr(page->background_svg, "Oak &amp; Ash"));
    CU_ASSERT_FALSE(g_regex_match_simple("act|aside|other", page->background_svg, 0, 0));
}

TEST(a_malformed_template_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"", "no slot for the puzzles"},
        {PUZZLES "<g>", "line 1: not well-formed"},
        {PUZZLES "<rect id='title' x='20' y='20' width='50' height='20'/>", "overlap"},
        {"<rect id='puzzles' x='20' y='30' width='200' height='240'/>", "within the page"},
        {PUZZLES "\n<image xlink:href='logo.png'/>", "line 2: 'logo.png' refers to something"},
        {PUZZLES "<use href='other.svg#logo'/>", "outside the template"},
        {PUZZLES "<rect style='fill:URL(other.svg#tint)'/>", "outside the template"},
        {PUZZLES "<rect fill='\\75rl(other.svg#tint)'/>", "outside the template"},
        {PUZZLES "<style>@import 'other.css';</style>", "outside the template"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = nullptr;
        CU_ASSERT_PTR_NULL_FATAL(parse_template(cases[i][0], (Point){0}, &error));
        CU_ASSERT(g_str_has_prefix(error->message, "mine.svg") &&
                  strstr(error->message, cases[i][1]));
    }
}

TEST(a_template_past_its_limits_is_refused)
{
    g_autoptr(GString) deep = g_string_new(PUZZLES);
    g_autoptr(GString) wide = g_string_new(PUZZLES);
    for (int i = 0; i < MAX_SVG_DEPTH; i++) {
        g_string_append(g_string_prepend(deep, "<g>"), "</g>");
    }
    for (int i = 0; i < MAX_SVG_ELEMENTS; i++) {
        g_string_append(wide, "<g/>");
    }
    const char *const bodies[] = {deep->str, wide->str};
    for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++) {
        g_autoptr(GError) error = nullptr;
        CU_ASSERT_PTR_NULL_FATAL(parse_template(bodies[i], (Point){0}, &error));
        CU_ASSERT_PTR_NOT_NULL(strstr(error->message, "at most"));
    }
}

TEST(a_logo_keeps_its_shape_on_other_paper)
{
    Point square = {500, 500};
    g_autoptr(PageTemplate) rectilinear =
        parse_template(PUZZLES "<rect width='9' height='1'/>", square, nullptr);
    g_autoptr(PageTemplate) with_logo = parse_template(PUZZLES "<circle r='9'/>", square, nullptr);
    Point stretched = box_get_size(rectilinear->slots[SLOT_PUZZLES]),
          kept = box_get_size(with_logo->slots[SLOT_PUZZLES]);
    CU_ASSERT(stretched.x > 0.9 * stretched.y);
    CU_ASSERT_DOUBLE_EQUAL(kept.x / kept.y, 160.0 / 240, 1e-3);
}

TEST(binding_puts_the_wider_margin_inside_and_keeps_the_slot_sizes)
{
    g_autoptr(PageTemplate) page = parse_template(PUZZLES, (Point){0}, nullptr);
    g_autoptr(PageTemplate) recto = page_template_copy_for_binding(page, false);
    g_autoptr(PageTemplate) verso = page_template_copy_for_binding(page, true);
    CU_ASSERT(has_expected_slot(verso));
    CU_ASSERT_DOUBLE_EQUAL(recto->slots[SLOT_PUZZLES].low.x, 30 * POINTS_PER_MM, 0.1);
    CU_ASSERT_DOUBLE_EQUAL(recto->slots[SLOT_PUZZLES].high.x, 190 * POINTS_PER_MM, 0.1);
    CU_ASSERT_PTR_NOT_NULL(strstr(recto->background_svg, "x=\"28.35\""));
}
