/*
 * Turns a file's bytes into UTF-8 text that can be shown with no other information, so that a saved
 * game need hold only the text. Decoding that text again does not change it.
 */
#ifndef BREAKOUT_LEVELS_DECODING_H
#define BREAKOUT_LEVELS_DECODING_H

#include "base/file.h"

enum { MAX_FILE_MEBIBYTES = 16 };

/* Whether iconv can decode it. */
bool encoding_is_known(const char *encoding);

/*
 * Decodes by `encoding`, or if that is NULL by the file's SAUCE record. With neither, the bytes
 * stay as they are. `warning` gets a line if some bytes are invalid. Whether or not it succeeds,
 * `text` remains the caller's to free.
 */
bool decode_text(Bytes *text, const char *encoding, Error *warning, Error *error);

/* ANSI art with no line ends relies on wrapping at 80 columns, so this sets that width. */
void wrap_unbroken_art(Bytes *text);

#endif
