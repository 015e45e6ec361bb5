/* The commands with which a host looks after a club. */
#include "cli/commands.h"
#include "club/ladder.h"
#include "club/players/roster_changes.h"
#include "club/records/board.h"
#include "club/visit.h"
#include "store/score_book.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

enum { NAME_COLUMNS = 16 };
enum { VISITS_SHOWN = 20, PROBLEMS_SHOWN = 30, DEEPEST = 6, LEAST_FREE_MEBIBYTES = 16 };

static bool open_club(Visit *visit, const Options *options)
{
    FileError failure;
    visit_look_in(visit, (VisitSetup){.club = options->club}, &failure);
    if (!visit->joined)
        file_error_print(&visit->club_failure);
    return visit->joined;
}

static Line describe_time(time_t time)
{
    Line text = {"?"};
    struct tm parts;
    if (gmtime_r(&time, &parts))
        strftime(text.text, sizeof text.text, "%Y-%m-%d %H:%M", &parts);
    return text;
}

static void report_members(const Club *club)
{
    const Members members = club_members(club);
    printf("Here now: %d\n", members.seats_taken);
    for (int i = 0; i < members.count; i++) {
        const Presence *member = &members.list[i];
        const int padding = max_int(NAME_COLUMNS - text_width(member->name), 0);
        printf("  %s%*s  %s\n", member->name, padding, "", member->doing);
    }
    free(members.list);
}

static void report_visits(const Visit *visit)
{
    const ClubFolder *club = &visit->club.folder;
    const ClubListing seen = club_folder_list(club, "seen");
    const Entries visits = {allocate((size_t)seen.count + 1, sizeof(BoardEntry)), seen.count};
    for (int i = 0; i < seen.count; i++) {
        slice_to_number(slice_of(seen.files[i].name), UINT64_MAX, &visits.list[i].id);
        visits.list[i].time = club_file_status(club, seen.files[i]).st_mtime;
    }
    entries_sort(visits, BOARD_VISITS);
    printf("\nRecent visits, in UTC: %d of %d\n", min_int(visits.count, VISITS_SHOWN),
           visits.count);
    for (int i = 0; i < min_int(visits.count, VISITS_SHOWN); i++) {
        const Identity who = roster_identify(&visit->roster, visits.list[i].id);
        const KeyHash key = roster_key(&visit->roster, who.id);
        printf("  %s  %s%s%s\n", describe_time((time_t)visits.list[i].time).text,
               who.hidden    ? "(barred)"
               : who.id != 0 ? who.name
                             : "a guest",
               key.text[0] ? "  " : "", key.text);
    }
    free(visits.list);
    free(seen.files);
}

typedef struct Inspection {
    const ClubFolder *club;
    Line problems[PROBLEMS_SHOWN];
    int count;
} Inspection;

static void add_problem(Inspection *inspection, const char *path, const char *problem)
{
    if (problem && inspection->count++ < PROBLEMS_SHOWN)
        inspection->problems[inspection->count - 1] =
            line_of(slice_of(line_format("%.120s: %s", path, problem).text));
}

/* The host's own files at the top need only be readable. */
static const char *find_problem(const ClubFolder *club, const struct stat *status, const char *name)
{
    static const char *const HOSTS_OWN[] = {"barred", "forbidden", "message"};
    const bool folder = S_ISDIR(status->st_mode);
    const bool read_only = FIND_NAMED(HOSTS_OWN, slice_of(name)) >= 0;
    const mode_t needed = S_IROTH | (read_only ? 0 : S_IWOTH) | (folder ? S_IXOTH : 0);
    const bool for_group = club->mode & S_IWGRP;
    const int shift = !for_group && status->st_uid == club->owner ? 6
                      : status->st_gid == club->group             ? 3
                                                                  : 0;
    if (!folder && !S_ISREG(status->st_mode))
        return S_ISLNK(status->st_mode) ? "a symbolic link, which the game does not follow"
                                        : "not a regular file";
    if ((status->st_mode >> shift & needed) != needed)
        return read_only ? "the players cannot read it; check its owner and mode"
                         : "the players cannot read and write it; check its owner and mode";
    if (!folder && !read_only && status->st_nlink > 1)
        return "it has a second hard link, such as cp -al makes, so the game will not write to it";
    if (!folder && status->st_size > (off_t)(CLUB_JOURNAL_MEBIBYTES - 1) << 20)
        return "it has reached the limit on a file's size";
    return NULL;
}

/* Returns the bytes that this entry of the club takes on the disk, with all that is in it. */
/* NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than DEEPEST. */
static int64_t inspect(Inspection *inspection, const char *name, int depth)
{
    Path path;
    struct stat status;
    if (!path_format(&path, "%s/%s", inspection->club->path.text, name) ||
        lstat(path.text, &status) != 0)
        return 0;
    add_problem(inspection, name, find_problem(inspection->club, &status, name));
    int64_t bytes = (int64_t)status.st_blocks * 512;
    DIR *entries = S_ISDIR(status.st_mode) && depth < DEEPEST ? opendir(path.text) : NULL;
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        path_format(&path, "%s%s%s", depth > 0 ? name : "", depth > 0 ? "/" : "", entry->d_name);
        const int64_t size = inspect(inspection, path.text, depth + 1);
        if (depth == 0 && size > 0)
            printf("  %9" PRId64 " kB  %s\n", size / 1024, line_of(slice_of(path.text)).text);
        bytes += size;
    }
    if (entries)
        closedir(entries);
    return bytes;
}

static void add_failure(Inspection *inspection, const FileError *failure)
{
    const char *name = path_last_name(failure->file.text);
    if (file_error_found(failure))
        add_problem(inspection,
                    failure->error.line ? line_format("%s:%d", name, failure->error.line).text
                                        : name,
                    failure->error.cause);
}

static void report_folder(Visit *visit)
{
    const ClubFolder *club = &visit->club.folder;
    Inspection inspection = {.club = club};
    puts("\nDisk use:");
    printf("  %9" PRId64 " kB  in all\n", inspect(&inspection, ".", 0) / 1024);
    struct statvfs disk;
    if (fstatvfs(club->descriptor, &disk) == 0 &&
        (uint64_t)disk.f_bavail * disk.f_frsize < (uint64_t)LEAST_FREE_MEBIBYTES << 20)
        add_problem(&inspection, ".", "the disk is full, or nearly");
    if (club->mode & S_IWOTH)
        add_problem(&inspection, ".", "anyone on this machine can write in it");
    FileError failure;
    free(ladder_load(club, &visit->roster, &failure).ratings);
    add_failure(&inspection, &failure);
    add_failure(&inspection, &visit->roster.failure);
    add_failure(&inspection, &visit->roster.bars_failure);
    ScoreBook book = score_book_load(visit->profile);
    score_book_destroy(&book);
    add_failure(&inspection, &visit->profile->warnings[0]);

    printf(inspection.count > 0 ? "\nProblems: %d\n" : "\nNothing is wrong.\n", inspection.count);
    for (int i = 0; i < min_int(inspection.count, PROBLEMS_SHOWN); i++)
        printf("  %s\n", inspection.problems[i].text);
}

int command_report(const Options *options)
{
    Visit visit;
    const bool opened = open_club(&visit, options);
    if (opened) {
        report_members(&visit.club);
        report_visits(&visit);
        report_folder(&visit);
    }
    visit_end(&visit);
    return opened ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Whether a key, a local user or a guest's score has this name. */
static bool is_in_use(Visit *visit, Identity who)
{
    bool found = who.hidden || roster_identify(&visit->roster, who.id).named ||
                 roster_key(&visit->roster, who.id).text[0];
    ScoreBook book = score_book_load(visit->profile);
    for (int i = 0; i < book.name_count; i++)
        found |= book.names[i].id == who.id;
    score_book_destroy(&book);
    return found || ladder_has(&visit->club.folder, &visit->roster, who.id);
}

static bool bar(Visit *visit, const char *name, FileError *failure)
{
    const ClubFolder *club = &visit->club.folder;
    const Identity who = roster_find(&visit->roster, name);
    *failure = (FileError){0};
    if (!is_in_use(visit, who))
        return error_at(&failure->error, 0, "nobody in the club is called '%s'", name);
    /* A list that belonged to root could not be read by the visitors' games. */
    if (geteuid() == 0 && (setgid(club->group) != 0 || setuid(club->owner) != 0))
        return error_from_errno(&failure->error);
    if (!who.hidden && !roster_bar(&visit->roster, club, name, failure))
        return false;
    const int ended = door_put_out(&visit->club, &visit->roster, who.id);
    printf(roster_key(&visit->roster, who.id).text[0]
               ? "The key of %s is barred, and the name is hidden. Visits ended: %d.\n"
               : "No key owns %s, so the name is forbidden, and hidden. Visits ended: %d.\n",
           name, ended);
    return true;
}

int command_bar(const Options *options)
{
    Visit visit;
    FileError failure = {0};
    const bool barred = open_club(&visit, options) &&
                        bar(&visit, line_of(slice_trim(slice_of(options->barred))).text, &failure);
    if (file_error_found(&failure))
        file_error_print(&failure);
    visit_end(&visit);
    return barred ? EXIT_SUCCESS : EXIT_FAILURE;
}
