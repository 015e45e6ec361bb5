#include "app/screens.h"
#include "view/hud.h"
#include "view/sprites.h"
#include "view/widgets.h"

#define PADDLE_AT_REST MILLIS(80)

enum {
    TICKS_TO_FIND_BALL = SECONDS(3) / 4,
    TICKS_AFTER_END = SECONDS(3) / 2,
    LONGEST_LATE_CATCH = SECONDS(3) / 10,
    NARROWEST_WINDOW = 72, /* for the dialogs */
};

static bool is_demo(const App *app)
{
    return app->options->task == TASK_DEMO;
}

void play_begin(App *app)
{
    app->play = (Play){0};
    app_show(app, &PLAY_SCREEN);
}

static void enter(App *app)
{
    app->play.hold_ticks = app->run.game->phase == PHASE_PLAYING ? TICKS_TO_FIND_BALL : 0;
}

static void interrupt(App *app)
{
    if (!is_demo(app))
        app_push(app, &PAUSE_SCREEN);
}

/* Returns whether the action is one that the next tick must hear of. */
static bool steer(App *app, Action action, const Report *report)
{
    Steering *steering = &app->steering;
    const Viewport *viewport = &app->play.field.viewport;
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        steering_press(steering, report->position, action == ACTION_LEFT ? LEFTWARDS : RIGHTWARDS,
                       app->now);
    else if (action == ACTION_DOWN && steering->method != METHOD_RELEASE)
        steering_stop(steering);
    else if ((action == ACTION_POINT || action == ACTION_CLICK) && viewport->zoom > 0)
        steering_point(steering, viewport_column(viewport, report->x));
    else if (action != ACTION_SERVE && action != ACTION_ENTER)
        return false;
    app->play.serve |= action == ACTION_SERVE || action == ACTION_ENTER || action == ACTION_CLICK;
    return true;
}

static void handle(App *app, Action action, const Report *report)
{
    if (is_demo(app)) {
        if (report->kind == REPORT_KEY)
            app_show(app, NULL);
    } else if (steer(app, action, report)) {
        app->play.input_pending = true;
        ticker_hurry(&app->ticker);
    } else if (action == ACTION_PAUSE || action == ACTION_BACK) {
        app_push(app, &PAUSE_SCREEN);
    } else {
        app_handle_common(app, action);
    }
}

static bool wants_ticks(const App *app)
{
    const Game *game = app->run.game;
    return is_demo(app) || app->play.input_pending || game_finished(game) || !game_at_rest(game);
}

static Input player_input(App *app)
{
    Play *play = &app->play;
    const Pacer *pacer = &app->terminal.pacer;
    Input input = steering_input(&app->steering, app->now);
    input.serve = play->serve;
    input.hold = play->hold_ticks > 0;
    input.unseen = pacer_state(pacer, app->now) != LINK_FLOWING;
    input.late_catch =
        min_int((int)((pacer_late_catch(pacer) + TICK_TIME - 1) / TICK_TIME), LONGEST_LATE_CATCH);

    /* The paddle's first move does not wait for a frame's turn. */
    if (play->input_pending && app->now > play->last_steered + PADDLE_AT_REST)
        app->urgent_frame = true;
    if (play->input_pending)
        play->last_steered = app->now;
    play->input_pending = play->serve = false;
    play->hold_ticks = max_int(play->hold_ticks - 1, 0);
    return input;
}

static void leave_level(App *app)
{
    Run *run = &app->run;
    if (run->game->phase == PHASE_CLEARED && run_has_next_level(run)) {
        run_next_level(run);
    } else if (is_demo(app)) {
        run_again(run);
    } else {
        app_push(app, &GAME_OVER_SCREEN);
        return;
    }
    play_begin(app);
}

static void tick(App *app)
{
    Play *play = &app->play;
    Game *game = app->run.game;
    game_tick(game, is_demo(app) ? autopilot_input(&play->autopilot, game) : player_input(app));
    field_notice(&play->field, &game->events);
    if (game_finished(game) &&
        ++play->ended_ticks >= TICKS_AFTER_END / (game->phase == PHASE_OVER ? 3 : 1))
        leave_level(app);
}

static Rect needs(const App *app)
{
    const Grid *grid = &app->run.game->grid;
    return (Rect){0, 0, max_int(grid->width + FRAME_COLUMNS, NARROWEST_WINDOW),
                  max_int(grid->height, STANDARD_HEIGHT) + FRAME_ROWS};
}

static void draw_prompt(App *app)
{
    const Game *game = app->run.game;
    const Rect field = app->play.field.viewport.field;
    const int y = field.y + field.height - CLEAR_ROWS * app->play.field.viewport.zoom;
    if (game->phase == PHASE_CLEARED)
        draw_centred(&app->canvas, field, y, (Style){HUE_GREEN, BOLD}, "CLEARED");
    else if (app->play.hold_ticks > 0)
        draw_centred(&app->canvas, field, y, (Style){COLOUR_TEXT, BOLD}, "READY");
    else if (game->phase == PHASE_SERVING && !is_demo(app))
        draw_hints(&app->canvas, field, y, "space serves");
}

static void draw_footer(App *app)
{
    const Rect field = app->play.field.viewport.field;
    char hints[LINE_SIZE] = "DEMO press any key";
    if (!is_demo(app))
        snprintf(hints, sizeof hints, "%s %s|p pause|? help|q quit",
                 app->canvas.look.glyphs->left_right, app->gliding ? "glide|down stop" : "move");
    draw_hints(&app->canvas, field, field.y + field.height, hints);
}

static void draw(App *app, bool fresh)
{
    Canvas *canvas = &app->canvas;
    FieldView *field = &app->play.field;
    const Game *game = app->run.game;
    /* In ASCII the ball is a small letter, so no other may be. */
    canvas->capitals = canvas->look.charset == CHARSET_ASCII;
    if (fresh) {
        field->viewport = viewport_fit(canvas, game->grid.width, game->grid.height, 1);
        field->all_changed = true;
    }
    field_draw(field, canvas, game);
    if (!pacer_congested(&app->terminal.pacer, app->now))
        draw_effects(canvas, &field->viewport, game);

    char caption[LINE_SIZE];
    run_caption(&app->run, caption, sizeof caption);
    draw_hud(canvas, &field->viewport, game, caption);
    draw_footer(app);
    if (app_top(app) == &PLAY_SCREEN)
        draw_prompt(app);
    draw_sprites(canvas, &field->viewport, game);
}

const Screen PLAY_SCREEN = {
    .enter = enter,
    .handle = handle,
    .interrupt = interrupt,
    .wants_ticks = wants_ticks,
    .tick = tick,
    .needs = needs,
    .draw = draw,
};
