#include "records_screen.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/tower_screen.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/empty_page.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace two_swords {
namespace {

struct Rivalry {
    Profile rival;
    Victories won;
    Victories lost;

    int rounds() const { return won.rounds + lost.rounds; }
};

// The most played first.
std::vector<Rivalry> rivalries_of(const Records& records, const std::string& name) {
    std::map<std::string_view, Rivalry> by_rival;
    for (const Victories& victories : records.head_to_head) {
        if (victories.wars + victories.rounds == 0) continue;
        if (victories.winner == name) by_rival[victories.loser].won = victories;
        if (victories.loser == name) by_rival[victories.winner].lost = victories;
    }
    std::vector<Rivalry> rivalries;
    for (const Profile& rival : records.profiles)
        if (const auto found = by_rival.find(rival.name); found != by_rival.end())
            rivalries.push_back({rival, found->second.won, found->second.lost});
    std::ranges::stable_sort(rivalries, std::greater{}, &Rivalry::rounds);
    return rivalries;
}

void draw_won_and_lost(const Ui& ui, Rect area, std::string_view icon, std::string_view what, int won, int lost,
                       std::string_view more = {}) {
    draw_labelled(ui, icon, what, area.corner(), {Face::bold, colours::parchment});
    ui.text.draw(fmt::format("{} won, {} lost{}", won, lost, more), {area.right(), area.y}, {.align = Align::right});
    const Rect bar{area.x, area.y + 11, area.w, 7};
    draw_bar(ui, bar, lost, 1, colours::bad);
    if (won == 0) return;
    const Clip share{ui.gfx, {bar.x, bar.y, 2 + (bar.w - 2) * won / (won + lost), bar.h}};
    draw_bar(ui, bar, 1, 1, colours::good);
}

void draw_bests(const Ui& ui, Rect area, const Bests& bests) {
    struct Best {
        const char* icon;
        const char* label;
        std::string value;
    };
    const std::array<Best, 5> all{
        {{"ui/icon_swords", "Damage", std::to_string(bests.damage)},
         {"fairies/stray", "Stolen", std::to_string(bests.stolen)},
         {"fairies/p1", "Banked", std::to_string(bests.banked)},
         {"ui/icon_gem", "Gems", std::to_string(bests.gems)},
         {"ui/icon_hourglass", "Quickest win", bests.quickest_win > 0 ? clock_time(bests.quickest_win) : "-"}}};
    Rect card{area.x, area.y, (area.w + 4) / static_cast<int>(all.size()) - 4, area.h};
    for (const Best& best : all) {
        draw_frame(ui, card, Frame::button);
        draw_labelled(ui, best.icon, best.value, {card.centre().x, card.y + 9},
                      {Face::heading, colours::gold, Align::centre});
        ui.text.draw(best.label, {card.centre().x, card.y + 26}, {Face::plain, colours::parchment, Align::centre});
        card.x += card.w + 4;
    }
}

void draw_rivalry(const Ui& ui, Rect area, const Rivalry& rivalry) {
    const int y = area.y + 6;
    const auto tally = [&](int x, std::string_view what, int won, int lost) {
        const Colour colour = won > lost ? colours::good : won < lost ? colours::bad : colours::bright;
        ui.text.draw(what, {x, y}, {.colour = colours::soft});
        ui.text.draw(fmt::format("{} - {}", won, lost), {x + 6 + ui.text.width(what), y}, {Face::bold, colour});
    };
    draw_frame(ui, area, Frame::inset);
    draw_labelled(ui, HeroLook{rivalry.rival.hero}.icon(), ui.text.shortened(rivalry.rival.name, 92, Face::bold),
                  {area.x + 4, y}, {Face::bold});
    tally(area.x + 122, "Wars", rivalry.won.wars, rivalry.lost.wars);
    tally(area.x + 202, "Quick", rivalry.won.matches, rivalry.lost.matches);
    tally(area.x + 288, "Rounds", rivalry.won.rounds, rivalry.lost.rounds);
}

void draw_records_heading(const Ui& ui, Rect area, std::string_view words) {
    const int side = (area.w - ui.text.width(words, Face::bold)) / 2 - 8;
    draw_divider(ui, {area.x, area.y + 3}, side);
    draw_divider(ui, {area.right() - side, area.y + 3}, side);
    ui.text.draw(words, {area.centre().x, area.y}, {Face::bold, colours::bright, Align::centre});
}

class RecordsScreen final : public Screen {
public:
    RecordsScreen(Context& context, std::string_view first_shown)
        : context_{context}, profiles_{ranked(context.storage.records())},
          menu_{context,
                {.area = {list_panel.x + 16, list_panel.y + 40, list_panel.w - 28, 13 * 20},
                 .rows = [this] { return rows(); },
                 .back = [this] { context_.screens.pop(); },
                 .row_step = 20}} {
        const auto found = std::ranges::find(profiles_, first_shown, &Profile::name);
        if (found != profiles_.end()) menu_.set_cursor(static_cast<int>(found - profiles_.begin()));
        show(menu_.cursor());
    }

    std::string_view name() const override { return "records"; }
    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void tick() override {
        ++age_;
        if (context_.input.menu().magic) {
            context_.audio.play(Cue::confirm);
            return context_.screens.push(make_fame_screen(context_));
        }
        menu_.tick(context_.input.menu());
        if (shown_ != menu_.cursor()) show(menu_.cursor());
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        if (profiles_.empty()) {
            draw_empty_page(ui, "Records", "The book is still empty.",
                            "Fight a duel or a quick match, and your wins, losses and bests will be written here.");
        } else {
            const Rect inside = draw_panel(ui, list_panel, "Records");
            ui.text.draw("Player", {inside.x + 29, inside.y + 5}, {.colour = colours::soft});
            ui.text.draw("Wars won", {inside.right() - 6, inside.y + 5}, {Face::plain, colours::soft, Align::right});
            menu_.draw(ui);
            draw_profile(ui, profiles_[shown_]);
        }
        std::vector<Hint> hints =
            menu_hints(context_.input, profiles_.size() > 1 ? "Player" : "", pages() > 1 ? "More rivals" : "", "Back");
        hints.insert(hints.end() - 1, hint(context_.input, PlayerAction::magic, "The Tower's hall of fame"));
        draw_hint_bar(ui, hints);
    }

private:
    static constexpr Rect list_panel{6, 16, 204, 316};
    static constexpr Rect profile_panel{214, 16, 420, 316};
    static constexpr int rivals_a_page = 5;

    int pages() const { return (static_cast<int>(rivalries_.size()) + rivals_a_page - 1) / rivals_a_page; }

    void show(int row) {
        shown_ = row;
        page_ = 0;
        if (!profiles_.empty()) rivalries_ = rivalries_of(context_.storage.records(), profiles_[row].name);
    }

    std::vector<MenuRow> rows() {
        if (profiles_.empty()) return {action_row("", "", [this] { context_.screens.pop(); })};
        std::vector<MenuRow> all;
        for (const Profile& profile : profiles_) {
            MenuRow& row = all.emplace_back(action_row(profile.name, HeroLook{profile.hero}.icon(), {}));
            row.look.value = std::to_string(profile.wars_won);
            if (pages() > 1) row.choose = [this] { page_ = stepped(page_, 1, pages()); };
        }
        return all;
    }

    void draw_profile(const Ui& ui, const Profile& profile) const {
        const Rect inside = draw_panel(ui, profile_panel, profile.name).grown(-2);
        const Rect face{inside.x + 2, inside.y + 2, 66, 66};
        draw_frame(ui, face, Frame::highlight);
        draw_portrait(ui, face.corner() + Point{1, 1}, {profile.hero});
        draw_frame(ui, face.grown(2), Frame::ring);
        if (shown_ == 0 && profile.wars_won > 0) draw_icon(ui, "honours/crown", {face.centre().x, face.y - 8});

        const Rect figures{face.right() + 14, face.y, inside.right() - face.right() - 14, 22};
        draw_won_and_lost(ui, figures, "ui/icon_crown", "Wars", profile.wars_won, profile.wars_lost);
        draw_won_and_lost(ui, figures.moved({0, 25}), "ui/icon_star", "Quick matches", profile.matches_won,
                          profile.matches_lost);
        draw_won_and_lost(ui, figures.moved({0, 50}), "ui/icon_cup", "Rounds", profile.rounds_won, profile.rounds_lost,
                          fmt::format(", {} drawn", profile.rounds_drawn));

        draw_records_heading(ui, inside.moved({0, 81}), "Best in one round of a war");
        draw_bests(ui, {inside.x, inside.y + 95, inside.w, 41}, profile.bests);
        draw_records_heading(ui, inside.moved({0, 147}),
                             pages() > 1 ? fmt::format("Head to head, {} of {}", page_ + 1, pages()) : "Head to head");
        draw_rivalries(ui, {inside.x, inside.y + 162, inside.w, 20});
    }

    void draw_rivalries(const Ui& ui, Rect row) const {
        if (rivalries_.empty())
            ui.text.draw_in("Rounds against another person are counted here.", row,
                            {Face::plain, colours::soft, Align::centre});
        for (int i = page_ * rivals_a_page; i < std::ssize(rivalries_) && i < (page_ + 1) * rivals_a_page; ++i) {
            draw_rivalry(ui, row, rivalries_[i]);
            row.y += row.h + 3;
        }
    }

    Context& context_;
    std::vector<Profile> profiles_;
    Menu menu_;
    int shown_ = 0;
    std::vector<Rivalry> rivalries_;
    int page_ = 0;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_records_screen(Context& context) {
    return make_records_screen_for(context, {});
}

std::unique_ptr<Screen> make_records_screen_for(Context& context, std::string_view name) {
    return std::make_unique<RecordsScreen>(context, name);
}

} // namespace two_swords
