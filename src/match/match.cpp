#include <two_swords/match/match.hpp>

#include <two_swords/match/playback.hpp>

#include <utility>

namespace two_swords {

Match::Match(const Setup& setup, const Controllers& controllers)
    : world_{make_world(setup)}, recording_{.setup = setup} {
    begin(controllers);
}

Match::Match(const Playback& from, const Controllers& controllers)
    : world_{from.world()}, recording_{from.recording()} {
    recording_.commands.resize(world_.tick);
    recording_.hashes.resize(world_.tick / hash_interval);
    recording_.date = 0;
    begin(controllers);
}

void Match::begin(const Controllers& controllers) {
    for (const Hero& hero : world_.heroes)
        set_controller(hero.who, controllers[hero.who]);

    // Room for the whole round, so that its ticks do not allocate. Only in a duel does the clock count every tick.
    const Ticks duel = world_.tick + world_.phase_left + world_.tuning->scour_ticks;
    const Ticks expected = world_.mode == Mode::duel ? std::min(duel, longest_recording) : longest_recording;
    recording_.commands.reserve(expected);
    recording_.hashes.reserve(expected / hash_interval);
}

void Match::set_controller(Participant who, Controller controller) {
    const std::optional<Skill> skill = skill_in(controller);
    controllers_[who] = controller;
    bots_[who].reset();
    if (skill) bots_[who].emplace(who, *skill, recording_.setup);
    recording_.bots[who] = skill;
    recording_.names[who] = default_name(who, skill);
}

const Events& Match::advance(Commands commands) {
    if (over() || recording_.length() == longest_recording) stop_recording();
    for (Participant who : all_participants)
        if (!world_.has_hero(who))
            commands[who] = {};
        else if (bots_[who])
            commands[who] = bots_[who]->decide(world_);
    step(world_, commands, events_);

    if (is_recording_) {
        recording_.commands.push_back(commands);
        if (recording_.length() % hash_interval == 0) recording_.hashes.push_back(state_hash(world_));
    }
    return events_;
}

World& Match::meddle() {
    stop_recording();
    return world_;
}

void Match::stop_recording() {
    if (std::exchange(is_recording_, false)) recording_.ending = Recording::Ending::of(world_);
}

Recording Match::recording() const {
    Recording so_far = recording_;
    if (is_recording_) so_far.ending = Recording::Ending::of(world_);
    return so_far;
}

} // namespace two_swords
