#include "cli/options.h"

#include "cli/atomic_writer.h"
#include "geometry/units.h"

G_GNUC_PRINTF(2, 3) static bool reject_value(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(
        error, g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
    va_end(arguments);
    return false;
}

static bool store_number(const Option *option, const char *text, GError **error)
{
    gint64 min = (gint64)option->min;
    gint64 max = (gint64)option->max;
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, min, max, &number, nullptr)) {
        return reject_value(error, "'%s' is not a whole number from %.0f to %.0f", text,
                            option->min, option->max);
    }
    *(int *)option->value = (int)number;
    return true;
}

static bool store_real(const Option *option, const char *text, GError **error)
{
    g_autofree char *digits = g_strdelimit(g_strdup(text), ",", '.');
    char *remainder = nullptr;
    double number = *(double *)option->value = g_ascii_strtod(digits, &remainder);
    return (*text && !*remainder && number >= option->min && number <= option->max) ||
           reject_value(error, "'%s' is not a number from %.10g to %.10g", text, option->min,
                        option->max);
}

static bool store_length(const Option *option, const char *text, GError **error)
{
    double *points = option->value;
    double rounding = 1e-9;
    return length_parse(text, points, error) &&
           ((*points >= option->min - rounding && *points <= option->max + rounding) ||
            reject_value(error, "'%s' is not from %.4gmm to %.4gmm", text,
                         option->min / POINTS_PER_MM, option->max / POINTS_PER_MM));
}

static bool store_choice(const Option *option, const char *text, GError **error)
{
    for (int i = 0; option->choices[i]; i++) {
        if (g_ascii_strcasecmp(text, option->choices[i]) == 0) {
            *(int *)option->value = i;
            return true;
        }
    }
    g_autofree char *list = g_strjoinv(", ", (char **)option->choices);
    return reject_value(error, "'%s' is not one of %s", text, list);
}

static bool store_path(const Option *option, const char *text, GError **error)
{
    *(const char **)option->value = g_intern_string(text);
    return *text || reject_value(error, "the name is empty");
}

static bool store_input(const Option *option, const char *text, GError **error)
{
    protect_input(text);
    return store_path(option, text, error);
}

static bool store_text(const Option *option, const char *text, GError **error)
{
    *(const char **)option->value = g_intern_string(text);
    return g_utf8_validate(text, -1, nullptr) || reject_value(error, "'%s' is not UTF-8", text);
}

static bool store_texts(const Option *option, const char *text, GError **error [[maybe_unused]])
{
    GPtrArray **texts = option->value;
    if (!*texts) {
        *texts = g_ptr_array_new();
    }
    g_ptr_array_add(*texts, (char *)g_intern_string(text));
    return true;
}

static bool store_seed(const Option *option, const char *text, GError **error)
{
    guint64 value = 0;
    if (!g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &value, nullptr)) {
        return reject_value(error, "'%s' is not a whole number from 0 to %" G_GUINT64_FORMAT, text,
                            G_MAXUINT64);
    }
    *(Seed *)option->value = (Seed){value, true};
    return true;
}

uint64_t seed_get_or_generate(Seed seed)
{
    return seed.given ? seed.value : (uint64_t)g_random_int_range(1, 1000000000);
}

static Option option_new(const char *name, const char *argument, StoreOption store, void *value,
                         const char *help)
{
    return (Option){
        .name = name, .argument = argument, .store = store, .value = value, .help = help};
}

static Option set_range(Option option, double min, double max)
{
    option.min = min;
    option.max = max;
    return option;
}

Option option_set_letter(char letter, Option option)
{
    option.letter = letter;
    return option;
}

Option option_define_flag(const char *name, bool *value, const char *help)
{
    return option_new(name, nullptr, nullptr, value, help);
}

Option option_define_integer(const char *name, int *value, int min, int max, const char *help)
{
    return set_range(option_new(name, "N", store_number, value, help), min, max);
}

Option option_define_real(const char *name, const char *argument, double *value, double min,
                          double max, const char *help)
{
    return set_range(option_new(name, argument, store_real, value, help), min, max);
}

Option option_define_length(const char *name, double *points, double min, double max,
                            const char *help)
{
    return set_range(option_new(name, "LENGTH", store_length, points, help), min, max);
}

Option option_define_choice(const char *name, int *index, const char *const *choices,
                            const char *help)
{
    Option option = option_new(name, "NAME", store_choice, index, help);
    option.choices = choices;
    return option;
}

Option option_define_text(const char *name, const char *argument, const char **text,
                          const char *help)
{
    return option_new(name, argument, store_text, text, help);
}

Option option_define_input(const char *name, const char *argument, const char **path,
                           const char *help)
{
    return option_new(name, argument, store_input, path, help);
}

Option option_define_texts(const char *name, const char *argument, GPtrArray **texts,
                           const char *help)
{
    Option option = option_new(name, argument, store_texts, texts, help);
    option.is_repeatable = true;
    return option;
}

Option option_define_seed(Seed *seed, const char *help)
{
    return option_new("seed", "N", store_seed, seed, help);
}

Option option_define_threads(int *threads)
{
    return option_set_letter('j', option_define_integer("jobs", threads, 1, MAX_THREADS,
                                                        "use N threads (default: all cores)"));
}

Option option_define_output(const char **path, const char *help)
{
    return option_set_letter('o', option_new("output", "PATH", store_path, path, help));
}

Option option_include_table(const Option *table)
{
    return (Option){.included = table};
}
