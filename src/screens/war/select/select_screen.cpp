#include "select_screen.hpp"

#include "hero_roster.hpp"
#include "options/controls_screen.hpp"
#include "war/setup_screen.hpp"

#include <two_swords/input/typing.hpp>
#include <two_swords/progress/shop.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/ui/question_screen.hpp>

#include <fmt/format.h>

#include <set>

namespace two_swords {
namespace {

Rect menu_area(const SelectHalf& half) {
    return {half.body().x, half.body().bottom() - 5 * row_height, 202, 5 * row_height};
}

// A name from profiles.xml may be far longer than one spelt here.
std::string fitted(const Ui& ui, std::string_view name, Face face) {
    return ui.text.shortened(name, 150, face);
}

// One player's way from choosing a hero, through their menu and its pages, to being ready.
class SelectSide {
public:
    SelectSide(const SelectHalf& half, std::function<void()> leave)
        : half_{half}, leave_{std::move(leave)}, menu_{half.context,
                                                       {.area = menu_area(half),
                                                        .rows = [this] { return rows(); },
                                                        .back = [this] { has_hero_ = false; },
                                                        .tone = half.who,
                                                        .seat = half.seat()}} {}

    bool ready() const { return half_.campaign.is_ready(half_.who); }
    bool is_under_way() const { return !half_.player().bot && step() != SelectStep::hero; }
    bool covers(Point point) const { return !half_.player().bot && half_.panel().contains(point); }
    bool handle(const SDL_Event& event) { return page() && page()->handle(event); }

    void point(const Pointing& pointing) {
        const bool click = pointing.gesture == Gesture::click;
        const PagedGrid grid = portrait_grid(half_);
        const std::optional<int> portrait = grid.index_at(pointing.at, hero_place());
        if (pointing.gesture == Gesture::back || (click && ready())) {
            tick({.back = true});
        } else if (page()) {
            page()->point(pointing);
        } else if (click && grid.arrow_area().contains(pointing.at)) {
            pick_hero(grid.on_next_page(hero_place()));
        } else if (portrait && click) {
            pick_hero(*portrait);
            take_step(SelectStep::menu, Cue::confirm);
        } else if (step() == SelectStep::menu || (click && menu_area(half_).contains(pointing.at))) {
            has_hero_ = true;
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
        else if (step() == SelectStep::menu)
            menu_.tick(input);
        else if (step() == SelectStep::hero)
            choose_hero(input);
        if (!page()) page_.reset();
    }

    void draw(const Ui& ui) const {
        draw_panel(ui, half_.panel(), fitted(ui, half_.player().name, Face::heading), half_.who);
        draw_holdings(ui);
        if (page()) return page()->draw(ui);
        draw_roster(ui, half_, step());
        draw_divider(ui, {half_.body().x, menu_.row_area(0).y - 6}, half_.body().w);
        draw_gear(ui);
        if (!ready()) return menu_.draw(ui, step() == SelectStep::menu);
        const Point middle = menu_.row_area(2).centre();
        draw_ribbon(ui, middle + Point{0, -12}, "Ready!", half_.who);
        ui.text.draw("Waiting for " + fitted(ui, half_.rival().name, Face::plain), middle + Point{0, 10},
                     {Face::plain, colours::soft, Align::centre});
    }

    // Over the half, while its player's keys are needed for the other's name.
    void draw_wait(const Ui& ui) const {
        if (!is_held_up()) return;
        ui.gfx.fill(half_.body(), with_alpha(colours::ink, 160));
        draw_ribbon(ui, {half_.body().centre().x, half_.body().y + 68},
                    fitted(ui, half_.rival().name, Face::heading) + " is typing", half_.who, half_.panel().w);
    }

    std::vector<Hint> hints() const {
        if (half_.player().bot) return {};
        if (is_held_up()) return {{{}, "Your keys are needed for typing"}};
        if (const auto awaited = half_.context.input.awaited_seat();
            awaited && half_.context.input.lost_pad(half_.seat()))
            return {{{}, fmt::format("Player {}: press your pad or your keys", number_of(*awaited))}};
        if (page()) return page()->hints();
        if (step() == SelectStep::menu) return menu_.hints("Hero");
        if (ready()) return menu_hints(half_.context.input, "", "", "Not yet", half_.seat());
        std::vector<Hint> all =
            menu_hints(half_.context.input, "Hero", "Choose", is_anyone_typing() ? "" : "Leave", half_.seat());
        if (can_swap_seats())
            all.push_back(hint(half_.context.input, PlayerAction::shield, "Swap seats", half_.seat()));
        return all;
    }

private:
    // A page may close at any event, but is only destroyed in a tick.
    HalfPage* page() const { return page_ && !page_->closed() ? page_.get() : nullptr; }

    // Nothing may then open over the screen, or it would be given the rest of the name.
    bool is_anyone_typing() const { return half_.context.input.typing() != nullptr; }
    bool is_held_up() const { return is_anyone_typing() && half_.context.input.typing()->holds_up(half_.seat()); }

    bool can_swap_seats() const {
        return half_.context.input.pad(half_.seat()) && !half_.rival().bot && !is_anyone_typing();
    }

    SelectStep step() const { return ready() ? SelectStep::ready : has_hero_ ? SelectStep::menu : SelectStep::hero; }

    int hero_place() const { return static_cast<int>(half_.player().hero); }
    void pick_hero(int place) { half_.campaign.apply(PickHero{half_.who, every<HeroId>().at(place)}); }

    void take_step(SelectStep next, Cue cue) {
        has_hero_ = true;
        half_.campaign.apply(SetReady{half_.who, next == SelectStep::ready});
        menu_.set_cursor(0);
        half_.sound(cue);
    }

    void choose_hero(const MenuInput& input) {
        if (input.back) {
            half_.sound(is_anyone_typing() ? Cue::refuse : Cue::back);
            if (!is_anyone_typing()) leave_();
        } else if (input.confirm) {
            take_step(SelectStep::menu, Cue::confirm);
        } else if (input.shield && can_swap_seats()) {
            half_.sound(Cue::confirm);
            half_.context.input.swap_seats();
        } else if (input.move) {
            pick_hero(portrait_grid(half_).all.moved(hero_place(), *input.move));
            half_.sound(Cue::move);
        }
    }

    std::vector<MenuRow> rows() {
        const Player& player = half_.player();
        MenuRow ready_row = action_row("Ready", "ui/icon_check", [this] { half_.campaign.apply(SetReady{half_.who}); });
        ready_row.cue = Cue::ready;
        MenuRow name_row = action_row("Name", "ui/icon_quill", [this] { page_ = make_name_page(half_); });
        if (has_other_names()) {
            name_row.look.kind = RowKind::choice;
            name_row.look.value = player.name;
            name_row.change = [this](int by) { change_profile(by); };
        }
        const Tuning rules = rules_of(half_.war(), half_.tuning());
        const int brought = fairies_brought(player, rules);
        const int most = most_to_bring(player, rules);
        std::vector<MenuRow> all{
            ready_row, name_row, action_row("Shop", "ui/icon_purse", [this] { page_ = make_shop_page(half_); }),
            choice_row("Bring", "ui/icon_fairy", counted_fairies(brought),
                       [this, brought, most](int by) {
                           half_.campaign.apply(BringFairies{half_.who, stepped(brought, by, most + 1)});
                       }),
            action_row("Controls", "ui/icon_pad", [this] {
                half_.context.screens.push(make_controls_screen(half_.context, cast_of(half_.war()), half_.seat()));
            })};
        for (MenuRow& row : all)
            row.look.enabled = step() != SelectStep::hero;
        if (is_anyone_typing()) all.back().look.enabled = false;
        return all;
    }

    bool may_change_to(const std::string& name) const {
        return name != half_.player().name && !half_.campaign.why_not(TakeName{half_.who, name});
    }

    bool has_other_names() const {
        return may_change_to(default_name(half_.who)) ||
               std::ranges::any_of(half_.context.storage.records().profiles,
                                   [&](const Profile& profile) { return may_change_to(profile.name); });
    }

    // The player's present name, their seat's own, and every profile, but not the one that the rival is using.
    std::vector<std::string> known_names() const {
        std::set<std::string> names{half_.player().name};
        if (may_change_to(default_name(half_.who))) names.insert(default_name(half_.who));
        for (const Profile& profile : half_.context.storage.records().profiles)
            if (may_change_to(profile.name)) names.insert(profile.name);
        return {names.begin(), names.end()};
    }

    void change_profile(int by) {
        const Player& player = half_.player();
        const std::vector<std::string> names = known_names();
        const auto present = static_cast<int>(std::find(names.begin(), names.end(), player.name) - names.begin());
        half_.campaign.apply(TakeName{half_.who, names[stepped(present, by, static_cast<int>(names.size()))]});
    }

    void draw_holdings(const Ui& ui) const {
        const Player& player = half_.player();
        const Terms& terms = half_.war().terms;
        const Rect strip{half_.body().x, half_.body().y - 19, half_.body().w, 16};
        draw_frame(ui, strip, Frame::inset);
        const auto holding = [&](int x, std::string_view icon, std::string_view what, int count, bool is_goal) {
            const std::string words =
                is_goal ? fmt::format("{} {}/{}", what, count, terms.goal) : fmt::format("{} {}", what, count);
            draw_labelled(ui, icon, words, {strip.x + x, strip.y + 4},
                          {Face::plain, is_goal ? colours::gold : colours::bright, Align::centre});
        };
        holding(44, "items/hud_win", "Wins", player.wins, terms.contest == Contest::wins);
        holding(142, fmt::format("items/hud_fairy_{}", name_of(half_.who)), "Reserve", player.reserve,
                terms.contest == Contest::fairies);
        holding(240, "items/hud_gem", "Gems", player.gems, false);
    }

    // Each ware has its own place, as a shadow until it is bought.
    void draw_gear(const Ui& ui) const {
        const Rect bag{half_.body().right() - 78, menu_.row_area(0).y + 1, 78, 86};
        draw_frame(ui, bag, Frame::inset);
        for (Ware ware : every<Ware>()) {
            const Rect place =
                packed_place({bag.x + 1, bag.y + 2, 75, 81}, {25, 27}, count_of<Ware>, static_cast<int>(ware));
            const bool has = owned(half_.war(), half_.who, ware, half_.tuning()) > 0;
            draw_icon(ui, fmt::format("items/shop_{}", name_of(ware)), place.centre(),
                      has ? Paint{} : Paint{.tint = colours::night, .silhouette = true});
        }
    }

    SelectHalf half_;
    std::function<void()> leave_;
    Menu menu_;
    bool has_hero_ = false;
    std::unique_ptr<HalfPage> page_;
};

class SelectScreen final : public Screen {
public:
    SelectScreen(Context& context, SharedCampaign campaign) : context_{context}, campaign_{std::move(campaign)} {
        for (Participant who : duellists)
            sides_[who] =
                std::make_unique<SelectSide>(SelectHalf{context, *campaign_, who}, [this] { leaving_ = true; });
    }

    std::string_view name() const override { return "select"; }

    void enter() override {
        context_.audio.play(Music::select);
        context_.input.set_solo(lone_seat(seated(bots_of(war()))));
        for (Participant who : duellists)
            if (context_.input.pad(seat_of(latest_)) && !context_.input.pad(seat_of(who))) latest_ = who;
    }

    void on_removed() override { keep_preparations(context_, war()); }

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
        for (Participant who : duellists) {
            if (!input.menu(seat_of(who)).any()) continue;
            latest_ = who;
            have_pressed_.set(who);
        }
        const MenuInput shared = input.unseated_menu();
        pass_spare_keys(shared);
        for (Participant who : duellists)
            if (!war().players[who].bot)
                sides_[who]->tick(who == latest_ ? input.menu(seat_of(who)) | shared : input.menu(seat_of(who)));

        all_ready_for_ = campaign_->all_ready() ? all_ready_for_ + 1 : 0;
        keep_preparations(context_, war());
        if (std::exchange(leaving_, false))
            leave_together();
        else if (all_ready_for_ == ready_pause)
            go_to_arena(context_, campaign_);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        PerSeat<std::vector<Hint>> hints;
        for (Participant who : duellists) {
            sides_[who]->draw(ui);
            sides_[who]->draw_wait(ui);
            hints[seat_of(who)] = sides_[who]->hints();
        }
        const Rect plaque{canvas.w / 2 - 34, 2, 68, 18};
        draw_frame(ui, plaque, Frame::small);
        ui.text.draw_in(fmt::format("Round {}", round_number(war())), plaque,
                        {Face::bold, colours::parchment, Align::centre});
        draw_hint_bar(ui, hints);
    }

private:
    // Only so that the last hero's salute is drawn, for the wipe to leave from. Any longer, and a quick press meant for
    // the arenas would land here.
    static constexpr Ticks ready_pause = 2;

    const War& war() const { return campaign_->war(); }

    // Enter and Escape belong to nobody, so they act for whoever pressed last, or Enter for whoever is not ready.
    void pass_spare_keys(const MenuInput& keys) {
        if (keys.any() && !keys.back && sides_[latest_]->ready()) latest_ = opponent_of(latest_);
        if (war().players[latest_].bot || is_busy_on_pad(latest_)) latest_ = opponent_of(latest_);
    }

    // Then the keys are under the other player's hands.
    bool is_busy_on_pad(Participant who) const {
        const Input& input = context_.input;
        return have_pressed_.has(who) && !input.solo() && input.pad(seat_of(who)) &&
               !input.pad(seat_of(opponent_of(who)));
    }

    // One press of Back too many must not throw the other player out of the shop.
    void leave_together() {
        if (std::ranges::none_of(sides_, &SelectSide::is_under_way)) return leave();
        ask(context_, {"Leave the war?", "Both of you will leave this screen.", [this] { leave(); }});
    }

    // A war that has not begun steps back to its terms.
    void leave() {
        const bool begun = has_begun(context_, war());
        leave_war(context_, war());
        if (!begun) context_.screens.push(make_setup_screen(context_, war().terms, bots_of(war())));
    }

    Context& context_;
    SharedCampaign campaign_;
    Lineup<std::unique_ptr<SelectSide>> sides_;
    Pointer pointer_;
    Participant latest_ = Participant::one;
    Participants have_pressed_;
    bool leaving_ = false;
    Ticks age_ = 0;
    Ticks all_ready_for_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_select_screen(Context& context, SharedCampaign campaign) {
    return std::make_unique<SelectScreen>(context, std::move(campaign));
}

} // namespace two_swords
