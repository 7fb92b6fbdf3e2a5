// The properties of a map, layer, tile or object, read as the numbers and names that the game wants. A bad value is
// reported and then counts as left out.
#pragma once

#include <two_swords/text/text.hpp>
#include <two_swords/tiled/tmx.hpp>

#include <functional>
#include <vector>

namespace two_swords {

// Whether two names differ by one letter added, dropped or changed, or by two neighbours swapped.
bool one_slip_apart(std::string_view a, std::string_view b);

// Where something that a tile shows pointing `way` points, once the tile is flipped and then turned clockwise.
Direction as_flipped(Direction way, TileNumber flips, double degrees = 0);

// Does that to a `facing` that comes from the tile. One that an object states for itself stands.
void turn_facing(Traits& traits, TileNumber flips, double degrees = 0);

class PropertyReader {
public:
    // `spot` is where their owner stands, if anywhere.
    PropertyReader(const Traits& traits, Problems& problems, std::optional<Spot> spot = std::nullopt)
        : traits_{&traits}, problems_{&problems}, spot_{spot} {}

    // Warns of each property that is given twice, or is not among those `known` to their owner, which is such as "a
    // layer". Where `advise` gives nothing better, the advice is the known name that is one slip away, or all of them.
    using Adviser = std::function<std::string(std::string_view name)>;
    void warn_of_others(std::string_view owner, const std::vector<std::string_view>& known,
                        const Adviser& advise = {}) const;

    // Null if it is left out or blank.
    const Property* find(std::string_view name) const;

    // On one line, and of a length that a menu can show.
    std::string label(std::string_view name) const;

    std::optional<int> integer(std::string_view name, int least, int most) const;
    std::optional<Plane> plane() const;

    template <typename E>
    std::optional<E> choice(std::string_view name) const {
        const Property* property = find(name);
        const auto value = property ? parse_name<E>(property->value) : std::nullopt;
        if (property && !value) refuse(*property, "use one of " + all_names<E>());
        return value;
    }

    void refuse(const Property& property, std::string advice) const;
    void warn(const Property& property, std::string what, std::string advice) const;

private:
    const Traits* traits_;
    Problems* problems_;
    std::optional<Spot> spot_;
};

} // namespace two_swords
