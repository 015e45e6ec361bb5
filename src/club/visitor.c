#include "club/visitor.h"

#include "base/sha256.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PREFIX "SHA256:"

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* Stops at the first character that is no digit of base 64. */
static Bytes from_base64(Slice text)
{
    Bytes bytes = {allocate(text.length, 1), 0};
    unsigned bits = 0;
    int count = 0;
    for (size_t i = 0; i < text.length && text.bytes[i] && strchr(BASE64, text.bytes[i]); i++) {
        bits = bits << 6 | (unsigned)(strchr(BASE64, text.bytes[i]) - BASE64);
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes.data[bytes.length++] = (char)(bits >> count);
        }
    }
    return bytes;
}

static KeyHash hash_of_key(Slice key_in_base64)
{
    const Bytes key = from_base64(key_in_base64);
    uint8_t digest[SHA256_SIZE + 1] = {0};
    sha256(bytes_slice(key), digest);
    free(key.data);
    KeyHash hash = {PREFIX};
    char *next = hash.text + strlen(PREFIX);
    for (int bit = 0; bit < 8 * SHA256_SIZE; bit += 6)
        *next++ = BASE64[(digest[bit / 8] << 8 | digest[bit / 8 + 1]) >> (10 - bit % 8) & 63];
    return hash;
}

KeyHash key_hash_from_login(Slice methods)
{
    Lines lines = lines_of(methods);
    for (Slice line; lines_next(&lines, &line);) {
        if (slice_is(slice_take_word(&line), "publickey") && slice_take_word(&line).length > 0 &&
            line.length > 0)
            return hash_of_key(line);
    }
    return (KeyHash){""};
}

static bool is_key(Slice word, const KeyHash *key)
{
    return word.length == strlen(key->text) && memcmp(word.bytes, key->text, word.length) == 0;
}

typedef struct Search {
    const KeyHash *key;
    const char *name;
    bool found;
    char keys_name[PLAYER_NAME_SIZE];
    KeyHash names_key;
} Search;

/* The key may stand anywhere in the line, so that the output of "ssh-keygen -l" will do. */
static bool look_for_key(Slice line, void *context)
{
    Search *search = context;
    while (line.length > 0 && line.bytes[0] != '#')
        search->found |= is_key(slice_take_word(&line), search->key);
    return true;
}

bool visitor_is_barred(const ClubFolder *club, const KeyHash *key)
{
    Search search = {.key = key};
    const Journal journal = club_journal(club, "barred", &(Path){{0}});
    journal_read(&journal, look_for_key, &search, &(FileError){0});
    return search.found;
}

bool visitor_folder(const ClubFolder *club, const KeyHash *key, Path *folder)
{
    KeyHash name = *key;
    for (char *slash = name.text; (slash = strchr(slash, '/'));)
        *slash = '_';
    if (!path_format(folder, "%s/visitors/%s", club->path.text, name.text + strlen(PREFIX)))
        return false;
    if (access(folder->text, F_OK) == 0)
        return true;
    const ClubListing visitors = club_folder_list(club, "visitors");
    free(visitors.files);
    return visitors.count < MOST_VISITORS;
}

/* The first line with a name decides whose it is. */
static bool look_at_claim(Slice line, void *context)
{
    Search *search = context;
    const Slice key = slice_take_word(&line);
    if (search->name && !search->names_key.text[0] && slice_is(line, search->name))
        text_copy_printable(search->names_key.text, sizeof search->names_key.text, key);
    if (search->key && is_key(key, search->key))
        text_copy_printable(search->keys_name, sizeof search->keys_name, line);
    return line.length > 0;
}

static Search search_names(const ClubFolder *club, const KeyHash *key, const char *name)
{
    Search search = {.key = key, .name = name};
    const Journal journal = club_journal(club, "names", &(Path){{0}});
    journal_read(&journal, look_at_claim, &search, &(FileError){0});
    return search;
}

static bool owns(const ClubFolder *club, const KeyHash *key, const char *name)
{
    return strcmp(search_names(club, NULL, name).names_key.text, key->text) == 0;
}

void visitor_name(const ClubFolder *club, const KeyHash *key, char name[PLAYER_NAME_SIZE])
{
    const Search search = search_names(club, key, NULL);
    const bool named = search.keys_name[0] && owns(club, key, search.keys_name);
    snprintf(name, PLAYER_NAME_SIZE, "%s", named ? search.keys_name : "");
}

bool name_is_free(const ClubFolder *club, const char *name)
{
    const Slice text = slice_of(name);
    return text.length > 0 && !slice_starts(text, "guest") && !slice_starts(text, "computer") &&
           !search_names(club, NULL, name).names_key.text[0];
}

bool visitor_claim_name(const ClubFolder *club, const KeyHash *key, const char *name,
                        FileError *failure)
{
    *failure = (FileError){0};
    const Line line = line_format("%s\t%s", key->text, name);
    const Journal journal = club_journal(club, "names", &(Path){{0}});
    if (name_is_free(club, name))
        journal_append(&journal, line.text, failure);
    return owns(club, key, name);
}
