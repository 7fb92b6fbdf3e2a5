#include "leader.hpp"

#include "library/library.hpp"
#include "online/menus/lobby_screen.hpp"
#include "online/menus/online_dialog.hpp"

#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

ArenaMenu menu_of(const ArenaList& list) {
    ArenaMenu menu;
    for (const SharedEntry& arena : list.arenas)
        if (arena->playable() && menu.items.size() < ArenaMenu::longest)
            menu.items.push_back({as_label(arena->stem), arena->pack, arena->name, arena->author,
                                  as_label(arena->description, 400), arena->width, arena->height, arena->heroes,
                                  arena->has_spring});
    return menu;
}

} // namespace

Leader::Leader(Context& context, std::unique_ptr<Host> host, const Invitation& listening,
               std::optional<HostedRound> round)
    : OnlinePlay{context, std::move(host), round ? round->on_recorded : nullptr},
      ways_in_{context, session_->network(), listening}, lone_round_{std::move(round)} {
    if (context.rules_are_changed) house_rules_ = pack_house_rules(context.folders);
    rules_ = unpack_rules(house_rules_, context.folders);
}

void Leader::leave() {
    ways_in_.close_port();
    OnlinePlay::leave();
}

void Leader::rest(bool is_open) {
    Table resting = table();
    if (campaign_ && !series_)
        resting.pastime = is_under_way() && has_begun(context_, campaign_->war()) ? Pastime::saved_war : Pastime::war;
    put_down();
    packing_ = {};
    wants_round_ = false;
    resting.is_open = is_open;
    const auto rank = [](const Chair& chair) {
        return std::pair{chair.pc == Pc::host && chair.contender.bot, chair.pc};
    };
    if (is_open && !lone_round_) std::ranges::stable_sort(resting.chairs, {}, rank);
    settle_names(resting);
    host().set_table(std::move(resting));
    announce({}, false);
}

int Leader::guests_awaited() const {
    const auto guests = std::ranges::count_if(table().chairs, [](const Chair& chair) { return chair.pc != Pc::host; });
    return lone_round_ ? lone_round_->guests.size() - static_cast<int>(guests) : 0;
}

void Leader::read(Letter letter) {
    if (const auto* hello = std::get_if<Hello>(&letter.message)) welcome(letter.from, *hello);
    if (const auto* pick = std::get_if<ArenaPick>(&letter.message)) take_pick(letter.from, *pick);
}

void Leader::welcome(Pc guest, const Hello& hello) {
    if (guests_awaited() < 0) return host().send_away(guest);
    chose_hero_[guest] = !hello.applicants.front().hero.empty();
    context_.notices.post(table().name_at(guest) + (table().is_open ? " has joined" : " is back"), "ui/icon_online");
    session_->tell_only(guest, house_rules_);
    if (cargo_) session_->tell_only(guest, cargo_->parcel);
    if (offered_) session_->tell_only(guest, menu_of(*offered_));
    tell_situation_to(guest);
}

// As it stands now, for a guest that has just come or has gone astray.
void Leader::tell_situation_to(Pc guest) {
    Situation now = situation_;
    now.serial = serials_[guest] = ++last_serial_;
    if (campaign_ && !campaign_->in_round()) {
        now.round = 0;
        now.war = campaign_->war();
        for (Participant who : now.war->participants())
            now.ready.set(who, campaign_->is_ready(who));
    }
    if (now.round > 0 && session_->round()) now.so_far = session_->round()->rollback().logs();
    session_->tell_only(guest, now);
}

void Leader::announce(Situation situation, bool is_round) {
    situation_ = std::move(situation);
    situation_.serial = ++last_serial_;
    situation_.round = is_round ? ++last_round_ : 0;
    std::ranges::fill(serials_, last_serial_);
    session_->end_round();
    session_->tell(situation_);
}

void Leader::share(const WarAction& action) {
    session_->tell(WarDeed{last_serial_, action});
}

// A deed that was done before its PC heard of the latest situation has been undone there, and so is not done here.
void Leader::apply(Pc from, const WarDeed& deed) {
    if (deed.situation != serials_[from]) return;
    if (!campaign_ || !doer_of(deed.action)) return request(deed.action);
    if (!campaign_->apply(deed.action)) return tell_situation_to(from);
    session_->tell(WarDeed{last_serial_, deed.action}, from);
}

void Leader::request(const WarAction& action) {
    if (std::holds_alternative<CallDraw>(action)) return call_draw();
    if (std::holds_alternative<Rematch>(action)) return rematch();
    const auto* pick = std::get_if<PickHero>(&action);
    if (!pick || !table().is_open || !table().has(pick->who) || rules_->heroes[pick->hero].id != pick->hero) return;
    Table changed = table();
    changed.chairs[index_of(pick->who)].contender.hero = pick->hero;
    host().set_table(std::move(changed));
}

std::shared_ptr<const ArenaList> Leader::arenas() {
    return library_of(context_).arenas.list();
}

void Leader::point_at(const SharedEntry& arena, bool /*is_chosen*/) {
    session_->tell(pick_of(arena, false));
}

void Leader::take_pick(Pc guest, const ArenaPick& pick) {
    if (!campaign_ || series_ || !campaign_->all_ready()) return;
    const War& war = campaign_->war();
    if (!table().played_at(guest).has(arena_chooser(war))) return;
    pointed_ = pick;
    session_->tell(pick, guest);
    if (!pick.is_final || packing_.is_pending()) return;
    if (const SharedEntry arena = pointed_arena()) return fight_in(arena->source);

    const auto pack_any = [folders = context_.folders, luck = Random{context_.seeds.next()}, known = arenas(),
                           needs = ArenaNeeds{needs_spring(war.terms), war.players.size()}] {
        const std::optional<LoadedArena> arena = draw_arena(folders, luck, needs, *known);
        if (!arena) throw FileError{{}, 0, "there is no arena that this war can be fought in"};
        return pack_cargo(arena->entry->name, false, {arena->entry->source}, folders);
    };
    send_cargo(pack_any, [this] { begin_war_round(); });
}

void Leader::offer_arenas() {
    if (!campaign_ || series_ || campaign_->in_round()) return;
    library_of(context_).arenas.tick();
    if (std::exchange(offered_, arenas()) != arenas()) session_->tell(menu_of(*offered_));
}

void Leader::tick() {
    ways_in_.tick();
    finish_packing();
    go_on_by_itself();
    offer_arenas();
    if (dialog_.expired()) mind_the_door();
    if (dialog_.expired()) mind_the_missing();
}

void Leader::on_mismatch() {
    go_home(context_);
    rest(true);
}

void Leader::mind_the_door() {
    const std::optional<Knock> knock = host().knock();
    if (!knock) return;
    const auto answer = [this, knock](bool may_enter) { return [=, this] { host().answer(*knock, may_enter); }; };
    dialog_ = open_dialog(
        context_, {.name = "knock",
                   .title = "Somebody asks to join",
                   .words = fmt::format("{}, at {}, has no code. Let them in only if you know who it is.",
                                        knock->name.empty() ? "A player" : knock->name, knock->host),
                   .choices = {{"No", "ui/icon_door", answer(false)}, {"Let them in", "ui/icon_check", answer(true)}},
                   .on_back = answer(false),
                   .is_moot = [this, line = knock->line] { return !host().knock() || host().knock()->line != line; }});
}

void Leader::mind_the_missing() {
    const std::optional<Pc> guest = host().missing();
    if (!guest || (!is_under_way() && (situation_.war || situation_.round > 0))) return;
    const std::string name = table().name_at(*guest);
    if (!is_under_way()) {
        context_.notices.post(name + " has left", "ui/icon_door");
        return go_home(context_);
    }
    const bool is_arena = !cargo_ || !cargo_->level()->floor || campaign_;
    if (is_arena && people_among(session_->controllers()).empty()) return stand_in_for(*guest);

    OnlineDialog dialog{.name = "missing",
                        .title = name + " has gone",
                        .words = "Play goes on where it was if they join again. You can wait for as long as you like.",
                        .choices = {{"Keep waiting", "ui/icon_hourglass"}},
                        .is_moot = [this, guest] { return host().missing() != guest; }};
    if (is_arena)
        dialog.choices.push_back({"Let a bot play for them", "ui/icon_bot", [this, guest] { stand_in_for(*guest); }});
    dialog.choices.push_back({series_ || lone_round_ ? "Stop here" : "Save and stop", "ui/icon_door", [this] {
                                  go_home(context_);
                                  rest(true);
                              }});
    dialog_ = open_dialog(context_, std::move(dialog));
}

void Leader::stand_in_for(Pc guest) {
    context_.notices.post(fmt::format("A bot plays for {} until they are back", table().name_at(guest)), "ui/icon_bot");
    host().stand_in_for(guest);
    if (campaign_ && !series_ && campaign_->all_ready()) go_to_arena(context_, campaign_);
}

std::unique_ptr<Host> listen_for_round(std::unique_ptr<Network> network, HostPlan plan, const HostedRound& round) {
    plan.table.pastime = Pastime::one_round;
    for (Participant who : round.setup.roster.participants())
        if (!round.guests.has(who))
            plan.table.chairs.push_back({{.bot = round.bots[who], .hero = round.setup.roster[who].loadout.hero}});
    settle_names(plan.table);
    plan.most_guests = round.guests.size();
    plan.find_hero = [rules = round.setup.tuning](std::string_view name) { return rules->heroes.find(name); };
    return std::make_unique<Host>(std::move(network), std::move(plan));
}

std::unique_ptr<Screen> host_round(Context& context, std::unique_ptr<Host> host, const Invitation& invitation,
                                   HostedRound round) {
    context.online = std::make_shared<Leader>(context, std::move(host), invitation, std::move(round));
    return make_lobby_screen(context);
}

} // namespace two_swords
