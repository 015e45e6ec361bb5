#include "store/table_names.h"

#include "levels/library.h"

#include <inttypes.h>
#include <stdio.h>

/* Leaves room in a table's name for the suffix. */
enum { STEM_SIZE = 44 };

static const Journal JOURNAL = {.kind = "tables", .version = 1};

typedef struct Search {
    const LevelSet *set;
    uint64_t content;
    bool name_taken;       /* by any file */
    int matches;           /* how many of the path and the content match, on the best line */
    char table[NAME_SIZE]; /* on that line */
} Search;

static bool take_line(Slice line, void *context)
{
    Search *search = context;
    const Slice name = slice_take_until(&line, '\t');
    const Slice table = slice_take_until(&line, '\t');
    uint64_t path_hash = 0;
    uint64_t content = 0;
    if (!slice_to_number(slice_take_until(&line, '\t'), UINT64_MAX, &path_hash) ||
        !slice_to_number(line, UINT64_MAX, &content) || table.length == 0)
        return false;
    const Slice own_name = slice_of(search->set->name);
    if (slice_compare(name, own_name) != 0)
        return true;
    search->name_taken |= slice_compare(table, own_name) == 0;
    /* Piped text has no path, so only its content can match, and that counts for both. */
    const bool same_content = content == search->content;
    const int matches = same_content + (search->set->path_hash ? path_hash == search->set->path_hash
                                                               : same_content);
    if (matches > search->matches) {
        search->matches = matches;
        text_copy_printable(search->table, sizeof search->table, table);
    }
    return true;
}

static void name_new_table(Search *search)
{
    const LevelSet *set = search->set;
    char stem[STEM_SIZE];
    text_copy_printable(stem, sizeof stem, slice_of(set->name));
    if (search->name_taken || library_has_namesake(set))
        snprintf(search->table, sizeof search->table, "%s #%06" PRIx64, stem,
                 search->content & 0xFFFFFF);
    else
        snprintf(search->table, sizeof search->table, "%s", set->name);
}

void profile_claim_table(Profile *profile, LevelSet *set)
{
    if (set->built_in)
        return;
    Search search = {.set = set, .content = slice_hash(bytes_slice(set->text))};
    profile_read_journal(profile, &JOURNAL, take_line, &search);
    if (search.matches == 0)
        name_new_table(&search);
    if (set->name[0] && search.matches < 2) {
        const Line line = line_format("%s\t%s\t%" PRIu64 "\t%" PRIu64, set->name, search.table,
                                      set->path_hash, search.content);
        profile_append(profile, &JOURNAL, line.text);
    }
    snprintf(set->name, sizeof set->name, "%s", search.table);
}
