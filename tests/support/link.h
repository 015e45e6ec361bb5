/* One direction of a network link, with a set delay and rate and a buffer that never fills. */
#ifndef BREAKOUT_SUPPORT_LINK_H
#define BREAKOUT_SUPPORT_LINK_H

#include "base/clock.h"
#include "base/file.h"

typedef struct Packet {
    Micros sent, arrives;
    Bytes bytes;
} Packet;

typedef struct Link {
    Micros delay;
    int rate;     /* in bytes a second, or 0 for no limit */
    bool stalled; /* nothing arrives */
    Micros busy_until;
    Packet *packets;
    int first, count;
} Link;

void link_send(Link *link, Slice bytes, Micros now);
Micros link_next_arrival(const Link *link);

/* The packet is good until the link is destroyed or sent to. NULL if none has arrived. */
const Packet *link_receive(Link *link, Micros now);
void link_destroy(Link *link);

#endif
