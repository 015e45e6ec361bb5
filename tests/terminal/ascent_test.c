#include "driver.h"
#include "game/ascent/deal.h"
#include "game/ascent/floor.h"
#include "view/ui/perks.h"

#define SAVE ".local/state/breakout/saves/ascent-1"
#define LAST_BRICK                                                                                 \
    "[level]\nbreakout pack 1\nlevel: Last\nwidth: 60\nscale: 30\nspeed: 200\nheight: 12\n"        \
    "|rr|\n[built in]\n[end]\n"

/* A saved ascent with full slots and a reroll in hand, whose floor the first brick clears. */
static Player save_ascent(int floor)
{
    static const char *const HELD[SLOTS] = {"steady", "chisel", "quarry", "lofty", "broad"};
    Player player = {5,         .edition = 1, NORMAL,
                     floor - 1, .lives = 3,   .climb = {.tier = 1, .rerolls = 1}};
    player.climb.points = floor_target(&player) - 1;
    for (int slot = 0; slot < SLOTS; slot++)
        player.climb.slots[slot] = (Held){perk_named(HELD[slot]), .rank = MOST_RANK};
    put_file(SAVE, "breakout save 3\nkind: ascent\nbuilt in: yes\npack: ascent\nedition: 1\n"
                   "ascent tier: 1\ndifficulty: normal\nfirst level: 1\ngame: 77\n");
    FILE *file = fopen(SAVE, "a");
    ck_assert_ptr_nonnull(file);
    record_write(player_record(&player), NULL, file);
    fputs(LAST_BRICK, file);
    fclose(file);
    player.climb.floors = floor;
    player.climb.picks = 1;
    return player;
}

static const char *card(const Player *player, int index)
{
    static Line title;
    title = perk_title(ascent_deal(player).cards[index], 1);
    return title.text;
}

static const struct {
    RigSetup window;
    const char *command;
    bool by_mouse;
} WAYS[] = {
    {{.width = 80, .height = 23}, "exec breakout", false},
    {{.width = 46, .height = 19}, "NO_COLOR=1 exec breakout --ascii", false},
    {{0}, "exec breakout --look=lean", true},
};

TEST_EACH(a_perk_is_swapped_in_a_door_is_taken_and_leaving_changes_no_card, COUNT_OF(WAYS))
{
    Player player = save_ascent(1);
    start_with(WAYS[_i].window, WAYS[_i].command);
    see("Continue");
    type_and_see("\r", "1/9");
    type_and_see(" ", "FLOOR 1 CLEARED");
    see("BROAD III");
    see("46,559 of 45,000"); /* the points from before the game was saved count too */
    type_and_see("\r", card(&player, 2));
    player.climb.rerolls_used++;
    type_and_see("r", "(1)");

    start_with(WAYS[_i].window, WAYS[_i].command);
    see("Continue");
    type_and_see("\r", "FLOOR 1 CLEARED");
    type_and_see(" ", "TAKE A PERK");
    for (int index = 0; index < CARDS; index++)
        see(card(&player, index));
    const Player next = floor_beyond(player, 1);
    const Line target = number_describe(floor_target(&next));
    if (WAYS[_i].by_mouse) {
        click_and_see(card(&player, 1), "REPLACE A PERK");
        click_and_see("CHISEL", target.text);
        click_and_see(target.text, "2/9");
    } else {
        type_and_see(RIGHT "\r", "REPLACE A PERK");
        type_and_see(DOWN " ", target.text);
        type_and_see(RIGHT "\r", "2/9");
    }
    type_and_see("p", "PAUSED");
    type_and_see("c", "YOUR PERKS");
    see(card(&player, 1));
    ck_assert(!rig_shows(rig, "CHISEL"));
    ASSERT_CONTAINS(get_file(SAVE).text, "\ndoor: 1\n");
}
END_TEST

TEST(a_win_shows_what_it_unlocked_and_one_key_climbs_again)
{
    save_ascent(9);
    start("exec breakout --name=Ann");
    see("Continue");
    choose("Ascent", "THE ASCENT");
    type_and_see(UP UP UP "\r", "To unlock it, clear floor 9");
    type_and_see(ESC, "Continue");
    choose("Continue", "STEADY III");
    type_and_see(" ", "THE SUMMIT");
    type_and_see("e", "feat: Foothold");
    for (int first = 1;; first += CARDS) {
        const Line page = line_format("%d to ", first);
        UNTIL(rig_shows(rig, page.text) || rig_shows(rig, "best return")) {
        }
        if (rig_shows(rig, "best return"))
            break;
        rig_type(rig, first / CARDS % 2 ? " " : "\r");
    }
    see("the monk's kit, tier 2");
    see("Next unlock: clear floor 11 (best 9)");
    click_and_see("climb again", "1/9");
    serve();
    type_and_see("p", "PAUSED");
    ASSERT_CONTAINS(shell("cat .local/state/breakout/saves/ascent*").out.text, "\nopen: ");
}
END_TEST

TEST(after_the_summit_the_climb_goes_on)
{
    save_ascent(9);
    start("exec breakout");
    see("Continue");
    type_and_see("\r", "9/9");
    type_and_see(" ", "THE SUMMIT");
    type_and_see("\r", "TAKE A PERK");
    type_and_see("x", "FLOOR 10");
    type_and_see(" ", "000000 of");
}
END_TEST

TEST(an_ascent_saved_by_release_2_goes_on_with_its_own_perks)
{
    put_file(SAVE, "breakout save 2\ntable: ascent\npack: ascent\ndifficulty: normal\nseed: 5\n"
                   "first level: 1\nlevel: 2\ndepth: 0\nlives: 3\nscore: 1000\npicture width: 0\n"
                   "picture height: 0\nsource: 0\nname:\nended:\n"
                   "ascent: 1 0 1 0 pierce none none none none none none none\n"
                   "[level]\nbreakout pack 1\nlevel: Last\nscale: 26\nspeed: 200\nheight: 12\n"
                   "|r--|\n[built in]\n[end]\n");
    start_with((RigSetup){.width = 46, .height = 19}, "exec breakout");
    see("Continue");
    type_and_see("\r", "2/9");
    type_and_see(" ", "FLOOR 2 OF 9 CLEARED");
    see("Held: PIERCE");
    rig_type(rig, UP "\r");
    see_no("Reroll");
    type_and_see(" ", "Warden ━");
    ASSERT_CONTAINS(get_file(SAVE).text, "\nstage: 2\n");
    ASSERT_CONTAINS(get_file(SAVE).text, "\ndeals used: 1\n");
    ASSERT_CONTAINS(get_file(SAVE).text, "\nperk 2: ");
}
END_TEST

TEST(the_ascent_of_the_day_has_all_perks_whatever_the_seed)
{
    start("exec breakout --seed=9");
    see("Ascent");
    choose("Ascent", "THE ASCENT");
    choose("The collection", "Fuses with CAROM");
    type_and_see(DOWN DOWN DOWN DOWN, "To unlock it, clear floor 3");
    type_and_see(ESC, "THE ASCENT");
    type_and_see(UP "\r", "1/9");
    serve();
    type_and_see("p", "PAUSED");
    const Result save = shell("cat .local/state/breakout/saves/ascent*");
    ASSERT_CONTAINS(save.out.text, line_format("\nopen: %d\n", ALL_FEATS).text);
    ASSERT_CONTAINS(save.out.text, "\nday: 2");
    ASSERT_LACKS(save.out.text, "\nseed: 9\n");
}
END_TEST

TEST_EACH(simulate_plays_one_ascent_and_prints_a_row_for_each_floor, 2)
{
    const Result result =
        shell("breakout --simulate %s --seed=1 ascent | cut -f 1,2 | tr '\\t\\n' ': '",
              _i ? "--script=autopilot --record=r" : "");
    ck_assert_str_eq(result.out.text,
                     "level:cleared 1:yes 2:yes 3:yes 4:yes 5:yes 6:yes 7:yes 8:yes 9:yes ");
    ck_assert_int_eq(shell("breakout --check r").status == 0, _i);
}
END_TEST
