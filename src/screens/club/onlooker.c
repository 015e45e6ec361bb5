#include "screens/club/onlooker.h"

#include "screens/club/versus_view.h"

void onlooker_turn(Onlooker *onlooker, const Match *match, int step)
{
    const Room *room = &match->log.room;
    for (int i = 0; i < room->seat_count && step != 0; i++) {
        onlooker->seat = cycled(onlooker->seat, step, room->seat_count);
        if (!room->seats[onlooker->seat].out)
            break;
    }
}

static void choose_seat(Onlooker *onlooker, const Match *match)
{
    const Room *room = &match->log.room;
    if (onlooker->round != match->round || onlooker->seat >= room->seat_count) {
        onlooker->seat = 0;
        for (int seat = room->seat_count - 1; seat >= 0; seat--) {
            if (room->seats[seat].who.id == onlooker->favourite)
                onlooker->seat = seat;
        }
    }
    if (room->seats[onlooker->seat].out)
        onlooker_turn(onlooker, match, 1);
}

Micros onlooker_update(Onlooker *onlooker, App *app, Match *match)
{
    RunView *view = &onlooker->view;
    choose_seat(onlooker, match);
    Run *run = match_run(match, onlooker->seat);
    if (run != view->run || onlooker->round != match->round) {
        view->level_seen = 0;
        app->backdrop_stale = true;
    }
    onlooker->round = match->round;
    match->viewed = view->run = run;
    view->area = versus_field_area(&app->canvas);
    view->field.all_changed |= match->players[onlooker->seat].skipped;
    if (run)
        run_view_advance(view, app);
    app->needs_frame |= app->backdrop_stale || app->now >= onlooker->rivals_due;
    return app->now + TICK_TIME;
}

void onlooker_draw(Onlooker *onlooker, App *app, Match *match)
{
    Canvas *canvas = &app->canvas;
    const Contestant *shown = &match->log.room.seats[onlooker->seat];
    Rect field = versus_field_area(canvas);
    if (onlooker->view.run && onlooker->view.run->game) {
        const Line title = line_format("Versus, round %d", match_round_shown(match));
        const Line hints = line_format("WATCHING|%s field|esc leave", canvas->look.left_right);
        run_view_draw(&onlooker->view, app,
                      (Captions){hints.text, .title = title.text, .player = shown->who.name});
        field = run_view_viewport(&onlooker->view, app).field;
    } else {
        draw_panel(canvas, field, shown->who.name);
        draw_centred(canvas, field, field.height / 3, INK(COLOUR_QUIET),
                     "This field is not shown.");
    }
    draw_beside_field(app, match, onlooker->seat, field, &onlooker->rivals_due);
}
