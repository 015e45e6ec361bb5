/* The club: who is here, the open rooms, today's best scores, the ladder and the host's message. */
#include "app/ui/menu.h"
#include "club/ladder.h"
#include "club/room.h"
#include "screens/screens.h"

#include <inttypes.h>
#include <stdlib.h>

#define REFRESH_INTERVAL MILLIS(1000)

enum { REFRESHES_PER_TABLE = 5, SIDE_WIDTH = 28, MOST_MESSAGE_ROWS = 3, TODAYS_PER_TABLE = 3 };

typedef enum LobbyPage { PAGE_OF_MEMBERS, PAGE_OF_TODAY, PAGE_OF_LADDER, LOBBY_PAGES } LobbyPage;

typedef enum ChoiceKind {
    CHOICE_ANY_ROOM,
    CHOICE_NAMED_ROOM,
    CHOICE_ROOM,
    CHOICE_MEMBER
} ChoiceKind;

typedef struct Choice {
    ChoiceKind kind;
    Presence member; /* for a room, the first who is in it */
    int people;      /* in the room */
} Choice;

typedef struct Lobby {
    LobbyPage page;
    Menu menu;
    Choice *choices;
    char message[LINE_SIZE];
    Scores today;
    Ladder ladder;
    int refreshes;
    Micros next_refresh;
    char room_asked_for[ROOM_NAME_SIZE];
} Lobby;

static void add_choice(Lobby *lobby, Choice choice)
{
    lobby->choices = make_room(lobby->choices, lobby->menu.count, sizeof choice);
    lobby->choices[lobby->menu.count++] = choice;
}

static void count_in_room(Lobby *lobby, const Presence *member)
{
    for (Choice *choice = lobby->choices; choice < lobby->choices + lobby->menu.count; choice++) {
        if (choice->kind == CHOICE_ROOM && slice_is(slice_of(member->room), choice->member.room)) {
            choice->people++;
            return;
        }
    }
    add_choice(lobby, (Choice){CHOICE_ROOM, *member, 1});
}

/* The pointer stays on the same person or room as others come and go. */
static void list_choices(Lobby *lobby, const Club *club)
{
    const Choice selected =
        lobby->menu.count > 0 ? lobby->choices[lobby->menu.selected] : (Choice){0};
    const Members members = club ? club_members(club) : (Members){0};
    lobby->menu.count = lobby->menu.selected = 0;
    add_choice(lobby, (Choice){.kind = CHOICE_ANY_ROOM});
    add_choice(lobby, (Choice){.kind = CHOICE_NAMED_ROOM});
    for (int i = 0; i < members.count; i++) {
        if (members.list[i].room[0])
            count_in_room(lobby, &members.list[i]);
    }
    for (int i = 0; i < members.count; i++)
        add_choice(lobby, (Choice){CHOICE_MEMBER, members.list[i], 0});
    free(members.list);
    for (int i = 0; i < lobby->menu.count; i++) {
        if (lobby->choices[i].kind == selected.kind &&
            lobby->choices[i].member.id == selected.member.id)
            lobby->menu.selected = i;
    }
}

static void load_tables(Lobby *lobby, App *app, const Club *club)
{
    FileError failure;
    scores_destroy(&lobby->today);
    const Line today = date_today();
    lobby->today = scores_load(app->profile, today.text);
    free(lobby->ladder.ratings);
    lobby->ladder = ladder_load(&club->folder, &failure);
    profile_warn(app->profile, &failure);
    club_read_message(club, lobby->message, sizeof lobby->message);
}

static Micros update(void *state, App *app)
{
    Lobby *lobby = state;
    if (app->now >= lobby->next_refresh) {
        const Club *club = visit_club(app->visit);
        profile_warn(app->profile, &app->visit->club_failure);
        list_choices(lobby, club);
        if (club && lobby->refreshes++ % REFRESHES_PER_TABLE == 0)
            load_tables(lobby, app, club);
        lobby->next_refresh = app->now + REFRESH_INTERVAL;
        app->needs_frame = true;
    }
    return lobby->next_refresh;
}

static void enter(void *state, App *app)
{
    Lobby *lobby = state;
    lobby->refreshes = 0;
    lobby->next_refresh = 0;
    update(lobby, app);
    visit_say_doing(app->visit, "in the lobby");
    if (lobby->room_asked_for[0]) {
        const Line room = line_format("%s", lobby->room_asked_for);
        lobby->room_asked_for[0] = '\0';
        versus_open(app, room.text);
    }
}

/* The room is opened in `enter`, once the prompt has closed. */
static bool ask_for_room(void *context, const char *text, Error *error)
{
    (void)error;
    Lobby *lobby = context;
    text_copy_printable(lobby->room_asked_for, sizeof lobby->room_asked_for,
                        slice_trim(slice_of(text)));
    return true;
}

static void choose(Lobby *lobby, App *app)
{
    const Choice *choice = &lobby->choices[lobby->menu.selected];
    if (choice->kind == CHOICE_MEMBER)
        watch_open(app, choice->member.id, choice->member.name);
    else if (choice->kind == CHOICE_NAMED_ROOM)
        prompt_open(app, (Prompt){"ROOM", typing_begin("", ROOM_NAME_SIZE, ROOM_NAME_COLUMNS),
                                  ask_for_room, .context = lobby});
    else
        versus_open(app, choice->member.room);
}

static int message_rows(const Lobby *lobby, Rect page)
{
    return min_int(wrapped_height(lobby->message, page.width), MOST_MESSAGE_ROWS);
}

static Rect body_of(const Lobby *lobby, const Canvas *canvas)
{
    const Rect page = page_inside(canvas);
    const int used = message_rows(lobby, page) + (lobby->message[0] != '\0');
    return (Rect){page.x, page.y + used, page.width, page.height - used};
}

static bool has_side(Rect body)
{
    return body.width >= 2 * SIDE_WIDTH + 10;
}

static Rect list_area(const Lobby *lobby, const Canvas *canvas)
{
    const Rect body = body_of(lobby, canvas);
    return (Rect){body.x, body.y + 1, body.width - (has_side(body) ? SIDE_WIDTH + 4 : 0),
                  body.height - 1};
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Lobby *lobby = state;
    if (lobby->page == PAGE_OF_MEMBERS &&
        menu_handle(&lobby->menu, list_area(lobby, &app->canvas), action, report))
        choose(lobby, app);
    else if (action_across(action) != 0)
        lobby->page = (LobbyPage)cycled((int)lobby->page, action_across(action), LOBBY_PAGES);
    else
        app_handle_page(app, action);
}

static MenuRow row_text(const void *context, int index)
{
    const Choice *choice = &((const Lobby *)context)->choices[index];
    const Presence *member = &choice->member;
    if (choice->kind == CHOICE_MEMBER)
        return (MenuRow){line_format("%s", member->name),
                         .value = line_format("%s%s", member->doing,
                                              member->refuses_watchers ? " (private)" : "")};
    if (choice->kind == CHOICE_ROOM)
        return (MenuRow){line_format("Room %s", member->room),
                         .value = line_format("%d of %d, %s", choice->people, MAX_SEATS,
                                              member->in_match ? "playing" : "waiting")};
    return (MenuRow){
        .label = line_format(choice->kind == CHOICE_ANY_ROOM ? "Play versus" : "Name a room")};
}

/* Takes a row from the top of the area, if it has one left. */
static void add_row(Canvas *canvas, Rect *area, Style style, const char *name, const char *figure)
{
    if (area->height-- > 0)
        draw_at_ends(canvas, *area, style, name, style, figure);
    area->y++;
}

static void draw_today(Canvas *canvas, Rect area, const Scores *today)
{
    add_row(canvas, &area, (Style){COLOUR_ACCENT, BOLD}, "TODAY", "");
    if (today->count == 0)
        add_row(canvas, &area, INK(COLOUR_QUIET), "No scores yet.", "");
    for (int first = 0; first < today->count && area.height > 1;) {
        const Scores table = scores_table_at(today, first);
        add_row(canvas, &area, INK(COLOUR_QUIET), category_describe(&table.list->category).text,
                "");
        for (int rank = 0; rank < min_int(table.count, TODAYS_PER_TABLE); rank++)
            add_row(canvas, &area, INK(COLOUR_TEXT),
                    line_format("%2d %s", rank + 1, table.list[rank].name).text,
                    line_format("%" PRId64, table.list[rank].points).text);
        first += table.count;
    }
}

static void draw_ladder(Canvas *canvas, Rect area, const Ladder *ladder)
{
    add_row(canvas, &area, (Style){COLOUR_ACCENT, BOLD}, "VERSUS LADDER", "");
    if (ladder->count == 0)
        add_row(canvas, &area, INK(COLOUR_QUIET), "No matches yet.", "");
    for (int rank = 0; rank < ladder->count && area.height > 0; rank++) {
        const Rating *rating = &ladder->ratings[rank];
        add_row(canvas, &area, INK(COLOUR_TEXT), line_format("%2d %s", rank + 1, rating->name).text,
                line_format("%d-%d %4d", rating->wins, rating->losses, rating->points).text);
    }
}

static void draw_members(const Lobby *lobby, Canvas *canvas, Rect body)
{
    int others = 0;
    for (int i = 0; i < lobby->menu.count; i++)
        others += lobby->choices[i].kind == CHOICE_MEMBER;
    canvas_text(canvas, body.x, body.y, (Style){COLOUR_ACCENT, BOLD},
                others > 0 ? line_format("HERE: YOU AND %d MORE", others).text
                           : "YOU ARE ALONE HERE");
    menu_draw(&lobby->menu, canvas, list_area(lobby, canvas), row_text, lobby);
    if (!has_side(body))
        return;
    const int x = body.x + body.width - SIDE_WIDTH;
    const int half = (body.height + 1) / 2;
    draw_today(canvas, (Rect){x, body.y, SIDE_WIDTH, half}, &lobby->today);
    draw_ladder(canvas, (Rect){x, body.y + half + 1, SIDE_WIDTH, body.height - half - 1},
                &lobby->ladder);
}

static void draw(void *state, App *app)
{
    const Lobby *lobby = state;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, "THE CLUB");
    const Rect body = body_of(lobby, canvas);
    const Rect table = rect_inset(body, max_int(body.width - 3 * SIDE_WIDTH / 2, 0) / 2, 0);
    draw_wrapped(canvas, (Rect){page.x, page.y, page.width, message_rows(lobby, page)},
                 INK(COLOUR_PADDLE), lobby->message);
    if (lobby->page == PAGE_OF_MEMBERS)
        draw_members(lobby, canvas, body);
    else if (lobby->page == PAGE_OF_TODAY)
        draw_today(canvas, table, &lobby->today);
    else
        draw_ladder(canvas, table, &lobby->ladder);
    const char *verb =
        lobby->choices[lobby->menu.selected].kind == CHOICE_MEMBER ? "enter watch|" : "enter join|";
    app->hints = page_hints(canvas, "%s%s tables|esc back",
                            lobby->page == PAGE_OF_MEMBERS ? verb : "", canvas->look.left_right);
}

static void on_close(void *state, App *app)
{
    Lobby *lobby = state;
    free(lobby->choices);
    free(lobby->ladder.ratings);
    scores_destroy(&lobby->today);
    visit_say_doing(app->visit, NULL);
}

static const ScreenType LOBBY = {
    .enter = enter, .handle = handle, .update = update, .draw = draw, .close = on_close};

void lobby_open(App *app)
{
    app_push(app, &LOBBY, allocate(1, sizeof(Lobby)));
}
