// Follows docs/modding.md, taking its commands and files from the page itself.
#include "support/catch.hpp"
#include "support/game/program.hpp"
#include "support/game/sofa.hpp"

#include <two_swords/content/catalogue.hpp>
#include <two_swords/text/text.hpp>

#include <nlohmann/json.hpp>

#include <regex>

namespace two_swords {
namespace {

// What is between each pair of fences, in order.
std::vector<std::string> blocks_of_modding_page() {
    std::vector<std::string> blocks;
    bool is_inside = false;
    std::istringstream page{read_file("docs/modding.md")};
    for (std::string line; std::getline(page, line);) {
        const bool is_fence = line.starts_with("```");
        is_inside = is_inside != is_fence;
        if (is_inside && is_fence) blocks.emplace_back();
        if (is_inside && !is_fence) blocks.back() += line + '\n';
    }
    return blocks;
}

struct Modder : Program {
    std::vector<std::string> blocks = blocks_of_modding_page();
    std::string last_output;

    // The page works beside the folder, and its `play` is simulated.
    void follow(const std::string& commands) {
        for (const std::string_view line : split(trim(commands), '\n')) {
            std::vector<std::string> words;
            for (const std::string_view word : split(line, ' '))
                words.push_back(word.starts_with("moonfall") ? (folder.path() / word).string()
                                                             : std::string{word == "play" ? "simulate" : word});
            words.erase(words.begin());
            if (words[1] == "analyse") words.insert(words.end(), {"--rounds", "2"});
            const Outcome outcome = run(words);
            INFO(line);
            REQUIRE(outcome.err.empty());
            REQUIRE(outcome.status == exit_success);
            last_output = outcome.out;
        }
    }
};

} // namespace

TEST_CASE_METHOD(Modder, "the modding page makes a mod, which plays from one file in a fresh data folder") {
    follow(blocks.at(0));
    write("moonfall/rules.xml", blocks.at(1));
    write("moonfall/tune.ogg", read_file("docs/example_tune.ogg"));
    const std::string map = read_file(folder.path() / "moonfall/moonfall.tmx");
    write("moonfall/moonfall.tmx",
          std::regex_replace(map, std::regex{R"(<property name="theme"[^>]*>)"}, blocks.at(2)));
    follow(blocks.at(3));
    CHECK(nlohmann::json::parse(last_output).at("players").at(0).at("hero") == "teal");
    follow(blocks.back());

    std::string pack = (folder.path() / "moonfall.pack").string();
    remove_all(folder.path() / "moonfall");
    Sofa friends;
    friends.game.handle({.drop = {.type = SDL_DROPFILE, .file = pack.data()}});
    for (int waits = 0; waits < 100'000 && friends.context.notices.waiting().empty(); ++waits)
        friends.wait(1);
    CHECK(friends.context.notices.waiting().at(0).words.starts_with("Moonfall is now among the arenas"));
    const Level level = load_level(find_level("moonfall", friends.context.folders), friends.context.folders);
    CHECK((level.tune && *level.tune == read_file("docs/example_tune.ogg")));
    CHECK(level.skin != Skin{});

    friends.press({"Return"});
    friends.couch.wait_for("setup");
    friends.wait(1_seconds);
    friends.press({"Down", "Down", "Down", "Down", "Down", "Down", "Down", "Right"}); // The Mod row.
    friends.press({"Up", "Up", "Up", "Up", "Up", "Up", "Up", "Return"});
    friends.couch.wait_for("select");
    friends.press({"S", "S", "F", "F", ",", ","}); // The new hero is below the six.
    friends.couch.wait_for("arena");
    friends.wait(1_seconds);
    friends.press({"Return"});
    friends.couch.wait_for("round");
    const War& war = friends.storage.war().value();
    CHECK(name_of(war.players[Participant::one].hero) == "teal");
    CHECK(war.terms.mod.value().name == "Moonfall");
    CHECK(friends.context.tuning->changed_by.empty());
}

} // namespace two_swords
