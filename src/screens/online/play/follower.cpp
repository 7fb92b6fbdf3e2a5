// A guest's part in online play: it takes what the host sends, checks that it can be played, and goes there.

#include "online_play.hpp"

#include "library/library.hpp"
#include "online/menus/lobby_screen.hpp"
#include "online/menus/online_screen.hpp"
#include "tower/climb_flow.hpp"

#include <two_swords/authoring/bundling.hpp>
#include <two_swords/platform/dated_name.hpp>
#include <two_swords/platform/safe_write.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace two_swords {
namespace {

// One that this PC has too is shown with its picture.
SharedEntry entry_for(const ArenaMenu::Item& item, const ArenaList& own) {
    const auto same = std::ranges::find_if(own.arenas, [&](const SharedEntry& arena) {
        return is_picked_by({item.stem, item.pack}, *arena) && arena->playable() && arena->name == item.name &&
               arena->heroes == item.heroes && arena->has_spring == item.has_spring;
    });
    if (same != own.arenas.end()) return *same;
    return std::make_shared<const CatalogueEntry>(CatalogueEntry{item.stem, item.name, item.author, item.description,
                                                                 item.pack, item.width, item.height, item.heroes,
                                                                 item.has_spring});
}

class Follower final : public OnlinePlay {
public:
    Follower(Context& context, std::unique_ptr<Guest> guest, OnRecorded on_recorded)
        : OnlinePlay{context, std::move(guest), std::move(on_recorded)} {
        library_of(context).arenas.refresh();
    }

    void share(const WarAction& action) override { session_->tell(WarDeed{situation_.serial, action}); }
    void request(const WarAction& action) override { share(action); }

    std::shared_ptr<const ArenaList> arenas() override {
        const std::shared_ptr<const ArenaList>& own = library_of(context_).arenas.list();
        if (std::exchange(own_arenas_, own) == own) return arenas_;
        ArenaList list;
        for (const ArenaMenu::Item& item : menu_.items)
            list.arenas.push_back(entry_for(item, *own));
        return arenas_ = std::make_shared<const ArenaList>(std::move(list));
    }

    void point_at(const SharedEntry& arena, bool is_chosen) override { session_->tell(pick_of(arena, is_chosen)); }

    bool is_borrowing() const override { return borrows_level() || !borrowed_rules().empty(); }

    void keep_borrowed() override {
        try {
            for (const ModSource* rules : borrowed_rules()) {
                const std::filesystem::path file = unused_dated_name(context_.folders.data / "kept-rules", ".xml");
                write_file(file, rules->rules);
                context_.notices.post("The rules are saved as kept-rules/" + file.filename().string(), "editor/pack");
                kept_rules_.push_back(rules->rules);
            }
            if (!borrows_level()) return;
            install_pack(cargo_->parcel.name, cargo_->parcel.bytes, context_.folders);
            kept_levels_.insert(cargo_->mark);
            context_.notices.post(cargo_->parcel.name + " is now among your levels.", "editor/pack");
            look_at_levels_again(context_);
        } catch (const FileError& error) {
            context_.notices.warn("Not kept: it " + error.cause());
        }
    }

private:
    Guest& guest() { return static_cast<Guest&>(*session_); }
    bool borrows_level() const { return cargo_ && !cargo_->parcel.is_shipped && !kept_levels_.contains(cargo_->mark); }

    std::vector<const ModSource*> borrowed_rules() const {
        std::vector<const ModSource*> rules;
        if (hosts_rules_.changes) rules.push_back(&*hosts_rules_.changes);
        if (campaign_ && campaign_->war().terms.mod) rules.push_back(&*campaign_->war().terms.mod);
        std::erase_if(rules,
                      [this](const ModSource* each) { return std::ranges::count(kept_rules_, each->rules) > 0; });
        return rules;
    }

    bool can_read() const override { return !unpacking_.is_pending(); }

    void read(Letter letter) override {
        try {
            std::visit([this](auto& message) { this->take(std::move(message)); }, letter.message);
        } catch (const FileError& error) {
            give_up("What the host has sent cannot be played: " + error.cause());
        }
    }

    template <typename Other>
    void take(const Other& /*message*/) {}
    void take(ArenaPick pick) { pointed_ = std::move(pick); }

    void take(ArenaMenu menu) {
        menu_ = std::move(menu);
        own_arenas_.reset();
    }

    void take(HostsRules rules) {
        rules_ = unpack_rules(rules, context_.folders);
        hosts_rules_ = std::move(rules);
        learn_skins(context_.gfx, *rules_);
    }

    void take(Parcel parcel) {
        unpacking_ = background_of(context_).start([parcel = std::move(parcel), folders = context_.folders]() mutable {
            return std::make_shared<const Cargo>(unpack_cargo(std::move(parcel), folders));
        });
    }

    // The table may have changed again since it was sent, and then another is on its way.
    void take(Situation situation) {
        const bool is_over = !situation.war && !situation.climb && situation.setup.empty();
        if (is_over && is_under_way())
            context_.notices.post(table().name_at(Pc::host) + " has stopped the game", "ui/icon_flag");
        situation_ = std::move(situation);
        const auto heroes = static_cast<int>(table().chairs.size());
        if (situation_.war && situation_.war->players.size() == heroes) return follow_war();
        put_down();
        if (situation_.climb && heroes == 2) return follow_climb();
        if (!situation_.setup.empty()) {
            Setup setup = parse_replay(situation_.setup, "its round", context_.folders).setup;
            if (setup.roster.size() == heroes) return follow_lone_round(std::move(setup));
        }
        if (context_.screens.empty() || context_.screens.top().name() != lobby_name)
            context_.screens.replace_all(make_lobby_screen(context_));
    }

    static void require(bool is_fit) {
        if (!is_fit) throw FileError{{}, 0, "its level does not suit its game"};
    }

    void follow_war() {
        const War& war = *situation_.war;
        if (situation_.round > 0)
            require(cargo_ && !cargo_->level()->floor && !victor(war) &&
                    is_offered(*cargo_->level(), war.terms, war.players.size()));
        if (campaign_ && campaign_->in_round() && war.called_draws > campaign_->war().called_draws) note_draw();
        take_up(war);
        for (Participant who : war.participants())
            campaign_->apply(SetReady{who, situation_.ready.has(who) || situation_.round > 0});
        show_war();
    }

    void follow_climb() {
        require(cargo_ && cargo_->parcel.is_tower && situation_.climb->partner);
        Tower tower = cargo_->tower;
        tower.id = situation_.climb->tower;
        context_.screens.replace_all(make_lobby_screen(context_));
        context_.screens.push(go_along_climbing(context_, tower, *situation_.climb, situation_.round > 0));
    }

    void follow_lone_round(Setup setup) {
        require(cargo_ && situation_.round > 0 && setup.mode != Mode::practice);
        const Level& level = *cargo_->level();
        require(level.floor ? is_pair(setup.roster) : setup.roster.size() <= level.spawns.size());
        show_lone_round(std::move(setup));
    }

    void apply(Pc /*from*/, const WarDeed& deed) override {
        if (campaign_ && deed.situation >= situation_.serial && doer_of(deed.action)) campaign_->apply(deed.action);
    }

    void tick() override {
        if (const std::optional<std::string>& ending = guest().ending()) return give_up(*ending);
        try {
            if (auto cargo = unpacking_.take()) cargo_ = std::move(*cargo);
        } catch (const FileError& error) {
            give_up("The host's level cannot be played: " + error.cause());
        }
    }

    void on_mismatch() override { context_.screens.replace_all(make_lobby_screen(context_)); }

    void give_up(const std::string& why) {
        go_to_title(context_);
        context_.screens.push(make_online_screen_after(context_, why));
    }

    HostsRules hosts_rules_;
    Job<std::shared_ptr<const Cargo>> unpacking_;
    ArenaMenu menu_;
    std::shared_ptr<const ArenaList> own_arenas_; // As they were when `arenas_` was made.
    std::shared_ptr<const ArenaList> arenas_;
    std::set<std::uint64_t> kept_levels_;
    std::vector<std::string> kept_rules_;
};

} // namespace

std::unique_ptr<Screen> follow_host(Context& context, std::unique_ptr<Guest> guest, OnRecorded on_recorded) {
    context.online = std::make_shared<Follower>(context, std::move(guest), std::move(on_recorded));
    return make_lobby_screen(context);
}

} // namespace two_swords
