// How a hero, a skin and a mod are named in the XML that the game writes: in saved files, and in replays.
#pragma once

#include <two_swords/world/mod.hpp>
#include <two_swords/xml/saved_node.hpp>

namespace two_swords {

// As base64.
void describe_bytes(SavedNode node, const char* attribute, std::string& bytes);
// One of the six is written as its name, and a new one as name, base and skin: "teal:blue:1234".
void describe_hero_id(SavedNode node, const char* attribute, HeroId& hero);

// As children of the node, of which no skin has none.
void describe_skin(SavedNode node, Skin& skin);

void describe_mod_source(SavedNode node, ModSource& source);

} // namespace two_swords
