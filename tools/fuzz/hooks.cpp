// What libFuzzer calls. It leaves alone the options that begin with two hyphens, so those are ours:
//     --target=NAME    which parser to run
//     --prepare=DIR    only write that target's seeds into DIR/corpus, and DIR/dictionary
#include "mutator.hpp"
#include "targets.hpp"

#include <two_swords/platform/safe_write.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <span>

namespace two_swords::fuzz {
namespace {

Target chosen_target;
std::optional<Mutator> mutator;
std::uint64_t inputs_accepted = 0;

std::string_view option_in(std::span<char*> arguments, std::string_view name) {
    for (const std::string_view argument : arguments)
        if (argument.starts_with(name)) return argument.substr(name.size());
    return {};
}

void prepare(const std::filesystem::path& folder, const std::vector<std::string>& seeds) {
    write_file(folder / "dictionary", dictionary_text(vocabulary_of(seeds)));
    for (std::size_t index = 0; index < seeds.size(); ++index)
        write_file(folder / "corpus" / fmt::format("seed-{}", index), seeds[index]);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
    const std::span arguments{*words, static_cast<std::size_t>(*count)};
    const auto target = parse_name<Target>(option_in(arguments, "--target="));
    if (!target) {
        fmt::print(stderr, "Give --target=NAME, one of {}.\n", all_names<Target>());
        std::exit(2);
    }
    chosen_target = *target;
    const std::vector<std::string> seeds = seeds_for(chosen_target);
    if (const std::string_view folder = option_in(arguments, "--prepare="); !folder.empty()) {
        prepare(folder, seeds);
        std::exit(0);
    }
    mutator.emplace(seeds);
    return std::atexit([] { fmt::print(stderr, "stat::inputs_accepted:          {}\n", inputs_accepted); });
}

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
    Random random{seed};
    if (random.chance(20)) return LLVMFuzzerMutate(data, size, most);
    std::string text{data, size};
    mutator->mutate(text, random);
    return text.copy(data, most);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const bool accepted = run(chosen_target, {data, size});
    inputs_accepted += accepted ? 1 : 0;
    // Only a few refused inputs may join the corpus, or their offspring would crowd out those that get to be played.
    return accepted || size % 64 == 0 ? 0 : -1;
}
// NOLINTEND(readability-identifier-naming)

} // namespace two_swords::fuzz
