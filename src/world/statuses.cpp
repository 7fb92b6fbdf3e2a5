// What lasts a while: the two status slots, haste, and charges that return.
#include "rules.hpp"

namespace two_swords {
namespace {

void report_status(const Hero& hero, EventKind kind, Status status, Events& events) {
    events.add({.kind = kind, .place = hero.body.place, .who = hero.who, .status = status});
}

void shorten_status(const Hero& hero, StatusSlot& slot, Ticks by, Events& events) {
    slot.left -= by;
    if (slot.left > 0) return;
    report_status(hero, EventKind::status_ended, slot.status, events);
    slot = {};
}

bool holds_spirit(const StatusSlot& slot) {
    return slot.left > 0 && is_spirit(slot.status);
}

// Spends a Triad's ticks against the spirits, first slot first, and returns the surplus.
Ticks cancel_spirits(Hero& hero, Ticks triad, Events& events) {
    for (StatusSlot& slot : hero.statuses) {
        if (!holds_spirit(slot)) continue;
        const Ticks cancelled = std::min(triad, slot.left);
        triad -= cancelled;
        shorten_status(hero, slot, cancelled, events);
    }
    return triad;
}

void suffer_status(World& world, Hero& hero, const StatusSlot& slot, Events& events) {
    const Tuning& tuning = *world.tuning;
    if (slot.status == Status::poisoned && slot.age % tuning.poison_period == 0)
        lose_health(world, hero, {Owner{}, Harm::poison, tuning.poison_damage}, false, events);
    if (slot.status == Status::mad && slot.age % tuning.madness_period == 0) make_bomb(world, hero, events);
}

void recharge(const World& world, Hero& hero, Events& events) {
    const Ticks period = world.gift_of(hero).charge_return_ticks;
    hero.recharging = period > 0 && hero.magic < hero.full_magic ? hero.recharging + 1 : 0;
    if (hero.recharging == 0 || hero.recharging < period) return;
    hero.recharging = 0;
    ++hero.magic;
    events.add(event_at(hero, EventKind::charge_returned));
}

} // namespace

void add_status(const Tuning& tuning, Hero& hero, Status status, Events& events) {
    if (is_spirit(status) && hero.has(Status::triad)) return;
    const Ticks time = status == Status::triad ? cancel_spirits(hero, tuning.status_ticks[status], events)
                                               : tuning.status_ticks[status];
    if (time == 0) return;

    auto slot = std::ranges::find_if(hero.statuses,
                                     [&](const StatusSlot& held) { return held.left > 0 && held.status == status; });
    if (slot == hero.statuses.end()) {
        // A free slot has no time left, so the least finds the first of those too.
        slot = std::ranges::min_element(hero.statuses, {}, &StatusSlot::left);
        if (slot->left > 0) shorten_status(hero, *slot, slot->left, events);
        slot->status = status;
    }
    slot->left += time;
    report_status(hero, EventKind::status_gained, status, events);
}

bool drive_out_spirit(Hero& hero, Events& events) {
    auto slot = std::ranges::find_if(hero.statuses, holds_spirit);
    if (slot == hero.statuses.end()) return false;
    report_status(hero, EventKind::exorcism, slot->status, events);
    shorten_status(hero, *slot, slot->left, events);
    return true;
}

void wear_statuses(World& world, Events& events) {
    for (Hero& hero : world.heroes) {
        if (hero.fallen()) continue;
        hero.haste = std::max(hero.haste - 1, 0);
        recharge(world, hero, events);
        for (StatusSlot& slot : hero.statuses) {
            if (slot.left == 0) continue;
            ++slot.age;
            suffer_status(world, hero, slot, events);
            shorten_status(hero, slot, 1, events);
        }
    }
}

} // namespace two_swords
