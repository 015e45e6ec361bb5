#include "sshd.h"

#include "driver.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static Rig *server;

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(probe, (struct sockaddr *)&address, size) == 0 &&
              getsockname(probe, (struct sockaddr *)&address, &size) == 0);
    close(probe);
    return ntohs(address.sin_port);
}

static void stop_server(void)
{
    kill(server->pid, SIGTERM);
    rig_stop(server);
}

void start_server(const char *more)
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
    ck_assert_msg(made.status == 0, "%.500s", made.err.text);
    server = rig_start((RigSetup){0}, "exec /usr/sbin/sshd -D -e -f \"$PWD/sshd_config\"");
    ck_assert(atexit(stop_server) == 0);
    while (!rig_shows(server, "listening") && !server->exited)
        rig_pump(server);
    ck_assert_msg(!server->exited, "%.1000s", server->transcript);
}

void start_server_from_manual(const char *section)
{
    const Result prepared =
        shell("sed -n '/^.Sh %s/,/ClientAliveInterval/p' \"$SOURCE/man/breakout-hosting.7\" |\n"
              "sed -e \"s/ play\\b/ $(id -un)/; s/User nobody/User $(id -un)/; "
              "s,/var/games,$PWD/games,\" "
              "-e \"s,/usr/local/bin/breakout,$(command -v breakout),\" >manual\n"
              "grep '^install ' manual | sh",
              section);
    ck_assert_msg(prepared.status == 0, "%.500s", prepared.err.text);
    start_server("sed -n '/^Match User/,$p' manual");
}
