#include "levels/library.h"

#include "levels/builtin_packs.h"

#include <string.h>

bool library_open(LevelSet *set, const char *source, Problem *problem)
{
    const int builtin =
        find_named(BUILTIN_PACKS, BUILTIN_PACK_COUNT, sizeof *BUILTIN_PACKS, slice_of(source));
    Bytes text;
    if (builtin >= 0) {
        const BuiltinPack *pack = &BUILTIN_PACKS[builtin];
        text = bytes_copy((Slice){(const char *)pack->text, pack->length});
    } else if (!file_read_text(source, MAX_FILE_MEBIBYTES, &text, problem)) {
        return false;
    }
    const char *slash = strrchr(source, '/');
    return level_set_read(set, text, slash ? slash + 1 : source, problem);
}
