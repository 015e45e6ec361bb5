#include "screens/menus/home_panel.h"

#include "levels/library.h"
#include "screens/menus/campaign.h"
#include "screens/race/day_report.h"
#include "screens/screens.h"
#include "store/ascents.h"
#include "view/ui/medals.h"

#include <stdlib.h>
#include <string.h>

enum { BAR_COLUMN = 13, FIGURE_WIDTH = 8, KEY_WIDTH = sizeof "1 watch" - 1, WEEK_ROWS = 3 };
enum { MESSAGE_ROWS = 2, MESSAGE_WIDTH = 37 };

#define HEADING ((Style){COLOUR_ACCENT, BOLD})

static void add_row(HomePanel *panel, PanelRow row)
{
    if (panel->count < MOST_PANEL_ROWS)
        panel->rows[panel->count++] = row;
}

static void add_text(HomePanel *panel, Style style, Line text)
{
    add_row(panel, (PanelRow){text, .style = style});
}

static void add_welcome(HomePanel *panel)
{
    static const char *const LINES[] = {
        "",
        "Break every brick, and keep the ball",
        "in play. Where it meets the paddle",
        "decides where it goes, so you can aim.",
        "",
    };
    add_text(panel, HEADING, (Line){"Welcome"});
    for (int i = 0; i < COUNT_OF(LINES); i++)
        add_text(panel, INK(COLOUR_TEXT), line_format("%s", LINES[i]));
    add_text(panel, (Style){COLOUR_PADDLE, BOLD}, (Line){"Press Enter to play."});
    add_text(panel, INK(COLOUR_QUIET), (Line){"The first level shows you the keys."});
}

static void play_level(App *app, const PanelRow *row)
{
    play_new_game(app, library_built_in(DEFAULT_PACK), row->level);
}

/* Such as "Level 4: Keep". With `medal`, it names the first medal that the level still offers. */
static void add_level(HomePanel *panel, const Campaign *campaign, int index, bool medal)
{
    Level level = level_set_level(&campaign->set, index);
    const Line name = line_of(pair_of(slice_of(level.name)).value);
    Medal missing = 0;
    while (missing + 1 < MEDAL_COUNT && medals_hold(campaign->bests[index].medals, missing))
        missing++;
    const Line text = medal ? line_format("%s medal: %s", name.text,
                                          medal_describe(missing, &level, IN_FULL).text)
                            : line_format("Level %d: %s", index + 1, name.text);
    add_row(panel, (PanelRow){text, INK(COLOUR_TEXT), .verb = medal ? "try" : "play", play_level,
                              .level = index + 1});
    level_destroy(&level);
}

/* The cleared level that lacks the fewest medals, or -1 if none lacks any. */
static int nearest_medal(const Campaign *campaign)
{
    int nearest = -1;
    for (int i = 0; i < campaign->reached - 1; i++) {
        const int won = campaign_medals(campaign, i, 1);
        if (won < MEDAL_COUNT && (nearest < 0 || won > campaign_medals(campaign, nearest, 1)))
            nearest = i;
    }
    return nearest;
}

static void add_medals(HomePanel *panel, const Campaign *campaign)
{
    add_text(panel, HEADING, (Line){"Your medals"});
    for (int world = 0; world * WORLD_LEVELS < campaign->reached; world++)
        add_row(panel,
                (PanelRow){line_format("%s", campaign->worlds[world].title), INK(COLOUR_TEXT),
                           campaign_medals(campaign, world * WORLD_LEVELS, WORLD_LEVELS),
                           .whole = WORLD_LEVELS * MEDAL_COUNT});
}

static void follow_news(App *app, const PanelRow *row)
{
    const NewsItem item = *row->item; /* since a game closes the home screen */
    LevelSet set;
    FileError failure = {0};
    path_format(&failure.file, "%s", item.pack.name);
    if (item.verb == VERB_RACE)
        race_open_track(app, &item.track, item.entry.id);
    else if (item.verb == VERB_WATCH)
        replay_open_entry(app, item.board, item.entry);
    else if (published_open(visit_folder(app->visit), &item.pack, &set, &failure.error))
        play_new_game(app, set, 1);
    else
        profile_warn(app->profile, &failure);
}

static void add_news(HomePanel *panel, const App *app)
{
    add_text(panel, HEADING,
             app->last_visit > 0 ? (Line){"Since your last visit"} : (Line){"In the club"});
    for (int i = 0; i < panel->news.count; i++) {
        const NewsItem *item = &panel->news.items[i];
        add_row(panel, (PanelRow){item->text, INK(COLOUR_TEXT), .verb = VERB_NAMES[item->verb],
                                  follow_news, .item = item});
    }
}

static void play_challenge(App *app, const PanelRow *row)
{
    (void)row;
    challenge_open(app);
}

static void add_challenge(HomePanel *panel, Visit *visit)
{
    const Day day = challenge_today();
    Entries entries = {0};
    int place = -1;
    if (visit_has_club(visit)) {
        entries = board_list(board_of(visit_folder(visit), BOARD_DAY, (uint64_t)day),
                             visit_roster(visit));
        place = entries_place(entries, &visit->roster, visit_identity(visit).id);
    }
    const char *name = twist_of(day)->name;
    Line text = line_format("Today's challenge: %s", name);
    if (place >= 0)
        text = line_format("%s: you are %s", name, place_describe(place, entries.count).text);
    else if (entries.count > 0)
        text = line_format("Challenge: %s, %d played", name, entries.count);
    add_row(panel, (PanelRow){text, INK(COLOUR_TEXT), .verb = place >= 0 ? "again" : "play",
                              play_challenge});
    free(entries.list);
}

static void open_ascent(App *app, const PanelRow *row)
{
    (void)row;
    ascent_open(app);
}

/* It adds as many suggestions as fit, and leaves room for the challenge and `rows_after` more. */
static void add_next(HomePanel *panel, const Campaign *campaign, Visit *visit, int rows_after)
{
    const Ascents ascents = profile_ascents(visit->profile);
    const Line unlock = ascents_next_unlock(&ascents);
    const int last = MOST_PANEL_ROWS - rows_after - 1;
    add_row(panel, (PanelRow){0});
    add_text(panel, HEADING, (Line){"Next"});
    if (panel->count < last && campaign->bests[campaign->reached - 1].clears == 0)
        add_level(panel, campaign, campaign->reached - 1, false);
    if (panel->count < last && ascents.entries > 0 && unlock.text[0])
        add_row(panel, (PanelRow){line_format("Unlock: %s", unlock.text), INK(COLOUR_TEXT),
                                  .verb = "climb", open_ascent});
    if (panel->count < last && nearest_medal(campaign) >= 0)
        add_level(panel, campaign, nearest_medal(campaign), true);
    add_challenge(panel, visit);
}

static void add_week(HomePanel *panel, int streak)
{
    panel->week_row = panel->count;
    add_row(panel, (PanelRow){0});
    add_text(panel, HEADING, (Line){"Your week"});
    add_text(panel, INK(COLOUR_QUIET),
             streak > 0 ? line_format("%d-day streak", streak) : (Line){""});
}

/* Returns the player's streak, or -1 if they have none and have not played this week either. */
static int load_club(HomePanel *panel, App *app)
{
    Visit *visit = app->visit;
    const PlayerId player = visit_identity(visit).id;
    if (!app->knows_last_visit)
        app->last_visit = news_last_seen(visit_folder(visit), player);
    app->knows_last_visit = true;
    panel->news = news_since(visit_folder(visit), &visit->roster, player, app->last_visit);
    const Day day = challenge_today();
    const Week week = week_of(visit_folder(visit), &visit->roster, player, day);
    const int streak = day_streak(visit_folder(visit), player, day);
    panel->week = week_chart_of(&week, day);
    return streak > 0 || week_total(&week) > 0 ? streak : -1;
}

static void join_room(App *app, const PanelRow *row)
{
    versus_open(app, row->room);
}

static void see_who_is_here(App *app, const PanelRow *row)
{
    (void)row;
    lobby_open(app);
}

/* The start of the host's message. The lobby shows more of it. */
static void add_message(HomePanel *panel, const Club *club)
{
    const Line message = club_read_message(club);
    Slice rest = slice_of(message.text);
    for (int row = 0; row < MESSAGE_ROWS && rest.length > 0; row++) {
        const Line text = take_wrapped_line(&rest, MESSAGE_WIDTH);
        add_text(panel, INK(COLOUR_PADDLE),
                 line_format("%s%s", text.text,
                             row == MESSAGE_ROWS - 1 && rest.length > 0 ? "..." : ""));
    }
}

/* Returns how many are in the club. */
static int add_people(HomePanel *panel, const Visit *visit)
{
    if (!visit->joined)
        return 0;
    add_message(panel, &visit->club);
    const Members others = club_members(&visit->club);
    PanelRow waiting = {.style = {COLOUR_GOOD, BOLD}, .verb = "join", join_room};
    for (int i = 0; i < others.count; i++) {
        const Presence *other = &others.list[i];
        if (other->room[0] && !other->in_match) {
            waiting.text = line_format("%s is waiting for a match", other->name);
            memcpy(waiting.room, other->room, sizeof waiting.room);
        }
    }
    if (others.count > 0) {
        const Line more = others.count > 2
                              ? line_format(" and %d more", others.count - 1)
                              : line_format(" and %s", others.list[others.count - 1].name);
        add_row(panel, (PanelRow){line_format("Here now: %s%s", others.list->name,
                                              others.count > 1 ? more.text : ""),
                                  INK(COLOUR_TEXT), .verb = "see", see_who_is_here});
    }
    if (waiting.room[0])
        add_row(panel, waiting);
    else if (visit->awaited_room[0])
        add_text(panel, INK(COLOUR_GOOD), (Line){"You will be told when a rival comes."});
    if (panel->count > 0 && panel->count <= MESSAGE_ROWS)
        add_row(panel, (PanelRow){0});
    free(others.list);
    panel->people_rows = panel->count;
    return others.count;
}

Micros home_panel_update(HomePanel *panel, App *app)
{
    if (!app->visit->setup.club)
        return NEVER;
    if (app->now < panel->next_update)
        return panel->next_update;
    HomePanel fresh = {0};
    const int people = add_people(&fresh, app->visit);
    if (fresh.count != panel->people_rows) {
        home_panel_load(panel, app);
        app->needs_frame = true;
    }
    for (int i = 0; i < min_int(fresh.count, panel->people_rows); i++) {
        app->needs_frame |= strcmp(panel->rows[i].text.text, fresh.rows[i].text.text) != 0;
        panel->rows[i] = fresh.rows[i];
    }
    panel->next_update = app->now + members_interval(people);
    return panel->next_update;
}

void home_panel_load(HomePanel *panel, App *app)
{
    Campaign campaign;
    const Results results = results_load(app->profile);
    campaign_load(&campaign, app, results);
    *panel = (HomePanel){.reached = campaign.reached,
                         .world = campaign.worlds[(campaign.reached - 1) / WORLD_LEVELS]};
    const int streak = visit_has_club(app->visit) ? load_club(panel, app) : -1;
    add_people(panel, app->visit);
    const bool newcomer = campaign.reached == 1 && profile_ascents(app->profile).entries == 0;
    if (newcomer && panel->news.count == 0 && streak < 0) {
        add_welcome(panel);
        add_row(panel, (PanelRow){0});
        add_challenge(panel, app->visit);
    } else {
        if (panel->news.count > 0)
            add_news(panel, app);
        else
            add_medals(panel, &campaign);
        add_next(panel, &campaign, app->visit, streak >= 0 ? WEEK_ROWS : 0);
    }
    if (streak >= 0)
        add_week(panel, streak);
    level_set_destroy(&campaign.set);
    free(results.list);
}

void home_panel_mark_seen(HomePanel *panel, App *app)
{
    if (!panel->seen && app->knows_last_visit)
        news_mark_seen(visit_folder(app->visit), visit_identity(app->visit).id);
    panel->seen = true;
}

int home_panel_find(const HomePanel *panel, int number)
{
    for (int i = 0; i < panel->count; i++) {
        if (panel->rows[i].verb && --number == 0)
            return i;
    }
    return -1;
}

/* The numbers stand in one column, and are drawn as keys are in the hints. */
static void draw_text_row(Canvas *canvas, Rect place, const PanelRow *row, int number)
{
    const int x = place.x + place.width - (row->verb ? KEY_WIDTH : 0);
    canvas_text_within(canvas, place.x, place.y, x - place.x - 1, row->style, row->text.text);
    if (row->verb) {
        canvas_text(canvas, x, place.y, (Style){COLOUR_TEXT, BOLD}, line_format("%d", number).text);
        canvas_text(canvas, x + 2, place.y, INK(COLOUR_PADDLE), row->verb);
    }
}

void home_panel_draw(const HomePanel *panel, Canvas *canvas, Rect area, int selected)
{
    for (int i = 0, number = 0; i < min_int(panel->count, area.height); i++) {
        const PanelRow *row = &panel->rows[i];
        const Rect place = {area.x + 2, area.y + i, area.width - 4, 1};
        if (i == selected)
            draw_selection(canvas, (Rect){area.x, place.y, area.width, 1});
        if (row->whole > 0) {
            draw_at_ends(canvas, place, row->style, row->text.text, INK(COLOUR_QUIET),
                         line_format("%d/%d", row->part, row->whole).text);
            draw_bar(
                canvas,
                (Rect){place.x + BAR_COLUMN, place.y, place.width - BAR_COLUMN - FIGURE_WIDTH, 1},
                row->part, row->whole, HUE_YELLOW);
        } else {
            draw_text_row(canvas, place, row, row->verb ? ++number : 0);
        }
    }
    if (panel->week_row > 0 && panel->week_row + WEEK_ROWS <= area.height)
        draw_week_chart(canvas, area.x + area.width - 2 - CHART_WIDTH, area.y + panel->week_row,
                        WEEK_ROWS, &panel->week);
}
