#include "store/settings.h"

#include "base/file.h"
#include "base/signature.h"

#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>
#include <wctype.h>

enum { SETTINGS_VERSION = 1, MOST_MEBIBYTES = 1 };

const SettingInfo SETTINGS[SETTING_COUNT] = {
    [SETTING_DIFFICULTY] = {"difficulty",
                            "Lives, the paddle's width and the ball's speed.",
                            {"easy", "normal", "hard"},
                            NORMAL},
    [SETTING_SPEED] = {"speed",
                       "A game that was ever slow has its own table, and no medals.",
                       {"50%", "60%", "70%", "80%", "90%", "100%"},
                       FULL_SPEED},
    [SETTING_PRACTICE] = {"practice",
                          "New games have unlimited balls, their own table, and no medals.",
                          {"off", "on"},
                          OFF},
    [SETTING_CONTROL] = {"control",
                         "Best uses key release if it can. Glide runs until you brake.",
                         {"best", "plain", "glide"},
                         CONTROL_BEST},
    [SETTING_MOUSE] = {"mouse",
                       "With the mouse off, the terminal can select text.",
                       {"off", "on"},
                       ON},
    [SETTING_AIM_GUIDE] = {"aim guide",
                           "Dots show where the paddle will send the ball.",
                           {"off", "on"},
                           ON},
    [SETTING_LOOK] = {"look",
                      "Rich paints scenery, and glow adds light. Lean suits a slow link.",
                      {"auto", "rich", "lean", "glow"},
                      LOOK_AUTO},
    [SETTING_THEME] = {"theme",
                       "Bright and colourblind follow the terminal's background.",
                       {"bright", "light", "colourblind", "dark"},
                       COLOURS_BRIGHT},
    [SETTING_DEPTH] = {"colours",
                       "Choose 24-bit if the sky is in bands, or 256 if colours are wrong.",
                       {"auto", "24-bit", "256", "8", "none"},
                       DEPTH_AUTO},
    [SETTING_GLYPHS] = {"glyphs",
                        "Choose ASCII if blocks show as junk.",
                        {"auto", "blocks", "ascii"},
                        0},
    [SETTING_EFFECTS] = {"effects",
                         "Reduced has no flashing, shaking or debris.",
                         {"full", "reduced"},
                         EFFECTS_FULL},
    [SETTING_ZOOM] = {"zoom",
                      "Enlarges the field in a window with room for it.",
                      {"off", "on"},
                      ON},
    [SETTING_BELL] = {"bell", "Rings when a life is lost.", {"off", "on"}, OFF},
    [SETTING_WATCHERS] = {"watchers",
                          "Whether others in the club may watch you play.",
                          {"off", "on"},
                          ON},
    [SETTING_LEFT_KEY] = {"left key", "A key of your own, beside Left, a and h.", {NULL}, 0},
    [SETTING_RIGHT_KEY] = {"right key", "A key of your own, beside Right, d and l.", {NULL}, 0},
    [SETTING_SERVE_KEY] = {"serve key", "A key of your own, beside Space.", {NULL}, 0},
    [SETTING_PAUSE_KEY] = {"pause key", "A key of your own, beside p.", {NULL}, 0},
};

Settings settings_usual(void)
{
    Settings settings = {0};
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.values[i] = SETTINGS[i].usual;
    return settings;
}

int setting_choice_count(Setting setting)
{
    int count = 0;
    while (count < MAX_CHOICES && SETTINGS[setting].choices[count])
        count++;
    return count;
}

int setting_choice_named(Setting setting, Slice name)
{
    const SettingInfo *info = &SETTINGS[setting];
    return find_named(info->choices, setting_choice_count(setting), sizeof *info->choices, name);
}

Line setting_describe(Setting setting, int value)
{
    if (setting_choice_count(setting) > 0)
        return line_format("%s", SETTINGS[setting].choices[value]);
    return value == 0 ? (Line){"none"} : line_format("%lc", (wint_t)value);
}

/* Returns -1 if it is no value of this setting. */
static int read_value(Setting setting, Slice text)
{
    if (setting_choice_count(setting) > 0)
        return setting_choice_named(setting, text);
    if (text.length == 0 || slice_is(text, "none"))
        return 0;
    const wint_t key = towlower((wint_t)slice_take_character(&text));
    return text.length == 0 && iswgraph(key) ? (int)key : -1;
}

/* As in "off or on". */
static Line describe_values(Setting setting)
{
    const char *const *choices = SETTINGS[setting].choices;
    const int count = setting_choice_count(setting);
    Line list = line_format("%s", count > 0 ? choices[0] : "one character or none");
    for (int i = 1; i < count; i++)
        list = line_format("%s%s%s", list.text, i + 1 < count ? ", " : " or ", choices[i]);
    return list;
}

static bool read_line(Settings *settings, Slice text, int line, Error *error)
{
    const Slice key = pair_of(text).name;
    text = pair_of(text).value;
    if (slice_is(key, "name")) {
        text_copy_printable(settings->name, sizeof settings->name, text);
        return true;
    }
    const int setting = FIND_NAMED(SETTINGS, key);
    if (setting < 0)
        return error_at(error, line, "unknown setting '%.*s'", QUOTED(key));
    const int value = read_value((Setting)setting, text);
    if (value < 0)
        return error_at(error, line, "'%s' takes %s, not '%.*s'", SETTINGS[setting].name,
                        describe_values((Setting)setting).text, QUOTED(text));
    settings->values[setting] = value;
    return true;
}

/* An empty file is valid, and has no signature. */
static bool read_signature(Lines *lines, Error *error)
{
    return slice_trim(lines->rest).length == 0 ||
           signature_read(lines, "settings", SETTINGS_VERSION, error);
}

bool settings_parse(Settings *settings, Slice text, Error *error)
{
    Lines lines = lines_of(text);
    if (!read_signature(&lines, error))
        return false;
    bool understood = true;
    for (Slice line; lines_next_meaningful(&lines, &line);)
        understood &= read_line(settings, line, lines.number, understood ? error : &(Error){0});
    return understood;
}

static bool read_file(const char *path, Bytes *text, FileError *failure)
{
    *failure = (FileError){0};
    path_format(&failure->file, "%s", path);
    if (access(failure->file.text, F_OK) == 0)
        return file_read_regular(failure->file.text, MOST_MEBIBYTES, text, &failure->error);
    *text = bytes_copy(slice_of(""));
    return true;
}

bool settings_load(Settings *settings, const char *path, FileError *failure)
{
    *settings = settings_usual();
    Bytes text = {0};
    const bool loaded = read_file(path, &text, failure) &&
                        settings_parse(settings, bytes_slice(text), &failure->error);
    free(text.data);
    return loaded;
}

typedef struct Rewrite {
    const Settings *settings;
    Lines old;
} Rewrite;

static void write_settings(FILE *stream, const void *content)
{
    const Rewrite *rewrite = content;
    fprintf(stream, "breakout settings %d\nname: %s\n", SETTINGS_VERSION, rewrite->settings->name);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        fprintf(stream, "%s: %s\n", SETTINGS[setting].name,
                setting_describe(setting, rewrite->settings->values[setting]).text);
    }
    Lines old = rewrite->old;
    for (Slice line; lines_next(&old, &line);) {
        if (slice_trim(line).length > 0 && !read_line(&(Settings){0}, line, 0, &(Error){0}))
            fprintf(stream, "%.*s\n", (int)line.length, line.bytes);
    }
}

bool settings_save(const Settings *settings, const char *path, FileError *failure)
{
    Bytes text = {0};
    if (!read_file(path, &text, failure))
        return false;
    Rewrite rewrite = {settings, lines_of(bytes_slice(text))};
    const bool saved = read_signature(&rewrite.old, &failure->error) &&
                       file_replace(failure->file.text, write_settings, &rewrite, &failure->error);
    free(text.data);
    return saved;
}
