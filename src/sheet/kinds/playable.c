#include "sheet/kinds/phrases.h"
#include "sheet/kinds/presentation.h"

static void prepare_card(const ContentBuilder *builder)
{
    builder_set_field(builder, FIELD_BLANKS, (const char *const[]){"sheet.spots", nullptr});
}

static void write_summary(const ContentBuilder *builder)
{
    const GArray *spots = builder->puzzle->answer.playable_spots;
    g_string_assign(builder->key->summary, spots->len > 0 ? "" : "–");
    for (guint i = 0; i < spots->len; i++) {
        text_append_item(builder->key->summary, ", ",
                         g_strdup(SPOT_NAME(builder, g_array_index(spots, int, i))));
    }
}

static void write_key(const ContentBuilder *builder)
{
    const MessageCatalog *catalog = builder->catalog;
    const GArray *spots = builder->puzzle->answer.playable_spots;
    const GArray *isolated_spots = builder->explanation->isolated_spots;
    g_autofree char *list = phrase_format_spots(builder, spots);
    APPEND_SENTENCE(builder->key->answer, catalog,
                    spots->len > 0 ? "key.playable" : "key.playable_none", "spots", list);
    if (isolated_spots && isolated_spots->len > 0) {
        g_autofree char *isolated = phrase_format_spots(builder, isolated_spots);
        APPEND_SENTENCE(builder->key->marking, catalog, "key.playable_wrong", "spots", isolated);
    }
    APPEND_SENTENCE(builder->key->reason, catalog, "key.playable_reason");
    SheetPicture *picture = builder_create_picture(builder);
    picture->annotation.regions = REGIONS_LIVE;
    sheet_picture_circle_spots(picture, spots);
    builder_set_key_picture(builder, picture);
}

const Presentation playable_presentation = {
    .prepare_card = prepare_card, .write_summary = write_summary, .write_key = write_key};
