// What is wrong with a level. Reading one goes on past a mistake, so that its author hears of all of them at once.
#pragma once

#include <two_swords/core/spot.hpp>
#include <two_swords/text/error.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace two_swords {

enum class Severity : std::uint8_t { error, warning };
constexpr auto enum_names(Severity) {
    return name_list("error", "warning");
}

struct Problem {
    Severity severity = Severity::error;
    std::filesystem::path file;
    int line = 0; // 0 for the file as a whole.
    std::string what;
    std::optional<Spot> spot; // As Tiled counts cells, which in an infinite map may be below zero.
    std::string advice;

    // "the spawn of player 1 is inside a wall, at (3, 4); move it to open ground"
    std::string cause() const;

    // The cause, after `file:line: error: `.
    std::string message() const;
};

class Problems {
public:
    // Of each severity. One more problem then says that the rest are left out.
    static constexpr int most_listed = 500;

    void add(Problem problem);
    void add(const FileError& error);

    // Does one step of reading. If it fails, that is noted and the answer is false.
    template <typename Step>
    bool attempt(Step step) {
        try {
            step();
            return true;
        } catch (const LimitError&) {
            throw;
        } catch (const FileError& error) {
            add(error);
            return false;
        }
    }

    bool is_full(Severity severity) const { return counts_[severity] > most_listed; }
    const Problem* first_error() const; // Null if there is none.
    const std::vector<Problem>& all() const { return list_; }

    // Throws the first error, if there is one, as a FileError.
    void throw_if_errors() const;

private:
    std::vector<Problem> list_;
    EnumArray<Severity, int> counts_;
};

} // namespace two_swords
