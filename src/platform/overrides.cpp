#include <two_swords/platform/overrides.hpp>

#include <two_swords/text/text.hpp>

#include <fmt/format.h>

#include <iostream>
#include <utility>

namespace two_swords {

bool RefusedOverrides::add(const std::filesystem::path& file, std::string message) {
    const std::scoped_lock lock{mutex_};
    const bool is_new = files_.insert(file).second;
    // Notices are read one at a time, and a whole folder of bad files would have them run on into the fight.
    constexpr std::size_t most_named = 2;
    if (is_new && files_.size() <= most_named) messages_.push_back(std::move(message));
    if (is_new && files_.size() == most_named + 1)
        messages_.emplace_back("More of your files cannot be used. Start the game in a terminal to see them all.");
    return is_new;
}

std::vector<std::string> RefusedOverrides::take_messages() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(messages_, {});
}

void refuse_override(const Folders& folders, const FileError& error) {
    std::string cause = error.cause();
    if (cause.ends_with('.')) cause.pop_back(); // Some of SDL's are sentences.
    const std::string notice = fmt::format("Your {}{}: {}{} The game's own is used instead.",
                                           printable(error.file().lexically_proximate(folders.data).generic_string()),
                                           error.line() > 0 ? fmt::format(", line {}", error.line()) : "", cause,
                                           cause.ends_with('?') ? "" : ".");
    if (folders.refused && !folders.refused->add(error.file(), notice)) return;
    std::cerr << message_about(error.file(), error.line(), "warning",
                               cause + (cause.ends_with('?') ? " The" : "; the") + " game's own is used")
              << '\n';
}

} // namespace two_swords
