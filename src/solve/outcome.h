/* The values that the searches compute. */
#ifndef SPROUTS_SOLVE_OUTCOME_H
#define SPROUTS_SOLVE_OUTCOME_H

#include <stdint.h>

constexpr int UNKNOWN_NIMBER = -1;

/* For the player to move. */
typedef enum : uint8_t { OUTCOME_UNKNOWN, OUTCOME_WIN, OUTCOME_LOSS } Outcome;

typedef struct {
    int fewest, most;
} MovesLeft;

/* "win", "loss" or "unknown". */
static inline const char *outcome_get_name(Outcome outcome)
{
    return outcome == OUTCOME_WIN ? "win" : outcome == OUTCOME_LOSS ? "loss" : "unknown";
}

#endif
