#include "club/broadcast.h"

#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

enum {
    /* The file grows a few ticks at a time. Staying this far behind keeps the picture smooth. */
    TICKS_BEHIND = 3,
    MOST_TICKS_BEHIND = SECONDS(1) / 2,
    HURRIED_PERCENT = 125,
    /* These keep the screen responsive while it catches up with a long game. */
    MOST_TICKS_SKIPPED = 5000,
    MOST_BYTES_READ = 1 << 16,
};

static ClubFile game_file(uint64_t owner, uint64_t game)
{
    return club_file("games", "%" PRIu64 "-%" PRIu64, owner, game);
}

void broadcast_start(Broadcast *broadcast, const Club *club, uint64_t game)
{
    broadcast_stop(broadcast, club);
    const ClubFile file = game_file(club->own.id, game);
    club_file_remove(&club->folder, file);
    broadcast->file = club_file_open(&club->folder, file, O_WRONLY | O_CREAT | O_EXCL);
    broadcast->game = broadcast->file >= 0 ? game : 0;
}

void broadcast_update(Broadcast *broadcast, Run *run, int least_ticks)
{
    if (!broadcast->game || run->recorder.ticks - broadcast->ticks < least_ticks)
        return;
    broadcast->ticks = run->recorder.ticks;
    file_catch_up(broadcast->file, &broadcast->written, recorder_text(&run->recorder));
}

void broadcast_stop(Broadcast *broadcast, const Club *club)
{
    if (broadcast->game) {
        club_file_remove(&club->folder, game_file(club->own.id, broadcast->game));
        close(broadcast->file);
    }
    *broadcast = (Broadcast){0};
}

void live_feed_follow(LiveFeed *feed, uint64_t owner, uint64_t game)
{
    if (feed->owner == owner && feed->game == game)
        return;
    if (feed->open)
        close(feed->file);
    playback_destroy(&feed->playback);
    *feed = (LiveFeed){.owner = owner, .game = game};
}

Run *live_feed_run(LiveFeed *feed)
{
    return feed->playback.run.game ? &feed->playback.run : NULL;
}

static void read_more(LiveFeed *feed, const Club *club)
{
    if (!feed->open && feed->game) {
        feed->file = club_file_open(&club->folder, game_file(feed->owner, feed->game), O_RDONLY);
        feed->open = feed->file >= 0;
    }
    if (!feed->open || feed->damaged)
        return;
    Recording *recording = &feed->playback.recording;
    char buffer[MOST_BYTES_READ];
    const Slice more = club_file_read(feed->file, recording->text.length, buffer, sizeof buffer);
    feed->damaged = more.length > 0 && !recording_extend(recording, more, &(Error){0});
}

bool live_feed_poll(LiveFeed *feed, const Club *club)
{
    read_more(feed, club);
    Playback *playback = &feed->playback;
    const Recording *recording = &playback->recording;
    const int last = recording->chapter_count - 1;
    if (last < 0)
        return false;
    if (!playback->run.game)
        playback_begin(playback, last);

    const int behind = recording->ticks - playback->tick;
    playback->run.ticker.percent = behind > 2 * TICKS_BEHIND ? HURRIED_PERCENT : 0;
    /* A level that has been entered but not yet served has no tick to lead into it. */
    if (playback->chapter < last && (behind == 0 || behind > MOST_TICKS_BEHIND)) {
        playback_enter_chapter(playback, last);
        return true;
    }
    if (behind <= MOST_TICKS_BEHIND || playback->diverged)
        return false;
    playback_seek(playback, playback->tick + min_int(behind - TICKS_BEHIND, MOST_TICKS_SKIPPED));
    return true;
}
