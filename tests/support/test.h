/* Check tests that register themselves, so that none can be left out of its suite. */
#ifndef BREAKOUT_SUPPORT_TEST_H
#define BREAKOUT_SUPPORT_TEST_H

#include "base/util.h"

#include <check.h>
#include <string.h>

void test_register(const TTest *test, int runs);

/* The body runs with `_i` from 0 to runs - 1, which Check prints on a failure: a row or a seed. */
#define TEST_EACH(name, runs)                                                                      \
    static const TTest *name;                                                                      \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        test_register(name, runs);                                                                 \
    }                                                                                              \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

#define ASSERT_CONTAINS(text, part)                                                                \
    ck_assert_msg(strstr((text), (part)), "'%s' is not in '%.1500s'", (part), (text))

#define ASSERT_LACKS(text, part)                                                                   \
    ck_assert_msg(!strstr((text), (part)), "'%s' is in '%.1500s'", (part), (text))

#define ASSERT_BETWEEN(value, least, most)                                                         \
    ck_assert_msg((value) >= (least) && (value) <= (most), #value " is %lld", (long long)(value))

#endif
