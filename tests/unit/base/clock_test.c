#include "base/clock.h"
#include "support/test.h"

TEST(numbers_drawn_one_straight_after_another_differ)
{
    uint64_t numbers[1000];
    for (int i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = unique_number();
    for (int i = 1; i < COUNT_OF(numbers); i++)
        ck_assert_uint_ne(numbers[i], numbers[i - 1]);
}
END_TEST
