#include "support/catch.hpp"

#include <fuzz/bundle.hpp>
#include <fuzz/mutator.hpp>
#include <fuzz/targets.hpp>

namespace two_swords::fuzz {

TEST_CASE("every fuzz target accepts its seeds, and survives a few changes to them") {
    const Target target = GENERATE(from_range(every<Target>()));
    const std::vector<std::string> seeds = seeds_for(target);
    const Mutator mutator{seeds};
    Random random;
    for (std::size_t index = 0; index < seeds.size(); ++index) {
        CAPTURE(name_of(target), index);
        CHECK(run(target, seeds[index]));

        std::string changed = seeds[index];
        while (changed == seeds[index])
            mutator.mutate(changed, random);
        CHECK_NOTHROW(run(target, changed));
    }
    CHECK_FALSE(run(target, "<\x1b\n@@ war.xml\n<"));
}

TEST_CASE("a bundle gives back the files that were put in it") {
    const Bundle bundle{"first\n", {{"a/b.tsx", std::string{"\0\n@", 3}}, {"empty", ""}, {"last", "\n"}}};
    const Bundle again = Bundle::of(bundle.text());
    CHECK(again.first == bundle.first);
    CHECK(again.named == bundle.named);
}

} // namespace two_swords::fuzz
