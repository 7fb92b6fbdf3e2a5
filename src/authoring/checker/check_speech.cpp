// Whether what a floor's objects say will come out as it was meant: its buttons, its directions and its hints.
#include "checks.hpp"

#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace two_swords {
namespace {

constexpr std::size_t most_hint_letters = 165;
constexpr std::array<std::string_view, 10> button_marks{"{move}",  "{attack}", "{shield}", "{bomb}", "{magic}",
                                                        "{pause}", "{up}",     "{down}",   "{left}", "{right}"};

void check_cast(LevelReading& reading, const FloorObject& scene, const LevelReading::Marker& at) {
    std::set<std::string_view> strangers;
    for (const SpokenPage& page : scene.sayings[Saying::text])
        for (const StageDirection& direction : page.directions) {
            const auto is_meant = [&](const FloorObject& other) {
                return other.memo.room == scene.memo.room && answers_to(other, direction.who);
            };
            if (direction.who != the_climbers && std::ranges::none_of(reading.level.floor->objects, is_meant))
                strangers.insert(direction.who);
        }
    for (const std::string_view who : strangers)
        reading.report(Severity::warning, at,
                       fmt::format("the scene directs {}, who is not in its room", quoted_text(who)),
                       "use 'you', or the name or kind of one of the room's enemies");
}

void check_walks(LevelReading& reading, const SpokenPage& page, const LevelReading::Marker& at) {
    const Cell last{reading.level.floor->room_width - 1, reading.level.floor->room_height - 1};
    for (const StageDirection& direction : page.directions)
        if (direction.cell.x > last.x || direction.cell.y > last.y)
            reading.report(Severity::warning, at,
                           fmt::format("the scene has a walk to {},{}, which is outside its room", direction.cell.x,
                                       direction.cell.y),
                           fmt::format("count from the room's corner, up to {},{}", last.x, last.y));
}

// Directions have been taken out of the words by now.
void check_braces(LevelReading& reading, std::string_view words, bool staged, const LevelReading::Marker& at) {
    for (auto open = words.find('{'); open != std::string_view::npos; open = words.find('{', open + 1)) {
        const std::string_view rest = words.substr(open);
        const std::string_view mark = rest.substr(0, std::min(rest.find('}'), rest.size()) + 1);
        if (std::ranges::count(button_marks, mark) > 0) continue;
        reading.report(Severity::warning, at, fmt::format("{} will be shown as it is written", quoted_text(mark)),
                       fmt::format("a button is {{move}}, {{attack}}, {{shield}}, {{bomb}}, {{magic}} or {{pause}}{}",
                                   staged ? ", and a direction is like {you walks 4 3} or {you faces left}" : ""));
    }
}

void check_hint_fits(LevelReading& reading, std::string_view words, const LevelReading::Marker& at) {
    std::size_t letters = 0;
    for (; !words.empty(); ++letters)
        take_character(words);
    if (letters > most_hint_letters)
        reading.report(Severity::warning, at, fmt::format("the hint is over {} letters long", most_hint_letters),
                       "shorten it, or make two hints of it with a |");
}

} // namespace

void check_speech(LevelReading& reading) {
    const std::vector<FloorObject>& objects = reading.level.floor->objects;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const FloorObject& object = objects[index];
        const LevelReading::Marker& at = reading.objects[index];
        if (object.kind == ObjectKind::scene) check_cast(reading, object, at);
        for (const std::vector<SpokenPage>& pages : object.sayings)
            for (const SpokenPage& page : pages) {
                check_walks(reading, page, at);
                check_braces(reading, page.words, object.kind == ObjectKind::scene, at);
                if (object.kind == ObjectKind::hint) check_hint_fits(reading, page.words, at);
            }
    }
}

} // namespace two_swords
