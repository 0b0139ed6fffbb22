/* Text shaping, direction and fonts. */
#include "style/text_layout.h"
#include "style/theme.h"
#include "style/typeset.h"
#include "test.h"

#include <string.h>

static constexpr TextStyle STYLE = {.size = 10};

/* Whether the ASCII characters of `part` are displayed from left to right in the text node. */
static bool is_displayed_in_order(const Scene *scene, const SceneNode *node, const char *part)
{
    g_autofree char *line = text_force_direction(node->text, node->style.right_to_left);
    g_autoptr(PangoLayout) layout = typeset_create_layout(scene, line, STYLE, 0);
    const char *start = strstr(line, part);
    int previous_x = G_MININT;
    for (size_t i = 0; start && i < strlen(part); i++) {
        PangoRectangle position;
        pango_layout_index_to_pos(layout, (int)(start + i - line), &position);
        if (position.x <= previous_x || position.width < 0) {
            return false;
        }
        previous_x = position.x;
    }
    return start != nullptr;
}

TEST(notation_in_right_to_left_text_is_not_mirrored)
{
    const char *const parts[] = {"1(4)3", "12(13@2)!4![5, 6-8]", "1 (4) 3", "1a(3)2c",
                                 "3+",    "0*2.1aAa|0.A+22"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(parts); i++) {
        g_autoptr(Scene) scene = scene_new((Point){}, "sans-serif", "en");
        g_autofree char *text =
            g_strconcat(i % 2 ? "" : "see ", "שלום ", parts[i / 2], " עולם", nullptr);
        text_add_lines(scene, scene->root, text, STYLE, (Point){}, 0);
        CU_ASSERT(is_displayed_in_order(scene, scene->root->first, parts[i / 2]));
    }
    g_autofree char *latin = text_isolate_notation("ход 1(4)3");
    CU_ASSERT_STRING_EQUAL(latin, "ход 1(4)3");
}

TEST(wrapped_move_in_right_to_left_text_is_not_mirrored)
{
    g_autoptr(Scene) scene = scene_new((Point){}, "sans-serif", "en");
    text_add_lines(scene, scene->root, "שלום 11(14)13[15, 16, 17, 18, 19]", STYLE, (Point){}, 90);
    CU_ASSERT(scene->root->first != scene->root->last);
    CU_ASSERT(is_displayed_in_order(scene, scene->root->last, "18, 19]"));
}

TEST(very_long_word_does_not_overflow_the_width)
{
    g_autoptr(Scene) scene = scene_new((Point){}, "sans-serif", "en");
    g_autofree char *word = g_strnfill(36000, 'W');
    double expected = 36000 * text_measure(scene, "W", STYLE, 0).x;
    CU_ASSERT_DOUBLE_EQUAL(text_measure(scene, word, STYLE, 0).x, expected, 0.01 * expected);
    CU_ASSERT(text_measure(scene, word, STYLE, 200).y >= expected / 200 * STYLE.size);
}

TEST(missing_theme_font_is_reported)
{
    const struct {
        const char *font;
        bool is_missing;
    } cases[] = {{"No Such Font", true},
                 {"No Such Font, Liberation Sans", true},
                 {"'liberation sans', serif", false},
                 {"serif", false}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf("{\"font\": \"%s\"}", cases[i].font);
        Theme theme;
        CU_ASSERT(theme_parse(&theme, text, "custom.json", nullptr));
        g_autofree char *warning = theme_check_font(&theme);
        CU_ASSERT_EQUAL(warning && strstr(warning, "\"No Such Font\""), cases[i].is_missing);
        CU_ASSERT_EQUAL(warning != nullptr, cases[i].is_missing);
    }
}

TEST(tex_formula_is_not_wrapped)
{
    const char *formula = "$a + b - c = d \\cdot e$";
    g_autofree char *text = g_strdup_printf("if %s then%s.", formula, formula);
    for (int width = 30; width < 200; width += 17) {
        g_autoptr(Scene) scene = scene_new((Point){}, "sans-serif", "en");
        text_add_lines(scene, scene->root, text, (TextStyle){.size = 10, .tex_math = true},
                       (Point){}, width);
        int formula_count = 0;
        for (const SceneNode *line = scene->root->first; line; line = line->next) {
            formula_count += strstr(line->text, formula) != nullptr;
        }
        CU_ASSERT_EQUAL(formula_count, 2);
    }
}
