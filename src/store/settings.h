/* The player's choices, and the file that keeps them. */
#ifndef BREAKOUT_STORE_SETTINGS_H
#define BREAKOUT_STORE_SETTINGS_H

#include "base/file.h"
#include "base/text.h"
#include "store/category.h"

enum { PLAYER_NAME_SIZE = 33 };

typedef enum Setting {
    SETTING_DIFFICULTY,
    SETTING_SPEED,
    SETTING_PRACTICE,
    SETTING_CONTROL,
    SETTING_MOUSE,
    SETTING_AIM_GUIDE,
    SETTING_LOOK,
    SETTING_THEME,
    SETTING_DEPTH,
    SETTING_GLYPHS,
    SETTING_EFFECTS,
    SETTING_ZOOM,
    SETTING_BELL,
    SETTING_WATCHERS,
    SETTING_LEFT_KEY,
    SETTING_RIGHT_KEY,
    SETTING_SERVE_KEY,
    SETTING_PAUSE_KEY,
    SETTING_COUNT,
} Setting;

enum { MAX_CHOICES = 6 };
enum { SLOWEST_SPEED = 50, SPEED_STEP = 10, FULL_SPEED = 5 }; /* the last is a choice's index */
enum { OFF, ON };
enum { CONTROL_BEST, CONTROL_PLAIN, CONTROL_GLIDE };
enum { LOOK_AUTO, LOOK_RICH, LOOK_LEAN, LOOK_GLOW };
enum { DEPTH_AUTO, DEPTH_24_BIT, DEPTH_256, DEPTH_8, DEPTH_NONE };
enum { COLOURS_BRIGHT, COLOURS_LIGHT, COLOURS_COLOURBLIND, COLOURS_DARK };
enum { EFFECTS_FULL, EFFECTS_REDUCED };

typedef struct SettingInfo {
    const char *name;
    const char *help;
    const char *choices[MAX_CHOICES]; /* none for a key, whose value is its character or 0 */
    int usual;
} SettingInfo;

extern const SettingInfo SETTINGS[SETTING_COUNT];

typedef struct Settings {
    int values[SETTING_COUNT];
    char name[PLAYER_NAME_SIZE];
} Settings;

Settings settings_usual(void);

/* Takes every line that it understands, and reports the first that it does not. */
bool settings_parse(Settings *settings, Slice text, Error *error);
bool settings_load(Settings *settings, const char *path, FileError *failure);

/* Keeps the lines that it does not understand, and never writes over a file that it cannot read. */
bool settings_save(const Settings *settings, const char *path, FileError *failure);

int setting_choice_count(Setting setting);

/* Returns -1 if it has no such choice. */
int setting_choice_named(Setting setting, Slice name);
Line setting_describe(Setting setting, int value);

#endif
