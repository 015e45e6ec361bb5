#include "support/reference.h"

#include "base/util.h"

typedef struct Box {
    Fixed left, top, right, bottom;
} Box;

static bool overlaps(Vector ball, Box box)
{
    return ball.x + BALL_SIZE / 2 > box.left && ball.x - BALL_SIZE / 2 < box.right &&
           ball.y + BALL_SIZE / 2 > box.top && ball.y - BALL_SIZE / 2 < box.bottom;
}

static void note(Contacts *contacts, int index)
{
    for (int i = 0; i < contacts->count; i++) {
        if (contacts->ids[i] == index)
            return;
    }
    contacts->ids[contacts->count++] = index;
}

/* Returns whether anything is overlapped, and the last such box. */
static bool find_overlaps(const Level *level, Vector ball, Contacts *contacts, Box *found)
{
    const Fixed far = 1000 * UNIT;
    const Box frame[] = {
        {-far, -far, 0, far}, {level->width * UNIT, -far, far, far}, {-far, -far, far, 0}};
    bool any = false;
    for (int i = -COUNT_OF(frame); i < level->brick_count; i++) {
        const Span span = i < 0 ? (Span){0} : level->bricks[i].span;
        const Box box = i < 0
                            ? frame[-i - 1]
                            : (Box){span.column * UNIT, span.row * ROW_HEIGHT,
                                    (span.column + span.width) * UNIT, (span.row + 1) * ROW_HEIGHT};
        if (overlaps(ball, box)) {
            note(contacts, max_int(i, -1));
            *found = box;
            any = true;
        }
    }
    return any;
}

void reference_step(const Level *level, Vector *position, Vector *stride, Contacts *contacts)
{
    Box box;
    contacts->count = 0;
    position->x += stride->x;
    if (find_overlaps(level, *position, contacts, &box)) {
        position->x = stride->x > 0 ? box.left - BALL_SIZE / 2 : box.right + BALL_SIZE / 2;
        stride->x = -stride->x;
    }
    position->y += stride->y;
    if (find_overlaps(level, *position, contacts, &box)) {
        position->y = stride->y > 0 ? box.top - BALL_SIZE / 2 : box.bottom + BALL_SIZE / 2;
        stride->y = -stride->y;
    }
}
