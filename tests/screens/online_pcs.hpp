// Several whole games on one simulated network, and the people at them.
#pragma once

#include "online/play/leader.hpp"
#include "support/catch.hpp"
#include "support/game/couch.hpp"

#include <two_swords/bot/bot.hpp>

#include <algorithm>
#include <list>
#include <string>

namespace two_swords {

// Its events go straight to its game, since SDL has only one queue for them all.
struct OnlinePc {
    Couch couch;
    std::optional<Bot> skill; // If given, its person fights as this would.
    const SharedRound* round_known = nullptr;
    bool fights = false;
    Command held;

    Context& context() { return couch.game().context(); }
    OnlinePlay& online() { return *context().online; }
    std::string screen() { return couch.screen(); }
    const Rollback& rollback() { return online().session().round()->rollback(); }

    void set_key(SDL_Scancode key, bool is_down) {
        couch.game().handle({.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {key, us_layout(key)}}});
    }

    void hold(Command command) {
        constexpr EnumArray<Button, SDL_Scancode> keys{{{Button::up, SDL_SCANCODE_W},
                                                        {Button::down, SDL_SCANCODE_S},
                                                        {Button::left, SDL_SCANCODE_A},
                                                        {Button::right, SDL_SCANCODE_D},
                                                        {Button::attack, SDL_SCANCODE_F},
                                                        {Button::bomb, SDL_SCANCODE_G},
                                                        {Button::magic, SDL_SCANCODE_H},
                                                        {Button::shield, SDL_SCANCODE_T}}};
        for (Button button : every<Button>())
            if (command.has(button) != held.has(button)) set_key(keys[button], command.has(button));
        held = command;
    }

    void fight() {
        if (screen() != "round" || !online().session().round() || rollback().confirmed().over()) return hold({});
        const SharedRound& round = *online().session().round();
        if (std::exchange(round_known, &round) != &round || round.rollback().now() == 0)
            skill.emplace(first_of(people_among(round.controllers())).value(), Skill::hard, round.setup());
        hold(skill->decide(rollback().shown()));
    }
};

struct OnlinePcs {
    netsim::Internet internet;
    std::list<OnlinePc> pcs;
    OnlinePc& host = add_pc();
    OnlinePc& guest = add_pc();

    OnlinePc& add_pc() {
        OnlinePc& pc = pcs.emplace_back();
        const std::string address = "10.0.0." + std::to_string(pcs.size());
        pc.couch.connect_to(internet, address);
        if (pcs.size() > 1) internet.set_quality(address, {Millis{80}, Millis{10}, 5});
        return pc;
    }

    void wait(Ticks ticks) {
        for (; ticks > 0; --ticks) {
            internet.pass_tick();
            for (OnlinePc& pc : pcs) {
                if (pc.fights && pc.context().online) pc.fight();
                pc.couch.game().tick();
            }
        }
    }

    template <typename Condition>
    bool wait_until(Condition holds, Ticks limit = 5_seconds) {
        for (; limit > 0 && !holds(); --limit)
            wait(1);
        return holds();
    }

    void wait_for(OnlinePc& pc, const std::string& screen, Ticks limit = 5_seconds) {
        wait_until([&] { return pc.screen() == screen; }, limit);
        REQUIRE(pc.screen() == screen);
        pc.couch.game().draw(1);
    }

    void all_wait_for(const std::string& screen, Ticks limit = 5_seconds) {
        for (OnlinePc& pc : pcs)
            wait_for(pc, screen, limit);
    }

    void press(OnlinePc& pc, std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            for (const bool is_down : {true, false})
                pc.set_key(SDL_GetScancodeFromName(key), is_down);
            wait(2);
        }
    }

    void open_online(OnlinePc& pc) {
        press(pc, {"Up", "Up", "Up", "Up", "Up", "Up", "Up", "Return"});
        wait_for(pc, "online");
    }

    void begin_hosting() {
        open_online(host);
        press(host, {"Return"});
        wait_for(host, "lobby");
    }

    void paste_invitation(OnlinePc& pc) {
        SDL_SetClipboardText(invitation_in_words(host.online().leader()->ways_in().invitation()).c_str());
        open_online(pc);
        press(pc, {"Down", "Return"});
    }

    void gather() {
        begin_hosting();
        for (OnlinePc& pc : pcs) {
            if (&pc != &host) paste_invitation(pc);
            wait_for(pc, "lobby");
        }
    }

    // From the lobby, with the cursor on Start.
    void start(Pastime pastime) {
        press(host, {"Down"});
        for (int tries = 0; tries < 4 && host.online().table().pastime != pastime; ++tries)
            press(host, {"Right"});
        press(host, {"Up", "Return"});
    }

    // To the select screen of a war for three wins.
    void start_war() {
        start(Pastime::war);
        press(host, {"Down", "Right", "Down", "Left", "Up", "Up", "Return"});
        all_wait_for("select");
    }

    void all_get_ready() {
        for (OnlinePc& pc : pcs)
            press(pc, {"F", "F"});
        all_wait_for("arena");
    }

    void go_into_round() {
        all_get_ready();
        wait(30);
        for (OnlinePc& pc : pcs)
            press(pc, {"F"});
        all_wait_for("round");
    }

    void hurry(const std::initializer_list<std::pair<const char*, int>>& more = {}) {
        for (const auto& [name, value] : {std::pair{"countdown_ticks", 30}, {"start_hearts", 1}, {"scour_ticks", 20}})
            host.couch.change_rule(name, value);
        for (const auto& [name, value] : more)
            host.couch.change_rule(name, value);
        host.couch.restart();
    }

    static bool has_notice(OnlinePc& pc, std::string_view words) {
        return std::ranges::any_of(pc.context().notices.waiting(),
                                   [&](const Notice& notice) { return notice.words.find(words) != std::string::npos; });
    }
};

} // namespace two_swords
