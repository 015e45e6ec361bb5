WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wundef -Wvla -Wwrite-strings \
	-Wstrict-prototypes -Wmissing-prototypes
AM_CPPFLAGS = -include config.h -I$(srcdir)/src -DPACK_FOLDER='"$(pkgdatadir)/packs"' $(CURSES_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNINGS) -Wconversion -Wcast-qual $(WERROR)

bin_PROGRAMS = breakout
breakout_SOURCES = src/cli/main.c
breakout_LDADD = libbreakout.a librules.a $(CURSES_LIBS)

noinst_LIBRARIES = librules.a libbreakout.a

# The rules, which link without curses.
librules_a_SOURCES = \
	src/base/clock.c src/base/clock.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/glyph.h \
	src/base/ncurses.h \
	src/base/paths.c src/base/paths.h \
	src/base/sha256.c src/base/sha256.h \
	src/base/signature.c src/base/signature.h \
	src/base/text.c src/base/text.h \
	src/base/util.c src/base/util.h \
	src/game/engine/grid.c src/game/engine/grid.h \
	src/game/engine/manager.c src/game/engine/manager.h \
	src/game/engine/object.c src/game/engine/object.h \
	src/game/engine/pool.c src/game/engine/pool.h \
	src/game/engine/step.c src/game/engine/step.h \
	src/game/engine/units.c src/game/engine/units.h \
	src/game/amateur.c src/game/amateur.h \
	src/game/ascent.c src/game/ascent.h \
	src/game/attack.c src/game/attack.h \
	src/game/autopilot.c src/game/autopilot.h \
	src/game/ball.c src/game/ball.h \
	src/game/brick.c src/game/brick.h \
	src/game/capsule.c src/game/capsule.h \
	src/game/colour.c src/game/colour.h \
	src/game/damage.c src/game/damage.h \
	src/game/descent.c src/game/descent.h \
	src/game/enemy.c src/game/enemy.h \
	src/game/event.h \
	src/game/field.c src/game/field.h \
	src/game/forecast.c src/game/forecast.h \
	src/game/game.c src/game/game.h \
	src/game/input.h \
	src/game/kinds.h \
	src/game/level.c src/game/level.h \
	src/game/medal.c src/game/medal.h \
	src/game/occasion.c \
	src/game/paddle.c src/game/paddle.h \
	src/game/perk.c src/game/perk.h \
	src/game/player.h \
	src/game/power.c src/game/power.h \
	src/game/queue.c src/game/queue.h \
	src/game/random.c src/game/random.h \
	src/game/rescue.c src/game/rescue.h \
	src/game/rules.c src/game/rules.h \
	src/game/score.c src/game/score.h \
	src/game/shot.c src/game/shot.h \
	src/game/species.c src/game/species.h \
	src/game/versus.c src/game/versus.h \
	src/game/sprite.h

libbreakout_a_SOURCES = \
	src/levels/ansi/cursor.c src/levels/ansi/cursor.h \
	src/levels/ansi/emulator.c src/levels/ansi/emulator.h \
	src/levels/ansi/parser.c src/levels/ansi/parser.h \
	src/levels/ansi/pen.c src/levels/ansi/pen.h \
	src/levels/ansi/screen.c src/levels/ansi/screen.h \
	src/levels/ansi/transcript.c src/levels/ansi/transcript.h \
	src/levels/embedded.h \
	src/levels/attribute.c src/levels/attribute.h \
	src/levels/decoding.c src/levels/decoding.h \
	src/levels/description.c src/levels/description.h \
	src/levels/keywords.c src/levels/keywords.h \
	src/levels/floor.c src/levels/floor.h \
	src/levels/lbreakout.c src/levels/lbreakout.h \
	src/levels/legend.c src/levels/legend.h \
	src/levels/level_set.c src/levels/level_set.h \
	src/levels/library.c src/levels/library.h \
	src/levels/map.c src/levels/map.h \
	src/levels/pack.c src/levels/pack.h \
	src/levels/pack_writer.c src/levels/pack_writer.h \
	src/levels/picture.c src/levels/picture.h \
	src/levels/world.c src/levels/world.h \
	src/levels/sauce.c src/levels/sauce.h \
	src/store/assist.c src/store/assist.h \
	src/store/ascents.c src/store/ascents.h \
	src/store/file_error.h \
	src/store/journal.c src/store/journal.h \
	src/store/kept_recordings.c src/store/kept_recordings.h \
	src/store/profile.c src/store/profile.h \
	src/store/progress.c src/store/progress.h \
	src/store/results.c src/store/results.h \
	src/store/save.c src/store/save.h \
	src/store/save_folder.c src/store/save_folder.h \
	src/store/saved_games.c src/store/saved_games.h \
	src/store/scores.c src/store/scores.h \
	src/store/settings.c src/store/settings.h \
	src/store/tables.c src/store/tables.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/modes.c src/term/modes.h \
	src/term/pacer.c src/term/pacer.h \
	src/term/repeats.c src/term/repeats.h \
	src/term/report.h \
	src/term/signals.c src/term/signals.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/terminfo.c src/term/terminfo.h \
	src/view/banner.c src/view/banner.h \
	src/view/bricks.c src/view/bricks.h \
	src/view/canvas.c src/view/canvas.h \
	src/view/capsules.c src/view/capsules.h \
	src/view/effects.c src/view/effects.h \
	src/view/enemies.c src/view/enemies.h \
	src/view/field.c src/view/field.h \
	src/view/hints.c src/view/hints.h \
	src/view/hud.c src/view/hud.h \
	src/view/legend_page.c src/view/legend_page.h \
	src/view/lettering.c src/view/lettering.h \
	src/view/logo.c src/view/logo.h \
	src/view/look.c src/view/look.h \
	src/view/medals.c src/view/medals.h \
	src/view/notices.c src/view/notices.h \
	src/view/particles.c src/view/particles.h \
	src/view/perk_icons.c src/view/perk_icons.h \
	src/view/perks.c src/view/perks.h \
	src/view/pixels.c src/view/pixels.h \
	src/view/preview.c src/view/preview.h \
	src/view/scenery.c src/view/scenery.h \
	src/view/score_row.c src/view/score_row.h \
	src/view/sprites.c src/view/sprites.h \
	src/view/versus_marks.c src/view/versus_marks.h \
	src/view/viewport.c src/view/viewport.h \
	src/view/widgets.c src/view/widgets.h \
	src/view/window.c src/view/window.h \
	src/editor/brush.c src/editor/brush.h \
	src/editor/document.c src/editor/document.h \
	src/editor/pack_file.c src/editor/pack_file.h \
	src/editor/selection.c src/editor/selection.h \
	src/editor/unsaved.c src/editor/unsaved.h \
	src/run/autosave.c src/run/autosave.h \
	src/run/playback.c src/run/playback.h \
	src/run/recorder.c src/run/recorder.h \
	src/run/recording.c src/run/recording.h \
	src/run/recording_copy.c src/run/recording_copy.h \
	src/run/recording_format.c src/run/recording_format.h \
	src/run/result.c src/run/result.h \
	src/run/run.c src/run/run.h \
	src/run/simulation.c src/run/simulation.h \
	src/run/ticker.c src/run/ticker.h \
	src/run/versus_round.c src/run/versus_round.h \
	src/club/broadcast.c src/club/broadcast.h \
	src/club/club.c src/club/club.h \
	src/club/folder.c src/club/folder.h \
	src/club/ladder.c src/club/ladder.h \
	src/club/match.c src/club/match.h \
	src/club/room.c src/club/room.h \
	src/club/room_log.c src/club/room_log.h \
	src/club/visit.c src/club/visit.h \
	src/club/visitor.c src/club/visitor.h \
	src/app/app.c src/app/app.h \
	src/app/campaign.c src/app/campaign.h \
	src/app/dialog.c src/app/dialog.h \
	src/app/frame_budget.c src/app/frame_budget.h \
	src/app/keys.c src/app/keys.h \
	src/app/list.c src/app/list.h \
	src/app/look_choice.c src/app/look_choice.h \
	src/app/loop.c \
	src/app/menu.c src/app/menu.h \
	src/app/run_view.c src/app/run_view.h \
	src/app/screens.h \
	src/app/seat.c src/app/seat.h \
	src/app/steering.c src/app/steering.h \
	src/app/typing.c src/app/typing.h \
	src/app/screens/ascent.c \
	src/app/screens/browser.c \
	src/app/screens/demo.c \
	src/app/screens/editor.c src/app/screens/editor.h \
	src/app/screens/editor_commands.c \
	src/app/screens/editor_files.c \
	src/app/screens/editor_forms.c \
	src/app/screens/editor_menu.c \
	src/app/screens/editor_selection.c \
	src/app/screens/editor_start.c \
	src/app/screens/editor_view.c \
	src/app/screens/ending.c \
	src/app/screens/file_chooser.c \
	src/app/screens/game_over.c \
	src/app/screens/help.c \
	src/app/screens/lobby.c \
	src/app/screens/map.c \
	src/app/screens/pause.c \
	src/app/screens/perk_choice.c \
	src/app/screens/perk_list.c \
	src/app/screens/play.c \
	src/app/screens/prompt.c \
	src/app/screens/question.c \
	src/app/screens/result.c \
	src/app/screens/replay.c \
	src/app/screens/saved_games.c \
	src/app/screens/scores.c \
	src/app/screens/settings.c \
	src/app/screens/statistics.c \
	src/app/screens/title.c \
	src/app/screens/versus.c \
	src/app/screens/versus_view.c src/app/screens/versus_view.h \
	src/app/screens/watch.c \
	src/app/screens/trial.c \
	src/cli/commands.h \
	src/cli/options.c src/cli/options.h \
	src/cli/play.c \
	src/cli/print.c
nodist_libbreakout_a_SOURCES = src/levels/pack_files.c src/levels/world_files.c

dist_man_MANS = man/breakout.5 man/breakout.6 man/breakout-hosting.7 man/breakout-internals.7

# man-db looks in section 5 before 6, so without this "man breakout" would show the file formats.
nodist_man_MANS = man/breakout.1
man/breakout.1:
	$(AM_V_GEN)$(MKDIR_P) man && echo '.so man6/breakout.6' >$@

bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
fishcompletiondir = $(datadir)/fish/vendor_completions.d
dist_bashcompletion_DATA = src/completions/bash/breakout
dist_zshcompletion_DATA = src/completions/zsh/_breakout
dist_fishcompletion_DATA = src/completions/fish/breakout.fish

PACKS = \
	src/levels/packs/campaign.pack \
	src/levels/packs/classic.pack \
	src/levels/packs/daily.pack \
	src/levels/packs/endless.pack \
	src/levels/packs/ascent.pack

WORLDS = \
	src/levels/worlds/castle.world \
	src/levels/worlds/city.world \
	src/levels/worlds/desert.world \
	src/levels/worlds/garden.world \
	src/levels/worlds/peaks.world \
	src/levels/worlds/plain.world \
	src/levels/worlds/sea.world \
	src/levels/worlds/void.world

EMBED = cd $(srcdir) && $(SHELL) src/levels/embed

src/levels/pack_files.c: src/levels/embed $(PACKS)
	$(AM_V_GEN)$(MKDIR_P) src/levels && ($(EMBED) PACK $(PACKS)) >$@.tmp && mv $@.tmp $@

src/levels/world_files.c: src/levels/embed $(WORLDS)
	$(AM_V_GEN)$(MKDIR_P) src/levels && ($(EMBED) WORLD $(WORLDS)) >$@.tmp && mv $@.tmp $@

EXTRA_DIST = bootstrap src/levels/embed $(PACKS) $(WORLDS)
CLEANFILES = $(nodist_libbreakout_a_SOURCES) man/breakout.1

TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(CHECK_CFLAGS) $(VTERM_CFLAGS)
TEST_CFLAGS = -std=c11 $(WARNINGS) $(WERROR)
AM_TESTS_ENVIRONMENT = export SOURCE='$(abs_srcdir)';
EXTRA_DIST += tests/skipped tests/samples tests/screens
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
check_PROGRAMS =
EXTRA_PROGRAMS =
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-tests

# Everything that can be compiled, with nothing run.
.PHONY: bench fuzz programs
programs: $(bin_PROGRAMS) $(check_PROGRAMS) tests/bench/bench

if HAVE_TESTS
# The terminal tests take longest, so they start first.
TESTS = tests/terminal_test tests/rules_test tests/unit_test

check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/support/duel.c tests/support/duel.h \
	tests/support/link.c tests/support/link.h \
	tests/support/main.c \
	tests/support/reference.c tests/support/reference.h \
	tests/support/rig.c tests/support/rig.h \
	tests/support/sandbox.c tests/support/sandbox.h \
	tests/support/scripts.c tests/support/scripts.h \
	tests/support/test.h \
	tests/support/typist.c tests/support/typist.h
tests_libsupport_a_CPPFLAGS = $(TEST_CPPFLAGS)
tests_libsupport_a_CFLAGS = $(TEST_CFLAGS)

check_PROGRAMS += tests/rules_test
tests_rules_test_SOURCES = \
	tests/unit/game/arena.c tests/unit/game/arena.h \
	tests/unit/game/ball_test.c \
	tests/unit/game/brick_test.c \
	tests/unit/game/enemy_test.c \
	tests/unit/game/game_test.c \
	tests/unit/game/perk_test.c \
	tests/unit/game/pool_test.c \
	tests/unit/game/power_test.c \
	tests/unit/game/score_test.c \
	tests/unit/game/step_test.c \
	tests/unit/game/versus_test.c
tests_rules_test_CPPFLAGS = $(TEST_CPPFLAGS)
tests_rules_test_CFLAGS = $(TEST_CFLAGS)
tests_rules_test_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
tests_rules_test_LDADD = tests/libsupport.a librules.a $(CHECK_LIBS)

check_PROGRAMS += tests/unit_test
tests_unit_test_SOURCES = \
	tests/unit/app/alone_test.c \
	tests/unit/app/controls_test.c \
	tests/unit/app/look_choice_test.c \
	tests/unit/base/text_test.c \
	tests/unit/club/club_test.c \
	tests/unit/club/room_test.c \
	tests/unit/editor/editor_test.c \
	tests/unit/editor/pack_file_test.c \
	tests/unit/levels/campaign_test.c \
	tests/unit/levels/decoding_test.c \
	tests/unit/levels/emulator_test.c \
	tests/unit/levels/floor_test.c \
	tests/unit/levels/lbreakout_test.c \
	tests/unit/levels/library_test.c \
	tests/unit/levels/pack_test.c \
	tests/unit/levels/picture_test.c \
	tests/unit/levels/reading.c tests/unit/levels/reading.h \
	tests/unit/run/ascent_test.c \
	tests/unit/run/autosave_test.c \
	tests/unit/run/recording_test.c \
	tests/unit/run/result_test.c \
	tests/unit/levels/world_test.c \
	tests/unit/run/run_test.c \
	tests/unit/run/script.c tests/unit/run/script.h \
	tests/unit/store/store_test.c \
	tests/unit/store/tables_test.c \
	tests/unit/term/decoder_test.c \
	tests/unit/term/pacer_test.c \
	tests/unit/view/look_test.c \
	tests/unit/view/view_test.c
tests_unit_test_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_test_CFLAGS = $(TEST_CFLAGS)
tests_unit_test_LDADD = tests/libsupport.a libbreakout.a librules.a $(CURSES_LIBS) $(VTERM_LIBS) \
	$(CHECK_LIBS)

include tests/terminal.am
include tests/fuzz.am
else
TESTS = tests/skipped
endif
