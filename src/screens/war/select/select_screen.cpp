#include "select_screen.hpp"

#include "hero_roster.hpp"
#include "options/controls_screen.hpp"
#include "war/setup_screen.hpp"

#include <two_swords/bot/war_choices.hpp>
#include <two_swords/progress/shop.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/ui/question_screen.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

Rect menu_area(const SelectHalf& half) {
    return {half.body().x, half.body().bottom() - 5 * row_height, 202, 5 * row_height};
}

// One player's way from choosing a hero, through their menu and its pages, to being ready.
class SelectSide {
public:
    SelectSide(const SelectHalf& half, std::function<void()> leave)
        : half_{half}, leave_{std::move(leave)}, menu_{half.context,
                                                       {.area = menu_area(half),
                                                        .rows = [this] { return rows(); },
                                                        .back = [this] { step_ = SelectStep::hero; },
                                                        .tone = half.seat}} {
        if (!half.player().bot) return;
        prepare_for_round(half.war, half.seat, half.tuning());
        step_ = SelectStep::ready;
    }

    bool ready() const { return step_ == SelectStep::ready; }
    bool is_under_way() const { return !half_.player().bot && step_ != SelectStep::hero; }
    bool covers(Point point) const { return !half_.player().bot && half_.panel().contains(point); }
    bool handle(const SDL_Event& event) { return page() && page()->handle(event); }

    void point(const Pointing& pointing) {
        const bool click = pointing.gesture == Gesture::click;
        const std::optional<int> portrait = portrait_grid(half_).index_at(pointing.at);
        if (pointing.gesture == Gesture::back || (click && ready())) {
            tick({.back = true});
        } else if (page()) {
            page()->point(pointing);
        } else if (portrait && click) {
            half_.player().hero = static_cast<HeroId>(*portrait);
            take_step(SelectStep::menu, Cue::confirm);
        } else if (step_ == SelectStep::menu || (click && menu_area(half_).contains(pointing.at))) {
            step_ = SelectStep::menu;
            menu_.point(pointing);
        }
    }

    void tick(const MenuInput& input) {
        if (page())
            page()->tick(input);
        else if (ready() && input.back)
            take_step(SelectStep::menu, Cue::back);
        else if (!ready() && input.pause)
            take_step(SelectStep::ready, Cue::ready);
        else if (step_ == SelectStep::menu)
            menu_.tick(input);
        else if (step_ == SelectStep::hero)
            choose_hero(input);
        if (!page()) page_.reset();
    }

    void draw(const Ui& ui) const {
        draw_panel(ui, half_.panel(), half_.player().name, half_.seat);
        draw_holdings(ui);
        if (page()) return page()->draw(ui);
        draw_roster(ui, half_, step_);
        draw_divider(ui, {half_.body().x, menu_.row_area(0).y - 6}, half_.body().w);
        draw_gear(ui);
        if (!ready()) return menu_.draw(ui, step_ == SelectStep::menu);
        const Point middle = menu_.row_area(2).centre();
        draw_ribbon(ui, middle + Point{0, -12}, "Ready!", half_.seat);
        ui.text.draw("Waiting for " + half_.rival().name, middle + Point{0, 10},
                     {Face::plain, colours::soft, Align::centre});
    }

    std::vector<Hint> hints() const {
        if (half_.player().bot) return {};
        if (page()) return page()->hints();
        if (step_ == SelectStep::menu) return menu_.hints("Hero");
        if (ready()) return menu_hints(half_.context.input, "", "", "Not yet", half_.seat);
        std::vector<Hint> all = menu_hints(half_.context.input, "Hero", "Choose", "Leave", half_.seat);
        if (can_swap_seats()) all.push_back(hint(half_.context.input, PlayerAction::shield, "Swap seats", half_.seat));
        return all;
    }

private:
    // A page may close at any event, but is only destroyed in a tick.
    HalfPage* page() const { return page_ && !page_->closed() ? page_.get() : nullptr; }

    bool can_swap_seats() const { return half_.context.input.pad(half_.seat) && !half_.rival().bot; }

    void take_step(SelectStep step, Cue cue) {
        step_ = step;
        menu_.set_cursor(0);
        half_.sound(cue);
    }

    void choose_hero(const MenuInput& input) {
        HeroId& hero = half_.player().hero;
        if (input.back) {
            half_.sound(Cue::back);
            leave_();
        } else if (input.confirm) {
            take_step(SelectStep::menu, Cue::confirm);
        } else if (input.shield && can_swap_seats()) {
            half_.sound(Cue::confirm);
            half_.context.input.swap_seats();
        } else if (input.move) {
            hero = static_cast<HeroId>(portrait_grid(half_).moved(static_cast<int>(hero), *input.move));
            half_.sound(Cue::move);
        }
    }

    std::vector<MenuRow> rows() {
        const Player& player = half_.player();
        MenuRow ready_row = action_row("Ready", "ui/icon_check", [this] { step_ = SelectStep::ready; });
        ready_row.cue = Cue::ready;
        MenuRow name_row = action_row("Name", "ui/icon_quill", [this] { page_ = make_name_page(half_); });
        if (known_names().size() > 1) {
            name_row.look.kind = RowKind::choice;
            name_row.look.value = player.name;
            name_row.change = [this](int step) { change_profile(step); };
        }
        const int brought = fairies_brought(player, half_.tuning());
        const int most = most_to_bring(player, half_.tuning());
        std::vector<MenuRow> all{
            ready_row, name_row, action_row("Shop", "ui/icon_purse", [this] { page_ = make_shop_page(half_); }),
            choice_row("Bring", "ui/icon_fairy", counted_fairies(brought),
                       [this, brought, most](int step) { half_.player().bring = stepped(brought, step, most + 1); }),
            action_row("Controls", "ui/icon_pad", [this] {
                half_.context.screens.push(make_controls_screen(half_.context, cast_of(half_.war), half_.seat));
            })};
        for (MenuRow& row : all)
            row.look.enabled = step_ != SelectStep::hero;
        return all;
    }

    // The player's present name, their seat's own, and every profile, but not the one that the rival is using.
    std::vector<std::string> known_names() const {
        std::vector<std::string> names{half_.player().name};
        const auto offer = [&](const std::string& name) {
            if (name != half_.rival().name && std::ranges::find(names, name) == names.end()) names.push_back(name);
        };
        offer(default_name(half_.seat));
        for (const Profile& profile : half_.context.storage.records().profiles)
            offer(profile.name);
        std::sort(names.begin(), names.end());
        return names;
    }

    void change_profile(int step) {
        Player& player = half_.player();
        const std::vector<std::string> names = known_names();
        const auto present = static_cast<int>(std::find(names.begin(), names.end(), player.name) - names.begin());
        player.name = names[stepped(present, step, static_cast<int>(names.size()))];
    }

    void draw_holdings(const Ui& ui) const {
        const Player& player = half_.player();
        const Terms& terms = half_.war.terms;
        const Rect strip{half_.body().x, half_.body().y - 19, half_.body().w, 16};
        draw_frame(ui, strip, Frame::inset);
        const auto holding = [&](int x, std::string_view icon, std::string_view what, int count, bool is_goal) {
            const std::string words =
                is_goal ? fmt::format("{} {}/{}", what, count, terms.goal) : fmt::format("{} {}", what, count);
            draw_labelled(ui, icon, words, {strip.x + x, strip.y + 4},
                          {Face::plain, is_goal ? colours::gold : colours::bright, Align::centre});
        };
        holding(44, "items/hud_win", "Wins", player.wins, terms.contest == Contest::wins);
        holding(142, fmt::format("items/hud_fairy_{}", name_of(half_.seat)), "Reserve", player.reserve,
                terms.contest == Contest::fairies);
        holding(240, "items/hud_gem", "Gems", player.gems, false);
    }

    // Each ware has its own place, as a shadow until it is bought.
    void draw_gear(const Ui& ui) const {
        const Rect bag{half_.body().right() - 78, menu_.row_area(0).y + 1, 78, 86};
        draw_frame(ui, bag, Frame::inset);
        const ChoiceGrid places{{bag.x + 1, bag.y + 2, 25, 27}, 0, 3};
        for (Ware ware : every<Ware>()) {
            const bool has = owned(half_.war, half_.seat, ware, half_.tuning()) > 0;
            draw_icon(ui, fmt::format("items/shop_{}", name_of(ware)), places.area(static_cast<int>(ware)).centre(),
                      has ? Paint{} : Paint{.tint = colours::night, .silhouette = true});
        }
    }

    SelectHalf half_;
    std::function<void()> leave_;
    Menu menu_;
    SelectStep step_ = SelectStep::hero;
    std::unique_ptr<HalfPage> page_;
};

class SelectScreen final : public Screen {
public:
    SelectScreen(Context& context, War war) : context_{context}, war_{std::move(war)} {
        for (Seat seat : every<Seat>())
            sides_[seat] = std::make_unique<SelectSide>(SelectHalf{context, war_, seat}, [this] { leaving_ = true; });
    }

    std::string_view name() const override { return "select"; }

    void enter() override {
        context_.audio.play(Music::select);
        context_.input.set_solo(lone_person(bots_of(war_)));
    }

    bool handle(const SDL_Event& event) override {
        const std::optional<Pointing> pointing = pointer_.read(event);
        for (const auto& side : sides_) {
            if (side->handle(event)) return true;
            if (pointing && side->covers(pointing->at)) side->point(*pointing);
        }
        return pointing.has_value();
    }

    void tick() override {
        ++age_;
        const Input& input = context_.input;
        for (Seat seat : every<Seat>())
            if (input.menu(seat).any()) latest_ = seat;
        // Enter and Escape belong to nobody, so they act for whoever pressed last, or Enter for whoever is not ready.
        const MenuInput shared = input.unseated_menu();
        if (shared.any() && !shared.back && sides_[latest_]->ready()) latest_ = other(latest_);
        if (war_.players[latest_].bot) latest_ = other(latest_);
        for (Seat seat : every<Seat>())
            if (!war_.players[seat].bot)
                sides_[seat]->tick(seat == latest_ ? input.menu(seat) | shared : input.menu(seat));

        both_ready_for_ = sides_[Seat::one]->ready() && sides_[Seat::two]->ready() ? both_ready_for_ + 1 : 0;
        if (std::exchange(leaving_, false))
            leave_together();
        else if (both_ready_for_ == ready_pause)
            go_to_arena(context_, war_);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        PerSeat<std::vector<Hint>> hints;
        for (Seat seat : every<Seat>()) {
            sides_[seat]->draw(ui);
            hints[seat] = sides_[seat]->hints();
        }
        const Rect plaque{canvas.w / 2 - 34, 2, 68, 18};
        draw_frame(ui, plaque, Frame::small);
        ui.text.draw_in(fmt::format("Round {}", round_number(war_)), plaque,
                        {Face::bold, colours::parchment, Align::centre});
        draw_hint_bar(ui, hints);
    }

private:
    // Long enough to see the second hero's salute.
    static constexpr Ticks ready_pause = 15;

    // One press of Back too many must not throw the other player out of the shop.
    void leave_together() {
        if (std::ranges::none_of(sides_, &SelectSide::is_under_way)) return leave();
        ask(context_, {"Leave the war?", "Both of you will leave this screen.", [this] { leave(); }});
    }

    // A war that has not begun steps back to its terms.
    void leave() {
        const std::optional<War>& saved = context_.storage.war();
        const bool begun = !war_.history.empty() || (saved && saved->seed == war_.seed);
        leave_war(context_, war_);
        if (!begun) context_.screens.push(make_setup_screen(context_, war_.terms, bots_of(war_)));
    }

    Context& context_;
    War war_;
    PerSeat<std::unique_ptr<SelectSide>> sides_;
    Pointer pointer_;
    Seat latest_ = Seat::one;
    bool leaving_ = false;
    Ticks age_ = 0;
    Ticks both_ready_for_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_select_screen(Context& context, War war) {
    return std::make_unique<SelectScreen>(context, std::move(war));
}

} // namespace two_swords
