#include "racing.h"

void put_stairs(void)
{
    put_file("stairs.pack", "breakout pack 1\nname: Stairwell\nlevel: Up\nat 0 12 78: red\n"
                            "level: Down\nat 0 13 78: blue\n");
}

void start_in_club(const char *name, const char *arguments)
{
    start(line_format("exec breakout --club=club --name=%s %s", name, arguments).text);
}

void serve_and_see(const char *text)
{
    see("space serves");
    type_and_see(" ", text);
}

Result printed_records(void)
{
    return shell("breakout --club=club --records | cut -f1-4");
}
