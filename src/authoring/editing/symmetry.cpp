#include <two_swords/authoring/symmetry.hpp>

#include <two_swords/text/text.hpp>

namespace two_swords {

std::string Reflection::of(std::string_view name) const {
    const std::size_t last_word = name.rfind('_') + 1;
    const auto way = parse_name<Direction>(name.substr(last_word));
    return way ? std::string{name.substr(0, last_word)}.append(name_of(of(*way))) : std::string{name};
}

TileType Reflection::of(TileType type) const {
    return flips_x || flips_y ? parse_tile_type(of(name_of_type(type))).value_or(type) : type;
}

std::span<const Reflection> reflections_of(Symmetry symmetry) {
    static constexpr std::array<Reflection, 4> all{{{}, {true, true}, {true, false}, {false, true}}};
    static constexpr std::array<Reflection, 2> across{{{}, {true, false}}};
    static constexpr std::array<Reflection, 2> down{{{}, {false, true}}};
    switch (symmetry) {
    case Symmetry::left_right: return across;
    case Symmetry::top_bottom: return down;
    case Symmetry::four_way: return all;
    case Symmetry::rotated: return std::span{all}.first(2);
    case Symmetry::off: break;
    }
    return std::span{all}.first(1);
}

} // namespace two_swords
