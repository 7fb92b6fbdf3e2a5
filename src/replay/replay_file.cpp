#include <two_swords/replay/replay_file.hpp>

#include "replay_setup.hpp"

#include <two_swords/content/level_file.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/content/saved_mods.hpp>
#include <two_swords/content/tile_art.hpp>
#include <two_swords/platform/safe_write.hpp>
#include <two_swords/replay/replay_sections.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr std::string_view summary_tag = "INFO";
constexpr std::string_view setup_tag = "INIT";
constexpr std::string_view art_tag = "TILE";
constexpr std::string_view hashes_tag = "HASH";
constexpr PerParticipant<std::string_view> commands_tags{{"CMD1", "CMD2", "CMD3", "CMD4"}};

constexpr std::size_t largest_summary = std::size_t{64} << 10U;
constexpr std::size_t largest_setup = std::size_t{8} << 20U;
constexpr std::size_t hash_size = 8;
constexpr std::size_t longest_button_run = 255;
constexpr std::uint64_t latest_date = 253'402'300'799; // The end of the year 9999.

void read_xml_section(const SectionReader& reader, const std::string& text, const char* root,
                      const DescribeSaved& describe) {
    if (const auto flaw = read_saved_text(text, root, describe)) reader.damaged(*flaw);
}

void describe_summary(SavedNode node, ReplaySummary& summary) {
    node.label("arena", summary.arena);
    node.choice("mode", summary.mode);
    int heroes = summary.heroes.size();
    describe_headcount(node, heroes);
    auto date = static_cast<std::uint64_t>(summary.date);
    node.number("date", date);
    summary.date = static_cast<std::int64_t>(std::min(date, latest_date));
    node.number("ticks", summary.length, 0, longest_recording);
    node.number("hash", summary.ending.hash);
    node.flag("over", summary.ending.over);
    node.choice("winner", summary.ending.winner);
    summary.heroes.resize(std::max(heroes, 2));
    if (summary.ending.winner && !summary.heroes.has(*summary.ending.winner)) node.complain("the winner did not play");
    for (Participant who : stored_participants(heroes)) {
        const SavedNode player = node.child("player", "seat", name_of(who));
        player.label("name", summary.names[who]);
        describe_hero_id(player, "hero", summary.heroes[who]);
        player.choice("bot", summary.bots[who]);
        describe_team(player, who, summary.teams[who]);
    }
    summary.heroes.resize(heroes);
}

ReplaySummary summary_of(const Recording& recording) {
    const Setup& setup = recording.setup;
    Lineup<HeroId> heroes;
    heroes.resize(setup.roster.size());
    PerParticipant<Team> teams{every<Team>()};
    for (Participant who : setup.roster.participants()) {
        heroes[who] = setup.roster[who].loadout.hero;
        teams[who] = setup.roster[who].team;
    }
    return {.arena = setup.level->name,
            .mode = setup.mode,
            .names = recording.names,
            .heroes = heroes,
            .teams = teams,
            .bots = recording.bots,
            .date = recording.date,
            .length = recording.length(),
            .ending = recording.ending};
}

ReplaySummary read_summary(const SectionReader& reader) {
    ReplaySummary summary;
    read_xml_section(reader, reader.content(summary_tag, largest_summary), "replay",
                     [&](SavedNode root) { describe_summary(root, summary); });
    return summary;
}

// A Setup with a level and a tuning of its own, which can be read into.
struct OpenSetup {
    Setup setup;
    Level level;
    Tuning tuning;

    void describe(SavedNode root) {
        describe_level(root.child("level"), level, setup.roster.size());
        describe_tuning(root.child("rules"), tuning);
        describe_setup(root, setup, level);
    }
};

// The author's map is read again for its looks alone: what the rules see is the level stored beside it.
std::shared_ptr<const TileArt> read_art(const SectionReader& reader, const Level& level, const Folders& folders) {
    if (!reader.has(art_tag)) return nullptr;
    const std::string text = reader.content(art_tag, max_file_size);
    try {
        return read_art_of(level, parse_pack(text, "replay").levels.front(), folders);
    } catch (const FileError&) {
        reader.damaged("its level's art cannot be read");
    }
}

Setup read_setup(const SectionReader& reader, const Folders& folders) {
    OpenSetup open;
    read_xml_section(reader, reader.content(setup_tag, largest_setup), "setup",
                     [&](SavedNode root) { open.describe(root); });
    open.tuning.rules_version = reader.rules_version();
    open.level.art = read_art(reader, open.level, folders);
    open.setup.level = std::make_shared<const Level>(std::move(open.level));
    open.setup.tuning = std::make_shared<const Tuning>(std::move(open.tuning));
    return open.setup;
}

// The buttons of every run and then the length of every run, which zlib packs better than pairs.
std::string button_runs(const std::vector<Commands>& commands, Participant who) {
    std::string buttons;
    std::string lengths;
    for (std::size_t start = 0, end = 0; start < commands.size(); start = end) {
        while (end < commands.size() && end - start < longest_button_run && commands[end][who] == commands[start][who])
            ++end;
        append_number(buttons, commands[start][who].bits, 1);
        append_number(lengths, end - start, 1);
    }
    return buttons + lengths;
}

void read_button_runs(const SectionReader& reader, Participant who, std::vector<Commands>& commands) {
    const std::string bytes = reader.content(commands_tags[who], 2 * commands.size());
    const std::size_t runs = bytes.size() / 2;
    std::size_t tick = 0;
    for (std::size_t run = 0; run < runs; ++run)
        for (const std::uint64_t end = tick + number_at(bytes, runs + run, 1); tick < end; ++tick)
            if (tick < commands.size()) commands[tick][who].bits = static_cast<unsigned>(number_at(bytes, run, 1));
    if (tick != commands.size()) reader.damaged("its commands do not add up to its length");
}

std::vector<std::uint64_t> read_hashes(const SectionReader& reader, Ticks length) {
    std::vector<std::uint64_t> hashes(length / hash_interval);
    const std::string bytes = reader.content(hashes_tag, hashes.size() * hash_size);
    if (bytes.size() != hashes.size() * hash_size) reader.damaged("some of its hashes are missing");
    for (std::size_t index = 0; index < hashes.size(); ++index)
        hashes[index] = number_at(bytes, index * hash_size, hash_size);
    return hashes;
}

// Of the heroes and enemies that its rules have made, a round needs only its own.
Tuning rules_needed_by(const Setup& setup) {
    Tuning tuning = *setup.tuning;
    tuning.heroes = {};
    for (const Gift& hero : setup.tuning->heroes) {
        const auto plays_it = [&](const Entrant& entrant) {
            return &setup.tuning->heroes[entrant.loadout.hero] == &hero;
        };
        if (hero.id.is_stock() || std::ranges::any_of(setup.roster, plays_it)) tuning.heroes.put(hero);
    }
    if (!setup.level->floor) tuning.new_enemies.clear();
    return tuning;
}

// Whether the first release would misread it, and so had better refuse it.
bool is_beyond_first_format(const FloorObject& object) {
    return object.kind > ObjectKind::quest || object.enemy > EnemyKind::shade || object.wards.back() || object.shuts ||
           object.secret || object.reward.life;
}

std::uint32_t format_for(const Setup& setup) {
    if (setup.level->floor && std::ranges::any_of(setup.level->floor->objects, is_beyond_first_format))
        return replay_format_version;
    const Roster& roster = setup.roster;
    const auto is_new_hero = [](const Entrant& entrant) { return !entrant.loadout.hero.is_stock(); };
    if (setup.level->machinery || !setup.tuning->new_enemies.empty() || std::ranges::any_of(roster, is_new_hero))
        return replay_format_version;
    const bool is_duel = roster.size() == 2 && roster[Participant::one].team != roster[Participant::two].team;
    return roster.size() == 1 || is_duel ? first_replay_format : replay_format_version;
}

// What could not be read again is not written.
void check_fits(std::string_view bytes, std::size_t most, const std::filesystem::path& file) {
    if (bytes.size() > most)
        throw FileError{file, 0, fmt::format("cannot be saved: its level is over the limit of {} MiB", most >> 20U)};
}

} // namespace

ReplaySummary parse_replay_summary(std::string_view bytes, const std::filesystem::path& file) {
    ReplaySummary summary = read_summary({bytes, file});
    // Of two who are not partners, a floor takes only the first.
    if (summary.mode == Mode::tower && summary.teams[Participant::one] != summary.teams[Participant::two])
        summary.heroes.resize(1);
    return summary;
}

Recording parse_replay(std::string_view bytes, const std::filesystem::path& file, const Folders& folders) {
    const SectionReader reader{bytes, file};
    const ReplaySummary summary = read_summary(reader);
    Recording recording{.setup = read_setup(reader, folders),
                        .bots = summary.bots,
                        .names = summary.names,
                        .date = summary.date,
                        .commands = std::vector<Commands>(summary.length),
                        .hashes = read_hashes(reader, summary.length),
                        .ending = summary.ending};
    if (recording.setup.roster.size() != summary.heroes.size()) reader.damaged("its sections disagree on who played");
    for (Participant who : stored_participants(summary.heroes.size()))
        read_button_runs(reader, who, recording.commands);
    return recording;
}

Recording load_replay(const std::filesystem::path& file, const Folders& folders) {
    return parse_replay(read_file(file), file, folders);
}

std::string replay_to_bytes(const Recording& recording, const std::filesystem::path& file) {
    const Roster& roster = recording.setup.roster;
    SectionWriter writer;
    ReplaySummary summary = summary_of(recording);
    writer.add(summary_tag, saved_text("replay", [&](SavedNode root) { describe_summary(root, summary); }));

    OpenSetup open{recording.setup, *recording.setup.level, rules_needed_by(recording.setup)};
    const std::string setup = saved_text("setup", [&](SavedNode root) { open.describe(root); });
    check_fits(setup, largest_setup, file);
    writer.add(setup_tag, setup);
    if (open.level.art) writer.add(art_tag, pack_to_text({.name = "art", .levels = {open.level.art->source}}, file));

    for (Participant who : stored_participants(roster.size()))
        writer.add(commands_tags[who], button_runs(recording.commands, who));
    std::string hashes;
    for (const std::uint64_t hash : recording.hashes)
        append_number(hashes, hash, hash_size);
    writer.add(hashes_tag, hashes);
    std::string bytes = writer.sealed(format_for(recording.setup), open.tuning.rules_version);
    check_fits(bytes, max_file_size, file);
    return bytes;
}

void save_replay(const Recording& recording, const std::filesystem::path& file) {
    write_file(file, replay_to_bytes(recording, file));
}

void verify_replay(Playback& playback, const std::filesystem::path& file) {
    while (!playback.at_end() && !playback.first_difference())
        playback.advance();
    if (const auto tick = playback.first_difference())
        throw FileError{file, 0,
                        fmt::format("the hash at tick {} differs: the round does not play as it was recorded", *tick)};
}

} // namespace two_swords
