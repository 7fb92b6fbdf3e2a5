// The game's strings are UTF-8, and std::filesystem::path gives UTF-8 back. But before version 13 the GNU library makes
// a path from a string a byte at a time (its bug 95048), through this facet. Defining the facet's members here keeps
// the library's own out of the program, which mends every such conversion, implicit ones included.
#include "wide_text.hpp"

#include <algorithm>
#include <locale>

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 13

namespace {

using PathFacet = std::codecvt<wchar_t, char, std::mbstate_t>;

// All of it or none, since a path's caller comes back with more room.
template <typename Text, typename From, typename To>
PathFacet::result hand_back(const Text& text, const From* from_end, const From*& from_next, To* to, To* to_end,
                            To*& to_next) {
    if (std::ssize(text) > to_end - to) return PathFacet::partial;
    from_next = from_end;
    to_next = std::ranges::copy(text, to).out;
    return PathFacet::ok;
}

} // namespace

PathFacet::result PathFacet::do_in(state_type& /*state*/, const char* from, const char* from_end,
                                   const char*& from_next, wchar_t* to, wchar_t* to_end, wchar_t*& to_next) const {
    return hand_back(two_swords::widened({from, from_end}), from_end, from_next = from, to, to_end, to_next = to);
}

PathFacet::result PathFacet::do_out(state_type& /*state*/, const wchar_t* from, const wchar_t* from_end,
                                    const wchar_t*& from_next, char* to, char* to_end, char*& to_next) const {
    return hand_back(two_swords::narrowed({from, from_end}), from_end, from_next = from, to, to_end, to_next = to);
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's names are reserved.
int PathFacet::do_length(state_type& /*state*/, const char* from, const char* from_end, std::size_t most) const {
    return static_cast<int>(two_swords::narrowed(two_swords::widened({from, from_end}).substr(0, most)).size());
}

int PathFacet::do_encoding() const noexcept {
    return 0; // Letters differ in length.
}

int PathFacet::do_max_length() const noexcept {
    return 4;
}

#endif
