/* A libFuzzer target for each thing that the game parses. FUZZ_TARGET names the one to run. */
#include "bots/autopilot.h"
#include "club/broadcast.h"
#include "club/ladder.h"
#include "club/players/link_code.h"
#include "club/players/roster_changes.h"
#include "club/records/days.h"
#include "club/records/news.h"
#include "club/room.h"
#include "club/team_rooms.h"
#include "levels/library.h"
#include "levels/pack/pack_writer.h"
#include "run/recording/playback.h"
#include "run/recording/verify.h"
#include "run/team.h"
#include "store/ascents.h"
#include "store/progress.h"
#include "store/results.h"
#include "store/saves/save.h"
#include "store/scores.h"
#include "store/settings.h"
#include "store/table_names.h"
#include "term/decoder.h"
#include "view/field/field.h"
#include "view/field/preview.h"
#include "view/field/sprites.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

enum { TICKS = 150, MOST_LEVELS = 2, MOST_CELLS_DRAWN = 10000 };

static void require(bool condition)
{
    if (!condition)
        abort();
}

static void require_text(const char *text)
{
    for (Slice rest = slice_of(text); rest.length > 0;)
        require(wcwidth(slice_take_character(&rest)) >= 0);
}

static void draw(const Game *game, const Level *level)
{
    Canvas canvas =
        canvas_create(level->width + 2, level->height + 2, look_for(256, CHARSET_UNICODE, 0));
    const Viewport viewport = viewport_within(canvas_area(&canvas), level->width, level->height, 1);
    field_draw(&(FieldView){.all_changed = true}, &canvas, &viewport, game);
    draw_sprites(&canvas, &viewport, game, NULL);
    draw_preview(&canvas, (Rect){0, 0, MIN_FIELD_WIDTH, MIN_FIELD_HEIGHT}, level);
    for (int i = 0; i < canvas.width * canvas.height; i++)
        require(wcwidth(canvas.picture[i].glyph) >= 0);
    canvas_destroy(&canvas);
}

static void require_round_trip(const Level *level)
{
    LevelSet set;
    require(level_set_read(&set, bytes_written(pack_write_alone, level), "", (ReadOptions){0},
                           &(Error){0}));
    Level again = level_set_level(&set, 0);
    require(levels_have_same_bricks(level, &again));
    level_destroy(&again);
    level_set_destroy(&set);
}

static void play(const Level *level, Player player)
{
    require_text(level->name);
    require_text(level->author);
    require_round_trip(level);
    Game *game = game_create(level, player);
    Autopilot pilot = {0};
    for (int i = 0; i < TICKS; i++)
        game_tick(game, autopilot_input(&pilot, game));
    if (level->width * level->height <= MOST_CELLS_DRAWN)
        draw(game, level);
    game_destroy(game);
}

static void read_levels(Slice text, const char *name, ReadOptions reading)
{
    LevelSet set;
    Error error;
    if (!level_set_read(&set, bytes_copy(text), name, reading, &error)) {
        require_text(error.cause);
        return;
    }
    for (int i = 0; i < min_int(set.level_count, MOST_LEVELS); i++) {
        Level level = level_set_level(&set, i);
        play(&level, player_new(text.length, HARD, i));
        level_destroy(&level);
    }
    level_set_destroy(&set);
}

static void fuzz_pack(Slice text)
{
    read_levels(text, "fuzz.pack", (ReadOptions){0});
}

static void fuzz_lbreakout(Slice text)
{
    if (LBREAKOUT_FORMAT.recognises(text, "fuzz"))
        read_levels(text, "fuzz", (ReadOptions){0});
}

static void require_reading_order(const Level *level)
{
    Span last = {0};
    for (int i = 0; i < level->brick_count; i++) {
        const Span span = level->bricks[i].span;
        require(span.row > last.row ||
                (span.row == last.row && span.column >= last.column + last.width));
        require(span.column >= 0 && span.column + span.width <= level->width);
        require(span.row < level->height - CLEAR_ROWS);
        require(wcwidth(level->bricks[i].brick.face.text[0]) == span.width);
        last = span;
    }
}

/* Playing a page costs far more than reading it, so only one input in 32 is played. */
static void fuzz_picture(Slice text)
{
    const ReadOptions reading = {
        .as_picture = true,
        .width = (int)(text.length % 120),
        .height = (int)(text.length % 40),
    };
    LevelSet set;
    if (slice_hash(text) % 32 == 0) {
        read_levels(text, "fuzz", reading);
    } else if (level_set_read(&set, bytes_copy(text), "fuzz", reading, &(Error){0})) {
        Level level = level_set_level(&set, set.level_count - 1);
        require(level.brick_count > 0);
        require_reading_order(&level);
        level_destroy(&level);
        level_set_destroy(&set);
    }
}

static void fuzz_save(Slice text)
{
    Save save;
    if (!save_parse(&save, text, &(Error){0}))
        return;
    require_text(save.heading.category.pack);
    play(&save.level, save.heading.player);
    save_destroy(&save);
}

/* Checksums are passed over, or changed rules and input would hardly ever be played. */
static void fuzz_recording(Slice text)
{
    Playback playback = {0};
    Error error;
    if (!recording_read(&playback.recording, bytes_copy(text), &error)) {
        require_text(error.cause);
        return;
    }
    require_text(playback.recording.heading.title);
    if (!recording_is_genuine(&playback.recording, &error))
        require_text(error.cause);
    playback_begin(&playback, playback.recording.chapter_count - 1);
    for (int i = 0; i < 4 * TICKS && run_has_input(&playback.run); i++) {
        run_tick(&playback.run);
        playback.diverged = false;
    }
    playback_destroy(&playback);
}

static void fuzz_scores(Slice text)
{
    char path[] = "scores-XXXXXX";
    const int descriptor = mkstemp(path);
    require(write(descriptor, text.bytes, text.length) == (ssize_t)text.length);
    close(descriptor);
    Profile *profile = profile_open((ProfileSetup){.home = HOME_MEMORY, .score_file = path});
    Scores scores = scores_load(profile, false);
    profile_close(profile);
    for (int i = 0; i < scores.count; i++) {
        require_text(scores.list[i].name);
        require_text(scores.list[i].category.pack);
        require(scores_table_at(&scores, i).count <= TOP_SCORES);
    }
    scores_destroy(&scores);
    unlink(path);
}

static void put_in_profile(Profile *profile, const char *name, Slice text)
{
    Path path;
    require(profile_locate(profile, FOLDER_STATE, name, &path) && file_make_folders(path.text));
    const int descriptor = open(path.text, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    require(write(descriptor, text.bytes, text.length) == (ssize_t)text.length);
    close(descriptor);
}

static void read_results(Profile *profile)
{
    const Results results = results_load(profile);
    require(results_total(results).levels_cleared <= results.count);
    for (int i = 0; i < results.count; i++) {
        const LevelResult *result = &results.list[i];
        require_text(result->category.pack);
        require(results_best(results, &result->category, result->level).clears >=
                (result->fate != FATE_LOST));
        require(results_total_of_game((Results){results.list, i}, result).points >= result->points);
    }
    free(results.list);
}

/* The same bytes stand for each of a profile's journals. A visitor's keeps them in this folder. */
static void fuzz_profile(Slice text)
{
    static const char *const NAMES[] = {"results", "ascents", "progress", "tables", "rooms"};
    Profile *profile =
        profile_open((ProfileSetup){.home = HOME_CLUB, .club = {"."}, .folder = {"./visitor"}});
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        put_in_profile(profile, NAMES[i], text);
    read_results(profile);
    require_text(private_room_of(profile, 12).text);
    const Ascents ascents = profile_ascents(profile);
    const int tier = ascents_highest_open_tier(&ascents);
    require(tier >= 1 && tier <= TIER_COUNT && ascents.last_kit < KIT_COUNT);
    require(profile_level_reached(profile, "campaign") >= 1);
    LevelSet set = {.name = "art", .text = bytes_copy(slice_of("two"))};
    profile_claim_table(profile, &set);
    require_text(set.name);
    level_set_destroy(&set);
    for (int i = 0; i < profile->warning_count; i++)
        require_text(profile->warnings[i].error.cause);
    profile_close(profile);
}

static void fuzz_settings(Slice text)
{
    Settings settings = settings_usual();
    settings_parse(&settings, text, &(Error){0});
    require_text(settings.name);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const Line value = setting_describe(setting, settings.values[setting]);
        require_text(value.text);
    }
}

static void fuzz_input(Slice text)
{
    Decoder decoder = {0};
    Micros now = MILLIS(1000);
    decoder_preview(&decoder, text.bytes, text.length / 2, now);
    for (size_t i = 0; i < text.length; i++) {
        now += text.bytes[i] == 0 ? MILLIS(100) : 0;
        decoder_expire(&decoder, now);
        const Report report = decoder_feed(&decoder, text.bytes[i], now);
        require(report.stroke <= STROKE_RELEASE && report.button <= BUTTON_WHEEL_DOWN);
        require(report.kind != REPORT_MOUSE || (report.x >= 0 && report.y >= 0));
    }
}

static void fuzz_room(Slice text)
{
    Room room = room_empty();
    Lines lines = lines_of(text);
    for (Slice line; lines_next(&lines, &line);) {
        room_apply(&room, line);
        require(room.occupant_count <= MAX_SEATS && room.seat_count <= MAX_SEATS);
        require(!room.playing || room.seat_count >= 2);
    }
    for (int seat = 0; seat < room.seat_count; seat++)
        require_text(room.seats[seat].who.name);
}

/* The bytes are a team's whole log, or if they are none the lines that follow a new game. */
static void fuzz_team(Slice text)
{
    Run run = {0};
    const size_t length = team_heading_length(text);
    if (length > text.length || !team_read_heading(&run, (Slice){text.bytes, length})) {
        run_end(&run);
        run_begin(&run, library_built_in("ascent"), player_new(1, NORMAL, 0));
    }
    Team team = team_begin(&run);
    Lines lines = lines_of(text);
    for (Slice line; lines_next(&lines, &line);) {
        team_apply(&team, line);
        for (int i = 0; i < 8 && line.length == 0; i++)
            team_apply(&team, slice_of(team_tick_line(&team, 0).text));
        require(lane_count(run.game) <= MAX_LANES && team_chooser(&team) < MAX_LANES);
    }
    for (int lane = 0; lane < MAX_LANES; lane++)
        require_text(team.mates[lane].name);
    run_end(&run);
}

static void put_in_club(const Club *club, ClubFile file, Slice text)
{
    const int descriptor = club_file_open(&club->folder, file, O_WRONLY | O_CREAT | O_TRUNC);
    require(write(descriptor, text.bytes, text.length) == (ssize_t)text.length);
    close(descriptor);
}

static void follow_broadcast(const Club *club, Slice text)
{
    const ClubFile file = club_file("games", "1-1");
    LiveFeed feed = {0};
    live_feed_follow(&feed, 1, 1);
    for (size_t third = 1; third <= 3; third++) {
        put_in_club(club, file, (Slice){text.bytes, text.length * third / 3});
        live_feed_poll(&feed, club);
    }
    live_feed_follow(&feed, 0, 0);
}

/* The same bytes stand for each of the club's other files. */
static void fuzz_club(Slice text)
{
    static const char *const NAMES[] = {"ladder", "names",     "players",
                                        "barred", "forbidden", "message"};
    Club club;
    require(club_join(&club, "club-folder", &(FileError){0}));
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        put_in_club(&club, club_file(".", "%s", NAMES[i]), text);
    Roster roster = {0};
    roster_update(&roster, &club.folder);
    put_in_club(&club, club_file("codes", "1"), text);
    require_text(link_code_take(&club.folder, "K7FD-3QXM").text);
    const Ladder ladder = ladder_load(&club.folder, &roster, &(FileError){0});
    for (int i = 0; i < ladder.count; i++)
        require_text(ladder.ratings[i].who.name);
    free(ladder.ratings);

    const KeyHash key = key_hash_from_login(text);
    require_text(roster_identify(&roster, key_id(&key)).name);
    require_text(roster_find(&roster, line_of(text).text).name);
    roster_allows(&roster, 0, line_of(text).text, &(Error){0});
    roster_destroy(&roster);
    require_text(club_read_message(&club).text);
    Presence presence;
    if (presence_parse(&presence, text)) {
        require_text(presence.name);
        require_text(presence.doing);
        require_text(presence.room);
        require_text(presence.team_room);
    }
    follow_broadcast(&club, text);
    club_leave(&club);
}

/* The bytes are the content of an entry on each kind of board, and their first line is a name. */
static void fuzz_boards(Slice text)
{
    ClubFolder club;
    const Roster roster = {0};
    require(club_folder_open(&club, "boards-folder", &(Error){0}));
    const BoardEntry entry = {1, 2, 3};
    for (BoardKind kind = 0; kind < BOARD_KIND_COUNT; kind++) {
        board_put(board_of(&club, kind, 0), entry, text, WRITE_QUICK, &(FileError){0});
        board_put(board_of(&club, kind, 1), entry, text, WRITE_QUICK, &(FileError){0});
    }
    const Line name = line_of(slice_take_until(&(Slice){text.bytes, text.length}, '\n'));
    const Line path = line_format("boards-folder/tables-1/tries-1/%s", name.text);
    const int file =
        strchr(name.text, '/') ? -1 : open(path.text, O_WRONLY | O_CREAT | O_EXCL, 0600);
    require(day_streak(&club, 1, 1) >= 0);
    if (file >= 0) {
        close(file);
        unlink(path.text);
    }

    const News news = news_since(&club, &roster, 9, 0);
    for (int i = 0; i < news.count; i++)
        require_text(news.items[i].text.text);
    Track track;
    if (track_read(&club, entry, &track)) {
        require_text(track.pack);
        require(difficulty_name((int)track.difficulty));
    }
    Published pack;
    if (published_read(&club, entry, &pack)) {
        require_text(pack.name);
        require(!published_open(&club, &pack, &(LevelSet){0}, &(Error){0}));
    }
    close(club.descriptor);
}

/* A friend's recording, raced on its own level. */
static void fuzz_race(Slice text)
{
    LevelSet set;
    Player first;
    if (!race_levels_of(text, &set, &first, &(Error){0}))
        return;
    const int index = first.level_index % set.level_count;
    if (race_is_possible(&set, index, &(Error){0})) {
        RaceStart start = race_start(&set, index, first.difficulty);
        Pace pace;
        const bool record = pace_of_record(&pace, text, &start, &(Error){0});
        require(pace_of_rival(&pace, text, &start, &(Error){0}) || !record);
        require(pace.steps <= RACE_STEPS && pace.reached[pace.steps] <= pace.ticks);
        level_destroy(&start.level);
    }
    level_set_destroy(&set);
}

static const struct {
    const char *name;
    void (*run)(Slice text);
} TARGETS[] = {
    {"pack", fuzz_pack},     {"lbreakout", fuzz_lbreakout}, {"picture", fuzz_picture},
    {"save", fuzz_save},     {"scores", fuzz_scores},       {"settings", fuzz_settings},
    {"input", fuzz_input},   {"recording", fuzz_recording}, {"room", fuzz_room},
    {"team", fuzz_team},     {"club", fuzz_club},           {"profile", fuzz_profile},
    {"boards", fuzz_boards}, {"race", fuzz_race},
};

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names. */
int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    text_use_utf8();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = getenv("FUZZ_TARGET");
    const int target = FIND_NAMED(TARGETS, slice_of(name ? name : ""));
    require(target >= 0);
    TARGETS[target].run((Slice){(const char *)data, size});
    return 0;
}
/* NOLINTEND(readability-identifier-naming) */
