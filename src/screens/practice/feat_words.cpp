#include "feat_words.hpp"

#include <fmt/format.h>

namespace two_swords {
namespace {

struct FeatRow {
    std::string_view title;
    std::string_view how; // With named blanks.
};

constexpr EnumArray<Feat, FeatRow> feat_rows{{
    {Feat::grow_blade,
     {"Grow your blade", "It gets longer and hits harder at every {fairies_per_rank} fairies in your chain."}},
    {Feat::long_chain,
     {"Gather ten fairies", "Touch the strays that come out of a spring, until your chain is ten long."}},
    {Feat::cut_chain, {"Cut a chain", "Swing at your rival's fairies. Tell the dummy to walk a chain around."}},
    {Feat::fling, {"Hit with a flung fairy", "Face your rival from a few steps away, hold Shield and press Bomb."}},
    {Feat::take_prize,
     {"Take a prize", "With a rival in the arena, a ring marks where one will land. Be there first."}},
    {Feat::raid,
     {"Raid a fallen chain",
      "Under Rules, let a fall end the round. Fell a rival who has fairies, and take those that stay."}},
    {Feat::leave_mist, {"Escape the mist", "{how_to_meet_mist}, let it reach you, and run for clear air."}},
    {Feat::hit_from_behind, {"Strike from behind", "A hit in the back does {behind_extra}% more."}},
    {Feat::block, {"Block a blow", "Hold the shield toward it. Tell the dummy to swing."}},
    {Feat::riposte,
     {"Block, and hit back",
      "Raise the shield just before a sword lands, and its owner staggers. Swing before they recover."}},
    {Feat::break_shield,
     {"Knock a shield down", "Strike it several times in quick succession. Tell the dummy to shield."}},
    {Feat::clash, {"Clash blades", "Swing just as your rival does, face to face."}},
    {Feat::strike_back,
     {"Give up your safety",
      "After a hit you flicker and are safe. Attack, and that ends at once. Tell the dummy to swing."}},
    {Feat::dash, {"Dash", "Spend magic, and then hold the sword out as you run."}},
    {Feat::land_dash, {"Land a dash", "Run your rival through. That ends your speed, so pick the moment."}},
    {Feat::exorcism, {"Drive out a spirit", "With a spirit on you, press magic behind the shield."}},
    {Feat::under_bridge, {"Walk under a bridge", "Whoever is on its deck cannot touch you."}},
    {Feat::throw_bomb, {"Throw a bomb", "Turn a fairy into a bomb, walk up to it, lift it and throw."}},
    {Feat::air_burst,
     {"Burst a bomb in mid-air",
      "Throw it late. Or, with the Bomber's Badge, keep the button held and let go as it flies."}},
    {Feat::light_arrow, {"Light an arrow", "With the bow, tap attack twice to shoot through a lit torch."}},
    {Feat::light_torch, {"Light a torch", "Shoot a burning arrow through one that is out."}},
    {Feat::reflect, {"Send an arrow back", "Meet it with the Bright Shield. Give a bot a bow."}},
    {Feat::plug_tube,
     {"Block a tube with a rock", "Lean on a rock as Yellow, or with the Iron Bracer, until it is inside."}},
    {Feat::throw_rock, {"Throw a rock", "Lift it with the Stone Gauntlet."}},
}};

} // namespace

FeatWords words_of(Feat feat, const Tuning& tuning) {
    const Variant* misty = tuning.mist_ticks == 0 ? variant_with_mist(tuning) : nullptr;
    const std::string mist =
        misty ? fmt::format("Under Rules, choose {}. Wait for the mist", misty->name) : "Wait for it";
    return {feat_rows[feat].title,
            fmt::format(fmt::runtime(feat_rows[feat].how), fmt::arg("fairies_per_rank", tuning.fairies_per_rank),
                        fmt::arg("behind_extra", tuning.behind_percent - 100), fmt::arg("how_to_meet_mist", mist))};
}

} // namespace two_swords
