#include "app/ui/dialog.h"

Dialog dialog_create(const char *heading, const char *message, const char *choices)
{
    return (Dialog){heading, message, line_format("%s", choices), .highlighted = -1};
}

Report dialog_handle(Dialog *dialog, const Report *report)
{
    const int step = (report->key == KEYSYM_RIGHT) - (report->key == KEYSYM_LEFT);
    if (step != 0) {
        const int from = dialog->highlighted < 0 && step < 0 ? 0 : dialog->highlighted;
        dialog->highlighted = cycled(from, step, hints_count(dialog->choices.text));
        return (Report){0};
    }
    if (action_of(report) != ACTION_ENTER || dialog->highlighted < 0)
        return *report;
    const Hints hints = hints_in((Rect){0}, 0, "%s", dialog->choices.text);
    return key_press(key_named(hints_key_name(&hints, dialog->highlighted)));
}

static Rect box_of(const Dialog *dialog, const Canvas *canvas, int y)
{
    const int widest =
        max_int(max_int(text_width(dialog->heading), hints_width(dialog->choices.text)),
                dialog->message ? text_width(dialog->message) : 0);
    const int width = min_int(widest + 6, canvas->width);
    const int lines = dialog->message ? wrapped_height(dialog->message, width - 2) : 0;
    return (Rect){(canvas->width - width) / 2, y, width, DIALOG_HEIGHT + lines};
}

Hints dialog_draw(const Dialog *dialog, Canvas *canvas, int y)
{
    const Rect box = box_of(dialog, canvas, y);
    draw_panel(canvas, box, NULL);
    draw_centred(canvas, rect_inset(box, 1, 0), y + 1, (Style){COLOUR_TEXT, BOLD}, dialog->heading);
    if (dialog->message)
        draw_wrapped(canvas, (Rect){box.x + 1, y + 2, box.width - 2, box.height - DIALOG_HEIGHT},
                     INK(COLOUR_TEXT), dialog->message);
    Hints hints = hints_in(rect_inset(box, 1, 0), y + box.height - 2, "%s", dialog->choices.text);
    hints.highlighted = dialog->highlighted;
    return hints;
}
