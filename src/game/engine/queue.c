#include "game/engine/queue.h"

#include "base/util.h"

#include <stdlib.h>

Queue queue_create(int capacity)
{
    return (Queue){.ring = allocate((size_t)capacity, sizeof(Timer)), .capacity = capacity};
}

void queue_destroy(Queue *queue)
{
    free(queue->ring);
    *queue = (Queue){0};
}

void queue_add(Queue *queue, Timer timer)
{
    if (queue->count < queue->capacity)
        queue->ring[(queue->first + queue->count++) % queue->capacity] = timer;
}

bool queue_take_due(Queue *queue, int now, Timer *timer)
{
    if (queue->count == 0 || queue->ring[queue->first].due > now)
        return false;
    *timer = queue->ring[queue->first];
    queue->first = (queue->first + 1) % queue->capacity;
    queue->count--;
    return true;
}
