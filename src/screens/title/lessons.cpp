#include "lessons.hpp"

#include "lesson_scenes.hpp"

#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

std::string in_seconds(Ticks time) {
    return counted((time + ticks_per_second / 2) / ticks_per_second, "second");
}

Lesson blocking_lesson() {
    return {"Wall them in",
            "Both chains stop both heroes. Leave yourself a way out: you cannot back through your own. Trapped? Push "
            "until it snaps.",
            &scenes::block};
}

Lesson gathering_lesson(const Tuning& rules) {
    return {"Gather it",
            fmt::format("Touch a stray and it follows you. The chain that you end a round with is banked{}",
                        rules.friend_percent > 0
                            ? " toward the war. Fairies that you bring along and get home again return with friends!"
                            : ", and a Fairies war goes to the first to bank enough."),
            &scenes::gather};
}

Lesson growing_lesson(const Tuning& rules) {
    return {
        "Grow your blade",
        fmt::format("For every {} that you lead, your sword reaches further and hits harder. At {} it is full grown.",
                    counted_fairies(rules.fairies_per_rank), rules.fairies_per_rank * rules.blade_ranks),
        &scenes::grow};
}

BookPage chain_page(const Tuning& rules) {
    const bool grows = rules.blade_ranks > 0;
    return {"The chain",
            grows ? "Your chain is your score, your sword and your bombs."
                  : "A long chain wins the war, and endangers the round.",
            {gathering_lesson(rules),
             grows ? growing_lesson(rules) : blocking_lesson(),
             {"Cut theirs",
              fmt::format("A sword, an arrow, a rock or a blast cuts a rival's chain{}. All behind the cut go stray, "
                          "for anyone to take.",
                          grows ? ", and their blade shrinks with it" : ""),
              &scenes::cut}}};
}

Lesson shield_lesson(const Tuning& rules) {
    const std::string stops = "Hold it to stop swings and arrows from the front. ";
    if (rules.stagger_ticks == 0)
        return {"Shield", stops + "You can turn behind it, but not walk.", &scenes::shield, PlayerAction::shield};
    return {"Shield", stops + "Raise it just in time, and your rival staggers!", &scenes::parry, PlayerAction::shield};
}

BookPage buttons_page(const Tuning& rules) {
    return {"Buttons",
            "",
            {{"Attack",
              "Swing your sword. Beside a bomb, lift it, and press again to throw. With a bow, tap twice to shoot.",
              &scenes::attack, PlayerAction::attack},
             {"Bomb", "The last fairy of your chain turns into a bomb, right where it is. No fairy, no bomb!",
              &scenes::bomb, PlayerAction::bomb},
             {"Magic", "Spend a charge on a burst of double speed. Hold Attack as you run to dash, sword first.",
              &scenes::magic, PlayerAction::magic},
             shield_lesson(rules)}};
}

BookPage fighting_page(const Tuning& rules) {
    BookPage page{"Fighting", rules.stagger_ticks > 0 && rules.fling_speed > 0_px
                                  ? "Block a sword, dash through a shield, and punish a fling that misses."
                                  : "Every attack leaves you open. Make it count."};
    if (rules.fling_speed > 0_px)
        page.lessons.push_back({"Fling a fairy",
                                "Hold Shield and press Bomb. Your last fairy flies straight ahead, and bursts on "
                                "whoever it meets. Each fling shortens your chain.",
                                &scenes::fling});
    if (rules.dash_ends_haste != 0)
        page.lessons.push_back({"One good dash",
                                "A dash goes through a shield. But once it lands your burst of speed is over, "
                                "and you are beside an angry rival.",
                                &scenes::dash});
    if (rules.attack_ends_safety != 0)
        page.lessons.push_back(
            {"Run or hit back",
             "After a hit you flicker for a moment, and no blow can hurt you. Attack, and that safety ends at once.",
             &scenes::safety});
    return page;
}

Lesson fall_lesson(const Tuning& rules) {
    if (rules.flee_percent == 0)
        return {"Scour the field",
                "When your rival falls, you have a few seconds to take their chain. Bombs still burn, though, and a "
                "second fall makes it a draw.",
                &scenes::scour};
    return {"Raid the fallen",
            fmt::format("When a hero falls, {}% of their chain flies safely home, as do any that were cut loose. Hurry "
                        "and take the rest. If you fall too, it is a draw.",
                        rules.flee_percent),
            &scenes::raid};
}

Lesson mist_lesson(const Tuning& rules, const Variant* misty) {
    const Ticks wait = (misty ? with_variants(rules, {misty->id}) : rules).mist_ticks;
    return {"Mind the mist",
            fmt::format(
                "{} mist rises after {}, and closes in on the middle. It drains the health of whoever is caught in it.",
                misty ? fmt::format("Under the {} rules, a", misty->name) : "A", in_seconds(wait)),
            &scenes::mist};
}

BookPage round_page(const Tuning& rules, const Variant* misty) {
    BookPage page{"A round", "Whoever hangs back gives the round away."};
    if (rules.prize_ticks > 0)
        page.lessons.push_back({"Race for the prize",
                                fmt::format("A ring marks where the next prize will land, as far from you as from your "
                                            "rival. The first to touch it gets {}{}.",
                                            rules.prize_fairies > 0 ? "fairies and " : "",
                                            rules.prize_gear != 0 ? "a piece of gear" : "treasure"),
                                &scenes::prize});
    if (rules.mist_ticks > 0 || misty)
        page.lessons.push_back(mist_lesson(rules, rules.mist_ticks > 0 ? nullptr : misty));
    if (!page.lessons.empty()) page.lessons.push_back(fall_lesson(rules));
    return page;
}

BookPage planes_page() {
    return {"Heights",
            "Tubes are covered ways. Inside one there is only room for a short stab.",
            {{"Stairs",
              "An arena has a low ground and a high ground. Stairs are the only way between them on foot, and nobody "
              "falls off an edge.",
              &scenes::stairs},
             {"Bridges",
              "You touch only what is on your own level. One hero can cross a bridge, chain and all, while the other "
              "walks under it.",
              &scenes::bridge},
             {"High ground",
              "Swords and arrows stay on their level, but what you throw flies over the edge and falls. Look up now "
              "and then.",
              &scenes::drop}}};
}

BookPage items_page(const Tuning& rules) {
    const std::string gems = rules.pouch_gems > 0
                                 ? fmt::format("For the shop. You can find up to {} in a round.", rules.pouch_gems)
                                 : "Spend them in the shop between rounds.";
    return {"Items",
            "Cut bushes and break rocks to find them. Rocks pay better.",
            {},
            {{"items/gem_5", "Gems", gems},
             {"items/heart", "Heart", "Heals one heart, which is four damage."},
             {"items/great_heart", "Great Heart", "One more heart, for this round."},
             {"items/arrows", "Arrows", "For the bow. Bushes hide them once you own one."},
             {"items/magic", "Magic", "One more charge, for one more burst of speed."},
             {"items/triad", "Triad", "Burns spirits away, and then nothing can hurt you."},
             {"items/vanish_hood", "Vanishing hood", "Hides you and your chain from your rival's view."},
             {"items/mystery", "Mystery box", "Any of the items above. Or a spirit."},
             {"glade/spring", "Fairy spring", "Where strays come from. Worth fighting over."}}};
}

BookPage spirits_page() {
    return {
        "Spirits",
        "Not all that drops is a gift. A spirit clings for a few seconds, and two can cling at once.",
        {},
        {{"items/jinxed", "Jinx", "Your sword sticks in its sheath. Bombs still work."},
         {"items/cursed", "Curse", "You drag along at half speed."},
         {"items/poisoned", "Poison", "Your health drains away, second by second."},
         {"items/mad", "Madness", "Your fairies turn into live bombs, one after another. Keep moving!"},
         {"items/shop_flask", "Cure: magic", "Hold Shield and press Magic to spend a charge on driving a spirit out."},
         {"items/triad", "Cure: the Triad", "It burns spirits away, and no new one takes hold while it shines."}}};
}

BookPage tricks_page(const Tuning& rules) {
    return {"Tricks",
            "Every hero has a gift. You may change hero between any two rounds.",
            {{"Play with fire",
              "Shoot an arrow through a lit torch. It hits harder, and sets bushes and tall grass alight, with whoever "
              "is hiding there.",
              &scenes::fire_arrow},
             {"Cross blades",
              fmt::format("Swing as your rival swings, and the blades clash with nobody hurt. Better still, get round "
                          "them: a blow from behind hurts {}% more.",
                          rules.behind_percent - 100),
              &scenes::clash}}};
}

BookPage crowd_page(const Tuning& rules) {
    BookPage page{"3 or 4", fmt::format("The last team standing wins.{}{}",
                                        rules.felling_heal_percent > 0 ? " Felling a foe heals you." : "",
                                        rules.fall_mist_closing_ticks > 0 ? " The first fall brings the mist." : "")};
    page.lessons.push_back(
        {"Partners",
         rules.partners_hurt == 0
             ? "Partners wear the same mark. They walk through each other's chains, and cannot hurt each other."
             : "Partners wear the same mark. Under these rules they hurt and block each other, as foes do.",
         &scenes::partners});
    if (rules.pass_reach > 0_px)
        page.lessons.push_back({"Pass a fairy",
                                "Beside your partner, Bomb hands them your last fairy instead of lighting it.",
                                &scenes::pass});
    if (rules.haunting_speed > 0_px)
        page.lessons.push_back(
            {"Haunt them",
             "Fall while others fight on, and you float as a wisp. Attack blows a gust that shoves your foes.",
             &scenes::gust});
    return page;
}

} // namespace

std::vector<BookPage> book_pages(const Tuning& rules, const Variant* misty) {
    const BookPage round = round_page(rules, misty);

    // The last page has room for one lesson that has no place on another.
    BookPage tricks = tricks_page(rules);
    if (round.lessons.empty())
        tricks.lessons.push_back(fall_lesson(rules));
    else if (rules.blade_ranks > 0)
        tricks.lessons.push_back(blocking_lesson());

    std::vector<BookPage> pages{chain_page(rules), buttons_page(rules), fighting_page(rules), round,
                                planes_page(),     items_page(rules),   spirits_page(),       tricks,
                                crowd_page(rules)};
    std::erase_if(pages, [](const BookPage& page) { return page.lessons.empty() && page.finds.empty(); });
    return pages;
}

} // namespace two_swords
