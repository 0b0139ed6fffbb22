/* The resource limits of a solver. */
#ifndef SPROUTS_SOLVE_LIMITS_H
#define SPROUTS_SOLVE_LIMITS_H

#include <stddef.h>
#include <stdint.h>

constexpr int MIN_SOLVER_MEGABYTES = 1;
constexpr int DEFAULT_SOLVER_MEGABYTES = 224;

/* Called every few milliseconds of a search, with the node count since the last reset. */
typedef void (*SolverProgress)(uint64_t nodes, void *data);

typedef struct {
    size_t memory;  /* bytes; a full table slows the search and never changes a result */
    uint64_t nodes; /* positions generated or revisited, some millions a second; 0 for no limit */
    double seconds; /* 0 for no limit; unlike a node budget, not reproducible */
    SolverProgress progress; /* may be nullptr */
    void *progress_data;
} SolverLimits;

#endif
