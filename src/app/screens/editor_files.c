/* Saving and leaving the editor. */
#include "app/screens.h"
#include "app/screens/editor_commands.h"

static void settle_conflict(void *context, App *app, const Report *key)
{
    (void)app;
    Editor *editor = context;
    PackFile *pack = &editor->pack;
    Path other = pack->file;
    Error error = {.cause = "something else has changed the file"};
    if ((key->key == 'c' && pack_file_save_copy(pack, &error)) ||
        (key->key == 'r' && pack_file_save_over(pack, &other, &error)))
        editor_say(editor, "Saved as %s; the other version is %s", path_last_name(pack->file.text),
                   path_last_name(other.text));
    else
        editor_say(editor, "Not saved: %s", error.cause);
}

/* After a conflict the editor stays open, so that it can say where each version is. */
void editor_save(Editor *editor, bool then_quit)
{
    PackFile *pack = &editor->pack;
    Error error;
    if (pack_file_has_conflict(pack))
        ask(editor->app,
            (Question){"THE PACK HAS CHANGED ON DISK", "Either way, both versions are kept.",
                       "c save a copy|r replace|esc cancel", settle_conflict, editor});
    else if (!pack_file_save(pack, &error))
        editor_say(editor, "Not saved: %s", error.cause);
    else if (then_quit)
        app_pop_all(editor->app);
    else
        editor_say(editor, "Saved as %s", pack->file.text);
}

/* Only y throws work away. A second q does not, as it does on other screens. */
static void answer_quit(void *context, App *app, const Report *key)
{
    Editor *editor = context;
    if (action_of(key) == ACTION_YES) {
        pack_file_discard(&editor->pack);
        app_pop_all(app);
    } else if (key->key == 's') {
        editor_save(editor, true);
    }
}

void editor_ask_to_quit(void *state, App *app)
{
    Editor *editor = state;
    if (document_is_changed(&editor->pack.document))
        ask(app, (Question){"QUIT?", "The pack has changed.", "s save and quit|y discard|n stay",
                            answer_quit, editor});
    else
        ask_whether_to_quit(app, NULL);
}

void editor_set_aside(Editor *editor)
{
    FileError failure;
    if (!pack_file_set_aside(&editor->pack, &failure))
        profile_warn(editor->app->profile, &failure);
    editor->set_aside_at = NEVER;
}
