#include <two_swords/world/tuning.hpp>

namespace two_swords {
namespace {

NamedNumber number_at(std::string_view name, int& value, int least, int most) {
    return {{}, name, &value, least, most};
}

NamedNumber number_at(std::string_view name, Fixed& length, int least, int most) {
    return {{}, name, &length.raw, pixels(least).raw, pixels(most).raw, true};
}

} // namespace

std::string NamedNumber::name() const {
    return std::string{prefix}.append(prefix.empty() ? "" : "_").append(stem);
}

bool NamedNumber::is_called(std::string_view wanted) const {
    if (prefix.empty()) return wanted == stem;
    return wanted.size() == prefix.size() + 1 + stem.size() && wanted.starts_with(prefix) &&
           wanted[prefix.size()] == '_' && wanted.ends_with(stem);
}

#define NUMBER_OF_GIFT(type, name, least, most) number_at(#name, gift.name, least, most),
#define NUMBER_OF_BREED(type, name, least, most) number_at(#name, breed.name, least, most),
#define NUMBER_OF_TUNING(type, name, least, most) number_at(#name, tuning.name, least, most),

std::vector<NamedNumber> numbers_of(Gift& gift) {
    return {TWO_SWORDS_HERO_NUMBERS(NUMBER_OF_GIFT)};
}

std::vector<NamedNumber> numbers_of(Breed& breed) {
    return {TWO_SWORDS_ENEMY_NUMBERS(NUMBER_OF_BREED)};
}

std::vector<NamedNumber> numbers_of(Tuning& tuning) {
    std::vector<NamedNumber> numbers{TWO_SWORDS_RULE_NUMBERS(NUMBER_OF_TUNING)};
    for (EnemyKind kind : every<EnemyKind>())
        for (NamedNumber number : numbers_of(tuning.enemies[kind])) {
            number.prefix = name_of(kind);
            numbers.push_back(number);
        }
    return numbers;
}

#undef NUMBER_OF_GIFT
#undef NUMBER_OF_BREED
#undef NUMBER_OF_TUNING

void apply_overrides(std::span<const Override> overrides, std::span<const NamedNumber> numbers) {
    for (const Override& change : overrides)
        for (const NamedNumber& number : numbers)
            if (number.is_called(change.name)) *number.raw = change.raw;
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
    for (Variant variant : every<Variant>())
        if (variants.has(variant)) apply_overrides(tuning.variants[variant], numbers_of(tuning));
    return tuning;
}

} // namespace two_swords
