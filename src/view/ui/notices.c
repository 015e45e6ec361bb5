#include "view/ui/notices.h"

#include "view/field/capsules.h"
#include "view/ui/perks.h"

#include <ctype.h>
#include <string.h>

enum { NOTICE_TICKS = SECONDS(2), EXPLANATION_TICKS = SECONDS(4), GAP = 2 };

/* What must be read to be understood outranks what the field shows anyway. */
enum { REWARD = 1, ADVICE, EXPLANATION, SETBACK };

static const struct {
    const char *title;
    Colour colour;
    int rank;
    const char *words; /* or NULL if they are made from the event */
} NOTICES[EVENT_KIND_COUNT] = {
    [EVENT_BANK_SHOT] = {"BANK SHOT", HUE_CYAN, .rank = REWARD},
    [EVENT_TUNNEL] = {"TUNNEL", HUE_ORANGE, .rank = REWARD},
    [EVENT_CLUSTER_CUT] = {"CUT LOOSE", HUE_GREEN, .rank = REWARD},
    [EVENT_PASS] = {"PASS", COLOUR_ACCENT, .rank = REWARD},
    [EVENT_THUNDER] = {"THUNDER", HUE_YELLOW, .rank = SETBACK},
    [EVENT_COMBO_LOST] = {"COMBO ENDED", COLOUR_BAD, .rank = SETBACK},
    [EVENT_SHIELD_HIT] = {"SHIELDED", HUE_CYAN, ADVICE, "break the shield bricks first"},
    [EVENT_SHIELD_DOWN] = {"SHIELD DOWN", COLOUR_GOOD, ADVICE, "now hit the boss"},
    [EVENT_FINALE_BEGAN] = {"FINALE", COLOUR_ACCENT, EXPLANATION,
                            "the paddle fires: get under a brick"},
    [EVENT_BOSS_BEATEN] = {"BOSS BEATEN", COLOUR_GOOD, .rank = EXPLANATION},
    [EVENT_STREAK_LOST] = {"LOST", COLOUR_BAD, .rank = SETBACK},
    [EVENT_HANDICAP_STRUCK] = {"HALVED", COLOUR_BAD, .rank = SETBACK},
    [EVENT_WALL_SPENT] = {"WALL SPENT", COLOUR_BAD, EXPLANATION, "it cost a life"},
};

static Line words_for(const Game *game, const Event *event)
{
    if (NOTICES[event->kind].words)
        return line_format("%s", NOTICES[event->kind].words);
    if (event->kind == EVENT_COMBO_LOST)
        return line_format("at x%d: %s", event->count, COMBO_END_NAMES[game->stats.combo_end]);
    if (event->kind == EVENT_STREAK_LOST)
        return line_format("%s: %s", perk_title(event->perk, 1).text,
                           MISTAKES[PERKS[event->perk].mistake].name);
    if (event->kind == EVENT_HANDICAP_STRUCK)
        return line_format("%s", HANDICAPS[event->handicap].text);
    if (event->kind == EVENT_CLUSTER_CUT)
        return line_format("%d brick%s  +%d", event->count, event->count == 1 ? "" : "s",
                           event->points);
    if (event->kind == EVENT_THUNDER)
        return line_format("%d passes in a row", event->count);
    if (event->kind == EVENT_PASS)
        return line_format("%d more for thunder", THUNDER_PASSES - event->count % THUNDER_PASSES);
    if (event->kind == EVENT_TUNNEL)
        return line_format("hit %d along the top  +%d", event->count, event->points);
    return event->points > 0 ? line_format("+%d", event->points) : (Line){""};
}

static Notice notice_of(const Game *game, const Event *event)
{
    return (Notice){line_format("%s", NOTICES[event->kind].title), words_for(game, event),
                    NOTICES[event->kind].colour, .rank = NOTICES[event->kind].rank};
}

static Notice notice_of_capsule(Power power)
{
    Notice notice = {line_format("%s", POWERS[power].name), line_format("%s", POWERS[power].help),
                     power_colour(power), .rank = EXPLANATION};
    for (char *letter = notice.title.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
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
    if ((notice->ticks_left > 0 && --notice->ticks_left == 0) ||
        game->events.happened[EVENT_LIFE_LOST])
        *notice = (Notice){0};
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.list[i];
        /* In an ascent the perks are the rewards, and they show by themselves. */
        if (NOTICES[event->kind].rank > (game->ascent.on ? REWARD : 0))
            offer(notice, notice_of(game, event));
        else if (event->kind == EVENT_CAPSULE_CAUGHT && explained && !explained[event->power] &&
                 POWERS[event->power].help)
            explained[event->power] = offer(notice, notice_of_capsule(event->power));
    }
}

int notice_width(const Notice *notice)
{
    return text_width(notice->title.text) + GAP + text_width(notice->words.text);
}

void draw_notice(Canvas *canvas, Rect row, const Notice *notice)
{
    const Style title = {look_moving_colour(&canvas->look, notice->colour), BOLD};
    const int x =
        canvas_text_within(canvas, row.x, row.y, row.width, title, notice->title.text) + GAP;
    canvas_text_within(canvas, x, row.y, row.x + row.width - x, INK(COLOUR_TEXT),
                       notice->words.text);
}
