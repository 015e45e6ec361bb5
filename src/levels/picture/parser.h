/* Splits text into characters and escape sequences, as a terminal does. */
#ifndef BREAKOUT_LEVELS_PICTURE_PARSER_H
#define BREAKOUT_LEVELS_PICTURE_PARSER_H

#include "base/text.h"

typedef enum TokenKind {
    TOKEN_CHARACTER, /* which may be a control character */
    TOKEN_ESCAPE,    /* such as ESC 7 or ESC ( 0 */
    TOKEN_SEQUENCE,  /* such as ESC [ 1 ; 31 m */
} TokenKind;

typedef struct Token {
    TokenKind kind;
    wchar_t character; /* or the last one of an escape or a sequence */
    char prefix;       /* the '(' of ESC ( 0, the '?' of ESC [ ? 7 h, or 0 */
    Slice parameters;
} Token;

/* Skips broken escapes, and strings such as titles and sixels. Returns false at the end. */
bool token_take(Slice *rest, Token *token);

enum { LARGEST_PARAMETER = 9999 };

/* A missing parameter is 0, and a huge one is LARGEST_PARAMETER. */
int parameter_take(Slice *parameters, char separator);

#endif
