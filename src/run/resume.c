#include "run/resume.h"

#include "levels/library.h"
#include "run/recording/playback.h"

#include <stdlib.h>

/* The recording may be ahead of the saved game, but is of no use if it is behind. */
static bool has_caught_up(const Player *replayed, const Player *saved)
{
    return replayed->seed == saved->seed && replayed->level_index >= saved->level_index &&
           replayed->score >= saved->score &&
           replayed->climb.rerolls_used >= saved->climb.rerolls_used;
}

static bool read_copy(Recording *recording, Bytes text)
{
    return text.data && recording_read(recording, bytes_copy(bytes_slice(text)), &(Error){0});
}

/* Only the last level is played, since the recording states how each level begins. */
bool run_replay(Run *run, const SaveHeading *heading, Bytes recording)
{
    run->id = heading->game;
    run->category = heading->category;
    Playback playback = {0};
    if (heading->recording_full || !read_copy(&playback.recording, recording))
        return false;
    playback_begin(&playback, playback.recording.chapter_count - 1);
    const bool replayed = playback.recording.ticks < RECORDING_MOST_TICKS &&
                          playback_finish(&playback) &&
                          has_caught_up(&playback.run.game->player, &heading->player);
    if (replayed) {
        run->recorder = playback_take_recorder(&playback);
        run_add_assist(run, playback.run.category.assist);
        run->category.team = max_int(run->category.team, playback.run.category.team);
        run->game = playback.run.game;
        run->levels_entered++;
        playback.run.game = NULL;
    }
    playback_destroy(&playback);
    return replayed;
}

static bool is_full(const SaveHeading *heading, Bytes text)
{
    Recording recording = {0};
    const bool full = heading->recording_full ||
                      (read_copy(&recording, text) && recording.ticks == RECORDING_MOST_TICKS);
    recording_destroy(&recording);
    return full;
}

static void resume_from_snapshot(Run *run, const Save *save)
{
    Player player = save->heading.player;
    player.lap = player.level_index / run->set.level_count;
    player.resumed = true;
    const Rules rules = category_rules(&run->category, &player);
    run_start_recording(run);
    run_enter_level(run, &save->level, player, &rules);
}

/* A recording lacks the levels still to come, so only a game of a built-in pack can be rebuilt. */
static bool rebuild_save(Save *save, Bytes text)
{
    Recording recording = {0};
    const Category *category = &recording.heading.category;
    const bool rebuilt =
        read_copy(&recording, text) && category->built_in &&
        library_open_edition(&save->set, category->pack, category->edition, &(Error){0});
    if (rebuilt) {
        const int last = recording.chapter_count - 1;
        const Assist assist = save->heading.category.assist;
        save->heading = (SaveHeading){.category = *category,
                                      .player = recording.chapters[last].player,
                                      .game = save->heading.game};
        save->heading.category.assist = assist > category->assist ? assist : category->assist;
        save->level = recording_level(&recording, last);
    }
    recording_destroy(&recording);
    return rebuilt;
}

static bool recover(Profile *profile, const char *file, Save *save, Bytes recording)
{
    if (rebuild_save(save, recording))
        return saved_game_set_aside(
            profile, file, "", "the saved game was damaged, and is rebuilt from its recording");
    if (saved_game_set_aside(profile, file, RECORDING_SUFFIX, "its saved game is damaged"))
        saved_game_set_aside(profile, file, "", "the saved game is damaged");
    return false;
}

bool run_resume(Run *run, Profile *profile, const char *file)
{
    Save save;
    Bytes recording;
    const SaveState state = saved_game_load(profile, file, &save, &recording);
    bool resumed =
        state == SAVE_DAMAGED ? recover(profile, file, &save, recording) : state == SAVE_IN_PLAY;
    run->set = save.set;
    if (resumed && !run_replay(run, &save.heading, recording)) {
        resumed =
            saved_game_set_aside(profile, file, RECORDING_SUFFIX,
                                 is_full(&save.heading, recording)
                                     ? "the recording is full, so a new one begins"
                                     : "the recording is damaged, so the ball is served afresh");
        resume_from_snapshot(run, &save);
    }
    run->played = resumed;
    level_destroy(&save.level);
    free(recording.data);
    return resumed;
}
