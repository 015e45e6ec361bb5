/* Adding files to the pack, saving it, and leaving the editor. */
#include "levels/library.h"
#include "screens/editor/editor.h"
#include "screens/screens.h"

static bool add_levels(void *context, const char *path, Error *error)
{
    Editor *editor = context;
    LevelSet set;
    if (!library_open(&set, path, app_read_options(editor->app), error))
        return error_name_line(error);
    const bool added = document_insert_set(&editor->pack.document, &set);
    if (added) {
        editor_say(editor, "Added %d level%s from %s", set.level_count,
                   set.level_count == 1 ? "" : "s", set.title);
        pack_file_take_warnings(&editor->pack, &set);
        app_pop(editor->app);
    }
    level_set_destroy(&set);
    return added || error_at(error, 0, "the editor holds up to %d levels and %d bricks",
                             MAX_DOCUMENT_LEVELS, MAX_DOCUMENT_BRICKS);
}

void editor_add_file(Editor *editor)
{
    Error error;
    if (editor->pack.home.text[0])
        editor_say(editor, "A visitor cannot open the host's files");
    else if (!file_chooser_open(editor->app, (FileChoice){"ADD THE LEVELS OF", add_levels, editor},
                                &error))
        editor_say(editor, "%s", error.cause);
}

static void say_saved(Editor *editor)
{
    const Document *document = &editor->pack.document;
    int index = 0;
    while (index < document->count && level_has_goal(&document->levels[index]))
        index++;
    if (index < document->count)
        editor_say(editor, "Saved as %s, but level %d has nothing to break",
                   path_last_name(editor->pack.file.text), index + 1);
    else
        editor_say(editor, "Saved as %s", editor_file_name(editor));
}

static void settle_conflict(void *context, App *app, const Report *key)
{
    (void)app;
    Editor *editor = context;
    PackFile *pack = &editor->pack;
    Path other;
    Error error = {.cause = "something else has changed the file"};
    if ((key->key == 'c' || key->key == 'r') &&
        pack_file_save_both(pack, key->key == 'r', &other, &error))
        editor_say(editor, "Saved as %s; the other version is %s", path_last_name(pack->file.text),
                   path_last_name(other.text));
    else
        editor_say(editor, "Not saved: %s", error.cause);
}

/* After a conflict the editor stays open, so that it can say where each version is. */
void editor_save(Editor *editor, bool then_leave)
{
    PackFile *pack = &editor->pack;
    Error error;
    if (pack_file_has_conflict(pack))
        ask(editor->app,
            (Question){"THE PACK HAS CHANGED ON DISK", "Either way, both versions are kept.",
                       "c save a copy|r replace|esc cancel", settle_conflict, editor});
    else if (!pack_file_save(pack, &error))
        editor_say(editor, "Not saved: %s", error.cause);
    else if (then_leave)
        app_pop_to(editor->app, editor->depth);
    else
        say_saved(editor);
}

/* Only y throws work away. A second q does not, as it does on other screens. */
static void answer_quit(void *context, App *app, const Report *key)
{
    (void)app;
    Editor *editor = context;
    if (action_of(key) == ACTION_YES) {
        pack_file_discard(&editor->pack);
        app_pop_to(editor->app, editor->depth);
    } else if (key->key == 's') {
        editor_save(editor, true);
    }
}

void editor_ask_to_quit(void *state, App *app)
{
    Editor *editor = state;
    if (document_is_changed(&editor->pack.document))
        ask(app, (Question){"QUIT?", "The pack has unsaved changes.",
                            "s save and quit|y discard|n stay", answer_quit, editor});
    else if (editor->depth > 0)
        app_pop_to(editor->app, editor->depth);
    else
        ask_whether_to_quit(app, NULL);
}

void editor_back_up(Editor *editor)
{
    FileError failure;
    if (!pack_file_back_up(&editor->pack, &failure))
        profile_warn(editor->app->profile, &failure);
    editor->backup_at = NEVER;
    editor->backup_revision = editor->pack.document.revision;
}
