/* What the writer and the reader of recordings agree on. breakout(5) describes the format. */
#ifndef BREAKOUT_RUN_RECORDING_FORMAT_H
#define BREAKOUT_RUN_RECORDING_FORMAT_H

#include "game/game.h"
#include "store/category.h"

enum {
    RECORDING_VERSION = 2,
    RECORDING_MOST_MEBIBYTES = 16,
    RECORDING_MOST_LEVELS = 5000,
    RECORDING_MOST_TICKS = SECONDS(12 * 60 * 60),
    TICKS_PER_CHECKSUM = SECONDS(1),
};

/* Input is written as words, each a number and then one of these or an input's letter. */
enum { MARK_TICKS = '.', MARK_CHECKSUM = '=', MARK_LANE = 'w' };

/* What a recording says of the run as a whole. */
typedef struct RecordingHeading {
    Category category;
    char title[NAME_SIZE];
    int level_count;
    bool repeats;
    char script[16];        /* that played it, or empty for a person */
    char table[LABEL_SIZE]; /* the category's label; version 1 has no other fields */
} RecordingHeading;

/* All but the category. */
Record heading_record(RecordingHeading *heading);

/* The members of an Input, each named by its letter. */
extern const Attribute INPUTS[];
extern const int INPUT_COUNT;

/*
 * The checksum covers the state that any change of rules soon affects. It is the same on any
 * machine.
 */
uint32_t game_checksum(const Game *game);

#endif
