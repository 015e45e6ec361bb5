#include "app/keeping.h"

#include "store/progress.h"

#include <stdlib.h>
#include <string.h>

void keep_trouble(App *app, const Trouble *trouble)
{
    if (!trouble_found(trouble) || app->trouble_count == MAX_TROUBLES)
        return;
    for (int i = 0; i < app->trouble_count; i++) {
        if (strcmp(app->troubles[i].file.text, trouble->file.text) == 0 &&
            strcmp(app->troubles[i].problem.cause, trouble->problem.cause) == 0)
            return;
    }
    app->troubles[app->trouble_count++] = *trouble;
}

static bool run_counts(const App *app)
{
    return app->run.game && !app->run.scored && app->options->task == TASK_PLAY;
}

void keep_settings(App *app)
{
    Trouble trouble;
    if (!app->options->kiosk && !settings_save(&app->settings, &trouble))
        keep_trouble(app, &trouble);
}

void keep_level_reached(App *app)
{
    const Run *run = &app->run;
    Trouble trouble;
    if (run_counts(app) && !app->options->kiosk && !run->set.repeats &&
        !progress_note(run->set.name, run->game->standing.stage + 1, &trouble))
        keep_trouble(app, &trouble);
    keep_run(app);
}

static const char *player_name(const App *app)
{
    const char *const candidates[] = {app->options->name, app->settings.name,
                                      app->options->kiosk ? "guest" : getenv("USER")};
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        if (candidates[i] && candidates[i][0])
            return candidates[i];
    }
    return "player";
}

Score score_of_run(const App *app)
{
    const Standing *standing = &app->run.game->standing;
    Score score = {
        .contest = app->run.contest, .points = standing->score, .level = standing->stage + 1};
    text_copy_printable(score.name, sizeof score.name, slice_trim(slice_of(player_name(app))));
    date_today(score.date);
    return score;
}

static void enter_in_tables(App *app)
{
    Run *run = &app->run;
    const Score score = score_of_run(app);
    Trouble trouble;
    if (score.points > 0 && !scores_record(&score, app->options->score_file, &trouble))
        keep_trouble(app, &trouble);
    if (run->save_file[0] && !shelf_remove(run->save_file, &trouble))
        keep_trouble(app, &trouble);
    run->scored = true;
}

static void save_run(App *app)
{
    Run *run = &app->run;
    Save save = {run->contest, run->game->standing, game_snapshot(run->game), run->set};
    Trouble trouble;
    if (!shelf_store(run->save_file, &save, &trouble))
        keep_trouble(app, &trouble);
    level_destroy(&save.level);
}

void keep_run(App *app)
{
    if (run_counts(app) && run_is_over(&app->run))
        enter_in_tables(app);
    else if (run_counts(app) && !app->options->kiosk)
        save_run(app);
}

void keep_last_of_run(App *app)
{
    /* A guest cannot come back to a game, so leaving it ends it. */
    if (run_counts(app) && app->options->kiosk)
        enter_in_tables(app);
}

void keep_all(App *app)
{
    Trouble trouble;
    if (app->options->task == TASK_EDIT && !workbench_set_aside(&app->editing.bench, &trouble))
        keep_trouble(app, &trouble);
    if (!app->run_is_shelved)
        keep_run(app);
    keep_last_of_run(app);
}

void recall_settings(App *app)
{
    Trouble trouble;
    app->settings = settings_usual();
    if (!app->options->kiosk && !settings_load(&app->settings, &trouble))
        keep_trouble(app, &trouble);
}

void recall_scores(App *app)
{
    Trouble trouble;
    scores_destroy(&app->scores);
    scores_load(&app->scores, app->options->score_file, &trouble);
    keep_trouble(app, &trouble);
}

void recall_shelf(App *app)
{
    Trouble trouble = {0};
    shelf_destroy(&app->shelf);
    if (!app->options->kiosk)
        app->shelf = shelf_scan(&trouble);
    keep_trouble(app, &trouble);
}

int recall_level_reached(App *app, const char *pack)
{
    const Run *run = &app->run;
    if (app->options->kiosk)
        return run->game && strcmp(run->set.name, pack) == 0 ? run->game->standing.stage + 1 : 1;
    Trouble trouble;
    const int reached = progress_reached(pack, &trouble);
    keep_trouble(app, &trouble);
    return reached;
}
