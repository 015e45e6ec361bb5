/* Bricks that are joined by their edges, and that fall together when they are cut loose. */
#ifndef BREAKOUT_GAME_BRICKS_CLUSTER_H
#define BREAKOUT_GAME_BRICKS_CLUSTER_H

#include "game/engine/grid.h"
#include "game/objects/kinds.h"

/* A larger cluster counts as attached, which bounds the time that a search takes. */
enum { LARGEST_CLUSTER = 200 };

typedef struct Cluster {
    BrickId bricks[LARGEST_CLUSTER];
    int count;
    int top;       /* its highest row */
    bool attached; /* to the ceiling or a wall brick; if so, the search stopped early */
} Cluster;

/* Gathers the cluster of the brick in this cell, if there is one. */
void cluster_gather(Game *game, Cluster *cluster, int column, int row);

/*
 * Call when a brick has been broken. A cluster hangs from what it is attached to, or else from its
 * highest bricks. Any part that is no longer joined to those falls.
 */
void clusters_cut(Game *game, Span broken);

#endif
