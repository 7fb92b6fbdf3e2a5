#include "support/catch.hpp"

#include <two_swords/core/pool.hpp>

#include <vector>

using namespace two_swords;

TEST_CASE("a pool that is given another holds just the other's items, whether it had more or fewer") {
    const auto counting = [](int first, int count) {
        Pool<int, 4> pool{};
        for (int step = 0; step < count; ++step)
            pool.add(first + step);
        return pool;
    };
    Pool<int, 4> pool = counting(10, GENERATE(0, 1, 4));
    pool = counting(20, 2);
    CHECK(std::vector(pool.begin(), pool.end()) == std::vector{20, 21});
}
