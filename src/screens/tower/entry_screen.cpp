#include "entry_screen.hpp"

#include <two_swords/progress/password.hpp>
#include <two_swords/progress/records.hpp>
#include <two_swords/progress/second_climb.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/ui/entry_dialog.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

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
    ask_for_words(
        context,
        {.name = "climber",
         .title = "Who climbs?",
         .help = fmt::format("Each name has a saved climb of its own.\nUp to {} letters.", longest_name),
         .alphabet = Alphabet::of_names(),
         .height = 298,
         .complain = [](const std::string& words) { return tidy_name(words).empty() ? "A name needs a letter." : ""; },
         .on_done = [then = std::move(on_named)](const std::string& words) { then(tidy_name(words)); }});
}

void ask_for_password(Context& context, const Tower& tower, std::function<void(int floor)> on_accepted) {
    ask_for_words(
        context,
        {.name = "password",
         .title = "Password",
         .help = "Every third floor has one, shown when you reach it.\nIt begins a new climb there.",
         .alphabet = {{password_letters.begin(), password_letters.end()}, {}, 6, password_length},
         .height = 242,
         .complain = [tower](const std::string& words) { return complaint_about(read_password(tower, words).fault); },
         .on_done = [tower, then = std::move(on_accepted)](
                        const std::string& words) { then(read_password(tower, words).floor.value_or(1)); }});
}

void ask_for_seed(Context& context, int offered, std::function<void(int seed)> on_accepted) {
    constexpr std::string_view digits = "1234567890";
    const auto seed_in = [offered](const std::string& words) {
        return words.empty() ? offered : parse_integer(words).value_or(0);
    };
    ask_for_words(context, {.name = "seed",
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
                                           const std::string& words) { then(static_cast<int>(seed_in(words))); }});
}

} // namespace two_swords
