#include "support/test.h"
#include "view/ui/perks.h"

TEST_EACH(every_card_fits_at_every_rank_and_size, PERK_COUNT - 1)
{
    for (int rank = 1; rank <= MOST_RANK; rank++) {
        const Line text = card_text(&(PerkCard){_i + 1, rank, .rises = rank > 1});
        ck_assert_msg(wrapped_height(text.text, TALL_CARD_WIDTH - 2) <= TALL_CARD_HEIGHT - 6 &&
                          wrapped_height(text.text, LEAST_WIDTH - 5) < FLAT_CARD_HEIGHT &&
                          strchr(text.text, '.')[1] == '\0',
                      "%s", text.text);
    }
    const PerkInfo *info = &PERKS[_i + 1];
    const Line loss = line_format("LOST  %s: %s", info->name, MISTAKES[info->mistake].name);
    ck_assert_int_le(text_width(loss.text), LEAST_WIDTH - 2);
    ck_assert_int_le(text_width(info->brief), info->act != ACT_NONE && info->every > 1 ? 11 : 15);
}
END_TEST

TEST(a_card_shows_the_numbers_of_a_higher_rank_and_the_perks_that_it_goes_with)
{
    const Perk bank = perk_named("bank");
    const Climb climb = {.slots = {{bank, 1, 0}}};
    const PerkCard higher = card_offered(&climb, bank);
    const Line text = card_text(&higher);
    const Line expected =
        line_format("+%d to %d multiplier for each bank shot, until a return from the middle.",
                    PERKS[bank].bonus.multiplier, PERKS[bank].bonus.multiplier * 3 / 2);
    ck_assert_str_eq(text.text, expected.text);
    static const char *const NOTES[][2] = {
        {"carom", "fuses BANK"}, {"mirror", "helps BANK"}, {"sniper", "fights BANK"}, {"net", ""}};
    for (int i = 0; i < COUNT_OF(NOTES); i++) {
        const PerkCard card = card_offered(&climb, perk_named(NOTES[i][0]));
        ck_assert_str_eq(card.note.text, NOTES[i][1]);
    }
}
END_TEST

TEST(large_numbers_are_grouped_or_shortened)
{
    const Line all =
        line_format("%s %s %s %s %s %s", number_describe(999).text, number_describe(1002003).text,
                    number_in_brief(9999).text, number_in_brief(12345).text,
                    number_in_brief(1259000).text, number_in_brief(INT64_MAX).text);
    ck_assert_str_eq(all.text, "999 1,002,003 9999 12.3k 1.25M 9.22E");
}
END_TEST
