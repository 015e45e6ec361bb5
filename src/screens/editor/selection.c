/* Selecting bricks, and moving, copying and changing those that are selected. */
#include "app/ui/list.h"
#include "screens/editor/editor.h"

void editor_begin_selecting(Editor *editor)
{
    editor->mode = MODE_SELECTING;
    editor->anchor = editor_cursor(editor);
}

void editor_cancel_mode(Editor *editor)
{
    editor->mode = MODE_PAINTING;
    level_destroy(&editor->held);
}

Area editor_selection(const Editor *editor)
{
    return area_between(editor->anchor, editor_cursor(editor));
}

static Level selected_bricks(const Editor *editor)
{
    return level_inside(editor_level(editor), editor_selection(editor));
}

/* The bricks keep their place on the brush's grid, unless a side of the field stops them. */
Area editor_held_area(const Editor *editor)
{
    const Level *level = editor_level(editor);
    const Span cursor = editor_cursor(editor);
    Area area = level_bounds(&editor->held);
    area.column = clamp(cursor.column + editor->grip, 0, level->width - area.width);
    area.row = min_int(cursor.row, level->height - CLEAR_ROWS - area.height);
    return area;
}

void editor_confine_cursor(Editor *editor)
{
    if (editor->mode != MODE_PLACING)
        return;
    const Area area = editor_held_area(editor);
    editor->column = min_int(editor->column, area.column + editor->brush.width - 1);
    editor->row = area.row;
}

/* The level with some bricks taken out, and others put in. It takes `added` over. */
static Level exchanged(const Editor *editor, const Level *removed, Level added)
{
    Level rest = level_cleared_under(editor_level(editor), removed);
    const Level after = level_covered(&rest, &added);
    level_destroy(&rest);
    level_destroy(&added);
    return after;
}

Level editor_placed(const Editor *editor)
{
    const Area from = level_bounds(&editor->held);
    const Area to = editor_held_area(editor);
    return exchanged(editor, editor->moving ? &editor->held : &(Level){0},
                     level_shifted(&editor->held, to.column - from.column, to.row - from.row));
}

/* Puts the cursor on the bricks' top left corner. */
static void hold(Editor *editor, const Level *bricks, bool moving)
{
    const Area bounds = level_bounds(bricks);
    editor->mode = MODE_PLACING;
    editor->held = level_copy(bricks);
    editor->moving = moving;
    editor->column = bounds.column;
    editor->row = bounds.row;
    editor->grip = min_int(bounds.column - editor_cursor(editor).column, editor->brush.width - 1);
}

void editor_paste(Editor *editor)
{
    const Level *level = editor_level(editor);
    if (editor->clipboard.brick_count == 0) {
        editor_say(editor, "Nothing has been copied; v selects");
        return;
    }
    const Area bounds = level_bounds(&editor->clipboard);
    if (bounds.width > level->width || bounds.height > level->height - CLEAR_ROWS)
        editor_say(editor, "The copied bricks do not fit this field");
    else
        hold(editor, &editor->clipboard, false);
}

static void move(Editor *editor, const Level *bricks)
{
    hold(editor, bricks, true);
}

static void copy(Editor *editor, const Level *bricks)
{
    level_destroy(&editor->clipboard);
    editor->clipboard = level_copy(bricks);
    editor_paste(editor);
}

static void erase(Editor *editor, const Level *bricks)
{
    editor_change_bricks(editor, level_cleared_under(editor_level(editor), bricks), false);
}

static void cut(Editor *editor, const Level *bricks)
{
    level_destroy(&editor->clipboard);
    editor->clipboard = level_copy(bricks);
    erase(editor, bricks);
    editor_say(editor, "Cut; V pastes, in any level");
}

static void repaint(Editor *editor, const Level *bricks)
{
    const Level painted = level_copy(bricks);
    for (int i = 0; i < painted.brick_count; i++)
        painted.bricks[i].brick = editor->brush.brick;
    editor_change_bricks(editor, exchanged(editor, bricks, painted), false);
}

static void flip(Editor *editor, const Level *bricks)
{
    editor_change_bricks(editor, exchanged(editor, bricks, level_flipped(bricks)), false);
}

static const struct {
    const char *label;
    void (*run)(Editor *editor, const Level *bricks);
} USES[] = {
    {"Move", move},
    {"Copy", copy},
    {"Cut", cut},
    {"Erase", erase},
    {"Repaint with the brush", repaint},
    {"Flip left to right", flip},
};

static MenuRow row_text(const void *context, int index)
{
    (void)context;
    return (MenuRow){.label = line_format("%s", USES[index].label)};
}

static bool choose(void *context, int index, Error *error)
{
    (void)error;
    Editor *editor = context;
    app_pop(editor->app);
    editor->mode = MODE_PAINTING;
    Level bricks = selected_bricks(editor);
    USES[index].run(editor, &bricks);
    level_destroy(&bricks);
    return true;
}

void editor_finish_mode(Editor *editor)
{
    if (editor->mode == MODE_PLACING) {
        editor_change_bricks(editor, editor_placed(editor), false);
        editor_cancel_mode(editor);
        return;
    }
    Level bricks = selected_bricks(editor);
    if (bricks.brick_count == 0)
        editor_say(editor, "There is no brick in the selection");
    else
        list_open(editor->app, (List){"SELECTION", COUNT_OF(USES), 0, editor, row_text,
                                      .choose = choose, .searchable = true});
    level_destroy(&bricks);
}
