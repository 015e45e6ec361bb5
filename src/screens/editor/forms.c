/* The settings of the brush, the level and the pack. Their rows come from the format's tables. */
#include "app/ui/list.h"
#include "levels/pack/description.h"
#include "screens/editor/editor.h"
#include "screens/screens.h"

#include <stdlib.h>

/* One row of a form: a keyword, or else a trait of the brush's brick. */
typedef struct Entry {
    Form form;
    const Attribute *attribute; /* NULL past the end of the form */
    bool is_trait;
} Entry;

/* The kind comes first, then the brick's traits, then the brush's own settings. */
static Entry brush_entry(int index)
{
    if (index > 0 && index <= TRAIT_COUNT)
        return (Entry){FORM_BRUSH, trait_at(index - 1), true};
    const int setting = max_int(index - TRAIT_COUNT, BRUSH_KIND);
    return (Entry){FORM_BRUSH, setting < BRUSH_SETTING_COUNT ? &BRUSH_SETTINGS[setting] : NULL,
                   false};
}

static Entry entry_at(Form form, int index)
{
    if (form == FORM_BRUSH)
        return brush_entry(index);
    if (form == FORM_PACK)
        return (Entry){form, index < PACK_KEYWORD_COUNT ? &PACK_KEYWORDS[index] : NULL, false};
    if (index == 0)
        return (Entry){form, &LEVEL_NAME, false};
    return (Entry){form, index <= LEVEL_KEYWORD_COUNT ? &LEVEL_KEYWORDS[index - 1] : NULL, false};
}

static Entry entry_named(Form form, const char *name)
{
    int index = 0;
    while (!slice_is(slice_of(name), entry_at(form, index).attribute->name))
        index++;
    return entry_at(form, index);
}

static Line get(const Editor *editor, Entry entry)
{
    const void *const subjects[] = {
        [FORM_BRUSH] = &editor->brush,
        [FORM_LEVEL] = editor_level(editor),
        [FORM_PACK] = &editor->pack.document.heading,
    };
    return entry.is_trait ? trait_get(entry.attribute, &editor->brush.brick)
                          : attribute_get(entry.attribute, subjects[entry.form]);
}

static bool set(Editor *editor, Entry entry, const char *text, bool amends, Error *error)
{
    const Slice value = slice_trim(slice_of(text));
    if (entry.is_trait)
        return trait_set(entry.attribute, &editor->brush.brick, value, error);
    if (entry.form == FORM_BRUSH)
        return attribute_set(entry.attribute, &editor->brush, value, 0, error);
    return document_set(&editor->pack.document, entry.attribute, value, amends, error);
}

static Line show(const char *value)
{
    return line_format("%s", value[0] ? value : "none");
}

Line editor_value(const Editor *editor, Form form, const char *name)
{
    return show(get(editor, entry_named(form, name)).text);
}

static int count_choices(const Attribute *attribute)
{
    int count = 0;
    while (attribute->choice && attribute->choice(count))
        count++;
    return count;
}

/* The place of the entry's value among its choices, or their count if it is none of them. */
static int current_choice(const Editor *editor, Entry entry)
{
    const Line value = get(editor, entry);
    const int count = count_choices(entry.attribute);
    int index = 0;
    while (index < count && !slice_is(slice_of(value.text), entry.attribute->choice(index)))
        index++;
    return index;
}

/* The context of a form's list, and of the list or prompt for one entry. */
typedef struct Editing {
    Editor *editor;
    Entry entry;
    int stepped_revision; /* after the last step in this entry; another is one undo step with it */
} Editing;

static Editing *editing_create(Editor *editor, Entry entry)
{
    Editing *editing = allocate(1, sizeof *editing);
    *editing = (Editing){editor, entry, -1};
    return editing;
}

static bool accept_text(void *context, const char *text, Error *error)
{
    const Editing *editing = context;
    return set(editing->editor, editing->entry, text, false, error);
}

static void open_prompt(Editor *editor, Entry entry)
{
    const Line value = get(editor, entry);
    Prompt prompt = {.typing = typing_begin(value.text, NAME_SIZE, NAME_SIZE),
                     .accept = accept_text,
                     .context = editing_create(editor, entry),
                     .release = free};
    const Attribute *attribute = entry.attribute;
    if (attribute->most > 0)
        snprintf(prompt.title, sizeof prompt.title, "%s, %d to %d", attribute->name,
                 attribute->least, attribute->most);
    else
        snprintf(prompt.title, sizeof prompt.title, "%s",
                 entry.attribute == &LEVEL_NAME ? "LEVEL NAME" : attribute->name);
    prompt_open(editor->app, prompt);
}

/* One that takes numbers as well as words has a last row for typing one. */
static MenuRow choice_row(const void *context, int index)
{
    const Editing *editing = context;
    const char *choice = editing->entry.attribute->choice(index);
    return (MenuRow){.label = show(choice ? choice : "a number...")};
}

static const char *choice_help(const void *context, int index)
{
    const Attribute *attribute = ((const Editing *)context)->entry.attribute;
    return attribute->explain ? attribute->explain(index) : attribute->help;
}

static bool take_choice(void *context, int index, Error *error)
{
    const Editing editing = *(const Editing *)context;
    const char *choice = editing.entry.attribute->choice(index);
    if (choice && !set(editing.editor, editing.entry, choice, false, error))
        return false;
    app_pop(editing.editor->app);
    if (!choice)
        open_prompt(editing.editor, editing.entry);
    return true;
}

static void edit(Editor *editor, Entry entry)
{
    const Attribute *attribute = entry.attribute;
    if (!attribute->choice) {
        open_prompt(editor, entry);
        return;
    }
    const int count = count_choices(attribute) + (attribute->most > 0);
    list_open(editor->app,
              (List){attribute->name, count, min_int(current_choice(editor, entry), count - 1),
                     editing_create(editor, entry), choice_row, take_choice, .help = choice_help,
                     .release = free, .searchable = true});
}

void editor_edit(Editor *editor, Form form, const char *name)
{
    edit(editor, entry_named(form, name));
}

static MenuRow form_row(const void *context, int index)
{
    const Editing *editing = context;
    const Entry entry = entry_at(editing->entry.form, index);
    return (MenuRow){line_format("%s", entry.attribute->name),
                     .value = show(get(editing->editor, entry).text)};
}

static const char *form_help(const void *context, int index)
{
    const Editing *editing = context;
    return entry_at(editing->entry.form, index).attribute->help;
}

static bool choose_entry(void *context, int index, Error *error)
{
    (void)error;
    const Editing *editing = context;
    edit(editing->editor, entry_at(editing->entry.form, index));
    return true;
}

/* The next number or choice. Text has none, and stays as it is. */
static Line next_value(const Editor *editor, Entry entry, int step)
{
    const Attribute *attribute = entry.attribute;
    const int choices = count_choices(attribute);
    const Line value = get(editor, entry);
    int number = 0;
    if (attribute->most > 0 && slice_to_int(slice_of(value.text), 0, attribute->most, &number))
        return line_format("%d", clamp(number + step, attribute->least, attribute->most));
    if (choices == 0)
        return value;
    return line_format("%s",
                       attribute->choice(cycled(current_choice(editor, entry), step, choices)));
}

static bool step_entry(void *context, int index, int step, Error *error)
{
    Editing *editing = context;
    const Document *document = &editing->editor->pack.document;
    const Entry entry = entry_at(editing->entry.form, index);
    const int before = document->revision;
    const bool amends =
        entry.attribute == editing->entry.attribute && before == editing->stepped_revision;
    if (!set(editing->editor, entry, next_value(editing->editor, entry, step).text, amends, error))
        return false;
    if (document->revision != before)
        *editing = (Editing){editing->editor, entry, document->revision};
    return true;
}

void editor_form_open(Editor *editor, int form)
{
    static const char *const TITLES[] = {
        [FORM_BRUSH] = "BRUSH", [FORM_LEVEL] = "THIS LEVEL", [FORM_PACK] = "THE PACK"};
    int count = 0;
    while (entry_at((Form)form, count).attribute)
        count++;
    list_open(editor->app,
              (List){TITLES[form], count, 0, editing_create(editor, entry_at((Form)form, 0)),
                     form_row, choose_entry, step_entry, form_help, .release = free});
}
