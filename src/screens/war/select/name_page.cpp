#include "booth.hpp"

#include <two_swords/progress/records.hpp>
#include <two_swords/ui/letter_board.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

class NamePage final : public BoothPage {
public:
    explicit NamePage(const Booth& booth) : booth_{booth}, board_{booth.context, board_plan()} {}

    bool handle(const SDL_Event& event) override { return board_.handle(event); }
    void point(const Pointing& pointing) override { board_.point(pointing); }
    void tick(const MenuInput& input) override { board_.tick(input); }
    std::vector<Hint> hints() const override { return board_.hints(); }

    void draw(const Ui& ui) const override {
        const Rect body = booth_.body();
        const bool is_taken =
            booth_.campaign.why_not(TakeName{booth_.who, tidy_name(board_.words())}) == WhyNot{WarRefusal::name_taken};
        board_.draw(ui);
        if (booth_.is_small()) {
            board_.draw_field(ui, {body.x, body.y + 3, 200, 26});
            ui.text.draw_wrapped(is_taken ? "That name is taken." : fmt::format("Up to {} letters.", longest_name),
                                 {body.x + 206, body.y + 7, 78, 22},
                                 {.colour = is_taken ? colours::bad : colours::soft});
            return;
        }
        const Rect field{body.x + 40, body.y + 20, body.w - 80, 32};
        ui.text.draw(board_.is_typed() ? "Type your name" : "Spell your name", {body.centre().x, body.y + 6},
                     {Face::bold, colours::parchment, Align::centre});
        board_.draw_field(ui, field);
        ui.text.draw(is_taken ? "That is your rival's name."
                              : fmt::format("Records are kept under it. Up to {} letters.", longest_name),
                     {body.centre().x, field.bottom() + 7},
                     {Face::plain, is_taken ? colours::bad : colours::soft, Align::centre});
    }

private:
    BoardPlan board_plan() {
        BoardPlan plan{.alphabet = Alphabet::of_names(),
                       .top = {booth_.body().centre().x, booth_.body().y + (booth_.is_small() ? 32 : 76)},
                       .tone = booth_.who,
                       .seat = booth_.seat(),
                       .on_done = [this](const std::string& words) { return take_name(tidy_name(words)); },
                       .on_cancel = [this] { close(); }};
        if (booth_.is_small()) {
            plan.alphabet.columns = 15;
            plan.key_size = {18, 15};
            plan.gap = 1;
        }
        return plan;
    }

    bool take_name(const std::string& name) {
        if (!name.empty() && !booth_.act(TakeName{booth_.who, name})) return false;
        close();
        return true;
    }

    Booth booth_;
    LetterBoard board_;
};

} // namespace

std::unique_ptr<BoothPage> make_name_page(const Booth& booth) {
    return std::make_unique<NamePage>(booth);
}

} // namespace two_swords
