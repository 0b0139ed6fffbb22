/* The commands. Each takes its own name in argv[0], and returns the exit status. */
#ifndef SPROUTS_CLI_COMMANDS_H
#define SPROUTS_CLI_COMMANDS_H

int command_run_draw(int argc, char **argv);
int command_run_check(int argc, char **argv);
int command_run_play(int argc, char **argv);
int command_run_solve(int argc, char **argv);
int command_run_tree(int argc, char **argv);
int command_run_puzzles(int argc, char **argv);
int command_run_sheet(int argc, char **argv);
int command_run_templates(int argc, char **argv);

#endif
