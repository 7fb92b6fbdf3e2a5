// A data folder that changes under the game: by a second window, by hand, or by a disk that fails and recovers.
#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/files.hpp"
#include "support/progress.hpp"

#include <two_swords/saves/storage.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace two_swords {
namespace {

War war_between(const std::string& first, const std::string& second, std::uint64_t seed, int goal = 50) {
    War war = make_war({.contest = Contest::wins, .goal = goal}, *shipped_rules(), seed);
    war.players[Participant::one].name = first;
    war.players[Participant::two].name = second;
    return war;
}

War after_a_win(const War& war, Participant winner = Participant::one) {
    return after_a_round(war, EndRound{.winner = winner, .length = 600}).war();
}

int rounds_won(const Storage& storage, std::string_view name) {
    const Profile* profile = find_profile(storage.records(), name);
    return profile ? profile->rounds_won : 0;
}

void wait_a_second(Storage& storage) {
    for (Ticks tick = 0; tick < 1_seconds; ++tick)
        storage.tick();
}

std::string notices_of(Storage& storage) {
    return fmt::format("{}", fmt::join(storage.take_messages(), "\n"));
}

struct SharedFolder : TempFolder {
    std::string read(const char* name) const { return read_file(path() / name); }

    void edit(const char* name, std::string_view from, std::string_view to) const {
        std::string text = read(name);
        REQUIRE(text.find(from) != std::string::npos);
        write(name, text.replace(text.find(from), from.size(), to));
    }
};

// For as long as it lives, no file can grow past that size.
class FullDisk {
public:
    explicit FullDisk(rlim_t room) : handler_{std::signal(SIGXFSZ, SIG_IGN)} {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{room, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        (void)std::signal(SIGXFSZ, handler_);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit before_{};
    void (*handler_)(int);
};

} // namespace

TEST_CASE_METHOD(SharedFolder, "two windows keep each other's wars, records, climbs and settings") {
    Storage left{path()};
    Storage right{path()};
    const War ours = after_a_win(war_between("Ada", "Bo", 1));
    const War theirs = after_a_win(war_between("Ada", "Cy", 2));
    left.settings().options.music_volume = 10;
    right.settings().options.effects_volume = 20;
    left.save_round(ours);
    right.save_round(theirs);
    left.save_climb({.climber = "Ada", .tower = "spire", .seed = 1});
    right.save_climb({.climber = "Ada", .tower = "spire", .seed = 2});
    left.save_climb({.climber = "Ada", .tower = "spire", .seed = 1, .floor = 2});
    left.save_round(after_a_win(ours));

    Storage later{path()};
    CHECK_THAT(later.wars(), Catch::UnorderedEquals(std::vector{after_a_win(ours), theirs}));
    CHECK(rounds_won(later, "Ada") == 3);
    CHECK(victories_over(later.records(), "Ada", "Cy").rounds == 1);
    CHECK(later.climbs().slots.size() == 2);
    CHECK(later.climbs().slots.back().floor == 2);
    CHECK(later.settings().options.music_volume == 10);
    CHECK(later.settings().options.effects_volume == 20);
    CHECK_THAT(notices_of(left) + notices_of(right) + notices_of(later), Catch::Equals(""));
}

TEST_CASE_METHOD(SharedFolder, "a war that two windows both go on with becomes two, and winning one leaves the other") {
    const War start = war_between("Ada", "Bo", 1, 2);
    Storage{path()}.save_war(start);
    Storage left{path()};
    Storage right{path()};
    left.save_round(after_a_win(start));
    right.save_round(after_a_win(start, Participant::two));
    CHECK(notices_of(right) == "This war's file was changed elsewhere. Both are kept: yours is in war-2.xml.");
    left.save_round(after_a_win(after_a_win(start)));
    CHECK(Storage{path()}.wars() == std::vector{after_a_win(start, Participant::two)});
}

TEST_CASE_METHOD(SharedFolder, "a new war replaces the saved one only if nobody has gone on with that") {
    const War saved = war_between("Ada", "Bo", 1);
    Storage playing{path()};
    playing.save_war(saved);
    Storage starting{path()};
    const bool has_gone_on = GENERATE(false, true);
    if (has_gone_on) playing.save_round(after_a_win(saved));
    starting.save_war(war_between("Cy", "Di", 2));
    CHECK(Storage{path()}.wars().size() == (has_gone_on ? 2 : 1));
}

TEST_CASE_METHOD(SharedFolder, "an edit to settings.xml takes effect, and survives the game's own changes") {
    Storage storage{path()};
    Settings& settings = storage.settings();
    settings.bindings[Seat::one].set_layout({.model = "gone"});
    storage.save();
    edit("settings.xml", R"(music="70")", R"(music="15")");
    edit("settings.xml", R"(bomb="key g")", R"(bomb="key b")");
    edit("settings.xml", "</player>", R"(<pad model="theirs" attack="button 3"/></player><!-- Mine -->)");
    if (GENERATE(false, true)) wait_a_second(storage);
    settings.options.effects_volume = 30;
    settings.bindings[Seat::one].forget_layout("gone");
    settings.bindings[Seat::one].set_layout({.model = "mine"});
    wait_a_second(storage);

    CHECK(settings.options.music_volume == 15);
    CHECK(settings.options.effects_volume == 30);
    CHECK(settings.bindings[Seat::one].keys[PlayerAction::bomb] == keys_called("b"));
    CHECK(settings.bindings[Seat::one].layout_for("theirs"));
    CHECK(settings.bindings[Seat::one].layout_for("mine"));
    CHECK_FALSE(settings.bindings[Seat::one].layout_for("gone"));
    CHECK(Storage{path()}.settings() == settings);
    CHECK_THAT(read("settings.xml"), Catch::Contains("<!-- Mine -->"));
}

TEST_CASE_METHOD(SharedFolder, "edits to the profiles and the war survive the next round") {
    Storage storage{path()};
    const War war = after_a_win(war_between("Ada", "Bo", 1));
    storage.save_round(war);
    edit("profiles.xml", R"(<rounds won="1")", R"(<rounds won="40")");
    edit("war.xml", R"(name="Bo")", R"(name="Bob")");
    storage.save_round(after_a_win(war));

    const Storage later{path()};
    CHECK(rounds_won(later, "Ada") == 41);
    CHECK(later.wars().size() == 2);
    CHECK_THAT(read("war.xml"), Catch::Contains("Bob"));
}

TEST_CASE_METHOD(SharedFolder, "a file that is half edited is told of once, and left alone until it must be written") {
    Storage storage{path()};
    const War war = after_a_win(war_between("Ada", "Bo", 1));
    storage.save_round(war);
    edit("profiles.xml", "</profiles>", "<profile");
    const std::string unfinished = read("profiles.xml");
    wait_a_second(storage);
    CHECK(storage.take_messages().size() == 1);
    CHECK(read("profiles.xml") == unfinished);
    CHECK(rounds_won(storage, "Ada") == 1);

    storage.save_round(after_a_win(war));
    CHECK(read("profiles.xml.damaged") == unfinished);
    CHECK(rounds_won(Storage{path()}, "Ada") == 2);
}

TEST_CASE_METHOD(SharedFolder, "a slip in one edit does not undo the edit before it") {
    Storage storage{path()};
    edit("settings.xml", R"(music="70")", R"(music="10")");
    wait_a_second(storage);
    edit("settings.xml", R"(effects="80")", R"(effects="50)");
    const std::string unfinished = read("settings.xml");
    storage.settings().options.shake = false;
    wait_a_second(storage);
    CHECK(read("settings.xml") == unfinished);

    CHECK(storage.save());
    CHECK(read("settings.xml.damaged") == unfinished);
    const Options options = Storage{path()}.settings().options;
    CHECK(options.music_volume == 10);
    CHECK_FALSE(options.shake);
}

TEST_CASE_METHOD(SharedFolder, "a file that is deleted is not brought back from memory") {
    Storage storage{path()};
    storage.save_round(after_a_win(war_between("Ada", "Bo", 1)));
    remove(path() / "profiles.xml");
    storage.save_round(after_a_win(war_between("Cy", "Di", 2)));
    CHECK_FALSE(find_profile(Storage{path()}.records(), "Ada"));
}

TEST_CASE_METHOD(SharedFolder, "what a full disk refused is saved once there is room, and counts once") {
    Storage storage{path()};
    const War war = after_a_win(after_a_win(war_between("Ada", "Bo", 1)));
    // No room at all, or room for some of the files.
    const rlim_t room = GENERATE(0, 1000);
    bool was_saved = true;
    {
        const FullDisk full{room};
        storage.save_round(after_a_win(war_between("Ada", "Bo", 1)));
        storage.save_round(war);
        storage.settings().options.music_volume = 10;
        storage.save_climb({.climber = "Ada", .tower = "spire", .stage = ClimbStage::summit});
        wait_a_second(storage);
        was_saved = storage.save();
    }
    CHECK_FALSE(was_saved);
    const std::vector<std::string> told = storage.take_messages();
    CHECK(std::ranges::count(told, "profiles.xml was not saved: cannot be written: File too large.") >= 1);
    CHECK(told.size() <= 4);

    wait_a_second(storage);
    CHECK_THAT(notices_of(storage), Catch::Contains("profiles.xml has now been saved."));
    Storage later{path()};
    CHECK(later.wars() == std::vector{war});
    CHECK(rounds_won(later, "Ada") == 2);
    CHECK(later.climbs().hall.size() == 1);
    CHECK(later.settings().options.music_volume == 10);
}

TEST_CASE_METHOD(SharedFolder, "a round that is in the records, but not yet in its war, is not played again") {
    const War before = war_between("Ada", "Bo", 1);
    Storage{path()}.save_war(before);
    permissions(path() / "war.xml", std::filesystem::perms{0444});
    Storage{path()}.save_round(after_a_win(before));
    REQUIRE_THAT(read("war.xml"), !Catch::Contains("<round"));
    permissions(path() / "war.xml", std::filesystem::perms{0644});

    for (int launch = 0; launch < 2; ++launch) {
        const Storage later{path()};
        CHECK(later.wars() == std::vector{after_a_win(before)});
        CHECK(rounds_won(later, "Ada") == 1);
        CHECK_THAT(read("profiles.xml"), !Catch::Contains("unsaved_war"));
    }
}

TEST_CASE_METHOD(SharedFolder, "no more unsaved wars are taken from the profiles than there can be files for") {
    std::string text = "<profiles>";
    for (int seed = 1; seed <= 2000; ++seed)
        text += fmt::format("<unsaved_war><after seed='{}'/></unsaved_war>", seed);
    write("profiles.xml", text + "</profiles>");
    Storage storage{path()};
    CHECK(storage.wars().size() == 99);
    CHECK(storage.save());
}

TEST_CASE_METHOD(SharedFolder, "long names typed into profiles.xml stay whole and apart, with their records") {
    write("profiles.xml", "<profiles><profile name='Christopher Lee'><rounds won='3'/></profile>"
                          "<profile name='Christopher Ray'><rounds won='5'/></profile>"
                          "<victories winner='Christopher Ray' loser='Christopher Lee' rounds='5'/></profiles>");
    Storage{path()}.save_round(after_a_win(war_between("Christopher Ray", "Christopher Lee", 1)));
    Storage later{path()};
    CHECK(rounds_won(later, "Christopher Lee") == 3);
    CHECK(rounds_won(later, "Christopher Ray") == 6);
    CHECK(victories_over(later.records(), "Christopher Ray", "Christopher Lee").rounds == 6);
    CHECK(later.war()->players[Participant::two].name == "Christopher Lee");
    CHECK(notices_of(later).empty());

    edit("profiles.xml", "Christopher Lee", std::string(41, 'x'));
    wait_a_second(later);
    CHECK_THAT(notices_of(later), Catch::Contains("past the 40 letters that a name may have"));
}

} // namespace two_swords
