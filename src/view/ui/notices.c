#include "view/ui/notices.h"

#include "view/field/capsules.h"
#include "view/ui/perks.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { NOTICE_TICKS = SECONDS(2), EXPLANATION_TICKS = SECONDS(4), GAP = 2 };

/* What must be read to be understood outranks what the field shows anyway. */
enum { REWARD = 1, SETBACK, EXPLANATION };

static const Notice NOTICES[EVENT_KIND_COUNT] = {
    [EVENT_BANK_SHOT] = {"BANK SHOT", "", HUE_CYAN, REWARD},
    [EVENT_TUNNEL] = {"TUNNEL", "", HUE_ORANGE, REWARD},
    [EVENT_CLUSTER_CUT] = {"CUT LOOSE", "", HUE_GREEN, REWARD},
    [EVENT_COMBO_LOST] = {"COMBO ENDED", "", COLOUR_BAD, SETBACK},
    [EVENT_SHIELD_HIT] = {"SHIELDED", "break the shield bricks first", HUE_CYAN, SETBACK},
    [EVENT_SHIELD_DOWN] = {"SHIELD DOWN", "now hit the boss", COLOUR_GOOD, SETBACK},
    [EVENT_FINALE_BEGAN] = {"FINALE", "the paddle fires: get under a brick", COLOUR_ACCENT,
                            EXPLANATION},
    [EVENT_BOSS_BEATEN] = {"BOSS BEATEN", "", COLOUR_GOOD, EXPLANATION},
};

static Notice notice_of(const Game *game, const Event *event)
{
    Notice notice = NOTICES[event->kind];
    char *text = notice.text;
    if (event->kind == EVENT_COMBO_LOST)
        snprintf(text, LINE_SIZE, "at x%d: %s", event->count,
                 COMBO_END_NAMES[game->stats.combo_end]);
    else if (event->kind == EVENT_CLUSTER_CUT)
        snprintf(text, LINE_SIZE, "%d brick%s  +%d", event->count, event->count == 1 ? "" : "s",
                 event->points);
    else if (event->kind == EVENT_TUNNEL)
        snprintf(text, LINE_SIZE, "hit %d along the top  +%d", event->count, event->points);
    else if (event->points > 0)
        snprintf(text, LINE_SIZE, "+%d", event->points);
    return notice;
}

static Notice notice_of_capsule(Power power)
{
    Notice notice = {.colour = power_colour(power), .rank = EXPLANATION};
    for (int i = 0; POWERS[power].name[i]; i++)
        notice.title[i] = (char)toupper((unsigned char)POWERS[power].name[i]);
    snprintf(notice.text, sizeof notice.text, "%s", POWERS[power].help);
    return notice;
}

static bool offer(Notice *shown, Notice notice)
{
    if (notice.rank < shown->rank)
        return false;
    *shown = notice;
    shown->ticks_left = notice.rank == EXPLANATION ? EXPLANATION_TICKS : NOTICE_TICKS;
    return true;
}

void notice_follow(Notice *notice, const Game *game, bool explained[POWER_COUNT])
{
    if (notice->ticks_left > 0 && --notice->ticks_left == 0)
        *notice = (Notice){0};
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.list[i];
        if (NOTICES[event->kind].rank > 0)
            offer(notice, notice_of(game, event));
        else if (event->kind == EVENT_CAPSULE_CAUGHT && explained && !explained[event->power] &&
                 POWERS[event->power].help)
            explained[event->power] = offer(notice, notice_of_capsule(event->power));
    }
}

Notice notice_of_newest_perk(const Player *player)
{
    const int floor = player->level_index;
    const Perk perk =
        floor >= 1 && floor < ASCENT_FLOORS ? (Perk)player->climb.taken[floor - 1] : PERK_NONE;
    if (perk == PERK_NONE)
        return (Notice){0};
    Notice notice = {.colour = PERKS[perk].colour, EXPLANATION, EXPLANATION_TICKS};
    memcpy(notice.title, perk_title(perk, perk_rank(&player->climb, perk)).text,
           sizeof notice.title);
    snprintf(notice.text, sizeof notice.text, "%s", PERKS[perk].help);
    return notice;
}

int notice_width(const Notice *notice)
{
    return text_width(notice->title) + GAP + text_width(notice->text);
}

void draw_notice(Canvas *canvas, Rect row, const Notice *notice)
{
    const Style title = {look_moving_colour(&canvas->look, notice->colour), BOLD};
    const int x = canvas_text_within(canvas, row.x, row.y, row.width, title, notice->title) + GAP;
    canvas_text_within(canvas, x, row.y, row.x + row.width - x, INK(COLOUR_TEXT), notice->text);
}
