#include "bundle.hpp"
#include "messages.hpp"
#include "support/files.hpp"
#include "targets.hpp"

#include <two_swords/content/level_file.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/content/rules_file.hpp>
#include <two_swords/match/match.hpp>
#include <two_swords/progress/password.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/replay/replay_sections.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>

namespace two_swords::fuzz {
namespace {

using Seeds = std::vector<std::string>;

std::string sample(const std::string& name) {
    return read_file("tests/formats/samples/" + name);
}

std::string own_seed(const std::string& name) {
    return read_file("tools/fuzz/seeds/" + name);
}

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii)
        bytes += {letter, '\0'};
    return bytes;
}

// About half of the numbers, each at an end of its range.
std::string extreme_rules(std::uint64_t seed) {
    Random random{seed};
    std::string text = "<rules version=\"2\">\n";
    Tuning tuning;
    for (const NamedNumber& number : numbers_of(tuning)) {
        if (random.chance(50)) continue;
        const int raw = random.chance(50) ? number.least : number.most;
        text +=
            fmt::format("<set name=\"{}\" value=\"{}\"/>\n", number.name(), number.is_length ? raw / Fixed::one : raw);
    }
    return text + "</rules>\n";
}

// The files of a pack, as the target zips them.
Bundle unzipped(const std::string& bytes) {
    Bundle bundle;
    const Pack pack = parse_pack(bytes, "seed.pack");
    for (const auto& [name, content] : *pack.files)
        if (!shipped_name(name)) bundle.named[name] = *content;
    return bundle;
}

Seeds rules_seeds() {
    Seeds seeds{read_file("assets/rules.xml"), sample("rules-1.xml"), sample("rules-2.xml")};
    for (std::uint64_t seed = 0; seed < 8; ++seed)
        seeds.push_back(extreme_rules(seed));
    return seeds;
}

std::string json_seed() {
    Bundle bundle{read_file("tests/tiled/json/yard.tmj")};
    for (const std::string name : {"sheet.tsj", "gift.tj", "sheet.png"})
        bundle.named[name] = read_file("tests/tiled/json/" + name);
    return bundle.text();
}

Seeds level_seeds() {
    Seeds seeds{own_seed("arena.tmx"),
                json_seed(),
                read_file("tests/tiled/json/floor.tmj"),
                read_file("tests/replays/works.tmx"),
                own_seed("floor.tmx"),
                own_seed("tiled.bundle"),
                read_file("levels/courtyard.tmx"),
                read_file("levels/templates/new-level.tmx"),
                read_file("levels/tower/1-garden-gate.tmx"),
                read_file("tests/replays/workshop.tmx")};
    for (const char* pack : {"cup-1.pack", "mod-2.pack"})
        for (const LevelSource& source : parse_pack(sample(pack), pack).levels) {
            Bundle bundle{*source.bytes};
            for (const auto& [name, bytes] : *source.packed)
                if (!shipped_name(name)) bundle.named[name] = *bytes;
            seeds.push_back(bundle.text());
        }
    return seeds;
}

Seeds pack_seeds() {
    const std::string list = R"(<two-swords-pack version="1" name="Spire" author="Two Swords">
<level name="1.tmx" content="1"/>
<level name="2.tmx" content="1">
<uses name="two-swords.tsx" content="2"/>
</level>
</two-swords-pack>)";
    return {sample("cup-1.pack"), sample("mod-2.pack"), unzipped(sample("mod-2.pack")).text(),
            Bundle{list, {{"1", own_seed("floor.tmx")}, {"2", read_file("levels/two-swords.tsx")}}}.text(),
            Bundle{list, {{"1", own_seed("arena.tmx")}, {"2", read_file("levels/two-swords.tsx")}}}.text()};
}

Seeds save_seeds() {
    const Tower tower{.id = "tower", .floors = std::vector<std::shared_ptr<const Level>>(3)};
    return {*password_for(tower, 3),
            Bundle{"", {{"war.xml", sample("war-1.xml")}}}.text(),
            Bundle{"", {{"war.xml", sample("war-1-teams.xml")}}}.text(),
            Bundle{"", {{"war.xml", sample("war-1-mod.xml")}}}.text(),
            Bundle{"", {{"profiles.xml", sample("profiles-1.xml")}}}.text(),
            Bundle{"", {{"climbs.xml", sample("climbs-1.xml")}}}.text(),
            Bundle{"", {{"tournament.xml", sample("tournament-1.xml")}}}.text()};
}

std::string unsealed(const std::string& replay) {
    const SectionReader reader{replay, "seed.replay"};
    Bundle bundle;
    for (const char* tag : {"INFO", "INIT", "TILE", "CMD1", "CMD2", "CMD3", "CMD4", "HASH"})
        if (reader.has(tag)) bundle.named[tag] = reader.content(tag, max_file_size);
    return bundle.text();
}

// A few seconds of walking about and swinging.
std::string replay_on(const LevelSource& source) {
    Tuning tuning = load_rules("assets/rules.xml");
    tuning.countdown_ticks = 0;
    Setup setup{std::make_shared<const Level>(load_level(source, shipped_folders())),
                std::make_shared<const Tuning>(std::move(tuning))};
    setup.roster.resize(setup.level->floor ? 1 : 2);
    setup.mode = setup.level->floor ? Mode::tower : Mode::duel;
    setup.roster[Participant::one].loadout = {.fairies = 4, .arrows = 9, .health = 9, .statuses = {Status::triad}};
    setup.roster[Participant::one].loadout.items[Item::bow] = 1;
    setup.carried = {.memos = {{1, {0, 0}, "gate"}}, .flags = {"lit"}};
    Match match{setup, {{Recorded{}, Skill::hard}}};
    for (Ticks tick = 0; tick < 3_seconds; ++tick)
        match.advance({{Command::of(static_cast<Button>(tick / 11 * 3 % count_of<Button>)), Command{}}});
    return replay_to_bytes(match.recording(), "seed.replay");
}

Seeds replay_seeds() {
    const std::string workshop = read_file("tests/replays/workshop.replay");
    return {workshop,
            unsealed(workshop),
            unsealed(sample("teams-2.replay")),
            unsealed(sample("mod-2.replay")),
            unsealed(read_file("tests/replays/works.replay")),
            unsealed(read_file("tests/replays/tower/8-lantern.replay")),
            unsealed(replay_on({"tools/fuzz/seeds/arena.tmx"})),
            unsealed(replay_on({"tools/fuzz/seeds/floor.tmx"})),
            unsealed(replay_on(parse_pack(sample("cup-1.pack"), "cup.pack").levels.back()))};
}

} // namespace

Seeds seeds_for(Target target) {
    switch (target) {
    case Target::levels: return level_seeds();
    case Target::json: return {json_seed(), read_file("tests/tiled/json/floor.tmj")};
    case Target::packs: return pack_seeds();
    case Target::rules: return rules_seeds();
    case Target::settings:
        return {sample("settings-1.xml"), as_utf16(sample("settings-1.xml")), sample("settings-1-online.xml")};
    case Target::saves: return save_seeds();
    case Target::replays: return replay_seeds();
    case Target::messages: return message_seeds();
    case Target::scripts: break;
    }
    const std::string script = read_file("tests/replays/workshop.script");
    return {script, as_utf16(script),
            "0 p1 right+shield\n0 P2 left + bomb # Both.\r\n40\tp2\tmagic+up\n50 p4 down\n200 p1 -\n"};
}

} // namespace two_swords::fuzz
