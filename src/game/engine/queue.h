/* Timers on bricks. All timers in a queue are equally long, so the oldest is always due next. */
#ifndef BREAKOUT_GAME_ENGINE_QUEUE_H
#define BREAKOUT_GAME_ENGINE_QUEUE_H

#include "game/engine/grid.h"

typedef struct Timer {
    int32_t due;
    BrickId id;
    int32_t width; /* kept here because the brick may be gone by then */
    bool unearned; /* a blast that the rescue set off */
} Timer;

typedef struct Queue {
    Timer *ring;
    int first, count, capacity;
} Queue;

Queue queue_create(int capacity);
void queue_destroy(Queue *queue);

/* A full queue takes no more. */
void queue_add(Queue *queue, Timer timer);
bool queue_take_due(Queue *queue, int now, Timer *timer);

#endif
