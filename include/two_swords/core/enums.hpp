// Enumerations that know their names and can index an array. An enum joins in by having a constexpr
// `enum_names(E)` beside it, which lists the ids that files and the command line use, in order.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace two_swords {

template <typename... Text>
constexpr auto name_list(Text... names) {
    return std::array<std::string_view, sizeof...(Text)>{names...};
}

template <typename E>
constexpr std::size_t count_of = enum_names(E{}).size();

template <typename E>
constexpr std::size_t index_of(E value) {
    return static_cast<std::size_t>(value);
}

template <typename E>
constexpr std::string_view name_of(E value) {
    return enum_names(E{})[index_of(value)];
}

// Every value, for `for (Item item : every<Item>())`.
template <typename E>
constexpr std::array<E, count_of<E>> every() {
    std::array<E, count_of<E>> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<E>(i);
    return values;
}

template <typename E>
constexpr std::optional<E> named(std::string_view name) {
    for (E value : every<E>())
        if (name_of(value) == name) return value;
    return std::nullopt;
}

// "up, down, left, right", for messages.
template <typename E>
std::string all_names() {
    std::string text;
    for (E value : every<E>())
        text.append(text.empty() ? "" : ", ").append(name_of(value));
    return text;
}

template <typename E, typename T>
struct EnumArray {
    std::array<T, count_of<E>> values{};

    constexpr T& operator[](E key) { return values[index_of(key)]; }
    constexpr const T& operator[](E key) const { return values[index_of(key)]; }
    constexpr auto begin() { return values.begin(); }
    constexpr auto begin() const { return values.begin(); }
    constexpr auto end() { return values.end(); }
    constexpr auto end() const { return values.end(); }
    bool operator==(const EnumArray&) const = default;
};

// A set of up to 32 values of an enum.
template <typename E>
struct EnumSet {
    unsigned bits = 0;

    template <typename... Members>
    static constexpr EnumSet of(Members... members) {
        return {(0U | ... | (1U << index_of(members)))};
    }

    constexpr bool has(E member) const { return ((bits >> index_of(member)) & 1U) != 0; }
    constexpr bool empty() const { return bits == 0; }
    constexpr void set(E member, bool present = true) {
        bits = present ? bits | of(member).bits : bits & ~of(member).bits;
    }
    constexpr EnumSet without(EnumSet other) const { return {bits & ~other.bits}; }
    constexpr EnumSet operator|(EnumSet other) const { return {bits | other.bits}; }
    constexpr bool operator==(const EnumSet&) const = default;
};

} // namespace two_swords
