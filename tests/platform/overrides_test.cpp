#include "support/catch.hpp"

#include <two_swords/platform/overrides.hpp>

namespace two_swords {

TEST_CASE("of many bad files the first two are named, each once, and the rest get one notice") {
    RefusedOverrides refused;
    for (const char* file : {"a", "a", "b", "c", "d", "e"})
        refused.add(file, file);
    const std::vector<std::string> messages = refused.take_messages();
    REQUIRE(messages.size() == 3);
    CHECK(messages[0] + messages[1] == "ab");
    CHECK_THAT(messages[2], Catch::StartsWith("More of your files"));
}

} // namespace two_swords
