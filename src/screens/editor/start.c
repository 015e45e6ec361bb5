/*
 * The way into the editor from the home screen. A user's new packs go where the library finds them.
 * A visitor's go in their own folder in the club, and they can reach no other file.
 */
#include "app/ui/list.h"
#include "club/records/published.h"
#include "levels/library.h"
#include "screens/screens.h"

#include <stdlib.h>
#include <string.h>

enum { ROW_NEW, ROW_FILE, FIRST_PACK_ROW };

typedef struct Start {
    App *app;
    int depth; /* of the screen under the list */
    Library library;
    Path folder; /* of the user's own packs, with its last slash; empty if there is no home */
    bool visitor;
    bool deleting; /* choosing a pack deletes it; only a visitor's list has this mode */
    const LibraryEntry *to_delete; /* if the visitor confirms */
} Start;

static bool edit(const Start *start, const char *file, const char *source, const char *title,
                 Error *error)
{
    App *app = start->app;
    PackFile pack;
    FileError failure;
    if (start->visitor ? !pack_file_open_in(&pack, &start->folder, file, title, &failure)
                       : !pack_file_open(&pack, file, source, app_read_options(app), &failure)) {
        *error = failure.error;
        pack_file_close(&pack);
        return error_name_line(error);
    }
    profile_warn(app->profile, &failure);
    app_pop_to(app, start->depth);
    editor_open(app, pack);
    return true;
}

static bool edit_file(void *context, const char *path, Error *error)
{
    return edit(context, path, NULL, "", error);
}

static bool is_own(const Start *start, const LibraryEntry *pack)
{
    const size_t length = strlen(start->folder.text);
    return pack->path && length > 0 && strncmp(pack->path, start->folder.text, length) == 0 &&
           pack_stem(pack->path).length < strlen(pack->path);
}

static bool edit_new(const Start *start, const char *name, const char *source, Error *error)
{
    Path stem;
    path_format(&stem, "%s%s", start->folder.text,
                start->visitor ? plain_name(slice_of(name)).text : name);
    const Path file = pack_file_free_name(slice_of(stem.text), "");
    return edit(start, file.text, source, name, error);
}

static bool take_name(void *context, const char *typed, Error *error)
{
    const Start *start = context;
    const Line name = line_of(slice_trim(slice_of(typed)));
    if (!name.text[0] || (!start->visitor && (name.text[0] == '.' || strchr(typed, '/'))))
        return error_at(error, 0, "A name cannot be empty, begin with a dot or have a slash.");
    return edit_new(start, name.text, NULL, error);
}

static void delete_if_confirmed(void *context, App *app, const Report *key)
{
    const Start *start = context;
    if (action_of(key) == ACTION_YES)
        pack_file_delete(&start->folder, start->to_delete->path);
    app_pop(app);
    editor_start_open(app);
}

static bool choose_pack(Start *start, const LibraryEntry *pack, Error *error)
{
    if (!is_own(start, pack))
        return edit_new(start, line_format("my-%s", pack->name).text,
                        pack->path ? pack->path : pack->name, error);
    if (!start->deleting)
        return edit(start, pack->path, NULL, "", error);
    start->to_delete = pack;
    ask(start->app,
        (Question){"DELETE THIS PACK?", pack->name, "y delete|n keep", delete_if_confirmed, start});
    return true;
}

static bool choose(void *context, int index, Error *error)
{
    Start *start = context;
    if (index >= FIRST_PACK_ROW)
        return choose_pack(start, &start->library.packs[index - FIRST_PACK_ROW], error);
    if (!start->visitor && index == ROW_FILE)
        return file_chooser_open(start->app, (FileChoice){"EDIT A FILE", edit_file, context},
                                 error);
    start->deleting = index == ROW_FILE && !start->deleting;
    if (index == ROW_NEW)
        prompt_open(start->app,
                    (Prompt){"A NAME FOR THE PACK", typing_begin("", NAME_SIZE / 2, NAME_SIZE / 2),
                             take_name, .context = context});
    return true;
}

static const char *state_limits(const void *context, int index)
{
    _Static_assert(VISITORS_PACKS == 10 && VISITORS_PACK_KIBIBYTES == 256, "as the text says");
    const Start *start = context;
    (void)index;
    return start->deleting ? "Choose the pack to delete."
                           : "You can keep 10 packs of 256 KiB each.";
}

static MenuRow row_text(const void *context, int index)
{
    const Start *start = context;
    const char *second = start->visitor ? "Delete a pack..." : "Open a file...";
    if (index < FIRST_PACK_ROW)
        return (MenuRow){.label = line_format("%s", index == ROW_NEW ? "A new pack" : second)};
    const LibraryEntry *pack = &start->library.packs[index - FIRST_PACK_ROW];
    const char *own = start->deleting ? "delete" : "yours";
    return (MenuRow){line_format("%s", pack->name),
                     .value = line_format("%s", is_own(start, pack) ? own : "edit a copy")};
}

static void release(void *context)
{
    Start *start = context;
    library_destroy(&start->library);
    free(start);
}

void editor_start_open(App *app)
{
    Path folder = {{0}};
    const bool visitor = !profile_may_use_files(app->profile);
    if (!profile_locate(app->profile, FOLDER_DATA, "packs/", &folder) && visitor)
        return;
    Start *start = allocate(1, sizeof *start);
    *start = (Start){app, app->depth, visitor ? library_of_folder(folder.text) : library_scan(),
                     folder, .visitor = visitor};
    list_open(app, (List){"EDIT", FIRST_PACK_ROW + start->library.count, 0, start, row_text, choose,
                          .help = visitor ? state_limits : NULL, .release = release,
                          .searchable = true});
}
