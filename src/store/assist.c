#include "store/assist.h"

#include <stdio.h>
#include <string.h>

const char *const ASSIST_NAMES[ASSIST_COUNT] = {"", "slow", "practice"};

static const char *const SUFFIXES[ASSIST_COUNT] = {"", " (slow)", " (practice)"};

Assist category_assist(const Category *category)
{
    const size_t length = strlen(category->pack);
    for (Assist assist = ASSIST_SLOW; assist < ASSIST_COUNT; assist++) {
        const size_t suffix = strlen(SUFFIXES[assist]);
        if (length >= suffix && strcmp(category->pack + length - suffix, SUFFIXES[assist]) == 0)
            return assist;
    }
    return ASSIST_NONE;
}

void category_add_assist(Category *category, Assist assist)
{
    const Assist before = category_assist(category);
    if (assist <= before)
        return;
    /* A long name is cut, since the suffix must never be. */
    const Slice plain = {category->pack, strlen(category->pack) - strlen(SUFFIXES[before])};
    char name[NAME_SIZE];
    text_copy_printable(name, sizeof name - strlen(SUFFIXES[assist]), plain);
    const size_t length = strlen(name);
    memcpy(category->pack, name, length);
    snprintf(category->pack + length, sizeof category->pack - length, "%s", SUFFIXES[assist]);
}
