/* What the parts of the editor's screen share. */
#ifndef BREAKOUT_SCREENS_EDITOR_EDITOR_H
#define BREAKOUT_SCREENS_EDITOR_EDITOR_H

#include "app/app.h"
#include "editor/brush.h"
#include "editor/pack_file.h"
#include "editor/selection.h"
#include "view/field/viewport.h"

typedef enum CommandMenu { MENU_NONE, MENU_MAIN, MENU_LEVELS, MENU_COUNT } CommandMenu;

typedef enum Mode {
    MODE_PAINTING,
    MODE_SELECTING, /* between the anchor and the cursor */
    MODE_PLACING,   /* the held bricks follow the cursor */
} Mode;

typedef struct Editor {
    App *app;
    int depth; /* of the screen under it, which leaving goes back to */
    PackFile pack;
    Micros backup_at;    /* when the unsaved work is next stored, or NEVER */
    int backup_revision; /* of the document, when that was last tried */
    char message[LINE_SIZE];

    Brush brush;
    int column, row;             /* of the cursor */
    int first_column, first_row; /* in view, when the field is larger than the window */
    bool dragging;               /* a button went down in the field, and is still down */
    bool in_stroke; /* the drag has changed something, and all of it is one undo step */

    Mode mode;
    Span anchor;
    Level clipboard;
    Level held;  /* in MODE_PLACING; its bricks are where they were taken from */
    bool moving; /* the held bricks leave their old place when put down */
    int grip;    /* the columns from the cursor to their left edge */

    CommandMenu menu;          /* that is open, or was last */
    int menu_rows[MENU_COUNT]; /* the last that were chosen */
} Editor;

static inline const Level *editor_level(const Editor *editor)
{
    return document_level(&editor->pack.document);
}

/* A visitor is not told where the club's folder is. */
static inline const char *editor_file_name(const Editor *editor)
{
    const PackFile *pack = &editor->pack;
    return pack->home.text[0] ? path_last_name(pack->file.text) : pack->file.text;
}

/* commands.c */

/* Does what the key stands for, if anything. That ends any selecting or placing. */
void editor_command(Editor *editor, Key key);
void editor_say(Editor *editor, const char *format, ...) PRINTF_LIKE(2);
Span editor_cursor(const Editor *editor);

/* Takes the level over. Returns whether it differs and was accepted. */
bool editor_change_bricks(Editor *editor, Level level, bool amends);

/* forms.c */
typedef enum Form { FORM_BRUSH, FORM_LEVEL, FORM_PACK } Form;

void editor_form_open(Editor *editor, int form);

/* Opens a list of the values that it takes, or a prompt. */
void editor_edit(Editor *editor, Form form, const char *name);
Line editor_value(const Editor *editor, Form form, const char *name);

/* selection.c */
void editor_begin_selecting(Editor *editor);
void editor_paste(Editor *editor);

/* Offers what can be done with the selection, or puts the held bricks down. */
void editor_finish_mode(Editor *editor);
void editor_cancel_mode(Editor *editor);
Area editor_selection(const Editor *editor);

/* Where the held bricks would be put down, and the level that would result. */
Area editor_held_area(const Editor *editor);
Level editor_placed(const Editor *editor);

/* Keeps the cursor where the held bricks can follow it. */
void editor_confine_cursor(Editor *editor);

/* files.c */
void editor_save(Editor *editor, bool then_leave);
void editor_ask_to_quit(void *state, App *app);
void editor_back_up(Editor *editor);
void editor_add_file(Editor *editor);

/* view.c */
typedef struct EditorLayout {
    Rect view;         /* the part of the window that shows the rows where bricks may stand */
    Viewport viewport; /* its field may reach beyond the view */
    Rect toolbar;
} EditorLayout;

EditorLayout editor_layout(const Editor *editor);

/* The key that a click with the left or right button on the toolbar stands for, or 0. */
Key editor_toolbar_key(const Editor *editor, const Report *click);
void editor_draw(void *state, App *app);

#endif
