/* The levels being edited, and every step that can be undone. */
#ifndef BREAKOUT_EDITOR_DOCUMENT_H
#define BREAKOUT_EDITOR_DOCUMENT_H

#include "levels/level_set.h"
#include "levels/pack/pack_writer.h"

enum { MAX_HISTORY = 200, MAX_DOCUMENT_LEVELS = 5000, MAX_DOCUMENT_BRICKS = 200000 };

/* One edit: it removes `removed` levels at `index`, and inserts its own. Undo is a splice too. */
typedef struct Splice {
    int index, removed;
    Level *levels;
    int count;
    PackHeading heading; /* afterwards */
    int selected;        /* afterwards */
    int revision;        /* afterwards */
} Splice;

typedef struct History {
    Splice *steps;
    int count;
} History;

typedef struct Document {
    PackHeading heading;
    Level *levels; /* at least one, each with its bricks in reading order */
    int count;
    int selected;
    History undo, redo;
    int revision, saved_revision, last_revision;
} Document;

/* Adds a level while a document is being built. It takes the level over, and cannot be undone. */
void document_append(Document *document, Level level);
void document_destroy(Document *document);

static inline const Level *document_level(const Document *document)
{
    return &document->levels[document->selected];
}

static inline bool document_is_changed(const Document *document)
{
    return document->revision != document->saved_revision;
}

/*
 * These take the level over, and refuse it if the document would pass its limits. With `amends`,
 * one undo takes back both this change and the one before.
 */
bool document_replace(Document *document, Level level, bool amends);
bool document_insert(Document *document, Level level);

/* Inserts all its levels, as one step. */
bool document_insert_set(Document *document, const LevelSet *set);

/* A level's name, which the format has on the "level:" line and not among its keywords. */
extern const Attribute LEVEL_NAME;

/* Sets a keyword of the pack or of the selected level. The bricks stay centred in a new field. */
bool document_set(Document *document, const Attribute *keyword, Slice value, bool amends,
                  Error *error);

/* An empty level, in which bricks will drop capsules as often as in the campaign. */
Level document_new_level(void);

/* These return whether there was anything to do. */
bool document_delete(Document *document);
bool document_move(Document *document, int direction);
bool document_undo(Document *document);
bool document_redo(Document *document);

#endif
