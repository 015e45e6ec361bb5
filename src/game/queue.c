#include "game/queue.h"

#include "base/util.h"

#include <stdlib.h>

Queue queue_create(int capacity)
{
    return (Queue){.ring = allocate((size_t)capacity, sizeof(Appointment)), .capacity = capacity};
}

void queue_destroy(Queue *queue)
{
    free(queue->ring);
    *queue = (Queue){0};
}

void queue_add(Queue *queue, Appointment appointment)
{
    if (queue->count < queue->capacity)
        queue->ring[(queue->first + queue->count++) % queue->capacity] = appointment;
}

bool queue_take_due(Queue *queue, int now, Appointment *appointment)
{
    if (queue->count == 0 || queue->ring[queue->first].due > now)
        return false;
    *appointment = queue->ring[queue->first];
    queue->first = (queue->first + 1) % queue->capacity;
    queue->count--;
    return true;
}
