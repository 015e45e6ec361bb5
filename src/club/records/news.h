/* What has happened in the club since a player's last visit. */
#ifndef BREAKOUT_CLUB_RECORDS_NEWS_H
#define BREAKOUT_CLUB_RECORDS_NEWS_H

#include "club/records/published.h"

enum { MOST_NEWS = 5 };

typedef enum Verb { VERB_RACE, VERB_PLAY, VERB_WATCH } Verb;

extern const char *const VERB_NAMES[];

typedef struct NewsItem {
    Line text;
    Verb verb;
    Track track;    /* to race, against the player of `entry` */
    Published pack; /* to play */
    Board board;    /* on which `entry` is to be watched */
    BoardEntry entry;
} NewsItem;

typedef struct News {
    NewsItem items[MOST_NEWS]; /* what concerns the player comes first */
    int count;
} News;

/* When the player was last shown the news, or 0. */
Micros news_last_seen(const ClubFolder *club, PlayerId player);
void news_mark_seen(const ClubFolder *club, PlayerId player);

News news_since(const ClubFolder *club, const Roster *roster, PlayerId player, Micros since);

#endif
