#include "party.hpp"

#include "online/play/online_play.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace two_swords {

Party::Party(Context& context, const Contenders& contenders, const PerParticipant<int>& handicaps_agreed)
    : handicaps{handicaps_agreed}, context_{context}, contenders_{contenders} {
    if (people().empty()) contenders_[Participant::one].bot.reset();
}

Participants Party::people() const {
    Participants people;
    for (Participant who : participants())
        people.set(who, !contenders_[who].bot);
    return people;
}

bool Party::is_fixed() const {
    return context_.online != nullptr;
}

bool Party::is_here(Participant who) const {
    return is_fixed() ? seat_in(context_.online->session().controllers()[who]).has_value() : people().has(who);
}

Contenders Party::named() const {
    if (is_fixed()) return contenders_;
    Contenders named = contenders_;
    for (Participant who : participants()) {
        const std::optional<Skill> bot = named[who].bot;
        if (!bot) continue;
        const bool has_twin = std::ranges::count(contenders_, bot, &Contender::bot) > 1;
        named[who].name = has_twin ? fmt::format("{} {}", sitter_name(bot), number_of(who)) : sitter_name(bot);
    }
    return named;
}

void Party::change_name(Participant who, int step) {
    std::string& name = contenders_[who].name;
    std::set<std::string> known{name, default_name(who)};
    for (const Profile& profile : context_.storage.records().profiles)
        known.insert(profile.name);
    for (Participant other : participants())
        if (other != who && people().has(other)) known.erase(contenders_[other].name);
    const auto place = static_cast<int>(std::distance(known.begin(), known.find(name)));
    name = *std::next(known.begin(), stepped(place, step, static_cast<int>(known.size())));
    settle();
}

MenuInput Party::tick() {
    Input& input = context_.input;
    MenuInput pressed = input.menu();
    if (is_fixed()) return pressed;
    if (offered_ && input.pad(*offered_)) {
        add(participant_at(*offered_), std::nullopt);
        sitting_down_[*offered_] = time_to_sit_down;
    }
    for (Seat seat : every<Seat>()) {
        if (sitting_down_[seat] == 0) continue;
        --sitting_down_[seat];
        if (input.menu(seat).confirm || input.menu(seat).pause) pressed = {};
    }
    for (Participant who : participants()) {
        if (!may_leave(who) || !input.menu(seat_of(who)).back) continue;
        context_.audio.play(Cue::back, seat_of(who));
        context_.notices.post(contenders_[who].name + " has left", "ui/icon_door");
        remove(who);
        pressed = {};
        break;
    }
    settle();
    return pressed;
}

bool Party::check_devices() {
    for (Participant who : participants()) {
        if (!is_here(who) || context_.input.has_device(seat_of(who))) continue;
        context_.audio.play(Cue::refuse);
        context_.notices.post(fmt::format("Player {} needs a pad: the keyboard has room for two", number_of(who)),
                              "ui/icon_pad");
        return false;
    }
    return true;
}

void Party::add_seat_rows(std::vector<MenuRow>& rows, Participant first) {
    for (Participant who : all_participants)
        if (who >= first && number_of(who) <= size() + 1) rows.push_back(seat_row(who));
}

MenuRow Party::arranging_row() {
    if (size() == 2)
        return with_help(action_row("Swap seats", "ui/icon_pad", [this] { swap(Participant::one, Participant::two); }),
                         "Change sides without changing controllers.");
    return with_help(choice_row("Teams", "ui/icon_shield",
                                has_teams() ? teams_in_words(teams_of(contenders_), size()) : "All alone",
                                [this](int step) { change_teams(contenders_, step); }),
                     "The last team standing wins. Partners pass through each other, and share their score.");
}

std::vector<Hint> Party::hints(std::vector<Hint> others) const {
    if (is_fixed()) return others;
    if (std::ranges::any_of(participants(), [this](Participant who) { return may_leave(who); }))
        others.back().meaning = "Leave (Back, for Player 1)";
    if (size() == 2 && context_.input.pads_in_reach() > 2) others.push_back({{}, "A free pad joins with any button"});
    return others;
}

// The next empty seat, or else the last bot's.
std::optional<Seat> Party::vacancy() const {
    if (size() < most_participants) return seat_of(all_participants.at(size()));
    std::optional<Seat> last;
    for (Participant who : participants())
        if (contenders_[who].bot && !context_.input.pad(seat_of(who))) last = seat_of(who);
    return last;
}

// Player 1's button is the way back, as everyone's is in a duel.
bool Party::may_leave(Participant who) const {
    return size() > 2 && who != Participant::one && people().has(who) && people().size() > 1 &&
           context_.input.pad(seat_of(who));
}

MenuRow Party::seat_row(Participant who) {
    const bool is_empty = !contenders_.has(who);
    const std::optional<Skill> bot = is_empty ? std::nullopt : contenders_[who].bot;
    return with_help(choice_row(default_name(who), bot ? "ui/icon_bot" : "ui/icon_person",
                                is_empty ? "Nobody" : sitter_name(bot),
                                [this, who](int step) { change_seat(who, step); }),
                     duel_seats.has(seat_of(who))
                         ? "A person, or a bot with the same four buttons. One seat always has a person."
                         : "Up to four can play. A free pad joins with any button, and two can share the keyboard.");
}

void Party::change_seat(Participant who, int step) {
    if (!contenders_.has(who)) {
        add(who, step > 0 ? std::nullopt : std::optional{every<Skill>().back()});
        return settle();
    }
    const std::optional<Skill> before = contenders_[who].bot;
    const std::optional<Skill> after = stepped(before, step);
    const bool has_gone_round = !(step > 0 ? after : before);
    if (has_gone_round && size() > 2 && number_of(who) == size())
        remove(who);
    else
        contenders_[who].bot = after;
    if (people().empty()) contenders_[who == Participant::one ? Participant::two : Participant::one].bot.reset();
    settle();
}

void Party::add(Participant who, std::optional<Skill> bot) {
    if (!contenders_.has(who)) {
        contenders_.resize(number_of(who));
        contenders_[who] = default_contender(who);
        handicaps[who] = 0;
    }
    contenders_[who].bot = bot;
    context_.audio.play(Cue::ready, seat_of(who));
}

// Those after them move up.
void Party::remove(Participant who) {
    context_.input.remove_devices(seat_of(who));
    for (int place = number_of(who); place < size(); ++place)
        swap(all_participants.at(place - 1), all_participants.at(place));
    handicaps[participants().back()] = 0;
    contenders_.resize(size() - 1);
    for (Contender& contender : contenders_)
        contender.team.reset();
}

// Each keeps their hero, and any name of their own.
void Party::swap(Participant first, Participant second) {
    context_.input.swap_seats(seat_of(first), seat_of(second));
    std::swap(contenders_[first], contenders_[second]);
    std::swap(handicaps[first], handicaps[second]);
    for (Participant who : {first, second})
        for (Participant seat : all_participants)
            if (contenders_[who].name == default_name(seat)) contenders_[who].name = default_name(who);
}

// No two have one name, and the name that a bot's seat is keeping for its person gives way.
void Party::settle() {
    if (is_fixed()) return;
    std::set<std::string> taken;
    Seats seats;
    for (const bool are_people : {true, false})
        for (Participant who : participants()) {
            if (people().has(who) != are_people) continue;
            std::string& name = contenders_[who].name;
            for (Participant seat = who; !taken.insert(name).second; seat = stepped(seat, 1))
                name = default_name(seat);
            seats.set(seat_of(who), are_people);
        }
    offered_ = vacancy();
    context_.input.gather(seats, offered_);
}

void change_teams(Contenders& contenders, int step) {
    const std::vector<Teams> ways = ways_to_team_up(contenders.size());
    const auto place = static_cast<int>(std::ranges::find(ways, teams_of(contenders)) - ways.begin());
    const Teams teams = ways[stepped(place, step, static_cast<int>(ways.size()))];
    for (Participant who : contenders.participants())
        contenders[who].team = teams == each_alone ? std::nullopt : std::optional{teams[who]};
}

void draw_device_line(const Ui& ui, const Input& input, const Party& party, Participant who, Rect line) {
    const Seat seat = seat_of(who);
    const auto draw = [&](const char* icon, const std::string& words, Colour colour = colours::soft) {
        draw_icon(ui, icon, {line.x + 7, line.centre().y});
        ui.text.draw_in(words, {line.x + 18, line.y, line.w - 18, line.h}, {.colour = colour});
    };
    if (!party.people().has(who)) return draw("ui/icon_bot", "A bot");
    if (!party.is_here(who)) return draw("ui/icon_online", "At another PC");
    if (input.solo() && party.is_fixed()) return draw("ui/icon_keyboard", "Either set of keys, or any pad");
    if (const Pad* pad = input.pad(seat)) return draw("ui/icon_pad", pad->name());
    if (!input.has_device(seat)) return draw("ui/icon_pad", "Press a button on a pad", colours::gold);
    if (party.people().size() == 1) return draw("ui/icon_keyboard", "Either set of keys, or any pad");
    draw("ui/icon_keyboard", party.size() == 2 ? "Keyboard, or press a button on a pad"
                                               : fmt::format("{} and {}", input.move_label(seat).text,
                                                             input.label(seat, PlayerAction::attack).text));
}

void draw_team_label(const Ui& ui, const Party& party, Participant who, Point at, Align align) {
    const Teams teams = teams_of(party.contenders());
    std::vector<std::string> partners;
    for (Participant other : party.participants())
        if (other != who && teams[other] == teams[who]) partners.push_back(std::to_string(number_of(other)));
    if (!partners.empty())
        draw_labelled(ui, emblem_of(teams[who]), "with " + listed(partners), at,
                      {Face::plain, colours::parchment, align});
}

void draw_vacancy(const Ui& ui, Rect card) {
    draw_frame(ui, card, Frame::inset);
    draw_labelled(ui, "ui/icon_pad", "A free pad joins with any button", card.centre() - Point{0, 4},
                  {Face::plain, colours::soft, Align::centre});
}

} // namespace two_swords
