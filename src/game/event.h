/* What happened in a tick, for those who show it. The rules never read these. */
#ifndef BREAKOUT_GAME_EVENT_H
#define BREAKOUT_GAME_EVENT_H

#include "game/colour.h"
#include "game/units.h"

#include <stdbool.h>

typedef enum EventKind {
    EVENT_BRICK_BROKEN,
    EVENT_BRICK_HIT,
    EVENT_BRICK_CHANGED, /* it has healed or grown */
    EVENT_BLAST,
    EVENT_STRIKE,
    EVENT_ENEMY_KILLED,
    EVENT_CAUGHT,
    EVENT_PADDLE_HIT,
    EVENT_BALL_RETURNED,
    EVENT_BALL_LOST,
    EVENT_LIFE_LOST,
    EVENT_KIND_COUNT,
} EventKind;

typedef struct Event {
    EventKind kind;
    Span span;
    Colour colour;
    int32_t points;
} Event;

enum { MAX_EVENTS = 256 };

typedef struct Events {
    Event list[MAX_EVENTS];
    int count;
    bool incomplete; /* more changed than the list tells */
} Events;

static inline void events_add(Events *events, Event event)
{
    if (events->count < MAX_EVENTS)
        events->list[events->count++] = event;
    else
        events->incomplete = true;
}

#endif
