// A war that is being waged. It owns the War, shows it to anyone, and changes it only by actions. It also knows what is
// not saved, because a war is always taken up again before a round: who is ready, and which arena is being fought in.
//
// The same War and the same actions always give the same Campaign.
#pragma once

#include <two_swords/progress/war.hpp>
#include <two_swords/progress/war_actions.hpp>

#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace two_swords {

class Campaign {
public:
    // `tuning` is the rules as loaded, with the war's mod.
    Campaign(War war, std::shared_ptr<const Tuning> tuning) : war_{std::move(war)}, tuning_{std::move(tuning)} {}

    const War& war() const { return war_; }
    const Tuning& tuning() const { return *tuning_; }
    bool is_ready(Participant who) const { return ready_.has(who); }
    bool all_ready() const;
    bool in_round() const { return arena_.has_value(); }

    // Nothing if it may be done.
    std::optional<WhyNot> why_not(const WarAction& action) const;

    // Returns false, and changes nothing, if it may not.
    bool apply(const WarAction& action);

    bool operator==(const Campaign&) const = default;

private:
    void perform(const PickHero& pick);
    void perform(const TakeName& naming);
    void perform(const BuyWare& purchase);
    void perform(const BringFairies& bring);
    void perform(const SetReady& readiness);
    void perform(const ChooseArena& choice);
    void perform(const CallDraw& draw);
    void perform(const EndRound& ending);
    void perform(const Rematch& again);

    War war_;
    std::shared_ptr<const Tuning> tuning_;
    Participants ready_;
    std::optional<std::string> arena_;
};

} // namespace two_swords
