#include "support/catch.hpp"
#include "support/game/program.hpp"

#include <two_swords/text/text.hpp>

#include <map>
#include <set>

namespace two_swords {
namespace {

// By command, as in "level render". The flags for every command are under "".
using FlagsByCommand = std::map<std::string, std::set<std::string>>;

void add_flags_in(std::string_view text, std::set<std::string>& flags) {
    for (std::string_view word : split(text, ' '))
        for (std::string_view name : split(word, ','))
            if (name.starts_with('-')) flags.emplace(name);
}

void read_help(const std::string& command, FlagsByCommand& found) {
    std::vector<std::string> arguments;
    for (std::string_view word : split(command, ' '))
        if (!word.empty()) arguments.emplace_back(word);
    arguments.emplace_back("--help");
    const std::string help = Program{}.run(arguments).out;

    std::set<std::string> flags;
    std::string_view heading;
    bool has_commands = false;
    for (std::string_view line : split(help, '\n')) {
        if (line.ends_with(':')) heading = line;
        const std::string_view name = line.substr(0, line.find(' '));
        if (heading == "Options:") add_flags_in(name, flags);
        if (heading != "Subcommands:" || line.find("  ") != name.size()) continue;
        has_commands = true;
        read_help(std::string{trim(command + " " + std::string{name})}, found);
    }
    if (!command.empty())
        std::erase_if(flags, [](const std::string& flag) { return flag == "-h" || flag == "--help"; });
    if (command.empty() || !has_commands) found[command] = flags;
}

std::string without_markup(std::string_view roff) {
    std::string text;
    for (std::size_t at = 0; at < roff.size(); ++at) {
        if (roff.substr(at).starts_with("\\f")) {
            text += ' ';
            at += 2;
        } else if (roff[at] != '\\' && roff[at] != '"') {
            text += roff[at];
        }
    }
    return text;
}

// A command is a subsection, with any arguments after a change of font, and a flag is the tag of a paragraph.
FlagsByCommand read_manual_page() {
    const std::string page = read_file("packaging/two-swords.6");
    FlagsByCommand found;
    std::string command;
    std::string_view previous;
    for (std::string_view line : split(page, '\n')) {
        if (line.starts_with(".SH")) command.clear();
        if (line.starts_with(".SS")) found[command = trim(line.substr(0, line.find('\\')).substr(3))];
        if (previous == ".TP") add_flags_in(without_markup(line), found[command]);
        previous = line;
    }
    return found;
}

} // namespace

TEST_CASE("the manual page has exactly the program's commands, each with exactly its flags") {
    FlagsByCommand program;
    read_help("", program);
    FlagsByCommand page = read_manual_page();
    REQUIRE(program["level render"].contains("--tiles"));
    for (const auto& [command, flags] : program) {
        INFO("command: " << command);
        CHECK(page.contains(command));
        CHECK(page[command] == flags);
    }
    CHECK(page.size() == program.size());
}

} // namespace two_swords
