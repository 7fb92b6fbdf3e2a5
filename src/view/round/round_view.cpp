#include <two_swords/view/round_view.hpp>

#include "arrangement.hpp"
#include "camera.hpp"
#include "developer.hpp"
#include "hud.hpp"
#include "live_map.hpp"
#include "mist.hpp"
#include "room_window.hpp"
#include "round/effects/effects.hpp"
#include "round/hud/kept_hud.hpp"

#include <two_swords/view/isometric.hpp>
#include <two_swords/view/room_layout.hpp>
#include <two_swords/view/terrain_view.hpp>
#include <two_swords/world/queries.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <utility>

namespace two_swords {
namespace {

constexpr int eye_height = 8;
constexpr int headroom = 20; // Above a field's top row, for a hero on its upper plane.

Vec camera_target(const World& world, const Hero& hero) {
    return position_of(*world.level, hero.whereabouts()).raised(eye_height).flattened();
}

// Midway between the watchers.
Vec shared_camera_target(const World& world, Participants watchers) {
    std::optional<Box> spread;
    for (const Hero& hero : world.heroes) {
        const Box spot = square(camera_target(world, hero), {});
        if (watchers.has(hero.who)) spread = around(spread.value_or(spot), spot);
    }
    return spread ? scale(spread->min + spread->max, 1, 2) : Vec{};
}

Rect picture_of_field(Rect cells) {
    return {cells.x * tile_size, cells.y * tile_size - headroom, cells.w * tile_size, cells.h * tile_size + headroom};
}

void draw_alarm(Gfx& gfx, const Scene& scene, Participant who, Rect area) {
    if (scene.actors[who].flash == 0 || scene.options.reduced_flashing) return;
    gfx.outline(area.grown(-1), light::harm);
    gfx.outline(area.grown(-2), light::harm);
}

// A dark line parts the views. It turns red when a view's one watcher is hit.
void draw_pane_border(Gfx& gfx, const Scene& scene) {
    gfx.outline(scene.lens.area, colours::ink);
    if (const auto watcher = sole(scene.watchers)) draw_alarm(gfx, scene, *watcher, scene.lens.area);
}

} // namespace

struct RoundView::Parts {
    Parts(Gfx& gfx_to_use, Text& text_to_use, const Options& chosen, const World& world)
        : gfx{gfx_to_use}, text{text_to_use}, options{chosen}, art{gfx, world} {}

    void restart(const World& world);
    void keep_up_with(const World& world);
    void observe(const World& world, const Events& events);
    void draw(const World& world, const RoundDisplay& display, Blend blend);

    bool shows_all(const RoundDisplay& display) const;
    Arrangement arrangement_of(const World& world, const RoundDisplay& display) const;
    Lens lens_of(const ViewPlace& view, const RoundDisplay& display, Blend blend) const;
    void set_stage(const Scene& scene);
    void draw_flat(const Scene& scene, const Level& painted, TerrainView& ground);
    void draw_isometric(const Scene& scene);
    void draw_overlays(const Scene& scene, const RoundDisplay& display);
    void draw_pane(const Scene& scene, const RoundDisplay& display);
    void draw_huds(const Scene& scene, const Arrangement& arrangement, const RoundDisplay& display);
    void draw_room(Scene scene, const RoundDisplay& display);
    void draw_floor(const World& world, const RoundDisplay& display, Blend blend);

    Gfx& gfx;
    Text& text;
    const Options& options;
    RoundArt art;
    std::shared_ptr<const Level> level;
    std::optional<TerrainView> terrain;
    std::optional<RoomWindow> window; // In the Tower.
    std::optional<Rect> small_field;
    std::vector<Spot> springs;

    World before;
    World latest;
    Ticks clock = 0;
    Ticks stillness = 0;
    int boss_health = 0; // It trails behind the real one, to show what a blow took.
    PerParticipant<Camera> cameras;
    Camera shared_camera; // It moves only where a bar or a caption leaves too little room for the whole field.
    Participants followed = RoundDisplay{}.watchers; // By that camera.
    PerParticipant<Actor> actors;
    PerParticipant<KeptHud> huds;
    LiveMap map;
    Particles particles;
    Stage stage;
};

void RoundView::Parts::restart(const World& world) {
    if (level != world.level) {
        terrain.emplace(gfx, *world.level);
        window.reset();
        if (world.level->floor) window.emplace(gfx, world);
        level = world.level;
        small_field = small_field_of(*level);
        springs = level->springs;
        std::sort(springs.begin(), springs.end());
        springs.erase(std::unique(springs.begin(), springs.end()), springs.end()); // A pile looks like one.
    }
    if (!art.suits(world)) art = RoundArt{gfx, world};
    before = latest = world;
    if (window) window->restart(world);
    clock = world.tick;
    stillness = boss_health = 0;
    actors = {};
    huds = {};
    particles.clear();
    shared_camera.snap_to(shared_camera_target(world, followed));
    for (const Hero& hero : world.heroes) {
        cameras[hero.who].snap_to(camera_target(world, hero));
        animate(actors[hero.who], world, hero, art.heroes[hero.who], false);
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
    stillness = running ? 0 : stillness + 1;
    if (window) {
        window->observe(before, world);
        if (before.tower.room != world.tower.room) particles.clear();
        const Enemy* boss = find_boss(world);
        boss_health = boss ? std::max(boss->body.health, boss_health - (clock % 6 == 0 ? 1 : 0)) : 0;
    }

    particles.advance();
    shared_camera.follow(shared_camera_target(world, followed));
    for (const Hero& hero : world.heroes) {
        cameras[hero.who].follow(camera_target(world, hero));
        animate(actors[hero.who], world, hero, art.heroes[hero.who], running);
    }
    for (const Event& event : events) {
        react(actors, event);
        show_event(particles, art, world, event);
        for (const Hero& hero : world.heroes) {
            const Fixed jolt = jolt_of(world, event, hero);
            cameras[hero.who].jolt(jolt);
            if (followed.has(hero.who)) shared_camera.jolt(jolt);
        }
    }
    show_flights_home(particles, art, world, events);
    if (running) show_trails(particles, art, world, actors);
}

bool RoundView::Parts::shows_all(const RoundDisplay& display) const {
    return small_field && !options.always_split && display.developer != DeveloperView::isometric &&
           small_field->w * tile_size <= display.area.w && small_field->h * tile_size <= display.area.h;
}

Arrangement RoundView::Parts::arrangement_of(const World& world, const RoundDisplay& display) const {
    return arrange(world, display, options, shows_all(display));
}

Lens RoundView::Parts::lens_of(const ViewPlace& view, const RoundDisplay& display, Blend blend) const {
    if (shows_all(display))
        return shared_camera.lens(picture_of_field(*small_field), view.picture, blend, options.shake);
    const Camera& camera = cameras[first_of(view.watchers).value()];
    if (display.developer != DeveloperView::isometric)
        return camera.lens(pixel_bounds(*level), view.picture, blend, options.shake);
    return {view.picture, camera.centre(blend) - Vec{24_px, 16_px}, true};
}

void RoundView::Parts::set_stage(const Scene& scene) {
    stage.begin(scene.lens);
    stage_features(stage, scene);
    stage_fixtures(stage, scene);
    stage_enemies(stage, scene);
    stage_heroes(stage, scene);
    stage_crowd(stage, scene);
    stage_scenery(stage, scene, springs);
    stage_things(stage, scene);
    stage_prize(stage, scene);
    particles.put_on(stage, scene);
    stage.sort();
}

void RoundView::Parts::draw_flat(const Scene& scene, const Level& painted, TerrainView& ground) {
    const Rect seen = scene.lens.map_area();
    ground.draw(TerrainLayer::below, seen, scene.lens.area);
    stage.draw(gfx, ground, painted, Plane::lower);
    ground.draw(TerrainLayer::above, seen, scene.lens.area);
    stage.draw_heads(gfx, painted);
    stage.draw(gfx, ground, painted, Plane::upper);
    ground.draw(TerrainLayer::top, seen, scene.lens.area);
    stage.draw_x_rays(gfx, painted, !scene.plain());
    draw_mist(gfx, scene);
}

void RoundView::Parts::draw_isometric(const Scene& scene) {
    gfx.fill(scene.lens.area, colours::ink);
    for (Plane plane : every<Plane>()) {
        draw_isometric_plane(gfx, *level, {scene.lens.area, scene.lens.focus}, plane, &scene.world);
        stage.draw(gfx, *terrain, *level, plane);
    }
    stage.draw_walkers(gfx, Plane::lower, Paint{with_alpha(white, 110)}); // Through the upper plane.
}

void RoundView::Parts::draw_overlays(const Scene& scene, const RoundDisplay& display) {
    stage.draw_sky(gfx);
    draw_arena_marks({gfx, text}, scene);
    particles.draw_callouts(text, scene);
    if (display.developer == DeveloperView::off) return;
    draw_collision_boxes(gfx, scene);
    for (const Hero& hero : scene.world.heroes)
        if (scene.watchers.has(hero.who))
            draw_live_values({gfx, text}, scene, display, hero,
                             share_of(scene.world, hero.who, {scene.watchers, scene.lens.area}));
}

void RoundView::Parts::draw_pane(const Scene& scene, const RoundDisplay& display) {
    const Clip clip{gfx, scene.lens.area};
    set_stage(scene);
    if (scene.lens.isometric)
        draw_isometric(scene);
    else
        draw_flat(scene, *level, *terrain);
    draw_overlays(scene, display);
    if (!display.hud || window) return;
    draw_news_of_vanishing({gfx, text}, scene);
    const std::optional<Participant> watcher = sole(scene.watchers);
    draw_edge_marks({gfx, text}, scene, watcher ? display.covered_foot[*watcher] : 0);
    draw_mist_warning({gfx, text}, scene);
    draw_pane_border(gfx, scene);
}

// `scene` is that of all the watchers together.
void RoundView::Parts::draw_huds(const Scene& scene, const Arrangement& arrangement, const RoundDisplay& display) {
    const Ui ui{gfx, text, clock};
    for (const HudPlace& place : arrangement.huds) {
        huds[place.who].draw({{gfx, text}, art, readings_of(scene, scene.world.hero(place.who), display.captions)},
                             place);
        if (scene.shows_all && !sole(scene.watchers)) draw_alarm(gfx, scene, place.who, place.area);
    }
    if (arrangement.clock) draw_clock_card(ui, scene, *arrangement.clock);
    if (arrangement.map) map.draw(ui, scene, *arrangement.map);
}

void RoundView::Parts::draw_room(Scene scene, const RoundDisplay& display) {
    const World& world = scene.world;
    const Rect picture = scene.lens.area;
    const int zoom = window->zoom();
    const Clip clip{gfx, picture};
    const Camera& camera = is_pair(world) ? shared_camera : cameras[Participant::one];
    for (const RoomShot& shot : window->shots(world, camera, scene.blend, options.shake)) {
        const Rect seen = shot.lens.map_area();
        shot.terrain->prepare({&seen, 1}, clock);
        const World& earlier_world = shot.world == &world ? before : *shot.world;
        const Scene room{*shot.world, earlier_world, scene.blend, clock,     scene.watchers, shot.lens,
                         options,     art,           actors,      stillness, shot.travel};
        const Magnifier magnifier{gfx, shot.lens.area,
                                  picture.corner() + Point{shot.shift.x * zoom, shot.shift.y * zoom}, zoom};
        set_stage(room);
        draw_flat(room, *shot.seeming, *shot.terrain);
        draw_room_gloom(gfx, shot);
        scene.lens = {picture, shot.lens.focus, false, zoom};
    }
    if (world.tower.crossing.left > 0) return;
    draw_room_labels({gfx, text, clock}, scene);
    draw_overlays(scene, display);
}

void RoundView::Parts::draw_floor(const World& world, const RoundDisplay& display, Blend blend) {
    const Ui ui{gfx, text, clock};
    const Arrangement arrangement = arrangement_of(world, display);
    const Participants watchers = arrangement.views[0].watchers;
    const Lens whole = lens_of(arrangement.views[0], display, blend);
    const Rect frame =
        display.beside_panel ? room_frame_area : room_frame_area.moved(whole.area.centre() - room_frame_area.centre());
    const Rect picture = frame.grown(-room_frame_width);
    const Scene scene{world,   before, blend,  clock,    watchers, {picture, whole.focus, whole.isometric},
                      options, art,    actors, stillness};
    if (!display.beside_panel) draw_backdrop(ui);
    draw_frame(ui, frame);
    if (scene.lens.isometric)
        draw_pane(scene, display);
    else
        draw_room(scene, display);
    draw_pane_border(gfx, scene);
    draw_boss_bar(ui, world, picture, boss_health);
    if (!display.beside_panel) draw_huds(scene, arrangement, display);
}

void RoundView::Parts::draw(const World& world, const RoundDisplay& display, Blend blend) {
    keep_up_with(world);
    if (window) return draw_floor(world, display, blend);
    const Participants watchers = present_watchers(world, display);
    if (std::exchange(followed, watchers) != watchers) shared_camera.snap_to(shared_camera_target(world, watchers));
    const Arrangement arrangement = arrangement_of(world, display);
    Pool<Rect, most_participants> seen;
    for (const ViewPlace& view : arrangement.views)
        seen.add(lens_of(view, display, blend).map_area());
    terrain->prepare({seen.begin(), seen.end()}, clock);

    const auto scene_for = [&](Participants who, const Lens& lens) {
        return Scene{world, before, blend, clock, who, lens, options, art, actors, stillness, {}, shows_all(display)};
    };
    for (const ViewPlace& view : arrangement.views)
        draw_pane(scene_for(view.watchers, lens_of(view, display, blend)), display);
    draw_huds(scene_for(watchers, {}), arrangement, display);
}

RoundView::RoundView(Gfx& gfx, Text& text, const Options& options, const World& world)
    : parts_{std::make_unique<Parts>(gfx, text, options, world)} {
    parts_->restart(world);
}

RoundView::~RoundView() = default;

void RoundView::observe(const World& world, const Events& events) {
    parts_->observe(world, events);
}

void RoundView::ease(const PerParticipant<Vec>& jumps) {
    for (Participant who : all_participants)
        parts_->actors[who].jump = jumps[who];
}

void RoundView::restart(const World& world) {
    parts_->restart(world);
}

void RoundView::draw(const World& world, const RoundDisplay& display, float blend) {
    parts_->draw(world, display, {static_cast<int>(std::clamp(blend, 0.0F, 1.0F) * Blend::whole)});
}

Rect RoundView::picture_area(const World& world, Participant who, const RoundDisplay& display) const {
    return share_of(world, who, parts_->arrangement_of(world, display).view_of(who));
}

Participants RoundView::watchers(const RoundDisplay& display) const {
    return present_watchers(parts_->latest, display);
}

bool RoundView::could_share(const RoundDisplay& display) const {
    return parts_->small_field && !sole(watchers(display));
}

std::optional<Rect> RoundView::shared_field(const RoundDisplay& display) const {
    return parts_->shows_all(display) ? parts_->small_field : std::nullopt;
}

} // namespace two_swords
