/* A table of options, handed to GOption. */
#include "cli/options.h"

#include "cli/atomic_writer.h"

#include <string.h>

/* An option with what GOption found for it. Values are taken as file names, which GOption leaves
 * as they are in every locale. */
typedef struct {
    const Option *option;
    char *help;
    gboolean is_set;
    GStrv values;
} ParsedOption;

static GHashTable *given_names;

static void parsed_option_free(void *data)
{
    ParsedOption *parsed = data;
    g_free(parsed->help);
    g_strfreev(parsed->values);
    g_free(parsed);
}

static char *format_help(const Option *option)
{
    if (!option->choices) {
        return g_strdup(option->help);
    }
    /* Completion reads the choices from between these brackets. */
    g_autofree char *list = g_strjoinv("|", (char **)option->choices);
    return g_strdup_printf("%s [%s]", option->help, list);
}

static void add_options(GOptionContext *context, const Option *options, GPtrArray *parsed_options)
{
    for (const Option *option = options; option->name || option->included; option++) {
        if (option->included) {
            add_options(context, option->included, parsed_options);
            continue;
        }
        ParsedOption *parsed = g_new(ParsedOption, 1);
        *parsed = (ParsedOption){.option = option, .help = format_help(option)};
        g_ptr_array_add(parsed_options, parsed);
        const GOptionEntry entries[] = {
            {
                .long_name = option->name,
                .short_name = option->letter,
                .arg = option->argument ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_NONE,
                .arg_data = option->argument ? (void *)&parsed->values : &parsed->is_set,
                .description = parsed->help,
                .arg_description = option->argument,
            },
            {0},
        };
        g_option_context_add_main_entries(context, entries, nullptr);
    }
}

/* The option that takes a value, if `word` is its long form or starts with its short one. */
static const Option *find_option_with_value(const GPtrArray *parsed_options, const char *argument)
{
    for (guint i = 0; argument[0] == '-' && argument[1] && i < parsed_options->len; i++) {
        const Option *option = ((const ParsedOption *)parsed_options->pdata[i])->option;
        bool matches = argument[1] == '-' ? g_str_equal(argument + 2, option->name)
                                          : argument[1] == option->letter;
        if (matches && option->argument) {
            return option;
        }
    }
    return nullptr;
}

/* GOption reads "-j 4" but not "-j4". */
static GStrv separate_values(const GPtrArray *parsed_options, int argc, char **argv)
{
    GPtrArray *arguments = g_ptr_array_new();
    bool is_value = false;
    bool options_ended = false;
    for (int i = 0; i < argc; i++) {
        const char *argument = argv[i];
        options_ended |= !is_value && g_str_equal(argument, "--");
        is_value = !is_value && !options_ended && find_option_with_value(parsed_options, argument);
        if (is_value && argument[1] != '-' && argument[2]) {
            g_ptr_array_add(arguments, g_strndup(argument, 2));
            argument += 2;
            is_value = false;
        }
        g_ptr_array_add(arguments, g_strdup(argument));
    }
    g_ptr_array_add(arguments, nullptr);
    return (GStrv)g_ptr_array_free(arguments, false);
}

static bool store_values(const GPtrArray *parsed_options, GError **error)
{
    for (guint i = 0; i < parsed_options->len; i++) {
        const ParsedOption *parsed = parsed_options->pdata[i];
        if (parsed->is_set) {
            *(bool *)parsed->option->value = true;
        }
        if (parsed->is_set || parsed->values) {
            g_hash_table_add(given_names, (char *)parsed->option->name);
        }
        for (char **value = parsed->values; value && *value; value++) {
            if (!parsed->option->is_repeatable && !g_str_equal(*value, *parsed->values)) {
                g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                            "--%s is given twice, as '%s' and as '%s'; it takes one value",
                            parsed->option->name, *parsed->values, *value);
                return false;
            }
            if (!parsed->option->store(parsed->option, *value, error)) {
                g_prefix_error(error, "--%s: ", parsed->option->name);
                return false;
            }
        }
    }
    return true;
}

static void set_examples(GOptionContext *context, const char *examples, const char *command)
{
    g_autoptr(GString) text = g_string_new(examples ? "Examples:\n" : nullptr);
    g_auto(GStrv) lines = g_strsplit(examples ? examples : "", "\n", -1);
    for (char **line = lines; *line && **line; line++) {
        g_string_append_printf(text, "  %s\n", *line);
    }
    g_string_append_printf(text, "%sThe manual is 'man sprouts-%s'.", examples ? "\n" : "",
                           command);
    g_option_context_set_description(context, text->str);
}

bool options_parse(const Usage *usage, const Option *options, int argc, char **argv,
                   GStrv *operands)
{
    g_autoptr(GPtrArray) parsed_options = g_ptr_array_new_with_free_func(parsed_option_free);
    g_autoptr(GOptionContext) context = g_option_context_new(usage->operands);
    g_option_context_set_summary(context, usage->summary);
    set_examples(context, usage->examples, argv[0]);
    add_options(context, options, parsed_options);
    g_auto(GStrv) remainder = nullptr;
    const GOptionEntry remaining[] = {
        {.long_name = G_OPTION_REMAINING,
         .arg = G_OPTION_ARG_FILENAME_ARRAY,
         .arg_data = &remainder},
        {0},
    };
    g_option_context_add_main_entries(context, remaining, nullptr);

    g_clear_pointer(&given_names, g_hash_table_unref);
    given_names = g_hash_table_new(g_str_hash, g_str_equal);
    g_auto(GStrv) arguments = separate_values(parsed_options, argc, argv);
    g_autoptr(GError) error = nullptr;
    if (!g_option_context_parse_strv(context, &arguments, &error) ||
        !store_values(parsed_options, &error)) {
        report_usage_error("%s", error->message);
        return false;
    }
    if (remainder && !usage->operands) {
        report_usage_error("'%s' is not an option, and this command takes no file", remainder[0]);
        return false;
    }
    protect_input("-");
    for (char **path = remainder; path && *path; path++) {
        protect_input(*path);
    }
    if (operands) {
        *operands = remainder ? g_steal_pointer(&remainder) : g_new0(char *, 1);
    }
    return true;
}

bool option_is_given(const char *name)
{
    return g_hash_table_contains(given_names, name);
}

void option_warn_unused(const char *name, const char *context)
{
    if (option_is_given(name)) {
        message_print(MESSAGE_WARNING, NO_LOCATION, "--%s has no effect %s", name, context);
    }
}
