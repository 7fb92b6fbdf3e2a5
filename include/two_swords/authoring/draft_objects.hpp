// Placing, moving and changing a draft's objects. Under a symmetry each has twins, the objects of its type at its
// reflections, and what is done to it is done to them.
#pragma once

#include <two_swords/authoring/object_sorts.hpp>
#include <two_swords/authoring/symmetry.hpp>

#include <functional>

namespace two_swords {

// One that fills a cell, and is not in the draft yet.
DraftObject make_object(const Draft& draft, std::string_view type, Spot spot);
// One with the same type and properties, that needs no template or tile of the map that the original is from.
DraftObject copy_of(const DraftObject& original, const Draft& draft, Spot spot);
void set_property(DraftObject& object, std::string_view name, const PropertyValue& value);
void move_to(DraftObject& object, Spot spot, const Draft& draft);

// The newest one there that means something to the game, on that plane or else on the other.
std::optional<ObjectKey> object_at(const Draft& draft, Spot spot);

// It takes the place of any other at its spot, and a spawn that of the same player's old one.
ObjectKey place_object(Draft& draft, const DraftObject& object, Symmetry symmetry = Symmetry::off);
void place_objects(Draft& draft, std::span<const DraftObject> objects, Symmetry symmetry);

void move_object(Draft& draft, ObjectKey key, Spot to, Symmetry symmetry = Symmetry::off);
void rename_object(Draft& draft, ObjectKey key, const std::string& name);
void remove_object(Draft& draft, ObjectKey key, Symmetry symmetry = Symmetry::off);
void set_object_property(Draft& draft, ObjectKey key, std::string_view name, const PropertyValue& value,
                         Symmetry symmetry = Symmetry::off);

// Gives the target a name if it has none. With no target it leads nowhere.
void link_teleporter(Draft& draft, ObjectKey key, std::optional<ObjectKey> target, Symmetry symmetry = Symmetry::off);

// If just two teleporters have no name and lead nowhere, each comes to lead to the other.
void pair_loose_teleporters(Draft& draft);

// Objects that mean nothing to the game, such as an author's notes, are left alone.
bool is_known(const DraftObject& object);
void remove_objects_if(Draft& draft, const std::function<bool(Spot)>& where);

} // namespace two_swords
