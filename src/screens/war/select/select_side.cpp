#include "select_side.hpp"

#include "options/controls_screen.hpp"
#include "round/team_words.hpp"
#include "select_advice.hpp"

#include <two_swords/progress/shop.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

#include <set>

namespace two_swords {
namespace {

constexpr int shop_row = 2;
constexpr int bring_row = 3;

Rect menu_area(const Booth& booth) {
    if (booth.is_small()) return {booth.body().right() - 202, booth.body().y + 1, 202, 5 * row_height};
    return {booth.body().x, booth.body().bottom() - 5 * row_height, 202, 5 * row_height};
}

// A name from profiles.xml may be far longer than one spelt here.
std::string fitted(const Ui& ui, std::string_view name, Face face) {
    return ui.text.shortened(name, 170, face);
}

} // namespace

SelectSide::SelectSide(const Booth& booth, std::function<void()> leave)
    : booth_{booth}, leave_{std::move(leave)}, menu_{booth.context,
                                                     {.area = menu_area(booth),
                                                      .rows = [this] { return rows(); },
                                                      .back = [this] { has_hero_ = false; },
                                                      .tone = booth.who,
                                                      .seat = booth.seat()}} {}

void SelectSide::point(const Pointing& pointing) {
    const bool click = pointing.gesture == Gesture::click;
    const PagedGrid grid = portrait_grid(booth_);
    const bool shows_heroes = !booth_.is_small() || step() == SelectStep::hero;
    const bool shows_menu = !booth_.is_small() || step() == SelectStep::menu;
    const std::optional<int> portrait = shows_heroes ? grid.index_at(pointing.at, hero_place()) : std::nullopt;
    if (pointing.gesture == Gesture::back || (click && ready())) {
        tick({.back = true});
    } else if (page()) {
        page()->point(pointing);
    } else if (click && shows_heroes && grid.arrow_area().contains(pointing.at)) {
        pick_hero(grid.on_next_page(hero_place()));
    } else if (portrait && click) {
        pick_hero(*portrait);
        take_step(SelectStep::menu, Cue::confirm);
    } else if (step() == SelectStep::menu || (click && shows_menu && menu_area(booth_).contains(pointing.at))) {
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
    draw_panel(ui, booth_.panel(), fitted(ui, booth_.player().name, Face::heading), booth_.who);
    draw_holdings(ui);
    if (booth_.is_small()) draw_icon(ui, emblem_of(booth_.who), booth_.panel().corner() + Point{25, 26});
    if (page()) return page()->draw(ui);
    draw_roster(ui, booth_, step());
    const Advice advice = advice_for_cursor();
    const Rect body = booth_.body();
    if (!booth_.is_small() || step() != SelectStep::menu)
        draw_caption(ui, booth_, advice.title, advice.words);
    else
        ui.text.draw_wrapped(advice.words, {body.x, body.bottom() - 20, body.w, 20}, {.align = Align::centre});
    if (!booth_.is_small()) {
        draw_divider(ui, {body.x, menu_.row_area(0).y - 6}, body.w);
        draw_gear(ui);
    }
    if (ready())
        draw_readiness(ui);
    else if (!booth_.is_small() || step() == SelectStep::menu)
        draw_menu(ui);
}

void SelectSide::draw_readiness(const Ui& ui) const {
    Participants awaited;
    for (Participant who : booth_.war().participants())
        awaited.set(who, !booth_.campaign.is_ready(who));
    const Point middle = menu_.row_area(2).centre() - Point{0, booth_.is_small() ? 6 : 0};
    draw_ribbon(ui, middle + Point{0, -12}, "Ready!", booth_.who);
    if (!awaited.empty())
        ui.text.draw("Waiting for " + named_together(ui.text, names_in(booth_.war()), awaited, 150, Face::plain),
                     middle + Point{0, 10}, {Face::plain, colours::soft, Align::centre});
}

Advice SelectSide::advice_for_cursor() const {
    const bool is_in_menu = step() == SelectStep::menu;
    if (is_in_menu && menu_.cursor() == shop_row) return shop_advice(booth_);
    if (is_in_menu && menu_.cursor() == bring_row) return bringing_advice(booth_);
    const Gift gift = booth_.gift();
    return {hero_title(gift), gift.words};
}

void SelectSide::draw_menu(const Ui& ui) const {
    menu_.draw(ui, step() == SelectStep::menu);
    draw_blade_ranks(ui, booth_, menu_.row_area(bring_row));
    draw_spending_money(ui, booth_, menu_.row_area(shop_row), !has_shopped_);
}

void SelectSide::draw_wait(const Ui& ui) const {
    if (!is_held_up()) return;
    const Participant typist = participant_at(booth_.context.input.typing()->seat().value());
    ui.gfx.fill(booth_.body(), with_alpha(colours::ink, 160));
    draw_ribbon(ui, {booth_.body().centre().x, booth_.body().y + (booth_.is_small() ? 50 : 68)},
                fitted(ui, booth_.war().players[typist].name, Face::heading) + " is typing", booth_.who,
                booth_.panel().w);
}

std::vector<Hint> SelectSide::hints() const {
    if (booth_.player().bot) return {};
    if (has_stand_in(booth_.context, booth_.who)) return {{{}, "Away. A bot fights for them, and buys nothing"}};
    if (!booth_.is_worked_here()) return {{{}, ready() ? "Ready, at another PC" : "Choosing, at another PC"}};
    if (is_held_up()) return {{{}, "Your keys are needed for typing"}};
    if (const auto awaited = booth_.context.input.awaited_seat();
        awaited && booth_.context.input.lost_pad(booth_.seat()))
        return {{{},
                 fmt::format("Player {}: press your pad{}", number_of(*awaited),
                             booth_.context.input.has_device(*awaited) ? " or your keys" : "")}};
    if (!booth_.context.input.has_device(booth_.seat())) return {{{}, "Press a button on a pad"}};
    if (page()) return page()->hints();
    if (step() == SelectStep::menu) return menu_.hints("Hero");
    if (ready()) return menu_hints(booth_.context.input, "", "", "Not yet", booth_.seat());
    std::vector<Hint> all =
        menu_hints(booth_.context.input, "Hero", "Choose", is_anyone_typing() ? "" : "Leave", booth_.seat());
    if (can_swap_seats()) all.push_back(hint(booth_.context.input, PlayerAction::shield, "Swap seats", booth_.seat()));
    return all;
}

bool SelectSide::can_swap_seats() const {
    return booth_.context.input.pad(booth_.seat()) && next_persons_seat() != booth_.seat() && !is_anyone_typing();
}

Seat SelectSide::next_persons_seat() const {
    const Seats people = seats_among(controllers_here(booth_.context, booth_.war()));
    Seat seat = stepped(booth_.seat(), 1);
    while (!people.has(seat) && seat != booth_.seat())
        seat = stepped(seat, 1);
    return seat;
}

void SelectSide::take_step(SelectStep next, Cue cue) {
    has_hero_ = true;
    booth_.act(SetReady{booth_.who, next == SelectStep::ready});
    menu_.set_cursor(0);
    booth_.sound(cue);
}

void SelectSide::choose_hero(const MenuInput& input) {
    if (input.back) {
        booth_.sound(is_anyone_typing() ? Cue::refuse : Cue::back);
        if (!is_anyone_typing()) leave_();
    } else if (input.confirm) {
        take_step(SelectStep::menu, Cue::confirm);
    } else if (input.shield && can_swap_seats()) {
        booth_.sound(Cue::confirm);
        booth_.context.input.swap_seats(booth_.seat(), next_persons_seat());
    } else if (input.move) {
        pick_hero(portrait_grid(booth_).all.moved(hero_place(), *input.move));
        booth_.sound(Cue::move);
    }
}

void SelectSide::open_shop() {
    has_shopped_ = true;
    page_ = make_shop_page(booth_);
}

std::vector<MenuRow> SelectSide::rows() {
    const Player& player = booth_.player();
    MenuRow ready_row = action_row("Ready", "ui/icon_check", [this] { booth_.act(SetReady{booth_.who}); });
    ready_row.cue = Cue::ready;
    MenuRow name_row = action_row("Name", "ui/icon_quill", [this] { page_ = make_name_page(booth_); });
    if (has_other_names()) {
        name_row.look.kind = RowKind::choice;
        name_row.look.value = player.name;
        name_row.change = [this](int by) { change_profile(by); };
    }
    const Tuning rules = rules_of(booth_.war(), booth_.tuning());
    const int brought = fairies_brought(player, rules);
    const int most = most_to_bring(player, rules);
    std::vector<MenuRow> all{ready_row, name_row, action_row("Shop", "ui/icon_purse", [this] { open_shop(); }),
                             choice_row("Bring", "ui/icon_fairy", counted_fairies(brought),
                                        [this, brought, most](int by) {
                                            booth_.act(BringFairies{booth_.who, stepped(brought, by, most + 1)});
                                        }),
                             action_row("Controls", "ui/icon_pad", [this] {
                                 booth_.context.screens.push(
                                     make_controls_screen(booth_.context, cast_of(booth_.war()), booth_.seat()));
                             })};
    for (MenuRow& row : all)
        row.look.enabled = step() != SelectStep::hero;
    if (is_anyone_typing()) all.back().look.enabled = false;
    return all;
}

bool SelectSide::may_change_to(const std::string& name) const {
    return name != booth_.player().name && !booth_.campaign.why_not(TakeName{booth_.who, name});
}

bool SelectSide::has_other_names() const {
    return may_change_to(default_name(booth_.who)) ||
           std::ranges::any_of(booth_.context.storage.records().profiles,
                               [&](const Profile& profile) { return may_change_to(profile.name); });
}

std::vector<std::string> SelectSide::known_names() const {
    std::set<std::string> names{booth_.player().name};
    if (may_change_to(default_name(booth_.who))) names.insert(default_name(booth_.who));
    for (const Profile& profile : booth_.context.storage.records().profiles)
        if (may_change_to(profile.name)) names.insert(profile.name);
    return {names.begin(), names.end()};
}

void SelectSide::change_profile(int by) {
    const Player& player = booth_.player();
    const std::vector<std::string> names = known_names();
    const auto present = static_cast<int>(std::find(names.begin(), names.end(), player.name) - names.begin());
    booth_.act(TakeName{booth_.who, names[stepped(present, by, static_cast<int>(names.size()))]});
}

void SelectSide::draw_holdings(const Ui& ui) const {
    const Player& player = booth_.player();
    const Terms& terms = booth_.war().terms;
    const Rect strip{booth_.body().x, booth_.body().y - (booth_.is_small() ? 16 : 19), booth_.body().w, 16};
    draw_frame(ui, strip, Frame::inset);
    const auto holding = [&](int x, std::string_view icon, std::string_view what, int count, bool is_goal) {
        const std::string words = is_goal ? fmt::format("{} {}/{}", what, count, goal_of(booth_.war(), booth_.who))
                                          : fmt::format("{} {}", what, count);
        draw_labelled(ui, icon, words, {strip.x + x, strip.y + 4},
                      {Face::plain, is_goal ? colours::gold : colours::bright, Align::centre});
    };
    holding(booth_.is_small() ? 56 : 44, "items/hud_win", "Wins", player.wins, terms.contest == Contest::wins);
    const bool is_pooled = terms.contest == Contest::fairies && team_of(booth_.war(), booth_.who).size() > 1;
    if (is_pooled)
        holding(142, emblem_of(terms.teams[booth_.who]), "Team", score(booth_.war(), booth_.who), true);
    else
        holding(142, fmt::format("items/hud_fairy_{}", name_of(booth_.who)), "Reserve", player.reserve,
                terms.contest == Contest::fairies);
    holding(240, "items/hud_gem", "Gems", player.gems, false);
}

void SelectSide::draw_gear(const Ui& ui) const {
    const Rect bag{booth_.body().right() - 78, menu_.row_area(0).y + 1, 78, 86};
    draw_frame(ui, bag, Frame::inset);
    for (Ware ware : every<Ware>()) {
        const Rect place =
            packed_place({bag.x + 1, bag.y + 2, 75, 81}, {25, 27}, count_of<Ware>, static_cast<int>(ware));
        const bool has = owned(booth_.war(), booth_.who, ware, booth_.tuning()) > 0;
        draw_icon(ui, fmt::format("items/shop_{}", name_of(ware)), place.centre(),
                  has ? Paint{} : Paint{.tint = colours::night, .silhouette = true});
    }
}

} // namespace two_swords
