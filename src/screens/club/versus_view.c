#include "screens/club/versus_view.h"

#include "view/field/bricks.h"
#include "view/field/preview.h"
#include "view/paint/lettering.h"

#define RIVAL_FRAME_INTERVAL MILLIS(45)

enum { STATUS_ROWS = 7, NARROWEST_SIDE = 16, CARDS_ACROSS = 4, CARD_WIDTH = 17, CARD_HEIGHT = 5 };

static const Colour SEAT_COLOURS[MAX_SEATS] = {HUE_CYAN,   HUE_ORANGE, HUE_GREEN, HUE_PINK,
                                               HUE_YELLOW, HUE_VIOLET, HUE_BLUE,  HUE_RED};

static const char *const RULES[] = {
    "Keep the rows above the line, and be the last one standing.",
    "Combos, and bricks that you cut loose, send rows to a rival.",
    "Your attacks first cancel incoming rows. A missed ball adds a row.",
};

Rect versus_field_area(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width - max_int(canvas->width * 3 / 10, NARROWEST_SIDE),
                  canvas->height};
}

/* Such as "●○": a mark for each round won, and for each still needed. */
static void draw_wins(Canvas *canvas, int x, int y, int wins, Colour colour)
{
    static const Glyph WON = {.ascii = '*', .unicode = L'●', .console = '*'};
    static const Glyph NEEDED = {.ascii = '-', .unicode = L'○', .console = '-'};
    for (int i = 0; i < WINS_NEEDED; i++)
        canvas_put(canvas, x + i, y, canvas_pick(canvas, i < wins ? WON : NEEDED), INK(colour));
}

/* A small wall over a paddle, in the seat's colour. */
static void draw_seat_picture(Canvas *canvas, Rect card, Colour colour)
{
    enum { BRICK_WIDTH = 3, PADDLE_WIDTH = 5 };
    for (int x = card.x + 1; x + BRICK_WIDTH < card.x + card.width; x += BRICK_WIDTH)
        draw_brick(canvas, (Rect){x, card.y, BRICK_WIDTH, 1}, &(Brick){.colour = colour});
    canvas_fill(canvas,
                (Rect){card.x + (card.width - PADDLE_WIDTH) / 2, card.y + 2, PADDLE_WIDTH, 1},
                canvas_pick(canvas, (Glyph){.ascii = '-', .unicode = L'▀'}), INK(colour));
}

static bool has_cards(Rect page)
{
    return page.width >= CARDS_ACROSS * (CARD_WIDTH + 1) && page.height >= 3 * (CARD_HEIGHT + 1);
}

/* A card, or in a small window a row. `name` is NULL if the seat is open. */
static void draw_seat(Canvas *canvas, Rect page, int seat, const char *name, bool ready)
{
    const Style state = INK(ready ? COLOUR_GOOD : COLOUR_QUIET);
    if (!has_cards(page)) {
        const Rect row = {page.x + 2, page.y + 2 + seat, page.width - 2, 1};
        canvas_put(canvas, page.x, row.y, canvas_pick(canvas, name ? BRICK_GLYPH : DOT_GLYPH),
                   INK(SEAT_COLOURS[seat]));
        draw_at_ends(canvas, row, name ? (Style){COLOUR_TEXT, BOLD} : INK(COLOUR_QUIET),
                     name ? name : "open seat", state,
                     !name   ? ""
                     : ready ? "ready"
                             : "not ready");
        return;
    }
    const int left = page.x + (page.width + 1 - CARDS_ACROSS * (CARD_WIDTH + 1)) / 2;
    const Rect card = {left + seat % CARDS_ACROSS * (CARD_WIDTH + 1),
                       page.y + 2 + seat / CARDS_ACROSS * (CARD_HEIGHT + 1), CARD_WIDTH,
                       CARD_HEIGHT};
    canvas_panel(canvas, card, name ? SEAT_COLOURS[seat] : COLOUR_LINE, OPAQUE / 7);
    if (!name) {
        draw_centred(canvas, card, card.y + 2, INK(COLOUR_QUIET), "open seat");
        return;
    }
    draw_seat_picture(canvas, card, SEAT_COLOURS[seat]);
    draw_centred(canvas, card, card.y + 3, (Style){COLOUR_TEXT, BOLD}, name);
    draw_centred(canvas, card, card.y + 4, state, ready ? "ready" : "not ready");
}

static Line describe_result(const Match *match)
{
    const Room *room = &match->log.room;
    if (!room_log_is_member(&match->log) && !match->log.watching)
        return (Line){"You were away too long, and have lost your seat."};
    if (match->round == 0 && room_is_private(match->log.name))
        return line_format("Private: friends join the room %s", match->log.name);
    if (match->round == 0)
        return (Line){"Best of three rounds."};
    if (room->winner == NOBODY)
        return (Line){"A challenger has come in!"};
    const Contestant *winner = &room->seats[room->winner];
    if (winner->who.id == match->log.club->own.id && !winner->computer)
        return (Line){"You win the match!"};
    return line_format("%s wins the match.", winner->who.name);
}

void draw_room(Canvas *canvas, const Match *match, const char *awaited)
{
    const Room *room = &match->log.room;
    const Rect page = draw_page(canvas, line_format("VERSUS, ROOM %s", match->log.name).text);
    draw_centred(canvas, page, page.y, (Style){COLOUR_ACCENT, BOLD},
                 awaited[0] ? line_format("%s has been called to the room.", awaited).text
                            : describe_result(match).text);

    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Occupant *occupant = &room->occupants[seat];
        const char *you = occupant->id == match->log.club->own.id ? " (you)" : "";
        if (seat < room->occupant_count)
            draw_seat(canvas, page, seat, line_format("%s%s", occupant->name, you).text,
                      occupant->ready);
        else if (seat == room->occupant_count && awaited[0])
            draw_seat(canvas, page, seat, awaited, false);
        else if (seat < room->occupant_count + room_computers(room))
            draw_seat(canvas, page, seat, computer_name(room->strength).text, true);
        else
            draw_seat(canvas, page, seat, NULL, false);
    }
    const int used = 3 + (has_cards(page) ? 2 * (CARD_HEIGHT + 1) : MAX_SEATS);
    Rect rest = {page.x, page.y + used, page.width, page.height - used};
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
    if (run && !out && run->game->versus.waiting > 0)
        draw_title(canvas, (Rect){box.x, box.y + box.height - 1, box.width, 1},
                   (Style){COLOUR_BAD, BOLD}, line_format("+%d", run->game->versus.waiting).text);
}

static void draw_standing(App *app, Match *match, int shown)
{
    Canvas *canvas = &app->canvas;
    const Room *room = &match->log.room;
    const Rect side = area_under_rivals(canvas, room->seat_count - 1);
    const Run *run = match_run(match, shown);
    const Versus versus = run ? run->game->versus : (Versus){0};
    int y = side.y;
    canvas_text_within(canvas, side.x, y, side.width - WINS_NEEDED - 1,
                       (Style){SEAT_COLOURS[shown], BOLD},
                       shown == match->own_seat ? "you" : room->seats[shown].who.name);
    draw_wins(canvas, side.x + side.width - WINS_NEEDED, y++, room->seats[shown].wins,
              SEAT_COLOURS[shown]);
    if (versus.waiting > 0) {
        const Line incoming = line_format("INCOMING %d", versus.waiting);
        const int x = canvas_text(canvas, side.x, y, (Style){COLOUR_BAD, BOLD}, incoming.text) + 1;
        draw_bar(canvas, (Rect){x, y, side.x + side.width - x, 1}, versus.wait_left,
                 run->game->rules.row_wait, COLOUR_BAD);
    }
    const int x = canvas_text(canvas, side.x, ++y, INK(COLOUR_QUIET), "attack ");
    draw_bar(canvas, (Rect){x, y++, side.x + side.width - x, 1}, versus.charge,
             run ? run->game->rules.row_cost : 1, COLOUR_ACCENT);

    for (int seat = 0; seat < room->seat_count && y < side.y + side.height - 1; seat++) {
        const Occupant *who = &room->seats[seat].who;
        if (!room->seats[seat].computer)
            draw_at_ends(canvas, (Rect){side.x, y++, side.width, 1}, INK(COLOUR_QUIET), who->name,
                         INK(COLOUR_TEXT),
                         line_format("%d ms", room_log_round_trip(&match->log, who->id)).text);
    }
    if (app->visit->watchers > 0)
        canvas_text(canvas, side.x, y, INK(COLOUR_QUIET),
                    line_format("%d watching", app->visit->watchers).text);
}

static void draw_rivals(Canvas *canvas, Match *match, int shown)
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
static Line tally(const Room *room, int shown)
{
    int best = 0;
    for (int seat = 0; seat < room->seat_count; seat++)
        best = seat == shown ? best : max_int(best, room->seats[seat].wins);
    return line_format("%d-%d", room->seats[shown].wins, best);
}

static void draw_verdict(App *app, const Match *match, Rect field)
{
    const Room *room = &match->log.room;
    Canvas *canvas = &app->canvas;
    const int winner = room->playing ? room->round_winner : room->winner;
    if (match->stage == STAGE_COUNTDOWN) {
        const int seconds = (int)((match->stage_ends - app->now) / MILLIS(1000)) + 1;
        draw_large(canvas, field, line_format("%d", seconds).text, COLOUR_ACCENT,
                   line_format("Round %d", room->rounds_played + 1).text);
    } else if (match->stage != STAGE_ROUND && winner != NOBODY) {
        const bool won = winner == match->own_seat;
        const Line line = line_format("%s %s the %s", won ? "You" : room->seats[winner].who.name,
                                      won ? "win" : "wins", room->playing ? "round" : "match");
        draw_large(canvas, field,
                   tally(room, match->own_seat == NOBODY ? winner : match->own_seat).text,
                   won ? COLOUR_GOOD : SEAT_COLOURS[winner], line.text);
    } else if (match->own_seat == NOBODY ? !match->log.watching
                                         : room->seats[match->own_seat].out) {
        draw_title(canvas, (Rect){field.x, field.y + field.height / 2, field.width, 1},
                   (Style){COLOUR_ACCENT, FILLED},
                   match->own_seat == NOBODY ? "You play in the next match"
                                             : "You are out of this round");
    }
}

void draw_beside_field(App *app, Match *match, int shown, Rect field, Micros *rivals_due)
{
    Canvas *canvas = &app->canvas;
    canvas->capitals = canvas->look.charset == CHARSET_ASCII;
    if (app->backdrop_stale || app->now >= *rivals_due) {
        *rivals_due = app->now + RIVAL_FRAME_INTERVAL;
        draw_rivals(canvas, match, shown);
    }
    draw_standing(app, match, shown);
    draw_verdict(app, match, field);
}
