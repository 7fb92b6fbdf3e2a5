#include "support/catch.hpp"
#include "wars.hpp"

#include <two_swords/progress/shop.hpp>

using namespace two_swords;

namespace {

War war_with_gems(int gems) {
    War war = war_to(Contest::wins, 50);
    war.players[sun].gems = gems;
    return war;
}

} // namespace

TEST_CASE("each ware can be bought for exactly its price, and not for a gem less") {
    for (Ware ware : every<Ware>()) {
        INFO(name_of(ware));
        War war = war_with_gems(rules().prices[ware] - 1);
        war.players[sun].items[Item::bow] = ware == Ware::arrows ? 1 : 0;
        const War before = war;
        CHECK(why_not_buy(war, sun, ware, rules()) == ShopRefusal::too_dear);
        CHECK_FALSE(buy(war, sun, ware, rules()));
        CHECK(war == before);

        war.players[sun].gems = price_of(war, sun, ware, rules());
        CHECK(buy(war, sun, ware, rules()));
        CHECK(war.players[sun].gems == 0);
        CHECK(owned(war, sun, ware, rules()) > 0);
        CHECK(war.players[moon] == before.players[moon]);
    }
}

TEST_CASE("an item is bought once, and is then in the hero's hands") {
    for (Item item : {Item::bow, Item::badge, Item::bracer, Item::gauntlet, Item::bright_shield, Item::keen_sword}) {
        const Ware ware = *named<Ware>(name_of(item));
        War war = war_with_gems(999);
        REQUIRE(buy(war, sun, ware, rules()));
        CHECK(why_not_buy(war, sun, ware, rules()) == ShopRefusal::owned);
        CHECK(start_round(war).hero(sun).has(item));
    }
}

TEST_CASE("a bow comes with ten arrows, and more are sold only to those with a bow and room for them") {
    War war = war_with_gems(9999);
    CHECK(why_not_buy(war, sun, Ware::arrows, rules()) == ShopRefusal::needs_bow);
    buy(war, sun, Ware::bow, rules());
    CHECK(war.players[sun].arrows == 10);
    buy(war, sun, Ware::arrows, rules());
    CHECK(start_round(war).hero(sun).arrows == 20);
    while (buy(war, sun, Ware::arrows, rules())) {
    }
    CHECK(war.players[sun].arrows == rules().quiver_limit);
    CHECK(why_not_buy(war, sun, Ware::arrows, rules()) == ShopRefusal::quiver_full);
}

TEST_CASE("up to three flasks are sold, each one more charge in every round") {
    War war = war_with_gems(999);
    while (buy(war, sun, Ware::flask, rules())) {
    }
    CHECK(why_not_buy(war, sun, Ware::flask, rules()) == ShopRefusal::flasks_full);
    play_round(war, sun);
    CHECK(start_round(war).hero(sun).magic == rules().magic_charges + 3);
}

TEST_CASE("one Great Heart is sold between any two rounds, up to twelve hearts") {
    War war = war_with_gems(9999);
    for (int hearts = rules().start_hearts + 1; hearts < 12; ++hearts) {
        REQUIRE(buy(war, sun, Ware::great_heart, rules()));
        CHECK(starting_hearts(war, sun, rules()) == hearts);
        CHECK(why_not_buy(war, sun, Ware::great_heart, rules()) == ShopRefusal::one_heart_a_visit);
        play_round(war, sun);
    }
    REQUIRE(buy(war, sun, Ware::great_heart, rules()));
    play_round(war, sun);
    CHECK(why_not_buy(war, sun, Ware::great_heart, rules()) == ShopRefusal::hearts_full);
    CHECK(start_round(war).hero(sun).body.health == 12 * health_per_heart);
}

TEST_CASE("whatever the handicap, every Great Heart that is sold is one more heart") {
    for (int handicap = -largest_handicap; handicap <= largest_handicap; ++handicap) {
        War war = war_with_gems(9999);
        war.terms.handicap[sun] = handicap;
        if (handicap % 2 == 0) war.terms.variants = {"sudden_death"};
        int health = start_round(war).hero(sun).body.health;
        for (; buy(war, sun, Ware::great_heart, rules()); play_round(war, std::nullopt))
            REQUIRE(start_round(war).hero(sun).body.health == (health += health_per_heart));
        CHECK(health == 12 * health_per_heart);
    }
}

TEST_CASE("calling a draw does not earn another Great Heart") {
    War war = war_with_gems(999);
    buy(war, sun, Ware::great_heart, rules());
    war = after_a_round(war, CallDraw{}).war();
    CHECK(why_not_buy(war, sun, Ware::great_heart, rules()) == ShopRefusal::one_heart_a_visit);
}

TEST_CASE("the shop does not sell a bracer to someone with the gauntlet, unless it has a second use") {
    War war = war_with_gems(999);
    buy(war, sun, Ware::gauntlet, rules());
    CHECK_FALSE(why_not_buy(war, sun, Ware::bracer, rules()));
    war.terms.variants = {"classic"};
    CHECK(why_not_buy(war, sun, Ware::bracer, rules()) == ShopRefusal::outclassed);
}

TEST_CASE("each Great Heart costs its buyer more than the last, and the rival no more") {
    War war = war_with_gems(999);
    const int first = price_of(war, sun, Ware::great_heart, rules());
    buy(war, sun, Ware::great_heart, rules());
    play_round(war, sun);
    const int purse = war.players[sun].gems;
    REQUIRE(buy(war, sun, Ware::great_heart, rules()));
    CHECK(purse - war.players[sun].gems > first);
    CHECK(price_of(war, moon, Ware::great_heart, rules()) == first);
}

TEST_CASE("at the first visit there are gems enough for a choice of wares") {
    const War war = make_war({}, rules(), 7);
    CHECK(std::ranges::count_if(every<Ware>(), [&](Ware ware) { return !why_not_buy(war, sun, ware, rules()); }) >= 3);
}

TEST_CASE("under any variants, whatever the shop sells makes a difference to the hero") {
    for (unsigned bits = 0; bits < 1U << rules().variants.size(); ++bits) {
        for (Ware ware : every<Ware>()) {
            INFO(name_of(ware) << " with variants " << bits);
            War war = war_with_gems(999);
            for (std::size_t row = 0; row < rules().variants.size(); ++row)
                if (((bits >> row) & 1U) != 0) war.terms.variants.insert(rules().variants[row].id);
            const Hero before = start_round(war).hero(sun);
            if (!buy(war, sun, ware, rules())) continue;
            const Hero after = start_round(war).hero(sun);
            CHECK((after.items != before.items || after.arrows > before.arrows ||
                   after.body.health > before.body.health));
        }
    }
}
