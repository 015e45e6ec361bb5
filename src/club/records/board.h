/*
 * A list in the club that many processes add to. It is a folder with a file for each entry, and the
 * files' names hold all that a table shows, so that reading it opens no file. An entry appears by
 * one rename, so no lock is needed, and a kill leaves it either whole or absent.
 */
#ifndef BREAKOUT_CLUB_RECORDS_BOARD_H
#define BREAKOUT_CLUB_RECORDS_BOARD_H

#include "base/clock.h"
#include "club/players/roster.h"

/* Each comment names what such a board belongs to, and then an entry's id, value and content. */
typedef enum BoardKind {
    BOARD_TIMES,   /* a track: player, ticks, recording */
    BOARD_TRACKS,  /* the club: track, the last player to set a time, the Track */
    BOARD_PLAYER,  /* a player: track, the size of their recording */
    BOARD_LOSSES,  /* a player: track on which they have lost the first place */
    BOARD_DAY,     /* a day's challenge: player, points, recording */
    BOARD_DAYS,    /* the club: day */
    BOARD_TRIES,   /* a player: one entry, with their streak and the last day that they tried */
    BOARD_PACKS,   /* the club: published pack, its author, its name and levels */
    BOARD_PLAYED,  /* a pack: player */
    BOARD_LIKED,   /* a pack: player */
    BOARD_CLEARED, /* the club: pack, the last player to clear it */
    BOARD_VISITS,  /* a player: one entry, dated when they last saw the news */
    BOARD_KIND_COUNT,
} BoardKind;

enum { ENTRY_SIZE = 1 << 20 }; /* the most bytes in an entry's content */

typedef struct Board {
    const ClubFolder *club;
    BoardKind kind;
    uint64_t id; /* of its track, player, day or pack; 0 for the club's own */
} Board;

typedef struct BoardEntry {
    uint64_t id, value;
    Micros time; /* by the calendar's clock */
} BoardEntry;

typedef struct Entries {
    BoardEntry *list; /* the holder frees it */
    int count;
} Entries;

static inline Board board_of(const ClubFolder *club, BoardKind kind, uint64_t id)
{
    return (Board){club, kind, id};
}

/*
 * Lists the best entry of each id, in order: fastest time, most points, or else newest first. If a
 * roster is given, the ids are players' ids, and barred players are left out.
 */
Entries board_list(Board board, const Roster *roster);

/* Sorts entries as a board of this kind does. */
void entries_sort(Entries entries, BoardKind kind);

/* The index of the entry with this id, or -1. The roster may be NULL, as above. */
int entries_place(Entries entries, const Roster *roster, uint64_t id);

/* As in "2nd of 9". The place is from 0. */
Line place_describe(int place, int count);

/* The best entry with this id. It zeroes `entry` if there is none. */
bool board_find(Board board, const Roster *roster, uint64_t id, BoardEntry *entry);

typedef enum Writing {
    WRITE_SYNCED, /* it outlasts a power cut */
    WRITE_QUICK,  /* it only outlasts a kill, and so does not wait for the disk */
    WRITE_FIRST,  /* with no content; it fails quietly if that very entry is there already */
} Writing;

/* Afterwards, only the best entry with its id is left. */
bool board_put(Board board, BoardEntry entry, Slice content, Writing writing, FileError *failure);

/* Adds an entry with no content, dated now. Use it where losing the entry would do little harm. */
void board_note(Board board, uint64_t id, uint64_t value);

/* Reads at most `most` bytes of the content. The holder frees them. */
Bytes board_read(Board board, BoardEntry entry, size_t most);

void board_remove(Board board, uint64_t id);
void board_remove_all(Board board);

/*
 * Locks the board until the returned descriptor is closed. It never waits, and returns -1 on
 * failure.
 */
int board_lock(Board board, Error *error);

#endif
