#include "driver.h"
#include "game/ascent/ascent.h"
#include "view/ui/perks.h"

/* A saved ascent with one deal in hand, whose floor the first serve clears. */
static Player save_ascent(int floor, const char *perks)
{
    Text save;
    snprintf(save.text, sizeof save.text,
             "breakout save 2\ntable: ascent\npack: ascent\ndifficulty: normal\nseed: 5\n"
             "first level: 1\nlevel: %d\ndepth: 0\nlives: 3\nscore: 1000\npicture width: 0\n"
             "picture height: 0\nsource: 0\nname:\nended:\nascent: 1 0 1 0 %s\n"
             "[level]\nbreakout pack 1\nlevel: Last\nscale: 26\nspeed: 200\nheight: 12\n|r--|\n"
             "[built in]\n[end]\n",
             floor, perks);
    put_file(".local/state/breakout/saves/ascent-1", save.text);
    Player player = ascent_player(5, NORMAL, 1, 0);
    player.level_index = floor - 1;
    return player;
}

static const char *card(const Player *player, int index)
{
    static Line title;
    const Rules rules = rules_of(player);
    title = perk_title(ascent_deal(player, &rules).cards[index], 1);
    return title.text;
}

static const struct {
    RigSetup window;
    const char *command;
    const char *to_deal_button;
} WAYS[] = {
    {{.width = 80, .height = 23}, "exec breakout", DOWN},
    {{.width = 46, .height = 19}, "NO_COLOR=1 exec breakout --ascii", UP},
    {{0}, "exec breakout --look=lean", NULL}, /* by mouse */
};

TEST_EACH(a_deal_is_spent_a_perk_is_taken_and_leaving_changes_no_card, COUNT_OF(WAYS))
{
    Player player = save_ascent(1, "none none none none none none none none");
    start_with(WAYS[_i].window, WAYS[_i].command);
    see("Continue");
    type_and_see("\r", "1/9");
    type_and_see(" ", "FLOOR 1 OF 9 CLEARED");
    see(card(&player, 2));
    if (WAYS[_i].to_deal_button) {
        type_and_see(WAYS[_i].to_deal_button, "> deal again (1) <");
        rig_type(rig, "\r");
    } else {
        click_and_see("deal again (1)", "earn another deal");
    }
    player.climb.deals_used++;
    see("earn another deal");
    see(card(&player, 1));

    start_with(WAYS[_i].window, WAYS[_i].command);
    see("Continue");
    type_and_see("\r", "earn another deal");
    for (int index = 0; index < CARDS; index++)
        see(card(&player, index));
    if (WAYS[_i].to_deal_button)
        rig_type(rig, RIGHT " ");
    else
        click_and_see(card(&player, 1), "2/9");
    see("2/9");
    see(card(&player, 1));
    UNTIL(!rig_shows(rig, card(&player, 0))) {
    }
}
END_TEST

TEST(a_win_opens_the_next_tier_and_shows_the_perks_unlocked)
{
    save_ascent(9, "pierce fuse calm calm broad broad twin twin");
    start("exec breakout --name=Ann");
    see("Continue");
    choose("Ascent", "THE ASCENT");
    type_and_see(DOWN "\r", "which you must win first");
    type_and_see(ESC, "Continue");
    choose("Continue", "DRILL");
    type_and_see(" ", "Ascent is cleared");
    type_and_see(" ", "play again");
    type_and_see(" ", "Newly unlocked");
    see("Harder than tier 1. The ball is faster.");
    type_and_see("\r", "1/9");
    serve();
    type_and_see("p", "PAUSED");
    ASSERT_CONTAINS(shell("cat .local/state/breakout/saves/ascent*").out.text,
                    "\ntier: 2\nunlocked: 1\n");
}
END_TEST

TEST(the_ascent_of_the_day_has_all_perks_whatever_the_seed)
{
    start("exec breakout --seed=9");
    see("Ascent");
    choose("Ascent", "THE ASCENT");
    choose("Perks", "After each return");
    type_and_see(ESC, "THE ASCENT");
    type_and_see(UP "\r", "1/9");
    serve();
    type_and_see("p", "PAUSED");
    const Result save = shell("cat .local/state/breakout/saves/ascent*");
    ASSERT_CONTAINS(save.out.text, "\ntier: 1\nunlocked: 3\n");
    ASSERT_CONTAINS(save.out.text, "\nday: 2");
    ASSERT_LACKS(save.out.text, "\nseed: 9\n");
}
END_TEST

TEST(simulate_plays_one_ascent_and_prints_a_row_for_each_floor)
{
    const Result result =
        shell("breakout --simulate --seed=1 ascent | cut -f 1,2 | tr '\\t\\n' ': '");
    ck_assert_str_eq(result.out.text,
                     "level:cleared 1:yes 2:yes 3:yes 4:yes 5:yes 6:yes 7:yes 8:yes 9:yes ");
}
END_TEST
