#include "practice_kit.hpp"

#include "feat_words.hpp"
#include "war/select/hero_roster.hpp"

#include <two_swords/ui/cast.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

#include <bit>

namespace two_swords {
namespace {

constexpr Rect kit_panel = dialog_area(500, 214).moved({0, 12});
constexpr Rect kit_inside = panel_interior(kit_panel);
constexpr Rect kit_rows{kit_inside.x + 6, kit_inside.y + 34, 290, 8 * row_height};
constexpr Rect kit_card{kit_rows.right() + 10, kit_rows.y - 4, kit_inside.right() - kit_rows.right() - 12,
                        kit_rows.h + 4};

constexpr Rect kit_tab(KitPage page) {
    return {kit_inside.x + 4 + static_cast<int>(page) * 79, kit_inside.y + 4, 77, 20};
}

struct Titled {
    const char* title;
    const char* help;
};

constexpr EnumArray<KitPage, const char*> kit_page_titles{{
    {KitPage::hero, "Hero"},
    {KitPage::items, "Items"},
    {KitPage::statuses, "Statuses"},
    {KitPage::rival, "Rival"},
    {KitPage::rules, "Rules"},
    {KitPage::to_try, "To try"},
}};
constexpr EnumArray<DummyOrder, Titled> order_words{{
    {DummyOrder::stand, {"Stand still", "The dummy takes whatever comes."}},
    {DummyOrder::shield, {"Shield", "It never turns, so try its back."}},
    {DummyOrder::swing, {"Swing", "It swings steadily: block it, or meet its blade."}},
    {DummyOrder::walk, {"Walk a chain", "It walks in laps, and finds new fairies if you cut them all."}},
}};

class KitScreen final : public Screen {
public:
    KitScreen(Context& context, PracticeKit& kit, KitPage page)
        : context_{context}, kit_{kit}, practice_{kit.practice}, page_{page},
          menu_{context,
                {.area = kit_rows, .rows = [this] { return rows(); }, .back = [this] { context_.screens.pop(); }}} {}

    std::string_view name() const override { return "practice_kit"; }
    bool covers() const override { return false; }

    bool handle(const SDL_Event& event) override {
        if (const auto pointing = pointer_.read(event); pointing && pointing->gesture == Gesture::click)
            for (KitPage page : every<KitPage>())
                if (kit_tab(page).contains(pointing->at)) turn_to(page);
        return menu_.handle(event);
    }

    void tick() override {
        ++age_;
        const MenuInput input = context_.input.menu();
        if (input.magic != input.shield)
            turn_to(stepped(page_, input.shield ? 1 : -1));
        else
            menu_.tick(input.pause ? MenuInput{.back = true} : input);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_veil(ui);
        draw_panel(ui, kit_panel, "Practice");
        for (KitPage page : every<KitPage>())
            draw_button(ui, kit_tab(page), kit_page_titles[page], page == page_);
        menu_.draw(ui);
        draw_card(ui);
        std::vector<Hint> hints = menu_.hints("Resume");
        hints.insert(hints.end() - 1, {hint(context_.input, PlayerAction::shield, "Next page"),
                                       hint(context_.input, PlayerAction::magic, "Previous")});
        draw_hint_bar(ui, hints);
    }

private:
    const World& world() const { return practice_.world(); }

    // Whom the page is about.
    Participant subject() const {
        if (!world().has_hero(Participant::two)) return Participant::one;
        if (page_ == KitPage::items || page_ == KitPage::statuses) return receiver_;
        return page_ == KitPage::rival ? Participant::two : Participant::one;
    }
    HeroLook look() const { return cast_of(world())[subject()]; }

    void turn_to(KitPage page) {
        page_ = page;
        menu_.set_cursor(0);
        context_.audio.play(Cue::move);
    }

    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all;
        if (page_ == KitPage::rival) add_partner_rows(all);
        if (page_ == KitPage::hero || (page_ == KitPage::rival && world().has_hero(Participant::two)))
            add_hero_rows(all);
        if (page_ == KitPage::hero) all.push_back(time_row());
        if (page_ == KitPage::items) add_item_rows(all);
        if (page_ == KitPage::statuses) add_status_rows(all);
        if (page_ == KitPage::rules) add_rule_rows(all);
        if (page_ == KitPage::to_try) add_feat_rows(all);
        return all;
    }

    void add_partner_rows(std::vector<MenuRow>& all) {
        all.push_back(
            with_help(choice_row("Rival", "ui/icon_target", std::string{partner_name(practice_.partner())},
                                 [this](int step) { practice_.set_partner(stepped(practice_.partner(), step)); }),
                      "Nobody, a dummy that takes orders, or a bot. The arena is reset when a rival comes or goes."));
        if (practice_.partner() != Partner::dummy) return;
        const Titled order = order_words[practice_.order()];
        all.push_back(with_help(choice_row("Orders", "ui/icon_flag", order.title,
                                           [this](int step) { practice_.set_order(stepped(practice_.order(), step)); }),
                                order.help));
    }

    void add_hero_rows(std::vector<MenuRow>& all) {
        const Hero& hero = world().hero(subject());
        const Gift& gift = world().gift_of(hero);
        all.push_back(with_help(choice_row("Hero", look().icon(), hero_title(gift),
                                           [this, &hero](int step) {
                                               practice_.set_hero(hero.who,
                                                                  world().tuning->heroes.after(hero.id, step));
                                           }),
                                gift.words));
        const int counts = world().tuning->chain_limit + 1;
        all.push_back(with_help(choice_row("Fairies", "ui/icon_fairy", std::to_string(hero.chain.size()),
                                           [this, &hero, counts](int step) {
                                               practice_.set_fairies(hero.who,
                                                                     stepped(hero.chain.size(), step, counts));
                                           }),
                                "Each is a link in the chain, and a bomb in waiting."));
        all.push_back(with_help(action_row("Fill up", "ui/icon_heart", [this, &hero] { practice_.refresh(hero.who); }),
                                "Full health and magic, and a full quiver for a bow."));
    }

    MenuRow time_row() {
        return with_help(choice_row("Time", "ui/icon_hourglass", kit_.pace.label(),
                                    [this](int step) { kit_.pace.shift(step, Pace::normal); }),
                         "Slow everything down, to see how a move works.");
    }

    void add_receiver_row(std::vector<MenuRow>& all) {
        if (!world().has_hero(Participant::two)) return;
        all.push_back(
            with_help(choice_row("Give to", look().icon(), receiver_ == Participant::one ? "You" : "Your rival",
                                 [this](int) { receiver_ = opponent_of(receiver_); }),
                      "Whatever you can have, so can your rival."));
    }

    void add_item_rows(std::vector<MenuRow>& all) {
        add_receiver_row(all);
        for (Item item : every<Item>()) {
            const Ware ware = ware_of(item);
            const int held = world().hero(subject()).items[item];
            all.push_back(
                with_help(tick_row(fmt::format("{}{}", row_of(ware).name, held > 1 ? fmt::format(" ×{}", held) : ""),
                                   std::string{row_of(ware).icon}, held > 0,
                                   [this, item] { practice_.toggle_item(subject(), item); }),
                          ware_help(ware, *world().tuning)));
        }
    }

    void add_status_rows(std::vector<MenuRow>& all) {
        add_receiver_row(all);
        for (Status status : every<Status>())
            all.push_back(
                with_help(tick_row(std::string{row_of(status).name}, fmt::format("items/status_{}", name_of(status)),
                                   world().hero(subject()).has(status),
                                   [this, status] { practice_.toggle_status(subject(), status); }),
                          std::string{row_of(status).help}));
    }

    void add_rule_rows(std::vector<MenuRow>& all) {
        const Variant* variant = practice_.variant();
        const int choices = static_cast<int>(world().tuning->variants.size()) + 1;
        all.push_back(with_help(choice_row("Rules", "ui/icon_book", variant ? variant->name : "Usual",
                                           [this, choices](int step) {
                                               practice_.set_variant_number(
                                                   stepped(practice_.variant_number(), step, choices));
                                           }),
                                variant ? variant->help : "Try any variant here. A change resets the arena."));
        const bool counts = practice_.do_falls_count();
        all.push_back(with_help(choice_row("A fall", "ui/icon_skull", counts ? "Ends the round" : "Does not count",
                                           [this, counts](int) { practice_.set_falls_count(!counts); }),
                                counts ? "The survivor raids the fallen chain, and then the arena is reset."
                                       : "Whoever falls gets straight up."));
    }

    void add_feat_rows(std::vector<MenuRow>& all) const {
        const Feats offered = kit_.offered();
        for (Feat feat : every<Feat>()) {
            if (!offered.has(feat)) continue;
            const FeatWords words = words_of(feat, *world().tuning);
            all.push_back({.look = {std::string{words.title}, kit_.feats.has(feat) ? "ui/tick_on" : "ui/tick_off"},
                           .help = words.how});
        }
    }

    void draw_picture(const Ui& ui, Rect well) const {
        const int item = menu_.cursor() - (world().has_hero(Participant::two) ? 1 : 0);
        if (page_ == KitPage::to_try) {
            draw_icon(ui, "ui/icon_cup", well.centre() - Point{0, 8}, {.scale = 3});
            ui.text.draw(kit_.score(), {well.centre().x, well.bottom() - 12},
                         {Face::bold, colours::gold, Align::centre});
        } else if (page_ == KitPage::rules) {
            const Variant* variant = practice_.variant();
            draw_icon(ui, fmt::format("ui/icon_{}", variant ? name_of(variant->icon) : "book"), well.centre(),
                      {.scale = 3});
        } else if (page_ == KitPage::items && item >= 0) {
            draw_icon(ui, fmt::format("items/shop_{}", name_of(every<Item>().at(item))), well.centre(), {.scale = 2});
        } else if (page_ == KitPage::rival && !world().has_hero(Participant::two)) {
            draw_icon(ui, "ui/icon_target", well.centre(), {.tint = colours::faint, .scale = 3});
        } else {
            draw_portrait(ui, well.corner(), look());
        }
    }

    void draw_card(const Ui& ui) const {
        draw_frame(ui, kit_card, Frame::parchment);
        const Rect well{kit_card.centre().x - portrait_size / 2, kit_card.y + 12, portrait_size, portrait_size};
        draw_frame(ui, well.grown(4), Frame::small, subject());
        draw_picture(ui, well);
        ui.text.draw_wrapped(menu_.current().help, {kit_card.x + 12, well.bottom() + 12, kit_card.w - 24, 50},
                             {Face::plain, colours::sepia, Align::centre, TextEdge::none});
    }

    Context& context_;
    PracticeKit& kit_;
    Practice& practice_;
    KitPage page_;
    Menu menu_;
    Pointer pointer_;
    Participant receiver_ = Participant::one;
    Ticks age_ = 0;
};

} // namespace

std::string PracticeKit::score() const {
    const unsigned all = offered().bits;
    return fmt::format("{} of {}", std::popcount(feats.bits & all), std::popcount(all));
}

std::string_view partner_name(Partner partner) {
    constexpr EnumArray<Partner, std::string_view> names{{
        {Partner::nobody, "Nobody"},
        {Partner::dummy, "Dummy"},
        {Partner::easy_bot, "Easy bot"},
        {Partner::normal_bot, "Normal bot"},
        {Partner::hard_bot, "Hard bot"},
    }};
    return names[partner];
}

std::unique_ptr<Screen> make_kit_screen(Context& context, PracticeKit& kit, KitPage page) {
    return std::make_unique<KitScreen>(context, kit, page);
}

} // namespace two_swords
