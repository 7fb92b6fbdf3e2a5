#include <two_swords/bot/bot.hpp>

namespace two_swords {

struct Mind {
    Seat seat = Seat::one;
};

Bot::Bot(Seat seat, Skill /*skill*/, const Setup& /*setup*/) : mind_{std::make_unique<Mind>(Mind{seat})} {}
Bot::Bot(const Bot& other) : mind_{std::make_unique<Mind>(*other.mind_)} {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(const Bot& other) {
    return *this = Bot{other};
}
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Command Bot::decide(const World& world) {
    const Hero* rival = world.rival_of(mind_->seat);
    if (!rival || rival->fallen()) return {};
    const Vec apart = rival->body.place.at - world.hero(mind_->seat).body.place.at;
    Command command = Command::of(button_for(main_direction(apart).value_or(Direction::up)));
    command.set(Button::attack, length(apart) < 28_px && world.tick % 20 == 0);
    return command;
}

std::string_view Bot::intent() const {
    return "hunt";
}

} // namespace two_swords
