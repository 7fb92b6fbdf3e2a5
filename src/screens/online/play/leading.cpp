// How the host takes everyone through a war, a quick match, a climb or one round.

#include "leader.hpp"
#include "online/menus/seating_plans.hpp"

#include "library/library.hpp"
#include "tower/climb_flow.hpp"

#include <two_swords/content/level_file.hpp>
#include <two_swords/match/match.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {

void Leader::send_cargo(Packing pack, std::function<void()> then) {
    when_packed_ = std::move(then);
    packing_ =
        background_of(context_).start([pack = std::move(pack)] { return std::make_shared<const Cargo>(pack()); });
}

void Leader::finish_packing() {
    try {
        const auto cargo = packing_.take();
        if (!cargo) return;
        if (!cargo_ || cargo_->mark != (*cargo)->mark) session_->tell((*cargo)->parcel);
        cargo_ = *cargo;
        when_packed_();
    } catch (const FileError& error) {
        context_.notices.warn(fmt::format("{} cannot be sent: {}", error.file().filename().string(), error.cause()));
        if (campaign_ && !series_) return announce_war(false);
        go_home(context_);
    }
}

void Leader::announce_war(bool is_round) {
    Table named = table();
    for (Participant who : campaign_->war().participants()) {
        Contender& contender = named.chairs.at(index_of(who)).contender;
        contender.name = campaign_->war().players[who].name;
        contender.hero = rules_->heroes[campaign_->war().players[who].hero].id;
    }
    if (named != table()) host().set_table(std::move(named));

    Situation situation{.war = campaign_->war()};
    for (Participant who : campaign_->war().participants())
        situation.ready.set(who, campaign_->is_ready(who));
    announce(std::move(situation), is_round);
    show_war();
}

void Leader::lead_war(War war) {
    library_of(context_).arenas.refresh();
    take_up(std::move(war));
    announce_war(false);
}

void Leader::lead_quick_match() {
    const Contenders contenders = contenders_at(table());
    take_up(make_quick_match(contenders, *rules_, context_.seeds.next()));
    series_->arenas.set_heroes(contenders.size());
    fight_on();
}

void Leader::fight_in(const LevelSource& source) {
    if (packing_.is_pending()) return;
    const auto pack = [source, folders = context_.folders] {
        return pack_cargo(load_level(source, folders).name, false, {source}, folders);
    };
    send_cargo(pack, [this] { begin_war_round(); });
}

// While the arena was being packed, somebody may have gone back to the shop.
void Leader::begin_war_round() {
    const War& war = campaign_->war();
    if (!series_ && !campaign_->all_ready()) return;
    if (cargo_->level()->floor || !is_offered(*cargo_->level(), war.terms, war.players.size()))
        throw FileError{cargo_->parcel.name, 0, "it does not suit this war"};
    wants_round_ = false;
    announce_war(true);
}

void Leader::go_on_by_itself() {
    if (packing_.is_pending()) return;
    if (lone_round_ && last_round_ == 0 && table().is_open && guests_awaited() == 0) return lead_lone_round();
    if (!campaign_ || campaign_->in_round()) return;
    for (Participant who : table().participants())
        if (table()[who].has_stand_in && !series_ && !campaign_->is_ready(who))
            act(context_, *campaign_, SetReady{who});

    if (!wants_round_ || victor(campaign_->war())) return;
    series_->arenas.tick();
    if (series_->arenas.is_barren()) {
        context_.notices.post("There is no arena with a spawn for each of you.", "ui/icon_warning");
        return go_home(context_);
    }
    if (series_->arenas.is_ready() && !session_->awaited() && !was_holding())
        fight_in(series_->arenas.take().entry->source);
}

void Leader::call_draw() {
    const SharedRound* round = session_->round().get();
    if (!round || std::ranges::any_of(round->rollback().confirmed().world().heroes, &Hero::fallen)) return;
    if (lone_round_) return lead_lone_round();
    if (!campaign_ || !campaign_->apply(CallDraw{})) return;
    note_draw();
    if (!series_) context_.storage.save_war(campaign_->war());
    announce_war(series_ != nullptr);
}

void Leader::rematch() {
    if (lone_round_ && session_->round() && !is_under_way()) return lead_lone_round();
    if (!campaign_ || !campaign_->apply(Rematch{})) return;
    series_ ? fight_on() : announce_war(false);
}

// Guests take the seats that were left for them in the order that they came, and the host's own keep theirs.
void Leader::lead_lone_round() {
    HostedRound& round = lone_round_.value();
    if (last_round_ > 0) ++round.setup.seed;
    Table seated = table();
    seated.is_open = false;
    std::vector<Chair> guests;
    std::ranges::copy_if(seated.chairs, std::back_inserter(guests),
                         [](const Chair& any) { return any.pc != Pc::host; });
    seated.chairs.clear();
    auto guest = guests.begin();
    for (Participant who : round.setup.roster.participants()) {
        HeroId& hero = round.setup.roster[who].loadout.hero;
        const Chair chair = round.guests.has(who) ? *guest++ : Chair{{.bot = round.bots[who]}};
        if (chose_hero_[chair.pc]) hero = chair.contender.hero;
        seated.chairs.emplace_back(chair).contender.hero = hero;
    }
    settle_names(seated);
    host().set_table(std::move(seated));

    const auto pack = [name = round.setup.level->name, source = round.source, folders = context_.folders] {
        return pack_cargo(name, false, {source}, folders);
    };
    send_cargo(pack, [this] {
        announce({.setup = bare_replay(Match{lone_round_->setup, {}}.recording())}, true);
        show_lone_round(lone_round_->setup);
    });
}

void Leader::lead_climb(const TowerEntry& entry, const Climb& climb) {
    const auto pack = [name = entry.tower.name, sources = entry.sources, folders = context_.folders] {
        return pack_cargo(name, true, sources, folders);
    };
    send_cargo(pack, [this, climb] {
        Tower tower = cargo_->tower;
        tower.id = climb.tower;
        context_.screens.push(go_on_climbing(context_, tower, climb));
    });
}

void Leader::tell_climb(const Climb& climb, bool is_playing) {
    announce({.climb = climb}, is_playing);
}

} // namespace two_swords
