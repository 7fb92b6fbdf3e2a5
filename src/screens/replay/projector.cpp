#include "projector.hpp"

namespace two_swords {
namespace {

constexpr int fastest_heard = 2 * Pace::normal;

} // namespace

RoundDisplay display_of(const Recording& recording) {
    RoundDisplay display;
    for (Participant who : recording.setup.roster.participants())
        display.captions[who].name = recording.names[who];
    return display;
}

Projector::Projector(Context& context, Recording recording)
    : playback{std::move(recording)}, stage{context, playback.world()} {
    stage.display = display_of(playback.recording());
}

void Projector::run() {
    moving_ = true;
    stage.audible = audible && pace.quarters <= fastest_heard;
    for (int due = pace.take_ticks(); due > 0; --due)
        stage.show(playback.world(), playback.advance());
}

void Projector::step() {
    stage.audible = audible;
    if (!playback.at_end()) stage.show(playback.world(), playback.advance());
    moving_ = false;
}

void Projector::seek(Ticks tick) {
    tick = std::clamp(tick, 0, playback.length());
    playback.seek(tick - seek_run_up);
    stage.restart(playback.world());
    stage.audible = false;
    while (playback.position() < tick && !playback.at_end())
        stage.show(playback.world(), playback.advance());
    moving_ = false;
}

void Projector::draw(float blend) {
    stage.draw(playback.world(), moving_ ? pace.blend(blend) : 1);
}

ReplayPreview::ReplayPreview(Context& context, Recording recording, Rect area)
    : gfx_{context.gfx}, projector_{context, std::move(recording)} {
    projector_.audible = false;
    projector_.stage.display = {.watchers = Participants::of(Participant::one), .hud = false, .area = area};
}

void ReplayPreview::draw(float blend) {
    const Clip clip{gfx_, projector_.stage.display.area}; // A room of the Tower is larger than that.
    projector_.draw(blend);
}

void ReplayPreview::tick() {
    projector_.run();
    rest_ = projector_.playback.at_end() ? rest_ + 1 : 0;
    if (rest_ == 1_seconds) projector_.seek(0);
}

} // namespace two_swords
