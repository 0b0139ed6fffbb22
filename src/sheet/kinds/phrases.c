#include "sheet/kinds/phrases.h"

static char *format_spots(const ContentBuilder *builder, const int *spots, int spot_count)
{
    g_autoptr(GString) list = g_string_new(nullptr);
    g_autofree char *last = nullptr;
    for (int i = 0; i < spot_count; i++) {
        if (last) {
            text_append_item(list, ", ", last);
        }
        last = g_strdup(SPOT_NAME(builder, spots[i]));
    }
    return catalog_format_message(builder->catalog, spot_count == 1 ? "key.one_spot" : "key.spots",
                                  "list", list->str, "last", last ? last : "", nullptr);
}

char *phrase_format_spots(const ContentBuilder *builder, const GArray *spots)
{
    return format_spots(builder, (const int *)spots->data, (int)spots->len);
}

static char *format_sides(const ContentBuilder *builder, const SpotList *sides)
{
    g_autofree char *one = format_spots(builder, sides[0].spots, sides[0].count);
    g_autofree char *other = format_spots(builder, sides[1].spots, sides[1].count);
    const char *key = sides[0].count ? "key.apart" : sides[1].count ? "key.together" : "key.alone";
    return catalog_format_message(builder->catalog, key, "one", one, "other", other, nullptr);
}

char *phrase_format_move(const ContentBuilder *builder, const MoveDescription *description)
{
    const int ends[] = {description->pair.low, description->pair.high};
    GString *phrase = g_string_new(nullptr);
    APPEND_SENTENCE(phrase, builder->catalog, ends[0] == ends[1] ? "key.loop" : "key.join", "a",
                    SPOT_NAME(builder, ends[0]), "b", SPOT_NAME(builder, ends[1]));
    if (description->has_sides) {
        text_append_item(phrase, "", format_sides(builder, description->sides));
    }
    for (int i = 0; i < 2; i++) {
        if (description->left_of[i]) {
            text_append_item(phrase, "",
                             catalog_format_message(
                                 builder->catalog, "key.corner", "a", SPOT_NAME(builder, ends[i]),
                                 "b", SPOT_NAME(builder, description->left_of[i]), nullptr));
        }
    }
    return g_string_free(phrase, false);
}

char *phrase_format_range(const MessageCatalog *catalog, MovesLeft range)
{
    const char *key = range.fewest == range.most       ? "key.moves"
                      : range.fewest + 1 == range.most ? "key.moves_or"
                                                       : "key.moves_to";
    return catalog_format_plural(catalog, key, range.most, "from", DECIMAL(range.fewest), nullptr);
}
