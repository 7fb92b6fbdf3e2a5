#include "select_side.hpp"

#include "options/controls_screen.hpp"
#include "select_advice.hpp"

#include <two_swords/progress/shop.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

#include <set>

namespace two_swords {
namespace {

constexpr int shop_row = 2;
constexpr int bring_row = 3;

Rect menu_area(const SelectHalf& half) {
    return {half.body().x, half.body().bottom() - 5 * row_height, 202, 5 * row_height};
}

// A name from profiles.xml may be far longer than one spelt here.
std::string fitted(const Ui& ui, std::string_view name, Face face) {
    return ui.text.shortened(name, 150, face);
}

} // namespace

SelectSide::SelectSide(const SelectHalf& half, std::function<void()> leave)
    : half_{half}, leave_{std::move(leave)}, menu_{half.context,
                                                   {.area = menu_area(half),
                                                    .rows = [this] { return rows(); },
                                                    .back = [this] { has_hero_ = false; },
                                                    .tone = half.who,
                                                    .seat = half.seat()}} {}

void SelectSide::point(const Pointing& pointing) {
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

void SelectSide::tick(const MenuInput& input) {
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

void SelectSide::draw(const Ui& ui) const {
    draw_panel(ui, half_.panel(), fitted(ui, half_.player().name, Face::heading), half_.who);
    draw_holdings(ui);
    if (page()) return page()->draw(ui);
    draw_roster(ui, half_, step());
    const Advice advice = advice_for_cursor();
    draw_caption(ui, half_, advice.title, advice.words);
    draw_divider(ui, {half_.body().x, menu_.row_area(0).y - 6}, half_.body().w);
    draw_gear(ui);
    if (!ready()) return draw_menu(ui);
    const Point middle = menu_.row_area(2).centre();
    draw_ribbon(ui, middle + Point{0, -12}, "Ready!", half_.who);
    ui.text.draw("Waiting for " + fitted(ui, half_.rival().name, Face::plain), middle + Point{0, 10},
                 {Face::plain, colours::soft, Align::centre});
}

Advice SelectSide::advice_for_cursor() const {
    const bool is_in_menu = step() == SelectStep::menu;
    if (is_in_menu && menu_.cursor() == shop_row) return shop_advice(half_);
    if (is_in_menu && menu_.cursor() == bring_row) return bringing_advice(half_);
    const Gift gift = half_.gift();
    return {hero_title(half_.player().hero, gift), gift.words};
}

void SelectSide::draw_menu(const Ui& ui) const {
    menu_.draw(ui, step() == SelectStep::menu);
    draw_blade_ranks(ui, half_, menu_.row_area(bring_row));
    draw_spending_money(ui, half_, menu_.row_area(shop_row), !has_shopped_);
}

void SelectSide::draw_wait(const Ui& ui) const {
    if (!is_held_up()) return;
    ui.gfx.fill(half_.body(), with_alpha(colours::ink, 160));
    draw_ribbon(ui, {half_.body().centre().x, half_.body().y + 68},
                fitted(ui, half_.rival().name, Face::heading) + " is typing", half_.who, half_.panel().w);
}

std::vector<Hint> SelectSide::hints() const {
    if (half_.player().bot) return {};
    if (is_held_up()) return {{{}, "Your keys are needed for typing"}};
    if (const auto awaited = half_.context.input.awaited_seat(); awaited && half_.context.input.lost_pad(half_.seat()))
        return {{{}, fmt::format("Player {}: press your pad or your keys", number_of(*awaited))}};
    if (page()) return page()->hints();
    if (step() == SelectStep::menu) return menu_.hints("Hero");
    if (ready()) return menu_hints(half_.context.input, "", "", "Not yet", half_.seat());
    std::vector<Hint> all =
        menu_hints(half_.context.input, "Hero", "Choose", is_anyone_typing() ? "" : "Leave", half_.seat());
    if (can_swap_seats()) all.push_back(hint(half_.context.input, PlayerAction::shield, "Swap seats", half_.seat()));
    return all;
}

bool SelectSide::can_swap_seats() const {
    return half_.context.input.pad(half_.seat()) && !half_.rival().bot && !is_anyone_typing();
}

void SelectSide::take_step(SelectStep next, Cue cue) {
    has_hero_ = true;
    half_.campaign.apply(SetReady{half_.who, next == SelectStep::ready});
    menu_.set_cursor(0);
    half_.sound(cue);
}

void SelectSide::choose_hero(const MenuInput& input) {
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

void SelectSide::open_shop() {
    has_shopped_ = true;
    page_ = make_shop_page(half_);
}

std::vector<MenuRow> SelectSide::rows() {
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
        ready_row, name_row, action_row("Shop", "ui/icon_purse", [this] { open_shop(); }),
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

bool SelectSide::may_change_to(const std::string& name) const {
    return name != half_.player().name && !half_.campaign.why_not(TakeName{half_.who, name});
}

bool SelectSide::has_other_names() const {
    return may_change_to(default_name(half_.who)) ||
           std::ranges::any_of(half_.context.storage.records().profiles,
                               [&](const Profile& profile) { return may_change_to(profile.name); });
}

std::vector<std::string> SelectSide::known_names() const {
    std::set<std::string> names{half_.player().name};
    if (may_change_to(default_name(half_.who))) names.insert(default_name(half_.who));
    for (const Profile& profile : half_.context.storage.records().profiles)
        if (may_change_to(profile.name)) names.insert(profile.name);
    return {names.begin(), names.end()};
}

void SelectSide::change_profile(int by) {
    const Player& player = half_.player();
    const std::vector<std::string> names = known_names();
    const auto present = static_cast<int>(std::find(names.begin(), names.end(), player.name) - names.begin());
    half_.campaign.apply(TakeName{half_.who, names[stepped(present, by, static_cast<int>(names.size()))]});
}

void SelectSide::draw_holdings(const Ui& ui) const {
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

void SelectSide::draw_gear(const Ui& ui) const {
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

} // namespace two_swords
