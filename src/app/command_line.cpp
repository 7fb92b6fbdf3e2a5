#include <two_swords/app/command_line.hpp>

#include "desktop/error_box.hpp"
#include "gif_command.hpp"
#include "level_commands.hpp"
#include "play/play.hpp"
#include "play/play_online.hpp"
#include "simulate.hpp"
#include "system_folders.hpp"
#include "usage_error.hpp"
#include "window.hpp"

#include <two_swords/authoring/analysis.hpp>
#include <two_swords/platform/platform.hpp>
#include <two_swords/platform/terminal.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <iostream>

namespace two_swords {
namespace {

constexpr const char* usage_advice = "\nRun with --help for more information.\n";

// What the commands work with.
struct Invocation {
    Launch launch;
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    // Set by the command that is chosen, and run once every flag has been read.
    std::function<void()> run;
    bool check_failed = false;
};

Point parse_window_size(const std::string& text) {
    const std::string lower = canonical(text);
    const auto sides = split(lower, 'x');
    const auto side = [&](std::size_t index) {
        const auto value = sides.size() == 2 ? parse_integer(sides[index]) : std::nullopt;
        if (!value || *value < 1 || *value > 16384)
            throw UsageError{"--window: expected a size such as 1280x720, not " + quoted_text(text)};
        return static_cast<int>(*value);
    };
    return {side(0), side(1)};
}

// CLI11's own conversion reads 010 as eight and -1 as a huge seed.
template <typename Number, typename Target>
CLI::Option* add_number(CLI::App& command, const std::string& flag, Target& target, Number least,
                        const std::string& help, Number most = std::numeric_limits<Number>::max()) {
    const auto read = [&target, flag, least, most](const std::string& text) {
        Number value{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most)
            throw UsageError{
                fmt::format("{}: expected a whole number from {} to {}, not {}", flag, least, most, quoted_text(text))};
        target = value;
    };
    return command.add_option_function<std::string>(flag, read, help)->type_name("N");
}

// An empty name, as from a script's unset variable, would otherwise pass for one left out.
std::string refuse_empty(const std::string& name) {
    return name.empty() ? "the name is empty" : "";
}

template <typename Target>
CLI::Option* add_path(CLI::App& command, const std::string& flag, Target& target, const std::string& kind,
                      const std::string& help) {
    return command.add_option(flag, target, help)->type_name(kind)->check(refuse_empty);
}

CLI::App& add_command(CLI::App& parent, Invocation& call, const std::string& name, const std::string& help,
                      const std::function<void()>& run) {
    return *parent.add_subcommand(name, help)->callback([&call, run] { call.run = run; });
}

void add_common_flags(CLI::App& app, Launch& launch, const std::string& version) {
    app.set_version_flag("--version", "two-swords " + version, "Print the version");
    app.add_flag("-f,--fullscreen", launch.fullscreen, "Start in full screen");
    app.add_flag("-s,--silent", launch.silent, "Play no sound");
    app.add_option_function<std::string>(
           "--window", [&launch](const std::string& text) { launch.window_size = parse_window_size(text); },
           "The window's size")
        ->type_name("WxH");
    app.add_option_function<std::string>(
           "--data-dir", [&launch](const std::string& text) { launch.folders.data = text; },
           "The folder for settings, saves and your own levels")
        ->type_name("DIR")
        ->check(refuse_empty)
        ->trigger_on_parse();
}

void add_round_options(CLI::App& command, RoundRequest& round) {
    const auto add_spec = [&](Participant who, const std::string& help) {
        const auto keep = [&round, who](const std::string& spec) { round.specs[who] = spec; };
        command.add_option_function<std::string>(fmt::format("--{}", name_of(who)), keep, help)->type_name("SPEC");
    };
    add_spec(Participant::one,
             "Player 1, as in hero=red,fairies=5,items=bow+badge,arrows=10,health=8,status=cursed+jinxed,bot=hard");
    add_spec(Participant::two, "Player 2, likewise");
    add_spec(Participant::three, "A third hero. Those whose SPEC has the same team=N, from 1 to 4, are partners");
    add_spec(Participant::four, "A fourth hero");
    command
        .add_option("--variant", round.variants, "A variant of the rules, such as classic or quick. May be repeated")
        ->type_name("ID")
        ->allow_extra_args(false);
    command.add_flag("--together", round.together, "On a floor of the Tower, two heroes");
    add_number(command, "--seed", round.seed, std::uint64_t{0}, "The round's luck");
    add_path(command, "--record", round.record, "FILE", "Save the round as a replay");
}

void add_online_options(CLI::App& command, OnlineRequest& online) {
    const auto check_code = [](const std::string& code) {
        const bool is_fit = !trim(code).empty() && code.size() <= longest_code && printable(code) == code;
        return is_fit ? "" : fmt::format("a code is a word of 1 to {} letters", longest_code);
    };
    CLI::Option* code = command.add_option("--code", online.code, "What a guest must know, to be given a seat")
                            ->type_name("WORD")
                            ->check(check_code);
    const auto add_address = [&](const std::string& flag, std::optional<Address>& address, const std::string& help) {
        const auto read = [&address, flag](const std::string& text) {
            address = parse_address(text);
            if (!address)
                throw UsageError{fmt::format("{}: expected an address and a port from 1 to 65535, such as "
                                             "192.168.1.20:27222 or [::1]:27222, not {}",
                                             flag, quoted_text(text))};
        };
        return command.add_option_function<std::string>(flag, read, help)->type_name("ADDRESS:PORT")->needs(code);
    };
    CLI::Option* host = add_address("--host", online.host, "Listen there, and start when the guests have joined");
    add_address("--join", online.join, "Take the next seat at that host. --p1 gives your hero and bot")->excludes(host);
    add_number(command, "--guests", online.guests, 1, "How many to wait for; 1 if left out", most_participants - 1)
        ->needs(host);
}

void add_play_command(CLI::App& app, Invocation& call) {
    auto request = std::make_shared<RoundRequest>();
    auto online = std::make_shared<OnlineRequest>();
    CLI::App& command = add_command(app, call, "play", "Go straight into a round", [&call, request, online] {
        if (online->host) return host_play(*request, *online, call.launch);
        if (online->join) return join_play(*request, *online, call.launch, call.err);
        if (!online->code.empty()) throw UsageError{"--code: it goes with --host or --join"};
        play(*request, call.launch);
    });
    command.add_option("LEVEL", request->level, "A path, or a name from 'level list'; the first listed if left out");
    add_round_options(command, *request);
    add_online_options(command, *online);
}

void add_tower_command(CLI::App& app, Invocation& call) {
    auto pack = std::make_shared<std::string>();
    add_command(app, call, "tower", "Climb the Tower, alone or as a pair", [&call, pack] {
        climb(*pack, call.launch);
    }).add_option("PACK", *pack, "A pack of floors, or the name of an installed tower");
}

void add_simulate_command(CLI::App& app, Invocation& call) {
    auto simulation = std::make_shared<Simulation>();
    CLI::App& command =
        add_command(app, call, "simulate", "Run a round without a window, and print it as JSON", [&call, simulation] {
            const bool watched = &call.err == &std::cerr && errors_go_to_terminal();
            simulate(*simulation, call.launch.folders, call.in, call.out, watched ? &call.err : nullptr);
        });
    command.add_option("LEVEL", simulation->round.level, "A path, or a name from 'level list'")
        ->required()
        ->check(refuse_empty);
    add_round_options(command, simulation->round);
    add_path(command, "--script", simulation->script, "FILE", "The buttons held: lines such as '30 p1 right+attack'");
    command.add_flag("--drive", simulation->drive, "Before each tick, print the state and read a line of buttons")
        ->excludes("--script");
    command.add_flag("--map", simulation->map, "Add the map to a round's first state, and whenever it has changed");
    add_path(command, "--rules", simulation->rules, "FILE", "Rules to lay over the installed ones");
    add_number(command, "--ticks", simulation->ticks, 0, "Stop after this many ticks");
    add_number(command, "--every", simulation->every, 1,
               "Also print the state after N, 2N, ... ticks. A line of --drive lasts N");
    add_number(command, "--rounds", simulation->rounds, 1, "Run this many rounds, on seeds counting up")
        ->excludes("--record");
    add_path(command, "--screenshot", simulation->screenshot, "PNG", "Save a picture of the last state");
}

void add_replay_command(CLI::App& app, Invocation& call) {
    auto request = std::make_shared<ReplayRequest>();
    auto gif = std::make_shared<GifRequest>();
    CLI::App& command =
        add_command(app, call, "replay", "Watch a recorded round, or make a GIF of it", [&call, request, gif] {
            if (gif->output.empty())
                replay(*request, call.launch, call.out);
            else
                save_replay_as_gif(request->file, *gif, call.launch.folders, call.err);
        });
    command.add_option("FILE", request->file, "A .replay file")->required()->check(refuse_empty);
    command.add_flag("--verify", request->verify, "Instead check it without a window, and print its last state");
    add_path(command, "--gif", gif->output, "OUT.gif", "Instead save up to a minute of it as a GIF, without a window")
        ->excludes("--verify");
    const auto add_time = [&](const std::string& flag, std::optional<std::string>& time, const std::string& help) {
        const auto keep = [&time](const std::string& typed) { time = typed; };
        command.add_option_function<std::string>(flag, keep, help)->type_name("SECONDS")->needs("--gif");
    };
    add_time("--from", gif->from, "Where the GIF starts, such as 12.5");
    add_time("--to", gif->to, "Where it ends");
}

void add_practice_command(CLI::App& app, Invocation& call) {
    auto level = std::make_shared<std::string>();
    CLI::App& command = add_command(app, call, "practice", "Practise alone; the level reloads when its file changes",
                                    [&call, level] { practise(*level, call.launch); });
    command.add_option("LEVEL", *level, "A path, or a name from 'level list'; the first listed if left out");
}

void add_edit_command(CLI::App& app, Invocation& call) {
    auto file = std::make_shared<std::string>();
    add_command(app, call, "edit", "Open the level editor", [&call, file] {
        edit(*file, call.launch);
    }).add_option("FILE", *file, "A map to open or to begin, or a name from 'level list'");
}

void add_level_render_command(CLI::App& level, Invocation& call) {
    auto request = std::make_shared<RenderRequest>();
    CLI::App& command = add_command(level, call, "render", "Draw a whole level as the game does", [&call, request] {
        call.check_failed = !render_level(call.launch.folders, *request, call.err);
    });
    command.add_option("FILE", request->file, "A map, or a name from 'level list'")->required()->check(refuse_empty);
    add_path(command, "-o,--output", request->output, "PNG", "The picture to write")->required();
    command.add_flag("--tiles", request->tiles_only, "Draw only the visible tile layers, as Tiled would");
}

void add_level_pack_command(CLI::App& level, Invocation& call) {
    auto request = std::make_shared<PackRequest>();
    CLI::App& command =
        add_command(level, call, "pack", "Bundle levels, and all that they use, into one file",
                    [&call, request] { pack_levels(call.launch.folders, *request, call.out, call.err); });
    command.add_option("FILE", request->files, "Maps, packs or folders of maps, in the order to list them")
        ->check(refuse_empty);
    add_path(command, "-o,--output", request->output, "PACK", "The pack to write, such as cup.pack")->required();
    command.add_option("--name", request->name, "The pack's name; its file's stem if left out");
    command.add_option("--author", request->author, "Its author; the first that a level names if left out");
    command.add_flag("--update", request->updates,
                     "Change the pack that is there: each FILE replaces its namesake, or goes last");
    command.add_option("--remove", request->removals, "With --update, take out this level")
        ->type_name("STEM")
        ->allow_extra_args(false)
        ->needs("--update");
}

void add_level_unpack_command(CLI::App& level, Invocation& call) {
    auto pack = std::make_shared<std::string>();
    auto folder = std::make_shared<std::string>();
    CLI::App& command =
        add_command(level, call, "unpack", "Write a pack's files to a folder, overwriting nothing",
                    [&call, pack, folder] { unpack_levels(call.launch.folders, *pack, *folder, call.out); });
    command.add_option("PACK", *pack, "The pack")->required()->check(refuse_empty);
    add_path(command, "-o,--output", *folder, "FOLDER", "The folder, which is made if need be")->required();
}

void add_level_analyse_command(CLI::App& level, Invocation& call) {
    auto request = std::make_shared<AnalysisRequest>();
    CLI::App& command =
        add_command(level, call, "analyse", "Have bots play an arena, and say whether it is fair", [&call, request] {
            const bool watched = &call.err == &std::cerr && errors_go_to_terminal();
            analyse_level(call.launch.folders, *request, call.out, watched ? &call.err : nullptr);
        });
    command.add_option("FILE", request->file, "A map, a pack, or a name from 'level list'")
        ->required()
        ->check(refuse_empty);
    add_number(command, "--rounds", request->rounds, 1, "How many to play; 200 if left out", most_analysed_rounds);
    add_number(command, "--heroes", request->heroes, 2, "How many play; one on every spawn if left out",
               most_participants);
    command.add_flag("--json", request->json, "Print one line of JSON");
    add_path(command, "--heatmap", request->heatmap, "PNG", "Save heat maps of walking, hits and falls");
}

void add_level_commands(CLI::App& app, Invocation& call) {
    CLI::App& level =
        *app.add_subcommand("level", "List, make, check, analyse, draw and pack levels")->require_subcommand(1);
    auto pack = std::make_shared<std::string>();
    add_command(level, call, "list", "Print the arenas, one a line", [&call, pack] {
        pack->empty() ? list_levels(call.launch.folders, call.out) : list_pack(call.launch.folders, *pack, call.out);
    }).add_option("PACK", *pack, "Instead print what this pack holds");

    auto file = std::make_shared<std::string>();
    add_command(level, call, "new", "Write a small playable map to start from",
                [&call, file] { new_level(call.launch.folders, *file, call.out); })
        .add_option("FILE", *file, "The map to write, such as yard.tmx")
        ->required()
        ->check(refuse_empty);

    auto files = std::make_shared<std::vector<std::string>>();
    add_command(level, call, "check", "Report every problem in maps or packs",
                [&call, files] { call.check_failed = !check_levels(call.launch.folders, *files, call.out, call.err); })
        .add_option("FILE", *files, "Maps, packs, or names from 'level list'")
        ->required()
        ->check(refuse_empty);

    add_level_analyse_command(level, call);
    add_level_render_command(level, call);
    add_level_pack_command(level, call);
    add_level_unpack_command(level, call);
}

// Every command under this one, as it is typed after `before`.
std::vector<std::string> commands_under(const CLI::App& command, const std::string& before) {
    std::vector<std::string> all;
    for (const CLI::App* inner : command.get_subcommands({})) {
        const std::string name = before + inner->get_name();
        const std::vector<std::string> deeper = commands_under(*inner, name + " ");
        if (deeper.empty()) all.push_back(name);
        all.insert(all.end(), deeper.begin(), deeper.end());
    }
    return all;
}

// CLI11 lists the words that it has no use for backwards, and does not say what it would have taken.
std::string explain_usage(const CLI::App* command, const CLI::Error& error) {
    const std::vector<std::string> unused = command->remaining(true);
    std::string typed;
    while (!command->get_subcommands().empty()) {
        command = command->get_subcommands().front();
        typed += command->get_name() + " ";
    }
    const std::string choices = fmt::format("{}", fmt::join(commands_under(*command, typed), ", "));
    const bool is_about_words = error.get_exit_code() == static_cast<int>(CLI::ExitCodes::ExtrasError) ||
                                error.get_exit_code() == static_cast<int>(CLI::ExitCodes::RequiredError);

    std::string cause = error.what();
    if (is_about_words && !unused.empty()) {
        const std::string word = quoted_text(unused.front());
        cause = unused.front().starts_with('-') ? "unknown option " + word
                : choices.empty()               ? word + " is one argument too many"
                                                : "unknown command " + word + "; use one of " + choices;
    } else if (is_about_words && !choices.empty()) {
        cause = "the command is not complete; use one of " + choices;
    }
    return printable(cause) + usage_advice;
}

// The others are for scripts, and for people at a terminal.
bool opens_window(const CLI::App& app) {
    const CLI::App& replay = *app.get_subcommand("replay");
    return !app.got_subcommand("simulate") && !app.got_subcommand("level") && replay.count("--verify") == 0 &&
           replay.count("--gif") == 0;
}

void report_failure(const std::string& message, const CLI::App& app, std::ostream& err) {
    err << message << '\n';
    if (&err == &std::cerr && opens_window(app)) show_error_box(message);
}

} // namespace

int run_command_line(std::vector<std::string> arguments, const std::string& version, std::istream& in,
                     std::ostream& out, std::ostream& err) {
    fail_oversized_writes();
    Invocation call{{{.installed = installed_folder()}}, in, out, err, {}};
    // Not before the flags are read, since asking for the default makes it.
    const auto choose_data_folder = [&data = call.launch.folders.data] {
        if (data.empty()) data = default_data_folder();
    };
    call.run = [&call] { run_in_window(call.launch, make_title_screen); };

    CLI::App app{
        "Two Swords: a split-screen duel of swords, bombs and fairies.\nWith no command, opens the title screen.",
        "two-swords"};
    app.allow_windows_style_options(false); // A path may start with a slash there too.
    app.failure_message(explain_usage);
    app.fallthrough()->require_subcommand(0, 1);
    add_common_flags(app, call.launch, version);
    add_play_command(app, call);
    add_simulate_command(app, call);
    add_replay_command(app, call);
    add_tower_command(app, call);
    add_practice_command(app, call);
    add_edit_command(app, call);
    add_level_commands(app, call);

    try {
        std::ranges::reverse(arguments); // As CLI11 wants them.
        app.parse(arguments);
        choose_data_folder();
        call.run();
        if (!out.flush()) throw std::runtime_error{"the output could not be written"};
        return call.check_failed ? exit_bad_file : exit_success;
    } catch (const CLI::ParseError& error) {
        const int status = app.exit(error, out, err);
        if (error.get_name() == "CallForHelp") {
            choose_data_folder();
            out << "Installed in: " << printable(call.launch.folders.installed.string()) << '\n'
                << "Data folder: " << printable(call.launch.folders.data.string()) << '\n';
        }
        return status == 0 ? exit_success : exit_bad_usage;
    } catch (const UsageError& error) {
        err << printable(error.what()) << usage_advice;
        return exit_bad_usage;
    } catch (const FileError& error) {
        report_failure(error.what() + advice_on_missing_files(call.launch.folders.installed), app, err);
    } catch (const std::exception& error) {
        report_failure("two-swords: error: " + printable(error.what()), app, err);
    }
    return exit_bad_file;
}

} // namespace two_swords
