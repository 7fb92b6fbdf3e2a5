// A practice round, and all that its menu can do to it. The person is participant one. It is a value, so a copy is a
// saved moment. Heroes, items and fairies that are given last through a reset.
#pragma once

#include <two_swords/match/dummy.hpp>
#include <two_swords/match/match.hpp>

namespace two_swords {

// The last three are in the order of Skill.
enum class Partner : std::uint8_t { nobody, dummy, easy_bot, normal_bot, hard_bot };
constexpr auto enum_names(Partner) {
    return name_list("nobody", "dummy", "easy_bot", "normal_bot", "hard_bot");
}

class Practice {
public:
    // `setup` gives the level, tuning, seed and a roster of two.
    Practice(Setup setup, Partner partner);

    const Events& advance(Command command);
    void reset();

    // Starts afresh on another level, where the hero stands now if there is still room for them there.
    void change_level(std::shared_ptr<const Level> level);

    const Match& match() const { return match_; }
    const World& world() const { return match_.world(); }

    Partner partner() const { return partner_; }
    // Resets, if a rival comes or goes.
    void set_partner(Partner partner);

    DummyOrder order() const { return order_; }
    void set_order(DummyOrder order) { order_ = order; }

    // Variants are numbered from 1, and 0 is none. Changing it resets.
    int variant_number() const { return variant_number_; }
    void set_variant_number(int number);
    const Variant* variant() const; // Null for none.

    // If so the round is played as a duel is, scour and all, and so can be over. Changing it resets.
    bool do_falls_count() const { return setup_.mode == Mode::duel; }
    void set_falls_count(bool count);

    // The new hero starts at the spawn.
    void set_hero(Participant who, HeroId hero);
    void set_fairies(Participant who, int count);
    // Gives one more, or takes all away if no more can be held.
    void toggle_item(Participant who, Item item);
    void toggle_status(Participant who, Status status);
    // Fills health, magic and any quiver.
    void refresh(Participant who);

private:
    void restock_dummy();
    void lift_spent_mist();

    std::shared_ptr<const Tuning> usual_rules_;
    int variant_number_ = 0;
    Setup setup_;
    Partner partner_;
    DummyOrder order_ = DummyOrder::stand;
    Match match_;
};

} // namespace two_swords
