#include "support/sshd.h"

#include "support/rig.h"
#include "support/sandbox.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static Rig *server;

/* The benchmarks use this file too, and they do not link Check. */
static void require(bool met, const char *complaint)
{
    if (!met) {
        fprintf(stderr, "sshd: %.1000s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    require(bind(probe, (struct sockaddr *)&address, size) == 0 &&
                getsockname(probe, (struct sockaddr *)&address, &size) == 0,
            "no port is free");
    close(probe);
    return ntohs(address.sin_port);
}

void stop_server(void)
{
    if (!server)
        return;
    kill(server->pid, SIGTERM);
    rig_stop(server);
    server = NULL;
}

Rig *start_server(const char *more)
{
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755); /* as root, sshd insists on it */
    const int port = free_port();
    const Result made = shell(
        "set -e; for key in host user; do ssh-keygen -q -t ed25519 -N '' -f $key; done\n"
        "printf '%%s\\n' 'ListenAddress 127.0.0.1:%d' \"HostKey $PWD/host\" 'PidFile none' \\\n"
        " \"AuthorizedKeysFile $PWD/user.pub\" 'AuthenticationMethods publickey' 'StrictModes no' "
        "\\\n"
        " \"SetEnv HOME=$PWD LANG=C.UTF-8\" 'Subsystem sftp internal-sftp' >sshd_config\n"
        "printf '%%s\\n' 'HostName 127.0.0.1' 'Port %d' \"IdentityFile $PWD/user\" 'BatchMode yes' "
        "\\\n"
        " 'IdentitiesOnly yes' 'IdentityAgent none' \"UserKnownHostsFile $PWD/known\" >ssh_config\n"
        "echo \"[127.0.0.1]:%d $(cat host.pub)\" >known; %s >>sshd_config",
        port, port, port, more);
    require(made.status == 0, made.err.text);
    server = rig_start((RigSetup){0}, "exec /usr/sbin/sshd -D -e -f \"$PWD/sshd_config\"");
    require(atexit(stop_server) == 0, "it could not be stopped");
    while (!rig_shows(server, "listening") && !server->exited)
        rig_pump(server);
    require(!server->exited, server->transcript);
    return server;
}

Rig *start_server_from_manual(const char *section, const char *options)
{
    const Result prepared =
        shell("sed -n '/^.Sh %s/,/ClientAliveInterval/p' \"$SOURCE/man/breakout-hosting.7\" |\n"
              "sed -e \"s/ play\\b/ $(id -un)/; s/User nobody/User $(id -un)/; "
              "s,/var/games,$PWD/games,\" "
              "-e \"s,/usr/local/bin/breakout,$(command -v breakout) %s,; s,SetEnv,& HOME=$PWD,\" "
              ">manual\n"
              "grep '^install ' manual | sh",
              section, options);
    require(prepared.status == 0, prepared.err.text);
    return start_server("sed -n '/^Match User/,$p' manual");
}
