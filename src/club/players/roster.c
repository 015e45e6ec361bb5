#include "club/players/roster.h"

#include "club/players/lookalike.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The id of a key is odd and that of a name is even, so no name can be made to pass for a key. */
PlayerId key_id(const KeyHash *key)
{
    return slice_hash(slice_of(key->text)) | 1;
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
    claim.account = slice_is(key, LOCAL_USER_KEY) ? add_account(roster, id, (KeyHash){""})
                                                  : add_key(roster, key);
    const int at = index_find(&roster->by_name, id);
    if (at >= 0)
        return roster_first_account(roster, roster->claims[at].account) ==
                       roster_first_account(roster, claim.account)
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
    if (claim && slice_is(key, LOCAL_USER_KEY)) {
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
        roster_first_account(roster, at)->barred = true;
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
        roster->identities[i] = identity_of(roster, roster_first_account(roster, i));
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
    return at < 0 ? (KeyHash){""} : roster_first_account(roster, at)->key;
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
