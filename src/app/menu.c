#include "app/menu.h"

#include "base/text.h"

static bool point_at(Menu *menu, const Report *report)
{
    const int x = report->x - menu->area.x;
    const int y = report->y - menu->area.y;
    const bool on_row = x >= 0 && x < menu->area.width && y >= 0 && y < menu->area.height &&
                        menu->first + y < menu->count;
    if (on_row)
        menu->selected = menu->first + y;
    return on_row;
}

static int jump(const Menu *menu, Key key)
{
    const struct {
        Key key;
        int rows;
    } jumps[] = {
        {KEYSYM_PAGE_UP, -menu->area.height},
        {KEYSYM_PAGE_DOWN, menu->area.height},
        {KEYSYM_HOME, -menu->count},
        {KEYSYM_END, menu->count},
    };
    for (int i = 0; i < COUNT_OF(jumps); i++) {
        if (jumps[i].key == key)
            return jumps[i].rows;
    }
    return 0;
}

bool menu_handle(Menu *menu, Action action, const Report *report)
{
    if (menu->count == 0)
        return false;
    if (action == ACTION_POINT || action == ACTION_CLICK)
        return point_at(menu, report) && action == ACTION_CLICK;
    const int step = (action == ACTION_DOWN) - (action == ACTION_UP);
    menu->selected = cycled(menu->selected, step, menu->count);
    menu->selected = clamp(menu->selected + jump(menu, report->key), 0, menu->count - 1);
    return action == ACTION_ENTER || action == ACTION_SERVE;
}

void menu_draw(Menu *menu, Canvas *canvas, Rect area, MenuRowText *text, const void *context)
{
    menu->area = area;
    menu->first = clamp(menu->first, menu->selected - area.height + 1, menu->selected);
    for (int index = menu->first; index < min_int(menu->count, menu->first + area.height);
         index++) {
        MenuRow row = {0};
        text(context, index, &row);
        const int y = area.y + index - menu->first;
        const bool selected = index == menu->selected;
        const Style style = selected ? (Style){COLOUR_PADDLE, BOLD} : INK(COLOUR_TEXT);
        if (selected)
            canvas_put(canvas, area.x, y, canvas_pick(canvas, L">>▸"), style);
        const int value_x =
            area.x + area.width - min_int(text_width(row.value), area.width * 2 / 3);
        canvas_text_within(canvas, area.x + 2, y, value_x - area.x - 3, style, row.label);
        canvas_text_within(canvas, value_x, y, area.x + area.width - value_x,
                           selected ? style : INK(COLOUR_QUIET), row.value);
    }
}
