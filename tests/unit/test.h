/* Unit tests register themselves, so that a new file needs no entry in a list. */
#ifndef SPROUTS_TESTS_TEST_H
#define SPROUTS_TESTS_TEST_H

#include <CUnit/CUnit.h>

/* Adds a test to the suite named after `file`. */
void test_register(const char *file, const char *name, CU_TestFunc run);

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        test_register(__FILE__, #name, name);                                                      \
    }                                                                                              \
    static void name(void)

#endif
