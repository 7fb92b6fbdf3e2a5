#include "route.hpp"

#include "tactics.hpp"

#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/world/queries.hpp>

#include <fmt/format.h>

#include <map>
#include <stdexcept>
#include <utility>

namespace two_swords {
namespace {

constexpr std::string_view route_heading = "route 1";
constexpr Ticks patience = 10_seconds;
constexpr Ticks longest_fight = 300_seconds;
constexpr std::size_t fighting_tries = 1500;

// One line of a route. Its words are taken from the left as they are needed.
class RouteStep {
public:
    RouteStep(Match& match, std::string_view line) : match_{match}, words_{split(line, ' ')} {
        std::erase(words_, "");
        if (!has_words() || words_.front() != "partner") return;
        lead.who = Participant::two;
        ++next_;
        if (!is_pair(world())) throw std::runtime_error{"there is no partner"};
    }

    Lead lead;
    const Hero& hero() const { return lead.in(world()); }

    const World& world() const { return match_.world(); }
    bool has_words() const { return next_ < words_.size(); }

    std::string_view word() {
        if (!has_words()) throw std::runtime_error{"the step is cut short"};
        return words_[next_++];
    }

    int number() {
        const std::string_view text = word();
        const auto value = parse_integer(text);
        if (!value || *value < 0 || *value > patience * 10)
            throw std::runtime_error{fmt::format("{} is not a number from 0 to {}", quoted_text(text), patience * 10)};
        return static_cast<int>(*value);
    }

    template <typename E>
    static E name_from(std::string_view text) {
        const auto value = parse_name<E>(text);
        if (!value) throw std::runtime_error{fmt::format("{} is not one of {}", quoted_text(text), all_names<E>())};
        return *value;
    }

    Command way() { return Command::of(button_for(name_from<Direction>(word()))); }

    Spot spot() {
        const Rect& room = world().tower.cells;
        const Cell cell{room.x + number(), room.y + number()};
        return {cell, has_words() ? name_from<Plane>(word()) : Plane::lower};
    }

    void hold(Command command, Ticks ticks = 1) {
        for (Ticks tick = 0; tick < ticks; ++tick)
            match_.advance(commands_for(world(), lead, command));
    }

    void hold_until(Command command, EventKind kind) {
        for (Ticks tick = 0; tick < patience; ++tick) {
            const Events& events = match_.advance(commands_for(world(), lead, command));
            if (std::ranges::find(events, kind, &Event::kind) != events.end()) return;
        }
        throw std::runtime_error{"nothing came of it"};
    }

    void reach(const Goal& goal) {
        const auto presses = find_presses(world(), lead, goal);
        if (!presses) throw std::runtime_error{"no way was found to do it"};
        press(*presses);
    }

    void press(const Presses& presses) {
        for (Command command : presses)
            hold(command);
        hold({}, world().tower.crossing.left);
    }

    // Turns on the spot, behind the shield.
    void face(Command way) {
        for (Ticks tick = 0; tick < patience && hero().action != Action::free; ++tick)
            hold({});
        hold(way | Command::of(Button::shield));
        hold({}, 3);
    }

private:
    Match& match_;
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
};

void gather_step(RouteStep& step) {
    for (const int length = step.number(); step.hero().chain.size() < length;) {
        if (step.world().strays.empty() && step.world().tower.enemies.empty())
            step.hold_until({}, EventKind::fairy_born);
        if (!step.world().strays.empty() || !step.world().tower.enemies.empty()) step.reach(take_a_fairy(step.lead));
    }
}

void clear_step(RouteStep& step) {
    const World& world = step.world();
    const Weapon weapon = step.has_words() ? RouteStep::name_from<Weapon>(step.word()) : Weapon::sword;
    const int spared = step.has_words() ? step.number() : 0;
    step.lead.is_helped = weapon == Weapon::sword;
    for (const Ticks deadline = world.tick + longest_fight; world.tower.enemies.size() > spared;) {
        if (world.tick > deadline || world.phase == Phase::over) throw std::runtime_error{"the fight was not won"};
        step.press(best_effort(world, step.lead, next_aim(world, step.lead, weapon), fighting_tries));
    }
    if (is_pair(world) && world.hero(opponent_of(step.lead.who)).fallen()) step.reach(raise_partner(world, step.lead));
}

void fling_step(RouteStep& step) {
    const Command way = step.way();
    step.face(way);
    step.hold(way | Command::of(Button::shield, Button::bomb));
    step.hold({}, step.world().tuning->fling_ticks);
}

void press_step(RouteStep& step) {
    Command command;
    for (std::string_view name : split(step.word(), '+'))
        command.set(RouteStep::name_from<Button>(name));
    step.hold(command, step.has_words() ? step.number() : 1);
    step.hold({});
}

void shoot_step(RouteStep& step) {
    step.face(step.way());
    step.hold(Command::of(Button::attack));
    step.hold({});
    step.hold(Command::of(Button::attack));
    step.hold({}, step.world().tuning->shoot_ticks);
}

void attack_step(RouteStep& step) {
    step.face(step.way());
    step.hold(Command::of(Button::attack));
    step.hold({}, step.world().tuning->lift_ticks);
}

void push_step(RouteStep& step) {
    const Command way = step.way();
    for (int cells = step.number(); cells > 0; --cells)
        step.hold_until(way, EventKind::rock_pushed);
}

using StepAction = void (*)(RouteStep&);

const std::map<std::string_view, StepAction>& step_actions() {
    static const std::map<std::string_view, StepAction> actions{
        {"go", [](RouteStep& step) { step.reach(stand_on(step.world(), step.lead, step.spot())); }},
        {"leave", [](RouteStep& step) { step.reach(leave_by(step.world(), step.lead, step.spot())); }},
        {"use", [](RouteStep& step) { step.reach(use_object(step.world(), step.lead, step.spot())); }},
        {"cover", [](RouteStep& step) { step.reach(cover_plates(step.world(), step.lead)); }},
        {"lift", [](RouteStep& step) { step.reach(lift_a_bomb(step.lead)); }},
        {"block", [](RouteStep& step) { step.hold_until(step.way() | Command::of(Button::shield), EventKind::block); }},
        {"blast", [](RouteStep& step) { step.hold_until({}, EventKind::blast); }},
        {"notice", [](RouteStep& step) { step.hold_until({}, EventKind::enemy_wind_up); }},
        {"wait", [](RouteStep& step) { step.hold({}, step.number()); }},
        {"gather", gather_step},
        {"clear", clear_step},
        {"press", press_step},
        {"fling", fling_step},
        {"attack", attack_step},
        {"shoot", shoot_step},
        {"push", push_step}};
    return actions;
}

void take_step(Match& match, std::string_view line) {
    if (match.over()) throw std::runtime_error{"the floor is already over"};
    RouteStep step{match, line};
    const std::string_view verb = step.word();
    const auto action = step_actions().find(verb);
    if (action == step_actions().end()) throw std::runtime_error{"there is no step called " + quoted_text(verb)};
    action->second(step);
    if (step.has_words()) throw std::runtime_error{quoted_text(step.word()) + " is one word too many"};
}

std::string whereabouts(const World& world) {
    const Hero& hero = world.hero(Participant::one);
    const Cell cell = cell_of(hero.body.place.at);
    return fmt::format("tick {}, room {},{}, cell {} {} {}, health {}, fairies {}, enemies {}", world.tick,
                       world.tower.room.x, world.tower.room.y, cell.x - world.tower.cells.x,
                       cell.y - world.tower.cells.y, name_of(hero.body.place.plane), hero.body.health,
                       hero.chain.size(), world.tower.enemies.size());
}

// Takes any "if CONDITION:" off the line, and returns whether that holds.
bool take_condition(std::string_view& line, const Setup& setup) {
    const std::size_t colon = line.find(':');
    if (!line.starts_with("if ") || colon == std::string_view::npos) return true;
    const std::string_view condition = trim(line.substr(3, colon - 3));
    line = trim(line.substr(colon + 1));
    if (condition == "pair" || condition == "alone") return is_pair(setup.roster) == (condition == "pair");
    return setup.roster[Participant::one].loadout.items[RouteStep::name_from<Item>(condition)] > 0;
}

void follow_line(Match& match, const Setup& setup, std::string_view line, bool verbose) {
    if (!take_condition(line, setup)) return;
    for (std::string_view step : split(line, ',')) {
        try {
            if (!step.empty()) take_step(match, step);
        } catch (const std::runtime_error& error) {
            throw std::runtime_error{
                fmt::format("{}: {} ({})", quoted_text(step), error.what(), whereabouts(match.world()))};
        }
        if (verbose) fmt::print("{:<24}{}\n", step, whereabouts(match.world()));
    }
}

} // namespace

void follow_route(const std::filesystem::path& file, Match& match, bool verbose) {
    const std::string text = decode_text(read_file(file));
    const Setup setup = match.recording().setup;
    int number = 0;
    bool headed = false;
    for (std::string_view line : split(text, '\n')) {
        ++number;
        line = trim(line.substr(0, line.find('#')));
        if (line.empty()) continue;
        if (!std::exchange(headed, true)) {
            if (line != route_heading)
                throw FileError{file, number, fmt::format("a route starts with '{}'", route_heading)};
            continue;
        }
        try {
            follow_line(match, setup, line, verbose);
        } catch (const std::runtime_error& error) {
            throw FileError{file, number, error.what()};
        }
    }
    if (match.world().winner() != Participant::one)
        throw FileError{file, 0, fmt::format("the route ends before the exit ({})", whereabouts(match.world()))};
}

} // namespace two_swords
