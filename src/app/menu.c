#include "app/menu.h"

#include "base/text.h"

static int first_in_view(const Menu *menu, Rect area)
{
    return clamp(menu->first, menu->selected - area.height + 1, menu->selected);
}

static bool point_at(Menu *menu, Rect area, const Report *report)
{
    const int x = report->x - area.x;
    const int y = report->y - area.y;
    const bool on_row =
        x >= 0 && x < area.width && y >= 0 && y < area.height && menu->first + y < menu->count;
    if (on_row)
        menu->selected = menu->first + y;
    return on_row;
}

static int jump(const Menu *menu, Rect area, Key key)
{
    const struct {
        Key key;
        int rows;
    } jumps[] = {
        {KEYSYM_PAGE_UP, -area.height},
        {KEYSYM_PAGE_DOWN, area.height},
        {KEYSYM_HOME, -menu->count},
        {KEYSYM_END, menu->count},
    };
    for (int i = 0; i < COUNT_OF(jumps); i++) {
        if (jumps[i].key == key)
            return jumps[i].rows;
    }
    return 0;
}

bool menu_handle(Menu *menu, Rect area, Action action, const Report *report)
{
    if (menu->count == 0)
        return false;
    menu->first = first_in_view(menu, area);
    if (action == ACTION_POINT || action == ACTION_CLICK)
        return point_at(menu, area, report) && action == ACTION_CLICK;
    const int step = (action == ACTION_DOWN) - (action == ACTION_UP);
    menu->selected = cycled(menu->selected, step, menu->count);
    menu->selected = clamp(menu->selected + jump(menu, area, report->key), 0, menu->count - 1);
    return action == ACTION_ENTER || action == ACTION_SERVE;
}

void menu_draw(const Menu *menu, Canvas *canvas, Rect area, MenuRowText *text, const void *context)
{
    const int first = first_in_view(menu, area);
    for (int index = first; index < min_int(menu->count, first + area.height); index++) {
        MenuRow row = {0};
        text(context, index, &row);
        const int y = area.y + index - first;
        const bool selected = index == menu->selected;
        const Style style = selected ? (Style){COLOUR_PADDLE, BOLD} : INK(COLOUR_TEXT);
        if (selected)
            canvas_put(canvas, area.x, y,
                       canvas_pick(canvas, (Glyph){.ascii = '>', .unicode = L'▸', .console = '>'}),
                       style);
        const int value_x =
            area.x + area.width - min_int(text_width(row.value), area.width * 2 / 3);
        canvas_text_within(canvas, area.x + 2, y, value_x - area.x - 3, style, row.label);
        canvas_text_within(canvas, value_x, y, area.x + area.width - value_x,
                           selected ? style : INK(COLOUR_QUIET), row.value);
    }
}
