// Changes that leave a text well-formed. libFuzzer's own, which go by bytes, mostly break the XML, and so seldom get
// past it to what the game does with a value.
#pragma once

#include <two_swords/core/random.hpp>

#include <set>
#include <string>
#include <vector>

namespace two_swords::fuzz {

// The words of the seeds, the names that the formats know, and characters that need care.
std::set<std::string> vocabulary_of(const std::vector<std::string>& seeds);

// In the form that libFuzzer's -dict takes.
std::string dictionary_text(const std::set<std::string>& words);

class Mutator {
public:
    explicit Mutator(const std::vector<std::string>& seeds);

    // Changes a number or a value in quotes, or adds or removes a line.
    void mutate(std::string& text, Random& random) const;

private:
    void change_value(std::string& text, Random& random) const;
    void change_line(std::string& text, Random& random) const;

    std::vector<std::string> words_;
    std::vector<std::string> lines_;
};

} // namespace two_swords::fuzz
