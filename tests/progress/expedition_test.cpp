#include "support/arena.hpp"
#include "support/catch.hpp"

#include <two_swords/core/random.hpp>
#include <two_swords/progress/expedition.hpp>

#include <set>
#include <variant>
#include <vector>

using namespace two_swords;

namespace {

constexpr int spire_floors = 3;

// Its floors are only counted, since no world is played here.
Expedition expedition_at(ClimbStage stage) {
    Tower tower{"spire"};
    tower.floors.resize(spire_floors);
    return {tower, {.stage = stage}, shipped_rules()};
}

Expedition attempting(ClimbStage stage) {
    Expedition expedition = expedition_at(stage);
    REQUIRE(expedition.apply(BeginAttempt{}));
    return expedition;
}

FloorReport report_after(Ticks time) {
    return {.time = time, .hearts = shipped_rules()->start_hearts};
}

bool is_refused(Expedition expedition, const ClimbAction& action, ClimbRefusal reason) {
    const Climb before = expedition.climb();
    return expedition.why_not(action) == reason && !expedition.apply(action) && expedition.climb() == before;
}

ClimbAction any_climb_action(Random& random, const Climb& climb) {
    FloorReport report{.floor = climb.floor, .carried = climb.carried};
    report.time = random.between(-50, 900);
    report.hearts = random.between(0, 12);
    report.arrows = random.between(-1, 30);
    report.chain = random.between(-1, 30);
    report.carried.score += random.between(-10, 200);
    const int figure = random.between(-2, 30);
    switch (random.below(7)) {
    case 4: return ChangePartner{random.chance(50) ? std::optional{Companion{}} : std::nullopt};
    case 5: return Revisit{random.between(-1, spire_floors + 1)};
    case 6:
    case 0: return BeginAttempt{};
    case 1: return KeepProgress{report, figure, random.between(-50, 900)};
    case 2: return EndFloor{report, random.chance(50)};
    default: return EndBonusStage{figure};
    }
}

bool follows_soundly(const Climb& climb, const Climb& before) {
    const Loadout& loadout = climb.loadout;
    return climb.lives <= before.lives && (climb.lives == 0) == (climb.stage == ClimbStage::beaten) &&
           climb.floor >= before.floor && climb.floor <= spire_floors && climb.revisited < climb.floor &&
           climb.time >= 0 && climb.carried.score >= 0 && climb.health_left >= 0 && climb.clock_left >= 0 &&
           loadout.arrows >= 0 && loadout.fairies >= 0 && loadout.fairies <= shipped_rules()->bring_limit;
}

} // namespace

TEST_CASE("an attempt's time is counted once, however often its progress is kept") {
    Expedition expedition = attempting(ClimbStage::floor);
    expedition.apply(KeepProgress{report_after(100), 4, 900});
    expedition.apply(KeepProgress{report_after(250), 4, 750});
    CHECK(expedition.climb().time == 250);
    expedition.apply(BeginAttempt{});
    expedition.apply(KeepProgress{report_after(10), 4, 740});
    expedition.apply(EndFloor{report_after(50), true});
    CHECK(expedition.climb().time == 300);
}

TEST_CASE("an attempt is kept or ended only while it is under way") {
    Expedition expedition = expedition_at(ClimbStage::floor);
    for (int attempt = 0; attempt < 2; ++attempt) {
        CHECK(is_refused(expedition, KeepProgress{report_after(1)}, ClimbRefusal::no_attempt_under_way));
        CHECK(is_refused(expedition, EndFloor{report_after(1)}, ClimbRefusal::no_attempt_under_way));
        expedition.apply(BeginAttempt{});
        REQUIRE(expedition.apply(EndFloor{report_after(1)}));
    }
}

TEST_CASE("a floor does not end as a bonus stage, and a bonus stage is neither kept nor ended as a floor") {
    CHECK(is_refused(attempting(ClimbStage::floor), EndBonusStage{3}, ClimbRefusal::wrong_stage));
    CHECK(is_refused(attempting(ClimbStage::bonus), KeepProgress{report_after(1)}, ClimbRefusal::wrong_stage));
    CHECK(is_refused(attempting(ClimbStage::bonus), EndFloor{report_after(1)}, ClimbRefusal::wrong_stage));
}

TEST_CASE("nothing happens to a climb that is over") {
    for (ClimbStage stage : {ClimbStage::summit, ClimbStage::beaten})
        CHECK(is_refused(expedition_at(stage), BeginAttempt{}, ClimbRefusal::climb_over));
}

TEST_CASE("a result that no attempt could have is refused") {
    constexpr ClimbRefusal impossible = ClimbRefusal::impossible_result;
    CHECK(is_refused(attempting(ClimbStage::floor), EndFloor{report_after(-1)}, impossible));
    CHECK(is_refused(attempting(ClimbStage::floor), KeepProgress{report_after(1), -1}, impossible));
    CHECK(is_refused(attempting(ClimbStage::bonus), EndBonusStage{-1}, impossible));
    CHECK(is_refused(attempting(ClimbStage::bonus), EndBonusStage{longest_chain + 1}, impossible));
}

TEST_CASE("whatever is asked of a climb, it stays sound, and what was applied gives the same climb again") {
    std::set<std::size_t> kinds_applied;
    std::set<ClimbStage> stages_reached;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        INFO("seed " << seed);
        Random random{mix(seed)};
        Expedition expedition = expedition_at(ClimbStage::floor);
        std::vector<ClimbAction> applied;
        for (int turn = 0; turn < 100; ++turn) {
            const Climb before = expedition.climb();
            const ClimbAction action = any_climb_action(random, before);
            const bool allowed = !expedition.why_not(action);
            REQUIRE(expedition.apply(action) == allowed);
            REQUIRE((allowed ? follows_soundly(expedition.climb(), before) : expedition.climb() == before));
            stages_reached.insert(expedition.climb().stage);
            if (allowed) applied.push_back(action);
        }
        Expedition again = expedition_at(ClimbStage::floor);
        for (const ClimbAction& action : applied) {
            REQUIRE(again.apply(action));
            kinds_applied.insert(action.index());
        }
        CHECK((again.climb() == expedition.climb()));
    }
    CHECK(kinds_applied.size() == std::variant_size_v<ClimbAction>);
    CHECK(stages_reached.size() == count_of<ClimbStage>);
}
