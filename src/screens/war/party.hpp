// Who is going to play, while a war or a quick match is set up: two to four people and bots, and their teams. Pads join
// and leave by themselves, and everything else is done by the menu rows that this gives.
#pragma once

#include <two_swords/progress/controller.hpp>
#include <two_swords/progress/quick_match.hpp>
#include <two_swords/ui/menu.hpp>

namespace two_swords {

class Party {
public:
    // They may come from a file, so names that clash, or the lack of any person, are put right.
    Party(Context& context, const Contenders& contenders, const PerParticipant<int>& handicaps_agreed = {});

    const Contenders& contenders() const { return contenders_; }
    std::span<const Participant> participants() const { return contenders_.participants(); }
    int size() const { return contenders_.size(); }
    Participants people() const;
    // Online it is the lobby that says who plays, and this only shows them.
    bool is_fixed() const;
    // Whether they are a person at this PC.
    bool is_here(Participant who) const;
    bool has_teams() const { return teams_of(contenders_) != each_alone; }
    // Each bot under the name of its skill, and no two alike.
    Contenders named() const;

    HeroId& hero(Participant who) { return contenders_[who].hero; }
    PerParticipant<int> handicaps;
    // Through the seat's own name and every profile that nobody else is using.
    void change_name(Participant who, int step);

    // Call when its screen comes to the top.
    void enter() { settle(); }
    // Call once a tick. Returns the presses that are for the menu, which one that made somebody leave is not.
    MenuInput tick();
    // Says what is missing, if somebody has nothing to play with.
    bool check_devices();

    // From that seat's row to that of the first empty one.
    void add_seat_rows(std::vector<MenuRow>& rows, Participant first);
    // For two, a row to swap seats. For more, the teams.
    MenuRow arranging_row();
    // The last of a menu's hints is for Back, which also leaves. With pads to spare, one more says how to join.
    std::vector<Hint> hints(std::vector<Hint> others) const;

private:
    // Someone who joins often presses twice, which must not start the game before the rest are in.
    static constexpr Ticks time_to_sit_down = 1_seconds;

    std::optional<Seat> vacancy() const;
    bool may_leave(Participant who) const;
    MenuRow seat_row(Participant who);
    void change_seat(Participant who, int step);
    void add(Participant who, std::optional<Skill> bot);
    void remove(Participant who);
    void swap(Participant first, Participant second);
    void settle();

    Context& context_;
    Contenders contenders_;
    std::optional<Seat> offered_; // The vacancy that Input knows of.
    PerSeat<Ticks> sitting_down_;
};

// Through every way to team up.
void change_teams(Contenders& contenders, int step);

// In a card of a set-up screen: what they play with, in one line.
void draw_device_line(const Ui& ui, const Input& input, const Party& party, Participant who, Rect line);

// Their team's mark, if they have a partner.
void draw_team_label(const Ui& ui, const Party& party, Participant who, Point at, Align align);

// In place of a fourth player's card.
void draw_vacancy(const Ui& ui, Rect card);

} // namespace two_swords
