#include "game/setup/edition.h"

#include <string.h>

/* clang-format off */
static const SpeciesRules BOSSES_1[] = {
    {.health = 28, .points = 18000, PER_SECOND(5), SECONDS(4), .attack_columns = 7,
     .attack_damage = 3, .weak_columns = 7, .columns = 19, .rows = 5, .shields = 2, .reward = 10000},
    {.health = 36, .points = 27000, PER_SECOND(3), SECONDS(3), .attack_columns = 5,
     .attack_damage = 4, .weak_columns = 5, .columns = 19, .rows = 5, .shields = 1, .reward = 20000},
    {.health = 40, .points = 36000, PER_SECOND(2), SECONDS(3), .attack_columns = 7,
     .attack_damage = 4, .weak_columns = 5, .columns = 19, .rows = 5, .shields = 2, .reward = 30000},
};
/* clang-format on */

/* Aim pays, a level ends in a finale, and a boss has a shield. Tuned by the balance benchmark. */
static void make_edition_1(Rules *rules)
{
    rules->paddle_width += 2;
    rules->speed_step_time = SECONDS(10);

    rules->hits_per_multiple = 6;
    rules->angled_extra_hits = 3;
    rules->most_multiplier = 20;
    rules->swarm_hits_per_multiple = 36;
    rules->any_hit_keeps_combo = 1;
    rules->bank_points = 1000;
    rules->bank_pierce = 3;
    rules->tunnel_hits = 2;
    rules->tunnel_points = 200;
    rules->cut_percent = 150;
    rules->bonus_per_multiple = 0;
    rules->points_per_second = 1000;
    rules->spare_life_points = 1000;

    rules->finale_percent = 25;
    rules->finale_reload = SECONDS(2) / 3;
    rules->rescue_spares_aim = 1;

    memcpy(&rules->species[FIRST_BOSS], BOSSES_1, sizeof BOSSES_1);
    rules->weak_point_damage = 7;
    rules->body_damage = 3;
    rules->boss_rescue_delay = SECONDS(15);
    rules->attacks_lead = 1;
    rules->dying_time = SECONDS(2);
}

void edition_change_rules(Rules *rules)
{
    if (rules->edition >= 1)
        make_edition_1(rules);
}
