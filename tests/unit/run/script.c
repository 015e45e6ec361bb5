#include "script.h"

#include "levels/library.h"

static Input take_input(void *context, Run *run)
{
    Script *script = context;
    Random *random = &script->random;
    if (random_chance(random, 1))
        script->link = (Input){.pointing = random_chance(random, 30),
                               .late_catch = random_between(random, 0, 18)};
    Input input = autopilot_input(&script->pilot, run->game);
    input.late_catch = script->link.late_catch;
    input.unseen = random_between(random, 0, 499) == 0;
    input.hold = random_between(random, 0, 499) == 0;
    if (script->link.pointing) {
        input.pointing = true;
        input.column = column_at(run->game->paddle->exact_x + input.steer);
        input.steer = 0;
    }
    return input;
}

Source script_source(Script *script)
{
    return (Source){.take_input = take_input, .context = script};
}

void begin_levels(Run *run, const char *levels, int level_index, uint64_t seed)
{
    LevelSet set;
    Error error;
    ck_assert_msg(library_open(&set, levels, (ReadOptions){0}, &error), "%s", error.cause);
    run_begin(run, set, player_new(seed, EASY, level_index));
}

void play_on(Run *run, int ticks)
{
    for (int i = 0; i < ticks && !(run_level_is_done(run) && run_is_over(run)); i++) {
        if (run_level_is_done(run))
            run_next_level(run);
        run_tick(run);
    }
}
