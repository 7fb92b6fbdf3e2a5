#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/rounds.hpp"

#include <two_swords/content/tile_art.hpp>
#include <two_swords/replay/replay_sections.hpp>
#include <two_swords/replay/replay_shelf.hpp>
#include <two_swords/text/text.hpp>

#include <algorithm>
#include <map>

using namespace two_swords;

namespace {

constexpr std::size_t format_at = 8;

// The first and the third are partners.
Recording crowded_round(int heroes) {
    Setup setup = armed_setup();
    setup.roster = free_for_all(heroes);
    setup.roster[Participant::three] = {{.hero = HeroId::purple, .fairies = 2}, Team::one};
    Match match{setup, {{Skill::easy, Skill::normal, Skill::hard, Skill::normal}}};
    while (match.world().tick < 2_seconds)
        match.advance({});
    return match.recording();
}

std::string bytes_of_replay(const Recording& recording) {
    return replay_to_bytes(recording, "a.replay");
}

Recording replay_from(std::string_view bytes) {
    return parse_replay(bytes, "a.replay", shipped_folders());
}

// Empty if it reads and verifies.
std::string fault_in_replay(std::string_view bytes) {
    try {
        Playback playback{replay_from(bytes)};
        verify_replay(playback, "a.replay");
        return "";
    } catch (const FileError& error) {
        return error.what();
    }
}

bool is_refused_as(std::string_view bytes, std::string_view words) {
    const std::string fault = fault_in_replay(bytes);
    UNSCOPED_INFO(fault);
    return fault.starts_with("a.replay:") && fault.find(words) != std::string::npos;
}

// A replay taken apart, to be altered and sealed again with a good checksum.
struct OpenReplay {
    explicit OpenReplay(const Recording& recording) {
        const std::string bytes = bytes_of_replay(recording);
        const SectionReader reader{bytes, "a.replay"};
        for (const char* tag : {"INFO", "INIT", "CMD1", "CMD2", "CMD3", "CMD4", "HASH"})
            if (reader.has(tag)) sections[tag] = reader.content(tag, max_file_size);
    }

    // The first attribute of that name. With no value it is removed.
    void set(const std::string& tag, const std::string& name, const std::string& value) {
        std::string& text = sections[tag];
        const std::size_t start = text.find(' ' + name + "=\"");
        const std::size_t end = text.find('"', start + name.size() + 3) + 1;
        text.replace(start, end - start, value.empty() ? "" : ' ' + name + "=\"" + value + '"');
    }

    std::string sealed(int rules_version = latest_rules_version) const {
        SectionWriter writer;
        for (const auto& [tag, content] : sections)
            writer.add(tag, content);
        return writer.sealed(replay_format_version, rules_version);
    }

    std::map<std::string, std::string> sections;
};

} // namespace

TEST_CASE("a replay of three or four brings back their teams, names, spawns and commands") {
    const Recording recording = crowded_round(GENERATE(3, 4));
    const std::string bytes = bytes_of_replay(recording);
    const Recording read = replay_from(bytes);
    CHECK(fault_in_replay(bytes).empty());
    CHECK(play_the_same(*read.setup.level, *recording.setup.level));
    CHECK((read.setup.roster == recording.setup.roster && read.names == recording.names));
    CHECK((read.bots == recording.bots && read.commands == recording.commands));

    const ReplaySummary summary = parse_replay_summary(bytes, "a.replay");
    CHECK(summary.heroes.size() == recording.setup.roster.size());
    CHECK(summary.teams[Participant::three] == Team::one);
}

TEST_CASE("a duel is stored in the first format with nothing about teams, and a crowd in the second") {
    const Recording duel = mashed_round(armed_setup(), 10);
    CHECK(number_at(bytes_of_replay(duel), format_at, 4) == 1);
    const OpenReplay open{duel};
    CHECK(open.sections.size() == 5);
    for (const char* word : {" team=", " heroes=", "p3"})
        CHECK((open.sections.at("INFO") + open.sections.at("INIT")).find(word) == std::string::npos);
    CHECK(number_at(bytes_of_replay(crowded_round(3)), format_at, 4) == 2);
}

TEST_CASE("the sample of the second format still has its four heroes in two teams") {
    const Recording read = load_replay("tests/formats/samples/teams-2.replay", shipped_folders());
    const Roster& roster = read.setup.roster;
    REQUIRE(roster.size() == 4);
    CHECK((roster[Participant::three].team == Team::one && roster[Participant::four].team == Team::two));
    CHECK(roster[Participant::four].loadout.hero == HeroId::orange);
    CHECK(read.commands.at(0)[Participant::four] == Command::of(Button::left));
}

TEST_CASE("a replay whose heroes do not add up is refused") {
    const OpenReplay good{crowded_round(3)};
    const std::vector<std::array<std::string, 4>> changes{{"INFO", "heroes", "5", "heroes"},
                                                          {"INFO", "heroes", "4", "disagree on who played"},
                                                          {"INFO", "winner", "p4", "the winner did not play"},
                                                          {"INIT", "team", "5", "team"},
                                                          {"INIT", "mode", "practice", "so many heroes"}};
    for (const auto& [tag, name, value, cause] : changes) {
        OpenReplay replay = good;
        replay.set(tag, name, value);
        CHECK(is_refused_as(replay.sealed(), cause));
    }
    OpenReplay replay = good;
    std::string& setup = replay.sections["INIT"];
    setup.replace(setup.find(R"(<spawn seat="p3")"), 6, "<other");
    CHECK(is_refused_as(replay.sealed(), "too few spawns"));
}

TEST_CASE("a replay brings back its whole setup, its players and every command") {
    Setup setup = armed_setup();
    Tuning tuning = *setup.tuning;
    tuning.walk_speed = Fixed{431};
    tuning.start_items[Item::keen_sword] = 1;
    tuning.heroes[HeroId::red].fury = 9;
    tuning.loot[LootTable::rock][Loot::triad] = 77;
    setup.tuning = std::make_shared<const Tuning>(tuning);
    setup.seed = UINT64_MAX;
    setup.fairy_goal = 45;
    setup.roster[Participant::two].loadout = {HeroId::red, 3, {}, 4, 5, -2, 7, {Status::cursed, Status::mad}};
    Recording recording = mashed_round(setup, 500);
    recording.names = {{"Åsa <&\">", "名前"}};
    recording.bots[Participant::two] = Skill::hard;
    recording.date = 1'800'000'000;

    const Recording read = replay_from(bytes_of_replay(recording));
    CHECK(fault_in_replay(bytes_of_replay(recording)).empty());
    Level for_two = *setup.level;
    for_two.spawns.resize(2);
    CHECK(play_the_same(*read.setup.level, for_two));
    CHECK((read.setup.roster == setup.roster && read.setup.seed == setup.seed && read.setup.fairy_goal == 45));
    Tuning stored = *read.setup.tuning;
    CHECK(std::ranges::equal(numbers_of(stored), numbers_of(tuning),
                             [](const NamedNumber& a, const NamedNumber& b) { return *a.raw == *b.raw; }));
    CHECK((read.setup.tuning->loot == tuning.loot && read.setup.tuning->heroes[HeroId::red].fury == 9));
    CHECK((read.names == recording.names && read.bots == recording.bots && read.date == recording.date));
    CHECK((read.commands == recording.commands && read.hashes == recording.hashes));
}

TEST_CASE("every floor of the Tower records and verifies, with what is carried onto it") {
    for (const auto& entry : std::filesystem::directory_iterator{"levels/tower"}) {
        if (entry.path().extension() != ".tmx") continue;
        INFO(entry.path());
        Setup setup = armed_setup(entry.path());
        setup.mode = Mode::tower;
        setup.roster.resize(1);
        setup.carried = {{{2, {1, 0}, "door 4,0"}}, {"met the smith"}, 120, 4500, {3, {0, 1}, "shrine"}};
        const std::string bytes = bytes_of_replay(mashed_round(setup, 5_seconds));
        CHECK(fault_in_replay(bytes).empty());
        CHECK(replay_from(bytes).setup.carried == setup.carried);
    }
}

TEST_CASE("a replay carries an author's own tiles, and plays when the level is gone") {
    const std::string picture = png_header(16, 16);
    std::string bytes;
    {
        const TempFolder folder;
        folder.write("art/rug.png", picture);
        const TestMap map{
            .extra = R"(<tileset firstgid="500" tilewidth="16" tileheight="16"><image source="art/rug.png"/></tileset>
            <layer name="rugs" width="5" height="1"><data encoding="csv">0,500,0,0,0</data></layer>)"};
        bytes = bytes_of_replay(mashed_round(armed_setup(folder.write("rug.tmx", map.text())), 90));
    }
    CHECK(fault_in_replay(bytes).empty());
    const auto art = replay_from(bytes).setup.level->art;
    REQUIRE(art);
    CHECK(art->map.layers.back().at({1, 0}).number() == 500);
    CHECK(*art->map.tilesets.back().picture.value().bytes == picture);
    CHECK(bytes_of_replay(replay_from(bytes)) == bytes);
}

TEST_CASE("a ten-minute round on a shipped arena is under 64 KiB") {
    // As practice, in which nobody stays down, so that it lasts.
    Setup setup = armed_setup();
    setup.mode = Mode::practice;
    const bool bots = GENERATE(false, true);
    Match match{setup, bots ? Controllers{{Skill::hard, Skill::hard}} : Controllers{}};
    mash(match, 600_seconds);
    REQUIRE(match.recording().length() == 600_seconds);
    CHECK(bytes_of_replay(match.recording()).size() < 64 * 1024);
}

TEST_CASE("a replay that is cut short anywhere, or has any byte changed, is refused in plain words") {
    const std::string bytes = bytes_of_replay(mashed_round(armed_setup(), 100));
    CHECK(is_refused_as("", "empty"));
    CHECK(is_refused_as("<map/>", "not a Two Swords replay"));
    CHECK(is_refused_as(bytes + "x", "damaged"));
    for (std::size_t at = 1; at < bytes.size(); at += at < 40 ? 1 : 37) {
        REQUIRE(is_refused_as(bytes.substr(0, at), "cut short"));
        std::string changed = bytes;
        changed[at] = static_cast<char>(changed[at] ^ 0x10);
        REQUIRE(is_refused_as(changed, at < 20 ? "replay" : "damaged"));
    }
}

TEST_CASE("a replay of a newer format or newer rules says so") {
    const Recording recording = mashed_round(armed_setup(), 10);
    std::string bytes = bytes_of_replay(recording);
    bytes[format_at] = replay_format_version + 1;
    CHECK(is_refused_as(bytes, "newer version of the game (format"));
    CHECK(is_refused_as(OpenReplay{recording}.sealed(latest_rules_version + 1), "newer version of the game (rules"));
}

TEST_CASE("an unknown section is skipped, and a number that a replay lacks is zero") {
    OpenReplay replay{mashed_round(armed_setup(), 100)};
    replay.sections["CHAT"] = "good game";
    REQUIRE(shipped_rules()->spike_damage > 0);
    replay.set("INIT", "spike_damage", "");
    CHECK(fault_in_replay(replay.sealed()).empty());
    CHECK(replay_from(replay.sealed()).setup.tuning->spike_damage == 0);
}

TEST_CASE("sizes and values out of bounds are refused, even under a good checksum") {
    const OpenReplay good{mashed_round(armed_setup(), 100)};
    const std::vector<std::array<std::string, 3>> changes{
        {"INFO", "ticks", "2000000000"}, {"INFO", "ticks", "101"},  {"INIT", "width", "100000"},
        {"INIT", "width", "1024"},       {"INIT", "height", ""},    {"INIT", "x", "900"},
        {"INIT", "tiles", "9999"},       {"INIT", "mode", "tower"}, {"INIT", "poison_period", "0"},
        {"INIT", "fairies", "100"},      {"INIT", "theme", "moon"}};
    for (const auto& [tag, name, value] : changes) {
        INFO(name << '=' << value);
        OpenReplay replay = good;
        replay.set(tag, name, value);
        CHECK(is_refused_as(replay.sealed(), "damaged"));
    }
    for (const auto& [tag, content] : good.sections) {
        OpenReplay replay = good;
        replay.sections[tag] = std::string(tag == "INIT" ? 9'000'000 : 100'000, ' ');
        CHECK(is_refused_as(replay.sealed(), "too large"));
        replay.sections.erase(tag);
        CHECK(is_refused_as(replay.sealed(), "has no " + tag));
    }
}

TEST_CASE("the oldest automatic recordings are pruned, and no other file ever is") {
    const TempFolder data;
    const Folders folders = shipped_folders(data.path());
    const Recording recording = mashed_round(armed_setup(), 5);
    std::vector<std::filesystem::path> safe;
    for (const char* name : {"mine.replay", "auto-1.replay", "auto-000001 copy.replay", "auto-000001.txt"})
        safe.push_back(data.write(std::filesystem::path{"replays"} / name, "not a replay"));
    for (int round = 0; round < 2; ++round) {
        shelve_replay(recording, folders, {.replays = 3});
        std::vector<ShelvedReplay> listed = list_replays(folders);
        ShelvedReplay& newest = *std::ranges::find(listed, false, &ShelvedReplay::kept);
        keep_replay(newest);
        safe.push_back(newest.file);
    }

    std::vector<std::filesystem::path> automatic(6);
    std::ranges::generate(automatic, [&] { return shelve_replay(recording, folders, {.replays = 3}); });
    for (std::size_t index = 0; index < automatic.size(); ++index)
        CHECK(exists(automatic[index]) == (index >= 3));
    for (const auto& file : safe)
        CHECK(exists(file));
    const std::vector<ShelvedReplay> listed = list_replays(folders);
    REQUIRE(listed.size() == 8);
    CHECK(listed.back().error == "this is not a Two Swords replay");
}
