#include "hearing.hpp"

#include <two_swords/world/queries.hpp>

#include <algorithm>
#include <array>

namespace two_swords {
namespace {

constexpr int full_volume_within = 64; // Pixels.
constexpr float far_speaker_gain = 0.35F;
constexpr Stereo leaning_left{1, far_speaker_gain};
constexpr Stereo leaning_right{far_speaker_gain, 1};
constexpr float least_shared_gain = 0.4F;
constexpr float widest_pan = 280; // Pixels from the middle of a shared view.
constexpr float faintest_gain = 0.02F;
constexpr int variation_cents = 70;
constexpr std::array<Ticks, 3> fuse_warnings{75, 45, 20};
constexpr Ticks mist_warning = 3_seconds;
constexpr Ticks clock_warning = 10_seconds;

std::optional<Effect> effect_of_loot(Loot loot) {
    if (is_spirit(loot)) return Effect::spirit;
    const std::optional<Effect> own = named<Effect>(name_of(loot));
    return !own && status_given_by(loot) ? Effect::vanish : own;
}

Effect effect_of_hit(const Event& hit) {
    if (hit.harm == Harm::poison) return Effect::poison;
    if (hit.harm == Harm::mist) return Effect::mist;
    return hit.severe ? Effect::hit_behind : Effect::hit;
}

Effect effect_of_attack(EnemyMove attack) {
    using enum Effect;
    constexpr EnumArray<EnemyMove, Effect> effects{{
        {EnemyMove::hop, hop},
        {EnemyMove::slash, swing},
        {EnemyMove::shoot, bow},
        {EnemyMove::charge, charge},
        {EnemyMove::snip, snip},
        {EnemyMove::lob, toss},
        {EnemyMove::haunt, haunt},
        {EnemyMove::volley, beam},
        {EnemyMove::blink, teleport},
        {EnemyMove::summon, haunt},
        {EnemyMove::stomp, wall_break},
        {EnemyMove::rockfall, crumble},
    }};
    return effects[attack];
}

float gain_at(Vec offset, int reach) {
    const auto beyond = static_cast<float>(length(offset).round() - full_volume_within);
    const float nearness = std::clamp(1 - beyond / static_cast<float>(reach - full_volume_within), 0.0F, 1.0F);
    return nearness * nearness;
}

Stereo louder_of(Stereo a, Stereo b) {
    return {std::max(a.left, b.left), std::max(a.right, b.right)};
}

// All of it is in sight, so none of it is out of hearing.
Stereo heard_across(Rect field, Vec source, int reach, const World& world) {
    float gain = least_shared_gain;
    for (const Hero& hero : world.heroes)
        gain = std::max(gain, gain_at(source - hero.whereabouts().at, reach));
    const int from_middle = source.x.round() - (2 * field.x + field.w) * tile_size / 2;
    const float lean = std::clamp(static_cast<float>(from_middle) / widest_pan, -1.0F, 1.0F) * (1 - far_speaker_gain);
    return {gain * std::min(1 - lean, 1.0F), gain * std::min(1 + lean, 1.0F)};
}

// Each speaker plays it as the nearest listener on that side hears it, so more listeners make it no louder.
Stereo heard_from(Vec source, int reach, const World& world, const Audience& audience) {
    if (audience.shared_field) return heard_across(*audience.shared_field, source, reach, world);
    Stereo heard{0, 0};
    for (const Hero& hero : world.heroes) {
        if (!audience.listeners.has(hero.who)) continue;
        const float gain = gain_at(source - hero.whereabouts().at, reach);
        const Stereo side = audience.on_left.has(hero.who)    ? leaning_left
                            : audience.on_right.has(hero.who) ? leaning_right
                                                              : Stereo{};
        heard = louder_of(heard, {side.left * gain, side.right * gain});
    }
    return heard;
}

void merge_sound(Sounds& sounds, const Sound& sound) {
    if (std::max(sound.gain.left, sound.gain.right) < faintest_gain) return;
    Sound* same = std::ranges::find_if(
        sounds, [&](const Sound& other) { return other.effect == sound.effect && other.cents == sound.cents; });
    if (same == sounds.end())
        sounds.add(sound);
    else
        same->gain = louder_of(same->gain, sound.gain);
}

int cents_of(const Event& event) {
    constexpr std::array<int, 3> rank_cents{0, 400, 700}; // Up a major chord.
    if (event.kind == EventKind::blade_grew)
        return rank_cents[std::clamp<std::size_t>(event.amount, 1, rank_cents.size()) - 1];
    return event.kind == EventKind::fairy_taken ? fairy_cents(event.amount) : 0;
}

bool mist_is_counted_in(const World& world) {
    const Ticks until = mist_times(world).value_or(MistTimes{}).rises - world.tick;
    return until > 0 && until % ticks_per_second == 0 && world.phase == Phase::fight && clear_air(world, mist_warning);
}

bool clock_ticks_aloud(const World& world) {
    return world.mode == Mode::duel && world.phase == Phase::fight && world.phase_left > 0 &&
           world.phase_left <= clock_warning && world.phase_left % ticks_per_second == 0;
}

} // namespace

std::optional<Effect> effect_of(const Event& event) {
    switch (event.kind) {
    case EventKind::swing: return Effect::swing;
    case EventKind::stab: return Effect::stab;
    case EventKind::dash: return Effect::dash;
    case EventKind::beam: return Effect::beam;
    case EventKind::shoot: return Effect::bow;
    case EventKind::shield_raised: return Effect::shield_up;
    case EventKind::hit: return effect_of_hit(event);
    case EventKind::fall: return Effect::fall;
    case EventKind::rise: return Effect::rise;
    case EventKind::clash: return Effect::clash;
    case EventKind::block: return event.severe ? Effect::reflect : Effect::block;
    case EventKind::shield_break: return Effect::guard_break;
    case EventKind::reflect: return Effect::reflect;
    case EventKind::shot_stopped: return event.amount > 0 ? std::optional{Effect::arrow_hit} : std::nullopt;
    case EventKind::bomb_placed: return Effect::bomb_placed;
    case EventKind::blast: return Effect::blast;
    case EventKind::lift: return Effect::lift;
    case EventKind::toss: return Effect::toss;
    case EventKind::land: return Effect::land;
    case EventKind::splash: return Effect::splash;
    case EventKind::rock_pushed: return Effect::rock_push;
    case EventKind::rock_chipped: return Effect::rock_chip;
    case EventKind::rock_broken: return Effect::rock_break;
    case EventKind::bush_cut: return Effect::bush;
    case EventKind::grass_cut: return Effect::grass;
    case EventKind::arrow_lit:
    case EventKind::torch_lit:
    case EventKind::ignite: return Effect::ignite;
    case EventKind::regrown: return Effect::regrow;
    case EventKind::fairy_born: return Effect::spring;
    case EventKind::fairy_taken: return Effect::fairy;
    case EventKind::chain_cut: return Effect::chain_cut;
    case EventKind::chain_bump: return Effect::bump;
    case EventKind::drop: return Effect::loot;
    case EventKind::pickup: return effect_of_loot(event.loot);
    case EventKind::haste: return Effect::haste;
    case EventKind::exorcism: return Effect::exorcism;
    case EventKind::charge_returned: return Effect::magic;
    case EventKind::status_ended: return Effect::status_end;
    case EventKind::pit_fall:
    case EventKind::swallowed: return Effect::pit;
    case EventKind::pit_return: return Effect::rise;
    case EventKind::pit_filled:
    case EventKind::door_shut: return Effect::door_shut;
    case EventKind::crumbling: return Effect::crack;
    case EventKind::crumbled: return Effect::crumble;
    case EventKind::mended: return Effect::regrow;
    case EventKind::wall_broken: return Effect::wall_break;
    case EventKind::ride: return Effect::ride;
    case EventKind::room_entered: return Effect::room;
    case EventKind::teleported: return Effect::teleport;
    case EventKind::door_opened: return Effect::door_open;
    case EventKind::door_refused: return Effect::locked;
    case EventKind::switch_on: return Effect::switch_on;
    case EventKind::switch_off: return Effect::switch_off;
    case EventKind::appeared: return Effect::reveal;
    case EventKind::key_taken: return Effect::key;
    case EventKind::chest_opened: return Effect::chest;
    case EventKind::reward_given: return Effect::prize;
    case EventKind::talk:
    case EventKind::scene: return Effect::talk;
    case EventKind::saved: return Effect::save;
    case EventKind::exit_reached: return Effect::exit;
    case EventKind::rank_gained: return Effect::rank;
    case EventKind::enemy_wind_up: return Effect::wind_up;
    case EventKind::enemy_hit: return Effect::enemy_hit;
    case EventKind::enemy_block: return Effect::block;
    case EventKind::enemy_dazed: return Effect::dazed;
    case EventKind::enemy_summoned: return Effect::summon;
    case EventKind::secret_found: return Effect::prize_taken;
    case EventKind::sale_refused: return Effect::refuse;
    case EventKind::beckoned: return Effect::fairy_passed;
    case EventKind::raised: return Effect::rise;
    case EventKind::ward_flared:
    case EventKind::ward_held: return Effect::reflect;
    case EventKind::ward_broken: return Effect::guard_break;
    case EventKind::ward_raised: return Effect::triad;
    case EventKind::rock_fell: return Effect::rock_break;
    case EventKind::boss_phase: return Effect::boss_roar;
    case EventKind::enemy_strike: return effect_of_attack(static_cast<EnemyMove>(event.amount));
    case EventKind::enemy_fall: return is_boss(event.enemy) ? Effect::boss_fall : Effect::enemy_fall;
    case EventKind::blade_grew: return Effect::blade_grew;
    case EventKind::blade_shrank: return Effect::blade_shrank;
    case EventKind::fling: return Effect::fling;
    case EventKind::prize_announced: return Effect::prize_announced;
    case EventKind::prize_landed: return Effect::prize_landed;
    case EventKind::prize_taken: return Effect::prize_taken;
    case EventKind::prize_faded: return Effect::prize_faded;
    case EventKind::mist_rises: return Effect::mist_rises;
    case EventKind::stray_left:
    case EventKind::fairy_fled: return Effect::fairy_fled;
    case EventKind::fairy_passed: return Effect::fairy_passed;
    case EventKind::heartened: return Effect::heart;
    case EventKind::wisp_rose: return Effect::wisp_rose;
    case EventKind::gust: return Effect::gust;
    case EventKind::blown: return Effect::blown;
    case EventKind::flag_set:
    case EventKind::burnt_out:
    case EventKind::fairy_freed:
    case EventKind::status_gained:
    case EventKind::round_over: break;
    }
    return std::nullopt;
}

int fairy_cents(int chain_length) {
    // The file's pitch is the middle of the range, so that no note is stretched by more than an octave.
    constexpr std::array<int, 15> semitones{-12, -10, -8, -7, -5, -3, -1, 0, 2, 4, 5, 7, 9, 11, 12};
    constexpr int middle = 7;
    const int step = std::max(chain_length - 1, 0);
    return 100 * semitones[step < middle ? step : middle + (step - middle) % (middle + 1)];
}

Stereo leaning_to(Seat seat) {
    return index_of(seat) % 2 == 0 ? leaning_left : leaning_right;
}

Sounds sounds_of_tick(const World& world, const Events& events, const Audience& audience, Random& random) {
    Sounds sounds;
    const auto sound_at = [&](Effect effect, Vec source, int cents) {
        merge_sound(sounds, {effect, cents, heard_from(source, traits_of(effect).reach, world, audience)});
    };
    for (const Event& event : events)
        if (const std::optional<Effect> effect = effect_of(event)) sound_at(*effect, event.place.at, cents_of(event));
    // Once a round is over its fuses stand still, and would warn on every tick.
    if (world.phase != Phase::over)
        for (const Bomb& bomb : world.bombs)
            if (std::ranges::count(fuse_warnings, bomb.fuse) > 0) sound_at(Effect::fuse, bomb.place.at, 0);
    if (clock_ticks_aloud(world) || mist_is_counted_in(world)) sounds.add({Effect::countdown});
    for (Sound& sound : sounds)
        if (traits_of(sound.effect).varied) sound.cents = variation_cents * random.between(-1, 1);
    return sounds;
}

} // namespace two_swords
