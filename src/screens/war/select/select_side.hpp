// One player's way from choosing a hero, through their menu and its pages, to being ready.
#pragma once

#include "booth.hpp"
#include "hero_roster.hpp"
#include "select_advice.hpp"

#include <two_swords/input/typing.hpp>

#include <functional>

namespace two_swords {

class SelectSide {
public:
    SelectSide(const Booth& booth, std::function<void()> leave);

    bool ready() const { return booth_.campaign.is_ready(booth_.who); }
    bool is_under_way() const { return booth_.is_worked_here() && step() != SelectStep::hero; }
    bool covers(Point point) const { return booth_.is_worked_here() && booth_.panel().contains(point); }
    bool handle(const SDL_Event& event) { return page() && page()->handle(event); }

    void point(const Pointing& pointing);
    void tick(const MenuInput& input);
    void draw(const Ui& ui) const;

    // Over the booth, while its player's keys are needed for another's name.
    void draw_wait(const Ui& ui) const;
    std::vector<Hint> hints() const;

private:
    // A page may close at any event, but is only destroyed in a tick.
    BoothPage* page() const { return page_ && !page_->closed() ? page_.get() : nullptr; }

    // Nothing may then open over the screen, or it would be given the rest of the name.
    bool is_anyone_typing() const { return booth_.context.input.typing() != nullptr; }
    bool is_held_up() const {
        return is_anyone_typing() && booth_.is_worked_here() && booth_.context.input.typing()->holds_up(booth_.seat());
    }

    bool can_swap_seats() const;
    Seat next_persons_seat() const;
    SelectStep step() const { return ready() ? SelectStep::ready : has_hero_ ? SelectStep::menu : SelectStep::hero; }

    int hero_place() const { return booth_.tuning().heroes.place_of(booth_.player().hero); }
    void pick_hero(int place) { booth_.act(PickHero{booth_.who, booth_.tuning().heroes.at(place)}); }

    void take_step(SelectStep next, Cue cue);
    void choose_hero(const MenuInput& input);
    void open_shop();
    std::vector<MenuRow> rows();
    bool may_change_to(const std::string& name) const;
    bool has_other_names() const;

    // The player's present name, their seat's own, and every profile, but not one that another player is using.
    std::vector<std::string> known_names() const;
    void change_profile(int by);
    Advice advice_for_cursor() const;
    void draw_readiness(const Ui& ui) const;
    void draw_menu(const Ui& ui) const;
    void draw_holdings(const Ui& ui) const;

    // Each ware has its own place, as a shadow until it is bought.
    void draw_gear(const Ui& ui) const;

    Booth booth_;
    std::function<void()> leave_;
    Menu menu_;
    bool has_hero_ = false;
    bool has_shopped_ = false;
    std::unique_ptr<BoothPage> page_;
};

} // namespace two_swords
