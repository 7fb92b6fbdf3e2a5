#include "entry_form.hpp"

#include "tournament_flow.hpp"
#include "tournament_words.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace two_swords {
namespace {

// Everyone in the records, and those of the last tournament who never got to play.
std::vector<std::string> names_known_to(const Storage& storage) {
    std::set<std::string> names;
    for (const Profile& profile : storage.records().profiles)
        names.insert(profile.name);
    for (const Competitor& competitor : storage.tournament().competitors)
        if (!competitor.bot) names.insert(competitor.name);
    std::vector<std::string> sorted{names.begin(), names.end()};
    std::ranges::stable_sort(sorted, {}, lower_case);
    return sorted;
}

int next_among(int value, int least, int most) {
    return value < most ? value + 1 : least;
}

} // namespace

EntryForm::EntryForm(Context& context)
    : context_{context}, entered_{still_present(context.storage.tournament())},
      terms_{context.storage.tournament().terms}, known_{names_known_to(context.storage)} {}

EntryForm::Tiles EntryForm::tiles() {
    Tiles tiles;
    for (int index = 0; index < count(); ++index)
        tiles.at(first_entered + index) = entered_tile(entered_[index]);
    tiles[first_adder] = new_name_tile();
    static_assert(count_of<Skill> < columns);
    for (Skill skill : every<Skill>())
        tiles.at(first_adder + 1 + index_of(skill)) = bot_tile(skill);
    add_known_tiles(tiles);
    add_term_tiles(tiles);
    tiles.back() = draw_tile();
    return tiles;
}

bool EntryForm::has_new_names() const {
    return std::ranges::any_of(entered_, [&](const Competitor& competitor) {
        return !competitor.bot && std::ranges::count(known_, competitor.name) == 0;
    });
}

EntryTile EntryForm::entered_tile(const Competitor& competitor) {
    return {competitor.name, competitor.bot ? "ui/icon_bot" : HeroLook{competitor.hero}.icon(),
            fmt::format("{} is in. The order is drawn by lot.", competitor.name), "Remove",
            [this, name = competitor.name] { remove(name); }};
}

EntryTile EntryForm::new_name_tile() {
    return {"New names",
            "ui/icon_quill",
            "Spell one name after another.",
            "Choose",
            [this] { context_.screens.push(make_tournament_name_screen(context_, entered_)); },
            !is_full()};
}

EntryTile EntryForm::bot_tile(Skill skill) {
    return {sitter_name(skill),
            "ui/icon_bot",
            "Enter as many as you like. A match of two bots can be skipped.",
            "Add",
            [this, skill] { add_bot(skill); },
            !is_full()};
}

EntryTile EntryForm::known_tile(const std::string& name) {
    if (is_entered(name))
        return {name, "ui/icon_check", fmt::format("{} is in.", name), "Remove", [this, name] { remove(name); }, true,
                true};
    const Competitor competitor = newcomer_to(entered_, context_, name);
    return {name,
            "ui/icon_person",
            fmt::format("{} has played here before.", name),
            "Add",
            [this, competitor] { entered_.push_back(competitor); },
            !why_not_enter(entered_, name)};
}

// If they do not all fit, the last tile turns the page.
void EntryForm::add_known_tiles(Tiles& tiles) {
    constexpr int room = first_term - first_known;
    const int known = static_cast<int>(known_.size());
    const int page_size = known > room ? room - 1 : room;
    const int pages = (known + page_size - 1) / page_size;
    for (int place = 0; place < page_size && page_ * page_size + place < known; ++place)
        tiles.at(first_known + place) = known_tile(known_[page_ * page_size + place]);
    if (pages > 1)
        tiles[first_term - 1] = {fmt::format("More ({}/{})", page_ + 1, pages), "ui/icon_book",
                                 "The next page of names.", "Turn", [this, pages] { page_ = (page_ + 1) % pages; }};
}

void EntryForm::add_term_tiles(Tiles& tiles) {
    const bool is_knockout = terms_.style == TournamentStyle::knockout;
    tiles[first_term] = {std::string{style_name(terms_.style)}, "ui/icon_flag",
                         is_knockout ? "Lose a match and you are out. Any byes are drawn by lot."
                                     : "The winner plays the next in the queue, and the loser goes to the back.",
                         "Change", [this] { terms_.style = stepped(terms_.style, 1); }};
    tiles[first_term + 1] = {bout_length_in_words(terms_), "ui/icon_swords", "How long each match is.", "Change",
                             [this] { terms_.rounds_to_win = next_among(terms_.rounds_to_win, 1, longest_bout); }};
    if (is_knockout) return;
    tiles[first_term + 2] = {fmt::format("Win {} matches", terms_.bouts_to_win), "ui/icon_crown",
                             "The first to win that many is champion. They need not be in a row.", "Change", [this] {
                                 terms_.bouts_to_win =
                                     next_among(terms_.bouts_to_win, fewest_bouts_to_win, most_bouts_to_win);
                             }};
}

EntryTile EntryForm::draw_tile() {
    const int lacking = fewest_competitors - count();
    return {"Draw lots!",
            "ui/icon_dice",
            lacking > 0 ? fmt::format("It takes {} names at least: add {} more.", fewest_competitors, lacking)
                        : "Begin. It is saved after every round, so it can wait for another day.",
            "Choose",
            [this] { begin_tournament(context_, entered_, terms_); },
            lacking <= 0};
}

bool EntryForm::is_entered(const std::string& name) const {
    return why_not_enter(entered_, name) == EntryRefusal::name_taken;
}

void EntryForm::remove(const std::string& name) {
    std::erase_if(entered_, [&](const Competitor& competitor) { return competitor.name == name; });
}

void EntryForm::add_bot(Skill skill) {
    std::string name = sitter_name(skill);
    for (int number = 2; is_entered(name); ++number)
        name = fmt::format("{} {}", sitter_name(skill), number);
    entered_.push_back(newcomer_to(entered_, context_, name, skill));
}

} // namespace two_swords
