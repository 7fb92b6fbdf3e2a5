// The names of several players in one line.
#pragma once

#include <two_swords/gfx/text.hpp>
#include <two_swords/progress/war.hpp>
#include <two_swords/ui/phrases.hpp>

namespace two_swords {

using Names = PerParticipant<std::string>;

inline Names names_in(const War& war) {
    Names names;
    for (Participant who : war.participants())
        names[who] = war.players[who].name;
    return names;
}

// Each has an equal share of the width, so that a long name crowds out nobody else's.
inline std::string named_together(Text& text, const Names& names, Participants some, int width, Face face) {
    std::vector<std::string> each;
    const int joints = (some.size() - 1) * text.width(" & ", face);
    for (Participant who : all_participants)
        if (some.has(who)) each.push_back(text.shortened(names[who], (width - joints) / some.size(), face));
    return listed(each);
}

// The ending of a verb after them: "Ann wins", but "Ann & Bob win".
inline const char* verb_ending(Participants some) {
    return some.size() == 1 ? "s" : "";
}

} // namespace two_swords
