#include "support/test.h"
#include "view/ui/perks.h"

TEST_EACH(every_card_fits_at_every_rank_and_size, PERK_COUNT - 1)
{
    for (int rank = 1; rank <= MOST_RANK; rank++) {
        const Line text = perk_describe(_i + 1, rank);
        ck_assert_msg(wrapped_height(text.text, TALL_CARD_WIDTH - 2) <= TALL_CARD_HEIGHT - 6 &&
                          wrapped_height(text.text, LEAST_WIDTH - 5) < FLAT_CARD_HEIGHT &&
                          strchr(text.text, '.')[1] == '\0',
                      "%s", text.text);
    }
    const PerkInfo *info = &PERKS[_i + 1];
    ck_assert_int_le(text_width(perk_explain(_i + 1)), LEAST_WIDTH - 4);
    const Line loss = line_format("LOST  %s: %s", info->name, MISTAKES[info->mistake].name);
    ck_assert_int_le(text_width(loss.text), LEAST_WIDTH - 2);
    ck_assert_int_le(text_width(info->brief), info->act != ACT_NONE && info->every > 1 ? 11 : 15);
}
END_TEST

static const struct {
    const char *offered, *note;
} NOTES[] = {
    {"bank", "upgrade from +6"},
    {"carom", "fuses with BANK"},
    {"mirror", "helps BANK"},
    {"sniper", "fights BANK"},
    {"net", ""},
    {"hustler", "fights SURGEON"},
};

/* Hustler also helps Bank, which is in an earlier slot. */
TEST_EACH(a_card_says_how_it_goes_with_the_perks_held_and_a_warning_comes_first, COUNT_OF(NOTES))
{
    const Climb climb = {.slots = {{perk_named("bank"), 1, 0}, {perk_named("surgeon"), 1, 0}}};
    const PerkCard card = card_offered(&climb, perk_named(NOTES[_i].offered));
    ck_assert_str_eq(card.note.text, NOTES[_i].note);
}
END_TEST

TEST(a_card_shows_the_numbers_of_its_rank)
{
    const Climb climb = {.slots = {{perk_named("bank"), 1, 0}}};
    const PerkCard card = card_offered(&climb, perk_named("bank"));
    const Line text = perk_describe(card.perk, card.rank);
    ck_assert_str_eq(text.text,
                     "+9 multiplier for each bank shot, until a return from the middle.");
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
