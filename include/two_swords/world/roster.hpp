// Who is who in a round. A Participant is one of its heroes, and is on a Team. An Owner is whoever a shot, bomb or
// blow belongs to. What presses a hero's buttons, and which part of the screen shows them, the world does not know.
#pragma once

#include <two_swords/core/enums.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <optional>
#include <span>

namespace two_swords {

enum class Participant : std::uint8_t { one, two, three, four };
constexpr auto enum_names(Participant) {
    return name_list("p1", "p2", "p3", "p4");
}
constexpr int number_of(Participant who) {
    return static_cast<int>(who) + 1;
}

constexpr int most_participants = count_of<Participant>;
inline constexpr auto all_participants = every<Participant>();

template <typename T>
using PerParticipant = Numbered<Participant, T>;
using Participants = EnumSet<Participant>;

// The two of a duel, for what is only ever played by two, such as practice. The rules never ask who they are.
inline constexpr std::array duellists{Participant::one, Participant::two};
constexpr bool is_duellist(Participant who) {
    return index_of(who) < duellists.size();
}
constexpr Participant opponent_of(Participant duellist) {
    return assert(is_duellist(duellist)), duellist == Participant::one ? Participant::two : Participant::one;
}

constexpr std::optional<Participant> first_of(Participants some) {
    for (Participant who : all_participants)
        if (some.has(who)) return who;
    return std::nullopt;
}

// The member of a set of one.
constexpr std::optional<Participant> sole(Participants some) {
    return std::has_single_bit(some.bits) ? first_of(some) : std::nullopt;
}

// A T for each of the participants that there are, who are always the first so many. It starts with a duel's two.
template <typename T>
class Lineup {
public:
    constexpr Lineup() = default;
    constexpr Lineup(const T& first, const T& second) : values_{first, second} {}

    constexpr int size() const { return size_; }
    constexpr bool has(Participant who) const { return number_of(who) <= size_; }
    constexpr std::span<const Participant> participants() const { return std::span{all_participants}.first(size_); }

    constexpr void resize(int size) {
        assert(size >= 1 && size <= most_participants);
        for (int index = size; index < std::min(size_, most_participants); ++index)
            values_[index] = T{};
        size_ = size;
    }

    constexpr T& operator[](Participant who) { return assert(has(who)), values_[index_of(who)]; }
    constexpr const T& operator[](Participant who) const { return assert(has(who)), values_[index_of(who)]; }
    constexpr T* begin() { return values_.data(); }
    constexpr const T* begin() const { return values_.data(); }
    constexpr T* end() { return begin() + size_; }
    constexpr const T* end() const { return begin() + size_; }
    bool operator==(const Lineup&) const = default;

private:
    std::array<T, most_participants> values_{};
    int size_ = 2;
};

// Heroes on different teams are foes. There are enough for everyone to have their own.
enum class Team : std::uint8_t { one, two, three, four };
constexpr auto enum_names(Team) {
    return name_list("1", "2", "3", "4");
}
constexpr Team own_team(Participant who) {
    return static_cast<Team>(who);
}

// A participant, the Tower's enemies, or nobody.
class Owner {
public:
    constexpr Owner() = default;
    constexpr Owner(Participant who) : code_{static_cast<std::uint8_t>(number_of(who))} {}
    static constexpr Owner enemy() {
        Owner owner;
        owner.code_ = enemy_code;
        return owner;
    }

    constexpr bool is_enemy() const { return code_ == enemy_code; }
    constexpr std::optional<Participant> participant() const {
        if (code_ == 0 || is_enemy()) return std::nullopt;
        return static_cast<Participant>(code_ - 1);
    }

    constexpr bool operator==(const Owner&) const = default;

private:
    static constexpr std::uint8_t enemy_code = most_participants + 1;

    std::uint8_t code_ = 0;
};

} // namespace two_swords
