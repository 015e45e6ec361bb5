#include "app/ui/menu.h"

#include "view/ui/widgets.h"

int menu_first_in_view(const Menu *menu, Rect area)
{
    return clamp(menu->first, menu->selected - area.height + 1, menu->selected);
}

static bool point_at(Menu *menu, Rect area, const Report *report)
{
    const int index = menu->first + report->y - area.y;
    const bool on_row = rect_holds(area, report->x, report->y) && index < menu->count;
    if (on_row)
        menu->selected = index;
    return on_row;
}

static int jump(const Menu *menu, Rect area, Key key)
{
    return area.height * ((key == KEYSYM_PAGE_DOWN) - (key == KEYSYM_PAGE_UP)) +
           menu->count * ((key == KEYSYM_END) - (key == KEYSYM_HOME));
}

bool menu_handle(Menu *menu, Rect area, Action action, const Report *report)
{
    if (menu->count == 0)
        return false;
    menu->first = menu_first_in_view(menu, area);
    if (action_points(action))
        return point_at(menu, area, report) && action == ACTION_CLICK;
    menu->selected = cycled(menu->selected, action_down(action), menu->count);
    menu->selected = clamp(menu->selected + jump(menu, area, report->key), 0, menu->count - 1);
    return action == ACTION_ENTER || action == ACTION_SERVE;
}

static void draw_row(Canvas *canvas, Rect area, const MenuRow *row, bool selected)
{
    if (row->is_heading) {
        canvas_text_within(canvas, area.x + 2, area.y, area.width - 2, INK(COLOUR_ACCENT),
                           row->label.text);
        return;
    }
    const Style style = {COLOUR_TEXT, selected ? BOLD : PLAIN_TEXT};
    canvas_fill(canvas, (Rect){area.x + 1, area.y, area.width - 1, 1}, L' ', style);
    if (selected)
        draw_selection(canvas, area);
    const int right = area.x + area.width;
    const int value_x = right - min_int(text_width(row->value.text), area.width * 2 / 3);
    canvas_text_within(canvas, area.x + 2, area.y, value_x - area.x - 3, style, row->label.text);
    canvas_text_within(canvas, value_x, area.y, right - value_x,
                       INK(selected ? COLOUR_TEXT : COLOUR_QUIET), row->value.text);
}

void menu_draw(const Menu *menu, Canvas *canvas, Rect area, MenuRowText *text, const void *context)
{
    const int first = menu_first_in_view(menu, area);
    const int end = min_int(menu->count, first + area.height);
    /* An arrow shows that there are more rows, where the pointer does not cover it. */
    if (first > 0 && menu->count > 0)
        canvas_put(canvas, area.x, area.y,
                   canvas_pick(canvas, (Glyph){.ascii = '^', .unicode = L'↑'}), INK(COLOUR_QUIET));
    if (end < menu->count)
        canvas_put(canvas, area.x, area.y + area.height - 1,
                   canvas_pick(canvas, (Glyph){.ascii = 'v', .unicode = L'↓'}), INK(COLOUR_QUIET));
    for (int index = first; index < end; index++) {
        const MenuRow row = text(context, index);
        draw_row(canvas, (Rect){area.x, area.y + index - first, area.width, 1}, &row,
                 index == menu->selected && !menu->inactive);
    }
}
