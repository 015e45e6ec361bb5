AC_PREREQ([2.69])
AC_INIT([breakout], [3.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])
AC_REQUIRE_AUX_FILE([tap-driver.sh])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])

# pkg-config is called as a plain program, so that neither it nor its macros are required.
AC_ARG_VAR([PKG_CONFIG], [path to pkg-config])
AC_CHECK_TOOL([PKG_CONFIG], [pkg-config], [false])

# BREAKOUT_LIBRARY(PREFIX, MODULE, CANDIDATE-LIBS, HEADERS, CODE)
# Sets PREFIX_CFLAGS and PREFIX_LIBS to the first that links CODE: the builder's own, pkg-config's
# or a candidate. Sets have_PREFIX to yes or no.
AC_DEFUN([BREAKOUT_LIBRARY], [
  AC_ARG_VAR([$1_CFLAGS], [compiler flags for $2])
  AC_ARG_VAR([$1_LIBS], [linker flags for $2])
  AC_MSG_CHECKING([for $2])
  : "${$1_CFLAGS=$($PKG_CONFIG --cflags $2 2>/dev/null)}"
  saved_CPPFLAGS=$CPPFLAGS
  saved_LIBS=$LIBS
  CPPFLAGS="$CPPFLAGS $$1_CFLAGS"
  have_$1=no
  for libs in "$$1_LIBS" "$($PKG_CONFIG --libs $2 2>/dev/null)" $3; do
    test -n "$libs" || continue
    LIBS="$libs $saved_LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([$4], [$5])], [have_$1=yes; $1_LIBS=$libs; break])
  done
  CPPFLAGS=$saved_CPPFLAGS
  LIBS=$saved_LIBS
  AC_MSG_RESULT([$have_$1])
])

AC_CHECK_MEMBER([struct stat.st_mtim], [],
  [AC_DEFINE([st_mtim], [st_mtimespec], [The name that macOS gives this member of struct stat.])
   AC_DEFINE([st_ctim], [st_ctimespec], [The name that macOS gives this member of struct stat.])],
  [#include <sys/stat.h>])

# macOS and OpenBSD have iconv in a library of its own. OpenBSD's iconv_open is a macro, so the
# probe needs the header. A space stands for no library.
BREAKOUT_LIBRARY([ICONV], [iconv], [" " -liconv], [#include <iconv.h>], [iconv_open("", "");])
AS_IF([test "$have_ICONV" = no], [AC_MSG_ERROR([iconv is needed (OpenBSD: libiconv)])])
CPPFLAGS="$CPPFLAGS $ICONV_CFLAGS"
LIBS="$ICONV_LIBS $LIBS"

AC_CHECK_HEADERS([ncursesw/curses.h])
BREAKOUT_LIBRARY([CURSES], [ncursesw],
  [-lncursesw "-lncursesw -ltinfow" "-lncursesw -ltinfo" -lncurses "-lncurses -ltinfo"],
  [#include "$srcdir/src/base/ncurses.h"],
  [cchar_t cell = {0}; tigetstr("cup"); use_default_colors(); wadd_wchnstr(stdscr, &cell, 1);])
AS_IF([test "$have_CURSES" = no],
  [AC_MSG_ERROR([ncurses with wide characters is needed (Debian: libncurses-dev)])])

AC_ARG_ENABLE([tests],
  [AS_HELP_STRING([--enable-tests], [fail without Check and libvterm, which the tests need])])
BREAKOUT_LIBRARY([CHECK], [check], [-lcheck "-lcheck_pic -pthread -lrt -lm -lsubunit"],
  [#include <check.h>], [srunner_create(suite_create(""));])
BREAKOUT_LIBRARY([VTERM], [vterm], [-lvterm], [#include <vterm.h>], [vterm_new(1, 1);])
AS_IF([test "$enable_tests" = yes && test "$have_CHECK$have_VTERM" != yesyes],
  [AC_MSG_ERROR([the tests need Check and libvterm (Debian: check libvterm-dev)])])
AM_CONDITIONAL([HAVE_TESTS],
  [test "$enable_tests" != no && test "$have_CHECK$have_VTERM" = yesyes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WERROR=-Werror])
AC_SUBST([WERROR])

# The name after --program-prefix and --program-suffix. The transform has its $ doubled, for make.
transform=$(printf '%s\n' "$program_transform_name" | sed 's/\$\$/$/g')
AC_SUBST([NAME], [$(echo breakout | sed "$transform")])

AC_ARG_VAR([SCREENSHOT_URL], [web address of src/desktop/screenshot.png, for software centres])

# Under /usr, Debian's zsh searches a folder of its own.
AS_IF([test "$prefix" = /usr && test -f /etc/debian_version],
  [zsh_folder=vendor-completions], [zsh_folder=site-functions])
AC_SUBST([zsh_folder])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
