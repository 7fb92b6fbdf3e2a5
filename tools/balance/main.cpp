// Plays bots against each other and prints the balance figures beside their targets. It runs from the top of the
// source tree. The exit status is 1 if a target is missed or a file is bad, and 2 for bad usage.
#include "sections.hpp"

#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/content/rules_file.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace two_swords {
namespace {

std::vector<std::shared_ptr<const Level>> load_arenas(const std::vector<std::string>& names) {
    const Folders folders{{}, "."};
    std::vector<std::shared_ptr<const Level>> arenas;
    const auto add = [&](const LevelSource& source) {
        arenas.push_back(std::make_shared<const Level>(load_level(source, folders)));
    };
    for (const std::string& name : names)
        add(find_level(name, folders));
    if (names.empty())
        for (const CatalogueEntry& entry : list_arenas(folders))
            add(entry.source);
    if (arenas.empty()) throw std::runtime_error{"there are no arenas in levels/"};
    return arenas;
}

int run_balance(int argc, char** argv) {
    Trial trial;
    std::vector<std::string> all;
    for (const Section& section : balance_sections())
        all.push_back(section.name);
    std::vector<std::string> chosen;
    std::vector<std::string> arenas;
    std::string rules = "assets/rules.xml";

    CLI::App app{"Plays bots against each other and prints the balance figures beside their targets."};
    app.add_option("section", chosen, "Which figures; all of them by default")->check(CLI::IsMember(all));
    app.add_option("--rounds", trial.rounds, "Rounds to each figure (2000; 1000 to an arena, 10000 for invariants)")
        ->check(CLI::Range(1, 1'000'000));
    app.add_option("--arena", arenas, "A name or a path; every shipped arena by default")->allow_extra_args(false);
    app.add_option("--rules", rules, "The rules to play by")->capture_default_str();
    app.add_option("--seed", trial.seed, "The first round's seed")->capture_default_str();
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    trial.tuning = std::make_shared<const Tuning>(load_rules(rules, "assets/rules.xml"));
    trial.arenas = load_arenas(arenas);
    for (const Section& section : balance_sections()) {
        if (!chosen.empty() && std::ranges::find(chosen, section.name) == chosen.end()) continue;
        fmt::print("{}\n", section.name);
        section.run(trial);
    }
    return trial.misses == 0 ? 0 : 1;
}

} // namespace
} // namespace two_swords

int main(int argc, char** argv) {
    try {
        return two_swords::run_balance(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
