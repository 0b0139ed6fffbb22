#include "sheet/chapters.h"

#include "sheet/card.h"

static void free_prepared_puzzle(void *prepared)
{
    prepared_puzzle_free(prepared);
}

static void clear_chapter(void *chapter)
{
    g_free(((Chapter *)chapter)->title);
}

static bool has_level_chapters(const SheetModel *model)
{
    const Puzzle *const *puzzles = (const Puzzle *const *)model->set->puzzles->pdata;
    for (guint i = 0; i < model->set->puzzles->len; i++) {
        if (puzzles[i]->chapter || (i > 0 && puzzles[i]->level < puzzles[i - 1]->level)) {
            return false;
        }
    }
    return model->is_book;
}

/* The index of the chapter with `title`, from `first_index` on; it is appended if there is none. */
static guint find_chapter(GArray *chapters, guint first_index, const char *title)
{
    for (guint i = first_index; i < chapters->len; i++) {
        if (g_strcmp0(g_array_index(chapters, Chapter, i).title, title) == 0) {
            return i;
        }
    }
    g_array_append_val(chapters, ((Chapter){.title = g_strdup(title)}));
    return chapters->len - 1;
}

/* Creates the chapters with their sizes, and returns each puzzle's index among them. */
static guint *assign_chapters(SheetModel *model)
{
    const Puzzle *const *puzzles = (const Puzzle *const *)model->set->puzzles->pdata;
    guint *indices = g_new(guint, model->set->puzzles->len);
    bool is_by_level = has_level_chapters(model);
    guint first_index = 0;
    for (guint i = 0; i < model->set->puzzles->len; i++) {
        bool starts_variant = i == 0 || puzzles[i]->variant != puzzles[i - 1]->variant;
        first_index = starts_variant ? model->chapters->len : first_index;
        g_autofree char *title =
            is_by_level ? level_format_name(model->options.style.catalog, puzzles[i]->level)
                        : g_strdup(puzzles[i]->chapter);
        indices[i] = title || starts_variant ? find_chapter(model->chapters, first_index, title)
                                             : indices[i - 1];
        g_array_index(model->chapters, Chapter, indices[i]).puzzle_count++;
    }
    return indices;
}

static void list_variants(SheetModel *model)
{
    PreparedPuzzle **puzzles = (PreparedPuzzle **)model->puzzles->pdata;
    for (guint i = 0; i < model->puzzles->len; i++) {
        if (i == 0 || puzzles[i]->puzzle->variant != puzzles[i - 1]->puzzle->variant) {
            g_array_append_val(model->variants,
                               ((Variant){puzzles + i, .number = puzzles[i]->puzzle->variant}));
        }
        puzzles[i]->number =
            ++g_array_index(model->variants, Variant, model->variants->len - 1).puzzle_count;
    }
}

void sheet_model_divide(SheetModel *model)
{
    const GPtrArray *puzzles = model->set->puzzles;
    model->puzzles = g_ptr_array_new_with_free_func(free_prepared_puzzle);
    model->chapters = g_array_new(false, false, sizeof(Chapter));
    model->variants = g_array_new(false, false, sizeof(Variant));
    g_array_set_clear_func(model->chapters, clear_chapter);
    g_ptr_array_set_size(model->puzzles, (int)puzzles->len);
    g_autofree guint *chapter_indices = assign_chapters(model);

    Chapter *chapters = (Chapter *)model->chapters->data;
    PreparedPuzzle **next = (PreparedPuzzle **)model->puzzles->pdata;
    for (guint i = 0; i < model->chapters->len; i++) {
        chapters[i].puzzles = next;
        next += chapters[i].puzzle_count;
        chapters[i].puzzle_count = 0;
    }
    for (guint i = 0; i < puzzles->len; i++) {
        Chapter *chapter = &chapters[chapter_indices[i]];
        PreparedPuzzle *prepared = prepared_puzzle_new(puzzles->pdata[i], (int)i + 1);
        prepared->heading =
            chapter->puzzle_count == 0 && !model->is_book ? chapter->title : nullptr;
        chapter->puzzles[chapter->puzzle_count++] = prepared;
    }
    list_variants(model);
}
