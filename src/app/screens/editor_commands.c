#include "app/screens/editor_commands.h"

#include "app/screens.h"
#include "run/simulation.h"

#include <stdarg.h>

enum { WIDEST_BRUSH = 13, LUCK_STEP = 5, MOST_LUCK = 50, OPINIONS = 5 };

void editor_say(Editor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->message, sizeof editor->message, format, arguments);
    va_end(arguments);
}

static Document *document_of(Editor *editor)
{
    return &editor->pack.document;
}

Span editor_cursor(const Editor *editor)
{
    return brush_span(&editor->brush, document_level(&editor->pack.document), editor->column,
                      editor->row);
}

static bool accepted(Editor *editor, bool fits)
{
    if (!fits)
        editor_say(editor, "Refused: the editor holds up to %d levels and %d bricks",
                   MAX_DOCUMENT_LEVELS, MAX_DOCUMENT_BRICKS);
    return fits;
}

void editor_use_tool(Editor *editor, Tool tool, bool dragging)
{
    Document *document = &editor->pack.document;
    Level level =
        brush_apply(&editor->brush, tool, document_level(document), editor_cursor(editor));
    editor->in_stroke &= dragging;
    if (!levels_have_same_bricks(&level, document_level(document))) {
        editor->in_stroke |= accepted(editor, document_replace(document, level, editor->in_stroke));
    } else {
        level_destroy(&level);
    }
}

static void accept_name(void *context, const char *name)
{
    Editor *editor = context;
    Level level = level_copy(document_level(&editor->pack.document));
    text_copy_printable(level.name, sizeof level.name, slice_trim(slice_of(name)));
    document_replace(&editor->pack.document, level, false);
}

static void paint_or_erase(Editor *editor, int step)
{
    editor_use_tool(editor, step > 0 ? TOOL_PAINT : TOOL_ERASE, false);
}

static void fill(Editor *editor, int step)
{
    (void)step;
    editor_use_tool(editor, TOOL_FILL, false);
}

static void pick_up(Editor *editor, int step)
{
    (void)step;
    const Placement *found = level_find(document_level(document_of(editor)), editor_cursor(editor));
    if (found)
        editor->brush = (Brush){found->brick, found->span.width, editor->brush.mirrored};
}

static void next_kind(Editor *editor, int step)
{
    Brick *brick = &editor->brush.brick;
    const uint8_t drop = brick->drop;
    *brick = brick_of_kind((BrickKind)cycled(brick->kind, step, BRICK_KIND_COUNT));
    brick->drop = drop;
}

static void next_colour(Editor *editor, int step)
{
    Colour *colour = &editor->brush.brick.colour;
    *colour = (Colour)(HUE_FIRST + cycled(max_int(*colour - HUE_FIRST, 0), step, HUE_COUNT));
}

static void next_hits(Editor *editor, int step)
{
    Brick *brick = &editor->brush.brick;
    if (brick_counts(brick))
        brick_set_hits(brick, 1 + cycled(brick->armour, step, MAX_HITS));
}

static void next_drop(Editor *editor, int step)
{
    Brick *brick = &editor->brush.brick;
    brick->drop = (uint8_t)cycled(brick->drop, step, POWER_COUNT);
}

static void next_width(Editor *editor, int step)
{
    Brush *brush = &editor->brush;
    brush->width = 1 + cycled(brush->width - 1, step, WIDEST_BRUSH);
}

static void next_tool(Editor *editor, int step)
{
    editor->tool = (Tool)cycled((int)editor->tool, step, TOOL_COUNT);
}

static void toggle_mirror(Editor *editor, int step)
{
    (void)step;
    editor->brush.mirrored = !editor->brush.mirrored;
}

static void next_luck(Editor *editor, int step)
{
    Level level = level_copy(document_level(document_of(editor)));
    level.luck = LUCK_STEP * cycled(level.luck / LUCK_STEP, step, MOST_LUCK / LUCK_STEP + 1);
    document_replace(document_of(editor), level, false);
}

static void undo_or_redo(Editor *editor, int step)
{
    if (!(step > 0 ? document_undo : document_redo)(document_of(editor)))
        editor_say(editor, "Nothing to %s", step > 0 ? "undo" : "redo");
}

static void next_level(Editor *editor, int step)
{
    Document *document = document_of(editor);
    document->selected = cycled(document->selected, step, document->count);
}

static void add_level(Editor *editor, int step)
{
    Document *document = document_of(editor);
    accepted(editor, document_insert(document, step > 0 ? level_blank()
                                                        : level_copy(document_level(document))));
}

static void move_level(Editor *editor, int step)
{
    if (!document_move(document_of(editor), step))
        editor_say(editor, "The level can go no further");
}

static void delete_level(Editor *editor, int step)
{
    (void)step;
    editor_say(editor, document_delete(document_of(editor)) ? "Deleted; u brings it back"
                                                            : "A pack needs one level");
}

static void rename_level(Editor *editor, int step)
{
    (void)step;
    const Typing typing = typing_begin(document_level(document_of(editor))->name, NAME_SIZE, 40);
    prompt_open(editor->app, (Prompt){"LEVEL NAME", typing, accept_name, editor});
}

static void play_level(Editor *editor, int step)
{
    (void)step;
    LevelSet set;
    Error error;
    if (pack_file_trial(&editor->pack, &set, &error))
        trial_open(editor->app, set);
    else
        editor_say(editor, "%.200s", error.cause);
}

static void ask_autopilot(Editor *editor, int step)
{
    (void)step;
    int quickest = LONGEST_SIMULATION;
    int slowest = 0;
    int cleared = 0;
    for (int seed = 0; seed < OPINIONS; seed++) {
        const Outcome outcome =
            simulate(document_level(document_of(editor)), player_new((uint64_t)seed, NORMAL, 0));
        quickest = min_int(quickest, outcome.ticks);
        slowest = max_int(slowest, outcome.ticks);
        cleared += outcome.cleared;
    }
    editor_say(editor, "The autopilot cleared it in %d of %d games, which took %d to %d seconds",
               cleared, OPINIONS, quickest / TICKS_PER_SECOND, slowest / TICKS_PER_SECOND);
}

static void save(Editor *editor, int step)
{
    (void)step;
    editor_save(editor, false);
}

static void help(Editor *editor, int step)
{
    (void)step;
    editor_menu_open(editor);
}

static void describe_kind(const Editor *editor, char *text, size_t size)
{
    snprintf(text, size, "%s", BRICK_KINDS[editor->brush.brick.kind].name);
}

static void describe_colour(const Editor *editor, char *text, size_t size)
{
    const Colour colour = editor->brush.brick.colour;
    snprintf(text, size, "%s", colour >= HUE_FIRST ? HUES[colour - HUE_FIRST].name : "own");
}

static void describe_hits(const Editor *editor, char *text, size_t size)
{
    snprintf(text, size, "%d", editor->brush.brick.armour + 1);
}

static void describe_drop(const Editor *editor, char *text, size_t size)
{
    const char *name = POWERS[editor->brush.brick.drop].name;
    snprintf(text, size, "%s", name ? name : "none");
}

static void describe_width(const Editor *editor, char *text, size_t size)
{
    snprintf(text, size, "%d", editor->brush.width);
}

static void describe_tool(const Editor *editor, char *text, size_t size)
{
    static const char *const NAMES[TOOL_COUNT] = {"paint", "erase", "fill"};
    snprintf(text, size, "%s", NAMES[editor->tool]);
}

static void describe_mirror(const Editor *editor, char *text, size_t size)
{
    snprintf(text, size, "%s", editor->brush.mirrored ? "on" : "off");
}

static void describe_luck(const Editor *editor, char *text, size_t size)
{
    snprintf(text, size, "%d%%", document_level(&editor->pack.document)->luck);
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
