#include "floor_talk.hpp"

#include "room_notes.hpp"
#include "tower/climb_figures.hpp"

#include <two_swords/screens/round_stage.hpp>
#include <two_swords/view/hero_look.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

// The boss, if there is one, and otherwise that hero.
bool lead_is_low(const World& world, Participant who = Participant::one) {
    const Enemy* boss = find_boss(world);
    const Rect cells = world.tower.cells;
    return cell_of((boss ? boss->body : world.hero(who).body).place.at).y >= cells.y + cells.h * 5 / 8;
}

} // namespace

void FloorTalk::follow(const Events& events) {
    const bool talks = std::ranges::find(events, EventKind::talk, &Event::kind) != events.end();
    for (const Event& event : events) {
        if (event.kind == EventKind::talk || event.kind == EventKind::scene) queue_speech(event);
        if (event.kind == EventKind::reward_given && !talks) queue_item(event);
        if (event.kind == EventKind::enemy_fall && is_boss(event.enemy)) boss_fell_ = event.place;
        if (event.kind == EventKind::room_entered) boss_fell_.reset();
    }
}

void FloorTalk::say_hint(std::string words) {
    unsaid_.push_back({.remarks = {{"Hint", "tower_icons/hint", std::move(words)}},
                       .at_top = lead_is_low(world_),
                       .hearers = context_.input.company()});
}

bool FloorTalk::holds() {
    if (staging_ && staging_->is_over()) staging_.reset();
    if (!is_busy()) return false;
    staging_ ? keep_room_alive() : say_next();
    return true;
}

std::unique_ptr<Screen> FloorTalk::with_any_ending(std::unique_ptr<Screen> next) {
    if (!ending_) return next;
    ending_->next = std::move(next);
    return make_dialogue_screen(context_, std::move(*ending_));
}

void FloorTalk::queue_speech(const Event& event) {
    const FloorObject& object = floor_of(world_).objects[event.subject];
    const Participant hearer = event.who.value_or(Participant::one);
    Dialogue dialogue{.remarks = remarks_of(plan_.tower, object, static_cast<Saying>(event.amount),
                                            look_of(hearer, heroes_of(world_)), plan_.caption.names[hearer]),
                      .is_scene = event.kind == EventKind::scene,
                      .title = object.title,
                      .climbers = ascent_of(world_),
                      .hearers = event.kind == EventKind::scene
                                     ? context_.input.company()
                                     : Seats::of(context_.input.solo().value_or(seat_of(hearer)))};
    if (plan_.opens_story && dialogue.is_scene && world_.tick == 1) dialogue.outside = Hour::night;
    if (plan_.ends_story && object.kind == ObjectKind::exit) dialogue.outside = Hour::dawn;
    dialogue.is_scene |= dialogue.outside.has_value();
    dialogue.at_top = !dialogue.outside && lead_is_low(world_, hearer);
    if (dialogue.remarks.empty()) return;
    if (dialogue.outside == Hour::dawn)
        ending_ = std::move(dialogue);
    else
        unsaid_.push_back(std::move(dialogue));
}

// An item that its giver has no words for is explained as the shop would.
void FloorTalk::queue_item(const Event& event) {
    const FloorObject& giver = floor_of(world_).objects[event.subject];
    const std::optional<Item> item = giver.reward.item;
    if (!item || giver.kind == ObjectKind::ware) return;
    const Ware ware = ware_of(*item);
    unsaid_.push_back({.remarks = {{std::string{row_of(ware).name}, fmt::format("items/shop_{}", name_of(ware)),
                                    item_help(*item, *world_.tuning)}},
                       .at_top = lead_is_low(world_)});
}

void FloorTalk::keep_room_alive() {
    if (!staging_) return stage_.hold(world_);
    const Events& events = staging_->tick();
    stage_.show(staging_->world(), events);
}

void FloorTalk::say_next() {
    Dialogue& dialogue = unsaid_.front();
    const auto is_staged = [](const Remark& remark) { return !remark.directions.empty(); };
    if (!dialogue.outside && std::ranges::any_of(dialogue.remarks, is_staged)) {
        dialogue.staging = staging_ = std::make_shared<Staging>(world_, boss_fell_);
        dialogue.at_top = false; // Its figures go all over the room, and the foot hides least of that.
    }
    keep_room_alive();
    dialogue.on_tick = [this] { keep_room_alive(); };
    context_.screens.push(make_dialogue_screen(context_, std::move(dialogue)));
    unsaid_.pop_front();
}

} // namespace two_swords
