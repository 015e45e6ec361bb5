/* Who is in the club, its open rooms, and the host's message. */
#include "app/ui/menu.h"
#include "club/players/link_code.h"
#include "club/room_log.h"
#include "club/team_rooms.h"
#include "screens/screens.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MESSAGE_ROWS = 3, PRIVATE_NAME_LENGTH = 5 };

typedef enum ChoiceKind {
    CHOICE_ANY_ROOM,
    CHOICE_NAMED_ROOM,
    CHOICE_PRIVATE_ROOM,
    CHOICE_TEAM,
    CHOICE_ROOM,
    CHOICE_MEMBER
} ChoiceKind;

typedef struct Choice {
    ChoiceKind kind;
    Presence member; /* for a room, the first who is in it */
    int people;      /* in the room */
} Choice;

typedef struct Lobby {
    Menu menu;
    Choice *choices;
    Line message;
    uint64_t shown; /* a hash of all that is shown */
    Micros next_refresh;
    Line room_asked_for;
} Lobby;

static void add_choice(Lobby *lobby, Choice choice)
{
    lobby->choices = make_room(lobby->choices, lobby->menu.count, sizeof choice);
    lobby->choices[lobby->menu.count++] = choice;
}

static void count_in_room(Lobby *lobby, const Presence *member)
{
    for (int i = 0; i < lobby->menu.count; i++) {
        Choice *choice = &lobby->choices[i];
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
    add_choice(lobby, (Choice){.kind = CHOICE_PRIVATE_ROOM});
    for (int i = 0; i < members.count; i++) {
        const Presence *member = &members.list[i];
        const bool first_of_team =
            member->team && team_size((Members){members.list, i, 0}, member) == 0;
        if (first_of_team && !room_is_private(member->team_room))
            add_choice(lobby, (Choice){CHOICE_TEAM, *member, team_size(members, member)});
        if (member->room[0])
            count_in_room(lobby, member);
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

static MenuRow row_text(const void *context, int index)
{
    static const MenuRow FIXED[] = {
        [CHOICE_ANY_ROOM] = {{"Play versus"}, .value = {"people, or the computer "}},
        [CHOICE_NAMED_ROOM] = {{"Name a room"}, .value = {"to open it or join it "}},
        [CHOICE_PRIVATE_ROOM] = {{"Private room"}, .value = {"only for those you tell "}},
    };
    const Choice *choice = &((const Lobby *)context)->choices[index];
    const Presence *member = &choice->member;
    if (choice->kind == CHOICE_MEMBER)
        return (MenuRow){line_format("%s", member->name),
                         .value = line_format("%s%s ", member->doing,
                                              member->refuses_watchers ? " (private)" : "")};
    if (choice->kind == CHOICE_TEAM)
        return (MenuRow){line_format("Together: %s", member->team_room),
                         .value = line_format("%d of %d, %.*s ", choice->people, MAX_LANES,
                                              (int)strcspn(member->doing, " ,"), member->doing)};
    if (choice->kind == CHOICE_ROOM)
        return (MenuRow){line_format("Room %s", member->room),
                         .value = line_format("%d of %d, %s ", choice->people, MAX_SEATS,
                                              member->in_match ? "playing" : "waiting")};
    return FIXED[choice->kind];
}

static Micros update(void *state, App *app)
{
    Lobby *lobby = state;
    if (app->now < lobby->next_refresh)
        return lobby->next_refresh;
    const Club *club = visit_club(app->visit);
    profile_warn(app->profile, &app->visit->club_failure);
    list_choices(lobby, club);
    if (club)
        lobby->message = club_read_message(club);
    uint64_t shown = slice_hash(slice_of(lobby->message.text));
    for (int i = 0; i < lobby->menu.count; i++) {
        const MenuRow row = row_text(lobby, i);
        shown = shown * 31 + slice_hash(slice_of(row.label.text)) +
                slice_hash(slice_of(row.value.text));
    }
    app->needs_frame |= shown != lobby->shown;
    lobby->shown = shown;
    lobby->next_refresh = app->now + members_interval(lobby->menu.count);
    return lobby->next_refresh;
}

/* The name may be that of a game that is played together. A room for versus comes first. */
static void open_named_room(App *app, const char *name)
{
    Club *club = visit_club(app->visit);
    Presence member;
    if (!club || room_log_peek(club, name).id != 0 || !team_find_room(club, name, "", &member) ||
        !together_join(app, &member, 1))
        versus_open(app, name);
}

static void enter(void *state, App *app)
{
    Lobby *lobby = state;
    lobby->next_refresh = 0;
    update(lobby, app);
    visit_say_doing(app->visit, "in the lobby");
    const Line room = lobby->room_asked_for;
    lobby->room_asked_for = (Line){""};
    if (room.text[0])
        open_named_room(app, room.text);
}

/* The room is opened in `enter`, once the prompt has closed. */
static bool ask_for_room(void *context, const char *text, Error *error)
{
    (void)error;
    Lobby *lobby = context;
    lobby->room_asked_for = room_name(text);
    return true;
}

static void choose(Lobby *lobby, App *app)
{
    const Choice *choice = &lobby->choices[lobby->menu.selected];
    if (choice->kind == CHOICE_MEMBER)
        watch_open(app, choice->member.id, choice->member.name);
    else if (choice->kind == CHOICE_TEAM)
        together_join(app, &choice->member, 1);
    else if (choice->kind == CHOICE_NAMED_ROOM)
        prompt_open(app, (Prompt){"ROOM", typing_begin("", ROOM_NAME_SIZE, ROOM_NAME_COLUMNS),
                                  ask_for_room, .context = lobby});
    else if (choice->kind == CHOICE_PRIVATE_ROOM)
        versus_open(
            app, line_format(".%s", easy_code(unique_number() / 2, PRIVATE_NAME_LENGTH).text).text);
    else
        versus_open(app, choice->member.room);
}

static int message_rows(const Lobby *lobby, Rect page)
{
    return min_int(wrapped_height(lobby->message.text, page.width), MOST_MESSAGE_ROWS);
}

static Rect body_of(const Lobby *lobby, const Canvas *canvas)
{
    const Rect page = page_inside(canvas);
    const int used = message_rows(lobby, page) + (lobby->message.text[0] != '\0');
    return (Rect){page.x, page.y + used, page.width, page.height - used};
}

static Rect list_area(const Lobby *lobby, const Canvas *canvas)
{
    const Rect body = body_of(lobby, canvas);
    return (Rect){body.x, body.y + 2, body.width, body.height - 2};
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Lobby *lobby = state;
    if (menu_handle(&lobby->menu, list_area(lobby, &app->canvas), action, report))
        choose(lobby, app);
    else if (action == ACTION_HOME || action_across(action) != 0)
        scores_open(app);
    else
        app_handle_page(app, action);
}

static void draw(void *state, App *app)
{
    const Lobby *lobby = state;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, "THE CLUB");
    const Rect body = body_of(lobby, canvas);
    draw_wrapped(canvas, (Rect){page.x, page.y, page.width, message_rows(lobby, page)},
                 INK(COLOUR_PADDLE), lobby->message.text);
    int others = 0;
    for (int i = 0; i < lobby->menu.count; i++)
        others += lobby->choices[i].kind == CHOICE_MEMBER;
    canvas_text(canvas, body.x + 2, body.y, (Style){COLOUR_ACCENT, BOLD},
                others > 0 ? line_format("HERE: YOU AND %d MORE", others).text
                           : "YOU ARE ALONE HERE");
    menu_draw(&lobby->menu, canvas, list_area(lobby, canvas), row_text, lobby);
    const bool on_member = lobby->choices[lobby->menu.selected].kind == CHOICE_MEMBER;
    app->hints = page_hints(canvas, "enter %s|t tables|esc back", on_member ? "watch" : "join");
}

static void on_close(void *state, App *app)
{
    Lobby *lobby = state;
    free(lobby->choices);
    visit_say_doing(app->visit, NULL);
}

static const ScreenType LOBBY = {
    .enter = enter, .handle = handle, .update = update, .draw = draw, .close = on_close};

void lobby_open(App *app)
{
    app_push(app, &LOBBY, allocate(1, sizeof(Lobby)));
}
