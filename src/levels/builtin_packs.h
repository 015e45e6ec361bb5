/* The files in packs/, which packs/embed turns into C. */
#ifndef BREAKOUT_LEVELS_BUILTIN_PACKS_H
#define BREAKOUT_LEVELS_BUILTIN_PACKS_H

#include <stddef.h>

typedef struct BuiltinPack {
    const char *name;
    const unsigned char *text;
    size_t length;
} BuiltinPack;

extern const BuiltinPack BUILTIN_PACKS[];
extern const int BUILTIN_PACK_COUNT;

#endif
