// What all the XML that the game writes for itself has in common. A format is one function that names each of its
// values on a SavedNode, and the same function both reads and writes:
//
//     void describe(SavedNode root, Options& options) {
//         root.child("sound").number("music", options.music_volume, 0, 100);
//     }
//
// Reading leaves a value as it was where the file lacks it or has a bad one. Writing goes into the document that was
// read, so comments, and elements and attributes that this version does not know, are kept. Names are found
// in any letter case.
#pragma once

#include <two_swords/xml/xml.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

constexpr std::size_t longest_saved_text = 4000;

// One element of a saved file, being read or written. When reading, it may stand for one that the file lacks.
class SavedNode {
public:
    struct Flaw {
        int line = 0;
        std::string cause;
    };

    static SavedNode for_reading(XmlElement& element, std::vector<Flaw>& flaws) { return {&element, &flaws}; }
    static SavedNode for_writing(XmlElement& element) { return {&element, nullptr}; }

    bool reading() const { return flaws_ != nullptr; }
    bool exists() const { return element_ != nullptr; }

    // The first child of that name; or the one such as <player seat="p1">. Writing makes it if need be.
    SavedNode child(const char* name) const;
    SavedNode child(const char* name, const char* key, std::string_view value) const;
    // The same, for one that a file need not have. Reading gives it if it is there. Writing removes it unless needed.
    std::optional<SavedNode> child_if(bool is_needed, const char* name, const char* key, std::string_view value) const;

    // Every child of that name. Writing first adds or removes some at the end, to leave `count`.
    std::vector<SavedNode> repeated(const char* name, std::size_t count) const;

    // A child of that name to each item. `describe` takes a SavedNode and an item.
    template <typename T, typename Describe>
    void list(const char* name, std::vector<T>& items, Describe describe) const {
        const std::vector<SavedNode> nodes = repeated(name, items.size());
        if (reading()) items.assign(nodes.size(), T{});
        for (std::size_t i = 0; i < nodes.size(); ++i)
            describe(nodes[i], items[i]);
    }

    // Each of these reads or writes one attribute.
    void text(const char* name, std::string& value) const;  // Of at most longest_saved_text.
    void label(const char* name, std::string& value) const; // For a menu: see as_label().
    void number(const char* name, int& value, int least, int most) const;
    void number(const char* name, std::uint64_t& value) const;
    void flag(const char* name, bool& value) const;

    template <typename E>
    void choice(const char* name, E& value) const {
        custom(name, std::string{name_of(value)}, "one of " + all_names<E>(), [&](std::string_view written) {
            const auto found = parse_name<E>(written);
            value = found.value_or(value);
            return found.has_value();
        });
    }

    // Nothing is written as "none".
    template <typename E>
    void choice(const char* name, std::optional<E>& value) const {
        custom(name, std::string{value ? name_of(*value) : "none"}, "none or one of " + all_names<E>(),
               [&](std::string_view written) {
                   const auto found = parse_name<E>(written);
                   if (!found && canonical(written) != "none") return false;
                   value = found;
                   return true;
               });
    }

    // For any other kind of value. Writing stores `current`. Reading hands the text to `accept`, and if that returns
    // false, the player is told that it must be `expected`.
    void custom(const char* name, const std::string& current, const std::string& expected,
                const std::function<bool(std::string_view)>& accept) const;

    // When reading, tells the player of something wrong with this element.
    void complain(const std::string& cause) const;

private:
    SavedNode(XmlElement* element, std::vector<Flaw>* flaws) : element_{element}, flaws_{flaws} {}

    XmlElement* element_;
    std::vector<Flaw>* flaws_;
};

using DescribeSaved = std::function<void(SavedNode root)>;

// For XML that is part of something else, and which nobody edits. Reading returns the first thing wrong with it.
std::string saved_text(const char* root, const DescribeSaved& describe);
std::optional<std::string> read_saved_text(std::string_view text, const char* root, const DescribeSaved& describe);

} // namespace two_swords
