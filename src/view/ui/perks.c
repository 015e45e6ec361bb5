#include "view/ui/perks.h"

#include "game/ascent/build.h"
#include "game/ascent/deal.h"
#include "game/ascent/floor.h"
#include "view/paint/lettering.h"

#include <ctype.h>
#include <string.h>

Line in_capitals(const char *name)
{
    Line line = line_format("%s", name);
    for (char *letter = line.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return line;
}

Line perk_title(Perk perk, int rank)
{
    static const char *const NUMERALS[MOST_RANK + 1] = {"", "", " II", " III"};
    return line_format("%s%s", in_capitals(PERKS[perk].name).text, NUMERALS[rank]);
}

static int amount_for(char symbol, Bonus bonus)
{
    return symbol == '#' ? bonus.multiplier : symbol == '$' ? bonus.points : bonus.percent;
}

Line perk_describe(Perk perk, int rank)
{
    Line text = {""};
    for (const char *rest = PERKS[perk].text; *rest;) {
        const size_t length = strcspn(rest, "#$@");
        text = line_format("%s%.*s", text.text, (int)length, rest);
        rest += length;
        if (*rest)
            text = line_format("%s%d", text.text, amount_for(*rest++, perk_bonus(perk, rank)));
    }
    if (!perk_is_streak(perk))
        return line_format("%s.", text.text);
    return line_format("%s, until %s.", text.text, MISTAKES[PERKS[perk].mistake].name);
}

const char *perk_explain(Perk perk)
{
    static const struct {
        const char *word, *meaning;
    } WORDS[] = {
        {"multiball", "Multiball is more than one ball in play."},
        {"pierce", "To pierce a brick is to cut through it."},
        {"bank", "A bank shot comes off a side wall."},
        {"flank", "The flanks are the outer quarters."},
        {"ends", "Each end is a quarter of the paddle."},
        {"blasted", "Blasts, bolts and guns all blast bricks."},
        {"loose", "A brick is cut loose when it falls."},
        {"streak", "A streak is a perk that grows in steps."},
        {"direct", "A direct shot touches no side wall."},
        {"shot", "A shot is the first hit after the paddle."},
        {"angled", "Hit off centre for an angled return."},
        {"gem", "A gem is a brick with a diamond or a $."},
    };
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (strstr(PERKS[perk].text, WORDS[i].word))
            return WORDS[i].meaning;
    }
    return "";
}

Line bonus_describe(Bonus bonus)
{
    if (bonus.multiplier > 0)
        return line_format("+%s", number_in_brief(bonus.multiplier).text);
    if (bonus.points > 0)
        return line_format("+%sp", number_in_brief(bonus.points).text);
    return bonus.percent > 0 ? line_format("+%s%%", number_in_brief(bonus.percent).text)
                             : (Line){""};
}

/* The number that a card shows in large letters. */
static Line main_figure(Bonus bonus)
{
    if (bonus.multiplier == 0 && bonus.points == 0)
        return line_format("+%d%%", bonus.percent);
    return line_format("+%d", bonus.multiplier ? bonus.multiplier : bonus.points);
}

static Perk first_held_that(bool (*relation)(Perk, Perk), const Climb *climb, Perk perk)
{
    for (int slot = 0; slot < SLOTS; slot++) {
        if (relation(perk, climb->slots[slot].perk))
            return climb->slots[slot].perk;
    }
    return NO_PERK;
}

PerkCard card_offered(const Climb *climb, Perk perk)
{
    Climb after = *climb;
    const int slot = climb_take(&after, perk, 0);
    const Held *before = &climb->slots[slot];
    const Perk fought = first_held_that(perks_clash, climb, perk);
    const Perk helped = first_held_that(perks_work_together, climb, perk);
    PerkCard card = {after.slots[slot].perk, after.slots[slot].rank, .note_colour = COLOUR_ACCENT};
    if (card.perk != perk) {
        card.note = line_format("fuses with %s", perk_title(before->perk, 1).text);
    } else if (before->perk == perk) {
        card.note =
            line_format("upgrade from %s", main_figure(perk_bonus(perk, before->rank)).text);
    } else if (fought != NO_PERK) { /* a warning matters more than a good match */
        card.note = line_format("fights %s", perk_title(fought, 1).text);
        card.note_colour = COLOUR_BAD;
    } else if (helped != NO_PERK) {
        card.note = line_format("helps %s", perk_title(helped, 1).text);
        card.note_colour = COLOUR_GOOD;
    }
    return card;
}

/* The card's main number in large letters, and what that number counts. */
static void draw_emblem(Canvas *canvas, Rect band, const PerkCard *card, Colour colour)
{
    const Bonus bonus = perk_bonus(card->perk, card->rank);
    const Line figure = main_figure(bonus);
    canvas_tint(canvas, band, colour, card->selected ? OPAQUE / 4 : OPAQUE / 8);
    draw_lettering(canvas, band.x + (band.width - lettering_width(figure.text)) / 2, 2 * band.y + 1,
                   1, figure.text, colour);
    const char *kind = perk_is_fusion(card->perk)   ? "fusion: "
                       : perk_is_streak(card->perk) ? "streak: "
                                                    : "";
    draw_centred(
        canvas, band, band.y + band.height - 1, INK(colour),
        line_format("%s%s", kind, bonus.multiplier || !bonus.points ? "multiplier" : "points")
            .text);
}

void draw_perk_card(Canvas *canvas, Rect area, const PerkCard *card)
{
    enum { EMBLEM_ROWS = 4 };
    const Colour colour = card->locked ? COLOUR_QUIET : PERKS[card->perk].colour;
    const Line title =
        line_format(card->selected ? "> %s <" : "%s", perk_title(card->perk, card->rank).text);
    const Style note = {card->note_colour, BOLD};
    if (area.height < TALL_CARD_HEIGHT) {
        const Rect top = {area.x + 1, area.y, area.width - 1, 1};
        canvas_paint(canvas, area, card->selected ? COLOUR_RAISED : COLOUR_PANEL);
        canvas_tint(canvas, top, colour, OPAQUE / 6);
        canvas_fill(canvas, (Rect){area.x, area.y, 1, area.height},
                    canvas_pick(canvas, (Glyph){.ascii = '|', .unicode = L'▌'}), INK(colour));
        draw_at_ends(canvas, top, (Style){colour, BOLD}, title.text, note, card->note.text);
        draw_paragraph(canvas, (Rect){top.x, top.y + 1, top.width, area.height - 1},
                       INK(COLOUR_TEXT), perk_describe(card->perk, card->rank).text);
        return;
    }
    draw_box(canvas, area, card->selected ? BORDER_HEAVY : BORDER_ROUND,
             card->selected ? colour : COLOUR_LINE, COLOUR_PANEL);
    canvas_tint(canvas, rect_inset(area, 1, 1), colour, card->selected ? OPAQUE / 10 : 0);
    draw_title(canvas, area, (Style){colour, BOLD}, title.text);
    draw_emblem(canvas, (Rect){area.x + 1, area.y + 1, area.width - 2, EMBLEM_ROWS}, card, colour);
    Rect words = {area.x + 1, area.y + EMBLEM_ROWS + 1, area.width - 2,
                  area.height - EMBLEM_ROWS - 2};
    const Line text = perk_describe(card->perk, card->rank);
    if (wrapped_height(text.text, words.width - 2) < words.height)
        words = (Rect){words.x + 1, words.y + 1, words.width - 2, words.height - 1};
    draw_wrapped(canvas, words, INK(COLOUR_TEXT), text.text);
    if (card->note.text[0])
        draw_title(canvas, (Rect){area.x, area.y + area.height - 1, area.width, 1}, note,
                   card->note.text);
}

void draw_perks_held(Canvas *canvas, Rect row, const Climb *climb, Perk beside)
{
    const int count = climb_slot_count(climb);
    const int pitch = min_int(row.width / count, 15);
    Rect place = {row.x + (row.width - count * pitch + 1) / 2, row.y, pitch - 1, 1};
    for (const Held *held = climb->slots; held < climb->slots + count; held++, place.x += pitch) {
        const Colour colour = held->perk == NO_PERK ? COLOUR_QUIET : PERKS[held->perk].colour;
        const bool lit = held->perk != NO_PERK &&
                         (held->perk == beside || perks_work_together(held->perk, beside));
        const Style style = {colour, lit ? FILLED : held->perk == NO_PERK ? PLAIN_TEXT : BOLD};
        canvas_fill(canvas, place, L' ', style);
        canvas_tint(canvas, place, colour, lit ? 0 : OPAQUE / 8);
        const Line title = perk_title(held->perk, held->rank);
        const Line name = text_width(title.text) > place.width ? perk_title(held->perk, 1) : title;
        draw_centred(canvas, place, row.y, style, held->perk == NO_PERK ? "free" : name.text);
    }
}

Line handicaps_describe(int handicaps, bool in_full)
{
    const char *separator = in_full ? " " : ", ";
    Line text = {""};
    for (int handicap = 0; handicap < BOSS_HANDICAPS; handicap++) {
        const HandicapInfo *info = &HANDICAPS[handicap];
        if (handicap_is_among(handicaps, (Handicap)handicap))
            text = line_format("%s%s%s%s%s", text.text, text.text[0] ? separator : "", info->name,
                               in_full ? ": " : "", in_full ? info->text : "");
    }
    return text;
}

Line boss_ahead_describe(const Player *player, bool in_full)
{
    int index = player->level_index + 1;
    while (!floor_has_boss(index))
        index++;
    return line_format("Boss on floor %d. %s", index + 1,
                       handicaps_describe(floor_handicaps(player, index), in_full).text);
}
