// Two processes that do little but save to one folder, so that most kills land in the middle of a write.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/progress.hpp"

#include <two_swords/core/random.hpp>
#include <two_swords/saves/storage.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

namespace two_swords {
namespace {

constexpr int rounds_to_a_war = 5;
constexpr char round_saved = 'r';
constexpr char climb_saved = 'c';

// Each has wars of their own against Bo, whom they always beat, and a climb of their own under one shared name.
struct Regular {
    std::string name;
    std::uint64_t seed = 0;
    int rounds = 0; // Known to be saved.
    int attempts = 0;

    std::vector<War> wars_in(const Storage& storage) const {
        std::vector<War> wars = storage.wars();
        std::erase_if(wars, [&](const War& war) { return war.players[Participant::one].name != name; });
        return wars;
    }

    std::vector<Climb> climbs_in(const Storage& storage) const {
        std::vector<Climb> climbs = storage.climbs().slots;
        std::erase_if(climbs, [&](const Climb& climb) { return climb.seed != seed; });
        return climbs;
    }
};

War first_war_of(const Regular& regular) {
    War war = make_war({.contest = Contest::wins, .goal = rounds_to_a_war}, *shipped_rules(), regular.seed);
    war.players[Participant::one].name = regular.name;
    war.players[Participant::two].name = "Bo";
    return war;
}

[[noreturn]] void play_until_killed(const std::filesystem::path& folder, const Regular& regular, int report) {
    Storage storage{folder};
    const std::vector<War> wars = regular.wars_in(storage);
    const std::vector<Climb> climbs = regular.climbs_in(storage);
    War war = wars.empty() ? first_war_of(regular) : wars.front();
    Climb climb = climbs.empty() ? Climb{.climber = "Player 1", .tower = "spire", .seed = regular.seed} : climbs[0];
    storage.take_up(war);
    storage.take_up(climb);
    const auto tell = [&](char what) {
        while (!storage.save()) {
        }
        if (write(report, &what, 1) != 1) _exit(1);
    };
    for (;;) {
        war = after_a_round(war, EndRound{.winner = Participant::one, .length = 600}).war();
        storage.save_round(war);
        tell(round_saved);
        if (victor(war)) war = first_war_of(regular);
        ++climb.attempts;
        storage.save_climb(climb);
        tell(climb_saved);
    }
}

class PlayingProcess {
public:
    PlayingProcess(const std::filesystem::path& folder, Regular& regular) : regular_{regular} {
        std::array<int, 2> ends{};
        REQUIRE(pipe(ends.data()) == 0);
        id_ = fork();
        if (id_ == 0) play_until_killed(folder, regular, ends[1]);
        close(ends[1]);
        reports_ = ends[0];
        REQUIRE(id_ > 0);
    }

    // Returns false once there are no more.
    bool hear_a_report() {
        char what = 0;
        if (read(reports_, &what, 1) != 1) return false;
        ++(what == round_saved ? regular_.rounds : regular_.attempts);
        return true;
    }

    void kill_after(std::chrono::microseconds delay) {
        std::this_thread::sleep_for(delay);
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
        while (hear_a_report()) {
        }
        close(reports_);
    }

private:
    Regular& regular_;
    pid_t id_ = 0;
    int reports_ = -1;
};

// The save that the kill cut into may have happened or not, but in every file alike.
void check_and_catch_up(const Storage& storage, Regular& regular) {
    const Profile* found = find_profile(storage.records(), regular.name);
    const Profile profile = found ? *found : Profile{};
    const std::vector<War> wars = regular.wars_in(storage);
    const std::vector<Climb> climbs = regular.climbs_in(storage);
    REQUIRE(wars.size() <= 1);
    REQUIRE(climbs.size() <= 1);
    const int in_war = wars.empty() ? 0 : static_cast<int>(wars[0].history.size());
    const int attempts = climbs.empty() ? 0 : climbs[0].attempts;

    REQUIRE(profile.rounds_won == profile.wars_won * rounds_to_a_war + in_war);
    REQUIRE(profile.rounds_won == victories_over(storage.records(), regular.name, "Bo").rounds);
    REQUIRE((profile.rounds_won == regular.rounds || profile.rounds_won == regular.rounds + 1));
    REQUIRE((attempts == regular.attempts || attempts == regular.attempts + 1));
    regular.rounds = profile.rounds_won;
    regular.attempts = attempts;
}

} // namespace

TEST_CASE("two processes on one folder, killed at random 200 times, lose no round, profile or climb") {
    const TempFolder folder;
    shipped_rules(); // Read once, rather than by every child.
    std::array regulars{Regular{"Ada", 1}, Regular{"Cy", 2}};
    Random luck{13};
    for (int attempt = 0; attempt < 200; ++attempt) {
        CAPTURE(attempt);
        PlayingProcess first{folder.path(), regulars[attempt % 2]};
        PlayingProcess second{folder.path(), regulars[1 - attempt % 2]};
        // So that the kills land among the saves, however slow the machine.
        REQUIRE(first.hear_a_report());
        first.kill_after(std::chrono::microseconds{luck.below(10'000)});
        second.kill_after(std::chrono::microseconds{luck.below(10'000)});

        Storage storage{folder.path()};
        REQUIRE(storage.take_messages().empty());
        for (Regular& regular : regulars)
            check_and_catch_up(storage, regular);
        REQUIRE(find_profile(storage.records(), "Bo")->rounds_lost == regulars[0].rounds + regulars[1].rounds);
    }
}

} // namespace two_swords
