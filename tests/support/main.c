/* The main() of every test program. Each source file is a suite, which CK_RUN_SUITE can pick. */
#include "base/text.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { TIMEOUT_SECONDS = 300 };

static SRunner *runner;
static TCase *current_case;
static const char *current_file;

void test_register(const TTest *test, int runs)
{
    if (!runner)
        runner = srunner_create(NULL);
    if (!current_file || strcmp(current_file, test->file) != 0) {
        current_file = test->file;
        const char *name = strrchr(current_file, '/') + 1;
        Suite *suite = suite_create(name);
        current_case = tcase_create(name);
        tcase_set_timeout(current_case, TIMEOUT_SECONDS);
        tcase_add_checked_fixture(current_case, sandbox_enter, NULL);
        suite_add_tcase(suite, current_case);
        srunner_add_suite(runner, suite);
    }
    tcase_add_loop_test(current_case, test, 0, runs);
}

int main(void)
{
    text_use_utf8();
    sandboxes_create();
    srunner_run_all(runner, CK_ENV);
    sandboxes_remove();
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
