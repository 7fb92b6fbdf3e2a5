// How the results screen shows a round: two heroes face to face, or a table of three or four. The figures are counted
// up first, and then the scores grow. All of it follows from the time alone, so the screen can skip to the end.
#pragma once

#include <two_swords/audio/audio.hpp>
#include <two_swords/gfx/widgets.hpp>
#include <two_swords/progress/war.hpp>

#include <algorithm>
#include <memory>

namespace two_swords {

class Scoreboard {
public:
    static constexpr int figures = 5;
    static constexpr Ticks ticks_a_figure = 16;
    static constexpr Ticks counting_begins = 15;
    static constexpr Ticks counting_ends = counting_begins + figures * ticks_a_figure;

    // How far that figure has been counted.
    static constexpr int percent_counted(int figure, Ticks time) {
        return std::clamp(time - counting_begins - figure * ticks_a_figure, 0, ticks_a_figure) * 100 / ticks_a_figure;
    }

    Scoreboard() = default;
    virtual ~Scoreboard() = default;
    Scoreboard(const Scoreboard&) = delete;
    Scoreboard& operator=(const Scoreboard&) = delete;

    virtual Ticks end_time() const = 0;
    // Whatever of the scores' growing is heard at that time.
    virtual void sound(Audio& audio, Ticks time) const = 0;
    // `standing` is a few words on how the war stands.
    virtual void draw(const Ui& ui, Ticks time, std::string_view standing) const = 0;
};

// Of the war's last round. The war must outlive them.
std::unique_ptr<Scoreboard> make_duel_scoreboard(const War& war);
std::unique_ptr<Scoreboard> make_crowd_scoreboard(const War& war);

} // namespace two_swords
