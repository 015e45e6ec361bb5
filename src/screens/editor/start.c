/* The way into the editor from the title screen. New packs go where the library finds them. */
#include "app/ui/list.h"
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
} Start;

static bool edit(const Start *start, const char *file, const char *source, Error *error)
{
    App *app = start->app;
    PackFile pack;
    FileError failure;
    if (!pack_file_open(&pack, file, source, app_read_options(app), &failure)) {
        *error = failure.error;
        pack_file_close(&pack);
        return false;
    }
    profile_warn(app->profile, &failure);
    app_pop_to(app, start->depth);
    editor_open(app, pack);
    return true;
}

static bool edit_file(void *context, const char *path, Error *error)
{
    return edit(context, path, NULL, error);
}

static bool is_own(const Start *start, const LibraryEntry *pack)
{
    const size_t length = strlen(start->folder.text);
    return pack->path && length > 0 && strncmp(pack->path, start->folder.text, length) == 0 &&
           pack_stem(pack->path).length < strlen(pack->path);
}

static bool take_name(void *context, const char *typed, Error *error)
{
    const Start *start = context;
    const Slice name = slice_trim(slice_of(typed));
    if (name.length == 0 || name.bytes[0] == '.' || strchr(typed, '/'))
        return error_at(error, 0, "A name cannot be empty, begin with a dot or have a slash.");
    Path stem;
    path_format(&stem, "%s%.*s", start->folder.text, (int)name.length, name.bytes);
    return edit(start, pack_file_free_name(slice_of(stem.text), "").text, NULL, error);
}

static bool choose(void *context, int index, Error *error)
{
    const Start *start = context;
    Path stem;
    if (index == ROW_FILE)
        return file_chooser_open(start->app, (FileChoice){"EDIT A FILE", edit_file, context},
                                 error);
    if (index == ROW_NEW) {
        prompt_open(start->app,
                    (Prompt){"A NAME FOR THE PACK", typing_begin("", NAME_SIZE / 2, NAME_SIZE / 2),
                             take_name, .context = context});
        return true;
    }
    const LibraryEntry *pack = &start->library.packs[index - FIRST_PACK_ROW];
    if (is_own(start, pack))
        return edit(start, pack->path, NULL, error);
    path_format(&stem, "%smy-%s", start->folder.text, pack->name);
    const Path file = pack_file_free_name(slice_of(stem.text), "");
    return edit(start, file.text, pack->path ? pack->path : pack->name, error);
}

static MenuRow row_text(const void *context, int index)
{
    const Start *start = context;
    if (index < FIRST_PACK_ROW)
        return (MenuRow){.label = line_format(index == ROW_NEW ? "A new pack" : "A file...")};
    const LibraryEntry *pack = &start->library.packs[index - FIRST_PACK_ROW];
    return (MenuRow){line_format("%s", pack->name),
                     .value = line_format(is_own(start, pack) ? "yours" : "as a copy")};
}

static void release(void *context)
{
    Start *start = context;
    library_destroy(&start->library);
    free(start);
}

void editor_start_open(App *app)
{
    Start *start = allocate(1, sizeof *start);
    *start = (Start){.app = app, .depth = app->depth, .library = library_scan()};
    path_in(FOLDER_DATA, "packs/", &start->folder, &(Error){0});
    list_open(app, (List){"EDIT", FIRST_PACK_ROW + start->library.count, 0, start, row_text, choose,
                          .release = release, .searchable = true});
}
