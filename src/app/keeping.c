#include "app/keeping.h"

#include "store/progress.h"

#include <stdlib.h>
#include <string.h>

void keep_trouble(App *app, const FileError *failure)
{
    if (!file_error_found(failure) || app->trouble_count == MAX_TROUBLES)
        return;
    for (int i = 0; i < app->trouble_count; i++) {
        if (strcmp(app->troubles[i].file.text, failure->file.text) == 0 &&
            strcmp(app->troubles[i].error.cause, failure->error.cause) == 0)
            return;
    }
    app->troubles[app->trouble_count++] = *failure;
}

static bool run_counts(const App *app)
{
    return app->run.game && !app->run.scored && app->options->task == TASK_PLAY;
}

void keep_settings(App *app)
{
    FileError failure;
    if (!app->options->kiosk && !settings_save(&app->settings, &failure))
        keep_trouble(app, &failure);
}

void keep_level_reached(App *app)
{
    const Run *run = &app->run;
    FileError failure;
    if (run_counts(app) && !app->options->kiosk && !run->set.repeats &&
        !progress_note(run->set.name, run->game->player.stage + 1, &failure))
        keep_trouble(app, &failure);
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
    const Player *player = &app->run.game->player;
    Score score = {
        .category = app->run.category, .points = player->score, .level = player->stage + 1};
    text_copy_printable(score.name, sizeof score.name, slice_trim(slice_of(player_name(app))));
    date_today(score.date);
    return score;
}

static void enter_in_tables(App *app)
{
    Run *run = &app->run;
    const Score score = score_of_run(app);
    FileError failure;
    if (score.points > 0 && !scores_record(&score, app->options->score_file, &failure))
        keep_trouble(app, &failure);
    if (run->save_file[0] && !save_folder_remove(run->save_file, &failure))
        keep_trouble(app, &failure);
    run->scored = true;
}

static void save_run(App *app)
{
    Run *run = &app->run;
    Save save = {run->category, run->game->player, game_snapshot(run->game), run->set};
    FileError failure;
    if (!save_folder_store(run->save_file, &save, &failure))
        keep_trouble(app, &failure);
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
    FileError failure;
    if (app->options->task == TASK_EDIT && !pack_file_set_aside(&app->editing.pack, &failure))
        keep_trouble(app, &failure);
    if (!app->run_is_shelved)
        keep_run(app);
    keep_last_of_run(app);
}

void recall_settings(App *app)
{
    FileError failure;
    app->settings = settings_usual();
    if (!app->options->kiosk && !settings_load(&app->settings, &failure))
        keep_trouble(app, &failure);
}

void recall_scores(App *app)
{
    FileError failure;
    scores_destroy(&app->scores);
    scores_load(&app->scores, app->options->score_file, &failure);
    keep_trouble(app, &failure);
}

void recall_shelf(App *app)
{
    FileError failure = {0};
    save_list_destroy(&app->saves);
    if (!app->options->kiosk)
        app->saves = save_folder_list(&failure);
    keep_trouble(app, &failure);
}

int recall_level_reached(App *app, const char *pack)
{
    const Run *run = &app->run;
    if (app->options->kiosk)
        return run->game && strcmp(run->set.name, pack) == 0 ? run->game->player.stage + 1 : 1;
    FileError failure;
    const int reached = progress_reached(pack, &failure);
    keep_trouble(app, &failure);
    return reached;
}
