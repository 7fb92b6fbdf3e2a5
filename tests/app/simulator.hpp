// Runs `simulate` on a short corridor, with a hero at each end and a bush behind the second.
#pragma once

#include "support/catch.hpp"
#include "support/game/program.hpp"

#include <two_swords/text/text.hpp>

#include <nlohmann/json.hpp>

namespace two_swords {

using Arguments = std::vector<std::string>;

constexpr std::string_view corridor_map =
    R"(<map orientation="orthogonal" width="12" height="3" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="two-swords.tsx"/>
 <layer name="ground" width="12" height="3"><data encoding="csv">
3,3,3,3,3,3,3,3,3,3,3,3,
3,13,1,1,1,1,1,1,1,14,8,3,
3,3,3,3,3,3,3,3,3,3,3,3
 </data></layer>
</map>)";

struct Simulator : Program {
    std::string level = write("corridor.tmx", corridor_map);

    Outcome attempt(Arguments arguments, const std::string& input = {}) const {
        arguments.insert(arguments.begin(), {"simulate", level});
        return run(std::move(arguments), input);
    }

    std::vector<nlohmann::json> states(Arguments arguments, const std::string& input = {}) const {
        const Outcome outcome = attempt(std::move(arguments), input);
        REQUIRE(outcome.err.empty());
        REQUIRE(outcome.status == exit_success);
        std::vector<nlohmann::json> lines;
        for (std::string_view line : split(trim(outcome.out), '\n'))
            lines.push_back(nlohmann::json::parse(line));
        return lines;
    }
};

} // namespace two_swords
