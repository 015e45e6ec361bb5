#include "club/players/roster_changes.h"

#include "club/players/lookalike.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static uint64_t skeleton_id(const char *name)
{
    return slice_hash(slice_of(name_skeleton(slice_of(name), false).text));
}

/* The game itself gives out names such as "guest042", "newcomer042" and "computer: fair". */
static bool is_reserved(const char *name)
{
    const Slice text = slice_of(name);
    size_t letters = text.length;
    while (letters > 0 && isdigit((unsigned char)name[letters - 1]))
        letters--;
    const Line stem = name_skeleton((Slice){name, letters}, false);
    const Line kind = name_skeleton(slice_take_until(&(Slice){name, text.length}, ':'), false);
    return strcmp(stem.text, "guest") == 0 || strcmp(stem.text, "newcomer") == 0 ||
           strcmp(kind.text, "computer") == 0 || skeleton_id(name) == skeleton_id(NO_NAME);
}

bool roster_allows(const Roster *roster, PlayerId id, const char *name, Error *error)
{
    if (!name_skeleton(slice_of(name), false).text[0])
        return error_at(error, 0, "A name needs a letter or a digit.");
    if (is_reserved(name))
        return error_at(error, 0, "The game uses that name itself.");
    const uint64_t skeleton = skeleton_id(name);
    bool refused = roster_forbids(roster, name);
    for (int i = 0; i < roster->claim_count && !refused; i++) {
        const Claim *claim = &roster->claims[i];
        if (skeleton_id(claim->name) != skeleton)
            continue;
        /* While a file cannot be read, a name that is missing need not have been deleted. */
        refused = !claim->in_names &&
                  (!file_error_found(&roster->failure) || roster->failure.error.line > 0);
        if (!refused && roster_first_account(roster, claim->account)->id != id)
            return error_at(error, 0,
                            name_id(claim->name) == name_id(name)
                                ? "That name is taken."
                                : "That is too like a name that is taken.");
    }
    return !refused || error_at(error, 0, "The host does not allow that name.");
}

static bool add_line(Roster *roster, const ClubFolder *club, const char *kind, const char *line,
                     FileError *failure)
{
    const Journal journal = club_journal(club, kind, &(Path){{0}});
    const bool added = journal_append(&journal, line, failure);
    roster_update(roster, club);
    return added;
}

static bool claim_name(Roster *roster, const ClubFolder *club, const KeyHash *key, const char *name,
                       FileError *failure)
{
    *failure = (FileError){0};
    roster_update(roster, club);
    const KeyHash first = roster_first_key(roster, *key);
    const PlayerId id = key_id(&first);
    const int at = index_find(&roster->by_id, id);
    if (strcmp(roster_identify(roster, id).name, name) == 0 && !is_reserved(name))
        return true;
    if (!roster_allows(roster, id, name, &failure->error))
        return false;
    if (at >= 0 && roster->accounts[at].name_count >= MOST_NAMES_EACH)
        return error_at(&failure->error, 0, "You have had %d names already.", MOST_NAMES_EACH);
    if (!add_line(roster, club, "names", line_format("%s\t%s", first.text, name).text, failure))
        return false;
    *failure = (FileError){0};
    roster_copy_claims(roster, club, &(FileError){0});
    return roster_find(roster, name).id == id ||
           error_at(&failure->error, 0, "That name is taken.");
}

/* The lock keeps two names that look alike from being claimed at once. */
bool roster_claim(Roster *roster, const ClubFolder *club, const KeyHash *key, const char *name,
                  FileError *failure)
{
    int lock = club_folder_lock(club);
    const bool claimed = claim_name(roster, club, key, name, failure);
    club_folder_unlock(&lock);
    return claimed;
}

void roster_add_local(Roster *roster, const ClubFolder *club, const char *name, FileError *failure)
{
    if (index_find(&roster->by_name, name_id(name)) < 0)
        add_line(roster, club, "players", line_format(LOCAL_USER_KEY "\tname\t%s", name).text,
                 failure);
}

bool roster_link(Roster *roster, const ClubFolder *club, const KeyHash *key, const KeyHash *first,
                 FileError *failure)
{
    *failure = (FileError){0};
    const int at = index_find(&roster->by_id, key_id(first));
    if (at >= 0 && roster_first_account(roster, at)->link_count + 1 >= MOST_KEYS_EACH)
        return error_at(&failure->error, 0, "That player has %d keys already.", MOST_KEYS_EACH);
    return add_line(roster, club, "players",
                    line_format("%s\tlink\t%s", key->text, first->text).text, failure);
}

bool roster_bar(Roster *roster, const ClubFolder *club, const char *name, FileError *failure)
{
    const KeyHash key = roster_key(roster, roster_find(roster, name).id);
    const char *kind = key.text[0] ? "barred" : "forbidden";
    club_file_make(club, kind);
    return add_line(roster, club, kind,
                    key.text[0] ? line_format("%s # %s", key.text, name).text
                                : name_skeleton(slice_of(name), false).text,
                    failure);
}

static void write_missing_claims(FILE *stream, const void *content)
{
    const Roster *roster = content;
    for (int i = 0; i < roster->claim_count; i++) {
        const Claim *claim = &roster->claims[i];
        if (!claim->in_players)
            fprintf(stream, "%s\tname\t%s\n", roster->accounts[claim->account].key.text,
                    claim->name);
    }
}

void roster_copy_claims(Roster *roster, const ClubFolder *club, FileError *failure)
{
    const Bytes lines = bytes_written(write_missing_claims, roster);
    if (lines.length > 0) {
        lines.data[lines.length - 1] = '\0';
        add_line(roster, club, "players", lines.data, failure);
    }
    free(lines.data);
}
