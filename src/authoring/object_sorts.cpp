#include <two_swords/authoring/object_sorts.hpp>

#include <two_swords/content/music.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <algorithm>

namespace two_swords {
namespace {

std::vector<ObjectSort> all_object_sorts() {
    std::vector<ObjectSort> sorts{
        {"spawn",
         {required_property(
              number_property("player", "Who starts here. 3 and 4 may be left out.", 1, most_participants)),
          choice_property<Direction>("facing", "Which way they look at first. Down if left out.")}},
        {"fairy_spring", {}},
        {"pickup",
         {required_property(choice_property<Loot>("item", "What lies here when the round begins.", is_something))}}};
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
        {"name", PropertyType::text, "What the game calls it. The file's name if left out."},
        {"author", PropertyType::text, "Who made it."},
        required_property(choice_property<Theme>("theme", "The art that it is drawn in.")),
        choice_property<Music>(
            "music", "The theme's own if left out. Choose this row to type the path of an .ogg or .wav file."),
        {"tint", PropertyType::name, "A colour that the ground is multiplied by, such as #80c0ff."},
        number_property("time_limit", "In seconds. The rules' own if left out.", 1, Level::most_seconds),
        number_property("max_strays", "How many strays the springs keep out.", 0, Level::most_strays),
        required_property(
            {"mode", PropertyType::choice, "An arena for duels, or a floor of a tower.", {"duel", "tower"}})};
    all.push_back({"rules", PropertyType::name,
                   "The path of a rules file, with the heroes, enemies, variants and themes of a mod."});
    if (!of_tower_floor) {
        all.push_back({"description", PropertyType::text, "A line about it, for the list of arenas."});
        return all;
    }
    all.push_back(number_property("floor", "Its number when played by itself.", 1, Floor::highest_number));
    all.push_back(
        number_property("room_width", "In cells. 10 if left out.", Floor::least_room_side, Floor::most_room_side));
    all.push_back(
        number_property("room_height", "In cells. 8 if left out.", Floor::least_room_side, Floor::most_room_side));
    return all;
}

} // namespace two_swords
