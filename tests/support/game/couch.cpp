#include "support/game/couch.hpp"
#include "support/maps.hpp"

#include <two_swords/platform/safe_write.hpp>
#include <two_swords/screens/library.hpp>
#include <two_swords/screens/title_screen.hpp>

#include <fmt/format.h>

#include <stdexcept>

namespace two_swords {

Couch::Video::Video() {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) throw std::runtime_error{SDL_GetError()};
}

Couch::Video::~Video() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Couch::Couch(const std::vector<std::string>& only_arena, std::uint64_t seed, const std::string& extra)
    : folders_{shipped_folders(data_.path())}, seeds_{seed},
      window_{SDL_CreateWindow("Couch", 0, 0, canvas.w, canvas.h, SDL_WINDOW_RESIZABLE)},
      renderer_{SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_SOFTWARE)} {
    if (!renderer_) throw std::runtime_error{SDL_GetError()};
    if (!only_arena.empty()) {
        installed_.write("levels/only.tmx", TestMap{.lower = only_arena, .extra = extra}.text());
        for (const char* file : {"levels/two-swords.tsx", "levels/two-swords.png"})
            copy_file(folders_.installed / file, installed_.path() / file);
        copy(folders_.installed / "levels/templates", installed_.path() / "levels/templates");
        create_directory_symlink(folders_.installed / "assets", installed_.path() / "assets");
        folders_.installed = installed_.path();
    }
    connect_to(own_internet_, "192.168.0.2");
    restart();
}

void Couch::connect_to(netsim::Internet& internet, const std::string& host) {
    network_ = {[&internet, host] { return internet.open(host); },
                [&internet](std::uint16_t port) { return internet.ask_router(port); }};
}

void Couch::restart() {
    if (game_) {
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
        game_->poll();
    }
    kill_and_restart();
}

void Couch::kill_and_restart() {
    game_.reset();
    storage_.emplace(folders_.data);
    game_.emplace(*renderer_, folders_, *storage_, true);
    background_of(game_->context()).do_without_threads();
    game_->context().seeds = {seeds_.next()};
    game_->context().network = &network_;
    game_->open(make_title_screen(game_->context()));
    tick();
}

void Couch::change_rule(const std::string& name, int value) {
    XmlFile rules = XmlFile::load(folders_.find("assets/rules.xml"), "rules");
    SavedNode::for_writing(rules.root()).child("set", "name", name).number("value", value, value, value);
    tinyxml2::XMLPrinter printer;
    rules.document().Print(&printer);
    write_file(folders_.data / "assets/rules.xml", printer.CStr());
}

void Couch::tick() {
    own_internet_.pass_tick();
    game_->poll();
    game_->tick();
}

void Couch::run(Ticks ticks) {
    // Drawing is most of the cost, and no tick depends on it.
    constexpr Ticks ticks_a_frame = 100;
    for (; ticks > 0; --ticks) {
        tick();
        if (++clock_ % ticks_a_frame == 0 && game_->running()) game_->draw(0);
    }
}

void Couch::wait_for(std::string_view wanted, Ticks limit) {
    for (; screen() != wanted; --limit) {
        if (limit <= 0) throw std::runtime_error{fmt::format("waited for {}, but this is {}", wanted, screen())};
        run(1);
    }
    game_->draw(0);
}

std::string Couch::screen() {
    return std::string{game_->running() ? game_->context().screens.top().name() : ""};
}

Person Person::on_keys(Couch& couch, Seat seat) {
    constexpr Buttons left_hand{{{PlayerAction::up, SDL_SCANCODE_W},
                                 {PlayerAction::down, SDL_SCANCODE_S},
                                 {PlayerAction::left, SDL_SCANCODE_A},
                                 {PlayerAction::right, SDL_SCANCODE_D},
                                 {PlayerAction::attack, SDL_SCANCODE_F},
                                 {PlayerAction::bomb, SDL_SCANCODE_G},
                                 {PlayerAction::magic, SDL_SCANCODE_H},
                                 {PlayerAction::shield, SDL_SCANCODE_T},
                                 {PlayerAction::pause, SDL_SCANCODE_ESCAPE}}};
    constexpr Buttons right_hand{{{PlayerAction::up, SDL_SCANCODE_UP},
                                  {PlayerAction::down, SDL_SCANCODE_DOWN},
                                  {PlayerAction::left, SDL_SCANCODE_LEFT},
                                  {PlayerAction::right, SDL_SCANCODE_RIGHT},
                                  {PlayerAction::attack, SDL_SCANCODE_COMMA},
                                  {PlayerAction::bomb, SDL_SCANCODE_PERIOD},
                                  {PlayerAction::magic, SDL_SCANCODE_SLASH},
                                  {PlayerAction::shield, SDL_SCANCODE_RSHIFT},
                                  {PlayerAction::pause, SDL_SCANCODE_ESCAPE}}};
    return {couch, nullptr, seat == Seat::one ? left_hand : right_hand};
}

Person Person::on_pad(Couch& couch, VirtualPad& pad) {
    couch.tick();
    return {couch, &pad, pad_buttons};
}

void Person::set(PlayerAction action, bool down) {
    presses += down ? 1 : 0;
    if (pad_)
        pad_->button(buttons[action], down);
    else
        push_key(static_cast<SDL_Scancode>(buttons[action]), down);
}

void Person::hold(PlayerAction action, bool down) {
    set(action, down);
    couch_.run(2);
}

void Person::press(PlayerAction action, int times) {
    for (; times > 0; --times) {
        hold(action, true);
        hold(action, false);
    }
}

void Person::choose(int rows_down) {
    press(rows_down < 0 ? PlayerAction::up : PlayerAction::down, std::abs(rows_down));
    press(PlayerAction::attack);
}

void push_text(std::string_view text) {
    SDL_Event event{};
    event.text.type = SDL_TEXTINPUT;
    text.copy(event.text.text, sizeof event.text.text - 1);
    SDL_PushEvent(&event);
}

} // namespace two_swords
