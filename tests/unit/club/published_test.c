/* Published packs, a visitor's own packs, and the news. */
#include "club/records/days.h"
#include "club/records/news.h"
#include "editor/pack_file.h"
#include "levels/library.h"
#include "racer.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <stdlib.h>

/* Returns the name that it gets, or else why it is refused. */
static Line publish_as(Venue *venue, const char *author, const char *name, const char *text)
{
    const PlayerId player = venue_player(venue, author);
    LevelSet set;
    FileError failure;
    Bytes races[2] = {{0}};
    ck_assert(
        level_set_read(&set, bytes_copy(slice_of(text)), name, (ReadOptions){0}, &failure.error));
    bool done = publish_prepare(&venue->club, &venue->roster, player, &set, name, &failure.error);
    for (int i = 0; done && i < set.level_count; i++) {
        RaceStart start = race_start(&set, i, NORMAL);
        races[i] = bytes_copy(race_as((Racer){0}, &set, start.player));
        level_destroy(&start.level);
    }
    done = done && publish(&venue->club, &venue->roster, player, &set, NORMAL, races, &failure);
    const Line result = line_format("%s", done ? set.name : failure.error.cause);
    free(races[0].data);
    free(races[1].data);
    level_set_destroy(&set);
    return result;
}

static Line variant(int number)
{
    return line_format("breakout pack 1\nlevel: No %d\nat 0 17 78: red\n", number);
}

TEST(a_published_pack_opens_by_name_with_its_authors_times_until_it_is_withdrawn)
{
    Venue *venue = venue_open(TWO_LEVELS);
    ck_assert_str_eq(publish_as(venue, "ann", "My Stairs!", TWO_LEVELS "# private\n").text,
                     "my-stairs");
    Published pack;
    Published same;
    LevelSet set;
    ck_assert(published_find_named(&venue->club, &venue->roster, "My-Stairs", &pack));
    ck_assert(published_open(&venue->club, &pack, &set, &(Error){0}));
    ck_assert(published_find_set(&venue->club, &set, &same) && same.entry.id == pack.entry.id);
    ck_assert(published_find_set(&venue->club, &venue->set, &same));
    ASSERT_LACKS(set.text.data, "private");
    venue->track = track_of(&set, pack.entry.id, &venue->start);
    const Entries times = venue_times(venue);
    ck_assert(times.count == 1 && times.list[0].id == venue_player(venue, "ann"));
    free(times.list);
    level_set_destroy(&set);

    published_withdraw(&venue->club, pack.entry.id);
    ck_assert(!published_open(&venue->club, &pack, &set, &(Error){0}));
    ck_assert_str_eq(shell("find club/tables-1 -type f -size +0").out.text, "");
}
END_TEST

TEST(a_name_stays_with_its_author_and_a_new_version_replaces_the_old)
{
    Venue *venue = venue_open(TWO_LEVELS);
    ck_assert_str_eq(publish_as(venue, "ann", "hall", variant(1).text).text, "hall");
    ck_assert_str_eq(publish_as(venue, "bob", "Hall", variant(2).text).text, "hall-2");
    ck_assert_str_eq(publish_as(venue, "bob", "hall", variant(3).text).text, "hall-2");
    ck_assert_str_eq(publish_as(venue, "bob", "campaign", variant(4).text).text, "campaign-2");
    ck_assert_str_eq(publish_as(venue, "bob", "../../é", variant(5).text).text, "pack");
    ASSERT_CONTAINS(publish_as(venue, "bob", "hall", variant(1).text).text, "already, as 'hall'");
    ck_assert_str_eq(shell("cd club/tables-1; ls packs-0 | wc -l; ls -d times-* | wc -l").out.text,
                     "4\n4\n");
}
END_TEST

TEST(what_cannot_be_published_is_refused_before_it_is_played)
{
    Venue *venue = venue_open(TWO_LEVELS);
    put_file("club/forbidden", "rude\n");
    static const char *const REFUSED[][2] = {
        {"level: A\ndescent: 9\n|r|\n", "no end"},
        {"level: A\n|.|\n", "nothing to break"},
        {"level: A\nwidth: 157\n|r|\n", "larger than 156"},
        {"level: Rude\n|r|\n", "does not allow"},
        {"name: rude\nlevel: A\n|r|\n", "does not allow"},
    };
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        const Line text = line_format("breakout pack 1\n%s", REFUSED[i][0]);
        const Line cause = publish_as(venue, "ann", "a", text.text);
        ASSERT_CONTAINS(cause.text, REFUSED[i][1]);
    }
    for (int i = 0; i < MOST_PUBLISHED_EACH; i++)
        publish_as(venue, "ann", line_format("p%d", i).text, variant(i).text);
    ASSERT_CONTAINS(publish_as(venue, "ann", "more", variant(99).text).text, "withdraw one first");
    ck_assert_str_eq(publish_as(venue, "ann", "p0", variant(99).text).text, "p0");
}
END_TEST

TEST(the_sample_of_a_published_pack_opens_whole_and_an_altered_one_does_not)
{
    Venue *venue = venue_open(TWO_LEVELS);
    const Text sample = get_sample("version-1.published");
    const uint64_t id = hash_of_text(slice_of(strstr(sample.text, "breakout pack")));
    ck_assert(board_put(board_of(&venue->club, BOARD_PACKS, 0), (BoardEntry){id, 1, 1},
                        slice_of(sample.text), WRITE_QUICK, &(FileError){0}));
    Published pack;
    LevelSet set;
    Error error;
    ck_assert(published_find_set(&venue->club, &venue->set, &pack));
    ck_assert_str_eq(line_format("%s %s %d", pack.name, pack.title, pack.levels).text,
                     "stairs Stairwell 2");
    ck_assert(published_open(&venue->club, &pack, &set, &error) && set.level_count == 2);
    level_set_destroy(&set);

    shell("sed -i 's/Stairwell/\033[2J/' club/tables-1/packs-0/*");
    ck_assert(published_find(&venue->club, id, &pack));
    ck_assert_str_eq(pack.title, "?[2J");
    ck_assert(!published_open(&venue->club, &pack, &set, &error));
    ASSERT_CONTAINS(error.cause, "altered");
}
END_TEST

TEST(a_visitor_keeps_so_many_packs_of_such_a_size_and_all_in_their_own_folder)
{
    const Path home = {"visitor/packs/"};
    PackFile pack;
    FileError failure;
    for (int i = 0; i <= VISITORS_PACKS; i++) {
        const Line file = line_format("%s%d.pack", home.text, i);
        ck_assert_int_eq(pack_file_open_in(&pack, &home, file.text, "Mine", &failure),
                         i < VISITORS_PACKS);
        pack_file_close(&pack);
    }
    ASSERT_CONTAINS(failure.error.cause, "delete one first");

    LevelSet campaign = library_built_in(DEFAULT_PACK);
    ck_assert(pack_file_open_in(&pack, &home, "visitor/packs/0.pack", "", &failure));
    ck_assert(document_insert_set(&pack.document, &campaign) && pack_file_back_up(&pack, &failure));
    ck_assert_str_eq(shell("ls visitor/packs/unsaved | wc -l; ls -d visitor .local").out.text,
                     "1\nvisitor\n");
    for (int i = 0; i < 30; i++)
        ck_assert(document_insert_set(&pack.document, &campaign));
    ck_assert(!pack_file_back_up(&pack, &failure) && !pack_file_save(&pack, &failure.error));
    ASSERT_CONTAINS(failure.error.cause, "at most 256 KiB");
    pack_file_close(&pack);
    level_set_destroy(&campaign);
    pack_file_delete(&home, "visitor/packs/0.pack");
    ck_assert_str_eq(shell("find visitor -type f | wc -l").out.text, "9\n");
}
END_TEST

static Line news_for(Venue *venue, const char *name, Micros since)
{
    const PlayerId player = venue_player(venue, name);
    const News news = news_since(&venue->club, &venue->roster, player, since);
    Line all = {""};
    for (int i = 0; i < news.count; i++)
        all = line_format("%s%s (%s). ", all.text, news.items[i].text.text,
                          VERB_NAMES[news.items[i].verb]);
    return all;
}

TEST(the_news_is_what_others_have_done_since_the_last_visit)
{
    Venue *venue = venue_open("breakout pack 1\nlevel: Porch\nat 0 17 78: red\n");
    const ClubFolder *club = &venue->club;
    const Board yesterday = board_of(club, BOARD_DAY, (uint64_t)challenge_today() - 1);
    ck_assert(set_time(venue, "ann", 9) && set_time(venue, "bob", 5));
    publish_as(venue, "cy", "stairs", TWO_LEVELS);
    Published pack;
    ck_assert(published_find_named(club, NULL, "stairs", &pack));
    board_note(board_of(club, BOARD_CLEARED, 0), pack.entry.id, venue_player(venue, "bob"));
    board_note(yesterday, venue_player(venue, "ann"), 10);
    board_note(yesterday, venue_player(venue, "bob"), 20);
    ck_assert_str_eq(news_for(venue, "ann", 0).text,
                     "bob took your record on Porch (race). You came 2nd of 2 yesterday (watch). "
                     "cy published Stairwell (play). bob cleared Stairwell (play). ");
    ck_assert_str_eq(news_for(venue, "cy", 0).text,
                     "bob won yesterday's challenge (watch). bob cleared your pack Stairwell "
                     "(play). bob set the record on Porch (race). ");

    const PlayerId ann = venue_player(venue, "ann");
    news_mark_seen(club, ann);
    ck_assert_str_eq(news_for(venue, "ann", news_last_seen(club, ann)).text, "");
    put_file("club/forbidden", "bob\ncy\n");
    ck_assert_str_eq(news_for(venue, "ann", 0).text, "You came 1st of 1 yesterday (watch). ");
}
END_TEST
