#include "club/players/key.h"

#include "base/file.h"
#include "base/sha256.h"

#include <stdlib.h>
#include <string.h>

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
    KeyHash hash = {KEY_PREFIX};
    char *next = hash.text + strlen(KEY_PREFIX);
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

KeyHash key_hash_take(Slice *text)
{
    KeyHash hash = {""};
    while (text->length > 0 && !slice_starts(*text, KEY_PREFIX))
        *text = slice_after(*text, 1);
    if (text->length == 0)
        return hash;
    snprintf(hash.text, sizeof hash.text, KEY_PREFIX "%.*s",
             min_int((int)(text->length - strlen(KEY_PREFIX)), 43),
             text->bytes + strlen(KEY_PREFIX));
    const size_t length = strlen(KEY_PREFIX) + strspn(hash.text + strlen(KEY_PREFIX), BASE64);
    hash.text[length] = '\0';
    *text = slice_after(*text, length);
    return hash;
}
