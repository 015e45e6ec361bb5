/* A fresh folder for each test, which is its home and its working folder. */
#ifndef BREAKOUT_SUPPORT_SANDBOX_H
#define BREAKOUT_SUPPORT_SANDBOX_H

#include "base/paths.h"

void sandboxes_create(void);
void sandboxes_remove(void);
void sandbox_enter(void);

typedef struct Text {
    char text[1 << 16];
} Text;

void put_file(const char *path, const char *text);

/* Empty if there is none. */
Text get_file(const char *path);

/* A file of the source tree. */
Path source_file(const char *path);

/* The text of a file in tests/samples. */
Text get_sample(const char *name);

typedef struct Result {
    int status;
    Text out, err;
} Result;

/* Runs a shell command with no terminal. */
Result shell(const char *format, ...) PRINTF_LIKE(1);

#endif
