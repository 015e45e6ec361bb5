#include "view/ui/perks.h"

#include "game/game.h"
#include "view/paint/pixels.h"
#include "view/ui/perk_icons.h"
#include "view/ui/widgets.h"

#include <ctype.h>

Line perk_title(Perk perk, int rank)
{
    static const char *const NUMERALS[] = {"", "", " II", " III"};
    Line title =
        line_format("%s%s", PERKS[perk].name, NUMERALS[min_int(rank, COUNT_OF(NUMERALS) - 1)]);
    for (char *letter = title.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return title;
}

/* The one thing that matters most about taking it. */
static void draw_note(Canvas *canvas, Rect edge, Perk perk, const Climb *climb)
{
    static const char *const KINDS[] = {
        [PERK_IS_PLAIN] = "", [PERK_HAS_PRICE] = "has a price", [PERK_NEEDS_AIM] = "rewards aim"};
    const PerkInfo *info = &PERKS[perk];
    const Perk fusion = perk_completes(climb, perk);
    const Style style = INK(info->kind == PERK_HAS_PRICE ? COLOUR_BAD : COLOUR_QUIET);
    if (info->kind == PERK_IS_FUSION)
        draw_title(canvas, edge, style,
                   line_format("%s + %s", perk_title(info->parts[0], 1).text,
                               perk_title(info->parts[1], 1).text)
                       .text);
    else if (fusion != PERK_NONE)
        draw_title(canvas, edge, (Style){COLOUR_ACCENT, BOLD},
                   line_format("makes %s", perk_title(fusion, 1).text).text);
    else if (perk_rank(climb, perk) > 0 || info->kind != PERK_IS_PLAIN)
        draw_title(canvas, edge, style,
                   perk_rank(climb, perk) > 0 ? "as much again" : KINDS[info->kind]);
}

void draw_perk_card(Canvas *canvas, Rect area, Perk perk, const Climb *climb, bool selected)
{
    const PerkInfo *info = &PERKS[perk];
    const bool tall = area.height >= TALL_CARD_HEIGHT;
    const Line title =
        line_format(selected ? "> %s <" : "%s", perk_title(perk, perk_rank(climb, perk) + 1).text);
    draw_box(canvas, area, selected ? BORDER_HEAVY : BORDER_ROUND,
             selected ? info->colour : COLOUR_LINE, selected ? COLOUR_RAISED : COLOUR_PANEL);
    Rect words = rect_inset(area, 2, 1);
    const int name_row = tall ? 2 + ICON_SIZE / 2 : 0;
    if (tall) {
        draw_bitmap(canvas, area.x + (area.width - ICON_SIZE) / 2, 2 * area.y + 3, 1,
                    perk_icon(perk), info->colour);
        words.y += name_row + 1;
        words.height -= name_row + 1;
    }
    draw_title(canvas, (Rect){area.x, area.y + name_row, area.width, 1},
               (Style){info->colour, BOLD}, title.text);
    draw_wrapped(canvas, words, INK(COLOUR_TEXT), info->help);
    draw_note(canvas, (Rect){area.x, area.y + area.height - 1, area.width, 1}, perk, climb);
}

/* Draws names from `first` on, as far as the row holds them, and returns the first that it does
 * not. */
static Perk draw_row_of_names(Canvas *canvas, Rect row, const int ranks[PERK_COUNT], Perk first,
                              int padding)
{
    const int gap = 2 - padding;
    int width = -gap;
    Perk end = first;
    for (; end < PERK_COUNT; end++) {
        const int own =
            ranks[end] > 0 ? text_width(perk_title(end, ranks[end]).text) + 2 * padding + gap : 0;
        if (width + own > row.width)
            break;
        width += own;
    }
    int x = row.x + (row.width - width) / 2;
    for (Perk perk = first; perk < end; perk++) {
        const Line text =
            line_format("%*s%s%*s", padding, "", perk_title(perk, ranks[perk]).text, padding, "");
        if (ranks[perk] > 0)
            x = canvas_text(canvas, x, row.y, (Style){PERKS[perk].colour, padding ? FILLED : BOLD},
                            text.text) +
                gap;
    }
    return end;
}

void draw_perk_names(Canvas *canvas, Rect area, const int ranks[PERK_COUNT], bool filled)
{
    Perk next = PERK_NONE + 1;
    for (int row = 0; row < area.height; row++)
        next = draw_row_of_names(canvas, (Rect){area.x, area.y + row, area.width, 1}, ranks, next,
                                 filled);
}

void draw_perks_held(Canvas *canvas, Rect area, const Climb *climb, bool filled)
{
    int ranks[PERK_COUNT] = {0};
    for (Perk perk = PERK_NONE + 1; perk < PERK_COUNT; perk++)
        ranks[perk] = perk_rank(climb, perk);
    draw_perk_names(canvas, area, ranks, filled);
}
