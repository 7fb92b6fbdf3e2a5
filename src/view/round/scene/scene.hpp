// What one view shows at one instant, and the steps that turn it into figures on a stage.
#pragma once

#include "actor.hpp"
#include "stage.hpp"

#include <two_swords/saves/options.hpp>

#include <span>

namespace two_swords {

constexpr int fallen_forward = -6; // Whoever lies on the ground is sorted behind those who stand over them.

struct Scene {
    const World& world;
    const World& before; // A tick earlier.
    Blend blend;
    Ticks clock = 0;       // The view's own, which runs on while the world stands still.
    Participants watchers; // Those whose view it is.
    Lens lens;
    const Options& options;
    const RoundArt& art;
    const PerParticipant<Actor>& actors;
    Ticks stillness = 0;       // How long the world has stood still.
    std::optional<Vec> travel; // How far from their places the heroes are drawn, on the way between two rooms.
    bool shows_all = false;    // A small arena, whole.

    const Level& level() const { return *world.level; }
    bool plain() const { return options.detail == Detail::low; }
    bool crowded() const { return world.heroes.size() > 2; }

    // What is kept from one watcher is kept from all who share the view.
    bool may_show(Participants hidden) const { return hidden.without(watchers) == hidden; }
    bool sees(const Hero& hero) const { return may_show(hidden_from(world, hero)); }
    // Whether a watcher is that hero, or their partner.
    bool sides_with(const Hero& hero) const;
    const Hero& watcher_nearest(Vec point) const;

    // A tick earlier, or as they are if they are new.
    const Hero& earlier_self(const Hero& hero) const;
    Position locate(const Place& was, const Place& is) const;
    Position locate(const Hero& hero) const;

    // For a door or a cracked wall, which must stand in line with the walls beside it as they are painted.
    Position in_wall(const Position& at) const;

    // On and off every `period` ticks; always on if flashing is reduced.
    bool blink(Ticks period) const { return options.reduced_flashing || clock / period % 2 == 0; }

    // Whether a bomb is in the red part of its blink, which quickens as the fuse burns down.
    bool glows_red(const Bomb& bomb) const;

    // See-through, or at low detail just dimmer.
    Paint faded(int alpha) const;

    // For a figure's `outline`: that colour with the Outlines option, and otherwise none.
    Colour outline(Colour colour) const { return options.outlines ? colour : 0; }

    // The outline, if any, in which something shows through cover: only when a watcher is down there beside it.
    Colour x_ray_if_near(const Position& position, Colour colour) const;

    // A smooth swing between -reach and reach.
    int sway(int reach, Ticks period, int phase = 0) const;
    // Round and round a flattened circle; `phase` is in ticks.
    Vec orbit(int radius, Ticks period, int phase) const;
};

void stage_shadow(Stage& stage, const Scene& scene, Fx shadow, const Position& of);
// Only at high detail.
void stage_glow(Stage& stage, const Scene& scene, const Position& at, Colour colour);
void stage_aura(Stage& stage, const Scene& scene, const Figure& around, Colour colour);
// Three of a sprite, going round.
void stage_circling(Stage& stage, const Scene& scene, const Sprite* sprite, const Position& centre, int radius,
                    Ticks period);
// A fairy above that ground, with its shadow and halo.
void stage_fairy(Stage& stage, const Scene& scene, Figure fairy, Colour halo, int phase);

// `body` is the hero's own figure.
void stage_grown_blade(Stage& stage, const Scene& scene, const Hero& hero, const Figure& body);
void stage_live_bomb(Stage& stage, const Scene& scene, const Bomb& bomb, const Position& at, int forward);

// `springs` is the level's, sorted.
void stage_scenery(Stage& stage, const Scene& scene, std::span<const Spot> springs);
void stage_things(Stage& stage, const Scene& scene);
void stage_heroes(Stage& stage, const Scene& scene);
void stage_crowd(Stage& stage, const Scene& scene);
void stage_prize(Stage& stage, const Scene& scene);

// Of the best thing in it.
const Sprite& picture_of(const RoundArt& art, const Prize& prize);

void stage_features(Stage& stage, const Scene& scene);
void stage_fixtures(Stage& stage, const Scene& scene);
void stage_enemies(Stage& stage, const Scene& scene);
// Of an enemy that is winding up. `body` is its own figure.
void stage_warning(Stage& stage, const Scene& scene, const Enemy& enemy, const Figure& body);

// The same thing a tick earlier, or itself if it is new.
template <typename Thing, int Capacity>
const Thing& earlier(const Pool<Thing, Capacity>& before, const Thing& thing) {
    const Thing* found = std::ranges::find(before, thing.id, &Thing::id);
    return found == before.end() ? thing : *found;
}

// Of things sorted by cell, those in the columns that a box touches.
template <typename T, typename CellOf>
std::span<const T> in_columns(std::span<const T> sorted, const Box& box, CellOf cell) {
    const auto first = std::partition_point(sorted.begin(), sorted.end(),
                                            [&](const T& item) { return cell(item).x < box.first_cell().x; });
    return {first, std::partition_point(first, sorted.end(),
                                        [&](const T& item) { return cell(item).x <= box.last_cell().x; })};
}

} // namespace two_swords
