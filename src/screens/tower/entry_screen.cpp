#include "entry_screen.hpp"

#include <two_swords/progress/password.hpp>
#include <two_swords/progress/records.hpp>
#include <two_swords/progress/second_climb.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/ui/letter_board.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

struct EntryPlan {
    std::string_view name;
    std::string title;
    std::string help;
    Alphabet alphabet;
    int height = 0;
    // Why the words will not do, or nothing if they will.
    std::function<std::string(const std::string&)> complain;
    std::function<void(const std::string&)> on_done;
};

class EntryScreen final : public Screen {
public:
    EntryScreen(Context& context, EntryPlan plan)
        : context_{context}, plan_{std::move(plan)},
          board_{context,
                 {.alphabet = plan_.alphabet,
                  .top = {canvas.w / 2, panel_interior(dialog_area(width, plan_.height)).y + 68},
                  .on_done = [this](const std::string& words) { return accept(words); },
                  .on_cancel = [this] { context_.screens.pop(); }}} {}

    std::string_view name() const override { return plan_.name; }
    bool covers() const override { return false; }

    bool handle(const SDL_Event& event) override {
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (pointing && pointing->gesture == Gesture::back)
            context_.screens.pop();
        else if (pointing)
            board_.point(*pointing);
        return pointing || board_.handle(event);
    }

    void tick() override {
        ++age_;
        board_.tick(context_.input.menu());
        if (board_.words() != refused_) complaint_.clear();
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        const Rect inside = draw_dialog(ui, width, plan_.height, plan_.title);
        board_.draw_field(ui, {inside.x + 46, inside.y + 2, inside.w - 92, 32});
        ui.text.draw_wrapped(complaint_.empty() ? plan_.help : complaint_, {inside.x, inside.y + 41, inside.w, 24},
                             {Face::plain, complaint_.empty() ? colours::soft : colours::bad, Align::centre});
        board_.draw(ui);
        draw_hint_bar(ui, board_.hints());
    }

private:
    static constexpr int width = 320;

    bool accept(const std::string& words) {
        refused_ = words;
        complaint_ = plan_.complain(words);
        if (!complaint_.empty()) return false;
        context_.screens.pop();
        plan_.on_done(words);
        return true;
    }

    Context& context_;
    EntryPlan plan_;
    LetterBoard board_;
    Pointer pointer_;
    std::string refused_;
    std::string complaint_;
    Ticks age_ = 0;
};

std::string complaint_about(PasswordFault fault) {
    switch (fault) {
    case PasswordFault::none: break;
    case PasswordFault::other_signs: return "A password has only letters, and never I, O or Q.";
    case PasswordFault::wrong_length: return "A password has six letters.";
    case PasswordFault::slip: return "That password has a slip in it. Check each letter.";
    case PasswordFault::not_this_towers: return "That password is not one of this tower's.";
    }
    return {};
}

} // namespace

void ask_for_name(Context& context, std::function<void(const std::string& name)> on_named) {
    context.screens.push(std::make_unique<EntryScreen>(
        context,
        EntryPlan{.name = "climber",
                  .title = "Who climbs?",
                  .help = fmt::format("Each name has a saved climb of its own.\nUp to {} letters.", longest_name),
                  .alphabet = Alphabet::of_names(),
                  .height = 298,
                  .complain =
                      [](const std::string& words) { return tidy_name(words).empty() ? "A name needs a letter." : ""; },
                  .on_done = [then = std::move(on_named)](const std::string& words) { then(tidy_name(words)); }}));
}

void ask_for_password(Context& context, const Tower& tower, std::function<void(int floor)> on_accepted) {
    context.screens.push(std::make_unique<EntryScreen>(
        context,
        EntryPlan{.name = "password",
                  .title = "Password",
                  .help = "Every third floor has one, shown when you reach it.\nIt begins a new climb there.",
                  .alphabet = {{password_letters.begin(), password_letters.end()}, {}, 6, password_length},
                  .height = 242,
                  .complain =
                      [tower](const std::string& words) { return complaint_about(read_password(tower, words).fault); },
                  .on_done = [tower, then = std::move(on_accepted)](
                                 const std::string& words) { then(read_password(tower, words).floor.value_or(1)); }}));
}

void ask_for_seed(Context& context, int offered, std::function<void(int seed)> on_accepted) {
    constexpr std::string_view digits = "1234567890";
    const auto seed_in = [offered](const std::string& words) {
        return words.empty() ? offered : parse_integer(words).value_or(0);
    };
    context.screens.push(std::make_unique<EntryScreen>(
        context, EntryPlan{.name = "seed",
                           .title = "Second climb",
                           .help = fmt::format("Type a friend's seed, or leave it empty for seed {}.", offered),
                           .alphabet = {{digits.begin(), digits.end()}, {}, 5, 4},
                           .height = 200,
                           .complain =
                               [seed_in](const std::string& words) {
                                   return seed_in(words) >= 1 && seed_in(words) <= highest_second_seed
                                              ? ""
                                              : fmt::format("A seed is a number from 1 to {}.", highest_second_seed);
                               },
                           .on_done = [seed_in, then = std::move(on_accepted)](
                                          const std::string& words) { then(static_cast<int>(seed_in(words))); }}));
}

} // namespace two_swords
