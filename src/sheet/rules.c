#include "sheet/rules.h"

#include "layout/layout.h"
#include "record/reader.h"
#include "sheet/headings.h"
#include "sheet/panels.h"

static constexpr int STEP_COUNT = 4;
static constexpr double ILLUSTRATION_ASPECT = 1.8;

typedef struct {
    const char *heading_key;
    const char *record;
    int move_counts[STEP_COUNT];
    const char *caption_keys[STEP_COUNT];
} RuleStrip;

/* The game has the maximum length, so its last move is forced and is the answer to no puzzle. */
static const RuleStrip sprouts_strip = {
    "sheet.rules",
    "2+ 1(3)2 2(4)2 1(5)1 3(6)4 5(7)6",
    {0, 1, 2, 5},
    {"sheet.rule_start", "sheet.rule_move", "sheet.rule_loop", "sheet.rule_end"}};

static const RuleStrip brussels_strip = {
    "sheet.rules_brussels",
    "1x 1a(2)1b 1c(3)1d 2b(4)3b",
    {0, 1, 2, 3},
    {"sheet.rule_crosses", "sheet.rule_arms", "sheet.rule_once", "sheet.rule_end"}};

/* The move SPLITTING_MOVE leaves two independent parts: the regions 0 and 2. */
static const char key_symbols_record[] = "3+ 1(4)1[2] 1(5)4[2] 2(6)2 3(7)3";
static constexpr int SPLITTING_MOVE = 2;

static const char sprouts_title_record[] =
    "4+ 1(5)1 2(6)5 2(7)!6 7(8)2 1(9)4 9!(10)3 10!(11)3 4(12)4 3(13)11";
static const char brussels_title_record[] =
    "2x 2c(3)1a 2b(4)1b 3d(5)1d 4d(6)3b 4b(7)2a 7d(8)5d 2d(9)8b 1c(10)8d";

/* `record` is a valid literal. */
static SheetPicture *illustration_new(const char *record, int move_count)
{
    g_autoptr(Game) whole = game_parse(record, false, nullptr);
    g_autoptr(Game) game = game_copy_prefix(whole, move_count);
    g_autoptr(Position) position = game_build_position(game, move_count);
    LayoutOptions options = layout_get_default_options();
    options.aspect = ILLUSTRATION_ASPECT;
    g_autoptr(Drawing) drawing = layout_position(position, options);
    Transform transform = transform_get_identity();
    transform.mirror = game->start_spots > 1 && drawing->spots[0].x > drawing->spots[1].x;
    return sheet_picture_new(game, drawing_transform(drawing, transform));
}

SheetPicture *illustration_create_title_picture(const SheetStyle *style, bool is_brussels)
{
    SheetPicture *picture = is_brussels ? illustration_new(brussels_title_record, 8)
                                        : illustration_new(sprouts_title_record, 9);
    picture->annotation.numbers = NUMBERS_NONE;
    sheet_picture_measure(picture, style, 2, style->gap);
    return picture;
}

static void free_instructions(void *element)
{
    Instructions *instructions = element;
    g_free(instructions->heading);
    g_array_unref(instructions->panels);
    g_free(instructions);
}

/* Returns the panels of the new element. */
static GArray *add_instructions(GPtrArray *list, const SheetStyle *style, const char *heading_key,
                                double picture_height)
{
    Instructions *instructions = g_new(Instructions, 1);
    *instructions = (Instructions){catalog_format_message(style->catalog, heading_key, nullptr),
                                   key_panel_array_new(), picture_height};
    g_ptr_array_add(list, instructions);
    return instructions->panels;
}

static void add_step(GArray *panels, const SheetStyle *style, SheetPicture *picture,
                     const char *caption_key)
{
    picture->annotation.numbers = NUMBERS_NONE;
    sheet_picture_measure(picture, style, picture->game->brussels ? 0.8 : 1, style->em);
    APPEND_SENTENCE(key_panel_array_add(panels, picture, nullptr), style->catalog, caption_key);
}

static void add_rule_strip(GPtrArray *list, const SheetStyle *style, const RuleStrip *strip,
                           RuleSet rules)
{
    GArray *panels = add_instructions(list, style, strip->heading_key, 5.6);
    for (int i = 0; i < STEP_COUNT; i++) {
        add_step(panels, style, illustration_new(strip->record, strip->move_counts[i]),
                 strip->caption_keys[i]);
    }
    const char *key = !rules.has_misere  ? "sheet.rule_normal"
                      : rules.has_normal ? "sheet.rule_mixed"
                                         : "sheet.rule_misere";
    g_array_index(panels, KeyPanel, STEP_COUNT - 1).conclusion =
        catalog_format_message(style->catalog, key, nullptr);
}

GPtrArray *instructions_list_rules(const SheetStyle *style, RuleSet rules)
{
    GPtrArray *list = g_ptr_array_new_with_free_func(free_instructions);
    if (rules.has_sprouts) {
        add_rule_strip(list, style, &sprouts_strip, rules);
    }
    if (rules.has_brussels) {
        add_rule_strip(list, style, &brussels_strip, rules);
    }
    return list;
}

GPtrArray *instructions_list_key_symbols(const SheetStyle *style)
{
    GPtrArray *list = g_ptr_array_new_with_free_func(free_instructions);
    GArray *panels = add_instructions(list, style, "key.symbols", 6);
    SheetPicture *picture = illustration_new(key_symbols_record, SPLITTING_MOVE);
    picture->annotation.highlight_last = true;
    add_step(panels, style, picture, "key.symbol_highlight");

    picture = illustration_new(key_symbols_record, SPLITTING_MOVE);
    const TintedRegion parts[] = {{SPLITTING_MOVE, 0, .tint = 0}, {SPLITTING_MOVE, 2, .tint = 1}};
    g_array_append_vals(picture->tinted_regions, parts, G_N_ELEMENTS(parts));
    add_step(panels, style, picture, "key.symbol_parts");

    picture = illustration_new(key_symbols_record, SPLITTING_MOVE + 2);
    picture->added_move_style = ADDED_READER_FIRST;
    picture->first_added_move = SPLITTING_MOVE - 1;
    add_step(panels, style, picture, "key.symbol_moves");
    return list;
}

void instructions_append_blocks(PagePlan *plan, const GPtrArray *instructions, double width,
                                GArray *blocks)
{
    bool is_book = plan->options.is_book;
    PanelStyle panel_style = {.min_cell_width = is_book ? 30 : 10.5,
                              .max_gap = 3.2,
                              .min_scale = 1,
                              .font_size = is_book ? 1 : 0.95,
                              .is_balanced = true};
    for (guint i = 0; i < instructions->len; i++) {
        const Instructions *item = instructions->pdata[i];
        panel_style.picture_height = item->picture_height;
        Block heading =
            heading_create_block(item->heading, is_book ? HEADING_SECTION : HEADING_MINOR);
        g_array_append_val(blocks, heading);
        panels_append_blocks(plan, item->panels, panel_style, width, blocks);
    }
}
