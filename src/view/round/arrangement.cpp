#include "arrangement.hpp"

#include "hud.hpp"

#include <two_swords/world/queries.hpp>

#include <bit>
#include <utility>

namespace two_swords {
namespace {

int head_count(Participants some) {
    return std::popcount(some.bits);
}

// Takes a band off the top or the bottom of `area`.
Rect cut_band(Rect& area, HudEdge edge, int height) {
    const Rect band{area.x, edge == HudEdge::top ? area.y : area.bottom() - height, area.w, height};
    area = {area.x, edge == HudEdge::top ? band.bottom() : area.y, area.w, area.h - height};
    return band;
}

Rect nth_column(Rect area, int index, int count) {
    const int left = area.w * index / count;
    return {area.x + left, area.y, area.w * (index + 1) / count - left, area.h};
}

// Greater the further the watchers' spawns lie toward the sides and corners that these parts are in.
int nearness_to_spawns(const Level& level, const Panes& parts, Rect picture) {
    int nearness = 0;
    for (const Pane& part : parts) {
        const Cell spawn = level.spawns[part.watcher].spot.cell;
        const Point outward = part.area.centre() - picture.centre();
        nearness += spawn.x * outward.x + spawn.y * outward.y;
    }
    return nearness;
}

// Tries every way of dealing the parts out.
Panes dealt_by_spawns(const Level& level, const Panes& parts, Rect picture) {
    Panes best = parts;
    Panes dealt = parts;
    const auto reading_order = [](Rect area) { return std::pair{area.y, area.x}; };
    Pool<Rect, most_participants> areas;
    for (const Pane& part : parts)
        areas.add(part.area);
    while (std::ranges::next_permutation(areas, {}, reading_order).found) {
        for (int index = 0; index < parts.size(); ++index)
            dealt[index].area = areas[index];
        if (nearness_to_spawns(level, dealt, picture) > nearness_to_spawns(level, best, picture)) best = dealt;
    }
    return best;
}

class Arranger {
public:
    Arranger(const World& world, const RoundDisplay& display, const Options& options)
        : display_{display}, options_{options}, watchers_{present_watchers(world, display)} {
        for (const Hero& hero : world.heroes)
            heroes_.set(hero.who);
    }

    Arrangement one_view() {
        Rect picture = display_.area;
        if (is_party() && display_.hud)
            add_cards_and_clock(picture);
        else
            add_bar(picture, heroes_);
        arrangement_.views.add({watchers_, picture});
        return arrangement_;
    }

    // Those who have no pane go in the spare quarter, or in a strip along the edge across from the HUD.
    Arrangement panes() {
        Rect area = display_.area;
        const Participants paneless = heroes_.without(watchers_);
        if (head_count(watchers_) == 3) {
            Rect spare{area.x + area.w / 2, area.y + area.h / 2, area.w / 2, area.h / 2};
            add_band(spare, options_.hud, paneless, options_.large_hud ? HudShape::slim : shape_for(spare.w));
            arrangement_.map = spare;
        } else {
            add_band(area, options_.hud == HudEdge::top ? HudEdge::bottom : HudEdge::top, paneless, HudShape::slim);
        }
        for (Pane pane : panes_for(watchers_, options_.split, area)) {
            add_bar(pane.area, Participants::of(pane.watcher));
            arrangement_.views.add({Participants::of(pane.watcher), pane.area});
        }
        return arrangement_;
    }

private:
    bool is_party() const { return head_count(heroes_) > 2; }

    HudShape shape_for(int width) const {
        if (width < canvas.w / 2) return HudShape::narrow;
        if (!is_party() && !options_.large_hud) return HudShape::duel;
        return width < canvas.w ? HudShape::medium : HudShape::wide;
    }

    void add_band(Rect& area, HudEdge edge, Participants heroes, HudShape shape) {
        if (!display_.hud || heroes.empty()) return;
        const int count = head_count(heroes);
        const int height =
            shape == HudShape::duel ? duel_bar_height(area.w / count) : card_height(shape, options_.large_hud);
        const Rect band = cut_band(area, edge, height);
        int index = 0;
        for (Participant who : all_participants)
            if (heroes.has(who)) arrangement_.huds.add({who, nth_column(band, index++, count), shape});
    }

    void add_bar(Rect& area, Participants heroes) {
        add_band(area, options_.hud, heroes, shape_for(area.w / head_count(heroes)));
    }

    // The clock is in the middle of four cards, and after three.
    void add_cards_and_clock(Rect& area) {
        const int count = head_count(heroes_);
        const int clock_width = clock_card_width(options_.large_hud);
        Rect band = cut_band(area, options_.hud, card_height(HudShape::narrow, options_.large_hud));
        band.w -= clock_width;
        const int before_clock = count % 2 == 0 ? count / 2 : count;
        arrangement_.clock = {nth_column(band, before_clock, count).x, band.y, clock_width, band.h};
        for (int index = 0; index < count; ++index)
            arrangement_.huds.add({all_participants[index],
                                   nth_column(band, index, count).moved({index < before_clock ? 0 : clock_width, 0}),
                                   HudShape::narrow});
    }

    const RoundDisplay& display_;
    const Options& options_;
    Participants watchers_;
    Participants heroes_;
    Arrangement arrangement_;
};

} // namespace

const ViewPlace& Arrangement::view_of(Participant who) const {
    const ViewPlace* own = std::ranges::find_if(views, [&](const ViewPlace& view) { return view.watchers.has(who); });
    return own == views.end() ? views[0] : *own;
}

Participants present_watchers(const World& world, const RoundDisplay& display) {
    Participants present;
    for (const Hero& hero : world.heroes)
        present.set(hero.who, display.watchers.has(hero.who));
    return present.empty() ? Participants::of(Participant::one) : present;
}

Arrangement arrange(const World& world, const RoundDisplay& display, const Options& options, bool in_one_view) {
    Arranger arranger{world, display, options};
    return in_one_view || world.mode == Mode::tower || sole(present_watchers(world, display)) ? arranger.one_view()
                                                                                              : arranger.panes();
}

Rect share_of(const World& world, Participant who, const ViewPlace& view) {
    Panes parts = panes_for(view.watchers, Split::side_by_side, view.picture);
    if (is_crowd(world)) parts = dealt_by_spawns(*world.level, parts, view.picture);
    const Pane* own = std::ranges::find(parts, who, &Pane::watcher);
    return own == parts.end() ? view.picture : own->area;
}

} // namespace two_swords
