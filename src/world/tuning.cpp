#include <two_swords/world/tuning.hpp>

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>

namespace two_swords {
namespace {

template <typename Owner, typename Value, Value Owner::*Member>
constexpr NumberField<Owner> number_field(std::string_view name, int least, int most) {
    if constexpr (std::is_same_v<Value, Fixed>)
        return {name,
                true,
                pixels(least).raw,
                pixels(most).raw,
                [](const Owner& owner) { return (owner.*Member).raw; },
                [](Owner& owner, int raw) { owner.*Member = Fixed{raw}; }};
    else
        return {name,
                false,
                least,
                most,
                [](const Owner& owner) { return owner.*Member; },
                [](Owner& owner, int raw) { owner.*Member = raw; }};
}

#define RULE_FIELD(type, name, least, most) number_field<Tuning, type, &Tuning::name>(#name, least, most),
#define HERO_FIELD(type, name, least, most) number_field<Gift, type, &Gift::name>(#name, least, most),
#define BREED_FIELD(type, name, least, most) number_field<Breed, type, &Breed::name>(#name, least, most),
constexpr std::array plain_fields{TWO_SWORDS_RULE_NUMBERS(RULE_FIELD)};
constexpr std::array breed_fields{TWO_SWORDS_ENEMY_NUMBERS(BREED_FIELD)};
constexpr std::array hero_fields{TWO_SWORDS_HERO_NUMBERS(HERO_FIELD)};
#undef RULE_FIELD
#undef HERO_FIELD
#undef BREED_FIELD

// One number of one enemy, counting through each enemy's in turn.
template <std::size_t Index>
NumberField<Tuning> enemy_field() {
    static constexpr auto kind = static_cast<EnemyKind>(Index / breed_fields.size());
    static constexpr NumberField<Breed> field = breed_fields[Index % breed_fields.size()];
    static const std::string name = std::string{name_of(kind)}.append("_").append(field.name);
    return {name,
            field.is_length,
            field.least,
            field.most,
            [](const Tuning& tuning) { return field.get(tuning.enemies[kind]); },
            [](Tuning& tuning, int raw) { field.set(tuning.enemies[kind], raw); },
            true};
}

template <std::size_t... Index>
std::vector<NumberField<Tuning>> all_rule_fields(std::index_sequence<Index...> /*enemy_numbers*/) {
    std::vector<NumberField<Tuning>> fields{enemy_field<Index>()...};
    fields.insert(fields.begin(), plain_fields.begin(), plain_fields.end());
    return fields;
}

} // namespace

std::span<const NumberField<Tuning>> rule_numbers() {
    static const auto fields = all_rule_fields(std::make_index_sequence<count_of<EnemyKind> * breed_fields.size()>{});
    return fields;
}
std::span<const NumberField<Gift>> hero_numbers() {
    return hero_fields;
}

Ticks Tuning::duration(Status status) const {
    const EnumArray<Status, Ticks> durations{{
        {Status::triad, triad_ticks},
        {Status::vanished, vanished_ticks},
        {Status::jinxed, jinxed_ticks},
        {Status::cursed, cursed_ticks},
        {Status::poisoned, poisoned_ticks},
        {Status::mad, mad_ticks},
    }};
    return durations[status];
}

Tuning with_variants(Tuning tuning, EnumSet<Variant> variants) {
    for (Variant variant : every<Variant>()) {
        if (!variants.has(variant)) continue;
        for (const Override& change : tuning.variants[variant])
            for (const auto& field : rule_numbers())
                if (field.name == change.name) field.set(tuning, change.raw);
    }
    return tuning;
}

} // namespace two_swords
