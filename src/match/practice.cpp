#include <two_swords/match/practice.hpp>

#include <two_swords/world/grants.hpp>
#include <two_swords/world/mod.hpp>
#include <two_swords/world/queries.hpp>

#include <utility>

namespace two_swords {
namespace {

constexpr int dummy_distance = 3;
constexpr int dummy_chain_length = 5;
constexpr Ticks dummy_restock_period = 6_seconds;

Controller controller_of(Partner partner) {
    constexpr EnumArray<Partner, Controller> controllers{{
        {Partner::nobody, Recorded{}},
        {Partner::dummy, Recorded{}},
        {Partner::easy_bot, Skill::easy},
        {Partner::normal_bot, Skill::normal},
        {Partner::hard_bot, Skill::hard},
    }};
    return controllers[partner];
}

std::shared_ptr<const Level> with_spawn(const Level& level, Participant who, Spawn spawn) {
    const auto moved = std::make_shared<Level>(level);
    moved->spawns[who] = spawn;
    return moved;
}

// A few steps from player 1 and facing them, if there is open ground, so that nobody has to go looking for it.
std::optional<Spawn> dummy_spawn(const Level& level) {
    const Spawn& player = level.spawns[Participant::one];
    for (Direction way :
         {player.facing, across(player.facing), opposite(across(player.facing)), opposite(player.facing)}) {
        std::optional<Spot> spot = player.spot;
        for (int steps = 0; steps < dummy_distance && spot; ++steps) {
            spot = walk_from(level, *spot, way);
            const Tile& tile = level.tile(spot.value_or(player.spot).cell);
            if (tile.scenery != Tile{}.scenery || tile.feature != Tile{}.feature || tile.is_stairs() || tile.is_tube())
                spot.reset();
        }
        if (spot) return Spawn{*spot, opposite(way)};
    }
    return std::nullopt;
}

Setup for_practice(Setup setup) {
    setup.mode = Mode::practice;
    setup.tuning = std::make_shared<const Tuning>(rules_for(*setup.level, *setup.tuning));
    return setup;
}

Match practice_match(Setup setup, Partner partner) {
    if (partner == Partner::nobody) setup.roster.resize(1);
    // The mist closes on the point between the spawns, which must stay where it is.
    const bool stands_near = partner == Partner::dummy && setup.tuning->mist_ticks == 0;
    if (const auto spawn = stands_near ? dummy_spawn(*setup.level) : std::nullopt)
        setup.level = with_spawn(*setup.level, Participant::two, *spawn);
    return {setup, {{Seat::one, controller_of(partner)}}};
}

} // namespace

Practice::Practice(Setup setup, Partner partner)
    : usual_rules_{setup.tuning}, setup_{for_practice(std::move(setup))}, partner_{partner},
      match_{practice_match(setup_, partner)} {}

const Events& Practice::advance(Command command) {
    if (!do_falls_count()) lift_spent_mist();
    if (partner_ != Partner::dummy) return match_.advance({{command, {}}});
    if (order_ == DummyOrder::walk) restock_dummy();
    return match_.advance({{command, dummy_command(world(), order_)}});
}

void Practice::restock_dummy() {
    const Hero& dummy = world().hero(Participant::two);
    if (dummy.chain.empty() && !dummy.fallen() &&
        (world().tick % dummy_restock_period == 0 || dummy.buttons.held.empty()))
        set_chain_length(match_.meddle(), Participant::two, dummy_chain_length);
}

// With no fall to end the round it would lie there for good. It rises again after as long as it first took.
void Practice::lift_spent_mist() {
    const Tuning& tuning = *world().tuning;
    if (tuning.mist_ticks == 0 || world().tick < tuning.mist_ticks + tuning.mist_closing_ticks) return;
    Tuning later = tuning;
    later.mist_ticks = world().tick + setup_.tuning->mist_ticks;
    match_.meddle().tuning = std::make_shared<const Tuning>(std::move(later));
}

void Practice::reset() {
    ++setup_.seed;
    match_ = practice_match(setup_, partner_);
}

void Practice::change_level(std::shared_ptr<const Level> level) {
    const Body body = world().hero(Participant::one).body;
    setup_.level = std::move(level);
    set_variant_number(variant_number_);

    const Spot spot{cell_of(body.place.at), body.place.plane};
    if (spot == setup_.level->spawns[Participant::two].spot ||
        !can_stand(world(), setup_.level->place_of(spot), setup_.tuning->hero_size))
        return;
    Setup in_place = setup_;
    in_place.level = with_spawn(*setup_.level, Participant::one, {spot, body.facing});
    match_ = practice_match(in_place, partner_);
}

void Practice::set_partner(Partner partner) {
    if (std::exchange(partner_, partner) == Partner::nobody || partner == Partner::nobody)
        reset();
    else
        match_.set_controller(Participant::two, controller_of(partner));
}

const Variant* Practice::variant() const {
    return variant_number_ == 0 ? nullptr : &setup_.tuning->variants[variant_number_ - 1];
}

void Practice::set_variant_number(int number) {
    const std::vector<Variant> variants = with_mod(*usual_rules_, setup_.level->mod).variants;
    variant_number_ = number <= std::ssize(variants) ? number : 0;
    const VariantIds chosen = variant_number_ == 0 ? VariantIds{} : VariantIds{variants[number - 1].id};
    setup_.tuning = std::make_shared<const Tuning>(rules_for(*setup_.level, *usual_rules_, chosen));
    reset();
}

void Practice::set_falls_count(bool count) {
    setup_.mode = count ? Mode::duel : Mode::practice;
    reset();
}

void Practice::set_hero(Participant who, HeroId hero) {
    setup_.roster[who].loadout.hero = hero;
    if (world().phase != Phase::fight) return reset();
    replace_hero(match_.meddle(), who, setup_.roster[who].loadout);
}

void Practice::set_fairies(Participant who, int count) {
    set_chain_length(match_.meddle(), who, count);
    setup_.roster[who].loadout.fairies = world().hero(who).chain.size();
}

void Practice::toggle_item(Participant who, Item item) {
    World& changed = match_.meddle();
    const Hero& hero = changed.hero(who);
    const int held = hero.items[item];
    grant(changed, who, item);
    if (hero.items[item] == held) revoke(changed, who, item);
    setup_.roster[who].loadout.items = hero.items;
    setup_.roster[who].loadout.arrows = hero.has(Item::bow) ? setup_.tuning->shop_arrows : 0;
}

void Practice::toggle_status(Participant who, Status status) {
    if (world().hero(who).has(status))
        revoke(match_.meddle(), who, status);
    else
        grant(match_.meddle(), who, status);
}

void Practice::refresh(Participant who) {
    if (world().phase != Phase::fight) return reset();
    Hero& hero = match_.meddle().hero(who);
    hero.body.health = hero.body.max_health;
    hero.magic = std::max(hero.magic, hero.full_magic);
    if (hero.has(Item::bow)) hero.arrows = setup_.tuning->quiver_limit;
}

} // namespace two_swords
