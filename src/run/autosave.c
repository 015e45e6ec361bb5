#include "run/autosave.h"

#include "run/result.h"
#include "run/resume.h"
#include "store/kept_recordings.h"

#include <stdlib.h>
#include <string.h>

/* A kill loses the ticks since the last write, and a power cut those since the last sync. */
enum { TICKS_PER_WRITE = SECONDS(1) / 4, TICKS_PER_SYNC = SECONDS(5) };

static Autosave autosave_of(Run *run, Profile *profile)
{
    return (Autosave){run, profile, .source = slice_hash(bytes_slice(run->set.text))};
}

Autosave autosave_begin(Run *run, Profile *profile)
{
    autosave_settle(profile);
    run->id = unique_number();
    return autosave_of(run, profile);
}

/* Tells score files apart, so that a score that was meant for a club waits for that club. */
static uint64_t score_file_of(const Profile *profile)
{
    const char *file = profile->setup.score_file;
    if (!file || profile->setup.home == HOME_CLUB)
        return 1;
    const Path folder = path_folder(file);
    Path real;
    return slice_hash(slice_of(realpath(folder.text, real.text) ? real.text : folder.text)) ^
           slice_hash(slice_of(path_last_name(file)));
}

static SaveHeading heading_of(const Autosave *autosave)
{
    Run *run = autosave->run;
    SaveHeading heading = {.category = run->category,
                           .player = run->game->player,
                           .game = run->id,
                           .source = autosave->source,
                           .saved = clock_wall_time(),
                           .recorded = (int)run_recording(run).length,
                           .recording_full = !run->recorder.on};
    if (run_is_over(run)) {
        const Score score = score_for(autosave->profile, &run->category, &heading.player);
        memcpy(heading.name, score.name, sizeof heading.name);
        memcpy(heading.ended, score.date, sizeof heading.ended);
        heading.score_file = score_file_of(autosave->profile);
    }
    return heading;
}

static bool may_store(Autosave *autosave)
{
    autosave->lost |= save_slot_is_lost(&autosave->slot);
    return !autosave->lost && !autosave->finished &&
           (autosave->run->played || run_is_over(autosave->run));
}

/* With `leaving`, a game that cannot be stored now is handed to the profile. */
static void store_whole(Autosave *autosave, bool leaving)
{
    Run *run = autosave->run;
    Save save = {heading_of(autosave), game_snapshot(run->game), run->set};
    const Slice recording = run_recording(run);
    autosave->failed = !saved_game_store(autosave->profile, &autosave->slot, &save, recording);
    if (autosave->failed && leaving) {
        save_slot_close(&autosave->slot);
        saved_game_hold(autosave->profile, &autosave->slot, &save, recording);
    }
    level_destroy(&save.level);
    autosave->profile->last_played = run->category;
    autosave->begun = true;
}

static void store_if_changed(Autosave *autosave, bool leaving)
{
    /* An unchanged game is left alone, or a late hang-up would make it seem the latest. */
    if (may_store(autosave) &&
        (autosave->ticks_unstored > 0 || !autosave->begun || autosave->failed)) {
        store_whole(autosave, leaving);
        recording_keep(autosave->profile, NULL, run_recording(autosave->run));
        autosave->ticks_unstored = 0;
    }
}

void autosave_store(Autosave *autosave)
{
    store_if_changed(autosave, false);
}

void autosave_tick(Autosave *autosave)
{
    Run *run = autosave->run;
    const int ticks = ++autosave->ticks_unstored;
    const bool level_ended = run->ticks_since_end == 1;
    const bool urgent = level_ended || run->game->events.happened[EVENT_LIFE_LOST];
    if ((ticks % TICKS_PER_WRITE != 0 && !urgent) || !may_store(autosave))
        return;
    const bool durable = level_ended || ticks % TICKS_PER_SYNC == 0;
    /* Once a recording has reached its limits, only the snapshot can keep up with the game. */
    if (!autosave->begun || (durable && (autosave->failed || !run->recorder.on)))
        store_whole(autosave, false);
    else if (autosave->slot.open &&
             !save_slot_extend(&autosave->slot, recorder_text(&run->recorder), durable))
        profile_warn(autosave->profile, &autosave->slot.failure);
    /* The recording came first, so after a kill the level cannot be played to another result. */
    if (level_ended)
        run_store_result(run, autosave->profile);
    if (durable)
        profile_retry(autosave->profile);
}

void autosave_reach_level(Autosave *autosave)
{
    autosave->ticks_unstored++;
    autosave_store(autosave);
}

void autosave_finish(Autosave *autosave)
{
    if (!may_store(autosave))
        return;
    store_whole(autosave, false);
    const SaveHeading heading = heading_of(autosave);
    const Slice recording = run_recording(autosave->run);
    recording_keep(autosave->profile, NULL, recording);
    if (store_earnings(autosave->profile, &heading, autosave->run, recording))
        saved_game_delete(autosave->profile, autosave->slot.file);
    else if (autosave->failed)
        store_whole(autosave, true);
    save_slot_close(&autosave->slot);
    autosave->finished = true;
}

void autosave_discard(Autosave *autosave)
{
    if (may_store(autosave))
        saved_game_delete(autosave->profile, autosave->slot.file);
    save_slot_close(&autosave->slot);
    autosave->finished = true;
}

void autosave_end(Autosave *autosave)
{
    if (run_is_over(autosave->run))
        autosave_finish(autosave);
    store_if_changed(autosave, true);
    const SaveHeading heading = heading_of(autosave);
    saved_game_close(autosave->profile, &autosave->slot, &heading);
}

bool autosave_continue(Autosave *autosave, Run *run, Profile *profile, const char *file)
{
    if (!run_resume(run, profile, file))
        return false;
    *autosave = autosave_of(run, profile);
    snprintf(autosave->slot.file, sizeof autosave->slot.file, "%s", file);
    store_whole(autosave, false);
    return true;
}

static void finish_saved_game(Profile *profile, const char *file)
{
    /* It is read before the claim, since closing a file gives up the process's lock on it. */
    Save save;
    Bytes recording;
    const SaveState state = saved_game_load(profile, file, &save, &recording);
    SaveSlot slot = {0};
    if (state != SAVE_UNUSABLE && saved_game_claim(profile, file, &slot)) {
        Run run = {.set = save.set};
        const bool replayed =
            state == SAVE_ENDED && run_replay(&run, &save.heading, recording) && run_is_over(&run);
        if (store_earnings(profile, &save.heading, replayed ? &run : NULL, bytes_slice(recording)))
            saved_game_delete(profile, file);
        run_end(&run);
        save.set = (LevelSet){0};
    }
    save_slot_close(&slot);
    save_destroy(&save);
    free(recording.data);
}

/* Continuing the game mends it from its recording, or sets it aside. */
static void mend_saved_game(Profile *profile, const char *file)
{
    SaveSlot slot;
    const bool unplayed = saved_game_claim(profile, file, &slot);
    save_slot_close(&slot);
    Run run = {0};
    Autosave autosave;
    if (unplayed && autosave_continue(&autosave, &run, profile, file))
        autosave_end(&autosave);
    run_end(&run);
}

void autosave_settle(Profile *profile)
{
    profile_retry(profile);
    SaveList saves = saved_games_list_all(profile);
    for (int i = saves.count - 1; i >= 0; i--) {
        const SavedGame *game = &saves.games[i];
        const uint64_t score_file = game->heading.score_file;
        const bool due =
            game->state == SAVE_ENDED && (score_file == 0 || score_file == score_file_of(profile));
        if (due || !profile_is_permanent(profile))
            finish_saved_game(profile, game->file);
        else if (game->state == SAVE_DAMAGED)
            mend_saved_game(profile, game->file);
    }
    save_list_destroy(&saves);
    saved_games_remove_leftovers(profile);
}
