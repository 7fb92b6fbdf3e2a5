#include "desk.hpp"

#include <two_swords/core/random.hpp>
#include <two_swords/input/calibration.hpp>

#include <set>

namespace two_swords {
namespace {

struct KeyBench {
    PerSeat<Bindings> bindings = default_bindings();
    KeyEditor first{bindings, Seat::one, us_layout};
    KeyEditor second{bindings, Seat::two, us_layout};
};

Control one_key(std::string_view name) {
    return keys_called(name).at(0);
}

} // namespace

TEST_CASE("there are five different presets for moving and five for actions") {
    for (KeyGroup group : every<KeyGroup>()) {
        std::set<std::string> names;
        for (int preset = 0; preset < 5; ++preset) {
            PerSeat<Bindings> nothing_bound;
            const KeyEditor keys{nothing_bound, Seat::one, us_layout};
            CHECK_FALSE(keys.use_preset(group, preset));
            CHECK(keys.preset(group) == preset);
            names.insert(keys.name(group));
        }
        CHECK(names.size() == 5);
    }
}

TEST_CASE("stepping through presets passes over those that clash, and says why") {
    KeyBench bench;
    CHECK(bench.first.step_preset(KeyGroup::moving, 1) == "You need [F] for Attack.");
    CHECK(bench.first.name(KeyGroup::moving) == "IJKL");
    CHECK(bench.first.step_preset(KeyGroup::moving, 1) == "Player 2 has [Up] for Up.");
    CHECK(bench.first.name(KeyGroup::moving) == "Num 8456");
    CHECK(bench.first.name(KeyGroup::acting) == "F G H T");
}

TEST_CASE("binding a key that the player already uses swaps the two") {
    KeyBench bench;
    CHECK_FALSE(bench.first.bind(PlayerAction::attack, one_key("w")));
    CHECK(bench.first.name(KeyGroup::acting) == "W G H T");
    CHECK(bench.first.name(KeyGroup::moving) == "FASD");
}

TEST_CASE("a key that the other player or the game holds is refused, with the reason") {
    KeyBench bench;
    CHECK(bench.second.bind(PlayerAction::attack, one_key("g")) == "Player 1 has [G] for Bomb.");
    CHECK(bench.second.add(PlayerAction::attack, one_key("f10")) == "[F10] is kept for screenshots.");
    CHECK(bench.first.bind(PlayerAction::pause, one_key("f")) == "You need [F] for Attack.");
    CHECK(bench.bindings == default_bindings());
}

TEST_CASE("no run of changes gives a key two meanings or leaves a button without a key") {
    KeyBench bench;
    Random random{7};
    for (int change = 0; change < 500; ++change) {
        const KeyEditor& keys = random.chance(50) ? bench.first : bench.second;
        const auto action = static_cast<PlayerAction>(random.below(count_of<PlayerAction>));
        const Control key{Source::key, random.between(SDL_SCANCODE_A, SDL_SCANCODE_Z)};
        if (random.chance(20))
            keys.step_preset(is_move(action) ? KeyGroup::moving : KeyGroup::acting, 1);
        else
            random.chance(50) ? keys.bind(action, key) : keys.add(action, key);

        std::set<int> seen;
        bool sound = true;
        for (Seat key_set : key_sets) {
            const Bindings& player = bench.bindings[key_set];
            for (PlayerAction each : every<PlayerAction>()) {
                sound = sound && (each == PlayerAction::pause || !player.keys[each].empty());
                for (Control bound : player.keys[each])
                    sound = sound && seen.insert(bound.index).second;
            }
        }
        REQUIRE(sound);
    }
}

} // namespace two_swords
