#include <two_swords/net/rollback.hpp>

#include <two_swords/rows/enemies.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace two_swords {
namespace {

// More than commands can run past a round's end, so that whoever comes back still sees it end.
constexpr Ticks ticks_left_to_watch = 32;

// What would be worse to take back than to show a few ticks late.
bool is_momentous(const Event& event) {
    using enum EventKind;
    constexpr std::array momentous{fall,  round_over,   room_entered, teleported,  talk,
                                   scene, reward_given, saved,        exit_reached};
    return std::ranges::count(momentous, event.kind) > 0 || (event.kind == enemy_fall && is_boss(event.enemy));
}

PerParticipant<Vec> places_in(const World& world) {
    PerParticipant<Vec> places;
    for (const Hero& hero : world.heroes)
        places[hero.who] = hero.body.place.at;
    return places;
}

} // namespace

Rollback::Rollback(const Setup& setup, CommandLogs so_far)
    : confirmed_{setup, {}}, logs_{std::move(so_far)}, checkpoints_{{0, checksum(confirmed_.world())}} {
    while (confirmed_.world().tick < known() - ticks_left_to_watch && !confirmed_.over())
        confirm_tick(false);
    shown_ = confirmed_.world();
    now_ = shown_.tick;
    places_at(now_) = places_in(shown_);
}

void Rollback::add(Participant who, Command command) {
    const auto tick = static_cast<Ticks>(logs_[who].size());
    guessed_wrong_ |= tick < shown_.tick && command != commands_at(tick)[who];
    logs_[who].push_back(command);
}

Ticks Rollback::known() const {
    std::size_t least = std::numeric_limits<Ticks>::max();
    for (const Hero& hero : confirmed_.world().heroes)
        least = std::min(least, logs_[hero.who].size());
    return static_cast<Ticks>(least);
}

Commands Rollback::commands_at(Ticks tick) const {
    Commands commands;
    for (Participant who : all_participants)
        if (const CommandLog& log = logs_[who]; !log.empty())
            commands[who] = tick < std::ssize(log) ? log[tick] : log.back();
    return commands;
}

const Events& Rollback::update() {
    const Ticks was_at = shown_.tick;
    const Places were = places_in(shown_);
    news_.clear();

    const bool must_stop = confirm();
    if (guessed_wrong_ || must_stop || held_back_ > 0 || confirmed_.world().tick > shown_.tick) go_back();
    if (!must_stop) guess_on();
    memory_.forget_before(confirmed_.world().tick);

    // One tick's movement is the hero's own. Any more is a correction.
    const Places& are = places_at(shown_.tick > was_at ? shown_.tick - 1 : shown_.tick);
    for (Participant who : all_participants)
        jumps_[who] = were[who] - are[who];
    return news_;
}

void Rollback::confirm_tick(bool is_watched) {
    const World& world = confirmed_.world();
    const Ticks tick = world.tick;
    for (const Event& event : confirmed_.advance(commands_at(tick)))
        if (is_watched && memory_.confirm(tick, event)) news_.add(event);
    places_at(world.tick) = places_in(world);
    if (world.tick % Checkpoint::interval == 0 || confirmed_.over())
        checkpoints_.push_back({world.tick, checksum(world)});
}

// Returns whether this very tick must be shown: on a floor, something may be said or saved there.
bool Rollback::confirm() {
    const Ticks last = std::min(known(), now_ - held_back_);
    while (confirmed_.world().tick < last && !confirmed_.over()) {
        confirm_tick(true);
        if (confirmed_.world().mode == Mode::tower && std::ranges::any_of(news_, is_momentous)) return true;
    }
    return false;
}

void Rollback::go_back() {
    shown_ = confirmed_.world();
    guessed_wrong_ = false;
    memory_.rewind();
}

void Rollback::guess_on() {
    const Ticks sure_until = known();
    while (shown_.tick < now_ && shown_.phase != Phase::over) {
        const Ticks tick = shown_.tick;
        const Phase phase = shown_.phase;
        step(shown_, commands_at(tick), of_tick_);
        if (tick >= sure_until && (shown_.phase != phase || std::ranges::any_of(of_tick_, is_momentous)))
            return undo_last_guess();
        for (const Event& event : of_tick_)
            if (memory_.guess(tick, event)) news_.add(event);
        places_at(shown_.tick) = places_in(shown_);
    }
}

void Rollback::undo_last_guess() {
    const Ticks last = shown_.tick - 1;
    for (shown_ = confirmed_.world(); shown_.tick < last;)
        step(shown_, commands_at(shown_.tick), of_tick_);
}

World Rollback::foresee(Ticks tick) const {
    World world = guessed_wrong_ ? confirmed_.world() : shown_;
    for (Events ignored; world.tick < tick && world.phase != Phase::over;)
        step(world, commands_at(world.tick), ignored);
    return world;
}

} // namespace two_swords
