/* Whole files, in and out of memory. */
#ifndef BREAKOUT_BASE_FILE_H
#define BREAKOUT_BASE_FILE_H

#include "base/paths.h"
#include "base/text.h"

#include <stdio.h>

typedef struct Bytes {
    char *data; /* the holder frees it */
    size_t length;
} Bytes;

static inline Slice bytes_slice(Bytes bytes)
{
    return (Slice){bytes.data, bytes.length};
}

Bytes bytes_copy(Slice slice);

/* `capacity` is the size of the allocation, which grows as needed. */
void bytes_append(Bytes *bytes, size_t *capacity, Slice more);

/* An error, together with the file that it is about. */
typedef struct FileError {
    Path file; /* empty if the file's path could not be worked out */
    Error error;
} FileError;

static inline bool file_error_found(const FileError *failure)
{
    return failure->error.cause[0] != '\0';
}

static inline void file_error_print(const FileError *failure)
{
    error_print(&failure->error, failure->file.text[0] ? failure->file.text : "breakout");
}

/* Reads a file of at most `most_mebibytes`; "-" is standard input. */
bool file_read(const char *path, int most_mebibytes, Bytes *bytes, Error *error);

/* Fails if the bytes are binary or UTF-16. */
bool file_check_text(Slice text, Error *error);

/*
 * These two are for the game's own files, and refuse a pipe or a device. On failure,
 * file_open_regular returns -1 and sets errno.
 */
int file_open_regular(const char *path, int flags, Error *error);
bool file_read_regular(const char *path, int most_mebibytes, Bytes *text, Error *error);

/* Whether it is a regular file with only one hard link, so that writing changes no other file. */
bool file_is_plain(int descriptor);

/* Writes what follows the first `written` bytes of `text`, and counts it. Failure sets errno. */
bool file_catch_up(int descriptor, size_t *written, Slice text);

/* When the file was last written, in nanoseconds, or 0 if there is none. */
int64_t file_time(const char *path);

/* A number that changes whenever the file does, or 0 if there is no file. */
uint64_t file_stamp(const char *path);

/* Makes the folders that lead to `path`. On failure, errno says why. */
bool file_make_folders(const char *path);

/* A FileWriter need not check its writes, because the stream remembers a failure. */
typedef void FileWriter(FILE *stream, const void *content);

/* What `writer` writes, in memory. */
Bytes bytes_written(FileWriter *writer, const void *content);

/*
 * Replaces the file atomically: it holds either its old content or all that `writer` wrote. Missing
 * folders are made, the file's owner and mode are kept, and a symbolic link is followed.
 */
bool file_replace(const char *path, FileWriter *writer, const void *content, Error *error);
bool file_replace_with(const char *path, Slice content, Error *error);

/* The same, but it returns the new file, open for writing, or -1. */
int file_replace_and_open(const char *path, Slice content, Error *error);

#endif
