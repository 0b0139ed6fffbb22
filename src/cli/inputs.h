/* The games or position strings of a command's files, standard input and -e options, as a batch. */
#ifndef SPROUTS_CLI_INPUTS_H
#define SPROUTS_CLI_INPUTS_H

#include "cli/batch.h"
#include "cli/options.h"
#include "record/record.h"
#include "solve/encoding/position_string.h"

typedef struct {
    GStrv paths;            /* the operands; with none and no -e, standard input is read */
    GPtrArray *texts;       /* -e */
    bool strict;            /* --strict */
    bool positions;         /* --positions: each line starts with a position string */
    bool accepts_positions; /* the command has that option */
    int game;               /* only the game or string with this number in each input; 0 for all */
} Inputs;

void inputs_clear(Inputs *inputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inputs, inputs_clear)

Option option_define_record(Inputs *inputs); /* -e */
Option option_define_strict(Inputs *inputs);
Option option_define_game(Inputs *inputs);
Option option_define_positions(Inputs *inputs);

/* A job's item. It frees `record` and `position`, unless the command sets them to nullptr. Both are
 * nullptr for bad input; the job's messages then say why. */
typedef struct {
    const char *name; /* the input, as messages call it */
    const char *stem; /* for output_path_build */
    int number;       /* of the game in its input, from 1; 0 if the input could not be read */
    const char
        *text; /* the game's share of the input, as it is written; nullptr if there is none */
    Record *record;
    PositionString *position; /* in place of `record`, with --positions */
} InputGame;

/* Runs a job for each game. It sets the batch's `next`, `free_item` and `unit` itself, calls
 * `work` for good games only, and `finish` for bad ones too. Returns the status. */
int inputs_run(const Inputs *inputs, Batch batch);

/* Adds a message about the job's game, with the file and line where it starts. */
void job_add_game_message(Job *job, MessageKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);

#endif
