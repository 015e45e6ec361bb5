#include "app/frame_budget.h"

#include "run/ticker.h"

/* So much may be drawn ahead of the budget, in a burst, with no frame left out. */
#define LEAN_BURST MILLIS(150)
#define RICH_BURST MILLIS(1500)

enum { USUAL_WINDOW = 80 * 24 };

/* In a window of the usual size. A larger one gets more. */
static int bytes_a_second(const Look *look)
{
    if (!look->rich)
        return 1400;
    if (look->glow)
        return 70000;
    return look->colours == ALL_COLOURS ? 22000 : 9000;
}

void frame_budget_spend(FrameBudget *budget, const Canvas *canvas, int bytes, Micros now)
{
    const Micros burst = canvas->look.rich ? RICH_BURST : LEAN_BURST;
    const Micros rate = (Micros)bytes_a_second(&canvas->look) *
                        max_int(canvas->width * canvas->height, USUAL_WINDOW) / USUAL_WINDOW;
    const Micros debt = max_micros(budget->paid_until - now, 0) + bytes * MILLIS(1000) / rate;
    budget->paid_until = now + min_micros(debt, 2 * burst);
    budget->next_frame = debt > burst ? now + TICK_TIME * 3 / 2 : now;
    budget->thrift = (int)min_micros(2 * debt * OPAQUE / burst, OPAQUE);
}
