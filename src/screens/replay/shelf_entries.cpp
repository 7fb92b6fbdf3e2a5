#include "shelf_entries.hpp"

#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>

namespace two_swords {
namespace {

enum class ShelfColumn : std::uint8_t { arena, first, second, result, length, date };
constexpr auto enum_names(ShelfColumn) {
    return name_list("Arena", "Players", "", "Result", "Length", "Date");
}

constexpr Rect shelf_cell(ShelfColumn column, Rect row) {
    struct Span {
        int left;
        int width;
    };
    constexpr EnumArray<ShelfColumn, Span> spans{{
        {ShelfColumn::arena, {25, 104}},
        {ShelfColumn::first, {135, 102}},
        {ShelfColumn::second, {243, 102}},
        {ShelfColumn::result, {351, 90}},
        {ShelfColumn::length, {447, 42}},
        {ShelfColumn::date, {495, 99}},
    }};
    return {row.x + spans[column].left, row.y, spans[column].width, row.h};
}

constexpr int shelf_icon_width = 17;

std::string date_words(std::int64_t date) {
    const auto time = static_cast<std::time_t>(date);
    const std::tm* local = date > 0 ? std::localtime(&time) : nullptr;
    return local ? fmt::format("{:%Y-%m-%d %H:%M}", *local) : "–";
}

// Partners together, and the teams in the order of their first seats.
std::vector<std::vector<Participant>> sides_in(const ReplaySummary& summary) {
    std::vector<std::vector<Participant>> sides;
    for (Participant who : summary.heroes.participants()) {
        const auto side =
            std::ranges::find(sides, summary.teams[who], [&](const auto& each) { return summary.teams[each.front()]; });
        (side == sides.end() ? sides.emplace_back() : *side).push_back(who);
    }
    return sides;
}

bool has_won(const ReplaySummary& summary, Participant who) {
    return summary.ending.winner && summary.teams[*summary.ending.winner] == summary.teams[who];
}

std::vector<Participant> winners_in(const ReplaySummary& summary) {
    for (const auto& side : sides_in(summary))
        if (has_won(summary, side.front())) return side;
    return {};
}

std::string names_in(const ReplaySummary& summary, std::span<const Participant> some, std::string_view between) {
    std::vector<std::string_view> names;
    for (Participant who : some)
        names.emplace_back(summary.names[who]);
    return fmt::format("{}", fmt::join(names, between));
}

std::string outcome_words(const ReplaySummary& summary) {
    if (summary.mode == Mode::practice) return "Practice";
    if (!summary.ending.over) return "Unfinished";
    if (summary.mode == Mode::tower) return summary.ending.winner ? "Cleared" : "Fallen";
    return summary.ending.winner ? names_in(summary, winners_in(summary), " & ") + " won" : "A draw";
}

// From the left of the area, and returns what is left of it.
Rect draw_faces(const Ui& ui, Rect area, const ReplaySummary& summary, std::span<const Participant> some) {
    for (Participant who : some) {
        draw_icon(ui, look_of(who, summary.heroes).icon(), {area.x + 8, area.centre().y});
        area = {area.x + shelf_icon_width, area.y, area.w - shelf_icon_width, area.h};
    }
    return {area.x + 2, area.y, area.w - 2, area.h};
}

void draw_duel_cells(const Ui& ui, Rect row, const ReplaySummary& summary, bool chosen) {
    for (Participant who : summary.heroes.participants()) {
        const Rect area = shelf_cell(who == Participant::one ? ShelfColumn::first : ShelfColumn::second, row);
        ui.text.draw_in(summary.names[who], draw_faces(ui, area, summary, std::array{who}),
                        {.colour = chosen ? colours::bright : colour_of(who)});
    }
}

// There is no room for a column each, so the faces say who fought whom, and the card has the names in full.
void draw_crowd_cells(const Ui& ui, Rect row, const ReplaySummary& summary, bool chosen) {
    constexpr int versus_width = 7;
    const TextStyle style{.colour = chosen ? colours::bright : colours::soft};
    Rect area = shelf_cell(ShelfColumn::first, row);
    std::vector<Participant> in_order;
    for (const auto& side : sides_in(summary)) {
        if (!in_order.empty()) {
            ui.text.draw_in("v", area.moved({-1, 0}), style);
            area.x += versus_width;
        }
        area = draw_faces(ui, area, summary, side);
        in_order.insert(in_order.end(), side.begin(), side.end());
    }
    ui.text.draw_in(names_in(summary, in_order, ", "), shelf_cell(ShelfColumn::second, row), style);
}

// Winners whose names are too long are shown by their faces.
void draw_outcome_cell(const Ui& ui, Rect area, const ReplaySummary& summary, bool chosen) {
    const std::optional<Participant> winner = summary.ending.winner;
    const TextStyle style{.colour = chosen ? colours::bright : winner ? colour_of(*winner) : colours::soft};
    if (const std::string words = outcome_words(summary); ui.text.width(words) <= area.w)
        ui.text.draw_in(words, area, style);
    else
        ui.text.draw_in("won", draw_faces(ui, area, summary, winners_in(summary)), style);
}

void draw_duel_card(const Ui& ui, Rect inside, const ReplaySummary& summary) {
    for (Participant who : summary.heroes.participants()) {
        const Rect well{who == Participant::one ? inside.x + 12 : inside.right() - 12 - portrait_size, inside.y + 4,
                        portrait_size, portrait_size};
        draw_frame(ui, well.grown(3), Frame::small, who);
        draw_portrait(ui, well.corner(), look_of(who, summary.heroes),
                      {.tint = summary.ending.winner && !has_won(summary, who) ? colours::faint : white});
        if (has_won(summary, who)) draw_icon(ui, "ui/icon_crown", {well.centre().x, well.y - 3});
    }
    draw_icon(ui,
              summary.mode == Mode::duel    ? "ui/icon_swords"
              : summary.mode == Mode::tower ? "ui/icon_tower"
                                            : "ui/icon_target",
              {inside.centre().x, inside.y + 36}, {.scale = 2});
}

void draw_crowd_card(const Ui& ui, Rect inside, const ReplaySummary& summary) {
    constexpr int line = 18;
    Rect row{inside.x + 2, inside.y + (most_participants - summary.heroes.size()) * line / 2, inside.w - 4, line};
    for (const auto& side : sides_in(summary))
        for (Participant who : side) {
            const int middle = row.centre().y;
            draw_icon(ui, emblem_of(who), {row.x + 8, middle});
            const Rect rest = draw_faces(ui, {row.x + line, row.y, row.w - 3 * line, row.h}, summary, std::array{who});
            ui.text.draw_in(summary.names[who], rest, {Face::bold, colours::sepia, Align::left, TextEdge::none});
            if (has_won(summary, who)) draw_icon(ui, "ui/icon_crown", {row.right() - 26, middle});
            if (side.size() > 1) draw_icon(ui, emblem_of(summary.teams[who]), {row.right() - 8, middle});
            row.y += line;
        }
}

} // namespace

void draw_shelf_headings(const Ui& ui, Rect row) {
    for (ShelfColumn column : every<ShelfColumn>())
        ui.text.draw_in(name_of(column), shelf_cell(column, row), {Face::bold, colours::gold});
}

void draw_shelved(const Ui& ui, Rect row, const ShelvedReplay& replay, bool chosen) {
    const ReplaySummary& summary = replay.summary;
    const auto cell = [&](ShelfColumn column, std::string_view words, Colour colour, Face face = Face::plain) {
        ui.text.draw_in(words, shelf_cell(column, row), {face, chosen ? colours::bright : colour});
    };
    if (!replay.error.empty()) {
        cell(ShelfColumn::arena, replay.file.filename().string(), colours::faint, Face::bold);
        const int left = shelf_cell(ShelfColumn::first, row).x;
        return ui.text.draw_in(capitalised(replay.error) + '.', {left, row.y, row.right() - left - 6, row.h},
                               {.colour = chosen ? colours::bright : colours::bad});
    }
    cell(ShelfColumn::arena, summary.arena, colours::parchment, Face::bold);
    (summary.heroes.size() > 2 ? draw_crowd_cells : draw_duel_cells)(ui, row, summary, chosen);
    draw_outcome_cell(ui, shelf_cell(ShelfColumn::result, row), summary, chosen);
    cell(ShelfColumn::length, clock_time(summary.length), colours::soft);
    cell(ShelfColumn::date, date_words(summary.date), colours::soft);
}

void draw_shelf_card(const Ui& ui, Rect card, const ShelvedReplay& replay) {
    const ReplaySummary& summary = replay.summary;
    const TextStyle style{Face::plain, colours::sepia, Align::centre, TextEdge::none};
    const Rect inside = card.grown(-10);
    draw_frame(ui, card, Frame::parchment);
    if (!replay.error.empty()) {
        ui.text.draw_wrapped(fmt::format("{}\n\n{}.", replay.file.filename().string(), capitalised(replay.error)),
                             inside.grown(-6).moved({0, 14}), style);
        return;
    }
    (summary.heroes.size() > 2 ? draw_crowd_card : draw_duel_card)(ui, inside, summary);
    ui.text.draw_in(replay.file.filename().string(), {inside.x, inside.bottom() - 22, inside.w, 12}, style);
    ui.text.draw_in(replay.kept ? "Kept until you delete it." : "Makes way for newer rounds, unless kept.",
                    {inside.x, inside.bottom() - 10, inside.w, 12}, style);
}

} // namespace two_swords
