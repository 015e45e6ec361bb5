/*
 * The numbers that the game is tuned by. A new number must mean the old behaviour when it is 0,
 * since that is the value that older recordings give it.
 */
#ifndef BREAKOUT_GAME_SETUP_RULES_H
#define BREAKOUT_GAME_SETUP_RULES_H

#include "base/attribute.h"
#include "game/ascent_0/perk.h"
#include "game/objects/power.h"
#include "game/objects/species.h"

/*
 * An edition names the whole behaviour of the rules: their numbers, their code and the built-in
 * levels. A released edition never changes. Release 2.0 is edition 0.
 */
enum { LATEST_EDITION = 1 };

enum { MAX_LIVES = 9 };

typedef enum Difficulty { EASY, NORMAL, HARD, DIFFICULTY_COUNT } Difficulty;

typedef struct DifficultyInfo {
    const char *name;
    int lives;
    int paddle_width;
    Fixed start_speed, top_speed;
    int points_percent;
} DifficultyInfo;

extern const DifficultyInfo DIFFICULTIES[DIFFICULTY_COUNT];

/* NULL past the last. */
const char *difficulty_name(int difficulty);

/* Times are in ticks, widths in columns, and speeds in Fixed lengths per tick. */
typedef struct Rules {
    int32_t edition;

    /* The player. */
    int32_t lives;
    int32_t points_percent;
    int32_t unlimited_balls; /* 1 if a lost ball costs no life */

    /* The paddle. */
    int32_t paddle_width; /* in a standard field */
    int32_t narrowest_paddle;
    int32_t most_paddle_growth;
    int32_t centre_sine; /* of a return's angle from the vertical: 13 degrees */
    int32_t tip_sine;    /* 58 degrees */
    int32_t ghost_delay; /* how long a ghost paddle rests before it fades */

    /* The ball. */
    int32_t start_speed;
    int32_t top_speed;
    int32_t speed_steps; /* from the starting speed to the top speed */
    int32_t speed_step_time;
    int32_t bounces_before_nudge; /* that do no damage */
    int32_t longest_hold;         /* on a sticky paddle */
    int32_t longest_idle_flight;  /* without a hit, before it is put back on the paddle */
    int32_t weak_percent;         /* of a weak ball's hits do no damage */

    /* Bricks. */
    int32_t fuse_time;
    int32_t healing_time;

    /* Capsules. */
    int32_t capsule_speed;
    int32_t capsule_gravity;
    int32_t magnet_pull;
    int32_t swarm_pull;          /* on good capsules in a swarm level */
    int32_t most_lucky_capsules; /* none drops by luck while this many are falling */
    int32_t split_interval;      /* in a swarm level */

    /* Shots. */
    int32_t reload_time;
    int32_t shot_speed;

    /* Enemies. */
    int32_t drifter_interval;
    int32_t stun_time;
    int32_t fury_per_phase; /* percent more of a boss's speed, and of its attacks */
    int32_t weak_point_damage;
    int32_t body_damage;   /* of any other hit, but at least 1 */
    int32_t warning_time;  /* from an attack's mark to its strike */
    int32_t room_to_dodge; /* between two marks, beyond the paddle's width */
    int32_t grace_time;   /* before and after a return of the last ball, when attacks are parried */
    int32_t attacks_lead; /* 1 if they also cover the way from the paddle to below the ball */
    int32_t dying_time;   /* how long a boss takes to die; with 0 it also gives no life */

    /* Rows that descend. */
    int32_t first_rows;
    int32_t few_rows; /* the next row comes early if the bricks left would not fill this many */
    int32_t hurried_descent;
    int32_t doubling_depth;      /* by this depth, rows come twice as often */
    int32_t empty_percent;       /* of a new row's places */
    int32_t explosive_percent;   /* of a new row's bricks */
    int32_t most_living_percent; /* growing and healing bricks, which get commoner with depth */
    int32_t most_strong_percent; /* likewise */

    /* Versus. */
    int32_t row_cost;      /* the charge that sends one row; 0 outside versus */
    int32_t fallen_charge; /* the charge for each brick that falls */
    int32_t row_wait;      /* before rows that have been sent begin to come in */
    int32_t row_interval;  /* between those rows */

    /* Rescue. */
    int32_t rescue_delay;        /* without progress */
    int32_t boss_rescue_delay;   /* the same while a boss lives, if it is not 0 */
    int32_t hits_to_ease_rescue; /* after this many, the next help is one step weaker */
    int32_t rescue_spares_aim;   /* 1 if it turns no return that would hit something anyway */
    int32_t gift_rows;           /* above the paddle */

    /* The score. */
    int32_t hits_per_multiple; /* the length of the combo's bar; a bank shot adds as much */
    int32_t most_multiplier;
    int32_t weak_point_points;
    int32_t bonus_per_multiple; /* for clearing a level */

    int32_t swarm_hits_per_multiple; /* in a swarm level, or 0 for as many as elsewhere */
    int32_t angled_extra_hits;       /* that an angled return adds to the combo */
    int32_t any_hit_keeps_combo;     /* 1 if another ball's hit, or a shot's, makes up for a miss */
    int32_t bank_points;             /* for a hit off a side wall */
    int32_t bank_pierce;             /* the bricks that such a ball cuts through */
    int32_t tunnel_hits;             /* the hits from above that make a tunnel; 0 for no tunnels */
    int32_t tunnel_points;           /* for the last of those, and for each that follows */
    int32_t cut_percent;       /* the share of its points that a cut brick pays; 0 if none fall */
    int32_t points_per_second; /* under twice the level's par */
    int32_t spare_life_points;

    /* The finale. */
    int32_t finale_percent; /* the finale begins at this share of the bricks; 0 for none */
    int32_t finale_reload;

    /* The ascent of edition 0. */
    int32_t points_per_life; /* or 0 if points earn none */
    int32_t combo_for_deal;  /* with no life lost, this multiplier earns a reroll */
    int32_t middle_columns;  /* of the paddle, for perks that ask for aim */
    int32_t tip_columns;     /* likewise */

    /* These are 0 until a perk raises them. */
    int32_t extra_points_percent;
    int32_t extra_luck;
    int32_t extra_damage;        /* of each hit on a strong brick or a boss */
    int32_t good_pull, bad_pull; /* on capsules, towards the paddle */
    int32_t shots_per_minute;
    int32_t explosive_shots;
    int32_t shows_landing;

    OldPerkRules perks[OLD_PERK_COUNT];
    PowerRules powers[POWER_COUNT];
    SpeciesRules species[SPECIES_COUNT];
} Rules;

Rules rules_for(int edition, Difficulty difficulty);

/* Every number of the rules, under a name such as "lives" or "laser.seconds". */
typedef struct RuleTable {
    Attribute numbers[sizeof(Rules) / sizeof(int32_t)];
    char names[sizeof(Rules) / sizeof(int32_t)][48];
    int count;
} RuleTable;

/* Fills `table`, which the record then points to. */
Record rules_record(Rules *rules, RuleTable *table);

/* Clamps each number to its range. No rules within those ranges can crash the game. */
void rules_keep_within_limits(Rules *rules);

#endif
