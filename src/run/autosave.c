#include "run/autosave.h"

#include "run/recording/playback.h"
#include "run/result.h"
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
    saved_games_give_up_held(profile);
    return autosave_of(run, profile);
}

static SaveHeading heading_of(const Autosave *autosave)
{
    const Run *run = autosave->run;
    SaveHeading heading = {.category = run->category, run->game->player, autosave->source};
    if (run_is_over(run)) {
        const Score score = profile_score_for(autosave->profile, &run->category, &heading.player);
        memcpy(heading.name, score.name, sizeof heading.name);
        memcpy(heading.ended, score.date, sizeof heading.ended);
    }
    return heading;
}

static bool may_store(Autosave *autosave)
{
    autosave->lost |= save_slot_is_lost(&autosave->slot);
    return !autosave->lost && !autosave->finished &&
           (autosave->run->played || run_is_over(autosave->run));
}

static void store_whole(Autosave *autosave)
{
    Run *run = autosave->run;
    Save save = {heading_of(autosave), game_snapshot(run->game), run->set};
    saved_game_store(autosave->profile, &autosave->slot, &save, run_recording(run));
    level_destroy(&save.level);
    autosave->profile->last_played = run->category;
    autosave->stored = true;
}

void autosave_store(Autosave *autosave)
{
    /* An unchanged game is left alone, or a late hang-up would make it seem the latest. */
    if (may_store(autosave) && (autosave->ticks_unstored > 0 || !autosave->stored)) {
        store_whole(autosave);
        recording_keep(autosave->profile, NULL, run_recording(autosave->run));
        autosave->ticks_unstored = 0;
    }
}

void autosave_tick(Autosave *autosave)
{
    Run *run = autosave->run;
    const int ticks = ++autosave->ticks_unstored;
    if (run->ticks_since_end == 1 && may_store(autosave))
        free(run_store_result(run, autosave->profile).list);
    const bool urgent = run->game->events.happened[EVENT_LIFE_LOST];
    if ((ticks % TICKS_PER_WRITE != 0 && !urgent) || !may_store(autosave))
        return;
    const bool durable = ticks % TICKS_PER_SYNC == 0;
    /* Once a recording has reached its limits, only the snapshot can keep up with the game. */
    if (!autosave->stored || (durable && !run->recorder.on))
        store_whole(autosave);
    else if (autosave->slot.open &&
             !save_slot_extend(&autosave->slot, recorder_text(&run->recorder), durable))
        profile_warn(autosave->profile, &autosave->slot.failure);
}

void autosave_reach_level(Autosave *autosave)
{
    autosave->ticks_unstored++;
    autosave_store(autosave);
}

/* An ascent unlocks perks and tiers only if it began on the first floor and could be lost. */
static void note_ascent(const Autosave *autosave)
{
    const Game *game = autosave->run->game;
    if (game->player.climb.tier > 0 && autosave->run->category.first_level == 1 &&
        !game->rules.unlimited_balls)
        profile_note_ascent(
            autosave->profile, game->player.climb.tier,
            min_int(game->player.level_index + (game->phase == PHASE_CLEARED), ASCENT_FLOORS));
}

void autosave_finish(Autosave *autosave)
{
    if (!may_store(autosave))
        return;
    Profile *profile = autosave->profile;
    const SaveHeading heading = heading_of(autosave);
    const Slice recording = run_recording(autosave->run);
    profile->last_played = heading.category;
    note_ascent(autosave);
    recording_keep(profile, NULL, recording);
    if (saved_game_enter_score(profile, &heading, recording))
        saved_game_delete(profile, autosave->slot.file);
    else
        store_whole(autosave);
    save_slot_close(&autosave->slot);
    autosave->finished = true;
}

void autosave_discard(Autosave *autosave)
{
    if (may_store(autosave) && autosave->stored)
        saved_game_delete(autosave->profile, autosave->slot.file);
    save_slot_close(&autosave->slot);
    autosave->finished = true;
}

void autosave_end(Autosave *autosave)
{
    if (run_is_over(autosave->run))
        autosave_finish(autosave);
    autosave_store(autosave);
    const SaveHeading heading = heading_of(autosave);
    saved_game_close(autosave->profile, &autosave->slot, &heading);
}

/* The recording may be ahead of the saved game, but is of no use if it is behind. */
static bool has_caught_up(const Game *game, const SaveHeading *heading)
{
    const Player *saved = &heading->player;
    const Player *replayed = &game->player;
    return replayed->seed == saved->seed && replayed->level_index >= saved->level_index &&
           replayed->score >= saved->score && replayed->climb.deals_used >= saved->climb.deals_used;
}

/* Replays the last level of the recording. It takes `text` over. */
static bool resume_exactly(Run *run, const SaveHeading *heading, Bytes text, Error *error)
{
    Playback playback = {0};
    if (!recording_read(&playback.recording, text, error))
        return false;
    playback_begin(&playback, playback.recording.chapter_count - 1);
    const bool full = playback.recording.ticks == RECORDING_MOST_TICKS;
    const bool resumed =
        playback_finish(&playback) && !full && has_caught_up(playback.run.game, heading);
    if (resumed) {
        run->recorder = playback_take_recorder(&playback);
        category_add_assist(&run->category, category_assist(&playback.run.category));
        run->game = playback.run.game;
        run->levels_entered++;
        playback.run.game = NULL;
    } else {
        error_at(error, 0, "the game's recording does not reproduce it");
    }
    playback_destroy(&playback);
    return resumed;
}

static void resume_from_snapshot(Run *run, const Save *save)
{
    Player player = save->heading.player;
    player.lap = player.level_index / run->set.level_count;
    player.resumed = true;
    const Rules rules = run_rules(run, &player);
    run_start_recording(run);
    run_enter_level(run, &save->level, player, &rules);
}

static void warn_of_fresh_serve(Profile *profile, const char *file, const Error *cause)
{
    FileError warning;
    path_format(&warning.file, "%s", file);
    error_at(&warning.error, 0, "its recording is damaged, so the ball is served afresh (%s)",
             cause->cause);
    profile_warn(profile, &warning);
}

bool autosave_continue(Autosave *autosave, Run *run, Profile *profile, const char *file)
{
    Save save;
    Bytes recording;
    if (!saved_game_load(profile, file, &save, &recording))
        return false;
    run->set = save.set;
    run->category = save.heading.category;
    Error error = {0};
    if (!recording.data || !resume_exactly(run, &save.heading, recording, &error))
        resume_from_snapshot(run, &save);
    if (error.cause[0])
        warn_of_fresh_serve(profile, file, &error);
    level_destroy(&save.level);
    run->played = true;

    *autosave = autosave_of(run, profile);
    snprintf(autosave->slot.file, sizeof autosave->slot.file, "%s", file);
    store_whole(autosave);
    return true;
}
