#include "app/frame_budget.h"

#include "run/ticker.h"

/* So much may be drawn ahead of the budget, in a burst, with no frame left out. */
#define LEAN_BURST MILLIS(150)
#define RICH_BURST MILLIS(1500)

#define MOST_FOR_ONE_FRAME MILLIS(300)

enum { USUAL_WINDOW = 80 * 24, FRAMES_IN_A_ROW = 4 };

/* In a window of the usual size. A larger one gets more. */
static int bytes_a_second(const Look *look)
{
    if (!look->rich)
        return 1400;
    if (look->glow)
        return 68000;
    return look->colours == ALL_COLOURS ? 21000 : 7500;
}

void frame_budget_spend(FrameBudget *budget, const Canvas *canvas, int bytes, Micros now)
{
    const Micros burst = canvas->look.rich ? RICH_BURST : LEAN_BURST;
    const Micros rate = (Micros)bytes_a_second(&canvas->look) *
                        max_int(canvas->width * canvas->height, USUAL_WINDOW) / USUAL_WINDOW;
    /* A whole new picture counts for little, or each level would begin without its effects. */
    const Micros cost = min_micros(bytes * MILLIS(1000) / rate, MOST_FOR_ONE_FRAME);
    const Micros debt = max_micros(budget->paid_until - now, 0) + cost;
    budget->paid_until = now + min_micros(debt, 2 * burst);
    /* In a rich look most bytes go with the distance moved, so only a few frames are left out. */
    const bool skips =
        debt > burst && (!canvas->look.rich || ++budget->frames % FRAMES_IN_A_ROW == 0);
    budget->next_frame = skips ? now + TICK_TIME * 3 / 2 : now;
    budget->frugal = debt > (budget->frugal ? burst / 4 : burst * 3 / 4);
    budget->thrift = budget->frugal ? OPAQUE : (int)min_micros(2 * debt * OPAQUE / burst, OPAQUE);
}
