#include "support/link.h"

#include <stdlib.h>

void link_send(Link *link, Slice bytes, Micros now)
{
    link->busy_until = max_micros(link->busy_until, now);
    if (link->rate > 0)
        link->busy_until += MILLIS(1000) * (Micros)bytes.length / link->rate;
    link->packets = make_room(link->packets, link->count, sizeof *link->packets);
    link->packets[link->count++] = (Packet){now, link->busy_until + link->delay, bytes_copy(bytes)};
}

Micros link_next_arrival(const Link *link)
{
    return link->first < link->count && !link->stalled ? link->packets[link->first].arrives : NEVER;
}

const Packet *link_receive(Link *link, Micros now)
{
    return link_next_arrival(link) <= now ? &link->packets[link->first++] : NULL;
}

void link_destroy(Link *link)
{
    for (int i = 0; i < link->count; i++)
        free(link->packets[i].bytes.data);
    free(link->packets);
    *link = (Link){0};
}
