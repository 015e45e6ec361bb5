/*
 * The main() of every test program. Most tests only wait for a terminal, so many run side by side,
 * each under a Check runner of its own. The output is TAP, which Automake shows test by test.
 */
#include "base/text.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TIMEOUT_SECONDS = 300, USUAL_JOBS = 16, MOST_JOBS = 256, LOW_PRIORITY = 15 };

typedef struct Job {
    const TTest *test;
    int run; /* the test's `_i` */
    pid_t pid;
} Job;

/* Filled before main() starts, by constructors that take no context. */
static Job *jobs;
static int job_count;

static bool is_selected(const char *variable, const char *name)
{
    const char *wanted = getenv(variable);
    return !wanted || strcmp(wanted, name) == 0;
}

void test_register(const TTest *test, int runs)
{
    if (!is_selected("CK_RUN_SUITE", path_last_name(test->file)) ||
        !is_selected("CK_RUN_CASE", test->name))
        return;
    for (int run = 0; run < runs; run++) {
        jobs = make_room(jobs, job_count, sizeof *jobs);
        jobs[job_count++] = (Job){test, run, 0};
    }
}

static bool passes(const Job *job)
{
    TCase *test_case = tcase_create(job->test->name);
    tcase_set_timeout(test_case, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(test_case, sandbox_enter, NULL);
    tcase_add_loop_test(test_case, job->test, job->run, job->run + 1);
    Suite *suite = suite_create(path_last_name(job->test->file));
    suite_add_tcase(suite, test_case);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    const bool passed = srunner_ntests_run(runner) == 1 && srunner_ntests_failed(runner) == 0;
    if (!passed)
        srunner_print(runner, CK_NORMAL);
    srunner_free(runner);
    return passed;
}

static void start_job(Job *job)
{
    fflush(stdout);
    job->pid = fork();
    if (job->pid < 0)
        abort();
    if (job->pid == 0)
        exit(passes(job) ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* Waits for any one job, prints its result, and returns whether it passed. */
static bool finish_job(void)
{
    int status = 0;
    const pid_t pid = wait(&status);
    Job *job = jobs;
    while (job->pid != pid)
        job++;
    job->pid = 0;
    printf("%s - %s %d\n", status == 0 ? "ok" : "not ok", job->test->name, job->run);
    return status == 0;
}

int main(int argc, char **argv)
{
    /* The terminal tests play in real time, so the other programs leave them the processor. */
    if (argc > 0 && !strstr(path_last_name(argv[0]), "terminal"))
        setpriority(PRIO_PROCESS, 0, LOW_PRIORITY);
    const char *stated = getenv("TEST_JOBS");
    int at_once = USUAL_JOBS;
    slice_to_int(slice_of(stated ? stated : ""), 1, MOST_JOBS, &at_once);
    text_use_utf8();
    sandboxes_create();
    printf("1..%d\n", job_count);
    bool passed = true;
    for (int started = 0, finished = 0; finished < job_count; finished++) {
        while (started < job_count && started - finished < at_once)
            start_job(&jobs[started++]);
        passed &= finish_job();
    }
    sandboxes_remove();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
