#include "app/keeping.h"
#include "app/screens.h"
#include "view/banner.h"
#include "view/effects.h"
#include "view/hud.h"
#include "view/sprites.h"
#include "view/window.h"

#define PADDLE_AT_REST MILLIS(80)

enum {
    TICKS_TO_FIND_BALL = SECONDS(3) / 4,
    TICKS_OF_TALLY = SECONDS(5) / 2,
    TICKS_AFTER_DEFEAT = SECONDS(3) / 4, /* for hands to leave the keys */
    LONGEST_ALONE = SECONDS(55),         /* a floor or a swarm could otherwise play on for nobody */
    MOST_ZOOM = 8,
    NARROWEST_WINDOW = 72, /* for the help */
};

static bool is_demo(const App *app)
{
    return app->options->task == TASK_DEMO;
}

void play_begin(App *app)
{
    app->play = (Play){0};
    app->run_is_shelved = false;
    app_show(app, &PLAY_SCREEN);
}

static void enter(App *app)
{
    app->play.ticks_alone = 0;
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
    const Direction direction = (Direction)action_across(action);
    if (direction != STILL)
        steering_press(steering, report->position, direction, app->now);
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
    action = action_in_play(report, &app->settings);
    if (is_demo(app)) {
        if (report->kind == REPORT_KEY)
            app_show(app, NULL);
    } else if (steer(app, action, report)) {
        app->play.input_pending = true;
        ticker_hurry(&app->ticker);
    } else if (app->options->task == TASK_EDIT &&
               (action == ACTION_BACK || action == ACTION_QUIT)) {
        app_go_home(app);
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
    input.late_catch = (int)((pacer_late_catch(pacer) + TICK_TIME - 1) / TICK_TIME);

    /* The paddle's first move does not wait for a frame's turn. */
    if (play->input_pending && app->now > play->last_steered + PADDLE_AT_REST)
        app->urgent_frame = true;
    if (play->input_pending)
        play->last_steered = app->now;
    play->ticks_alone = play->input_pending ? 0 : play->ticks_alone + 1;
    play->input_pending = play->serve = false;
    play->hold_ticks = max_int(play->hold_ticks - 1, 0);
    return input;
}

static void leave_level(App *app)
{
    Run *run = &app->run;
    if (app->options->task == TASK_EDIT) {
        app_go_home(app);
    } else if (!run_is_over(run)) {
        run_next_level(run);
        keep_level_reached(app);
        play_begin(app);
    } else if (is_demo(app)) {
        run_again(run);
        play_begin(app);
    } else {
        app_push(app, run->game->phase == PHASE_CLEARED ? &ENDING_SCREEN : &GAME_OVER_SCREEN);
    }
}

static void tick(App *app)
{
    Play *play = &app->play;
    Game *game = app->run.game;
    const int lives_lost = game->stats.lives_lost;
    game_tick(game, is_demo(app) ? autopilot_input(&play->autopilot, game) : player_input(app));
    field_notice(&play->field, &game->events);
    if (game->stats.lives_lost > lives_lost && app->settings.values[SETTING_BELL])
        window_ring_bell();
    if (game_finished(game) &&
        ++play->ended_ticks >= (game->phase == PHASE_OVER ? TICKS_AFTER_DEFEAT : TICKS_OF_TALLY))
        leave_level(app);
    else if (play->ticks_alone > LONGEST_ALONE)
        interrupt(app);
}

Rect window_for_field(int width, int height)
{
    return (Rect){0, 0, max_int(width + FRAME_COLUMNS, NARROWEST_WINDOW),
                  max_int(height + FRAME_ROWS, PAGE_HEIGHT)};
}

static Rect needs(const App *app)
{
    return window_for_field(app->run.game->grid.width, app->run.game->grid.height);
}

static void draw_surroundings(App *app)
{
    const bool gliding = app->steering.method == METHOD_GLIDE;
    char hints[LINE_SIZE] = "DEMO press any key";
    if (!is_demo(app))
        snprintf(hints, sizeof hints, "%s %s|p pause|? help|%s", app->canvas.look.left_right,
                 gliding ? "glide|down stop" : "move",
                 app->options->task == TASK_EDIT ? "esc editor" : "q quit");
    char caption[LINE_SIZE];
    run_caption(&app->run, caption, sizeof caption);
    draw_hud(&app->canvas, &app->play.field.viewport, app->run.game, caption, hints);
}

static void draw(App *app, bool fresh)
{
    Canvas *canvas = &app->canvas;
    FieldView *field = &app->play.field;
    const Game *game = app->run.game;
    const int *settings = app->settings.values;
    /* In ASCII the ball is a small letter, so no other may be. */
    canvas->capitals = canvas->look.charset == CHARSET_ASCII;
    if (fresh) {
        field->viewport = viewport_fit(canvas, game->grid.width, game->grid.height,
                                       settings[SETTING_ZOOM] ? MOST_ZOOM : 1);
        field->all_changed = true;
    }
    field_draw(field, canvas, game);
    if (settings[SETTING_EFFECTS] == EFFECTS_FULL &&
        !pacer_congested(&app->terminal.pacer, app->now))
        draw_effects(canvas, &field->viewport, game);
    draw_surroundings(app);
    if (app_top(app) == &PLAY_SCREEN)
        draw_banner(canvas, &field->viewport, game, app->play.hold_ticks > 0, !is_demo(app));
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
