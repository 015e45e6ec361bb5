#include "view/artwork/arguments.h"

#include <string.h>

static const char *const CUE_NAMES[CUE_COUNT] = {"time",  "late",   "windup", "hurt", "weak",
                                                 "step",  "shield", "death",  "copy", "flat",
                                                 "cycle", "wave",   "r1",     "r2",   "r3"};

static const char *const OPTION_NAMES[OPTION_COUNT] = {
    "alpha",  "size",  "turn",  "copies", "mirror", "reflect", "period",
    "across", "grain", "shift", "rough",  "smooth", "seed"};

static bool take_factor(Slice *rest, const float *cues, float *value)
{
    Slice word = {rest->bytes, 0};
    while (word.length < rest->length && !strchr("+-*", word.bytes[word.length]))
        word.length++;
    *rest = slice_after(*rest, word.length);
    if (word.length == 0 || word.bytes[0] > '9') {
        const int cue = FIND_NAMED(CUE_NAMES, word);
        *value = cue >= 0 ? cues[cue] : 0;
        return cue >= 0;
    }
    int whole = 0;
    int fraction = 0;
    if (!slice_to_int(slice_take_until(&word, '.'), 0, 999, &whole) ||
        (word.length > 0 && !slice_to_int(word, 0, 999, &fraction)))
        return false;
    static const float PLACES[] = {1, 0.1F, 0.01F, 0.001F};
    *value = (float)whole + (float)fraction * PLACES[min_int((int)word.length, 3)];
    return true;
}

/* A sum of products, such as 12-2.5*late*wave. */
static bool evaluate(Slice text, const float *cues, float *sum)
{
    float product = 0;
    *sum = 0;
    do {
        const int sign = text.length > 0 ? text.bytes[0] : '+';
        float factor = 0;
        text = slice_after(text, text.length > 0 && strchr("+-*", sign));
        if (!take_factor(&text, cues, &factor))
            return false;
        *sum += sign == '*' ? 0 : product;
        product = sign == '*' ? product * factor : sign == '-' ? -factor : factor;
    } while (text.length > 0);
    *sum += product;
    return true;
}

bool arguments_read(Slice text, const float cues[CUE_COUNT], Arguments *arguments)
{
    *arguments = (Arguments){
        .options = {
            [OPTION_ALPHA] = 1, [OPTION_SIZE] = 1, [OPTION_COPIES] = 1, [OPTION_GRAIN] = 1}};
    while (text.length > 0) {
        Slice value = slice_take_word(&text);
        float *number =
            arguments->count < MAX_ARGUMENTS ? &arguments->numbers[arguments->count] : NULL;
        if (memchr(value.bytes, '=', value.length)) {
            const int option = FIND_NAMED(OPTION_NAMES, slice_take_until(&value, '='));
            number = option >= 0 ? &arguments->options[option] : NULL;
        } else {
            arguments->count++;
        }
        if (!number || !evaluate(value, cues, number))
            return false;
    }
    return true;
}
