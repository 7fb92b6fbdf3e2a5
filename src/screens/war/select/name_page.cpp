#include "select_half.hpp"

#include <two_swords/progress/records.hpp>
#include <two_swords/ui/letter_board.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

class NamePage final : public HalfPage {
public:
    explicit NamePage(const SelectHalf& half)
        : half_{half}, board_{half.context,
                              {.alphabet = Alphabet::of_names(),
                               .top = {half.body().centre().x, half.body().y + 76},
                               .tone = half.who,
                               .seat = half.seat(),
                               .on_done = [this](const std::string& words) { return take_name(tidy_name(words)); },
                               .on_cancel = [this] { close(); }}} {}

    bool handle(const SDL_Event& event) override { return board_.handle(event); }
    void point(const Pointing& pointing) override { board_.point(pointing); }
    void tick(const MenuInput& input) override { board_.tick(input); }
    std::vector<Hint> hints() const override { return board_.hints(); }

    void draw(const Ui& ui) const override {
        const Rect body = half_.body();
        const Rect field{body.x + 40, body.y + 20, body.w - 80, 32};
        const bool is_taken =
            half_.campaign.why_not(TakeName{half_.who, tidy_name(board_.words())}) == WhyNot{WarRefusal::name_taken};
        ui.text.draw(board_.is_typed() ? "Type your name" : "Spell your name", {body.centre().x, body.y + 6},
                     {Face::bold, colours::parchment, Align::centre});
        board_.draw_field(ui, field);
        ui.text.draw(is_taken ? "That is your rival's name."
                              : fmt::format("Records are kept under it. Up to {} letters.", longest_name),
                     {body.centre().x, field.bottom() + 7},
                     {Face::plain, is_taken ? colours::bad : colours::soft, Align::centre});
        board_.draw(ui);
    }

private:
    bool take_name(const std::string& name) {
        if (!name.empty() && !half_.campaign.apply(TakeName{half_.who, name})) return false;
        close();
        return true;
    }

    SelectHalf half_;
    LetterBoard board_;
};

} // namespace

std::unique_ptr<HalfPage> make_name_page(const SelectHalf& half) {
    return std::make_unique<NamePage>(half);
}

} // namespace two_swords
