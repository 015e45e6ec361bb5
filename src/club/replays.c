#include "club/replays.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static ClubFile replay_file(uint64_t game)
{
    return club_file("replays", "score-%016" PRIx64, game);
}

/* Returns whether it deleted one. */
static bool drop_oldest_if_full(const ClubFolder *club)
{
    const ClubListing listing = club_folder_list(club, "replays");
    int64_t bytes = 0;
    int oldest = 0;
    time_t oldest_time = 0;
    for (int i = 0; i < listing.count; i++) {
        const struct stat status = club_file_status(club, listing.files[i]);
        bytes += status.st_size;
        if (i == 0 || status.st_mtime < oldest_time) {
            oldest = i;
            oldest_time = status.st_mtime;
        }
    }
    bool dropped = false;
    if (listing.count > MOST_SHARED_REPLAYS || bytes > (int64_t)SHARED_REPLAYS_MEBIBYTES << 20) {
        club_file_remove(club, listing.files[oldest]);
        dropped = club_file_status(club, listing.files[oldest]).st_nlink == 0;
    }
    free(listing.files);
    return dropped;
}

void replay_share(const ClubFolder *club, uint64_t game, Slice recording)
{
    if (recording.length == 0 || recording.length > (size_t)SHARED_REPLAY_MEBIBYTES << 20 ||
        !club_file_write(club, replay_file(game), recording)) {
        club_file_remove(club, replay_file(game));
        return;
    }
    while (drop_oldest_if_full(club))
        continue;
}

bool replay_locate(const ClubFolder *club, const Roster *roster, const Score *score, Path *path)
{
    const ClubFile file = replay_file(score->game);
    const KeyHash key = roster_key(roster, score->player);
    Path home;
    const bool at_home = key.text[0] && visitor_folder(club, key, &home) &&
                         path_format(path, "%s/recordings/%s", home.text, file.name) &&
                         access(path->text, F_OK) == 0;
    if (!at_home)
        path_format(path, "%s/%s/%s", club->path.text, file.folder, file.name);
    return access(path->text, R_OK) == 0 && path_is_plain(path, strlen(club->path.text));
}
