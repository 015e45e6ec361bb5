#include "base/file.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static FileError failure;

/* As a full disk does, this lets a write stop part of the way. */
static void limit_files_to(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static bool write_text(const char *text)
{
    return file_replace_with("folder/file", slice_of(text), &failure.error);
}

/* SIGXFSZ kills the writer at exactly that byte. Ignored, it is a full disk. */
TEST_EACH(a_kill_or_a_full_disk_at_any_byte_of_a_write_leaves_the_old_file, 2)
{
    const char *fresh = "the new text, which is longer";
    ck_assert(write_text("old"));
    for (rlim_t bytes = 0; bytes < strlen(fresh); bytes += 4) {
        if (fork() == 0) {
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
            signal(SIGXFSZ, _i ? SIG_IGN : SIG_DFL);
            limit_files_to(bytes);
            _exit(write_text(fresh) ? 0 : 1);
        }
        int status = 0;
        wait(&status);
        ck_assert(_i ? WIFEXITED(status) && WEXITSTATUS(status) == 1 : WIFSIGNALED(status));
        ck_assert(strcmp(get_file("folder/file").text, "old") == 0);
    }
    shell("find folder -type f -exec touch -t 202001010000 {} +");
    ck_assert(write_text(fresh));
    ck_assert(strcmp(shell("ls -A folder").out.text, "file\n") == 0);
}
END_TEST

TEST(a_replaced_file_keeps_its_owner_and_mode)
{
    ck_assert(write_text("old"));
    const Result before =
        shell("chmod 640 folder/file; chown 1:1 folder/file; ls -ln folder | cut -d' ' -f1-4");
    ck_assert(write_text("new"));
    const Result after = shell("ls -ln folder | cut -d' ' -f1-4");
    ASSERT_CONTAINS(after.out.text, "-rw-r----- ");
    ck_assert_str_eq(after.out.text, before.out.text);
}
END_TEST
