#include "screens/club/versus_view.h"

#include "view/field/preview.h"
#include "view/paint/lettering.h"

enum { STATUS_ROWS = 7, NARROWEST_SIDE = 16, WIDEST_LIST = 44 };

static const Colour SEAT_COLOURS[MAX_SEATS] = {HUE_CYAN,   HUE_ORANGE, HUE_GREEN, HUE_PINK,
                                               HUE_YELLOW, HUE_VIOLET, HUE_BLUE,  HUE_RED};

static const char *const RULES[] = {
    "Keep the rows above the line, and be the last one standing.",
    "Bricks cut off from the ceiling, and combos, send rows.",
    "Your own attacks cancel rows that wait. A miss adds one.",
};

Rect versus_field_area(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width - max_int(canvas->width * 3 / 10, NARROWEST_SIDE),
                  canvas->height};
}

/* Such as "●○": a mark for each round won, and for each still needed. */
static int draw_wins(Canvas *canvas, int x, int y, int wins, Colour colour)
{
    static const Glyph WON = {.ascii = '*', .unicode = L'●', .console = '*'};
    static const Glyph NEEDED = {.ascii = '-', .unicode = L'○', .console = '-'};
    for (int i = 0; i < WINS_NEEDED; i++)
        canvas_put(canvas, x++, y, canvas_pick(canvas, i < wins ? WON : NEEDED), INK(colour));
    return x;
}

static void draw_seat_row(Canvas *canvas, Rect list, int seat, const char *name, Style style,
                          const char *state)
{
    const int right = list.x + list.width - text_width(state);
    canvas_put(canvas, list.x, list.y + seat, canvas_pick(canvas, BRICK_GLYPH),
               INK(SEAT_COLOURS[seat]));
    canvas_text_within(canvas, list.x + 2, list.y + seat, right - list.x - 3,
                       (Style){COLOUR_TEXT, BOLD}, name);
    canvas_text(canvas, right, list.y + seat, style, state);
}

static void describe_result(const Match *match, char *text, size_t size)
{
    const Room *room = &match->log.room;
    const bool played = match->round > 0 && room->winner != NOBODY;
    const int own = room_find_seat(room, match->log.club->own.id);
    if (!room_log_is_member(&match->log))
        snprintf(text, size, "You were away too long, and have lost your seat.");
    else if (played && room->winner == own)
        snprintf(text, size, "You win the match!");
    else if (played)
        snprintf(text, size, "%s wins the match.", room->seats[room->winner].who.name);
    else
        snprintf(text, size, "%s",
                 match->round > 0 ? "A challenger has come in!" : "Best of three rounds.");
}

void draw_room(Canvas *canvas, const Match *match)
{
    const Room *room = &match->log.room;
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "VERSUS, ROOM %s", match->log.name);
    const Rect page = draw_page(canvas, text);
    describe_result(match, text, sizeof text);
    draw_centred(canvas, page, page.y, (Style){COLOUR_ACCENT, BOLD}, text);

    const int width = min_int(page.width, WIDEST_LIST);
    const Rect list = {page.x + (page.width - width) / 2, page.y + 2, width, MAX_SEATS};
    const int computers = room_computers(room);
    char computer[PLAYER_NAME_SIZE];
    computer_name(room->strength, computer);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Occupant *occupant = &room->occupants[seat];
        const bool own = occupant->id == match->log.club->own.id;
        snprintf(text, sizeof text, "%s%s", occupant->name, own ? " (you)" : "");
        if (seat < room->occupant_count)
            draw_seat_row(canvas, list, seat, text,
                          INK(occupant->ready ? COLOUR_GOOD : COLOUR_QUIET),
                          occupant->ready ? "ready" : "waiting");
        else if (seat < room->occupant_count + computers)
            draw_seat_row(canvas, list, seat, computer, INK(COLOUR_GOOD), "ready");
        else
            canvas_text(canvas, list.x + 2, list.y + seat, INK(COLOUR_LINE), "open seat");
    }
    Rect rest = {page.x, list.y + MAX_SEATS + 1, page.width, page.height - MAX_SEATS - 3};
    for (int i = 0; i < COUNT_OF(RULES) && wrapped_height(RULES[i], rest.width) <= rest.height;
         i++) {
        const int rows = draw_wrapped(canvas, rest, INK(COLOUR_QUIET), RULES[i]);
        rest.y += rows;
        rest.height -= rows;
    }
}

static Rect rival_box(const Canvas *canvas, int rivals, int place)
{
    const int left = versus_field_area(canvas).width;
    const int across = rivals > 2 ? 2 : 1;
    const int down = (rivals + across - 1) / across;
    const int width = (canvas->width - left) / across;
    const int room_below = rivals > 4 ? STATUS_ROWS - 3 : STATUS_ROWS;
    /* A field is about as high as it is wide, and a cell is twice as high as wide. */
    const int height = min_int((canvas->height - room_below) / down, width / 2 + 2);
    const int top = max_int((canvas->height - down * height - STATUS_ROWS - 2) / 2, 0);
    return (Rect){left + place % across * width, top + place / across * height, width, height};
}

static Rect area_under_rivals(const Canvas *canvas, int rivals)
{
    const int x = versus_field_area(canvas).width + 1;
    const Rect last = rival_box(canvas, rivals, rivals - 1);
    const int y = last.y + last.height;
    return (Rect){x, y, canvas->width - x - 1, canvas->height - y};
}

static void draw_rival(Canvas *canvas, Rect box, Match *match, int seat)
{
    const Contestant *rival = &match->log.room.seats[seat];
    const bool current = match->log.room.round == match->round;
    const bool out = rival->gone || (rival->out && current);
    const Colour colour = out ? COLOUR_QUIET : SEAT_COLOURS[seat];
    const Rect inside = rect_inset(box, 1, 1);
    draw_box(canvas, box, BORDER_ROUND, colour, COLOUR_PANEL);
    const int name_width = box.width - WINS_NEEDED - 3;
    const bool shortened = rival->computer && text_width(rival->who.name) > name_width;
    const int x = canvas_text_within(canvas, box.x + 1, box.y, name_width, (Style){colour, BOLD},
                                     shortened ? "CPU" : rival->who.name);
    canvas_put(canvas, x, box.y, L' ', INK(colour));
    draw_wins(canvas, x + 1, box.y, rival->wins, colour);
    const Run *run = match_run(match, seat);
    if (run && !out)
        draw_miniature(canvas, inside, run->game, colour);
    if (out)
        draw_centred(canvas, inside, inside.y + inside.height / 2, INK(COLOUR_QUIET),
                     rival->gone ? "LEFT" : "OUT");
    if (run && !out && run->game->versus.waiting > 0) {
        char text[LINE_SIZE];
        snprintf(text, sizeof text, "+%d", run->game->versus.waiting);
        draw_title(canvas, (Rect){box.x, box.y + box.height - 1, box.width, 1},
                   (Style){COLOUR_BAD, BOLD}, text);
    }
}

static void draw_figure(Canvas *canvas, Rect side, int y, Colour colour, const char *label,
                        const char *figure)
{
    const int x = side.x + side.width - text_width(figure);
    canvas_text_within(canvas, side.x, y, x - side.x - 1, INK(colour), label);
    canvas_text(canvas, x, y, INK(COLOUR_TEXT), figure);
}

void draw_standing(App *app, Match *match, int shown)
{
    Canvas *canvas = &app->canvas;
    const Room *room = &match->log.room;
    const Rect side = area_under_rivals(canvas, room->seat_count - 1);
    const Run *run = match_run(match, shown);
    const Versus versus = run ? run->game->versus : (Versus){0};
    char text[LINE_SIZE];
    int y = side.y;
    canvas_text_within(canvas, side.x, y, side.width - WINS_NEEDED - 1,
                       (Style){SEAT_COLOURS[shown], BOLD},
                       shown == match->own_seat ? "you" : room->seats[shown].who.name);
    draw_wins(canvas, side.x + side.width - WINS_NEEDED, y++, room->seats[shown].wins,
              SEAT_COLOURS[shown]);
    snprintf(text, sizeof text, "INCOMING %d", versus.waiting);
    if (versus.waiting > 0) {
        const int x = canvas_text(canvas, side.x, y, (Style){COLOUR_BAD, BOLD}, text) + 1;
        draw_bar(canvas, (Rect){x, y, side.x + side.width - x, 1}, versus.wait_left,
                 run->game->rules.row_wait, COLOUR_BAD);
    }
    const int x = canvas_text(canvas, side.x, ++y, INK(COLOUR_QUIET), "attack ");
    draw_bar(canvas, (Rect){x, y++, side.x + side.width - x, 1}, versus.charge,
             run ? run->game->rules.row_cost : 1, COLOUR_ACCENT);

    for (int seat = 0; seat < room->seat_count && y < side.y + side.height - 1; seat++) {
        if (room->seats[seat].computer)
            continue;
        snprintf(text, sizeof text, "%d ms",
                 room_log_round_trip(&match->log, room->seats[seat].who.id));
        draw_figure(canvas, side, y++, COLOUR_QUIET, room->seats[seat].who.name, text);
    }
    snprintf(text, sizeof text, "%d watching", app->visit->watchers);
    if (app->visit->watchers > 0)
        canvas_text(canvas, side.x, y, INK(COLOUR_QUIET), text);
}

void draw_rivals(Canvas *canvas, Match *match, int shown)
{
    const int seats = match->log.room.seat_count;
    canvas->on_backdrop = true;
    for (int seat = 0; seat < seats; seat++) {
        if (seat != shown)
            draw_rival(canvas, rival_box(canvas, seats - 1, seat - (seat > shown)), match, seat);
    }
    canvas->on_backdrop = false;
}

static void draw_large(Canvas *canvas, Rect field, const char *word, Colour colour,
                       const char *line)
{
    const int width = max_int(lettering_width(word), text_width(line));
    const Rect box = {field.x + max_int(field.width - width - 6, 0) / 2,
                      field.y + field.height / 2 - 3, min_int(width + 6, field.width), 7};
    draw_box(canvas, box, BORDER_ROUND, colour, COLOUR_PANEL);
    draw_lettering(canvas, box.x + (box.width - lettering_width(word)) / 2, 2 * box.y + 3, 1, word,
                   colour);
    draw_centred(canvas, rect_inset(box, 1, 0), box.y + 5, (Style){COLOUR_TEXT, BOLD}, line);
}

/* The rounds won by this seat, and by its best rival. */
static void write_tally(const Room *room, int shown, char *text, size_t size)
{
    int best = 0;
    for (int seat = 0; seat < room->seat_count; seat++)
        best = seat == shown ? best : max_int(best, room->seats[seat].wins);
    snprintf(text, size, "%d-%d", room->seats[shown].wins, best);
}

void draw_verdict(App *app, const Match *match, Rect field)
{
    const Room *room = &match->log.room;
    Canvas *canvas = &app->canvas;
    const int winner = room->playing ? room->round_winner : room->winner;
    char line[LINE_SIZE];
    if (match->stage == STAGE_COUNTDOWN) {
        char digit[16];
        snprintf(digit, sizeof digit, "%d",
                 (int)((match->stage_ends - app->now) / MILLIS(1000)) + 1);
        snprintf(line, sizeof line, "Round %d", room->rounds_played + 1);
        draw_large(canvas, field, digit, COLOUR_ACCENT, line);
    } else if (match->stage != STAGE_ROUND && winner != NOBODY) {
        const bool won = winner == match->own_seat;
        snprintf(line, sizeof line, "%s %s the %s", won ? "You" : room->seats[winner].who.name,
                 won ? "win" : "wins", room->playing ? "round" : "match");
        char tally[32];
        write_tally(room, max_int(match->own_seat, 0), tally, sizeof tally);
        draw_large(canvas, field, tally, won ? COLOUR_GOOD : SEAT_COLOURS[winner], line);
    } else if (match->own_seat == NOBODY || room->seats[match->own_seat].out) {
        draw_title(canvas, (Rect){field.x, field.y + field.height / 2, field.width, 1},
                   (Style){COLOUR_ACCENT, FILLED},
                   match->own_seat == NOBODY ? "You play in the next match"
                                             : "You are out of this round");
    }
}
