#include <two_swords/net/messages.hpp>

#include <two_swords/content/saved_mods.hpp>
#include <two_swords/net/invitation.hpp>
#include <two_swords/progress/records.hpp>
#include <two_swords/saves/saved_progress.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/tiled/tmx.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr int largest_serial = 999'999'999;
constexpr Ticks latest_tick_told = 2 * longest_recording;

// In the order of the variants.
constexpr auto message_names = name_list("hello", "welcome", "denial", "farewell", "table", "rules", "parcel", "arenas",
                                         "arena", "situation", "deed", "check", "mismatch");
static_assert(message_names.size() == std::variant_size_v<Message>);
constexpr auto deed_names = name_list("hero", "name", "buy", "bring", "ready", "", "draw", "", "rematch");
static_assert(deed_names.size() == std::variant_size_v<WarAction>);

// The attribute `is` names which of its alternatives a variant holds.
template <typename... Kinds, std::size_t Count>
void describe_kind(SavedNode node, std::variant<Kinds...>& value, const std::array<std::string_view, Count>& names) {
    bool is_named = !node.reading();
    node.custom("is", std::string{names[value.index()]}, "known", [&](std::string_view written) {
        const auto wanted = static_cast<std::size_t>(std::ranges::find(names, written) - names.begin());
        std::size_t index = 0;
        ((index++ == wanted ? void(value = Kinds{}) : void()), ...);
        is_named = wanted < Count && !written.empty();
        return is_named;
    });
    if (!is_named) node.complain("it does not say what it is");
}

template <typename T, typename Describe>
void describe_optional_child(SavedNode node, const char* name, std::optional<T>& value, Describe describe_value) {
    for (const SavedNode child : node.repeated(name, value ? 1 : 0))
        describe_value(child, value.has_value() && !node.reading() ? *value : value.emplace());
}

template <typename T, typename Describe>
void describe_few(SavedNode node, const char* name, std::vector<T>& items, std::size_t most, Describe describe_item) {
    node.list(name, items, describe_item);
    if (items.size() > most) node.complain("it has too many of <" + std::string{name} + ">");
}

void describe_blob(SavedNode node, std::string& bytes, std::size_t most) {
    describe_bytes(node, "bytes", bytes);
    if (bytes.size() > most) node.complain("it is too large");
}

void describe_persons_name(SavedNode node, std::string& name) {
    node.label("name", name);
    name = tidy_name(name);
}

void describe_code(SavedNode node, std::string& code) {
    node.label("code", code);
    if (code.size() > longest_code) node.complain("its code is too long");
}

void describe_part(SavedNode node, PickHero& pick) {
    describe_hero_id(node, "hero", pick.hero);
}
void describe_part(SavedNode node, TakeName& naming) {
    describe_persons_name(node, naming.name);
}
void describe_part(SavedNode node, BuyWare& purchase) {
    node.choice("ware", purchase.ware);
}
void describe_part(SavedNode node, BringFairies& bring) {
    node.number("fairies", bring.fairies, 0, longest_chain);
}
void describe_part(SavedNode node, SetReady& readiness) {
    node.flag("ready", readiness.ready);
}

void describe_part(SavedNode node, WarDeed& deed) {
    node.number("situation", deed.situation, 0, largest_serial);
    const SavedNode inner = node.child("action");
    if (!inner.exists()) return node.complain("it has no action");
    describe_kind(inner, deed.action, deed_names);
    const auto describe_action = [&](auto& action) {
        if constexpr (requires { describe_part(inner, action); }) {
            inner.choice("who", action.who);
            describe_part(inner, action);
        }
    };
    std::visit(describe_action, deed.action);
}

void describe_part(SavedNode node, Hello& hello) {
    node.label("edition", hello.edition);
    describe_code(node, hello.code);
    node.number("ticket", hello.ticket);
    describe_few(node, "applicant", hello.applicants, most_participants - 1, [](SavedNode row, Applicant& applicant) {
        describe_persons_name(row, applicant.name);
        row.label("hero", applicant.hero);
        // A later version may have other skills, and must still be told that it is a later version.
        std::string skill{applicant.bot ? name_of(*applicant.bot) : ""};
        row.label("bot", skill);
        applicant.bot = named<Skill>(skill);
    });
    if (hello.applicants.empty()) node.complain("it asks for no seat");
}

void describe_part(SavedNode node, Welcome& welcome) {
    node.choice("pc", welcome.pc);
    node.number("key", welcome.key);
    describe_code(node, welcome.code);
    node.number("ticket", welcome.ticket);
    if (welcome.pc == Pc::host) node.complain("a guest cannot be the host");
}

void describe_part(SavedNode node, Denial& denial) {
    node.choice("cause", denial.cause);
    node.label("edition", denial.edition);
}

void describe_part(SavedNode node, Farewell& farewell) {
    node.flag("dismissal", farewell.is_dismissal);
}

void describe_part(SavedNode node, Table& table) {
    node.choice("pastime", table.pastime);
    node.flag("open", table.is_open);
    describe_few(node, "chair", table.chairs, most_participants, [](SavedNode row, Chair& chair) {
        describe_persons_name(row, chair.contender.name);
        row.choice("bot", chair.contender.bot);
        describe_hero_id(row, "hero", chair.contender.hero);
        row.choice("team", chair.contender.team);
        row.choice("pc", chair.pc);
        row.flag("stand_in", chair.has_stand_in);
    });
}

void describe_part(SavedNode node, HostsRules& rules) {
    describe_optional_child(node, "changes", rules.changes, describe_mod_source);
}

void describe_part(SavedNode node, Parcel& parcel) {
    node.label("name", parcel.name);
    node.flag("tower", parcel.is_tower);
    node.flag("shipped", parcel.is_shipped);
    describe_blob(node, parcel.bytes, Parcel::largest);
}

void describe_part(SavedNode node, ArenaMenu& menu) {
    describe_few(node, "arena", menu.items, ArenaMenu::longest, [](SavedNode row, ArenaMenu::Item& item) {
        row.label("stem", item.stem);
        row.label("pack", item.pack);
        row.label("name", item.name);
        row.label("author", item.author);
        row.text("description", item.description);
        item.description = as_label(item.description, 400);
        row.number("width", item.width, 1, max_map_side);
        row.number("height", item.height, 1, max_map_side);
        row.number("heroes", item.heroes, 2, most_participants);
        row.flag("spring", item.has_spring);
    });
}

void describe_part(SavedNode node, ArenaPick& pick) {
    node.label("stem", pick.stem);
    node.label("pack", pick.pack);
    node.flag("final", pick.is_final);
}

void describe_log(SavedNode node, CommandLog& log) {
    std::string bytes(log.size(), '\0');
    std::ranges::transform(log, bytes.begin(), [](Command command) { return static_cast<char>(command.bits); });
    describe_blob(node, bytes, latest_tick_told);
    log.resize(bytes.size());
    std::ranges::transform(bytes, log.begin(), [](char byte) { return Command{static_cast<unsigned char>(byte)}; });
}

void describe_part(SavedNode node, Situation& situation) {
    node.number("serial", situation.serial, 0, largest_serial);
    node.number("round", situation.round, 0, largest_serial);
    describe_optional_child(node, "war", situation.war, [](SavedNode child, War& war) { describe(child, war); });
    describe_optional_child(node, "climb", situation.climb, describe_climb);
    describe_blob(node.child("setup"), situation.setup, Parcel::largest);
    for (Participant who : all_participants) {
        const SavedNode hero = node.child("hero", "seat", name_of(who));
        bool is_ready = situation.ready.has(who);
        hero.flag("ready", is_ready);
        situation.ready.set(who, is_ready);
        describe_log(hero, situation.so_far[who]);
    }
}

void describe_part(SavedNode node, RoundCheck& check) {
    node.number("round", check.round, 0, largest_serial);
    node.number("tick", check.checkpoint.tick, 0, largest_serial);
    node.number("sum", check.checkpoint.sum);
}

void describe_part(SavedNode node, Mismatch& mismatch) {
    node.number("round", mismatch.round, 0, largest_serial);
    describe_blob(node, mismatch.replay, Mismatch::largest_replay);
}

void describe_message(SavedNode root, Message& message) {
    describe_kind(root, message, message_names);
    std::visit([&](auto& part) { describe_part(root, part); }, message);
}

} // namespace

Participants Table::played_at(Pc pc) const {
    Participants heroes;
    for (Participant who : participants())
        heroes.set(who, (*this)[who].played_at() == pc);
    return heroes;
}

std::string Table::name_at(Pc pc) const {
    auto first =
        std::ranges::find_if(chairs, [&](const Chair& chair) { return chair.pc == pc && !chair.contender.bot; });
    if (first == chairs.end()) first = std::ranges::find(chairs, pc, &Chair::pc);
    return first != chairs.end() ? first->contender.name : pc == Pc::host ? "The host" : "A guest";
}

bool is_a_deed(const WarAction& action) {
    return !deed_names[action.index()].empty();
}

std::optional<Participant> doer_of(const WarAction& action) {
    const auto doer = [](const auto& each) -> std::optional<Participant> {
        if constexpr (requires { each.who; })
            return each.who;
        else
            return std::nullopt;
    };
    return std::visit(doer, action);
}

std::string message_to_text(Message message) {
    return saved_text("message", [&](SavedNode root) { describe_message(root, message); });
}

Message parse_message(std::string_view text) {
    Message message;
    if (const auto flaw = read_saved_text(text, "message", [&](SavedNode root) { describe_message(root, message); }))
        throw NetError{"a message cannot be read: " + printable(*flaw)};
    return message;
}

} // namespace two_swords
