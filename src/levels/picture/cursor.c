#include "levels/picture/cursor.h"

#include <wchar.h>

enum {
    TAB_STOP = 8,
    LAST_ROW = SCREEN_ROWS - 1,
    /* Clearing in colour paints a usual window's rows, not all those that the cursor can reach. */
    PAINTED_ROWS = 24,
};

static Screen *screen_of(Cursor *cursor)
{
    return &cursor->screens[cursor->on_second];
}

Cursor cursor_new(int width)
{
    return (Cursor){.width = width, .bottom = LAST_ROW};
}

Bytes cursor_finish(Cursor *cursor)
{
    if (cursor->on_second)
        transcript_clear(&cursor->history);
    screen_transcribe(screen_of(cursor), SCREEN_ROWS, &cursor->history);
    for (int i = 0; i < COUNT_OF(cursor->screens); i++)
        screen_destroy(&cursor->screens[i]);
    return cursor->history.bytes;
}

void cursor_scroll(Cursor *cursor, int count)
{
    if (count > 0 && cursor->top == 0 && !cursor->on_second)
        screen_transcribe(screen_of(cursor), min_int(count, cursor->bottom + 1), &cursor->history);
    screen_scroll(screen_of(cursor), cursor->top, cursor->bottom, count);
}

static void step_row(Cursor *cursor, int step)
{
    if (cursor->row == (step > 0 ? cursor->bottom : cursor->top))
        cursor_scroll(cursor, step);
    else
        cursor->row = clamp(cursor->row + step, 0, LAST_ROW);
}

static void wrap(Cursor *cursor)
{
    step_row(cursor, 1);
    cursor->column = 0;
    cursor->blank_wraps++;
}

/* A terminal waits in the last column until more is printed, but DOS has already wrapped. */
static void wrap_if_dos_would_have(Cursor *cursor)
{
    if (cursor->dos && !cursor->clips && cursor->column == cursor->width)
        wrap(cursor);
}

static void add_mark(Cursor *cursor, wchar_t mark)
{
    Tile *base = screen_tile_at(screen_of(cursor), cursor->column - 1, cursor->row);
    const size_t length = base ? wcsnlen(base->text, FACE_LENGTH) : FACE_LENGTH;
    if (length < FACE_LENGTH && !character_steers_text(mark))
        base->text[length] = mark;
}

/* Manual pages embolden a wide character by printing it again after only one backspace. */
static bool is_overstrike(Cursor *cursor, const Tile *tile)
{
    const Tile *under = screen_tile_at(screen_of(cursor), cursor->column, cursor->row);
    return under && under->text[0] == tile->text[0] &&
           under == screen_tile_at(screen_of(cursor), cursor->column - 1, cursor->row);
}

void cursor_print(Cursor *cursor, wchar_t character)
{
    const int width = character_width(character);
    if (width == 0) {
        add_mark(cursor, character);
        return;
    }
    cursor->last = width > 0 ? character : FULL_BLOCK;
    const bool shows = paint_shows(cursor->paint, cursor->last);
    const Tile tile = {{shows ? cursor->last : 0}, cursor->paint, width == 2 ? 2 : 1};
    if (tile.width == 2 && is_overstrike(cursor, &tile))
        cursor_move_right(cursor, -1);
    if (cursor->column + tile.width > cursor->width) {
        if (cursor->clips)
            cursor->column = cursor->width - tile.width;
        else
            wrap(cursor);
    }
    if (cursor->inserts)
        cursor_insert_cells(cursor, tile.width);
    screen_put(screen_of(cursor), cursor->column, cursor->row, &tile);
    cursor->column += tile.width;
    cursor->unwrapped_column += tile.width;
    if (shows) {
        cursor->blank_wraps = 0;
        if (!cursor->clips)
            cursor->widest_line = max_int(cursor->widest_line, cursor->unwrapped_column);
    }
}

void cursor_repeat(Cursor *cursor, int count)
{
    for (int i = 0; i < min_int(count, MAX_FIELD_WIDTH) && cursor->last; i++)
        cursor_print(cursor, cursor->last);
}

void cursor_move_to(Cursor *cursor, int column, int row)
{
    cursor->column = cursor->unwrapped_column = clamp(column, 0, cursor->width - 1);
    cursor->row = clamp(row, 0, LAST_ROW);
    cursor->blank_wraps = 0;
}

void cursor_move_down(Cursor *cursor, int count)
{
    wrap_if_dos_would_have(cursor);
    const int top = cursor->row >= cursor->top ? cursor->top : 0;
    const int bottom = cursor->row <= cursor->bottom ? cursor->bottom : LAST_ROW;
    cursor_move_to(cursor, cursor->column, clamp(cursor->row + count, top, bottom));
}

void cursor_move_right(Cursor *cursor, int count)
{
    wrap_if_dos_would_have(cursor);
    const int unwrapped = cursor->unwrapped_column + count;
    cursor_move_to(cursor, cursor->column + count, cursor->row);
    /*
     * A backspace or a move to the right counts towards the length of the line. A move past the
     * widest field does not, since programs use one only to find the right edge.
     */
    if (count >= -1 && unwrapped < MAX_FIELD_WIDTH)
        cursor->unwrapped_column = max_int(unwrapped, 0);
}

static int tab_stop(int column, int count)
{
    return ((count > 0 ? column : column + TAB_STOP - 1) / TAB_STOP + count) * TAB_STOP;
}

void cursor_tab(Cursor *cursor, int count)
{
    if (count != 1) {
        cursor_move_to(cursor, tab_stop(cursor->column, count), cursor->row);
        return;
    }
    /* A plain tab is part of its line, which may be wrapping. */
    if (cursor->column < cursor->width)
        cursor->column = min_int(tab_stop(cursor->column, 1), cursor->width - 1);
    cursor->unwrapped_column = tab_stop(cursor->unwrapped_column, 1);
}

/* Spaces at the end of a line add no rows, however far past the edge they go. */
void cursor_return(Cursor *cursor)
{
    cursor_move_to(cursor, 0, cursor->row - (cursor->dos ? 0 : cursor->blank_wraps));
}

void cursor_feed(Cursor *cursor, int step)
{
    step_row(cursor, step);
    cursor_move_to(cursor, cursor->column, cursor->row);
}

void cursor_end_line(Cursor *cursor)
{
    cursor_return(cursor);
    step_row(cursor, 1);
}

void cursor_save(Cursor *cursor)
{
    wrap_if_dos_would_have(cursor);
    cursor->saved[cursor->on_second] =
        (SavedCursor){cursor->column, cursor->row, cursor->rendition};
}

void cursor_restore(Cursor *cursor, bool with_rendition)
{
    const SavedCursor *saved = &cursor->saved[cursor->on_second];
    cursor_move_to(cursor, saved->column, saved->row);
    if (with_rendition)
        cursor->rendition = saved->rendition;
}

/* Erasing leaves the chosen paper, even while the pen is reversed. */
static Paint erasing_paint(const Cursor *cursor)
{
    Pen pen = cursor->rendition.pen;
    pen.reversed = false;
    return pen_paint(&pen, cursor->dos, cursor->ice_colours);
}

static void erase_columns(Cursor *cursor, int first, int end)
{
    const Span span = {first, cursor->row, min_int(end, cursor->width) - first};
    screen_erase(screen_of(cursor), span, erasing_paint(cursor));
}

static void erase_rows(Cursor *cursor, int first, int end)
{
    const Paint paint = erasing_paint(cursor);
    const int painted = max_int(cursor->row + 1, PAINTED_ROWS);
    for (int row = first; row < end; row++) {
        screen_erase(screen_of(cursor), (Span){0, row, MAX_FIELD_WIDTH}, (Paint){0});
        if (paint.has_paper && row < painted)
            screen_erase(screen_of(cursor), (Span){0, row, cursor->width}, paint);
    }
}

void cursor_erase_cells(Cursor *cursor, int count)
{
    erase_columns(cursor, cursor->column, cursor->column + count);
}

void cursor_erase_line(Cursor *cursor, Erasure erasure)
{
    wrap_if_dos_would_have(cursor);
    erase_columns(cursor, erasure == ERASE_ONWARD ? cursor->column : 0,
                  erasure == ERASE_BACKWARD ? cursor->column + 1 : cursor->width);
}

void cursor_erase_screen(Cursor *cursor, Erasure erasure)
{
    if (erasure >= ERASE_ALL && !cursor->on_second)
        transcript_clear(&cursor->history);
    if (erasure == ERASE_HISTORY)
        return;
    cursor_erase_line(cursor, erasure);
    if (erasure != ERASE_ONWARD)
        erase_rows(cursor, 0, cursor->row);
    if (erasure != ERASE_BACKWARD)
        erase_rows(cursor, cursor->row + 1, SCREEN_ROWS);
    if (erasure == ERASE_ALL && cursor->dos)
        cursor_move_to(cursor, 0, 0);
}

void cursor_insert_cells(Cursor *cursor, int count)
{
    const Span rest = {cursor->column, cursor->row, cursor->width - cursor->column};
    screen_shift(screen_of(cursor), rest, count);
}

void cursor_insert_rows(Cursor *cursor, int count)
{
    if (cursor->row < cursor->top || cursor->row > cursor->bottom)
        return;
    screen_scroll(screen_of(cursor), cursor->row, cursor->bottom, -count);
    cursor_move_to(cursor, 0, cursor->row);
}

void cursor_set_margins(Cursor *cursor, int top, int bottom)
{
    if (top >= min_int(bottom, LAST_ROW))
        return;
    cursor->top = top;
    cursor->bottom = min_int(bottom, LAST_ROW);
    cursor_move_to(cursor, 0, 0);
}

void cursor_set_width(Cursor *cursor, int width)
{
    if (width < 2) /* 0 means "as it is", and one column cannot hold a wide character */
        return;
    cursor->width = min_int(width, MAX_FIELD_WIDTH);
    cursor->width_stated = true;
    cursor_move_to(cursor, cursor->column, cursor->row);
}

void cursor_switch_screen(Cursor *cursor, bool to_second)
{
    if (to_second == cursor->on_second)
        return;
    if (to_second)
        cursor_save(cursor);
    cursor->on_second = to_second;
    if (to_second)
        erase_rows(cursor, 0, SCREEN_ROWS);
    else
        cursor_restore(cursor, true);
}

void cursor_reset(Cursor *cursor)
{
    cursor->on_second = cursor->clips = cursor->inserts = false;
    cursor->rendition = (Rendition){0};
    cursor_set_margins(cursor, 0, LAST_ROW);
    cursor_erase_screen(cursor, ERASE_ALL);
}
