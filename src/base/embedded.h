/* The files of the built-in packs, worlds and figures, which the script embed turns into C. */
#ifndef BREAKOUT_BASE_EMBEDDED_H
#define BREAKOUT_BASE_EMBEDDED_H

#include <stddef.h>

typedef struct EmbeddedFile {
    const char *name; /* without its folder or its suffix */
    const unsigned char *text;
    size_t length;
} EmbeddedFile;

extern const EmbeddedFile PACK_FILES[], WORLD_FILES[], FIGURE_FILES[];
extern const int PACK_FILE_COUNT, WORLD_FILE_COUNT, FIGURE_FILE_COUNT;

#endif
