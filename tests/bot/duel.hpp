// A text arena with a bot in the first seat. The second is the test's to work.
#pragma once

#include "support/arena.hpp"

#include <two_swords/bot/bot.hpp>

namespace two_swords {

// Sees everything as soon as any bot may, takes every chance, and never stops hunting.
inline Style relentless() {
    Style style = style_of(Skill::hard);
    style.aim_error = 0;
    style.guarding = style.cunning = style.daring = 100;
    return style;
}

// The same, with no use for anything but the sword.
inline Style plain_hunter() {
    Style style = relentless();
    style.cunning = 0;
    return style;
}

// Takes every chance, but never looks for a fight.
inline Style peaceable() {
    Style style = relentless();
    style.daring = 0;
    return style;
}

class Duel : public Arena {
public:
    Duel(const Style& style, std::initializer_list<std::string_view> rows) : Duel{style, level_from_text(rows)} {}
    Duel(const Style& style, Level level, const Setup& setup = plain_setup())
        : Arena{std::move(level), luckless_rules(), setup}, bot{Participant::one, style, on_this_level(setup)} {}

    Command play_tick() {
        commands[Participant::one] = bot.decide(world);
        run(1);
        return commands[Participant::one];
    }

    std::vector<Command> play(Ticks ticks) {
        std::vector<Command> sent;
        for (; ticks > 0; --ticks)
            sent.push_back(play_tick());
        return sent;
    }

    // Whether it came about within the limit.
    bool play_until(const std::function<bool()>& done, Ticks limit = 30_seconds) {
        for (; limit > 0 && !done(); --limit)
            play_tick();
        return done();
    }
    bool play_until(EventKind kind, Ticks limit = 30_seconds) {
        return play_until([&] { return count(kind) > 0; }, limit);
    }
    bool wins(Ticks limit = 60_seconds) {
        return play_until([&] { return p2()->fallen(); }, limit);
    }
    bool harms_rival_by(Harm harm) {
        return play_until([&] {
            return std::ranges::any_of(history, [&](const Event& event) {
                return event.kind == EventKind::hit && event.who == Participant::two && event.harm == harm;
            });
        });
    }

    Bot bot;

private:
    Setup on_this_level(Setup setup) const {
        setup.level = world.level;
        setup.tuning = world.tuning;
        return setup;
    }
};

inline Level open_field(int width = 24, int height = 15) {
    Level level = Level::blank(width, height);
    level.spawns[Participant::one] = {{{3, height / 2}}, Direction::right};
    level.spawns[Participant::two] = {{{width - 7, height / 2}}, Direction::left};
    finish(level);
    return level;
}

} // namespace two_swords
