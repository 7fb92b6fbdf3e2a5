#include "targets.hpp"

#include "bundle.hpp"
#include "messages.hpp"
#include "support/files.hpp"

#include <two_swords/authoring/bundling.hpp>
#include <two_swords/authoring/checker.hpp>
#include <two_swords/authoring/draft_file.hpp>
#include <two_swords/bot/war_choices.hpp>
#include <two_swords/codec/encoding.hpp>
#include <two_swords/codec/zip.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/content/rules_file.hpp>
#include <two_swords/match/match.hpp>
#include <two_swords/net/datagram.hpp>
#include <two_swords/progress/expedition.hpp>
#include <two_swords/progress/password.hpp>
#include <two_swords/progress/tournament_draw.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/replay/replay_sections.hpp>
#include <two_swords/replay/script.hpp>
#include <two_swords/replay/state_json.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/world/mod.hpp>

#include <algorithm>
#include <stdexcept>

namespace two_swords::fuzz {
namespace {

using SharedLevel = std::shared_ptr<const Level>;

// Larger levels are read and checked, but play on them would take most of the time.
constexpr std::size_t most_cells_played = 10'000;

void require(bool holds, const std::string& what) {
    if (!holds) throw std::logic_error{what};
}

void require_plain(const std::string& message) {
    const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7F; };
    require(std::ranges::none_of(message, is_control) && decode_text(message) == message,
            "a message is not one line of plain UTF-8: " + message);
}

template <typename Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const FileError& error) {
        require_plain(error.what());
        return std::nullopt;
    }
}

const Tuning& usual_rules() {
    static const Tuning rules = [] {
        Tuning tuning = load_rules("assets/rules.xml");
        tuning.countdown_ticks = 0;
        return tuning;
    }();
    return rules;
}

SharedLevel seed_level(const std::filesystem::path& file) {
    return std::make_shared<const Level>(load_level({file}, shipped_folders()));
}

const SharedLevel& usual_arena() {
    static const SharedLevel arena = seed_level("tools/fuzz/seeds/arena.tmx");
    return arena;
}

const Tower& usual_tower() {
    static const Tower tower{"tower", "", "", std::vector(3, seed_level("tools/fuzz/seeds/floor.tmx"))};
    return tower;
}

Setup armed_on(const SharedLevel& level, const Tuning& tuning) {
    const bool is_floor = level->floor != nullptr;
    Setup setup{level, std::make_shared<const Tuning>(tuning), is_floor ? Mode::tower : Mode::duel};
    setup.roster = free_for_all(is_floor ? 1 : level->spawns.size());
    for (auto& [loadout, team] : setup.roster) {
        loadout = {.fairies = 3, .arrows = 9};
        std::ranges::fill(loadout.items, 1);
    }
    return setup;
}

// Random presses, against a bot for each other hero.
Match played(const Setup& setup, Ticks ticks) {
    Match match{setup, {{Recorded{}, Skill::hard, Skill::hard, Skill::hard}}};
    Random random{setup.seed};
    for (Commands held; match.world().tick < ticks && !match.over(); match.advance(held)) {
        if (!random.chance(15)) continue;
        held[Participant::one] = Command::of(static_cast<Button>(random.below(4)));
        held[Participant::one].set(static_cast<Button>(random.below(8)));
    }
    require_plain(state_json(match.world()));
    return match;
}

void require_replay_of(const Match& match) {
    const Recording recording =
        parse_replay(replay_to_bytes(match.recording(), "a.replay"), "a.replay", shipped_folders());
    require(state_hash(make_world(recording.setup)) == state_hash(make_world(match.recording().setup)),
            "a replay does not start as its round did");
}

// Null if it does not load.
SharedLevel checked(const LevelSource& source) {
    LevelCheck check = check_level(source, shipped_folders());
    for (const Problem& problem : check.problems)
        require_plain(problem.message());
    require_plain(check.reading.level.name);
    require_plain(check.reading.level.author);
    return check.loads() ? std::make_shared<const Level>(std::move(check.reading.level)) : nullptr;
}

FileSet files_of(const Bundle& bundle) {
    FileSet files;
    for (const auto& [name, bytes] : bundle.named)
        files[name] = std::make_shared<const std::string>(bytes);
    return files;
}

// A map, and then the files that it may use. It has no others, so no input can name a file on the disk.
LevelSource source_in(std::string_view input) {
    Bundle bundle = Bundle::of(input);
    LevelSource source = LevelSource::in_memory("nowhere/level.tmx", std::move(bundle.first));
    source.packed = shared_files(files_of(bundle));
    return source;
}

// It is not played, so that far more inputs reach the reader.
bool run_json(std::string_view input) {
    return checked(source_in(input)) != nullptr;
}

bool run_level(std::string_view input) {
    const LevelSource source = source_in(input);
    const SharedLevel level = checked(source);
    if (level && level->tiles.size() > most_cells_played) return true;
    if (level) require_replay_of(played(armed_on(level, rules_for(*level, usual_rules())), 2_seconds));
    unless_refused(
        [&] { return draft_to_text(read_draft(source, shipped_folders()), source.file, shipped_folders()); });
    return level != nullptr;
}

void climb(const Tower& tower, const Climb& climb, const Tuning& tuning) {
    Expedition expedition{tower, climb, std::make_shared<const Tuning>(tuning)};
    expedition.apply(BeginAttempt{});
    expedition.apply(attempt_ending(played(expedition.setup(), 2_seconds).world(), climb));
    quest_log(tower, expedition.climb().carried);
}

void require_unpacking_stays_inside(Pack pack) {
    const TempFolder folder;
    unless_refused([&] {
        for (LevelSource& level : pack.levels)
            level = gathered(level, shipped_folders());
        return unpack(pack, folder.path() / "in/side");
    });
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder.path()})
        require(entry.is_directory() || entry.path().string().starts_with((folder.path() / "in/side/").string()),
                "a file was unpacked outside its folder");
}

// A pack, and then more contents for it, unpacked. If there is only the latter, they are zipped.
bool run_pack(std::string_view input) {
    Bundle bundle = Bundle::of(input);
    if (bundle.first.empty()) {
        std::vector<ZipEntry> entries;
        entries.reserve(bundle.named.size());
        for (const auto& [name, bytes] : bundle.named)
            entries.push_back({name, bytes});
        bundle.first = write_zip(entries);
    }
    if (const std::size_t end = bundle.first.rfind("</two-swords-pack>"); end != std::string::npos) {
        std::string contents;
        for (const auto& [name, bytes] : bundle.named)
            contents += "<content>" + to_base64(compress_zlib(bytes)) + "</content>";
        bundle.first.insert(end, contents);
    }
    const auto pack = unless_refused([&] { return parse_pack(bundle.first, "nowhere.pack"); });
    if (!pack) return false;
    require_plain(pack->name);
    require_plain(pack->author);

    require_unpacking_stays_inside(*pack);

    bool all_load = true;
    Tower tower;
    for (const LevelSource& source : pack->levels) {
        require(source.file.lexically_normal().parent_path() == "nowhere.pack", "a level is outside its pack");
        const SharedLevel level = checked(source);
        all_load = all_load && level;
        if (level && level->floor && level->tiles.size() <= most_cells_played) tower.floors.push_back(level);
    }
    if (const int top = static_cast<int>(tower.floors.size()); top > 0)
        climb(tower, begin_climb(tower, {}, usual_rules(), top), usual_rules());
    return all_load;
}

void wage(const War& war, const Tuning& tuning, Ticks ticks) {
    Campaign campaign{war, std::make_shared<const Tuning>(tuning)};
    for (Participant who : war.participants())
        for (const WarAction& action : plan_preparations(campaign, who))
            campaign.apply(action);
    campaign.apply(arena_choice(arena_chooser(war), *usual_arena()));
    const Match match = played(next_round(campaign.war(), usual_arena(), tuning), ticks);
    require_replay_of(match);
    if (!campaign.apply(round_ending(match.world()))) return;
    Records records;
    record_last_round(records, campaign.war());
}

bool run_rules(std::string_view input) {
    auto tuning = unless_refused([&] { return parse_rules(input, "rules.xml", "assets/rules.xml"); });
    if (!tuning) return false;
    tuning->countdown_ticks = std::min(tuning->countdown_ticks, 10);
    // Another round for each input, so that the same numbers meet other luck.
    Setup setup = armed_on(usual_arena(), *tuning);
    setup.seed = input.size();
    played(setup, 5_seconds);
    setup = armed_on(usual_tower().floors.front(), *tuning);
    setup.seed = input.size();
    played(setup, 3_seconds);

    Terms terms;
    terms.variants.insert(tuning->variants[input.size() % tuning->variants.size()].id);
    wage(make_war(terms, *tuning, 1), *tuning, 30);
    Climb at_bonus = begin_climb(usual_tower(), {}, *tuning, 2);
    at_bonus.stage = ClimbStage::bonus;
    climb(usual_tower(), at_bonus, *tuning);
    return true;
}

bool has_no_messages(Storage& storage) {
    const std::vector<std::string> messages = storage.take_messages();
    std::ranges::for_each(messages, require_plain);
    return messages.empty();
}

bool run_settings(std::string_view input) {
    const TempFolder folder;
    folder.write("settings.xml", input);
    Storage storage{folder.path()};
    const bool accepted = has_no_messages(storage);
    storage.settings().options.rumble = !storage.settings().options.rumble;
    storage.save();
    if (has_no_messages(storage))
        require(Storage{folder.path()}.settings() == storage.settings(), "the settings changed in being saved");
    return accepted;
}

void play_on_in_tournament(Storage& storage) {
    const Tournament tournament = storage.tournament();
    for (const Competitor& competitor : tournament.competitors)
        require_plain(competitor.name);
    if (!next_pairing(tournament)) return;
    require(!victor(make_bout_match(tournament, usual_rules())), "a tournament's next match is won already");
    storage.change_tournament(CountRound{coming_round(tournament), Participant::two});
    for (Lot who : on_deck(tournament))
        storage.change_tournament(Withdraw{who});
    storage.save();
}

// A password, and then the saved files by name.
bool run_saves(std::string_view input) {
    const Bundle bundle = Bundle::of(input);
    const PasswordReading password = read_password(usual_tower(), bundle.first);
    require(password.floor.has_value() == (password.fault == PasswordFault::none),
            "a password gives neither a floor nor a fault, or both");

    const TempFolder folder;
    for (const char* name :
         {"war.xml", "war.xml.bak", "profiles.xml", "climbs.xml", "tournament.xml", "tournament.xml.bak"})
        if (const auto found = bundle.named.find(name); found != bundle.named.end()) folder.write(name, found->second);
    Storage storage{folder.path()};
    const bool accepted = has_no_messages(storage);

    for (const Profile& profile : ranked(storage.records()))
        require_plain(profile.name);
    for (FameOrder order : every<FameOrder>())
        hall_of_fame(storage.climbs(), "tower", order);
    storage.save_records([](Records&) {});
    if (storage.war()) {
        wage(*storage.war(), usual_rules(), 30);
        storage.save_war(*storage.war());
    }
    if (!storage.climbs().slots.empty()) {
        const Climb latest = storage.climbs().slots.back();
        climb(usual_tower(), latest, usual_rules());
        storage.take_up(latest);
        storage.save_climb(latest);
    }
    play_on_in_tournament(storage);
    if (has_no_messages(storage)) {
        const Storage again{folder.path()};
        require(again.records() == storage.records() && again.war() == storage.war() &&
                    again.climbs() == storage.climbs() && again.tournament() == storage.tournament(),
                "progress changed in being saved");
    }
    return accepted;
}

// A replay as it is, or else its sections by tag, unpacked.
bool run_replay(std::string_view input) {
    const Bundle bundle = Bundle::of(input);
    SectionWriter writer;
    for (const auto& [tag, content] : bundle.named)
        writer.add(tag, content);
    const std::string bytes =
        bundle.named.empty() ? bundle.first : writer.sealed(replay_format_version, latest_rules_version);
    auto recording = unless_refused([&] { return parse_replay(bytes, "a.replay", shipped_folders()); });
    if (!recording) return false;
    for (const std::string& name : recording->names)
        require_plain(name);
    if (recording->setup.level->tiles.size() > most_cells_played) return true;

    Playback playback{std::move(*recording)};
    playback.seek(5_seconds);
    Match taken_over{playback, {{Skill::normal, Skill::hard, Skill::easy, Skill::hard}}};
    for (Ticks tick = 0; tick < 1_seconds && !taken_over.over(); ++tick)
        taken_over.advance({});
    require_plain(state_json(taken_over.world()));
    return true;
}

// A datagram, and then messages in the order of their names.
bool run_messages(std::string_view input) {
    const Bundle bundle = Bundle::of(input);
    for (const std::string& words : feed_to_sessions(bundle, armed_on(usual_arena(), usual_rules())))
        require_plain(words);
    const std::optional<Datagram> datagram = parse_datagram(bundle.first);
    require(!datagram || parse_datagram(datagram_to_bytes(*datagram)) == datagram, "a datagram changed in being sent");

    bool accepted = datagram.has_value();
    for (const auto& [name, text] : bundle.named) {
        try {
            const Message message = parse_message(text);
            const auto* situation = std::get_if<Situation>(&message);
            if (situation && situation->war) wage(*situation->war, usual_rules(), 30);
            if (situation && situation->climb) climb(usual_tower(), *situation->climb, usual_rules());
            if (const auto* deed = std::get_if<WarDeed>(&message))
                Campaign{make_war({}, usual_rules(), 1), std::make_shared<const Tuning>(usual_rules())}.apply(
                    deed->action);
        } catch (const NetError& error) {
            require_plain(error.what());
            accepted = false;
        }
    }
    return accepted;
}

bool run_script(std::string_view input) {
    const auto script = unless_refused([&] { return parse_script(input, "a.script"); });
    if (!script) return false;
    require(std::ranges::is_sorted(*script, {}, &ScriptLine::tick), "a script is out of order");
    Match match{armed_on(usual_arena(), usual_rules()), {}};
    const Ticks end = script->empty() ? 0 : std::min(script->back().tick, 5_seconds);
    for (Commands held; match.world().tick < end && !match.over(); match.advance(held))
        follow_script(*script, match.world().tick, held);
    return true;
}

} // namespace

bool run(Target target, std::string_view input) {
    constexpr EnumArray<Target, bool (*)(std::string_view)> runners{{
        {Target::levels, run_level},
        {Target::json, run_json},
        {Target::packs, run_pack},
        {Target::rules, run_rules},
        {Target::settings, run_settings},
        {Target::saves, run_saves},
        {Target::replays, run_replay},
        {Target::scripts, run_script},
        {Target::messages, run_messages},
    }};
    return runners[target](input);
}

} // namespace two_swords::fuzz
