#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/game/program.hpp"

#include "title/lessons.hpp"

#include <two_swords/match/feats.hpp>

using namespace two_swords;

namespace {

std::string all_that_is_taught(const Tuning& rules, const Variant* misty = nullptr) {
    std::string words;
    for (const BookPage& page : book_pages(rules, misty))
        for (const Lesson& lesson : page.lessons)
            words.append(lesson.title).append(": ").append(lesson.words).append("\n");
    return words;
}

} // namespace

TEST_CASE("How to play teaches each of the newer rules, but not under the classic ones") {
    const char* subject = GENERATE("Grow your blade", "Fling", "prize", "mist", "flies safely home", "safety ends",
                                   "speed is over", "staggers", "friends");
    const Tuning& rules = *shipped_rules();
    CAPTURE(subject);
    CHECK(mentions(all_that_is_taught(rules, variant_with_mist(rules)), subject));
    CHECK_FALSE(mentions(all_that_is_taught(with_variants(rules, {"classic"})), subject));
}

TEST_CASE("How to play starts with the chain, and takes its numbers from the rules") {
    Tuning rules = *shipped_rules();
    rules.fairies_per_rank = 7;
    rules.flee_percent = 30;
    rules.mist_ticks = 42_seconds;
    CHECK(book_pages(rules).front().tab == "The chain");
    for (const char* words : {"every 7 fairies", "30% of their chain", "A mist rises after 42 seconds"})
        CHECK(mentions(all_that_is_taught(rules), words));
}
