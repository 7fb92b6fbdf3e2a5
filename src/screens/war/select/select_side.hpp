// One player's way from choosing a hero, through their menu and its pages, to being ready.
#pragma once

#include "hero_roster.hpp"
#include "select_advice.hpp"
#include "select_half.hpp"

#include <two_swords/input/typing.hpp>

#include <functional>

namespace two_swords {

class SelectSide {
public:
    SelectSide(const SelectHalf& half, std::function<void()> leave);

    bool ready() const { return half_.campaign.is_ready(half_.who); }
    bool is_under_way() const { return !half_.player().bot && step() != SelectStep::hero; }
    bool covers(Point point) const { return !half_.player().bot && half_.panel().contains(point); }
    bool handle(const SDL_Event& event) { return page() && page()->handle(event); }

    void point(const Pointing& pointing);
    void tick(const MenuInput& input);
    void draw(const Ui& ui) const;

    // Over the half, while its player's keys are needed for the other's name.
    void draw_wait(const Ui& ui) const;
    std::vector<Hint> hints() const;

private:
    // A page may close at any event, but is only destroyed in a tick.
    HalfPage* page() const { return page_ && !page_->closed() ? page_.get() : nullptr; }

    // Nothing may then open over the screen, or it would be given the rest of the name.
    bool is_anyone_typing() const { return half_.context.input.typing() != nullptr; }
    bool is_held_up() const { return is_anyone_typing() && half_.context.input.typing()->holds_up(half_.seat()); }

    bool can_swap_seats() const;
    SelectStep step() const { return ready() ? SelectStep::ready : has_hero_ ? SelectStep::menu : SelectStep::hero; }

    int hero_place() const { return static_cast<int>(half_.player().hero); }
    void pick_hero(int place) { half_.campaign.apply(PickHero{half_.who, every<HeroId>().at(place)}); }

    void take_step(SelectStep next, Cue cue);
    void choose_hero(const MenuInput& input);
    void open_shop();
    std::vector<MenuRow> rows();
    bool may_change_to(const std::string& name) const;
    bool has_other_names() const;

    // The player's present name, their seat's own, and every profile, but not the one that the rival is using.
    std::vector<std::string> known_names() const;
    void change_profile(int by);
    Advice advice_for_cursor() const;
    void draw_menu(const Ui& ui) const;
    void draw_holdings(const Ui& ui) const;

    // Each ware has its own place, as a shadow until it is bought.
    void draw_gear(const Ui& ui) const;

    SelectHalf half_;
    std::function<void()> leave_;
    Menu menu_;
    bool has_hero_ = false;
    bool has_shopped_ = false;
    std::unique_ptr<HalfPage> page_;
};

} // namespace two_swords
