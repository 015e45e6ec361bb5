#include "app/frame_budget.h"

#include "run/ticker.h"

/* So much may be drawn ahead of the budget, in a burst, with no frame left out. */
#define BURST MILLIS(150)

/* In a window of the usual size. A larger one gets more. */
enum { LEAN_BYTES_A_SECOND = 1400, RICH_BYTES_A_SECOND = 11000, USUAL_WINDOW = 80 * 24 };

void frame_budget_spend(FrameBudget *budget, const Canvas *canvas, int bytes, Micros now)
{
    const Micros usual = canvas->look.rich ? RICH_BYTES_A_SECOND : LEAN_BYTES_A_SECOND;
    const Micros rate =
        usual * max_int(canvas->width * canvas->height, USUAL_WINDOW) / USUAL_WINDOW;
    const Micros debt = max_micros(budget->paid_until - now, 0) + bytes * MILLIS(1000) / rate;
    budget->paid_until = now + min_micros(debt, 2 * BURST);
    budget->next_frame = debt > BURST ? now + TICK_TIME * 3 / 2 : now;
}
