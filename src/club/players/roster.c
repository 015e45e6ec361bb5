#include "club/players/roster.h"

#include "base/clock.h"
#include "club/players/lookalike.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* In "players", this stands for the key of a local user. */
#define NO_KEY "-"
#define NO_NAME "(no name)"

typedef struct Account {
    PlayerId id;
    KeyHash key; /* empty for a local user */
    int first;   /* the account that it is linked to, or itself */
    int claim;   /* its present name, or -1 */
    int name_count, link_count;
    bool barred;
} Account;

typedef struct Claim {
    char name[PLAYER_NAME_SIZE];
    int account;
    bool in_names, in_players, forbidden;
} Claim;

/* The id of a key is odd and that of a name is even, so no name can be made to pass for a key. */
PlayerId key_id(const KeyHash *key)
{
    return slice_hash(slice_of(key->text)) | 1;
}

static uint64_t skeleton_id(const char *name)
{
    return slice_hash(slice_of(name_skeleton(slice_of(name), false).text));
}

static int add_account(Roster *roster, PlayerId id, KeyHash key)
{
    int at = index_find(&roster->by_id, id);
    if (at < 0) {
        at = roster->account_count++;
        roster->accounts = make_room(roster->accounts, at, sizeof(Account));
        roster->accounts[at] = (Account){id, key, .first = at, .claim = -1};
        index_set(&roster->by_id, id, at);
    }
    return at;
}

static int add_key(Roster *roster, Slice text)
{
    KeyHash key;
    text_copy_printable(key.text, sizeof key.text, text);
    return add_account(roster, key_id(&key), key);
}

static Account *first_account(const Roster *roster, int at)
{
    return &roster->accounts[roster->accounts[at].first];
}

bool roster_forbids(const Roster *roster, const char *name)
{
    if (roster->forbidden_count == 0)
        return false;
    const Line skeleton = name_skeleton(slice_of(name), false);
    for (int i = 0; i < roster->forbidden_count; i++) {
        const char *pattern = roster->forbidden[i];
        if (strchr(pattern, '*') ? fnmatch(pattern, skeleton.text, 0) == 0
                                 : strcmp(pattern, skeleton.text) == 0)
            return true;
    }
    return false;
}

/* The first line with a name decides whose it is. Returns NULL if it is someone else's. */
static Claim *add_claim(Roster *roster, Slice key, Slice name)
{
    Claim claim = {0};
    text_copy_printable(claim.name, sizeof claim.name, name);
    const PlayerId id = name_id(claim.name);
    claim.account =
        slice_is(key, NO_KEY) ? add_account(roster, id, (KeyHash){""}) : add_key(roster, key);
    const int at = index_find(&roster->by_name, id);
    if (at >= 0)
        return first_account(roster, roster->claims[at].account) ==
                       first_account(roster, claim.account)
                   ? &roster->claims[at]
                   : NULL;
    claim.forbidden = roster_forbids(roster, claim.name);
    roster->claims = make_room(roster->claims, roster->claim_count, sizeof claim);
    index_set(&roster->by_name, id, roster->claim_count);
    roster->claims[roster->claim_count] = claim;
    return &roster->claims[roster->claim_count++];
}

static void add_link(Roster *roster, int second, int first)
{
    first = roster->accounts[first].first;
    second = roster->accounts[second].first;
    for (int i = 0; i < roster->account_count && first != second; i++) {
        if (roster->accounts[i].first == second) {
            roster->accounts[i].first = first;
            roster->accounts[first].link_count++;
        }
    }
}

static bool take_player(Slice line, void *context)
{
    Roster *roster = context;
    const Slice key = slice_take_word(&line);
    const Slice verb = slice_take_word(&line);
    if (line.length == 0 || !(slice_is(verb, "link") || slice_is(verb, "name")))
        return false;
    if (slice_is(verb, "link")) {
        const int second = add_key(roster, key);
        add_link(roster, second, add_key(roster, line));
        return true;
    }
    Claim *claim = add_claim(roster, key, line);
    if (claim)
        claim->in_players = true;
    if (claim && slice_is(key, NO_KEY)) {
        claim->in_names = true;
        roster->accounts[claim->account].claim = (int)(claim - roster->claims);
    }
    return true;
}

/* A key's last line gives its present name. */
static bool take_name(Slice line, void *context)
{
    Roster *roster = context;
    const Slice key = slice_take_word(&line);
    Claim *claim = line.length > 0 ? add_claim(roster, key, line) : NULL;
    if (claim) {
        text_copy_printable(claim->name, sizeof claim->name, line);
        claim->in_names = true;
        const int at = add_key(roster, key);
        roster->accounts[at].claim = (int)(claim - roster->claims);
        roster->accounts[at].name_count++;
    }
    return line.length > 0;
}

/* A key may stand anywhere before a comment, so that the output of "ssh-keygen -l" will do. */
static bool take_bar(Slice line, void *context)
{
    Roster *roster = context;
    line = slice_take_until(&line, '#');
    for (KeyHash key; (key = key_hash_take(&line)).text[0];) {
        const int at = add_account(roster, key_id(&key), key);
        first_account(roster, at)->barred = true;
    }
    return true;
}

static bool take_forbidden(Slice line, void *context)
{
    Roster *roster = context;
    const Line pattern = name_skeleton(slice_take_until(&line, '#'), true);
    roster->forbidden = make_room(roster->forbidden, roster->forbidden_count, sizeof(char *));
    if (pattern.text[0])
        roster->forbidden[roster->forbidden_count++] = or_out_of_memory(strdup(pattern.text));
    return true;
}

/* Nothing of this file is ever shown, so it may be a link to a list that is kept elsewhere. */
static void read_bars(Roster *roster, const ClubFolder *club)
{
    Journal journal = club_journal(club, "barred", &(Path){{0}});
    journal.in_club = false;
    struct stat status;
    if (stat(journal.path, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_size <= (off_t)CLUB_JOURNAL_MEBIBYTES << 20)
        journal_read(&journal, take_bar, roster, &roster->bars_failure);
}

static Identity identity_of(const Roster *roster, const Account *account)
{
    const Claim *claim = account->claim < 0 ? NULL : &roster->claims[account->claim];
    Identity identity = {account->id, NO_NAME, .named = claim && !claim->forbidden};
    identity.hidden = account->barred || (!account->key.text[0] && !identity.named);
    if (identity.named && !identity.hidden)
        memcpy(identity.name, claim->name, sizeof identity.name);
    return identity;
}

void roster_update(Roster *roster, const ClubFolder *club)
{
    /* A claim is written to "names" first, so in this order a new one never seems deleted. */
    static const struct {
        const char *kind;
        JournalReader *reader;
    } FILES[] = {{"forbidden", take_forbidden}, {"players", take_player}, {"names", take_name}};
    uint64_t stamp = 1 + file_stamp(club_journal(club, "barred", &(Path){{0}}).path);
    for (int i = 0; i < COUNT_OF(FILES); i++)
        stamp = stamp * 31 + file_stamp(club_journal(club, FILES[i].kind, &(Path){{0}}).path);
    if (stamp == roster->stamp)
        return;
    roster_destroy(roster);
    roster->stamp = stamp;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const Journal journal = club_journal(club, FILES[i].kind, &(Path){{0}});
        FileError failure;
        journal_read(&journal, FILES[i].reader, roster, &failure);
        if (!file_error_found(&roster->failure))
            roster->failure = failure;
    }
    read_bars(roster, club);
    roster->identities = allocate((size_t)roster->account_count + 1, sizeof(Identity));
    for (int i = 0; i < roster->account_count; i++)
        roster->identities[i] = identity_of(roster, first_account(roster, i));
}

void roster_destroy(Roster *roster)
{
    for (int i = 0; i < roster->forbidden_count; i++)
        free(roster->forbidden[i]);
    free(roster->forbidden);
    free(roster->accounts);
    free(roster->identities);
    free(roster->claims);
    free(roster->by_id.slots);
    free(roster->by_name.slots);
    *roster = (Roster){0};
}

Identity roster_identify(const Roster *roster, PlayerId id)
{
    const int at = index_find(&roster->by_id, id);
    return at < 0 ? (Identity){id, .name = NO_NAME} : roster->identities[at];
}

Identity roster_find(const Roster *roster, const char *name)
{
    Identity identity = {name_id(name), .named = true};
    const int at = index_find(&roster->by_name, identity.id);
    if (at >= 0)
        return roster_identify(roster, roster->accounts[roster->claims[at].account].id);
    identity.hidden = roster_forbids(roster, name);
    text_copy_printable(identity.name, sizeof identity.name, slice_of(name));
    return identity;
}

Identity roster_resolve(const Roster *roster, PlayerId id, const char *name)
{
    return id != 0 ? roster_identify(roster, id) : roster_find(roster, name);
}

KeyHash roster_key(const Roster *roster, PlayerId id)
{
    const int at = index_find(&roster->by_id, id);
    return at < 0 ? (KeyHash){""} : first_account(roster, at)->key;
}

KeyHash roster_first_key(const Roster *roster, KeyHash key)
{
    const KeyHash first = roster_key(roster, key_id(&key));
    return first.text[0] ? first : key;
}

bool visitor_folder(const ClubFolder *club, KeyHash key, Path *folder)
{
    for (char *slash = key.text; (slash = strchr(slash, '/'));)
        *slash = '_';
    return path_format(folder, "%s/visitors/%s", club->path.text, key.text + strlen(KEY_PREFIX));
}

/* Those with no name are "guest" or "newcomer" with a number, and the scripts are "computer:" with
 * their strength. */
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
        if (!refused && first_account(roster, claim->account)->id != id)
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
        add_line(roster, club, "players", line_format(NO_KEY "\tname\t%s", name).text, failure);
}

bool roster_link(Roster *roster, const ClubFolder *club, const KeyHash *key, const KeyHash *first,
                 FileError *failure)
{
    *failure = (FileError){0};
    const int at = index_find(&roster->by_id, key_id(first));
    if (at >= 0 && first_account(roster, at)->link_count + 1 >= MOST_KEYS_EACH)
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
