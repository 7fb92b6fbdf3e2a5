#include "scenes.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/screens/round_stage.hpp>
#include <two_swords/world/grants.hpp>
#include <two_swords/world/queries.hpp>

#include <stdexcept>

namespace two_swords {
namespace {

// The havoc's map is little larger than a view. From the top: the field, the bombs, the chains and their heroes.
constexpr Rect burning_field{3, 1, 18, 7};
constexpr int bomb_row = 9;
constexpr int blasts = 10;
constexpr int hero_row = 13;

std::shared_ptr<const Level> havoc_arena() {
    Level level = Level::blank(24, 22);
    for_each_cell(burning_field, [&](Cell cell) { level.edit(cell).scenery[Plane::lower] = Scenery::tall_grass; });
    level.spawns[Participant::one].spot.cell = {10, hero_row};
    level.spawns[Participant::two].spot.cell = {13, hero_row};
    finish(level);
    return std::make_shared<const Level>(std::move(level));
}

// As if the hero had come from the south, walking to and fro.
void wind_chain(World& world, Participant who, Direction outward) {
    constexpr int across = 28; // In steps of the lattice.
    constexpr int down = 3;
    Hero& hero = world.hero(who);
    std::vector<Place> path{hero.body.place};
    for (int step = 0; static_cast<int>(path.size()) < Trail::capacity * 3 / 4; ++step) {
        const Direction along = step / (across + down) % 2 == 0 ? outward : opposite(outward);
        const Direction way = step % (across + down) < down ? Direction::down : along;
        path.push_back({path.back().at + toward(way, lattice)});
    }
    std::for_each(path.rbegin(), path.rend(), [&](const Place& place) { hero.trail.push(place); });
    set_chain_length(world, who, longest_chain);
}

Match havoc(const Context& context) {
    Match match{ordinary_round(havoc_arena(), context.tuning, 1), two_bots};
    World& world = match.meddle();
    wind_chain(world, Participant::one, Direction::left);
    wind_chain(world, Participant::two, Direction::right);
    for_each_cell(burning_field, [&](Cell cell) {
        world.scenery.put({.spot = {cell, Plane::lower},
                           .standing = Scenery::tall_grass,
                           .condition = Condition::burning,
                           .due = world.tuning->spread_ticks});
    });
    world.scenery.burning_until = world.tuning->burn_ticks;
    for (int bomb = 0; bomb < blasts; ++bomb)
        world.bombs.add({.id = ++world.last_id, .place = {centre_of({7 + bomb, bomb_row})}, .fuse = 1});
    return match;
}

class HavocScreen final : public Screen {
public:
    explicit HavocScreen(Context& context) : start_{havoc(context)}, match_{start_}, stage_{context, match_.world()} {
        context.audio.play(battle_music(*match_.world().level));
    }

    std::string_view name() const override { return "havoc"; }
    void draw(float blend) override { stage_.draw(match_.world(), blend); }

    void tick() override {
        if (match_.world().tick == 30) start_again();
        stage_.show(match_.world(), match_.advance({}));
    }

private:
    void start_again() {
        const World& world = match_.world();
        const auto burning = std::ranges::count(world.scenery.patches, Condition::burning, &Patch::condition);
        const int fairies = world.hero(Participant::one).chain.size() + world.hero(Participant::two).chain.size();
        if (burning < 100 || fairies + world.strays.size() < 2 * longest_chain - 2 || world.bombs.size() > 2)
            throw std::runtime_error{"the havoc has died down, so it would not be a fair test"};
        match_ = start_;
        stage_.restart(match_.world());
    }

    const Match start_;
    Match match_;
    RoundStage stage_;
};

class TourScreen final : public Screen {
public:
    TourScreen(Context& context, std::shared_ptr<const Level> level)
        : world_{make_world(ordinary_round(std::move(level), context.tuning, 1))}, stage_{context, world_} {}

    std::string_view name() const override { return "tour"; }
    void draw(float blend) override { stage_.draw(world_, blend); }

    void tick() override {
        ++world_.tick;
        for (Hero& hero : world_.heroes) {
            const bool east = (world_.tick / 1_seconds % 4 == 0) == (hero.who == Participant::one);
            Vec& at = hero.body.place.at;
            at = at + toward(east ? Direction::right : Direction::down, world_.tuning->walk_speed * 3);
        }
        stage_.hold(world_);
    }

private:
    World world_;
    RoundStage stage_;
};

} // namespace

std::shared_ptr<const Level> ordinary_arena(std::optional<Point> size) {
    const Folders folders{{}, "."};
    const Level arena = load_level(find_level("glade", folders), folders);
    if (!size) return std::make_shared<const Level>(arena);

    Level large = arena;
    large.width = size->x;
    large.height = size->y;
    large.tiles.clear();
    large.loot.clear();
    for (int y = 0; y < large.height; ++y)
        for (int x = 0; x < large.width; ++x) {
            const Cell original{x % arena.width, y % arena.height};
            large.tiles.push_back(arena.tile(original));
            for (const PlacedLoot& placed : arena.loot)
                if (placed.spot.cell == original) large.loot.push_back({{{x, y}, placed.spot.plane}, placed.loot});
        }
    finish(large);
    return std::make_shared<const Level>(std::move(large));
}

std::shared_ptr<const Level> small_arena() {
    const Folders folders{{}, "."};
    return std::make_shared<const Level>(load_level(find_level("garden", folders), folders));
}

std::shared_ptr<const Level> tenfold_arena() {
    const auto arena = ordinary_arena();
    return ordinary_arena(Point{5 * arena->width, 2 * arena->height});
}

Setup ordinary_round(std::shared_ptr<const Level> level, std::shared_ptr<const Tuning> tuning, std::uint64_t seed,
                     int heroes) {
    constexpr std::array cast{HeroId::green, HeroId::blue, HeroId::red, HeroId::purple};
    Setup setup{.level = std::move(level), .tuning = std::move(tuning), .seed = seed};
    setup.roster.resize(heroes);
    for (Participant who : setup.roster.participants()) {
        setup.roster[who].loadout = {.hero = cast.at(index_of(who)), .fairies = 5};
        setup.roster[who].team = own_team(who);
    }
    return setup;
}

std::unique_ptr<Screen> make_havoc_screen(Context& context) {
    return std::make_unique<HavocScreen>(context);
}

std::unique_ptr<Screen> make_tour_screen(Context& context, std::shared_ptr<const Level> level) {
    return std::make_unique<TourScreen>(context, std::move(level));
}

} // namespace two_swords
