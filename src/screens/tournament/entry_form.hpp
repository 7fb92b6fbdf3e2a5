// What is filled in before a tournament: who is in it, and on what terms. It is laid out as one grid of tiles, so that
// one cursor and one button do everything.
#pragma once

#include <two_swords/progress/tournament.hpp>

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace two_swords {

struct Context;

struct EntryTile {
    std::string label;
    std::string icon;
    std::string help;
    std::string verb; // For the hint bar.
    std::function<void()> press;
    bool is_enabled = true;
    bool is_ticked = false;
};

class EntryForm {
public:
    static constexpr int columns = 4;

    // Where each part starts, counting the tiles row by row.
    static constexpr int first_entered = 0;
    static constexpr int first_adder = first_entered + most_competitors;
    static constexpr int first_known = first_adder + columns;
    static constexpr int first_term = first_known + 3 * columns;
    static constexpr int places = first_term + columns;

    using Tiles = std::array<std::optional<EntryTile>, places>;

    // With the names and terms of the last tournament.
    explicit EntryForm(Context& context);

    // They hold on to this form.
    Tiles tiles();

    int count() const { return static_cast<int>(entered_.size()); }
    // Whether leaving would throw away a name that has been spelt out.
    bool has_new_names() const;

private:
    EntryTile entered_tile(const Competitor& competitor);
    EntryTile new_name_tile();
    EntryTile bot_tile(Skill skill);
    EntryTile known_tile(const std::string& name);
    void add_known_tiles(Tiles& tiles);
    void add_term_tiles(Tiles& tiles);
    EntryTile draw_tile();

    bool is_full() const { return count() >= most_competitors; }
    bool is_entered(const std::string& name) const;
    void remove(const std::string& name);
    void add_bot(Skill skill);

    Context& context_;
    std::vector<Competitor> entered_;
    TournamentTerms terms_;
    std::vector<std::string> known_; // In alphabetical order.
    int page_ = 0;
};

} // namespace two_swords
