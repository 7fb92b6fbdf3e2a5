#include <two_swords/progress/controller.hpp>

namespace two_swords {

std::optional<Seat> seat_in(const Controller& controller) {
    const Seat* seat = std::get_if<Seat>(&controller);
    return seat ? std::optional{*seat} : std::nullopt;
}

std::optional<Skill> skill_in(const Controller& controller) {
    const Skill* skill = std::get_if<Skill>(&controller);
    return skill ? std::optional{*skill} : std::nullopt;
}

Controllers seated(const BotSkills& bots, int heroes) {
    Controllers controllers;
    for (Participant who : std::span{all_participants}.first(heroes))
        controllers[who] = bots[who] ? Controller{*bots[who]} : Controller{seat_of(who)};
    return controllers;
}

Seats seats_among(const Controllers& controllers) {
    Seats seats;
    for (const Controller& controller : controllers)
        if (const std::optional<Seat> seat = seat_in(controller)) seats.set(*seat);
    return seats;
}

Participants people_among(const Controllers& controllers) {
    Participants people;
    for (Participant who : all_participants)
        people.set(who, seat_in(controllers[who]).has_value());
    return people;
}

} // namespace two_swords
