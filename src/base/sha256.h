/* The SHA-256 hash of FIPS 180-4, by which OpenSSH names a key. */
#ifndef BREAKOUT_BASE_SHA256_H
#define BREAKOUT_BASE_SHA256_H

#include "base/text.h"

enum { SHA256_SIZE = 32 };

void sha256(Slice message, uint8_t digest[SHA256_SIZE]);

#endif
