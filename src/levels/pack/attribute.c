#include "levels/pack/attribute.h"

bool attribute_refuse(const Attribute *attribute, Slice value, int line, Error *error)
{
    if (attribute->expected)
        return error_at(error, line, "'%s' takes %s, not '%.*s'", attribute->name,
                        attribute->expected, QUOTED(value));
    return error_at(error, line, "'%s' takes a number from %d to %d, not '%.*s'", attribute->name,
                    attribute->least, attribute->most, QUOTED(value));
}

const char *no_or_yes(int index)
{
    static const char *const WORDS[] = {"no", "yes", NULL};
    return WORDS[index];
}
