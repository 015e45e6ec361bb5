#include "app/editor_commands.h"

#include "app/screens.h"
#include "game/simulation.h"

#include <stdarg.h>

enum { WIDEST_BRUSH = 13, LUCK_STEP = 5, MOST_LUCK = 50, OPINIONS = 5 };

static void say(App *app, const char *format, ...) PRINTF_LIKE(2);

static void say(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->editing.message, sizeof app->editing.message, format, arguments);
    va_end(arguments);
}

static Document *document_of(App *app)
{
    return &app->editing.pack.document;
}

Span editor_cursor(const Editing *editing)
{
    return brush_span(&editing->brush, document_level(&editing->pack.document), editing->column,
                      editing->row);
}

void editor_use_tool(Editing *editing, Tool tool, bool dragging)
{
    Document *document = &editing->pack.document;
    Level level =
        brush_apply(&editing->brush, tool, document_level(document), editor_cursor(editing));
    editing->in_stroke &= dragging;
    if (!levels_have_same_bricks(&level, document_level(document))) {
        document_replace(document, level, editing->in_stroke);
        editing->in_stroke = true;
    } else {
        level_destroy(&level);
    }
}

void editor_rename(Editing *editing, const char *name)
{
    Level level = level_copy(document_level(&editing->pack.document));
    text_copy_printable(level.name, sizeof level.name, slice_trim(slice_of(name)));
    document_replace(&editing->pack.document, level, false);
}

bool editor_save(App *app)
{
    PackFile *pack = &app->editing.pack;
    Error error;
    const bool saved = pack_file_save(pack, &error);
    if (saved)
        say(app, "Saved as %.200s", pack->file.text);
    else
        say(app, "Not saved: %.200s", error.cause);
    return saved;
}

static void paint_or_erase(App *app, int step)
{
    editor_use_tool(&app->editing, step > 0 ? TOOL_PAINT : TOOL_ERASE, false);
}

static void fill(App *app, int step)
{
    (void)step;
    editor_use_tool(&app->editing, TOOL_FILL, false);
}

static void pick_up(App *app, int step)
{
    (void)step;
    Editing *editing = &app->editing;
    const Placement *found = level_find(document_level(document_of(app)), editor_cursor(editing));
    if (found)
        editing->brush = (Brush){found->brick, found->span.width, editing->brush.mirrored};
}

static void next_kind(App *app, int step)
{
    Brick *brick = &app->editing.brush.brick;
    const uint8_t drop = brick->drop;
    *brick = brick_of_kind((BrickKind)cycled(brick->kind, step, BRICK_KIND_COUNT));
    brick->drop = drop;
}

static void next_colour(App *app, int step)
{
    Colour *colour = &app->editing.brush.brick.colour;
    *colour = (Colour)(HUE_FIRST + cycled(max_int(*colour - HUE_FIRST, 0), step, HUE_COUNT));
}

static void next_hits(App *app, int step)
{
    Brick *brick = &app->editing.brush.brick;
    if (brick_counts(brick))
        brick_set_hits(brick, 1 + cycled(brick->armour, step, MAX_HITS));
}

static void next_drop(App *app, int step)
{
    Brick *brick = &app->editing.brush.brick;
    brick->drop = (uint8_t)cycled(brick->drop, step, POWER_COUNT);
}

static void next_width(App *app, int step)
{
    Brush *brush = &app->editing.brush;
    brush->width = 1 + cycled(brush->width - 1, step, WIDEST_BRUSH);
}

static void next_tool(App *app, int step)
{
    app->editing.tool = (Tool)cycled((int)app->editing.tool, step, TOOL_COUNT);
}

static void toggle_mirror(App *app, int step)
{
    (void)step;
    app->editing.brush.mirrored = !app->editing.brush.mirrored;
}

static void next_luck(App *app, int step)
{
    Level level = level_copy(document_level(document_of(app)));
    level.luck = LUCK_STEP * cycled(level.luck / LUCK_STEP, step, MOST_LUCK / LUCK_STEP + 1);
    document_replace(document_of(app), level, false);
}

static void undo_or_redo(App *app, int step)
{
    if (!(step > 0 ? document_undo : document_redo)(document_of(app)))
        say(app, "Nothing to %s", step > 0 ? "undo" : "redo");
}

static void next_level(App *app, int step)
{
    Document *document = document_of(app);
    document->selected = cycled(document->selected, step, document->count);
}

static void add_level(App *app, int step)
{
    Document *document = document_of(app);
    document_insert(document, step > 0 ? level_blank() : level_copy(document_level(document)));
}

static void move_level(App *app, int step)
{
    if (!document_move(document_of(app), step))
        say(app, "The level can go no further");
}

static void delete_level(App *app, int step)
{
    (void)step;
    say(app,
        document_delete(document_of(app)) ? "Deleted; u brings it back" : "A pack needs one level");
}

static void rename_level(App *app, int step)
{
    (void)step;
    app->typing = typing_begin(document_level(document_of(app))->name, NAME_SIZE, 40);
    app->capturing = true;
}

static void play_level(App *app, int step)
{
    (void)step;
    LevelSet set;
    Error error;
    if (pack_file_trial(&app->editing.pack, &set, &error))
        app_begin_run(app, set, 1);
    else
        say(app, "%.200s", error.cause);
}

static void ask_autopilot(App *app, int step)
{
    (void)step;
    int quickest = LONGEST_SIMULATION;
    int slowest = 0;
    int cleared = 0;
    for (int seed = 0; seed < OPINIONS; seed++) {
        const Outcome outcome =
            simulate(document_level(document_of(app)), player_new((uint64_t)seed, NORMAL, 0));
        quickest = min_int(quickest, outcome.ticks);
        slowest = max_int(slowest, outcome.ticks);
        cleared += outcome.cleared;
    }
    say(app, "The autopilot cleared it in %d of %d games, which took %d to %d seconds", cleared,
        OPINIONS, quickest / TICKS_PER_SECOND, slowest / TICKS_PER_SECOND);
}

static void save(App *app, int step)
{
    (void)step;
    editor_save(app);
}

static void help(App *app, int step)
{
    (void)step;
    app_push(app, &EDITOR_HELP_SCREEN);
}

static void describe_kind(const Editing *editing, char *text, size_t size)
{
    snprintf(text, size, "%s", BRICK_KINDS[editing->brush.brick.kind].name);
}

static void describe_colour(const Editing *editing, char *text, size_t size)
{
    const Colour colour = editing->brush.brick.colour;
    snprintf(text, size, "%s", colour >= HUE_FIRST ? HUES[colour - HUE_FIRST].name : "own");
}

static void describe_hits(const Editing *editing, char *text, size_t size)
{
    snprintf(text, size, "%d", editing->brush.brick.armour + 1);
}

static void describe_drop(const Editing *editing, char *text, size_t size)
{
    const char *name = POWERS[editing->brush.brick.drop].name;
    snprintf(text, size, "%s", name ? name : "none");
}

static void describe_width(const Editing *editing, char *text, size_t size)
{
    snprintf(text, size, "%d", editing->brush.width);
}

static void describe_tool(const Editing *editing, char *text, size_t size)
{
    static const char *const NAMES[TOOL_COUNT] = {"paint", "erase", "fill"};
    snprintf(text, size, "%s", NAMES[editing->tool]);
}

static void describe_mirror(const Editing *editing, char *text, size_t size)
{
    snprintf(text, size, "%s", editing->brush.mirrored ? "on" : "off");
}

static void describe_luck(const Editing *editing, char *text, size_t size)
{
    snprintf(text, size, "%d%%", document_level(&editing->pack.document)->luck);
}

const Command COMMANDS[] = {
    {" x", "paint, erase", .run = paint_or_erase},
    {"f", "fill", .run = fill},
    {"i", "pick up the brick", .run = pick_up},
    {"bB", "kind of brick", next_kind, "", describe_kind, 1, 15},
    {"cC", "colour", next_colour, "", describe_colour, 1, 28},
    {"hH", "hits", next_hits, "hits ", describe_hits, 1, 38},
    {"dD", "drop", next_drop, "drop ", describe_drop, 1, 48},
    {"wW", "width", next_width, "width ", describe_width, 1, 63},
    {"tT", "what a click does", next_tool, "", describe_tool, 2, 1},
    {"m", "mirror", toggle_mirror, "mirror ", describe_mirror, 2, 10},
    {"lL", "luck: drops by chance", next_luck, "luck ", describe_luck, 2, 24},
    {"ur", "undo, redo", undo_or_redo, "undo", NULL, 2, 36},
    {"][", "next, previous level", next_level, "level", NULL, 2, 44},
    {"ny", "new level, copy of this", .run = add_level},
    {"><", "move it later, earlier", .run = move_level},
    {"e", "rename it", .run = rename_level},
    {"X", "delete it", .run = delete_level},
    {"p", "play it", play_level, "play", NULL, 2, 53},
    {"a", "ask the autopilot", .run = ask_autopilot},
    {"s", "save", save, "save", NULL, 2, 61},
    {"?", "this help", help, "help", NULL, 2, 69},
};

const int COMMAND_COUNT = COUNT_OF(COMMANDS);
