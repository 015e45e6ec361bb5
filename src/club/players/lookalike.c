#include "club/players/lookalike.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

/* The letter under the accent for each character from `first` on, or '-' if there is none. */
static const struct {
    wchar_t first;
    const char *letters;
} ACCENTED[] = {
    {0x00C0, "aaaaaa-ceeeeiiiidnoooooxouuuuy--aaaaaa-ceeeeiiiidnooooo-ouuuuy-yaaaaaaccccccccdd"
             "ddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkkllllllllllnnnnnn---oooooo--rrrrrrssssss"
             "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs"},
    {0x1E00, "aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmmmmmmnnnnnnnnoooo"
             "oooopppprrrrrrrrssssssssssttttttttuuuuuuuuuuvvvvwwwwwwwwwwxxxxyyzzzzzzhtwyas----"
             "aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuu"
             "uuyyyyyyyy"},
};

/* For each letter from a to z: digits, Cyrillic, Greek, and Latin's small capitals and variants. */
static const wchar_t *const TWINS[] = {
    L"АаΑαΆάɑᴀ",   L"ВвЬьΒβʙ",
    L"СсϹϲᴄ",      L"ԁᴅ",
    L"ЕеЁёЀѐΕεΈᴇ", L"Ϝꜰ",
    L"ԌԍɡɢǴ",      L"НнҺһΗΉʜ",
    L"",           L"ЈјͿϳȷᴊ",
    L"КкЌќΚκᴋK",   L"i1|ІіЇїӀӏΙιΊίɩɪʟǀℓ",
    L"МмΜϺᴍ",      L"пΝηɴո",
    L"0ОоΟοΌόᴏօ",  L"РрΡρᴘ",
    L"Ԛԛ",         L"гʀ",
    L"ЅѕȘșꜱ",      L"ТтΤτȚțᴛ",
    L"υᴜս",        L"Ѵѵνᴠ",
    L"Ԝԝᴡ",        L"ХхΧχ",
    L"УуЎўҮүΥγʏ",  L"Ζᴢ",
};

static wchar_t plain_letter(wchar_t character)
{
    enum { FULL_WIDTH = 0xFF01, MATHEMATICAL = 0x1D400, ALPHABET = 26, STYLES = 26 };
    if (character >= FULL_WIDTH && character <= FULL_WIDTH + L'~' - L'!')
        character += L'!' - FULL_WIDTH;
    if (character >= MATHEMATICAL && character < MATHEMATICAL + STYLES * ALPHABET)
        character = L'a' + (character - MATHEMATICAL) % ALPHABET;
    for (int i = 0; i < COUNT_OF(ACCENTED) && character >= ACCENTED[i].first; i++) {
        const size_t at = (size_t)(character - ACCENTED[i].first);
        if (at < strlen(ACCENTED[i].letters) && ACCENTED[i].letters[at] != '-')
            character = (unsigned char)ACCENTED[i].letters[at];
    }
    if (character >= L'A' && character <= L'Z')
        character += L'a' - L'A';
    if (character >= L'a' && character <= L'z' && character != L'i')
        return character;
    for (int i = 0; i < COUNT_OF(TWINS); i++) {
        if (wcschr(TWINS[i], character))
            return (wchar_t)('a' + i);
    }
    return (wchar_t)towlower((wint_t)character);
}

Line name_skeleton(Slice name, bool pattern)
{
    Line skeleton = {""};
    for (size_t used = 0; name.length > 0 && used + (size_t)MB_CUR_MAX < LINE_SIZE;) {
        /* Twice, since a capital with no twin may have a small letter that has one. */
        const wchar_t letter = plain_letter(plain_letter(slice_take_character(&name)));
        if ((iswalnum((wint_t)letter) && character_width(letter) > 0) ||
            (pattern && letter == L'*'))
            used += (size_t)max_int(wctomb(skeleton.text + used, letter), 0);
    }
    return skeleton;
}
