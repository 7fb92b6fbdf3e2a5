// The format of tournament.xml. Each describe() both reads and writes, as saved_node.hpp explains.
#pragma once

#include "saved_file.hpp"

#include <two_swords/progress/tournament.hpp>

#include <optional>

namespace two_swords {

void describe(SavedNode root, Tournament& tournament);

// Each result means something only in the light of the names and the results before it. So a file in which they do not
// fit together counts as damaged, and is set aside whole.
SavedFormat tournament_format();

// What is to become of the file, if it still holds the first.
struct TournamentChange {
    Tournament before;
    Tournament after;
};

// As a child of the root of some other file.
void describe(SavedNode root, std::optional<TournamentChange>& change);

} // namespace two_swords
