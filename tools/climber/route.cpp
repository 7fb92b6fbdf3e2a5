#include "route.hpp"

#include "goals.hpp"

#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>

#include <fmt/format.h>

#include <map>
#include <stdexcept>
#include <utility>

namespace two_swords {
namespace {

constexpr std::string_view route_heading = "route 1";
constexpr Ticks patience = 10_seconds;

// One line of a route. Its words are taken from the left as they are needed.
class RouteStep {
public:
    RouteStep(Match& match, std::string_view line) : match_{match}, words_{split(line, ' ')} { std::erase(words_, ""); }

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
            match_.advance({{command, {}}});
    }

    void hold_until(Command command, EventKind kind) {
        for (Ticks tick = 0; tick < patience; ++tick) {
            const Events& events = match_.advance({{command, {}}});
            if (std::ranges::find(events, kind, &Event::kind) != events.end()) return;
        }
        throw std::runtime_error{"nothing came of it"};
    }

    void reach(const Goal& goal) {
        const auto presses = find_presses(world(), goal);
        if (!presses) throw std::runtime_error{"no way was found to do it"};
        for (Command command : *presses)
            hold(command);
        hold({}, world().tower.crossing.left);
    }

    // Turns on the spot, behind the shield.
    void face(Command way) {
        for (Ticks tick = 0; tick < patience && climber_of(world()).action != Action::free; ++tick)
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
    for (const int length = step.number(); climber_of(step.world()).chain.size() < length;) {
        if (step.world().strays.empty() && step.world().tower.enemies.empty())
            step.hold_until({}, EventKind::fairy_born);
        step.reach(take_a_fairy());
    }
}

void clear_step(RouteStep& step) {
    const Weapon weapon = step.has_words() ? RouteStep::name_from<Weapon>(step.word()) : Weapon::sword;
    for (const int spared = step.has_words() ? step.number() : 0; step.world().tower.enemies.size() > spared;)
        step.reach(wound_an_enemy(step.world(), weapon));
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
        {"go", [](RouteStep& step) { step.reach(stand_on(step.world(), step.spot())); }},
        {"leave", [](RouteStep& step) { step.reach(leave_by(step.world(), step.spot())); }},
        {"use", [](RouteStep& step) { step.reach(use_object(step.world(), step.spot())); }},
        {"lift", [](RouteStep& step) { step.reach(lift_a_bomb()); }},
        {"block", [](RouteStep& step) { step.hold_until(step.way() | Command::of(Button::shield), EventKind::block); }},
        {"blast", [](RouteStep& step) { step.hold_until({}, EventKind::blast); }},
        {"wait", [](RouteStep& step) { step.hold({}, step.number()); }},
        {"gather", gather_step},
        {"clear", clear_step},
        {"press", press_step},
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
    const Hero& hero = climber_of(world);
    const Cell cell = cell_of(hero.body.place.at);
    return fmt::format("tick {}, room {},{}, cell {} {} {}, health {}, fairies {}, enemies {}", world.tick,
                       world.tower.room.x, world.tower.room.y, cell.x - world.tower.cells.x,
                       cell.y - world.tower.cells.y, name_of(hero.body.place.plane), hero.body.health,
                       hero.chain.size(), world.tower.enemies.size());
}

} // namespace

void follow_route(const std::filesystem::path& file, Match& match, bool verbose) {
    const std::string text = decode_text(read_file(file));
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
        for (std::string_view step : split(line, ',')) {
            try {
                if (!step.empty()) take_step(match, step);
            } catch (const std::runtime_error& error) {
                throw FileError{
                    file, number,
                    fmt::format("{}: {} ({})", quoted_text(step), error.what(), whereabouts(match.world()))};
            }
            if (verbose) fmt::print("{:<24}{}\n", step, whereabouts(match.world()));
        }
    }
    if (match.world().winner() != Participant::one)
        throw FileError{file, 0, fmt::format("the route ends before the exit ({})", whereabouts(match.world()))};
}

} // namespace two_swords
