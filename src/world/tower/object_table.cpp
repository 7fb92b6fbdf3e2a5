#include <two_swords/world/tower/object_table.hpp>

#include <two_swords/world/chain.hpp>
#include <two_swords/world/tower/floor.hpp>

namespace two_swords {
namespace {

using PropertyList = std::vector<ObjectProperty>;

// Keys are not for sale, or it would hang on the purse whether a floor can be finished.
ObjectProperty reward_property(bool for_sale = false) {
    ObjectProperty property = choice_property<Loot>("item", "What it gives", is_something);
    const auto items = enum_names(Item{});
    property.choices.insert(property.choices.begin(), items.begin(), items.end());
    property.choices.insert(property.choices.begin(), {"fairy", "life"});
    if (!for_sale) property.choices.insert(property.choices.begin(), "key");
    return property;
}

bool suits_any_object(Need need) {
    return need != Need::key && need != Need::one_way;
}

PropertyList with_needs(PropertyList own, bool (*offered)(Need) = suits_any_object) {
    own.insert(own.end(), {choice_property<Need>("needs", "What it waits for", offered),
                           {"flag", PropertyType::names, "Flags that must be set, on top of what it needs"},
                           {"group", PropertyType::name, "Which switches count"},
                           number_property("fairies", "How long a chain it needs", 1, longest_chain),
                           {"sets", PropertyType::name, "A flag that it sets when done"}});
    return own;
}

EnumArray<ObjectKind, PropertyList> make_object_table() {
    using enum PropertyType;
    const ObjectProperty facing = choice_property<Direction>("facing", "The way it faces");
    const ObjectProperty count = number_property("count", "How many it gives", 1, 99);
    EnumArray<ObjectKind, PropertyList> table;
    table[ObjectKind::enemy] = {required_property(choice_property<EnemyKind>("kind", "What it is")),
                                facing,
                                {"posted", boolean, "It does not roam"},
                                choice_property<Status>("spirit", "What a wisp passes on", is_spirit),
                                choice_property<Ward>(ward_properties[0], "The one thing that leaves it open to harm"),
                                choice_property<Ward>(ward_properties[1], "A boss's ward in its second phase"),
                                choice_property<Ward>(ward_properties[2], "A boss's ward in its third phase"),
                                {"title", text, "A boss's name"},
                                {"sets", name, "A flag that it sets when beaten"}};
    table[ObjectKind::door] = with_needs({facing, {"shuts", boolean, "It is open only while its switches are on"}},
                                         [](Need /*any*/) { return true; });
    table[ObjectKind::key] = with_needs({});
    table[ObjectKind::lever] = {choice_property<SwitchPress>("press", "What works it"),
                                {"group", name, "The group of switches that it is in"},
                                number_property("seconds", "How long it stays on", 1, 600),
                                {"sets", name, "A flag that it sets when pressed"}};
    table[ObjectKind::chest] = with_needs({required_property(reward_property()),
                                           count,
                                           {"text", text, "Shown when it is opened"},
                                           {"secret", boolean, "It counts as a secret"}});
    table[ObjectKind::teleporter] = with_needs({{"to", name, "The name of the teleporter that it leads to"}});
    table[ObjectKind::npc] = with_needs({choice_property<NpcLook>("look", "Who it is"),
                                         facing,
                                         required_property({"text", text, "Said until its need is met"}),
                                         {"asks", name, "A flag that it sets by asking"},
                                         {"thanks", text, "Said once, when its need is met"},
                                         {"after", text, "Said from then on"},
                                         reward_property(),
                                         count,
                                         {"leaves", boolean, "It goes away after its thanks"}});
    table[ObjectKind::exit] = with_needs({{"text", text, "Shown on leaving"}});
    table[ObjectKind::scene] = with_needs({{"title", text, "Its heading"}, {"text", text, "Its pages"}});
    table[ObjectKind::quest] = {required_property({"title", text, "Its name in the log"}),
                                {"text", text, "What is to be done"},
                                {"flag", names, "Flags that begin it"},
                                required_property({"ends", name, "The flag that ends it"})};
    table[ObjectKind::ware] = {required_property(reward_property(true)),
                               count,
                               required_property(number_property("price", "In gems", 1, 9999)),
                               {"sets", name, "A flag that it sets when bought"}};
    table[ObjectKind::hint] = {required_property({"text", text, "A page to each hint, the gentlest first"}),
                               {"flag", names, "Flags that must be set for it to be given"},
                               {"ends", name, "The flag after which it is not"}};
    return table;
}

} // namespace

std::span<const ObjectProperty> properties_of(ObjectKind kind) {
    static const auto table = make_object_table();
    return table[kind];
}

} // namespace two_swords
