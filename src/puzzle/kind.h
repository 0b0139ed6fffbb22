/* The table of puzzle kinds. A kind is one file in kinds/ and one row of PUZZLE_KINDS. */
#ifndef SPROUTS_PUZZLE_KIND_H
#define SPROUTS_PUZZLE_KIND_H

#include "puzzle/level.h"
#include "solve/solver.h"

/* In the order in which kinds take turns in a set: from inspection to reasoning. */
#define PUZZLE_KINDS(ROW)                                                                          \
    ROW(KIND_BLANK, blank)                                                                         \
    ROW(KIND_COUNT, count)                                                                         \
    ROW(KIND_PLAYABLE, playable)                                                                   \
    ROW(KIND_FINISH, finish)                                                                       \
    ROW(KIND_LENGTH, length)                                                                       \
    ROW(KIND_CHOICE, choice)                                                                       \
    ROW(KIND_ORIGIN, origin)                                                                       \
    ROW(KIND_MISTAKE, mistake)                                                                     \
    ROW(KIND_WHO, who)                                                                             \
    ROW(KIND_WIN, win)

#define DECLARE_CONSTANT(constant, name) constant,
typedef enum : uint8_t { PUZZLE_KINDS(DECLARE_CONSTANT) KIND_TOTAL } PuzzleKind;
#undef DECLARE_CONSTANT

typedef struct Puzzle Puzzle;
typedef struct Explanation Explanation;

typedef enum : uint8_t {
    FIELD_INTEGER,
    FIELD_BOOLEAN,
    FIELD_LETTER, /* an int, written as "A" for 0 */
    FIELD_SPOTS,  /* a GArray of int, ascending */
    FIELD_MOVES,  /* a GArray of Move */
} PuzzleFieldType;

/* A JSON member that is specific to a kind. */
typedef struct {
    const char *key; /* nullptr ends a list */
    PuzzleFieldType type;
    size_t offset; /* in Puzzle */
} PuzzleField;

constexpr int MAX_ANSWER_FIELDS = 4;
constexpr int MAX_ANSWER_CLASSES = 4;

/* Where seeded play stops a game. */
typedef enum : uint8_t {
    SAMPLE_BY_LIVES, /* at a number of lives in play */
    SAMPLE_BY_SIZE,  /* at any move */
    SAMPLE_ENDGAME,  /* a few moves before its end */
    SAMPLING_MODE_COUNT,
} SamplingMode;

typedef struct {
    PuzzleField question_field; /* FIELD_INTEGER or FIELD_MOVES; its key may be nullptr */
    PuzzleField answer_fields[MAX_ANSWER_FIELDS + 1];
    const char *move_goal;        /* what each of answer.moves does, such as "win" */
    const char *brussels_refusal; /* why Brussels Sprouts lacks the kind; nullptr if it has it */
    bool needs_search;            /* in Sprouts; it also needs a game that is not over */
    /* Whether the picture is part of the task, so that equivalent positions are different puzzles.
     */
    bool depends_on_picture;
    /* If not 0, the answers fall into this many classes, which a set uses equally often. */
    int answer_class_count;
    SamplingMode sampling;
    int extra_move_count; /* played after the position that SAMPLE_BY_LIVES selects */

    /* Optional. Sets the question field if it is zero, and fails as `solve` does. */
    bool (*compose)(Puzzle *puzzle, Solver *solver, Random *random, GError **error);
    /* Sets puzzle->answer. Fails with an error if there is no unique answer, and without one if the
     * solver's budget runs out. `error` may be nullptr. */
    bool (*solve)(Puzzle *puzzle, Solver *solver, GError **error);
    /* The others take a solved puzzle. This optional one needs no search, and so comes before
     * `grade`: the answer's class, or NONE if the puzzle cannot be eligible. */
    int (*classify)(const Puzzle *puzzle);
    Grade (*grade)(const Puzzle *puzzle, Solver *solver);
    /* Optional. Selects the moves that are shortest on puzzle->drawing. */
    void (*fit_to_drawing)(Puzzle *puzzle);
    void (*explain)(const Puzzle *puzzle, Solver *solver, Explanation *explanation);
} PuzzleKindInfo;

#define DECLARE_INFO(constant, name) extern const PuzzleKindInfo name##_kind;
PUZZLE_KINDS(DECLARE_INFO)
#undef DECLARE_INFO

const PuzzleKindInfo *puzzle_kind_get_info(PuzzleKind kind);

/* As in sets and options, by PuzzleKind; it ends with nullptr. */
extern const char *const kind_names[];

static inline const char *puzzle_kind_get_name(PuzzleKind kind)
{
    return kind_names[kind];
}

#define PUZZLE_ERROR (puzzle_error_quark())
GQuark puzzle_error_quark(void);

/* False and an error if the game lacks the kind. */
[[nodiscard]] bool puzzle_kind_validate_rules(PuzzleKind kind, bool brussels, GError **error);

#endif
