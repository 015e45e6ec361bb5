/* Everything that the editor can be told to do, by a key, a menu or the toolbar. */
#include "app/ui/list.h"
#include "run/simulation.h"
#include "screens/editor/editor.h"
#include "screens/screens.h"

#include <stdarg.h>

enum { WIDEST_BRUSH = 13, LUCK_STEP = 5, MOST_LUCK = 50, TEST_GAMES = 5 };

/* It has either `run`, or `run_with` and the argument for it. */
typedef struct Command {
    Key key;
    CommandMenu menu;
    const char *label;
    void (*run)(Editor *editor);
    void (*run_with)(Editor *editor, int argument);
    int argument;
} Command;

static void open_menu(Editor *editor, int menu);

void editor_say(Editor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->message, sizeof editor->message, format, arguments);
    va_end(arguments);
}

Span editor_cursor(const Editor *editor)
{
    return brush_span(&editor->brush, editor_level(editor), editor->column, editor->row);
}

static bool accepted(Editor *editor, bool fits)
{
    if (!fits)
        editor_say(editor, "Refused: the editor holds up to %d levels and %d bricks",
                   MAX_DOCUMENT_LEVELS, MAX_DOCUMENT_BRICKS);
    return fits;
}

bool editor_change_bricks(Editor *editor, Level level, bool amends)
{
    if (!levels_have_same_bricks(&level, editor_level(editor)))
        return accepted(editor, document_replace(&editor->pack.document, level, amends));
    level_destroy(&level);
    return false;
}

static void use_tool(Editor *editor, int tool)
{
    const Span cursor = editor_cursor(editor);
    editor_change_bricks(
        editor, brush_apply(&editor->brush, (Tool)tool, editor_level(editor), cursor, cursor),
        false);
}

static void pick_up(Editor *editor)
{
    const Placement *found = level_find(editor_level(editor), editor_cursor(editor));
    if (found) {
        editor->brush.brick = found->brick;
        editor->brush.width = found->span.width;
    } else {
        editor_say(editor, "There is no brick at the cursor");
    }
}

static void next_kind(Editor *editor, int step)
{
    const int kind = cycled(editor->brush.brick.kind, step, BRICK_KIND_COUNT);
    BRUSH_SETTINGS[BRUSH_KIND].read(&editor->brush, slice_of(BRICK_KINDS[kind].name));
    editor_say(editor, "%s: %s", BRICK_KINDS[kind].name, BRICK_KINDS[kind].help);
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
    else
        editor_say(editor, "Hits do not apply to this kind of brick");
}

static void next_drop(Editor *editor, int step)
{
    Brick *brick = &editor->brush.brick;
    brick->drop = (uint8_t)cycled(brick->drop, step, POWER_COUNT);
}

static void list_drops(Editor *editor)
{
    editor_edit(editor, FORM_BRUSH, "drops");
}

static void next_width(Editor *editor, int step)
{
    Brush *brush = &editor->brush;
    brush->width = 1 + cycled(brush->width - 1, step, WIDEST_BRUSH);
}

static void next_tool(Editor *editor, int step)
{
    editor->brush.tool = (Tool)cycled((int)editor->brush.tool, step, TOOL_COUNT);
    editor_say(editor, "A click will %s", editor_value(editor, FORM_BRUSH, "click").text);
}

static void toggle_mirror(Editor *editor)
{
    editor->brush.mirrored = !editor->brush.mirrored;
}

static void toggle_grid(Editor *editor)
{
    editor->brush.off_grid = !editor->brush.off_grid;
    editor_say(editor, "The grid is %s", editor->brush.off_grid ? "off" : "on");
}

static void next_luck(Editor *editor, int step)
{
    Level level = level_copy(editor_level(editor));
    level.luck = LUCK_STEP * cycled(level.luck / LUCK_STEP, step, MOST_LUCK / LUCK_STEP + 1);
    editor_say(editor, "%d%% of bricks will drop a capsule by chance", level.luck);
    document_replace(&editor->pack.document, level, false);
}

static void undo_or_redo(Editor *editor, int step)
{
    if (!(step > 0 ? document_undo : document_redo)(&editor->pack.document))
        editor_say(editor, "Nothing to %s", step > 0 ? "undo" : "redo");
}

static void next_level(Editor *editor, int step)
{
    Document *document = &editor->pack.document;
    document->selected = cycled(document->selected, step, document->count);
}

static void add_level(Editor *editor, int copies)
{
    Document *document = &editor->pack.document;
    accepted(editor, document_insert(document, copies ? level_copy(document_level(document))
                                                      : document_new_level()));
}

static void move_level(Editor *editor, int step)
{
    if (!document_move(&editor->pack.document, step))
        editor_say(editor, "The level is already the %s", step > 0 ? "last" : "first");
}

static void delete_level(Editor *editor)
{
    editor_say(editor, document_delete(&editor->pack.document)
                           ? "The level is deleted; u brings it back"
                           : "A pack's only level cannot be deleted");
}

static void rename_level(Editor *editor)
{
    editor_edit(editor, FORM_LEVEL, "name");
}

static void play_level(Editor *editor)
{
    LevelSet set;
    Error error;
    if (pack_file_trial(&editor->pack, &set, &error))
        trial_open(editor->app, set);
    else
        editor_say(editor, "%.200s", error.cause);
}

static void test_with_autopilot(Editor *editor)
{
    if (!level_has_goal(editor_level(editor))) {
        editor_say(editor, "The level has nothing to break");
        return;
    }
    int quickest = LONGEST_SIMULATION;
    int slowest = 0;
    int cleared = 0;
    for (int seed = 0; seed < TEST_GAMES; seed++) {
        Player player = player_new((uint64_t)seed, NORMAL, 0);
        player.edition = LATEST_EDITION;
        const Outcome outcome = simulate(editor_level(editor), player);
        quickest = min_int(quickest, outcome.ticks);
        slowest = max_int(slowest, outcome.ticks);
        cleared += outcome.cleared;
    }
    const Line times =
        line_format("%d to %d seconds", quickest / TICKS_PER_SECOND, slowest / TICKS_PER_SECOND);
    if (editor_level(editor)->descent > 0)
        editor_say(editor, "The autopilot lasted %s in %d games", times.text, TEST_GAMES);
    else if (cleared == 0)
        editor_say(editor, "The autopilot could not clear it in any of %d games", TEST_GAMES);
    else
        editor_say(editor, "The autopilot cleared it in %d of %d games, which took %s", cleared,
                   TEST_GAMES, times.text);
}

static void publish_pack(Editor *editor)
{
    LevelSet set;
    Error error;
    if (!pack_file_levels(&editor->pack, &set, &error) ||
        !publishing_open(editor->app, set, set.title, &error))
        editor_say(editor, "Not published: %.200s", error.cause);
}

static void save(Editor *editor)
{
    editor_save(editor, false);
}

static void leave(Editor *editor)
{
    editor_ask_to_quit(editor, editor->app);
}

/* The menus list their rows in this order. Those in none are on the toolbar or in a form. */
static const Command COMMANDS[] = {
    {' ', MENU_MAIN, "Paint", .run_with = use_tool, TOOL_PAINT},
    {'x', MENU_MAIN, "Erase", .run_with = use_tool, TOOL_ERASE},
    {'f', MENU_MAIN, "Fill", .run_with = use_tool, TOOL_FILL},
    {'i', MENU_MAIN, "Copy this brick to the brush", .run = pick_up},
    {'v', MENU_MAIN, "Select, to move or copy", .run = editor_begin_selecting},
    {'V', MENU_MAIN, "Paste", .run = editor_paste},
    {'u', MENU_MAIN, "Undo", .run_with = undo_or_redo, 1},
    {'r', MENU_MAIN, "Redo", .run_with = undo_or_redo, -1},
    {'k', MENU_MAIN, "Brush...", .run_with = editor_form_open, FORM_BRUSH},
    {'E', MENU_MAIN, "This level...", .run_with = editor_form_open, FORM_LEVEL},
    {'P', MENU_MAIN, "The pack...", .run_with = editor_form_open, FORM_PACK},
    {'N', MENU_MAIN, "Levels...", .run_with = open_menu, MENU_LEVELS},
    {'A', MENU_MAIN, "Add a picture or a pack...", .run = editor_add_file},
    {'p', MENU_MAIN, "Play this level", .run = play_level},
    {'a', MENU_MAIN, "Test with the autopilot", .run = test_with_autopilot},
    {'s', MENU_MAIN, "Save", .run = save},
    {'U', MENU_MAIN, "Publish in the club", .run = publish_pack},
    {'q', MENU_MAIN, "Leave", .run = leave},

    {']', MENU_LEVELS, "Next level", .run_with = next_level, 1},
    {'[', MENU_LEVELS, "Previous level", .run_with = next_level, -1},
    {'n', MENU_LEVELS, "New level", .run_with = add_level, false},
    {'y', MENU_LEVELS, "Copy this level", .run_with = add_level, true},
    {'>', MENU_LEVELS, "Move it later", .run_with = move_level, 1},
    {'<', MENU_LEVELS, "Move it earlier", .run_with = move_level, -1},
    {'e', MENU_LEVELS, "Rename it", .run = rename_level},
    {'X', MENU_LEVELS, "Delete it", .run = delete_level},

    {'?', .run_with = open_menu, MENU_MAIN},
    {'b', .run_with = next_kind, 1},
    {'B', .run_with = next_kind, -1},
    {'c', .run_with = next_colour, 1},
    {'C', .run_with = next_colour, -1},
    {'h', .run_with = next_hits, 1},
    {'H', .run_with = next_hits, -1},
    {'d', .run_with = next_drop, 1},
    {'D', .run_with = next_drop, -1},
    {'o', .run = list_drops},
    {'w', .run_with = next_width, 1},
    {'W', .run_with = next_width, -1},
    {'t', .run_with = next_tool, 1},
    {'T', .run_with = next_tool, -1},
    {'l', .run_with = next_luck, 1},
    {'L', .run_with = next_luck, -1},
    {'m', .run = toggle_mirror},
    {'g', .run = toggle_grid},
};

void editor_command(Editor *editor, Key key)
{
    for (const Command *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS); command++) {
        if (command->key != key)
            continue;
        editor_cancel_mode(editor);
        if (command->run)
            command->run(editor);
        else
            command->run_with(editor, command->argument);
    }
}

/* The command in that row of the open menu, or NULL past its end. */
static const Command *command_at(const Editor *editor, int row)
{
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (COMMANDS[i].menu == editor->menu && row-- == 0)
            return &COMMANDS[i];
    }
    return NULL;
}

static MenuRow row_text(const void *editor, int index)
{
    const Command *command = command_at(editor, index);
    return (MenuRow){line_format("%s", command->label),
                     .value = line_format(command->key == ' ' ? "space" : "%c", command->key)};
}

static bool choose(void *context, int index, Error *error)
{
    (void)error;
    Editor *editor = context;
    editor->menu_rows[editor->menu] = index;
    app_pop(editor->app);
    editor_command(editor, command_at(editor, index)->key);
    return true;
}

/* A menu opens on the row last chosen, so that Enter twice repeats a command. */
static void open_menu(Editor *editor, int menu)
{
    editor->menu = (CommandMenu)menu;
    int count = 0;
    while (command_at(editor, count))
        count++;
    list_open(editor->app, (List){menu == MENU_MAIN ? "EDITOR" : "LEVELS", count,
                                  editor->menu_rows[menu], editor, row_text, .choose = choose});
}
