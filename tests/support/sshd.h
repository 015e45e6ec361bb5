/*
 * A real OpenSSH server for one test, on loopback, with throwaway keys. "ssh -F ssh_config game"
 * reaches it with the key in the file "user".
 */
#ifndef BREAKOUT_SUPPORT_SSHD_H
#define BREAKOUT_SUPPORT_SSHD_H

#include "support/rig.h"

/* `more` is a command that prints the end of the server's configuration. */
Rig *start_server(const char *more);

/* Follows that section of the hosting page, with this user, and "games" for /var/games. The game
 * gets `options` as well. */
Rig *start_server_from_manual(const char *section, const char *options);

/* This also happens when the process exits. */
void stop_server(void);

#endif
