#include "sheet/sheet.h"

#include "sheet/book.h"
#include "sheet/chapters.h"
#include "sheet/worksheet.h"

/* Ems of a page's height that a card leaves for a chapter's heading. */
static constexpr double HEADING_RESERVE = 2;

static RuleSet collect_rules(const PuzzleSet *set)
{
    RuleSet rules = {};
    for (guint i = 0; i < set->puzzles->len; i++) {
        const Game *game = ((const Puzzle *)set->puzzles->pdata[i])->game;
        *(game->brussels ? &rules.has_brussels : &rules.has_sprouts) = true;
        *(game->misere ? &rules.has_misere : &rules.has_normal) = true;
    }
    return rules;
}

static char *choose_title(const SheetModel *model)
{
    const char *title = model->options.title ? model->options.title : model->set->title;
    const char *key = model->rules.has_sprouts ? "sheet.title" : "sheet.title_brussels";
    return title ? g_strstrip(text_make_printable(title))
                 : catalog_format_message(model->options.style.catalog, key, nullptr);
}

static void free_template(void *page_template)
{
    page_template_free(page_template);
}

static LeafTemplate create_leaf(Sheet *sheet, const PageTemplate *page_template)
{
    if (!page_template || !(sheet->model.is_book || sheet->model.options.is_duplex)) {
        return (LeafTemplate){page_template, page_template};
    }
    PageTemplate *recto = page_template_copy_for_binding(page_template, false);
    PageTemplate *verso = page_template_copy_for_binding(page_template, true);
    g_ptr_array_add(sheet->bound_templates, recto);
    g_ptr_array_add(sheet->bound_templates, verso);
    return (LeafTemplate){recto, verso};
}

static PreparationOptions get_preparation_options(const SheetModel *model)
{
    const SheetStyle *style = &model->options.style;
    int variant = g_array_index(model->variants, Variant, 0).number;
    Point size = box_get_size(page_plan_get_flow_area(model->leaf.recto, style, variant));
    size.y -= g_array_index(model->chapters, Chapter, model->chapters->len - 1).title
                  ? HEADING_RESERVE * style->em
                  : 0;
    return (PreparationOptions){style, size,
                                !model->options.key_template ? KEY_DETAIL_NONE
                                : model->variants->len > 1   ? KEY_DETAIL_SUMMARY
                                                             : KEY_DETAIL_FULL,
                                .states_normal_play = model->rules.has_misere};
}

Sheet *sheet_new(const PuzzleSet *set, SheetOptions options, GError **error)
{
    g_autoptr(Sheet) sheet = g_new0(Sheet, 1);
    SheetModel *model = &sheet->model;
    *model = (SheetModel){.options = options,
                          .set = set,
                          .is_book = options.page_template->has_slot[SLOT_RUNNING_HEAD],
                          .rules = collect_rules(set),
                          .card_layout.per_page = options.per_page};
    model->title = choose_title(model);
    sheet->bound_templates = g_ptr_array_new_with_free_func(free_template);
    model->leaf = create_leaf(sheet, options.page_template);
    model->key_leaf = create_leaf(sheet, options.key_template);
    sheet_model_divide(model);
    sheet->preparation = get_preparation_options(model);
    PagePlanOptions plan_options = {&model->options.style, model->title, set->seed, model->is_book,
                                    options.is_simplex};
    sheet->main_plan = page_plan_new(plan_options);
    sheet->key_plan = page_plan_new(plan_options);
    model->rule_instructions = instructions_list_rules(
        plan_options.style, options.omits_rules ? (RuleSet){} : model->rules);
    if (model->is_book && model->variants->len > 1) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "a book has no variants; print this set with the worksheet template");
        return nullptr;
    }
    return g_steal_pointer(&sheet);
}

void sheet_free(Sheet *sheet)
{
    if (sheet) {
        SheetModel *model = &sheet->model;
        page_plan_free(sheet->main_plan);
        page_plan_free(sheet->key_plan);
        sheet_picture_free(sheet->title_picture);
        g_ptr_array_unref(sheet->bound_templates);
        g_ptr_array_unref(model->puzzles);
        g_array_unref(model->chapters);
        g_array_unref(model->variants);
        g_ptr_array_unref(model->rule_instructions);
        g_clear_pointer(&model->key_instructions, g_ptr_array_unref);
        g_free(model->title);
        g_free(sheet);
    }
}

void sheet_prepare_puzzle(const Sheet *sheet, int index)
{
    prepared_puzzle_fill(sheet->model.puzzles->pdata[index], &sheet->preparation);
}

/* Whether a picture of the key has the symbols that instructions_list_key_symbols explains. */
static bool has_key_symbols(const SheetModel *model)
{
    for (guint i = 0; i < model->puzzles->len; i++) {
        const PreparedPuzzle *prepared = model->puzzles->pdata[i];
        for (guint k = 0; k < prepared->key.panels->len; k++) {
            if (g_array_index(prepared->key.panels, KeyPanel, k).picture->added_move_style >
                ADDED_NUMBERED) {
                return true;
            }
        }
    }
    return false;
}

bool sheet_plan_pages(Sheet *sheet, GError **error)
{
    SheetModel *model = &sheet->model;
    const SheetOptions *options = &model->options;
    model->key_instructions = has_key_symbols(model) || (model->is_book && model->rules.has_sprouts)
                                  ? instructions_list_key_symbols(&options->style)
                                  : g_ptr_array_new();
    if (model->is_book) {
        sheet->title_picture =
            illustration_create_title_picture(&options->style, !model->rules.has_sprouts);
        return book_plan_pages(model, sheet->title_picture, sheet->main_plan, error) &&
               (!options->has_separate_key ||
                book_plan_separate_key(model, sheet->key_plan, error));
    }
    PagePlan *key_plan = options->has_separate_key ? sheet->key_plan : sheet->main_plan;
    return worksheet_plan_puzzles(model, sheet->main_plan, error) &&
           (!options->key_template || worksheet_plan_key(model, key_plan, error));
}
