#include <two_swords/world/tuning.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr int highest_price = 9999;
constexpr Ticks longest_status = 36000;

// Recorded rounds were played with these, so a later item is given by its own start_ number instead.
constexpr auto full_arms = EnumSet<Item>::of(Item::bow, Item::badge, Item::bracer, Item::gauntlet, Item::bright_shield,
                                             Item::keen_sword, Item::flask);

NamedNumber number_at(std::string_view name, int& value, int least, int most) {
    return {{}, name, &value, least, most};
}

NamedNumber number_at(std::string_view name, Fixed& length, int least, int most) {
    return {{}, name, &length.raw, pixels(least).raw, pixels(most).raw, true};
}

void add_row(std::vector<NamedNumber>& numbers, std::string_view id, const std::vector<NamedNumber>& row) {
    for (const NamedNumber& number : row) {
        numbers.push_back(number);
        numbers.back().prefix = id;
    }
}

} // namespace

Heroes::Heroes() {
    for (StockHero hero : every<StockHero>())
        rows_.push_back({hero});
}

std::optional<HeroId> Heroes::find(std::string_view name) const {
    const auto row = std::ranges::find_if(rows_, [&](const Gift& each) { return name_of(each.id) == name; });
    return row == rows_.end() ? std::nullopt : std::optional{row->id};
}

void Heroes::put(Gift row) {
    Gift& place = find(name_of(row.id)) ? (*this)[row.id] : rows_.emplace_back();
    place = std::move(row);
}

int Heroes::place_of_new(const HeroId& id) const {
    for (int place = count_of<StockHero>; place < size(); ++place)
        if (name_of(rows_[place].id) == name_of(id)) return place;
    return static_cast<int>(id.base());
}

std::optional<int> Tuning::find_new_enemy(std::string_view id) const {
    const auto row = std::ranges::find(new_enemies, id, &NewEnemy::id);
    return row == new_enemies.end() ? std::nullopt : std::optional{static_cast<int>(row - new_enemies.begin())};
}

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
        add_row(numbers, name_of(kind), numbers_of(tuning.enemies[kind]));
    for (Status status : every<Status>())
        numbers.push_back({name_of(status), "ticks", &tuning.status_ticks[status], 1, longest_status});
    for (Item item : every<Item>())
        numbers.push_back({.prefix = "start",
                           .stem = name_of(item),
                           .raw = &tuning.start_items[item],
                           .most = item == Item::flask ? 9 : 1,
                           .may_be_left_out = true});
    for (Ware ware : every<Ware>())
        numbers.push_back(price_number(tuning, ware));
    return numbers;
}

#undef NUMBER_OF_GIFT
#undef NUMBER_OF_BREED
#undef NUMBER_OF_TUNING

std::vector<NamedNumber> every_number_of(Tuning& tuning) {
    std::vector<NamedNumber> numbers = numbers_of(tuning);
    for (Gift& hero : tuning.heroes)
        add_row(numbers, name_of(hero.id), numbers_of(hero));
    for (NewEnemy& enemy : tuning.new_enemies)
        add_row(numbers, enemy.id, numbers_of(enemy.breed));
    for (LootTable table : every<LootTable>())
        for (Loot loot : every<Loot>())
            if (table != LootTable::mystery || loot != Loot::mystery)
                numbers.push_back({name_of(table), name_of(loot), &tuning.loot[table][loot], 0, heaviest_weight});
    return numbers;
}

NamedNumber price_number(Tuning& tuning, Ware ware) {
    return {name_of(ware), "price", &tuning.prices[ware], 0, highest_price};
}

void apply_overrides(std::span<const Override> overrides, std::span<const NamedNumber> numbers) {
    for (const Override& change : overrides)
        for (const NamedNumber& number : numbers)
            if (number.is_called(change.name)) *number.raw = change.raw;
}

Tuning with_variants(Tuning tuning, const VariantIds& chosen) {
    if (chosen.empty()) return tuning;
    const std::vector<NamedNumber> numbers = every_number_of(tuning);
    for (const Variant& variant : tuning.variants) {
        if (!chosen.contains(variant.id)) continue;
        apply_overrides(variant.changes, numbers);
        tuning.rules_version = variant.version.value_or(tuning.rules_version);
        for (std::size_t hero = 0; hero < variant.gift_words.size(); ++hero)
            tuning.heroes[static_cast<StockHero>(hero)].words = variant.gift_words[hero];
    }
    return tuning;
}

void add_starting_kit(const Tuning& tuning, EnumArray<Item, int>& items, int& arrows) {
    const bool armed = tuning.fully_armed != 0;
    for (Item item : every<Item>())
        items[item] = std::max({items[item], std::min(tuning.start_items[item], tuning.most_held(item)),
                                armed && full_arms.has(item) ? 1 : 0});
    arrows = std::max({arrows, std::min(tuning.start_arrows, tuning.quiver_limit), armed ? tuning.shop_arrows : 0});
}

} // namespace two_swords
