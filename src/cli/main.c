#include "cli/atomic_writer.h"
#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/messages.h"

#include <libxml/parser.h>
#include <locale.h>

#define VERSION "2.0.0"

typedef struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} Command;

static const Command commands[] = {
    {"draw", command_run_draw, "draw diagrams of recorded games"},
    {"check", command_run_check, "check records and state their facts"},
    {"play", command_run_play, "play random or perfect games"},
    {"solve", command_run_solve, "prove who wins, and how"},
    {"tree", command_run_tree, "draw a game tree or a winning strategy"},
    {"puzzles", command_run_puzzles, "make a set of puzzles with proved answers"},
    {"sheet", command_run_sheet, "print puzzles as worksheets with an answer key"},
    {"templates", command_run_templates, "copy the built-in themes, pages and wording for editing"},
    {0},
};

/* GOption prints a command's help through this too, and would ignore a failed write. */
static void print_or_exit(const char *text)
{
    g_autoptr(GError) error = nullptr;
    if (!save_file(nullptr, text, strlen(text), &error)) {
        exit(report_failure("%s", error->message));
    }
}

static int print_help(void)
{
    g_autoptr(GString) text =
        g_string_new("Usage:\n  sprouts COMMAND [OPTION…] [FILE…]\n\n"
                     "Diagrams and puzzle sheets for Sprouts and Brussels Sprouts.\n\nCommands:\n");
    for (const Command *command = commands; command->name; command++) {
        g_string_append_printf(text, "  %-12s %s\n", command->name, command->summary);
    }
    g_string_append(text, "\nOptions:\n"
                          "  -h, --help   show this help; after a command, show its options\n"
                          "  --version    show the version\n\n"
                          "Examples:\n"
                          "  sprouts draw -e '2+ 1(3)2 1(4)2 3(5)4' -o game.svg\n"
                          "  sprouts sheet -o worksheet.pdf\n\n"
                          "The manual is 'man sprouts'.\n");
    print_or_exit(text->str);
    return STATUS_DONE;
}

/* Text is UTF-8, numbers have a decimal point, and fonts are chosen alike in every locale. */
static void ignore_locale(void)
{
    g_setenv("LC_ALL", "C.UTF-8", true);
    g_unsetenv("LANGUAGE");
    g_unsetenv("PANGO_LANGUAGE");
    g_unsetenv("FC_LANG");
    setlocale(LC_CTYPE, "");
}

static int run_command(int argc, char **argv)
{
    for (const Command *command = commands; command->name; command++) {
        if (g_str_equal(argv[0], command->name)) {
            g_autofree char *name = g_strconcat("sprouts ", command->name, nullptr);
            g_set_prgname(name);
            return command->run(argc, argv);
        }
    }
    g_set_prgname("sprouts");
    return report_usage_error("'%s' is not a command", argv[0]);
}

int main(int argc, char **argv)
{
    ignore_locale();
    interrupt_install_handlers();
    xmlInitParser();
    g_set_print_handler(print_or_exit);
    if (argc < 2) {
        g_set_prgname("sprouts");
        return report_usage_error("name a command, such as draw or sheet");
    }
    if (g_str_equal(argv[1], "--version")) {
        print_or_exit("sprouts " VERSION "\n");
        return STATUS_DONE;
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", nullptr}, argv[1])) {
        return argc > 2 ? run_command(2, (char *[]){argv[2], "--help", nullptr}) : print_help();
    }
    return run_command(argc - 1, argv + 1);
}
