/* Marks a function whose loops are worth a second copy with wider vector instructions. Both copies
 * do the same arithmetic in the same order, so they give the same bits. */
#ifndef SPROUTS_LAYOUT_SIMULATION_SIMD_H
#define SPROUTS_LAYOUT_SIMULATION_SIMD_H

#include <stdlib.h>
#include <string.h>

/* The copy is picked before a sanitizer's runtime is ready, so sanitized builds have only one. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

/* The loop's iterations are independent. */
#define EACH_LANE _Pragma("omp simd")

/* A processor that does not speculate on store addresses, as in many virtual machines, delays each
 * load until those of all earlier stores are known. Hot loops therefore load a block of indices
 * before they store by any of them, and set flags instead of appending to a list. */
#define UNROLLED _Pragma("GCC unroll 8")
#define KEEP_IN_REGISTER(value) __asm__("" : "+r"(value))

/* The index of the first true flag from `index` on, or `count`. */
static inline int find_next_flag(const bool *flags, int index, int count)
{
    const bool *flag = memchr(flags + index, true, (size_t)(count - index));
    return flag ? (int)(flag - flags) : count;
}

static inline float float_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float float_max(float a, float b)
{
    return a > b ? a : b;
}

/* Approximates the angle with this cosine and sine; overestimates it near 180 degrees. */
static inline float approximate_angle(float cosine, float sine)
{
    return 2 * sine / float_max(1 + cosine, 0.5F * __builtin_fabsf(sine) + 1e-6F);
}

#endif
