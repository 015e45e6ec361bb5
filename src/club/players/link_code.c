#include "club/players/link_code.h"

#include "base/signature.h"
#include "club/players/lookalike.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CODE_VERSION = 1, HALF_LENGTH = 4 };

Line easy_code(uint64_t chance, int length)
{
    /* Without 0, 1, I and O, which are mistaken for each other. */
    static const char SYMBOLS[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    Line code = {""};
    for (int i = 0; i < length; i++, chance /= 32)
        code.text[i] = SYMBOLS[chance % 32];
    return code;
}

bool link_code_make(const ClubFolder *club, const KeyHash *key, Line *code, Error *error)
{
    uint64_t chance = 0;
    const int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (source < 0)
        return error_from_errno(error);
    const bool drawn = read(source, &chance, sizeof chance) == sizeof chance;
    close(source);
    *code = line_format("%s-%s", easy_code(chance, HALF_LENGTH).text,
                        easy_code(chance >> 32, HALF_LENGTH).text);
    const Line text = line_format("breakout code %d\n%s %s\n", CODE_VERSION, code->text, key->text);
    return (drawn && club_file_write(club, club_file("codes", "%" PRIu64, key_id(key)),
                                     slice_of(text.text))) ||
           error_from_errno(error);
}

/* A code may be typed in any case, and with or without its dash. */
static KeyHash read_code(const ClubFolder *club, ClubFile file, const char *code)
{
    const int descriptor = club_file_open(club, file, O_RDONLY);
    if (descriptor < 0)
        return (KeyHash){""};
    char buffer[LINE_SIZE];
    Slice text = club_file_read(descriptor, 0, buffer, sizeof buffer);
    close(descriptor);
    const bool matches = signature_version(slice_take_until(&text, '\n'), "code") == CODE_VERSION &&
                         strcmp(name_skeleton(slice_take_word(&text), false).text,
                                name_skeleton(slice_of(code), false).text) == 0;
    return matches ? key_hash_take(&text) : (KeyHash){""};
}

KeyHash link_code_take(const ClubFolder *club, const char *code)
{
    KeyHash key = {""};
    const ClubListing codes = club_folder_list(club, "codes");
    for (int i = 0; i < codes.count && !key.text[0]; i++) {
        const bool stale = club_file_is_older(club, codes.files[i], LINK_CODE_MINUTES * 60);
        if (!stale)
            key = read_code(club, codes.files[i], code);
        if (stale || key.text[0])
            club_file_remove(club, codes.files[i]);
    }
    free(codes.files);
    return key;
}
