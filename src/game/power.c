#include "game/power.h"

const PowerInfo POWERS[POWER_COUNT] = {
    [POWER_WIDE] = {.name = "wide"},       [POWER_BALL] = {.name = "ball"},
    [POWER_SPLIT] = {.name = "split"},     [POWER_LASER] = {.name = "laser"},
    [POWER_STICKY] = {.name = "sticky"},   [POWER_ENERGY] = {.name = "energy"},
    [POWER_EXPLOSIVE] = {.name = "blast"}, [POWER_SLOW] = {.name = "slow"},
    [POWER_FLOOR] = {.name = "floor"},     [POWER_LIFE] = {.name = "life"},
    [POWER_GOLD] = {.name = "gold"},       [POWER_MAGNET] = {.name = "magnet"},
    [POWER_JOKER] = {.name = "joker"},     [POWER_200] = {.name = "200"},
    [POWER_500] = {.name = "500"},         [POWER_1000] = {.name = "1000"},
    [POWER_2000] = {.name = "2000"},       [POWER_5000] = {.name = "5000"},
    [POWER_10000] = {.name = "10000"},     [POWER_NARROW] = {.name = "narrow"},
    [POWER_FAST] = {.name = "fast"},       [POWER_WEAK] = {.name = "weak"},
    [POWER_FREEZE] = {.name = "freeze"},   [POWER_DARK] = {.name = "dark"},
    [POWER_CHAOS] = {.name = "chaos"},     [POWER_GHOST] = {.name = "ghost"},
    [POWER_JINX] = {.name = "jinx"},       [POWER_TIME] = {.name = "time"},
    [POWER_RESET] = {.name = "reset"},     [POWER_RANDOM] = {.name = "random"},
};
