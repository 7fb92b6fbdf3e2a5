#include "select_advice.hpp"
#include "select_half.hpp"

#include <two_swords/progress/shop.hpp>
#include <two_swords/ui/choice_grid.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

class ShopPage final : public HalfPage {
public:
    explicit ShopPage(const SelectHalf& half)
        : half_{half}, shelf_{{{half.body().x, half.body().y + 76, 52, 56}, 6, 5, way_out + 1}, 2} {}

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
        draw_counter(ui);
        for (Ware each : every<Ware>())
            if (shelf_.is_shown(static_cast<int>(each), cursor_)) draw_ware(ui, each);
        if (shelf_.is_shown(way_out, cursor_)) draw_door(ui);
        if (!shelf_.arrow_area().empty()) draw_arrow(ui, shelf_.arrow_area().centre(), Direction::down);
        draw_frame(ui, shelf_.area(cursor_).grown(2), Frame::ring, half_.who);
        draw_label(ui);
    }

    std::vector<Hint> hints() const override {
        return menu_hints(half_.context.input, "Browse", cursor_ == way_out ? "Choose" : "Buy", "Leave", half_.seat());
    }

private:
    enum class Mood : std::uint8_t { greeting, offering, refusing };

    static constexpr int way_out = count_of<Ware>;

    Ware ware() const { return every<Ware>().at(cursor_); }
    std::optional<ShopRefusal> refusal(Ware which) const {
        return why_not_buy(half_.war(), half_.who, which, half_.tuning());
    }

    void move_to(int index) {
        if (index == cursor_) return;
        cursor_ = index;
        thanking_ = 0;
        mood_ = Mood::offering;
        half_.sound(Cue::move);
    }

    void leave() {
        half_.sound(Cue::back);
        close();
    }

    void choose() {
        if (cursor_ == way_out) return leave();
        const bool sold = half_.campaign.apply(BuyWare{half_.who, ware()});
        thanking_ = sold ? 90 : 0;
        mood_ = sold ? Mood::offering : Mood::refusing;
        half_.sound(sold ? Cue::buy : Cue::refuse);
    }

    std::string greeting() const {
        if (wares_within_means(half_) == 0) return "Hoo! Welcome. Have a look.";
        return fmt::format("Hoo! You have {} to spend.", counted(half_.player().gems, "gem"));
    }

    std::string patter() const {
        if (thanking_ > 0) return "Hoo! A wise choice.";
        if (cursor_ == way_out) return "Come back in one piece.";
        if (mood_ == Mood::greeting) return greeting();
        // A price is no news to a short purse until its owner tries to buy.
        const auto why = refusal(ware());
        if (why && (why != ShopRefusal::too_dear || mood_ == Mood::refusing)) return fmt::format("{}.", explain(*why));
        return fmt::format("Yours for {} gems.", price_of(half_.war(), half_.who, ware(), half_.tuning()));
    }

    void draw_counter(const Ui& ui) const {
        const Point corner = half_.body().corner() + Point{0, 2};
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
        const int count = owned(half_.war(), half_.who, which, half_.tuning());
        draw_frame(ui, card, why ? Frame::inset : Frame::button);
        draw_icon(ui, fmt::format("items/shop_{}", name_of(which)), card.centre() + Point{0, -8});
        const Point foot{card.centre().x, card.bottom() - 15};
        if (why == ShopRefusal::owned) return draw_icon(ui, "ui/icon_check", foot + Point{0, 3});
        const Colour colour = !why ? colours::bright : why == ShopRefusal::too_dear ? colours::bad : colours::faint;
        draw_labelled(ui, "items/hud_gem", std::to_string(price_of(half_.war(), half_.who, which, half_.tuning())),
                      foot, {Face::bold, colour, Align::centre});
        if (count > 0)
            ui.text.draw(fmt::format("×{}", count), {card.right() - 4, card.y + 5},
                         {Face::plain, colours::good, Align::right, TextEdge::outline});
    }

    void draw_door(const Ui& ui) const {
        const Rect door = shelf_.area(way_out);
        draw_frame(ui, door, Frame::inset);
        draw_icon(ui, "ui/icon_door", door.centre() + Point{0, -8});
        ui.text.draw("Leave", {door.centre().x, door.bottom() - 15}, {Face::bold, colours::parchment, Align::centre});
    }

    void draw_label(const Ui& ui) const {
        const Rect label{half_.body().x, half_.body().bottom() - 76, half_.body().w, 72};
        const bool leaving = cursor_ == way_out;
        draw_frame(ui, label, Frame::parchment);
        draw_icon(ui, leaving ? "ui/icon_purse" : fmt::format("items/shop_{}", name_of(ware())),
                  {label.x + 36, label.centre().y}, {.scale = 2});
        ui.text.draw(leaving ? "Short of gems?" : row_of(ware()).name, label.corner() + Point{70, 12},
                     {.face = Face::heading, .colour = colours::sepia, .edge = TextEdge::none});
        ui.text.draw_wrapped(
            leaving ? "They hide in bushes and rocks, and every round pays a few. What you buy lasts the whole war."
                    : ware_help(ware(), rules_of(half_.war(), half_.tuning())),
            {label.x + 70, label.y + 30, label.w - 80, 34}, {.colour = colours::sepia, .edge = TextEdge::none});
    }

    SelectHalf half_;
    PagedGrid shelf_;
    int cursor_ = 0;
    Ticks thanking_ = 0;
    Mood mood_ = Mood::greeting;
};

} // namespace

std::unique_ptr<HalfPage> make_shop_page(const SelectHalf& half) {
    return std::make_unique<ShopPage>(half);
}

} // namespace two_swords
