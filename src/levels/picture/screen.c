#include "levels/picture/screen.h"

#include <stdlib.h>
#include <string.h>

/*
 * The second column of a wide tile. Once either half is overwritten the other no longer has its
 * partner, and counts as empty.
 */
static const Tile RIGHT_HALF = {.width = -1};

void screen_destroy(Screen *screen)
{
    for (int row = 0; row < SCREEN_ROWS; row++)
        free(screen->rows[row].tiles);
}

static Tile *tiles_up_to(Screen *screen, int row, int length)
{
    ScreenRow *line = &screen->rows[row];
    if (!line->tiles)
        line->tiles = reallocate(NULL, MAX_FIELD_WIDTH, sizeof *line->tiles);
    for (; line->length < length; screen->work++)
        line->tiles[line->length++] = (Tile){0};
    return line->tiles;
}

void screen_put(Screen *screen, int column, int row, const Tile *tile)
{
    Tile *tiles = tiles_up_to(screen, row, column + tile->width);
    tiles[column] = *tile;
    if (tile->width == 2)
        tiles[column + 1] = RIGHT_HALF;
    screen->work++;
}

static bool is_right_half(const ScreenRow *line, int column)
{
    return column < line->length && line->tiles[column].width == RIGHT_HALF.width;
}

static bool begins_tile(const ScreenRow *line, int column)
{
    return column >= 0 && column < line->length && line->tiles[column].text[0] &&
           (line->tiles[column].width == 1 || is_right_half(line, column + 1));
}

Tile *screen_tile_at(Screen *screen, int column, int row)
{
    const ScreenRow *line = &screen->rows[row];
    if (column > 0 && is_right_half(line, column) && line->tiles[column - 1].width == 2)
        column--;
    return begins_tile(line, column) ? &line->tiles[column] : NULL;
}

void screen_erase(Screen *screen, Span span, Paint paint)
{
    ScreenRow *line = &screen->rows[span.row];
    const int end = span.column + span.width;
    screen->work++;
    if (!paint.has_paper && end >= line->length) {
        line->length = min_int(line->length, span.column);
        return;
    }
    const Tile blank = {{paint.has_paper ? L' ' : 0}, paint, 1};
    for (int column = span.column; column < end; column++)
        screen_put(screen, column, span.row, &blank);
}

void screen_shift(Screen *screen, Span span, int count)
{
    const int vacated = min_int(abs(count), span.width);
    const int kept = span.width - vacated;
    Tile *first = tiles_up_to(screen, span.row, span.column + span.width) + span.column;
    if (count > 0)
        memmove(first + vacated, first, (size_t)kept * sizeof *first);
    else
        memmove(first, first + vacated, (size_t)kept * sizeof *first);
    screen->work += kept;
    screen_erase(screen, (Span){span.column + (count > 0 ? 0 : kept), span.row, vacated},
                 (Paint){0});
}

void screen_scroll(Screen *screen, int top, int bottom, int count)
{
    const size_t vacated = (size_t)min_int(abs(count), bottom - top + 1);
    const size_t kept = (size_t)(bottom - top + 1) - vacated;
    ScreenRow *first = &screen->rows[top];
    /* The rows that leave at one end come back empty at the other, with their memory. */
    ScreenRow leaving[SCREEN_ROWS];
    for (size_t i = 0; i < vacated; i++)
        leaving[i] = (ScreenRow){first[count > 0 ? i : kept + i].tiles, 0};
    if (count > 0)
        memmove(first, first + vacated, kept * sizeof *first);
    else
        memmove(first + vacated, first, kept * sizeof *first);
    memcpy(count > 0 ? first + kept : first, leaving, vacated * sizeof *first);
    screen->work += (int64_t)vacated;
}

void screen_transcribe(const Screen *screen, int count, Transcript *transcript)
{
    for (const ScreenRow *line = screen->rows; line < screen->rows + count; line++) {
        int filled = 0;
        for (int column = 0; column < line->length; column++) {
            if (!begins_tile(line, column))
                continue;
            transcript_add(transcript, column - filled, &line->tiles[column]);
            filled = column + line->tiles[column].width;
        }
        transcript_end_row(transcript);
    }
}
