#include "tournament_flow.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/letter_board.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr Rect new_name_dialog = dialog_area(324, 304);

class TournamentNameScreen final : public Screen {
public:
    TournamentNameScreen(Context& context, std::vector<Competitor>& entered) : context_{context}, entered_{entered} {
        clear_board();
    }

    std::string_view name() const override { return "tournament_name"; }
    bool covers() const override { return false; }

    bool handle(const SDL_Event& event) override {
        if (is_closed_) return false;
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (pointing) pointing->gesture == Gesture::back ? close() : board_->point(*pointing);
        const bool is_used = pointing || board_->handle(event);
        if (is_spent_) clear_board();
        return is_used;
    }

    void tick() override {
        ++age_;
        if (!is_closed_) board_->tick(context_.input.menu());
        if (is_spent_) clear_board();
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        const Rect inside =
            draw_dialog(ui, new_name_dialog.w, new_name_dialog.h,
                        fmt::format("Name {}", std::min<int>(static_cast<int>(entered_.size()) + 1, most_competitors)));
        const Rect field{inside.x + 40, inside.y + 8, inside.w - 80, 32};
        const bool is_taken = is_entered(tidy_name(board_->words()));
        board_->draw_field(ui, field);
        ui.text.draw_in(is_taken ? "That name is in already." : advice(), {inside.x, field.bottom() + 6, inside.w, 12},
                        {Face::plain, is_taken ? colours::bad : colours::soft, Align::centre});
        board_->draw(ui);
        draw_hint_bar(ui, board_->hints());
    }

private:
    std::string advice() const {
        if (last_added_.empty()) return fmt::format("Records are kept under it. Up to {} letters.", longest_name);
        return fmt::format("{} is in. Another, or Done.", last_added_);
    }

    // Nobody could tell "ada" from "Ada" when it is called out.
    bool is_entered(const std::string& name) const {
        return std::ranges::any_of(entered_,
                                   [&](const Competitor& other) { return lower_case(other.name) == lower_case(name); });
    }

    // So that someone's records are not split by a capital.
    std::string as_known(const std::string& name) const {
        const Records& records = context_.storage.records();
        if (find_profile(records, name)) return name;
        const auto known = std::ranges::find(records.profiles, lower_case(name),
                                             [](const Profile& profile) { return lower_case(profile.name); });
        return known == records.profiles.end() ? name : known->name;
    }

    bool take_name(const std::string& name) {
        if (!name.empty()) {
            if (is_entered(name) || why_not_enter(entered_, name)) return false;
            last_added_ = as_known(name);
            entered_.push_back(newcomer_to(entered_, context_, last_added_));
            is_spent_ = true;
        }
        if (name.empty() || std::ssize(entered_) == most_competitors) close();
        return true;
    }

    void clear_board() {
        is_spent_ = false;
        board_.emplace(context_,
                       BoardPlan{.alphabet = Alphabet::of_names(),
                                 .top = {new_name_dialog.centre().x, new_name_dialog.y + 90},
                                 .on_done = [this](const std::string& words) { return take_name(tidy_name(words)); },
                                 .on_cancel = [this] { close(); }});
    }

    void close() {
        is_closed_ = true;
        context_.screens.pop();
    }

    Context& context_;
    std::vector<Competitor>& entered_;
    std::optional<LetterBoard> board_;
    Pointer pointer_;
    std::string last_added_;
    bool is_spent_ = false; // The board cannot be replaced from within its own call.
    bool is_closed_ = false;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_tournament_name_screen(Context& context, std::vector<Competitor>& entered) {
    return std::make_unique<TournamentNameScreen>(context, entered);
}

} // namespace two_swords
