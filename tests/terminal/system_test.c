/* What other systems do differently, with their programs mocked. */
#include "support/sandbox.h"
#include "support/test.h"

#define BUILD_TOOLS "make autoconf automake"

static const struct {
    const char *manager, *expected;
    bool has_compiler;
} SYSTEMS[] = {
    {"apt-get", "--no-install-recommends gcc libc6-dev " BUILD_TOOLS " libncurses-dev\n", false},
    {"dnf", "dnf install -y gcc glibc-devel " BUILD_TOOLS " ncurses-devel\n", false},
    {"pacman", "pacman -S --needed --noconfirm gcc glibc " BUILD_TOOLS " ncurses\n", false},
    {"apk", "apk add gcc musl-dev " BUILD_TOOLS " ncurses-dev\n", false},
    {"pkg", "pkg install -y autoconf automake\n", true},
    {"brew", "brew install autoconf automake\n", true},
    {"brew", "xcode-select --install\n", false},
    {"unknown", "run this again: autoreconf automake\n", true},
};

TEST_EACH(bootstrap_asks_each_package_manager_for_what_is_missing, COUNT_OF(SYSTEMS))
{
    put_file("bin/sudo", "#!/bin/sh\nexec \"$@\"\n");
    put_file("mock", "#!/bin/sh\necho \"${0##*/}\" \"$@\"\n");
    const Result result =
        shell("chmod +x mock bin/sudo; cp \"$SOURCE/bootstrap\" .\n"
              "for real in awk dirname env id; do ln -s \"$(command -v $real)\" bin; done\n"
              "for mocked in %s %s; do ln -s ../mock bin/$mocked; done\n"
              "PATH=$PWD/bin ./bootstrap play 2>&1",
              SYSTEMS[_i].manager, SYSTEMS[_i].has_compiler ? "cc make" : "");
    ASSERT_CONTAINS(result.out.text, SYSTEMS[_i].expected);
}
END_TEST

/*
 * poll() fails on macOS's /dev/tty, its ncurses is 6.0, and it or musl lacks the others. The one
 * newer call, init_extended_pair(), is compiled only where ncurses has it.
 */
TEST(the_program_calls_nothing_that_macos_or_musl_lacks)
{
    const Result imports =
        shell("nm -Du \"$(command -v breakout)\" | sed 's/.* //; s/@.*//' >calls\n"
              "grep -x newterm calls\n"
              "grep -xE '(__)?p?poll(_chk)?|(alloc|find|free)_pair|.*extended_color.*|"
              "reset_color_pairs|clock_nanosleep|(timer|signal|event)fd.*|inotify.*|"
              "pipe2|memrchr|mempcpy|strchrnul|qsort_r|reallocarray|fdatasync' calls");
    ck_assert_str_eq(imports.out.text, "newterm\n");
}
END_TEST
