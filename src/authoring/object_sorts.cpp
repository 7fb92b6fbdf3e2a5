#include <two_swords/authoring/object_sorts.hpp>

#include <two_swords/formats/music.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <algorithm>

namespace two_swords {
namespace {

template <typename E>
ObjectProperty choice_among(std::string_view name, std::string_view help, bool required = false,
                            std::size_t first = 0) {
    const auto names = enum_names(E{});
    return {name, PropertyType::choice, help, {names.begin() + first, names.end()}, 0, 0, required};
}

ObjectProperty number_between(std::string_view name, int least, int most, std::string_view help,
                              bool required = false) {
    return {name, PropertyType::number, help, {}, least, most, required};
}

std::vector<ObjectSort> all_object_sorts() {
    std::vector<ObjectSort> sorts{
        {"spawn",
         {number_between("player", 1, 2, "Who starts here.", true),
          choice_among<Direction>("facing", "Which way they look at first. Down if left out.")}},
        {"fairy_spring", {}},
        {"pickup", {choice_among<Loot>("item", "What lies here when the round begins.", true, 1)}}};
    for (ObjectKind kind : every<ObjectKind>())
        sorts.push_back({name_of(kind), {properties_of(kind).begin(), properties_of(kind).end()}});
    return sorts;
}

} // namespace

const ObjectSort* find_object_sort(std::string_view type) {
    static const std::vector<ObjectSort> sorts = all_object_sorts();
    const auto found = std::ranges::find(sorts, type, &ObjectSort::type);
    return found == sorts.end() ? nullptr : &*found;
}

std::vector<ObjectProperty> map_properties(bool of_tower_floor) {
    std::vector<ObjectProperty> all{
        {"name", PropertyType::text, "What the list of arenas calls it. The file's name if left out."},
        {"author", PropertyType::text, "Who made it."},
        choice_among<Theme>("theme", "The art that it is drawn in.", true),
        choice_among<Music>("music", "The theme's own if left out."),
        {"tint", PropertyType::name, "A colour that the ground is multiplied by, such as #80c0ff."},
        number_between("time_limit", 1, 86'400, "In seconds. The rules' own if left out."),
        number_between("max_strays", 0, Level::most_strays, "How many strays the springs keep out."),
        {"mode", PropertyType::choice, "An arena for duels, or a floor of a tower.", {"duel", "tower"}, 0, 0, true}};
    if (!of_tower_floor) {
        all.push_back({"description", PropertyType::text, "A line about it, for the list of arenas."});
        return all;
    }
    all.push_back(number_between("floor", 1, 256, "Its number when played by itself."));
    all.push_back(
        number_between("room_width", Floor::least_room_side, Floor::most_room_side, "In cells. 10 if left out."));
    all.push_back(
        number_between("room_height", Floor::least_room_side, Floor::most_room_side, "In cells. 8 if left out."));
    return all;
}

} // namespace two_swords
