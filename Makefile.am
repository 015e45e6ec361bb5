WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wundef -Wvla -Wwrite-strings \
	-Wstrict-prototypes -Wmissing-prototypes
AM_CPPFLAGS = -include config.h -I$(srcdir)/src -DPACK_FOLDER='"$(pkgdatadir)/packs"' $(CURSES_CFLAGS)
# The folders' names stay out of the program, so that it comes out the same wherever it is built.
REPRODUCIBLE = -fdebug-prefix-map='$(abs_srcdir)'=. -fdebug-prefix-map='$(abs_builddir)'=.
AM_CFLAGS = -std=c11 $(WARNINGS) -Wconversion -Wcast-qual $(WERROR) $(REPRODUCIBLE)

bin_PROGRAMS = breakout
breakout_SOURCES = src/cli/main.c
breakout_LDADD = libbreakout.a librules.a $(CURSES_LIBS)

noinst_LIBRARIES = librules.a libbreakout.a

# The rules, which link without curses.
librules_a_SOURCES = \
	src/base/attribute.c src/base/attribute.h \
	src/base/clock.c src/base/clock.h \
	src/base/embedded.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/glyph.h \
	src/base/index.c src/base/index.h \
	src/base/ncurses.h \
	src/base/paths.c src/base/paths.h \
	src/base/sha256.c src/base/sha256.h \
	src/base/signature.c src/base/signature.h \
	src/base/text.c src/base/text.h \
	src/base/util.c src/base/util.h \
	src/bots/amateur.c src/bots/amateur.h \
	src/bots/autopilot.c src/bots/autopilot.h \
	src/bots/chooser.c src/bots/chooser.h \
	src/bots/script.c src/bots/script.h \
	src/game/ascent/act.c src/game/ascent/act.h \
	src/game/ascent/ascent.c src/game/ascent/ascent.h \
	src/game/ascent/build.c src/game/ascent/build.h \
	src/game/ascent/change.h \
	src/game/ascent/deal.c src/game/ascent/deal.h \
	src/game/ascent/feat.c src/game/ascent/feat.h \
	src/game/ascent/floor.c src/game/ascent/floor.h \
	src/game/ascent/handicap.c src/game/ascent/handicap.h \
	src/game/ascent/outlook.c src/game/ascent/outlook.h \
	src/game/ascent/perk.c src/game/ascent/perk.h \
	src/game/ascent/scoring.c src/game/ascent/scoring.h \
	src/game/ascent/trigger.h \
	src/game/ascent_0/ascent.c src/game/ascent_0/ascent.h \
	src/game/ascent_0/occasion.c \
	src/game/ascent_0/perk.c src/game/ascent_0/perk.h \
	src/game/bricks/brick.c src/game/bricks/brick.h \
	src/game/bricks/cluster.c src/game/bricks/cluster.h \
	src/game/bricks/damage.c src/game/bricks/damage.h \
	src/game/bricks/descent.c src/game/bricks/descent.h \
	src/game/bricks/field.c src/game/bricks/field.h \
	src/game/bricks/finale.c src/game/bricks/finale.h \
	src/game/colour.c src/game/colour.h \
	src/game/engine/grid.c src/game/engine/grid.h \
	src/game/engine/manager.c src/game/engine/manager.h \
	src/game/engine/object.c src/game/engine/object.h \
	src/game/engine/pool.c src/game/engine/pool.h \
	src/game/engine/queue.c src/game/engine/queue.h \
	src/game/engine/random.c src/game/engine/random.h \
	src/game/engine/step.c src/game/engine/step.h \
	src/game/engine/units.c src/game/engine/units.h \
	src/game/event.h \
	src/game/game.c src/game/game.h \
	src/game/input.h \
	src/game/multiplayer/lanes.c src/game/multiplayer/lanes.h \
	src/game/multiplayer/versus.c src/game/multiplayer/versus.h \
	src/game/objects/attack.c src/game/objects/attack.h \
	src/game/objects/ball.c src/game/objects/ball.h \
	src/game/objects/boss.c src/game/objects/boss.h \
	src/game/objects/capsule.c src/game/objects/capsule.h \
	src/game/objects/enemy.c src/game/objects/enemy.h \
	src/game/objects/forecast.c src/game/objects/forecast.h \
	src/game/objects/kinds.h \
	src/game/objects/paddle.c src/game/objects/paddle.h \
	src/game/objects/power.c src/game/objects/power.h \
	src/game/objects/shot.c src/game/objects/shot.h \
	src/game/objects/species.c src/game/objects/species.h \
	src/game/objects/sprite.h \
	src/game/rescue.c src/game/rescue.h \
	src/game/score/flight.c src/game/score/flight.h \
	src/game/score/medal.c src/game/score/medal.h \
	src/game/score/score.c src/game/score/score.h \
	src/game/setup/edition.c src/game/setup/edition.h \
	src/game/setup/level.c src/game/setup/level.h \
	src/game/setup/player.c src/game/setup/player.h \
	src/game/setup/rules.c src/game/setup/rules.h

libbreakout_a_SOURCES = \
	src/app/app.c src/app/app.h \
	src/app/frame_budget.c src/app/frame_budget.h \
	src/app/input/keys.c src/app/input/keys.h \
	src/app/input/steering.c src/app/input/steering.h \
	src/app/input/typing.c src/app/input/typing.h \
	src/app/look_choice.c src/app/look_choice.h \
	src/app/loop.c \
	src/app/ui/dialog.c src/app/ui/dialog.h \
	src/app/ui/file_chooser.c src/app/ui/file_chooser.h \
	src/app/ui/list.c src/app/ui/list.h \
	src/app/ui/menu.c src/app/ui/menu.h \
	src/app/ui/prompt.c src/app/ui/prompt.h \
	src/app/ui/question.c src/app/ui/question.h \
	src/app/ui/score_row.c src/app/ui/score_row.h \
	src/cli/commands.h \
	src/cli/host.c \
	src/cli/options.c src/cli/options.h \
	src/cli/play.c \
	src/cli/print.c \
	src/cli/records.c \
	src/club/broadcast.c src/club/broadcast.h \
	src/club/club.c src/club/club.h \
	src/club/folder.c src/club/folder.h \
	src/club/ladder.c src/club/ladder.h \
	src/club/match.c src/club/match.h \
	src/club/players/door.c src/club/players/door.h \
	src/club/players/key.c src/club/players/key.h \
	src/club/players/link_code.c src/club/players/link_code.h \
	src/club/players/lookalike.c src/club/players/lookalike.h \
	src/club/players/roster.c src/club/players/roster.h \
	src/club/players/roster_changes.c src/club/players/roster_changes.h \
	src/club/records/board.c src/club/records/board.h \
	src/club/records/days.c src/club/records/days.h \
	src/club/records/news.c src/club/records/news.h \
	src/club/records/published.c src/club/records/published.h \
	src/club/records/times.c src/club/records/times.h \
	src/club/replays.c src/club/replays.h \
	src/club/room.c src/club/room.h \
	src/club/room_log.c src/club/room_log.h \
	src/club/team_log.c src/club/team_log.h \
	src/club/team_rooms.c src/club/team_rooms.h \
	src/club/visit.c src/club/visit.h \
	src/editor/brush.c src/editor/brush.h \
	src/editor/document.c src/editor/document.h \
	src/editor/pack_file.c src/editor/pack_file.h \
	src/editor/selection.c src/editor/selection.h \
	src/editor/unsaved.c src/editor/unsaved.h \
	src/levels/challenge.c src/levels/challenge.h \
	src/levels/decoding.c src/levels/decoding.h \
	src/levels/floor.c \
	src/levels/lbreakout.c \
	src/levels/level_set.c src/levels/level_set.h \
	src/levels/library.c src/levels/library.h \
	src/levels/motif.c src/levels/motif.h \
	src/levels/pack/description.c src/levels/pack/description.h \
	src/levels/pack/keywords.c src/levels/pack/keywords.h \
	src/levels/pack/legend.c src/levels/pack/legend.h \
	src/levels/pack/map.c src/levels/pack/map.h \
	src/levels/pack/pack.c \
	src/levels/pack/pack_writer.c src/levels/pack/pack_writer.h \
	src/levels/picture/cursor.c src/levels/picture/cursor.h \
	src/levels/picture/emulator.c src/levels/picture/emulator.h \
	src/levels/picture/parser.c src/levels/picture/parser.h \
	src/levels/picture/pen.c src/levels/picture/pen.h \
	src/levels/picture/picture.c \
	src/levels/picture/sauce.c src/levels/picture/sauce.h \
	src/levels/picture/screen.c src/levels/picture/screen.h \
	src/levels/picture/transcript.c src/levels/picture/transcript.h \
	src/run/autosave.c src/run/autosave.h \
	src/run/race.c src/run/race.h \
	src/run/recording/copy.c src/run/recording/copy.h \
	src/run/recording/format.c src/run/recording/format.h \
	src/run/recording/playback.c src/run/recording/playback.h \
	src/run/recording/recorder.c src/run/recording/recorder.h \
	src/run/recording/recording.c src/run/recording/recording.h \
	src/run/recording/verify.c src/run/recording/verify.h \
	src/run/result.c src/run/result.h \
	src/run/resume.c src/run/resume.h \
	src/run/run.c src/run/run.h \
	src/run/simulation.c src/run/simulation.h \
	src/run/team.c src/run/team.h \
	src/run/ticker.c src/run/ticker.h \
	src/run/versus_round.c src/run/versus_round.h \
	src/screens/ascent/ascent_end.c \
	src/screens/ascent/ascent_menu.c \
	src/screens/ascent/between_floors.c src/screens/ascent/between_floors.h \
	src/screens/ascent/collection.c \
	src/screens/ascent/deal.c \
	src/screens/ascent/deal_0.c \
	src/screens/ascent/doors.c \
	src/screens/ascent/floor_result.c \
	src/screens/ascent/layout.h \
	src/screens/club/account.c \
	src/screens/club/lobby.c \
	src/screens/club/onlooker.c src/screens/club/onlooker.h \
	src/screens/club/versus.c \
	src/screens/club/versus_view.c src/screens/club/versus_view.h \
	src/screens/club/watch.c \
	src/screens/common_keys.c \
	src/screens/editor/commands.c \
	src/screens/editor/editor.c src/screens/editor/editor.h \
	src/screens/editor/files.c \
	src/screens/editor/forms.c \
	src/screens/editor/selection.c \
	src/screens/editor/start.c \
	src/screens/editor/trial.c \
	src/screens/editor/view.c \
	src/screens/menus/browser.c \
	src/screens/menus/campaign.c src/screens/menus/campaign.h \
	src/screens/menus/club_packs.c src/screens/menus/club_packs.h \
	src/screens/menus/help.c \
	src/screens/menus/home.c \
	src/screens/menus/home_panel.c src/screens/menus/home_panel.h \
	src/screens/menus/map.c \
	src/screens/menus/saved_games.c \
	src/screens/menus/settings.c \
	src/screens/menus/statistics.c \
	src/screens/play/demo.c \
	src/screens/play/game_over.c \
	src/screens/play/lessons.c src/screens/play/lessons.h \
	src/screens/play/local_player.c src/screens/play/local_player.h \
	src/screens/play/pause.c \
	src/screens/play/play.c \
	src/screens/play/replay.c \
	src/screens/play/result.c \
	src/screens/play/run_view.c src/screens/play/run_view.h \
	src/screens/play/victory.c \
	src/screens/race/challenge.c \
	src/screens/race/contest.c src/screens/race/contest.h \
	src/screens/race/day_report.c src/screens/race/day_report.h \
	src/screens/race/publish.c \
	src/screens/race/race.c \
	src/screens/race/rivals.c src/screens/race/rivals.h \
	src/screens/race/standings.c src/screens/race/standings.h \
	src/screens/screens.h \
	src/screens/tables/overview.c \
	src/screens/tables/player_page.c \
	src/screens/tables/rankings.c src/screens/tables/rankings.h \
	src/screens/tables/table.c src/screens/tables/table.h \
	src/screens/together/local_team.c src/screens/together/local_team.h \
	src/screens/together/team_sheet.c src/screens/together/team_sheet.h \
	src/screens/together/together.c \
	src/store/ascents.c src/store/ascents.h \
	src/store/category.c src/store/category.h \
	src/store/journal.c src/store/journal.h \
	src/store/kept_recordings.c src/store/kept_recordings.h \
	src/store/profile.c src/store/profile.h \
	src/store/progress.c src/store/progress.h \
	src/store/results.c src/store/results.h \
	src/store/saves/save.c src/store/saves/save.h \
	src/store/saves/save_slot.c src/store/saves/save_slot.h \
	src/store/saves/saved_games.c src/store/saves/saved_games.h \
	src/store/score_book.c src/store/score_book.h \
	src/store/scores.c src/store/scores.h \
	src/store/settings.c src/store/settings.h \
	src/store/table_names.c src/store/table_names.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/direct_colour.c src/term/direct_colour.h \
	src/term/input.c src/term/input.h \
	src/term/modes.c src/term/modes.h \
	src/term/pacer.c src/term/pacer.h \
	src/term/repeats.c src/term/repeats.h \
	src/term/report.h \
	src/term/signals.c src/term/signals.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/terminfo.c src/term/terminfo.h \
	src/view/artwork/arguments.c src/view/artwork/arguments.h \
	src/view/artwork/artwork.c src/view/artwork/artwork.h \
	src/view/artwork/mosaic.c src/view/artwork/mosaic.h \
	src/view/artwork/raster.c src/view/artwork/raster.h \
	src/view/artwork/shapes.c src/view/artwork/shapes.h \
	src/view/effects/effects.c src/view/effects/effects.h \
	src/view/effects/particles.c src/view/effects/particles.h \
	src/view/effects/trails.c src/view/effects/trails.h \
	src/view/field/aim_guide.c src/view/field/aim_guide.h \
	src/view/field/bricks.c src/view/field/bricks.h \
	src/view/field/capsules.c src/view/field/capsules.h \
	src/view/field/enemies.c src/view/field/enemies.h \
	src/view/field/field.c src/view/field/field.h \
	src/view/field/lane_marks.c src/view/field/lane_marks.h \
	src/view/field/preview.c src/view/field/preview.h \
	src/view/field/scenery.c src/view/field/scenery.h \
	src/view/field/sprites.c src/view/field/sprites.h \
	src/view/field/versus_marks.c src/view/field/versus_marks.h \
	src/view/field/viewport.c src/view/field/viewport.h \
	src/view/field/world.c src/view/field/world.h \
	src/view/paint/canvas.c src/view/paint/canvas.h \
	src/view/paint/fit.c src/view/paint/fit.h \
	src/view/paint/lettering.c src/view/paint/lettering.h \
	src/view/paint/light.c src/view/paint/light.h \
	src/view/paint/look.c src/view/paint/look.h \
	src/view/paint/pairs.c src/view/paint/pairs.h \
	src/view/paint/pixels.c src/view/paint/pixels.h \
	src/view/paint/rgb.c src/view/paint/rgb.h \
	src/view/paint/window.c src/view/paint/window.h \
	src/view/ui/banner.c src/view/ui/banner.h \
	src/view/ui/build_panel.c src/view/ui/build_panel.h \
	src/view/ui/hints.c src/view/ui/hints.h \
	src/view/ui/hud.c src/view/ui/hud.h \
	src/view/ui/legend_page.c src/view/ui/legend_page.h \
	src/view/ui/logo.c src/view/ui/logo.h \
	src/view/ui/medals.c src/view/ui/medals.h \
	src/view/ui/notices.c src/view/ui/notices.h \
	src/view/ui/perks.c src/view/ui/perks.h \
	src/view/ui/race_bars.c src/view/ui/race_bars.h \
	src/view/ui/tally.c src/view/ui/tally.h \
	src/view/ui/week_chart.c src/view/ui/week_chart.h \
	src/view/ui/widgets.c src/view/ui/widgets.h
	src/view/field/aim_guide.c src/view/field/aim_guide.h \
	src/view/effects/effects.c src/view/effects/effects.h \
	src/view/effects/particles.c src/view/effects/particles.h \
	src/view/effects/trails.c src/view/effects/trails.h \
	src/view/field/bricks.c src/view/field/bricks.h \
	src/view/field/capsules.c src/view/field/capsules.h \
	src/view/field/enemies.c src/view/field/enemies.h \
	src/view/field/field.c src/view/field/field.h \
	src/view/field/preview.c src/view/field/preview.h \
	src/view/field/scenery.c src/view/field/scenery.h \
	src/view/field/sprites.c src/view/field/sprites.h \
	src/view/field/versus_marks.c src/view/field/versus_marks.h \
	src/view/field/viewport.c src/view/field/viewport.h \
	src/view/field/world.c src/view/field/world.h \
	src/view/paint/artwork.c src/view/paint/artwork.h \
	src/view/paint/canvas.c src/view/paint/canvas.h \
	src/view/paint/fit.c src/view/paint/fit.h \
	src/view/paint/lettering.c src/view/paint/lettering.h \
	src/view/paint/light.c src/view/paint/light.h \
	src/view/paint/look.c src/view/paint/look.h \
	src/view/paint/mosaic.c src/view/paint/mosaic.h \
	src/view/paint/pairs.c src/view/paint/pairs.h \
	src/view/paint/pixels.c src/view/paint/pixels.h \
	src/view/paint/rgb.c src/view/paint/rgb.h \
	src/view/paint/shapes.c src/view/paint/shapes.h \
	src/view/paint/window.c src/view/paint/window.h \
	src/view/ui/banner.c src/view/ui/banner.h \
	src/view/ui/hints.c src/view/ui/hints.h \
	src/view/ui/hud.c src/view/ui/hud.h \
	src/view/ui/legend_page.c src/view/ui/legend_page.h \
	src/view/ui/logo.c src/view/ui/logo.h \
	src/view/ui/medals.c src/view/ui/medals.h \
	src/view/ui/notices.c src/view/ui/notices.h \
	src/view/ui/perk_icons.c src/view/ui/perk_icons.h \
	src/view/ui/perks.c src/view/ui/perks.h \
	src/view/ui/tally.c src/view/ui/tally.h \
	src/view/ui/widgets.c src/view/ui/widgets.h
nodist_libbreakout_a_SOURCES = src/levels/pack_files.c src/view/figure_files.c \
	src/view/world_files.c

dist_man_MANS = man/breakout.5 man/breakout.6 man/breakout-figures.7 man/breakout-hosting.7 \
	man/breakout-internals.7

# The files that name the program are installed from copies in named/, which follow its real name.
RENAME = SCREENSHOT_URL='$(SCREENSHOT_URL)' $(SHELL) $(srcdir)/src/desktop/rename \
	'$(transform)' '$(bindir)' '$(datadir)'
TO_BE_NAMED = src/completions/bash/breakout src/completions/fish/breakout.fish \
	src/completions/zsh/_breakout src/desktop/breakout.desktop src/desktop/breakout.metainfo.xml \
	src/desktop/breakout.svg

bashcompletiondir = $(datadir)/bash-completion/completions
fishcompletiondir = $(datadir)/fish/vendor_completions.d
zshcompletiondir = $(datadir)/zsh/$(zsh_folder)
desktopdir = $(datadir)/applications
icondir = $(datadir)/icons/hicolor/scalable/apps
metainfodir = $(datadir)/metainfo
bashcompletion_DATA = named/$(NAME)
fishcompletion_DATA = named/$(NAME).fish
zshcompletion_DATA = named/_$(NAME)
desktop_DATA = named/$(NAME).desktop
icon_DATA = named/$(NAME).svg
metainfo_DATA = named/terminal.games.$(NAME).metainfo.xml
dist_doc_DATA = src/desktop/screenshot.png

$(bashcompletion_DATA): src/completions/bash/breakout Makefile
	$(AM_V_GEN)$(MKDIR_P) named && $(RENAME) $(srcdir)/src/completions/bash/breakout >$@
$(fishcompletion_DATA): src/completions/fish/breakout.fish Makefile
	$(AM_V_GEN)$(MKDIR_P) named && $(RENAME) $(srcdir)/src/completions/fish/breakout.fish >$@
$(zshcompletion_DATA): src/completions/zsh/_breakout Makefile
	$(AM_V_GEN)$(MKDIR_P) named && $(RENAME) $(srcdir)/src/completions/zsh/_breakout >$@
$(desktop_DATA): src/desktop/breakout.desktop Makefile
	$(AM_V_GEN)$(MKDIR_P) named && $(RENAME) $(srcdir)/src/desktop/breakout.desktop >$@
$(icon_DATA): src/desktop/breakout.svg Makefile
	$(AM_V_GEN)$(MKDIR_P) named && $(RENAME) $(srcdir)/src/desktop/breakout.svg >$@
$(metainfo_DATA): src/desktop/breakout.metainfo.xml Makefile
	$(AM_V_GEN)$(MKDIR_P) named && $(RENAME) $(srcdir)/src/desktop/breakout.metainfo.xml >$@

# man-db looks in section 5 before 6, so without this "man breakout" would show the file formats.
nodist_man_MANS = man/breakout.1
man/breakout.1: Makefile
	$(AM_V_GEN)$(MKDIR_P) man && echo '.so man6/$(NAME).6' >$@

# Automake renames the manual's files, but not the links inside them.
install-data-hook:
	for page in $(dist_man_MANS); do \
	    section=$${page##*.}; name=`basename $$page .$$section | sed '$(transform)'`; \
	    $(RENAME) $(srcdir)/$$page >"$(DESTDIR)$(mandir)/man$$section/$$name.$$section" || exit; \
	done

PACKS = \
	src/levels/built_in/campaign.pack \
	src/levels/built_in/campaign_0.pack \
	src/levels/built_in/challenge.pack \
	src/levels/built_in/classic.pack \
	src/levels/built_in/daily.pack \
	src/levels/built_in/endless.pack \
	src/levels/built_in/ascent.pack

WORLDS = \
	src/view/field/worlds/castle.world \
	src/view/field/worlds/city.world \
	src/view/field/worlds/desert.world \
	src/view/field/worlds/garden.world \
	src/view/field/worlds/peaks.world \
	src/view/field/worlds/plain.world \
	src/view/field/worlds/sea.world \
	src/view/field/worlds/void.world

FIGURES = \
	src/view/field/figures/beam.figure \
	src/view/field/figures/blast.figure \
	src/view/field/figures/drifter.figure \
	src/view/field/figures/eye.figure \
	src/view/field/figures/hive.figure \
	src/view/field/figures/shield.figure \
	src/view/field/figures/sting.figure \
	src/view/field/figures/stone.figure \
	src/view/field/figures/warden.figure

EMBED = cd $(srcdir) && $(SHELL) src/base/embed

src/levels/pack_files.c: src/base/embed $(PACKS)
	$(AM_V_GEN)$(MKDIR_P) src/levels && ($(EMBED) PACK $(PACKS)) >$@.tmp && mv $@.tmp $@

src/view/world_files.c: src/base/embed $(WORLDS)
	$(AM_V_GEN)$(MKDIR_P) src/view && ($(EMBED) WORLD $(WORLDS)) >$@.tmp && mv $@.tmp $@

src/view/figure_files.c: src/base/embed $(FIGURES)
	$(AM_V_GEN)$(MKDIR_P) src/view && ($(EMBED) FIGURE $(FIGURES)) >$@.tmp && mv $@.tmp $@

EXTRA_DIST = bootstrap src/base/embed src/desktop/rename $(TO_BE_NAMED) $(PACKS) $(WORLDS) $(FIGURES)
CLEANFILES = $(nodist_libbreakout_a_SOURCES) man/breakout.1 named/*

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
	tests/support/contrast.c tests/support/contrast.h \
	tests/support/duel.c tests/support/duel.h \
	tests/support/link.c tests/support/link.h \
	tests/support/main.c \
	tests/support/reference.c tests/support/reference.h \
	tests/support/rig.c tests/support/rig.h \
	tests/support/sandbox.c tests/support/sandbox.h \
	tests/support/scripts.c tests/support/scripts.h \
	tests/support/sshd.c tests/support/sshd.h \
	tests/support/stage.c tests/support/stage.h \
	tests/support/test.h \
	tests/support/trial.c tests/support/trial.h \
	tests/support/typist.c tests/support/typist.h
tests_libsupport_a_CPPFLAGS = $(TEST_CPPFLAGS)
tests_libsupport_a_CFLAGS = $(TEST_CFLAGS)

check_PROGRAMS += tests/rules_test
tests_rules_test_SOURCES = \
	tests/unit/game/aim_test.c \
	tests/unit/game/arena.c tests/unit/game/arena.h \
	tests/unit/game/ball_test.c \
	tests/unit/game/boss_test.c \
	tests/unit/game/bot_test.c \
	tests/unit/game/brick_test.c \
	tests/unit/game/deal_test.c \
	tests/unit/game/enemy_test.c \
	tests/unit/game/floor_test.c \
	tests/unit/game/game_test.c \
	tests/unit/game/lanes_test.c \
	tests/unit/game/perk_test.c \
	tests/unit/game/pool_test.c \
	tests/unit/game/power_test.c \
	tests/unit/game/rescue_test.c \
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
	tests/unit/app/frame_budget_test.c \
	tests/unit/app/look_choice_test.c \
	tests/unit/base/clock_test.c \
	tests/unit/base/file_test.c \
	tests/unit/base/text_test.c \
	tests/unit/club/club_test.c \
	tests/unit/club/days_test.c \
	tests/unit/club/published_test.c \
	tests/unit/club/racer.c tests/unit/club/racer.h \
	tests/unit/club/room_test.c \
	tests/unit/club/roster_test.c \
	tests/unit/club/times_test.c \
	tests/unit/editions/digest_test.c \
	tests/unit/editions/kept_recordings_test.c \
	tests/unit/editions/kept_saves_test.c \
	tests/unit/editor/editor_test.c \
	tests/unit/editor/pack_file_test.c \
	tests/unit/levels/campaign_test.c \
	tests/unit/levels/challenge_test.c \
	tests/unit/levels/decoding_test.c \
	tests/unit/levels/emulator_test.c \
	tests/unit/levels/lbreakout_test.c \
	tests/unit/levels/library_test.c \
	tests/unit/levels/pack_test.c \
	tests/unit/levels/picture_test.c \
	tests/unit/levels/reading.c tests/unit/levels/reading.h \
	tests/unit/run/ascent_test.c \
	tests/unit/run/autosave_test.c \
	tests/unit/run/earnings_test.c \
	tests/unit/run/fault_test.c \
	tests/unit/run/login.c tests/unit/run/login.h \
	tests/unit/run/recording_test.c \
	tests/unit/run/result_test.c \
	tests/unit/run/resume_test.c \
	tests/unit/run/run_test.c \
	tests/unit/run/script.c tests/unit/run/script.h \
	tests/unit/run/team_test.c \
	tests/unit/run/ticker_test.c \
	tests/unit/store/profile_test.c \
	tests/unit/store/save_test.c \
	tests/unit/store/scores_test.c \
	tests/unit/store/settings_test.c \
	tests/unit/store/table_names_test.c \
	tests/unit/term/decoder_test.c \
	tests/unit/term/pacer_test.c \
	tests/unit/term/repeats_test.c \
	tests/unit/view/aim_guide_test.c \
	tests/unit/view/artwork_test.c \
	tests/unit/view/banner_test.c \
	tests/unit/view/contrast_test.c \
	tests/unit/view/enemies_test.c \
	tests/unit/view/helpers.c tests/unit/view/helpers.h \
	tests/unit/view/hud_test.c \
	tests/unit/view/look_test.c \
	tests/unit/view/motion_test.c \
	tests/unit/view/perks_test.c \
	tests/unit/view/view_test.c \
	tests/unit/view/world_test.c
tests_unit_test_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_test_CFLAGS = $(TEST_CFLAGS)
tests_unit_test_LDFLAGS = -Wl,--wrap=write,--wrap=pwrite,--wrap=fsync,--wrap=rename,--wrap=unlink \
	-Wl,--wrap=mkstemp
tests_unit_test_LDADD = tests/libsupport.a libbreakout.a librules.a -lm $(CURSES_LIBS) $(VTERM_LIBS) \
	$(CHECK_LIBS)

include tests/terminal.am
include tests/fuzz.am
else
TESTS = tests/skipped
endif
