#include <two_swords/replay/script.hpp>

#include "button_words.hpp"

#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>

#include <fmt/format.h>

#include <limits>

namespace two_swords {
namespace {

ScriptLine parse_script_line(std::string_view line, Ticks earliest, int heroes, const std::filesystem::path& file,
                             int number) {
    const auto error = [&](const std::string& cause) { return FileError{file, number, cause}; };
    const std::string_view tick_word = take_word(line);
    const std::string_view player_word = take_word(line);
    if (line.empty())
        throw error("expected a tick, a player and buttons, as in '30 p1 right+attack'; '-' is no buttons");

    const auto tick = parse_integer(tick_word);
    if (!tick || *tick < 0 || *tick > std::numeric_limits<Ticks>::max())
        throw error("the tick must be a whole number from 0, not " + quoted_text(tick_word));
    if (*tick < earliest)
        throw error(fmt::format("tick {} comes after tick {}; ticks must be in order", *tick, earliest));
    const auto who = parse_name<Participant>(player_word);
    if (!who) throw error(fmt::format("unknown player {}; use p1, p2, p3 or p4", quoted_text(player_word)));
    if (number_of(*who) > heroes) throw error(fmt::format("the round has no {0}; add one with --{0}", name_of(*who)));
    return {static_cast<Ticks>(*tick), *who, parse_buttons(line, file, number)};
}

} // namespace

Script parse_script(std::string_view bytes, const std::filesystem::path& file, int heroes) {
    const std::string text = decode_text(bytes);
    Script script;
    int number = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view whole = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(whole.size() + 1, rest.size()));
        ++number;
        const std::string_view line = trim(whole.substr(0, whole.find('#')));
        if (!line.empty())
            script.push_back(parse_script_line(line, script.empty() ? 0 : script.back().tick, heroes, file, number));
    }
    return script;
}

void follow_script(const Script& script, Ticks tick, Commands& held) {
    auto line = std::ranges::lower_bound(script, tick, {}, &ScriptLine::tick);
    for (; line != script.end() && line->tick == tick; ++line)
        held[line->who] = line->buttons;
}

} // namespace two_swords
