#include "levels/picture/emulator.h"

#include "levels/picture/cursor.h"
#include "levels/picture/parser.h"

#include <stdlib.h>
#include <wchar.h>

enum { SHIFT_OUT = 0x0E, SHIFT_IN = 0x0F, DELETE = 0x7F };
enum { MODE_INSERT = 4, MODE_WRAP = 7, MODE_ICE_COLOURS = 33, RESIZE_WINDOW = 8 };
enum { MODE_OTHER_SCREEN = 47, MODE_OTHER_SCREEN_XTERM = 1047, MODE_FULL_SCREEN_PROGRAM = 1049 };

/* What a VT100's line-drawing set has in place of '_' to '~'. */
static const wchar_t LINE_DRAWING[] = L" ◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·";

/* What a PC shows for the control characters that DOS does not act on. */
static const wchar_t PC_SYMBOLS[] = L" ☺☻♥♦♣♠\0\0\0\0♂\0\0♫☼►◄↕‼¶§▬↨↑↓\0\0∟↔▲▼";

static void take_character(Cursor *cursor, wchar_t character)
{
    Rendition *rendition = &cursor->rendition;
    const unsigned code = (unsigned)character;
    if (cursor->dos && code < ' ' && PC_SYMBOLS[code])
        cursor_print(cursor, PC_SYMBOLS[code]);
    else if (rendition->draws_lines[rendition->shifted] && code >= '_' && code <= '~')
        cursor_print(cursor, LINE_DRAWING[code - '_']);
    else if (code >= ' ' && code != DELETE)
        cursor_print(cursor, character);
    else if (code == '\n')
        cursor_end_line(cursor);
    else if (code == '\r')
        cursor_return(cursor);
    else if (code == '\v' || code == '\f')
        cursor_feed(cursor, 1);
    else if (code == '\t')
        cursor_tab(cursor, 1);
    else if (code == '\b')
        cursor_move_right(cursor, -1);
    else if (code == SHIFT_OUT || code == SHIFT_IN)
        rendition->shifted = code == SHIFT_OUT;
}

static void take_escape(Cursor *cursor, const Token *token)
{
    if (token->prefix == '(' || token->prefix == ')')
        cursor->rendition.draws_lines[token->prefix == ')'] = token->character == L'0';
    else if (token->prefix)
        return;
    else if (token->character == L'7')
        cursor_save(cursor);
    else if (token->character == L'8')
        cursor_restore(cursor, true);
    else if (token->character == L'D' || token->character == L'M')
        cursor_feed(cursor, token->character == L'D' ? 1 : -1);
    else if (token->character == L'E')
        cursor_end_line(cursor);
    else if (token->character == L'c')
        cursor_reset(cursor);
}

static void set_mode(Cursor *cursor, char prefix, int mode, bool on)
{
    if (prefix == '=') { /* only ANSI.SYS has these */
        cursor->dos = true;
        cursor->clips = mode == MODE_WRAP && !on;
    } else if (prefix != '?') {
        cursor->inserts = mode == MODE_INSERT ? on : cursor->inserts;
    } else if (mode == MODE_WRAP) {
        cursor->clips = !on;
    } else if (mode == MODE_ICE_COLOURS) {
        cursor->ice_colours = on;
    } else if (mode == MODE_OTHER_SCREEN || mode == MODE_OTHER_SCREEN_XTERM ||
               mode == MODE_FULL_SCREEN_PROGRAM) {
        cursor_switch_screen(cursor, on);
    }
}

/* xterm's window operations share their final 't' with PabloDraw's true colours. */
static void take_window_operation(Cursor *cursor, Slice parameters)
{
    Paint *chosen = &cursor->rendition.pen.chosen;
    const int operation = parameter_take(&parameters, ';');
    if (operation == RESIZE_WINDOW) {
        parameter_take(&parameters, ';');
        cursor_set_width(cursor, parameter_take(&parameters, ';'));
    } else if (operation == 0 && parameters.length > 0) {
        chosen->paper = take_true_colour(&parameters, ';');
        chosen->has_paper = true;
    } else if (operation == 1 && parameters.length > 0) {
        chosen->ink = take_true_colour(&parameters, ';');
        chosen->has_ink = true;
    }
}

/* The sequences that take a count, by their final characters. Going backward negates the count. */
static const struct {
    const wchar_t *forward, *backward;
    void (*act)(Cursor *cursor, int count);
} COUNTED[] = {
    {L"Be", L"A", cursor_move_down},   {L"Ca", L"D", cursor_move_right},
    {L"I", L"Z", cursor_tab},          {L"S", L"T", cursor_scroll},
    {L"@", L"P", cursor_insert_cells}, {L"L", L"M", cursor_insert_rows},
    {L"X", L"", cursor_erase_cells},   {L"b", L"", cursor_repeat},
};

static void move_or_edit(Cursor *cursor, wchar_t final, Slice parameters)
{
    const int first = parameter_take(&parameters, ';');
    const int second = parameter_take(&parameters, ';');
    const int count = max_int(first, 1);
    for (int i = 0; i < COUNT_OF(COUNTED); i++) {
        if (wcschr(COUNTED[i].forward, final))
            COUNTED[i].act(cursor, count);
        else if (wcschr(COUNTED[i].backward, final))
            COUNTED[i].act(cursor, -count);
    }
    if (final == L'E' || final == L'F')
        cursor_move_to(cursor, 0, cursor->row + (final == L'E' ? count : -count));
    else if (final == L'G' || final == L'`')
        cursor_move_to(cursor, count - 1, cursor->row);
    else if (final == L'd')
        cursor_move_to(cursor, cursor->column, count - 1);
    else if (final == L'H' || final == L'f')
        cursor_move_to(cursor, second - 1, first - 1);
    else if (final == L'J')
        cursor_erase_screen(cursor, (Erasure)min_int(first, ERASE_HISTORY));
    else if (final == L'K')
        cursor_erase_line(cursor, (Erasure)min_int(first, ERASE_ALL));
    else if (final == L'r')
        cursor_set_margins(cursor, count - 1, second > 0 ? second - 1 : SCREEN_ROWS);
}

static void take_sequence(Cursor *cursor, const Token *token)
{
    const wchar_t final = token->character;
    Slice parameters = token->parameters;
    if (final == L'h' || final == L'l') {
        while (parameters.length > 0)
            set_mode(cursor, token->prefix, parameter_take(&parameters, ';'), final == L'h');
    } else if (token->prefix) {
        return;
    } else if (final == L'm') {
        pen_set(&cursor->rendition.pen, parameters);
    } else if (final == L's' && parameters.length == 0) {
        cursor_save(cursor);
    } else if (final == L'u' && parameters.length == 0) {
        cursor_restore(cursor, false);
    } else if (final == L't') {
        take_window_operation(cursor, parameters);
    } else {
        move_or_edit(cursor, final, parameters);
    }
}

static bool within_limits(const Cursor *cursor, int line, Error *error)
{
    if (cursor->screens[0].work + cursor->screens[1].work > MAX_MILLIONS_OF_CELLS * 1000000LL)
        return error_at(error, line, "the picture is over the limit of %d million cells drawn",
                        MAX_MILLIONS_OF_CELLS);
    if (cursor->history.bytes.length > (size_t)MAX_TRANSCRIPT_MEBIBYTES << 20)
        return error_at(error, line, "the picture is over the limit of %d MiB once it is drawn",
                        MAX_TRANSCRIPT_MEBIBYTES);
    return true;
}

bool emulator_print(Slice text, int columns, Printout *printout, Error *error)
{
    *printout = (Printout){0};
    Cursor cursor = cursor_new(columns);
    bool valid = true;
    int line = 1;
    for (Token token; valid && token_take(&text, &token);) {
        if (token.kind == TOKEN_CHARACTER) {
            take_character(&cursor, token.character);
            line += token.character == L'\n';
        } else {
            (token.kind == TOKEN_ESCAPE ? take_escape : take_sequence)(&cursor, &token);
            cursor.paint = pen_paint(&cursor.rendition.pen, cursor.dos, cursor.ice_colours);
        }
        if (cursor.widest_line > max_int(columns, printout->wrapped_width) && !cursor.width_stated)
            *printout = (Printout){.wrapped_line = line, .wrapped_width = cursor.widest_line};
        valid = within_limits(&cursor, line, error);
    }
    printout->transcript = cursor_finish(&cursor);
    if (!valid)
        free(printout->transcript.data);
    return valid;
}
