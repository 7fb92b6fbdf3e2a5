#include "tip_cards.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/hints.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

constexpr EnumArray<Tip, std::string_view> tip_icons{{{Tip::gust, "ui/icon_star"},
                                                      {Tip::pass, "ui/icon_fairy"},
                                                      {Tip::gather, "ui/icon_fairy"},
                                                      {Tip::blade, "ui/icon_swords"},
                                                      {Tip::prize, "ui/icon_star"},
                                                      {Tip::cut, "ui/icon_swords"},
                                                      {Tip::fling, "ui/icon_fairy"}}};

constexpr int tip_height = 22;
constexpr int tip_margin = 2;

void draw_tip_card(const Ui& ui, Rect view, bool at_head, Participant who, std::string_view icon, const Hint& words) {
    constexpr int icon_room = 20;
    const int width = std::min(hints_width(ui.text, {&words, 1}) + icon_room + 10, view.w);
    // At the head it leaves the middle to the mist's warning.
    const int outer = view.centre().x < canvas.w / 2 ? view.x + tip_margin : view.right() - width - tip_margin;
    const Rect card =
        at_head ? Rect{outer, view.y + tip_margin, width, tip_height}
                : Rect{view.centre().x - width / 2, view.bottom() - tip_height - tip_margin, width, tip_height};
    const Clip clip{ui.gfx, card};
    draw_frame(ui, card, Frame::small, who);
    draw_icon(ui, icon, {card.x + 13, card.centre().y});
    draw_hints(ui, {card.x + icon_room, card.y, card.w - icon_room - 6, card.h}, {&words, 1});
}

} // namespace

Hint tip_hint(const Input& input, Seat seat, Tip tip, const Tuning& rules) {
    const auto cap = [&](PlayerAction action) { return key_cap(input.label(seat, action)); };
    const bool blades_grow = rules.blade_ranks > 0;
    switch (tip) {
    case Tip::gust: return {{cap(PlayerAction::attack)}, "You are a wisp! Shove them with a gust"};
    case Tip::pass: return {{cap(PlayerAction::bomb)}, "Near your partner: pass a fairy"};
    case Tip::gather: return {{}, "Touch stray fairies to grow your chain"};
    case Tip::blade:
        return {{}, fmt::format("Your blade grows with every {}", counted_fairies(rules.fairies_per_rank))};
    case Tip::prize: return {{}, "A prize! The first to touch it takes it"};
    case Tip::cut:
        return {{cap(PlayerAction::attack)},
                blades_grow ? "Cut their chain to shrink their blade" : "Cut their chain, and take the fairies"};
    case Tip::fling: return {{cap(PlayerAction::shield), cap(PlayerAction::bomb)}, "Shield, then Bomb: fling a fairy"};
    }
    return {};
}

TipCards::TipCards(Context& context, RoundStage& stage, Participants people) : context_{context}, stage_{stage} {
    for (Participant who : all_participants)
        if (people.has(who))
            if (const Tips tips = tips_to_teach(context.storage.records(), name_of_pupil(who)); !tips.empty())
                coaches_[who].emplace(who, tips);
}

void TipCards::watch(const World& world, const Events& events) {
    for (std::optional<Coach>& coach : coaches_)
        if (coach) coach->watch(world, events);
    for (Participant who : all_participants)
        stage_.display.covered_foot[who] = coaches_[who] && coaches_[who]->tip() ? tip_height : 0;
}

void TipCards::draw(const Ui& ui, const World& world) const {
    for (Participant who : all_participants) {
        const std::optional<Tip> tip = coaches_[who] ? coaches_[who]->tip() : std::nullopt;
        if (!tip) continue;
        // The foot of an upper quarter of a shared view is the middle of the fight.
        const Rect view = stage_.picture_area(world, who);
        const bool at_head = stage_.is_shared() && view.bottom() <= stage_.below_hud(world).centre().y + 1;
        draw_tip_card(ui, view, at_head, who, world.heroes.size() > 2 ? emblem_of(who) : tip_icons[*tip],
                      tip_hint(context_.input, *seat_in(stage_.controllers[who]), *tip, *world.tuning));
    }
}

void TipCards::save() const {
    for (Participant who : all_participants)
        if (coaches_[who] && !coaches_[who]->learnt().empty())
            context_.storage.save_records([name = name_of_pupil(who), learnt = coaches_[who]->learnt()](
                                              Records& records) { record_learning(records, name, learnt); });
}

} // namespace two_swords
