#include "fall_words.hpp"

#include <fmt/format.h>

namespace two_swords {
namespace {

std::string_view felled_by_rival(const Fall& fall) {
    switch (fall.harm) {
    case Harm::swing: return "{feller} cuts {victim} down{opening}";
    case Harm::stab: return "{feller} stabs {victim}{opening}";
    case Harm::dash: return "{feller} dashes into {victim}{opening}";
    case Harm::beam: return "{feller}'s beam strikes {victim}{opening}";
    case Harm::arrow: return "{feller}'s arrow strikes {victim}{opening}";
    case Harm::burning_arrow: return "{feller}'s burning arrow strikes {victim}{opening}";
    case Harm::rock: return "{feller}'s rock crushes {victim}{opening}";
    case Harm::fire: return "{victim} burns in {feller}'s fire";
    case Harm::blast:
        return fall.flung ? "{feller}'s flung fairy blasts {victim}{opening}"
                          : "{feller}'s bomb blasts {victim}{opening}";
    default: return {};
    }
}

std::string_view felled_by_self(const Fall& fall) {
    switch (fall.harm) {
    case Harm::blast:
        return fall.flung ? "{victim} is caught by their own flung fairy" : "{victim} is caught by their own bomb";
    case Harm::fire: return "{victim} burns in their own fire";
    default: return {};
    }
}

// For when it is nobody's doing, or it does not matter whose.
std::string_view felled_with(Harm harm) {
    switch (harm) {
    case Harm::mist: return "{victim} is lost in the mist";
    case Harm::poison: return "{victim} succumbs to poison";
    case Harm::pit: return "{victim} falls down a pit";
    case Harm::spikes: return "{victim} steps on the spikes";
    case Harm::fire: return "{victim} burns in the fire";
    case Harm::blast: return "{victim} is caught in a blast";
    default: return "{victim} is struck down{opening}";
    }
}

std::string_view opening_in_words(Opening opening) {
    return opening == Opening::from_behind ? " from behind" : opening == Opening::carrying ? ", hands full" : "";
}

} // namespace

std::string fall_in_words(const Fall& fall, const PerParticipant<std::string>& names) {
    std::string_view sentence;
    if (fall.feller) sentence = fall.feller == fall.victim ? felled_by_self(fall) : felled_by_rival(fall);
    if (sentence.empty()) sentence = felled_with(fall.harm);
    return fmt::format(fmt::runtime(sentence), fmt::arg("victim", names[fall.victim]),
                       fmt::arg("feller", names[fall.feller.value_or(fall.victim)]),
                       fmt::arg("opening", opening_in_words(fall.opening)));
}

} // namespace two_swords
