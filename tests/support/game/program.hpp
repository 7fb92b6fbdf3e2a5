// Runs the program's command line inside the test, with a data folder of its own.
#pragma once

#include "support/files.hpp"

#include <two_swords/app/command_line.hpp>

#include <sstream>
#include <string>
#include <vector>

namespace two_swords {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

struct Program {
    TempFolder folder;

    std::filesystem::path data() const { return folder.path() / "data"; }
    std::string write(const std::string& name, std::string_view bytes) const {
        return folder.write(name, bytes).string();
    }

    Outcome run(std::vector<std::string> arguments, const std::string& input = {}) const {
        arguments.insert(arguments.begin(), {"--data-dir", data().string()});
        std::istringstream in{input};
        std::ostringstream out;
        std::ostringstream err;
        const int status = run_command_line(std::move(arguments), "1.2.3", in, out, err);
        return {status, out.str(), err.str()};
    }
};

inline bool mentions(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

} // namespace two_swords
