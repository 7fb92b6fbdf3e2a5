#include <two_swords/view/round_view.hpp>

#include "camera.hpp"
#include "developer.hpp"
#include "effects.hpp"
#include "hud.hpp"

#include <two_swords/view/isometric.hpp>
#include <two_swords/view/terrain_view.hpp>

namespace two_swords {
namespace {

constexpr int eye_height = 8;

// One player's share of the canvas.
struct Pane {
    Seat seat = Seat::one;
    Rect bar;
    Lens lens;
};

Vec camera_target(const World& world, const Hero& hero) {
    return position_of(*world.level, hero.body.place).raised(eye_height).flattened();
}

Seats present_watchers(const World& world, Seats wanted) {
    Seats present;
    for (const Hero& hero : world.heroes)
        present.set(hero.seat, wanted.has(hero.seat));
    return present.empty() ? Seats::of(Seat::one) : present;
}

// A dark line parts the views. It turns red when the watcher is hit.
void draw_pane_border(Gfx& gfx, const Scene& scene) {
    gfx.outline(scene.lens.area, colours::ink);
    if (scene.actors[scene.watcher].flash == 0 || scene.options.reduced_flashing) return;
    gfx.outline(scene.lens.area.grown(-1), light::harm);
    gfx.outline(scene.lens.area.grown(-2), light::harm);
}

} // namespace

Rect view_area(Seat seat, Seats watchers, Split split, Rect area) {
    if (!watchers.has(other(seat))) return area;
    const int index = static_cast<int>(seat);
    if (split == Split::stacked) return {area.x, area.y + index * area.h / 2, area.w, area.h / 2};
    return {area.x + index * area.w / 2, area.y, area.w / 2, area.h};
}

struct RoundView::Parts {
    Parts(Gfx& gfx_to_use, Text& text_to_use, const Options& chosen, const World& world)
        : gfx{gfx_to_use}, text{text_to_use}, options{chosen}, art{gfx, world} {}

    void restart(const World& world);
    void keep_up_with(const World& world);
    void observe(const World& world, const Events& events);
    void draw(const World& world, const RoundDisplay& display, Blend blend);

    Pane lay_out(const World& world, Seat seat, const RoundDisplay& display, Blend blend) const;
    void set_stage(const Scene& scene);
    void draw_flat(const Scene& scene);
    void draw_isometric(const Scene& scene);
    void draw_pane(const Scene& scene, const RoundDisplay& display);

    Gfx& gfx;
    Text& text;
    const Options& options;
    RoundArt art;
    std::shared_ptr<const Level> level;
    std::optional<TerrainView> terrain;
    std::vector<Spot> springs;

    World before;
    World latest;
    Ticks clock = 0;
    PerSeat<Camera> cameras;
    PerSeat<Actor> actors;
    PerSeat<FittedName> names;
    Particles particles;
    Stage stage;
};

void RoundView::Parts::restart(const World& world) {
    if (level != world.level) {
        terrain.emplace(gfx, *world.level);
        level = world.level;
        springs = level->springs;
        std::sort(springs.begin(), springs.end());
    }
    if (!art.suits(world)) art = RoundArt{gfx, world};
    before = latest = world;
    clock = world.tick;
    actors = {};
    particles.clear();
    for (const Hero& hero : world.heroes) {
        cameras[hero.seat].snap_to(camera_target(world, hero));
        animate(actors[hero.seat], world, hero, art.heroes[hero.seat], false);
    }
}

// Practice can swap a hero or the level between ticks.
void RoundView::Parts::keep_up_with(const World& world) {
    if (level != world.level || world.heroes.size() != latest.heroes.size() || !art.suits(world)) restart(world);
}

void RoundView::Parts::observe(const World& world, const Events& events) {
    keep_up_with(world);
    before = latest;
    latest = world;
    ++clock;
    const bool running = world.tick != before.tick;

    particles.advance();
    for (const Hero& hero : world.heroes) {
        cameras[hero.seat].follow(camera_target(world, hero));
        animate(actors[hero.seat], world, hero, art.heroes[hero.seat], running);
    }
    for (const Event& event : events) {
        react(actors, event);
        show_event(particles, art, world, event);
        for (const Hero& hero : world.heroes)
            cameras[hero.seat].jolt(jolt_of(world, event, hero));
    }
    if (running) show_trails(particles, art, world, actors);
}

Pane RoundView::Parts::lay_out(const World& world, Seat seat, const RoundDisplay& display, Blend blend) const {
    const Rect whole = view_area(seat, present_watchers(world, display.watchers), options.split, display.area);
    const int height = display.hud ? hud_height(whole.w) : 0;
    const bool on_top = options.hud == HudEdge::top;
    const Rect bar{whole.x, on_top ? whole.y : whole.bottom() - height, whole.w, height};
    const Rect picture{whole.x, on_top ? bar.bottom() : whole.y, whole.w, whole.h - height};
    if (display.developer != DeveloperView::isometric)
        return {seat, bar, cameras[seat].lens(*level, picture, blend, options.shake)};
    return {seat, bar, {picture, cameras[seat].centre(blend) - Vec{24_px, 16_px}, true}};
}

void RoundView::Parts::set_stage(const Scene& scene) {
    stage.begin(scene.lens);
    stage_heroes(stage, scene);
    stage_scenery(stage, scene, springs);
    stage_things(stage, scene);
    particles.put_on(stage, scene);
    stage.sort();
}

void RoundView::Parts::draw_flat(const Scene& scene) {
    const Rect seen = scene.lens.map_area();
    terrain->draw(TerrainLayer::below, seen, scene.lens.area);
    stage.draw(gfx, *terrain, *level, Plane::lower);
    terrain->draw(TerrainLayer::above, seen, scene.lens.area);
    stage.draw_heads(gfx, *level);
    stage.draw(gfx, *terrain, *level, Plane::upper);
    terrain->draw(TerrainLayer::top, seen, scene.lens.area);
    stage.draw_x_rays(gfx, *level, !scene.plain());
}

void RoundView::Parts::draw_isometric(const Scene& scene) {
    gfx.fill(scene.lens.area, colours::ink);
    for (Plane plane : every<Plane>()) {
        draw_isometric_plane(gfx, *level, {scene.lens.area, scene.lens.focus}, plane);
        stage.draw(gfx, *terrain, *level, plane);
    }
    stage.draw_walkers(gfx, Plane::lower, Paint{with_alpha(white, 110)}); // Through the upper plane.
}

void RoundView::Parts::draw_pane(const Scene& scene, const RoundDisplay& display) {
    const Clip clip{gfx, scene.lens.area};
    set_stage(scene);
    if (scene.lens.isometric)
        draw_isometric(scene);
    else
        draw_flat(scene);
    particles.draw_callouts(text, scene);
    if (display.developer != DeveloperView::off) {
        draw_collision_boxes(gfx, scene);
        draw_live_values({gfx, text}, scene, display);
    }
    if (!display.hud) return;
    draw_edge_marks(gfx, scene);
    draw_pane_border(gfx, scene);
}

void RoundView::Parts::draw(const World& world, const RoundDisplay& display, Blend blend) {
    keep_up_with(world);
    Pool<Pane, 2> panes;
    Pool<Rect, 2> seen;
    for (Seat seat : every<Seat>()) {
        if (!present_watchers(world, display.watchers).has(seat)) continue;
        panes.add(lay_out(world, seat, display, blend));
        seen.add(panes.back().lens.map_area());
    }
    terrain->prepare({seen.begin(), seen.end()}, clock);

    for (const Pane& pane : panes) {
        const Scene scene{world, before, blend, clock, pane.seat, pane.lens, options, art, actors};
        draw_pane(scene, display);
        if (display.hud) draw_hud({gfx, text, clock}, scene, pane.bar, display.captions[pane.seat], names[pane.seat]);
    }
}

RoundView::RoundView(Gfx& gfx, Text& text, const Options& options, const World& world)
    : parts_{std::make_unique<Parts>(gfx, text, options, world)} {
    parts_->restart(world);
}

RoundView::~RoundView() = default;

void RoundView::observe(const World& world, const Events& events) {
    parts_->observe(world, events);
}

void RoundView::restart(const World& world) {
    parts_->restart(world);
}

void RoundView::draw(const World& world, const RoundDisplay& display, float blend) {
    parts_->draw(world, display, {static_cast<int>(std::clamp(blend, 0.0F, 1.0F) * Blend::whole)});
}

} // namespace two_swords
