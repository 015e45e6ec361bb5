/* A game that counts: it is saved as it goes, and ends in the score tables. */
#include "club/records/published.h"
#include "game/ascent/deal.h"
#include "levels/library.h"
#include "run/result.h"
#include "screens/play/local_player.h"
#include "screens/screens.h"
#include "store/ascents.h"
#include "store/progress.h"
#include "store/table_names.h"
#include "view/ui/banner.h"

#include <stdlib.h>

enum { TICKS_BEFORE_RESULT = SECONDS(5) / 4 };

typedef struct Play {
    LocalPlayer local;
    Autosave autosave;
} Play;

static void pause_game(void *state, App *app)
{
    Play *play = state;
    pause_open(app, &play->local.view, &play->autosave);
}

/* Whatever stops the game stores it: a pause, a question or the help. */
static void cover(void *state, App *app)
{
    Play *play = state;
    autosave_store(&play->autosave);
    visit_pause_broadcast(app->visit, &play->local.run);
}

/* Another process may have taken the game over while it was stopped. */
static void enter(void *state, App *app)
{
    cover(state, app);
    local_player_allow_assists(state);
    local_player_enter(state, app);
}

static void go_home(void *context, App *app, const Report *key)
{
    (void)context;
    (void)key;
    home_open(app);
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Play *play = state;
    action = local_player_handle(&play->local, report);
    if (action == ACTION_PAUSE || action == ACTION_BACK)
        pause_game(play, app);
    else
        app_handle_common(app, action);
}

/* If the levels are a published pack, this tells the club that they were played or cleared. */
static bool note_published(App *app, const LevelSet *set, BoardKind kind, Published *pack)
{
    Visit *visit = app->visit;
    if (!visit_has_club(visit) || !published_find_set(visit_folder(visit), set, pack))
        return false;
    const PlayerId player = visit_player(visit);
    if (player && kind == BOARD_PLAYED)
        board_note(board_of(visit_folder(visit), kind, pack->entry.id), player, 0);
    else if (player)
        board_note(board_of(visit_folder(visit), kind, 0), pack->entry.id, player);
    return true;
}

static void go_to_next_level(App *app)
{
    Play *play = app_top(app)->state;
    run_next_level(&play->local.run);
    autosave_reach_level(&play->autosave);
    local_player_resume(&play->local);
}

static void leave_level(Play *play, App *app)
{
    Run *run = &play->local.run;
    if (ascent_is_choosing(run->game)) {
        floor_result_open(app, &play->autosave, go_to_next_level);
    } else if (!run_is_over(run)) {
        go_to_next_level(app);
    } else if (run->game->phase == PHASE_CLEARED && !run->game->ascent.on) {
        ending_open(app, &play->autosave, &play->local.view);
    } else {
        game_over_open(app, &play->autosave);
    }
}

static void leave_result(App *app)
{
    leave_level(app_top(app)->state, app);
}

static void show_result(App *app)
{
    Play *play = app_top(app)->state;
    const Run *run = &play->local.run;
    if (run_is_over(run) && run->category.first_level == 1 && run->category.assist == ASSIST_NONE)
        note_published(app, &run->set, BOARD_CLEARED, &(Published){0});
    /* The ending stands in for a last result with no medals. */
    if (run_is_over(run) && !run_earns_medals(run))
        leave_result(app);
    else
        result_open(app, &play->autosave, leave_result);
}

/* The ascent has a screen of its own. */
static bool result_is_due(const Run *run)
{
    return run->game->phase == PHASE_CLEARED && run->ticks_since_end >= TICKS_BEFORE_RESULT &&
           run->game->player.climb.tier == 0;
}

static Micros update(void *state, App *app)
{
    Play *play = state;
    LocalPlayer *local = &play->local;
    while (!play->autosave.lost && !run_level_is_done(&local->run) &&
           run_view_tick(&local->view, app))
        autosave_tick(&play->autosave);
    if (play->autosave.lost)
        ask(app, (Question){"CONTINUED ELSEWHERE",
                            "This game has been continued or deleted in another login.",
                            "enter home", go_home, NULL});
    else if (result_is_due(&local->run) && local->run.game->level.boss != SPECIES_NONE)
        boss_beaten_open(app, &play->autosave, &local->view, show_result);
    else if (result_is_due(&local->run))
        show_result(app);
    else if (run_level_is_done(&local->run))
        leave_level(play, app);
    else if (local_player_is_unattended(local))
        pause_game(play, app);
    const Micros next = visit_broadcast(app->visit, &local->run, app->now);
    app->needs_frame |= visit_count_watchers(app->visit, app->now);
    return min_micros(next, run_view_animate(&local->view, app));
}

/* What was wrong with the file takes the place of the level's card, until the first serve. */
static void draw(void *state, App *app)
{
    Play *play = state;
    const Run *run = &play->local.run;
    const bool on_top = app_top(app)->state == play;
    const bool warns = run->set.warning_count > 0 && run->levels_entered == 1 &&
                       run->game->player.score == 0 && run->game->phase == PHASE_SERVING;
    local_player_draw(&play->local, !warns, "q quit");
    if (on_top && warns)
        draw_file_warnings(&app->canvas, run_view_viewport(&play->local.view, app).field,
                           run->set.warnings, run->set.warning_count);
}

static void ask_to_quit(void *state, App *app)
{
    const Play *play = state;
    const bool saves = profile_is_permanent(app->profile) && play->local.run.played &&
                       !run_is_over(&play->local.run);
    ask_whether_to_quit(app, saves ? "The game will be saved." : NULL);
}

static void on_close(void *state, App *app)
{
    Play *play = state;
    visit_end_broadcast(app->visit);
    if (play->local.run.game) /* or else a team has taken it over */
        autosave_end(&play->autosave);
    local_player_close(play, app);
}

static const ScreenType PLAY = {
    RUN_SCREEN,        STEERED_SCREEN,   .enter = enter,
    .cover = cover,    .handle = handle, .interrupt = pause_game,
    .update = update,  .draw = draw,     .ask_to_quit = ask_to_quit,
    .close = on_close,
};

static Play *play_create(App *app)
{
    Play *play = allocate(1, sizeof *play);
    local_player_set_up(&play->local, app);
    local_player_allow_assists(&play->local);
    play->local.run.copy = app->setup.copy;
    return play;
}

static void begin_game(App *app, LevelSet set, Player start)
{
    app_pop_all(app);
    Play *play = play_create(app);
    Published pack;
    /* Each version of a published pack has its own scores, and its author's file keeps its own. */
    if (set.path_hash == 0 && note_published(app, &set, BOARD_PLAYED, &pack))
        snprintf(set.name, sizeof set.name, "%.40s #%06x", pack.name,
                 (unsigned)(pack.entry.id & 0xFFFFFF));
    else
        profile_claim_table(app->profile, &set);
    run_begin(&play->local.run, set, start);
    play->autosave = autosave_begin(&play->local.run, app->profile);
    if (run_is_campaign(&play->local.run) && profile_level_reached(app->profile, set.name) <= 1)
        play->local.lessons = lessons_for_newcomer();
    app_push(app, &PLAY, play);
}

static Player new_climber(App *app, const LevelSet *set, int level, int tier, int kit)
{
    const Ascents ascents = profile_ascents(app->profile);
    Player player = app_new_player(app, level);
    player.climb = set->daily ? (Climb){.open = ALL_FEATS} : ascents_climb(&ascents);
    player.climb.tier = tier;
    player.climb.kit = kit;
    return player;
}

void play_new_game(App *app, LevelSet set, int level)
{
    if (set.format == &CHALLENGE_FORMAT) {
        level_set_destroy(&set);
        home_open(app);
        challenge_open(app);
        return;
    }
    begin_game(app, set,
               set.format == &ASCENT_FORMAT ? new_climber(app, &set, level, 1, 0)
                                            : app_new_player(app, level));
}

void play_new_ascent(App *app, int tier, int kit, bool daily)
{
    LevelSet set = library_built_in("ascent");
    set.daily = daily;
    begin_game(app, set, new_climber(app, &set, 1, tier, kit));
}

void play_again(App *app, Autosave *autosave, int level)
{
    Run *run = autosave->run;
    if (run->game->player.level_index + 1 == run->category.first_level && !run_is_over(run))
        autosave_discard(autosave);
    else
        autosave_end(autosave);
    run->assist = app_assist(app);
    run_again(run, app->setup.seed++, level);
    *autosave = autosave_begin(run, app->profile);
    app_pop(app);
}

bool play_share(App *app, const char *room, int seats)
{
    if (app_top(app)->type != &PLAY)
        return false;
    together_open(app, &((Play *)app_top(app)->state)->autosave, room, seats);
    return true;
}

void play_saved_game(App *app, const char *file)
{
    Play *play = play_create(app);
    if (autosave_continue(&play->autosave, &play->local.run, app->profile, file)) {
        const Run *run = &play->local.run;
        const bool at_one_terminal = run->game->input.played_by == BY_SHARED_KEYS;
        app_pop_all(app);
        app_push(app, &PLAY, play);
        if (lane_count(run->game) > 1)
            play_share(app, at_one_terminal ? NULL : "", 1 + at_one_terminal);
    } else {
        local_player_close(play, app);
        free(play);
        home_open(app); /* which no longer offers a game that has been set aside */
    }
}
