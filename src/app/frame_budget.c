#include "app/frame_budget.h"

#include "run/ticker.h"

/* So much may be drawn ahead of the budget, in a burst, with no frame left out. */
#define LEAN_BURST MILLIS(150)
#define RICH_BURST MILLIS(1500)

#define MOST_DEBT MILLIS(3000)
#define MOST_FOR_ONE_FRAME MILLIS(300)

/* Effects are cut down as the debt grows to the first of these. */
#define FULL_THRIFT MILLIS(750)
#define FRUGAL_FROM MILLIS(1100)
#define FRUGAL_UNTIL MILLIS(400)

enum { USUAL_WINDOW = 80 * 24, RICH_FRAMES_IN_A_ROW = 4 };

/* In a window of the usual size. A larger one gets more. */
static int bytes_a_second(const Look *look)
{
    if (!look->rich)
        return 1100;
    if (look->glow)
        return 64000;
    return look->colours == ALL_COLOURS ? 21000 : 7500;
}

/* In a rich look most bytes go with the distance moved, so leaving out more would save little. */
static int ticks_to_leave_out(FrameBudget *budget, const Look *look, Micros debt)
{
    if (look->rich)
        return debt > RICH_BURST && ++budget->frames % RICH_FRAMES_IN_A_ROW == 0;
    return (debt > LEAN_BURST) + (debt > MOST_DEBT / 2);
}

void frame_budget_spend(FrameBudget *budget, const Canvas *canvas, int bytes, Micros now)
{
    const Micros rate = (Micros)bytes_a_second(&canvas->look) *
                        max_int(canvas->width * canvas->height, USUAL_WINDOW) / USUAL_WINDOW;
    /* A whole new picture counts for little, or each level would begin without its effects. */
    const Micros cost = min_micros(bytes * MILLIS(1000) / rate, MOST_FOR_ONE_FRAME);
    const Micros debt = min_micros(max_micros(budget->paid_until - now, 0) + cost, MOST_DEBT);
    budget->paid_until = now + debt;
    const int left_out = ticks_to_leave_out(budget, &canvas->look, debt);
    budget->next_frame = left_out > 0 ? now + left_out * TICK_TIME + TICK_TIME / 2 : now;
    budget->frugal = debt > (budget->frugal ? FRUGAL_UNTIL : FRUGAL_FROM);
    budget->thrift = budget->frugal ? OPAQUE : (int)min_micros(debt * OPAQUE / FULL_THRIFT, OPAQUE);
}
