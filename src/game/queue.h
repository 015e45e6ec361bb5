/* Bricks that wait for something. All in one queue wait equally long, so the first is due first. */
#ifndef BREAKOUT_GAME_QUEUE_H
#define BREAKOUT_GAME_QUEUE_H

#include "game/grid.h"

typedef struct Appointment {
    int32_t due;
    BrickId id;
    int32_t width; /* kept here because the brick may be gone by then */
} Appointment;

typedef struct Queue {
    Appointment *ring;
    int first, count, capacity;
} Queue;

Queue queue_create(int capacity);
void queue_destroy(Queue *queue);

/* A full queue takes no more. */
void queue_add(Queue *queue, Appointment appointment);
bool queue_take_due(Queue *queue, int now, Appointment *appointment);

#endif
