#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/files.hpp"

#include <two_swords/saves/storage.hpp>

using namespace two_swords;

namespace {

namespace fs = std::filesystem;

War war_of_the_sample() {
    War war{.terms = {Contest::fairies, 45, {"swarm"}, {{-1, 2}}}, .called_draws = 1, .seed = ~std::uint64_t{0}};
    war.players[Participant::one] = {"Zoë & co", {}, HeroId::purple, 12, 5, 1, 31, 7, {}, 1, true};
    war.players[Participant::two] = {"Bo", Skill::hard, HeroId::yellow, 6, 3, 0, 44};
    war.players[Participant::one].items[Item::bow] = 1;
    war.players[Participant::one].items[Item::flask] = 2;
    war.players[Participant::two].items[Item::badge] = 1;
    war.history = {{"Glade",
                    Participant::one,
                    4210,
                    {{HeroId::green, {26, 2, 61}, 3, 9, 0, 10, 9}, {HeroId::yellow, {12, 0, 30}, 3, 2, 0, 20, 2}}},
                   {"Glade",
                    {},
                    36000,
                    {{HeroId::purple, {8, 1, 80}, 5, 8, 0, 10, 12}, {HeroId::yellow, {8, 3, 34}, 2, 6, 0, 10, 6}}}};
    return war;
}

Records records_of_the_sample() {
    return {{{"Zoë", HeroId::purple, 3, 1, 14, 9, 2, {41, 7, 22, 80, 1130}},
             {"Bo", HeroId::yellow, 1, 3, 9, 14, 2, {33, 11, 15, 52, 2405}}},
            {{"Zoë", "Bo", 3, 14}, {"Bo", "Zoë", 1, 9}}};
}

std::string war_sample() {
    return read_file("tests/formats/samples/war-1.xml");
}
std::string profiles_sample() {
    return read_file("tests/formats/samples/profiles-1.xml");
}

std::string edited_save(std::string text, std::string_view from, std::string_view to) {
    REQUIRE(text.find(from) != std::string::npos);
    return text.replace(text.find(from), from.size(), to);
}

std::string told_by(Storage& storage) {
    std::string all;
    for (const std::string& message : storage.take_messages())
        all += message + "\n";
    return all;
}

bool mentions(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

std::string save_everything(const fs::path& folder) {
    Storage storage{folder};
    storage.settings().options.music_volume = 35;
    storage.save();
    storage.save_records([](Records& records) { records = records_of_the_sample(); });
    storage.save_war(war_of_the_sample());
    return told_by(storage);
}

// Returns what the player is told on launch.
std::string check_everything_is_there(const fs::path& folder) {
    Storage storage{folder};
    CHECK(storage.settings().options.music_volume == 35);
    CHECK(storage.records() == records_of_the_sample());
    CHECK(storage.war() == war_of_the_sample());
    return told_by(storage);
}

std::string change_everything(const fs::path& folder) {
    Storage storage{folder};
    storage.settings().options.music_volume = 90;
    storage.save();
    storage.save_records([](Records& records) { records = {{{.name = "Somebody new"}}}; });
    War war = war_of_the_sample();
    war.history.clear();
    storage.save_war(war);
    return storage.war() == war ? told_by(storage) : "the war in memory is wrong";
}

constexpr std::array saved_names{"settings.xml", "profiles.xml", "war.xml"};

} // namespace

TEST_CASE("a saved war keeps any variant, whatever its id") {
    const TempFolder folder;
    Storage storage{folder.path()};
    War war = war_of_the_sample();
    for (const VariantIds& variants : {VariantIds{"goal", "swarm", "3_lives"}, VariantIds{"fully_armed"}}) {
        war.terms.variants = variants;
        storage.save_war(war);
        CHECK(Storage{folder.path()}.war() == war);
    }
}

TEST_CASE("the first launch makes the folder and writes the settings, and has nothing to say") {
    const TempFolder folder;
    Storage storage{folder.path() / "new"};
    CHECK(mentions(read_file(folder.path() / "new/settings.xml"), "<settings version=\"1\">"));
    CHECK(storage.records() == Records{});
    CHECK_FALSE(storage.war());
    CHECK(told_by(storage).empty());
}

TEST_CASE("everything saved is there after a restart, in a folder with spaces and non-ASCII letters") {
    const TempFolder folder;
    const fs::path data = folder.path() / u8"Spiele für Zoë/二 つ";
    CHECK(save_everything(data).empty());
    CHECK(check_everything_is_there(data).empty());
}

TEST_CASE("version 1 of the war and of the profiles reads as it always did") {
    const TempFolder folder;
    folder.write("war.xml", war_sample());
    folder.write("profiles.xml", profiles_sample());
    Storage storage{folder.path()};
    CHECK(storage.war() == war_of_the_sample());
    CHECK(storage.records() == records_of_the_sample());
    CHECK(told_by(storage).empty());
}

TEST_CASE("a new war keeps no rounds of the one it replaces, and a finished one is gone for good") {
    const TempFolder folder;
    save_everything(folder.path());
    War fresh = war_of_the_sample();
    fresh.history.clear();
    Storage{folder.path()}.save_war(fresh);
    CHECK(Storage{folder.path()}.war() == fresh);
    War won = war_of_the_sample();
    won.players[Participant::one].reserve = won.terms.goal;
    Storage{folder.path()}.save_war(won);
    CHECK_FALSE(Storage{folder.path()}.war());
    CHECK_FALSE(exists(folder.path() / "war.xml.bak"));
}

TEST_CASE("when saving fails the player is told, and nothing that was saved is lost") {
    const TempFolder folder;
    save_everything(folder.path());
    const auto change = [&] { return change_everything(folder.path()); };
    ChildOutcome outcome;
    SECTION("on a full disk") {
        outcome = with_full_disk(40, false, change);
    }
    SECTION("in a read-only folder") {
        outcome = with_read_only(folder.path(), change);
    }
    for (const std::string name : saved_names) {
        INFO(outcome.said);
        CHECK(mentions(outcome.said, name + " was not saved: "));
    }
    CHECK(check_everything_is_there(folder.path()).empty());
}

TEST_CASE("a kill in the middle of saving loses nothing that was saved") {
    const TempFolder folder;
    save_everything(folder.path());
    CHECK(with_full_disk(40, true, [&] { return change_everything(folder.path()); }).killed_by == SIGKILL);
    CHECK(check_everything_is_there(folder.path()).empty());
}

TEST_CASE("a damaged file is set aside, the last good copy takes its place, and the player is told once") {
    const std::string name = GENERATE(from_range(saved_names));
    const std::string damage = GENERATE(std::string{}, std::string(500, '\0'), war_sample().substr(0, 300),
                                        std::string{"<?xml version=\"1.0\"?>"}, std::string{"<recipe/>"});
    const TempFolder folder;
    save_everything(folder.path());
    folder.write(name, damage);

    const std::string told = check_everything_is_there(folder.path());
    CHECK(told.starts_with(name + ", line "));
    CHECK(mentions(told, "It is kept as " + name + ".damaged. The last good copy is used."));
    CHECK(read_file(folder.path() / (name + ".damaged")) == damage);
    CHECK(check_everything_is_there(folder.path()).empty());
}

TEST_CASE("with no good copy a damaged file gives way to the defaults, and never replaces an earlier damaged one") {
    const TempFolder folder;
    for (const char* damage : {"<first", "<second"}) {
        folder.write("profiles.xml", damage);
        Storage storage{folder.path()};
        CHECK(storage.records() == Records{});
        CHECK(mentions(told_by(storage), "Starting afresh."));
    }
    CHECK(read_file(folder.path() / "profiles.xml.damaged") == "<first");
    CHECK(read_file(folder.path() / "profiles.xml.damaged-2") == "<second");
}

TEST_CASE("a round won by someone who is not in the war counts as a draw, and the player is told") {
    const TempFolder folder;
    folder.write("war.xml", edited_save(war_sample(), "winner=\"p1\"", "winner=\"p3\""));
    Storage storage{folder.path()};
    CHECK_FALSE(storage.war().value().history.front().winner);
    CHECK(mentions(told_by(storage), "the winner must be none, p1 or p2"));
}

TEST_CASE("a file from a newer version is never overwritten or removed") {
    const TempFolder folder;
    const std::string newer = edited_save(war_sample(), "war version=\"1\"", "war version=\"2\"");
    std::optional<Storage> storage;
    SECTION("if it was there at launch") {
        folder.write("war.xml", newer);
        storage.emplace(folder.path());
        CHECK_FALSE(storage->war());
        CHECK(mentions(told_by(*storage), "war.xml is from a newer version"));
    }
    SECTION("or has come since") {
        storage.emplace(folder.path());
        folder.write("war.xml", newer);
    }
    storage->save_war(war_of_the_sample());
    CHECK(Storage{folder.path()}.wars() == std::vector{war_of_the_sample()});
    CHECK(read_file(folder.path() / "war.xml") == newer);
}

TEST_CASE("a file that cannot be read is neither set aside nor overwritten") {
    const TempFolder folder;
    const auto inside = folder.write("profiles.xml/note", "kept");
    CHECK(mentions(change_everything(folder.path()), "profiles.xml was not saved"));
    CHECK(read_file(inside) == "kept");
}

TEST_CASE("one bad value costs only that value, and the player is told its line") {
    const TempFolder folder;
    folder.write("war.xml", edited_save(war_sample(), "gems=\"44\"", "gems=\"44abc\""));
    War expected = war_of_the_sample();
    expected.players[Participant::two].gems = 0;
    Storage storage{folder.path()};
    CHECK(storage.war() == expected);
    CHECK(told_by(storage) ==
          "war.xml, line 7: gems must be a whole number from 0 to 9999, not '44abc'. It was left out.\n");
}

TEST_CASE("a profile whose name is lost keeps its figures") {
    const TempFolder folder;
    folder.write("profiles.xml", edited_save(profiles_sample(), "name=\"Bo\"", GENERATE("name=\" \"", "name=\"Zoë\"")));
    Records expected = records_of_the_sample();
    expected.profiles[1].name = "Stranger 1";
    CHECK(Storage{folder.path()}.records() == expected);
}

TEST_CASE("unknown elements, attributes and comments are skipped, and kept on rewrite") {
    const TempFolder folder;
    const auto with_extras = [](const std::string& text) {
        return edited_save(text, "<wars won=\"1\"",
                           "<!-- Mine -->\n        <medal for=\"valour\"/>\n        <wars mood=\"grim\" won=\"1\"");
    };
    folder.write("profiles.xml", with_extras(profiles_sample()));
    Storage storage{folder.path()};
    CHECK(told_by(storage).empty());
    storage.save_records([](Records& records) { records.profiles[0].wars_won = 4; });
    CHECK(read_file(folder.path() / "profiles.xml") ==
          with_extras(edited_save(profiles_sample(), "won=\"3\"", "won=\"4\"")));
}

TEST_CASE("a file saved in Latin-1 is read, and rewritten as UTF-8") {
    const TempFolder folder;
    folder.write(
        "profiles.xml",
        "<?xml version='1.0' encoding='ISO-8859-1'?><profiles version='1'><profile name='Zo\xEB'/></profiles>");
    Storage storage{folder.path()};
    storage.save_records([](Records&) {});
    const std::string rewritten = read_file(folder.path() / "profiles.xml");
    CHECK(mentions(rewritten, "Zoë"));
    CHECK_FALSE(mentions(rewritten, "8859"));
}

TEST_CASE("a war of four keeps its teams and feats, and leaves nothing behind when a duel takes its file") {
    const TempFolder folder;
    folder.write("war.xml", read_file("tests/formats/samples/war-1-teams.xml"));
    Storage storage{folder.path()};
    CHECK(told_by(storage).empty());
    War war = storage.war().value();
    CHECK(team_of(war, Participant::four) == Participants::of(Participant::two, Participant::four));
    CHECK(war.players[Participant::four].bot == Skill::hard);
    CHECK(war.history.at(0).showings[Participant::three].tally.own_blast_damage == 8);

    ++war.called_draws;
    for (const War& next : {war, war_of_the_sample(), war}) {
        storage.save_war(next);
        CHECK(Storage{folder.path()}.war() == next);
    }
}

TEST_CASE("a war whose players are all partners, or has a gap in its seats, is told of and can be played") {
    const std::string sample = read_file("tests/formats/samples/war-1-teams.xml");
    const std::string first_moved = edited_save(sample, R"(number="2")", R"(number="1")");
    const TempFolder folder;
    const bool has_gap = GENERATE(false, true);
    folder.write("war.xml", has_gap ? edited_save(sample, R"(seat="p3")", R"(seat="p5")")
                                    : edited_save(first_moved, R"(number="2")", R"(number="1")"));
    Storage storage{folder.path()};
    CHECK(mentions(told_by(storage), has_gap ? R"(no <player seat="p3">)" : "cannot all be on one team"));
    CHECK(storage.war().value().players.size() == 4);
    CHECK(captains(*storage.war()).size() > 1);
}

TEST_CASE("the pads calibrated in seats three and four are kept, and can be forgotten") {
    const TempFolder folder;
    Storage storage{folder.path()};
    Bindings& bindings = storage.settings().bindings[Seat::four];
    PadLayout layout{"a joystick"};
    layout.table[PlayerAction::attack] = {{Source::button, 7}};
    bindings.set_layout(layout);
    storage.save();
    CHECK(Storage{folder.path()}.settings().bindings[Seat::four].pads == std::vector{layout});
    storage.settings().bindings[Seat::four].forget_layout(layout.model);
    storage.save();
    CHECK(Storage{folder.path()}.settings().bindings[Seat::four].pads.empty());
}
