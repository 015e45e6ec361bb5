/* How each screen is opened. Each has a file of its own, which holds its state. */
#ifndef BREAKOUT_SCREENS_SCREENS_H
#define BREAKOUT_SCREENS_SCREENS_H

#include "app/ui/file_chooser.h"
#include "app/ui/prompt.h"
#include "app/ui/question.h"
#include "club/records/times.h"
#include "editor/pack_file.h"
#include "run/autosave.h"
#include "run/recording/recording.h"
#include "screens/play/run_view.h"
#include "store/scores.h"

/* What keys do in the same way on most screens: help, quitting, the choice of controls. */
void app_handle_common(App *app, Action action);

/* The same, for a screen that Esc closes. */
void app_handle_page(App *app, Action action);

/* The whole `handle` of a page that only shows something. Enter, Space and a click close it too. */
void handle_notice(void *state, App *app, Action action, const Report *report);

/* Any screen that is given a LevelSet takes it over, and destroys it later. */

/* These close all other screens. */
void home_open(App *app);
void play_new_game(App *app, LevelSet set, int level);
void play_new_ascent(App *app, int tier, int kit, bool daily);
void play_saved_game(App *app, const char *file);

/*
 * Playing together. `people` is the number of people at this terminal. With a `room` of NULL nobody
 * else can join, and an empty one is named after the player.
 */
void together_open(App *app, Autosave *autosave, const char *room, int people); /* takes the run */

/* Joins this member's game. It fails if the game has ended. */
bool together_join(App *app, const Presence *member, int people);

/*
 * Joins the game in `room`, or with an empty `room` any game of these levels. If there is none, it
 * begins one. Returns false if the levels cannot be played together.
 */
bool play_set_together(App *app, LevelSet set, int level, const char *room, int people);

/* Joins a game in the room, or else begins the campaign there. */
void play_together(App *app, const char *room, int people);

/* Calls together_open for the game on the top screen. Returns false if that is no ordinary game. */
bool play_share(App *app, const char *room, int people);

/* These go on top of the others. */
void ascent_open(App *app);
void collection_open(App *app, const Climb *holder); /* with NULL, of every perk */
void attract_open(App *app, int round);              /* each round shows another level */
void browser_open(App *app);
void browser_open_at_club(App *app);
void demo_open(App *app, LevelSet set, int level);
void editor_open(App *app, PackFile pack);
void editor_start_open(App *app);
void trial_open(App *app, LevelSet set);
void lobby_open(App *app);
void account_open(App *app);

/* Asks a visitor who has a key but no name for one, over the top screen. */
void ask_for_name_if_needed(App *app);

/* With an empty name, any room will do. */
void versus_open(App *app, const char *room);

/* Watches the member with this id, or if that is 0 the one with this name. */
void watch_open(App *app, uint64_t id, const char *name);

void help_open(App *app);
void map_open(App *app);
void map_open_at(App *app, int level);
void statistics_open(App *app);
void saved_games_open(App *app);
void scores_open(App *app);
void settings_open(App *app);

/* Takes the recording over, and plays it from that level of it. */
void replay_open(App *app, Recording recording, int chapter, bool leaves_at_end);

/* Plays the recording of an entry in a score table, or with NULL that of the last game. */
void replay_open_kept(App *app, const Score *score);

/* Plays the recording of an entry in a table of best times, or of a day's challenge. */
void replay_open_entry(App *app, Board board, BoardEntry entry);

/* The level and the rival. If no rival is given, it is the player with the next faster time. */
typedef struct RaceChoice {
    int level; /* from 1 */
    Difficulty difficulty;
    const char *name; /* of a player, a script, or the file that `recording` is from; or NULL */
    Slice recording;
    PlayerId player;
} RaceChoice;

bool race_open(App *app, LevelSet set, RaceChoice choice, Error *error);

/* If these fail, a warning says why. A `rival` of 0 stands for the next faster time. */
void race_open_level(App *app, LevelSet set, int level, Difficulty difficulty);
void race_open_track(App *app, const Track *track, PlayerId rival);

void challenge_open(App *app);

/* The player must clear the set, which is then published under a name made from this one. */
bool publishing_open(App *app, LevelSet set, const char *name, Error *error);

/* Without an autosave, the game is a race, a challenge or the editor's trial of a level. */
void pause_open(App *app, const RunView *view, Autosave *autosave);

/*
 * Closes the top screen, and starts a new game at this level in the screen under it. If the old
 * game had cleared earlier levels, it is saved first.
 */
void play_again(App *app, Autosave *autosave, int level);

/* Between two floors of an ascent. `go_on` is called once the player has made every choice. */
void floor_result_open(App *app, Autosave *autosave, void (*go_on)(App *app));

/* For an ascent whose score has been entered, with this rank in its table. */
void ascent_end_open(App *app, Autosave *autosave, int rank);

/* For a level that has been cleared. `go_on` is called once the screen has closed. */
void boss_beaten_open(App *app, Autosave *autosave, const RunView *view, void (*go_on)(App *app));
void result_open(App *app, Autosave *autosave, void (*go_on)(App *app));

/* For a run that is over. The ending leads on to the table of scores. */
void ending_open(App *app, Autosave *autosave, const RunView *view);
void game_over_open(App *app, Autosave *autosave);

#endif
