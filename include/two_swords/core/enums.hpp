// Enumerations that know their names, and tables with a row for each of their values. An enum joins in by having a
// constexpr `enum_names(E)` beside it, which lists the ids that files and the command line use, in order. A value
// without an id and a table without a row both fail to compile.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace two_swords {

template <typename... Text>
constexpr auto name_list(Text... names) {
    return std::array<std::string_view, sizeof...(Text)>{names...};
}

// C++20 cannot list an enum, but g++ and clang spell a value that has no enumerator as a cast: "[Value = (Item)7]".
template <auto Value>
constexpr bool is_enumerator() {
    const std::string_view signature = __PRETTY_FUNCTION__;
    return signature[signature.find_last_not_of("0123456789]")] != ')';
}

template <typename E>
constexpr std::size_t count_names() {
    constexpr std::size_t count = enum_names(E{}).size();
    static_assert(is_enumerator<static_cast<E>(count - 1)>() && !is_enumerator<static_cast<E>(count)>(),
                  "enum_names() must give one id for each value of its enum");
    return count;
}

template <typename E>
constexpr std::size_t count_of = count_names<E>();

template <typename E>
constexpr std::array<std::string_view, count_of<E>> names_of = enum_names(E{});

template <typename E>
constexpr std::size_t index_of(E value) {
    return static_cast<std::size_t>(value);
}

template <typename E>
constexpr std::string_view name_of(E value) {
    return names_of<E>[index_of(value)];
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

// A T for each value of an enum whose values are only numbers, such as the seats, and so are listed in order.
template <typename E, typename T>
struct Numbered {
    std::array<T, count_of<E>> values{};

    constexpr T& operator[](E key) { return values[index_of(key)]; }
    constexpr const T& operator[](E key) const { return values[index_of(key)]; }
    constexpr auto begin() { return values.begin(); }
    constexpr auto begin() const { return values.begin(); }
    constexpr auto end() { return values.end(); }
    constexpr auto end() const { return values.end(); }
    bool operator==(const Numbered&) const = default;
};

// A T for each value of any other enum. It starts either blank, or from rows that name their keys, in any order:
//
//     constexpr EnumArray<Plane, int> heights{{{Plane::lower, 0}, {Plane::upper, 12}}};
template <typename E, typename T>
struct EnumArray : Numbered<E, T> {
    struct Row {
        E key;
        T value;
    };

    constexpr EnumArray() = default;

    template <std::size_t Count>
    constexpr EnumArray(const Row (&rows)[Count]) // NOLINT(*-c-arrays): only an array's length is deduced from braces.
        : Numbered<E, T>{in_order(rows, std::make_index_sequence<count_of<E>>{})} {
        static_assert(Count == count_of<E>, "a table must have one row for each value of its enum");
    }

    bool operator==(const EnumArray&) const = default;

private:
    // Built in one go, since a T need not be able to start blank.
    template <std::size_t... Index>
    static constexpr std::array<T, count_of<E>> in_order(const auto& rows, std::index_sequence<Index...> /*keys*/) {
        return {value_for(rows, static_cast<E>(Index))...};
    }

    static constexpr const T& value_for(const auto& rows, E key) {
        for (const Row& row : rows)
            if (row.key == key) return row.value;
        throw std::logic_error{"a table has no row for " + std::string{name_of(key)}};
    }
};

template <typename To, typename From>
constexpr EnumArray<From, To> namesakes = [] {
    EnumArray<From, To> table;
    for (From value : every<From>())
        table[value] = named<To>(name_of(value)).value();
    return table;
}();

// The value of another enum that has the same id. It does not compile unless every value has one.
template <typename To, typename From>
constexpr To namesake(From value) {
    return namesakes<To, From>[value];
}

// A set of up to 32 values of an enum.
template <typename E>
struct EnumSet {
    unsigned bits = 0;

    template <typename... Members>
    static constexpr EnumSet of(Members... members) {
        static_assert(count_of<E> <= 32);
        return {(0U | ... | (1U << index_of(members)))};
    }

    constexpr bool has(E member) const { return ((bits >> index_of(member)) & 1U) != 0; }
    constexpr bool empty() const { return bits == 0; }
    constexpr int size() const { return std::popcount(bits); }
    constexpr void set(E member, bool present = true) {
        bits = present ? bits | of(member).bits : bits & ~of(member).bits;
    }
    constexpr EnumSet without(EnumSet other) const { return {bits & ~other.bits}; }
    constexpr EnumSet operator|(EnumSet other) const { return {bits | other.bits}; }
    constexpr bool operator==(const EnumSet&) const = default;
};

} // namespace two_swords
