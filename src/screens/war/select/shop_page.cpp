#include "booth.hpp"
#include "select_advice.hpp"

#include <two_swords/progress/shop.hpp>
#include <two_swords/ui/choice_grid.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

class ShopPage final : public BoothPage {
public:
    explicit ShopPage(const Booth& booth) : booth_{booth}, shelf_{shelf_in(booth)} {}

    void point(const Pointing& pointing) override {
        if (pointing.gesture == Gesture::click && shelf_.arrow_area().contains(pointing.at))
            return move_to(shelf_.on_next_page(cursor_));
        const std::optional<int> index = shelf_.index_at(pointing.at, cursor_);
        if (!index) return;
        move_to(*index);
        if (pointing.gesture == Gesture::click) choose();
    }

    void tick(const MenuInput& input) override {
        if (thanking_ > 0) --thanking_;
        if (input.back)
            leave();
        else if (input.confirm)
            choose();
        else if (input.move)
            move_to(shelf_.all.moved(cursor_, *input.move));
    }

    void draw(const Ui& ui) const override {
        if (!booth_.is_small()) draw_counter(ui);
        for (Ware each : every<Ware>())
            if (shelf_.is_shown(static_cast<int>(each), cursor_)) draw_ware(ui, each);
        if (shelf_.is_shown(way_out, cursor_)) draw_door(ui);
        if (!shelf_.arrow_area().empty()) draw_arrow(ui, shelf_.arrow_area().centre(), Direction::down);
        draw_frame(ui, shelf_.area(cursor_).grown(2), Frame::ring, booth_.who);
        draw_label(ui);
    }

    std::vector<Hint> hints() const override {
        return menu_hints(booth_.context.input, "Browse", cursor_ == way_out ? "Choose" : "Buy", "Leave",
                          booth_.seat());
    }

private:
    enum class Mood : std::uint8_t { greeting, offering, refusing };

    static constexpr int way_out = count_of<Ware>;

    // A small booth has one shelf, and no room for the keeper.
    static PagedGrid shelf_in(const Booth& booth) {
        const Rect body = booth.body();
        if (booth.is_small()) return {{{body.x - 2, body.y + 3, 28, 41}, 1, 10, way_out + 1}, 1};
        return {{{body.x, body.y + 76, 52, 56}, 6, 5, way_out + 1}, 2};
    }

    Ware ware() const { return every<Ware>().at(cursor_); }
    std::optional<ShopRefusal> refusal(Ware which) const {
        return why_not_buy(booth_.war(), booth_.who, which, booth_.tuning());
    }

    void move_to(int index) {
        if (index == cursor_) return;
        cursor_ = index;
        thanking_ = 0;
        mood_ = Mood::offering;
        booth_.sound(Cue::move);
    }

    void leave() {
        booth_.sound(Cue::back);
        close();
    }

    void choose() {
        if (cursor_ == way_out) return leave();
        const bool sold = booth_.act(BuyWare{booth_.who, ware()});
        thanking_ = sold ? 90 : 0;
        mood_ = sold ? Mood::offering : Mood::refusing;
        booth_.sound(sold ? Cue::buy : Cue::refuse);
    }

    std::string greeting() const {
        if (wares_within_means(booth_) == 0) return "Hoo! Welcome. Have a look.";
        return fmt::format("Hoo! You have {} to spend.", counted(booth_.player().gems, "gem"));
    }

    std::string patter() const {
        if (thanking_ > 0) return "Hoo! A wise choice.";
        if (cursor_ == way_out) return "Come back in one piece.";
        if (mood_ == Mood::greeting) return greeting();
        // A price is no news to a short purse until its owner tries to buy.
        const auto why = refusal(ware());
        if (why && (why != ShopRefusal::too_dear || mood_ == Mood::refusing)) return fmt::format("{}.", explain(*why));
        return fmt::format("Yours for {} gems.", price_of(booth_.war(), booth_.who, ware(), booth_.tuning()));
    }

    void draw_counter(const Ui& ui) const {
        const Point corner = booth_.body().corner() + Point{0, 2};
        const Sprite& shop = ui.gfx.sprite("scenes/shop");
        ui.gfx.outline(Rect{corner.x, corner.y, shop.first.w, shop.first.h}.grown(1), colours::ink);
        ui.gfx.draw(shop, corner);
        const bool eyes_shut = thanking_ > 0 || ui.age % 200 < 8;
        ui.gfx.draw(ui.gfx.sprite("scenes/keeper"), corner + Point{50, 59 - thanking_ / 8 % 2}, eyes_shut ? 1 : 0);

        const std::string words = patter();
        const Rect bubble{corner.x + 80, corner.y + 34, std::min(ui.text.width(words) + 20, 200), 21};
        draw_frame(ui, bubble, Frame::parchment);
        ui.gfx.draw(ui.gfx.sprite("ui/speech_tail"), {bubble.x, bubble.centre().y});
        ui.text.draw_in(words, bubble.grown(-6), {Face::plain, colours::sepia, Align::centre, TextEdge::none});
    }

    void draw_ware(const Ui& ui, Ware which) const {
        const Rect card = shelf_.area(static_cast<int>(which));
        const std::optional<ShopRefusal> why = refusal(which);
        const int count = owned(booth_.war(), booth_.who, which, booth_.tuning());
        draw_frame(ui, card, why ? Frame::inset : Frame::button);
        draw_icon(ui, fmt::format("items/shop_{}", name_of(which)),
                  card.centre() - Point{0, booth_.is_small() ? 5 : 8});
        const Point foot{card.centre().x, card.bottom() - (booth_.is_small() ? 11 : 15)};
        if (why == ShopRefusal::owned) return draw_icon(ui, "ui/icon_check", foot + Point{0, 3});
        const Colour colour = !why ? colours::bright : why == ShopRefusal::too_dear ? colours::bad : colours::faint;
        const std::string price = std::to_string(price_of(booth_.war(), booth_.who, which, booth_.tuning()));
        if (booth_.is_small())
            ui.text.draw(price, foot, {Face::bold, colour, Align::centre});
        else
            draw_labelled(ui, "items/hud_gem", price, foot, {Face::bold, colour, Align::centre});
        if (count > 0)
            ui.text.draw(fmt::format("×{}", count), {card.right() - 4, card.y + 5},
                         {Face::plain, colours::good, Align::right, TextEdge::outline});
    }

    void draw_door(const Ui& ui) const {
        const Rect door = shelf_.area(way_out);
        draw_frame(ui, door, Frame::inset);
        if (booth_.is_small()) return draw_icon(ui, "ui/icon_door", door.centre());
        draw_icon(ui, "ui/icon_door", door.centre() + Point{0, -8});
        ui.text.draw("Leave", {door.centre().x, door.bottom() - 15}, {Face::bold, colours::parchment, Align::centre});
    }

    void draw_label(const Ui& ui) const {
        const Rect body = booth_.body();
        const Rect label =
            booth_.is_small() ? Rect{body.x, body.y + 47, body.w, 66} : Rect{body.x, body.bottom() - 76, body.w, 72};
        const Rect words = booth_.is_small() ? Rect{label.x + 11, label.y + 9, label.w - 22, 34}
                                             : Rect{label.x + 70, label.y + 12, label.w - 80, 34};
        const bool leaving = cursor_ == way_out;
        draw_frame(ui, label, Frame::parchment);
        if (!booth_.is_small())
            draw_icon(ui, leaving ? "ui/icon_purse" : fmt::format("items/shop_{}", name_of(ware())),
                      {label.x + 36, label.centre().y}, {.scale = 2});
        const int taken = ui.text.draw(leaving ? "Short of gems?" : row_of(ware()).name, words.corner(),
                                       {.face = Face::heading, .colour = colours::sepia, .edge = TextEdge::none});
        if (booth_.is_small() && mood_ != Mood::greeting && !leaving)
            ui.text.draw_in(patter(), {words.x + taken + 6, words.y, words.w - taken - 6, 12},
                            {Face::plain, colours::sepia, Align::right, TextEdge::none});
        ui.text.draw_wrapped(
            leaving ? "They hide in bushes and rocks, and every round pays a few. What you buy lasts the whole war."
                    : ware_help(ware(), rules_of(booth_.war(), booth_.tuning())),
            words.moved({0, booth_.is_small() ? 16 : 18}), {.colour = colours::sepia, .edge = TextEdge::none});
    }

    Booth booth_;
    PagedGrid shelf_;
    int cursor_ = 0;
    Ticks thanking_ = 0;
    Mood mood_ = Mood::greeting;
};

} // namespace

std::unique_ptr<BoothPage> make_shop_page(const Booth& booth) {
    return std::make_unique<ShopPage>(booth);
}

} // namespace two_swords
