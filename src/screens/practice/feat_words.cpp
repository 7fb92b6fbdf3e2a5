#include "feat_words.hpp"

namespace two_swords {
namespace {

constexpr EnumArray<Feat, FeatWords> feat_words{{
    {Feat::long_chain,
     {"Gather ten fairies", "Touch the strays that come out of a spring, until your chain is ten long."}},
    {Feat::cut_chain, {"Cut a chain", "Swing at your rival's fairies. Tell the dummy to walk a chain around."}},
    {Feat::hit_from_behind, {"Strike from behind", "A hit in the back does half as much again."}},
    {Feat::block, {"Block a blow", "Hold the shield toward it. Tell the dummy to swing."}},
    {Feat::break_shield,
     {"Knock a shield down", "Strike it several times in quick succession. Tell the dummy to shield."}},
    {Feat::clash, {"Clash blades", "Swing just as your rival does, face to face."}},
    {Feat::dash, {"Dash", "Spend magic, and then hold the sword out as you run."}},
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

FeatWords words_of(Feat feat) {
    return feat_words[feat];
}

} // namespace two_swords
