#include "fame_screen.hpp"

#include "climb_figures.hpp"
#include "library/library.hpp"
#include "outside.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/tower_screen.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

struct Hall {
    std::string tower; // Its id.
    std::string name;
    FameTable table;
};

// The tables of a second climb are not given away before it is open.
std::vector<Hall> with_their_tables(const std::vector<Hall>& towers, const Climbs& climbs) {
    std::vector<Hall> halls;
    for (const Hall& tower : towers)
        for (const bool second : {false, true})
            for (const bool pairs : {false, true})
                if (!second || has_reached_summit(climbs, tower.tower))
                    halls.push_back({tower.tower,
                                     tower.name + (second ? ", second climb" : "") + (pairs ? ", pairs" : ""),
                                     {pairs, second}});
    return halls;
}

class FameScreen final : public Screen {
public:
    FameScreen(Context& context, const std::vector<Hall>& towers, std::optional<Fame> newcomer)
        : context_{context}, halls_{with_their_tables(towers, context.storage.climbs())},
          newcomer_{std::move(newcomer)} {
        for (int index = 0; newcomer_ && index < std::ssize(halls_); ++index)
            if (halls_[index].table == newcomer_->table()) shown_ = index;
    }

    std::string_view name() const override { return "fame"; }

    bool handle(const SDL_Event& event) override {
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (!pointing || pointing->gesture == Gesture::hover) return false;
        if (pointing->gesture == Gesture::back) {
            leave();
            return true;
        }
        for (FameOrder order : every<FameOrder>())
            if (column(order, heads).contains(pointing->at)) sort_by(order);
        if (title_row.contains(pointing->at)) turn(1);
        return true;
    }

    void tick() override {
        ++age_;
        const MenuInput input = context_.input.menu();
        if (input.back || input.confirm || input.pause)
            leave();
        else if (input.move && is_horizontal(*input.move))
            sort_by(stepped(order_, step_x(*input.move)));
        else if (input.move)
            turn(step_y(*input.move));
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_outside(ui, Hour::dawn);
        const std::vector<Fame> best =
            hall_of_fame(context_.storage.climbs(), halls_[shown_].tower, order_, halls_[shown_].table);
        draw_panel(ui, {panel.x, panel.y, panel.w, best.empty() ? 160 : panel.h}, "Hall of fame");
        draw_hall_name(ui);
        if (best.empty())
            draw_empty_hall(ui);
        else
            draw_table(ui, best);
        draw_hint_bar(ui,
                      menu_hints(context_.input,
                                 best.empty() ? "Up, down: table" : "Left, right: sort. Up, down: table", "", "Back"));
    }

private:
    static constexpr Rect panel{8, 16, 452, 316};
    static constexpr Rect inside = panel_interior(panel);
    static constexpr Rect title_row{inside.x, inside.y, inside.w, 16};
    static constexpr Rect heads{inside.x, inside.y + 20, inside.w, 19};

    static Rect column(FameOrder order, Rect row) {
        constexpr EnumArray<FameOrder, int> starts{
            {{FameOrder::score, 218}, {FameOrder::experience, 294}, {FameOrder::time, 370}}};
        return {row.x + starts[order], row.y, order == FameOrder::time ? 58 : 74, row.h};
    }

    void leave() {
        context_.audio.play(Cue::back);
        context_.screens.pop();
    }

    void sort_by(FameOrder order) {
        order_ = order;
        context_.audio.play(Cue::move);
    }

    void turn(int step) {
        shown_ = stepped(shown_, step, static_cast<int>(halls_.size()));
        context_.audio.play(Cue::move);
    }

    void draw_hall_name(const Ui& ui) const {
        draw_labelled(ui, "ui/icon_tower", ui.text.shortened(halls_[shown_].name, inside.w - 80, Face::bold),
                      {inside.centre().x, inside.y + 4}, {Face::bold, colours::parchment, Align::centre});
        draw_arrow(ui, {inside.x + 12, title_row.centre().y}, Direction::up);
        draw_arrow(ui, {inside.right() - 12, title_row.centre().y}, Direction::down);
    }

    static void draw_empty_hall(const Ui& ui) {
        const Point centre{inside.centre().x, inside.y + 86};
        draw_icon(ui, "honours/cup", centre + Point{0, -36}, {.scale = 2});
        ui.text.draw("No name is carved here yet.", centre + Point{0, 4},
                     {Face::heading, colours::gold, Align::centre});
        ui.text.draw("A climb earns its place when it ends, at the top or not.", centre + Point{0, 26},
                     {.align = Align::centre});
    }

    void draw_table(const Ui& ui, const std::vector<Fame>& best) const {
        constexpr EnumArray<FameOrder, std::string_view> labels{
            {{FameOrder::score, "Score"}, {FameOrder::experience, "Experience"}, {FameOrder::time, "Time"}}};
        ui.text.draw_in("Climber", {heads.x + 44, heads.y, 100, heads.h}, {.colour = colours::soft});
        ui.text.draw_in("Floors", {heads.x + 154, heads.y, 50, heads.h}, {Face::plain, colours::soft, Align::centre});
        for (FameOrder order : every<FameOrder>())
            draw_button(ui, column(order, heads), labels[order], order == order_);
        for (int place = 0; place < hall_places; ++place) {
            const Rect row{inside.x, heads.bottom() + 4 + place * 24, inside.w, 22};
            const bool taken = place < std::ssize(best);
            draw_frame(ui, row, taken && best[place] == newcomer_ ? Frame::highlight : Frame::inset);
            ui.text.draw_in(std::to_string(place + 1), {row.x + 2, row.y, 18, row.h},
                            {Face::bold,
                             !taken       ? colours::dusk
                             : place == 0 ? colours::gold
                                          : colours::soft,
                             Align::centre});
            if (taken) draw_fame(ui, row, best[place]);
        }
    }

    void draw_fame(const Ui& ui, Rect row, const Fame& fame) const {
        draw_icon(ui, HeroLook{fame.hero}.icon(), {row.x + 31, row.centre().y});
        if (fame.partner) {
            draw_icon(ui, look_of(Participant::two, {fame.hero, fame.partner->hero}).icon(),
                      {row.x + 47, row.centre().y});
            ui.text.draw_in(fame.climber, {row.x + 60, row.y + 1, 96, row.h / 2}, {Face::bold});
            ui.text.draw_in(fame.partner->name, {row.x + 60, row.centre().y, 96, row.h / 2}, {Face::bold});
        } else {
            ui.text.draw_in(fame.climber, {row.x + 44, row.y, 112, row.h}, {Face::bold});
        }
        if (fame.second_seed > 0)
            ui.text.draw(fmt::format("Seed {}", fame.second_seed), {row.x + 159, row.y + 13},
                         {.colour = colours::soft});
        draw_labelled(ui, fame.summit ? "ui/icon_crown" : "ui/icon_skull",
                      fame.floor > fame.first_floor ? fmt::format("{}-{}", fame.first_floor, fame.floor)
                                                    : std::to_string(fame.floor),
                      {row.x + 159, row.y + (fame.second_seed > 0 ? 3 : 8)}, {.colour = colours::parchment});
        const EnumArray<FameOrder, std::string> figures{{{FameOrder::score, with_commas(fame.score)},
                                                         {FameOrder::experience, with_commas(fame.experience)},
                                                         {FameOrder::time, clock_time(fame.time)}}};
        for (FameOrder order : every<FameOrder>()) {
            const Rect cell = column(order, row);
            ui.text.draw(figures[order], {cell.right() - 6, cell.y + 8},
                         {Face::plain, order == order_ ? colours::gold : colours::bright, Align::right});
        }
    }

    Context& context_;
    std::vector<Hall> halls_;
    std::optional<Fame> newcomer_;
    Pointer pointer_;
    int shown_ = 0;
    FameOrder order_ = FameOrder::score;
    Ticks age_ = 0;
};

std::vector<Hall> halls_of(const std::vector<TowerEntry>& towers, const Climbs& climbs) {
    std::vector<Hall> halls;
    halls.reserve(towers.size());
    for (const TowerEntry& entry : towers)
        halls.push_back({entry.tower.id, entry.tower.name});
    // A tower's fame outlasts its files.
    for (const Fame& fame : climbs.hall)
        if (std::ranges::find(halls, fame.tower, &Hall::tower) == halls.end())
            halls.push_back({fame.tower, fame.tower});
    if (halls.empty()) halls.push_back({std::string{shipped_tower}, "The Tower"});
    return halls;
}

} // namespace

std::unique_ptr<Screen> make_fame_screen(Context& context) {
    return after_listing_towers(context, [&context](const std::vector<TowerEntry>& towers) {
        return std::make_unique<FameScreen>(context, halls_of(towers, context.storage.climbs()), std::nullopt);
    });
}

std::unique_ptr<Screen> make_fame_screen_for(Context& context, const Tower& tower, std::optional<Fame> newcomer) {
    return std::make_unique<FameScreen>(context, std::vector<Hall>{{tower.id, tower.name}}, std::move(newcomer));
}

} // namespace two_swords
