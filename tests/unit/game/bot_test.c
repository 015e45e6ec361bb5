/* The scripted players. */
#include "arena.h"
#include "bots/amateur.h"
#include "game/ascent/ascent.h"
#include "support/scripts.h"

static int lives_lost_with(Skill skill)
{
    Level level = level_blank();
    level.descent = 60;
    Game *game = game_create(&level, player_new(1, HARD, 0));
    Amateur amateur = amateur_new(skill, 1);
    while (game->clock < SECONDS(180)) {
        game->player.lives = MAX_LIVES;
        game_tick(game, amateur_input(&amateur, game));
    }
    const int lost = game->stats.lives_lost;
    game_destroy(game);
    return lost;
}

TEST(the_amateur_loses_balls_by_its_delay_and_by_its_error)
{
    const int perfect = lives_lost_with((Skill){0});
    ck_assert_int_gt(lives_lost_with((Skill){.delay = LONGEST_DELAY}), perfect + 5);
    ck_assert_int_gt(lives_lost_with((Skill){.error = 4 * UNIT}), perfect + 5);
}
END_TEST

TEST_EACH(the_autopilot_clears_the_first_floor_with_each_kit, KIT_COUNT)
{
    Player player = climber(3, "");
    player.climb.kit = _i;
    player = ascent_set_out(player);
    ck_assert_int_ne(player.climb.slots[0].perk, NO_PERK);
    Game *game = arena_floor(player);
    script_play(SCRIPT_AUTOPILOT, game, false);
    ck_assert_int_eq(game->phase, PHASE_CLEARED);
}
END_TEST
