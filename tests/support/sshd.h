/*
 * A real OpenSSH server for one test, on loopback, with throwaway keys. "ssh -F ssh_config game"
 * reaches it with the key in the file "user".
 */
#ifndef BREAKOUT_TERMINAL_SSHD_H
#define BREAKOUT_TERMINAL_SSHD_H

/* `more` is a command that prints the end of the server's configuration. */
void start_server(const char *more);

/* Follows that section of the hosting page, with this user, and "games" for /var/games. */
void start_server_from_manual(const char *section);

#endif
