// Which hero someone is. The game has six, and a rules file may make more of them. An id says whom its hero is made
// from and in what skin, so a record of one can still be shown, as that base, when their rules are gone.
#pragma once

#include <two_swords/core/enums.hpp>
#include <two_swords/world/skin.hpp>

#include <algorithm>
#include <cstdint>

namespace two_swords {

enum class StockHero : std::uint8_t { green, red, blue, purple, yellow, orange };
constexpr auto enum_names(StockHero) {
    return name_list("green", "red", "blue", "purple", "yellow", "orange");
}

class HeroId {
public:
    static constexpr std::size_t longest_name = 14;
    static const HeroId green, red, blue, purple, yellow, orange;

    constexpr HeroId(StockHero stock = StockHero::green) : base_{stock} {}

    // A new hero. The name is cut to fit.
    constexpr HeroId(std::string_view name, StockHero base, SkinMark skin)
        : length_{static_cast<std::uint8_t>(std::min(name.size(), longest_name))}, base_{base}, skin_{skin} {
        std::ranges::copy(name.substr(0, length_), letters_.begin());
    }

    constexpr bool is_stock() const { return length_ == 0; }
    constexpr StockHero base() const { return base_; }
    constexpr SkinMark skin() const { return skin_; }
    constexpr bool looks_like(const HeroId& other) const { return base_ == other.base_ && skin_ == other.skin_; }

    // Good for as long as the id is.
    friend constexpr std::string_view name_of(const HeroId& id) {
        return id.is_stock() ? name_of(id.base_) : std::string_view{id.letters_.data(), id.length_};
    }

    constexpr bool operator==(const HeroId&) const = default;

private:
    std::array<char, longest_name> letters_{};
    std::uint8_t length_ = 0;
    StockHero base_;
    SkinMark skin_ = 0;
};

inline constexpr HeroId HeroId::green{StockHero::green};
inline constexpr HeroId HeroId::red{StockHero::red};
inline constexpr HeroId HeroId::blue{StockHero::blue};
inline constexpr HeroId HeroId::purple{StockHero::purple};
inline constexpr HeroId HeroId::yellow{StockHero::yellow};
inline constexpr HeroId HeroId::orange{StockHero::orange};

} // namespace two_swords
