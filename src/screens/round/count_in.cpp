#include "count_in.hpp"

#include "round_overlays.hpp"

#include <two_swords/audio/audio.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr int count_in_beats = 3;

} // namespace

void CountIn::begin_again() {
    if (left_ < resuming_ticks) *this = CountIn{resuming_ticks};
}

Ticks CountIn::beat() const {
    return std::max(length_ / count_in_beats, 1);
}

bool CountIn::holds(Audio& audio) {
    if (left_ <= -call_ticks) return false;
    if (left_ >= 0 && left_ % beat() == 0) audio.play(left_ == 0 ? Cue::go : Cue::countdown);
    return left_-- > 0;
}

void CountIn::draw(const Ui& ui, Point centre) const {
    if (left_ <= -call_ticks) return;
    if (left_ <= 0) return ui.gfx.draw(ui.gfx.sprite("ui/fight"), centre - Point{0, drop_in(-left_, 6, 16)});
    const int number = std::min((left_ - 1) / beat() + 1, count_in_beats);
    ui.gfx.draw(ui.gfx.sprite(fmt::format("ui/count_{}", number)),
                centre - Point{0, drop_in(number * beat() - left_, 8, 24)});
}

} // namespace two_swords
