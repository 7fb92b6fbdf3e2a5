#include <two_swords/world/tuning.hpp>

#include <algorithm>
#include <array>
#include <type_traits>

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
constexpr std::array rule_fields{TWO_SWORDS_RULE_NUMBERS(RULE_FIELD)};
constexpr std::array hero_fields{TWO_SWORDS_HERO_NUMBERS(HERO_FIELD)};
#undef RULE_FIELD
#undef HERO_FIELD

} // namespace

std::span<const NumberField<Tuning>> rule_numbers() {
    return rule_fields;
}
std::span<const NumberField<Gift>> hero_numbers() {
    return hero_fields;
}

Ticks Tuning::duration(Status status) const {
    const EnumArray<Status, Ticks> durations{
        {triad_ticks, vanished_ticks, jinxed_ticks, cursed_ticks, poisoned_ticks, mad_ticks}};
    return durations[status];
}

Tuning with_variants(Tuning tuning, EnumSet<Variant> variants) {
    for (Variant variant : every<Variant>()) {
        if (!variants.has(variant)) continue;
        for (const Override& change : tuning.variants[variant])
            for (const auto& field : rule_fields)
                if (field.name == change.name) field.set(tuning, change.raw);
    }
    return tuning;
}

} // namespace two_swords
