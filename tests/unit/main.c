/* Runs every unit test, or those whose file name contains the first argument. */
#include "test.h"

#include <CUnit/Basic.h>
#include <stdlib.h>
#include <string.h>

void test_register(const char *file, const char *name, CU_TestFunc run)
{
    if (!CU_registry_initialized() && CU_initialize_registry() != CUE_SUCCESS) {
        abort();
    }
    CU_pSuite suite = CU_get_suite(file);
    if (!CU_add_test(suite ? suite : CU_add_suite(file, nullptr, nullptr), name, run)) {
        abort();
    }
}

int main(int argc, char **argv)
{
    for (CU_pSuite suite = CU_get_registry()->pSuite; suite; suite = suite->pNext) {
        CU_set_suite_active(suite, argc < 2 || strstr(suite->pName, argv[1]));
    }
    CU_set_fail_on_inactive(CU_FALSE);
    CU_basic_run_tests();
    int passed = CU_get_number_of_tests_run() > 0 && CU_get_number_of_failure_records() == 0;
    CU_cleanup_registry();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
