#include "deciding_blow.hpp"

#include "fall_words.hpp"

#include <two_swords/world/queries.hpp>

#include <utility>

namespace two_swords {
namespace {

constexpr Ticks slowest_before_blow = 8;
constexpr int close_up_zoom = 2;

// Of three or four heroes, only the last to fall, and none if that left the round undecided.
std::vector<Fall> deciding_falls(Playback& playback) {
    std::vector<Fall> falls = falls_in(playback);
    const World& world = playback.world();
    if (falls.empty() || !is_crowd(world)) return falls;
    EnumSet<Team> standing;
    for (const Hero& hero : world.heroes)
        if (!hero.fallen()) standing.set(hero.team);
    if (standing.size() > 1) return {};
    std::erase_if(falls, [last = falls.back().tick](const Fall& fall) { return fall.tick < last; });
    constexpr std::size_t most_lines = 2;
    falls.resize(std::min(falls.size(), most_lines));
    return falls;
}

} // namespace

DecidingBlow::DecidingBlow(Context& context, Recording recording, Rect picture, Cut cut)
    : projector_{context, std::move(recording)}, picture_{picture}, cut_{cut},
      falls_{deciding_falls(projector_.playback)}, winner_{projector_.playback.recording().ending.winner},
      blow_{has_fall() ? falls_.back().tick : projector_.playback.length()}, since_blow_{-cut.lead_in} {
    PerParticipant<std::string> names = projector_.playback.recording().names;
    for (std::string& name : names)
        name = context.text.shortened(name, 130, Face::heading);
    for (const Fall& fall : falls_)
        causes_.push_back(fall_in_words(fall, names));
    if (!has_fall())
        causes_.emplace_back(winner_ ? "Time runs out, and the healthier hero wins" : "Time runs out, all square");

    projector_.seek(blow_ - cut.lead_in);
    projector_.stage.display = {.watchers = Participants::of(best_eyes()),
                                .hud = false,
                                .area = {0, 0, picture.w / close_up_zoom, picture.h / close_up_zoom}};
}

// Whoever has vanished is seen only through their own.
Participant DecidingBlow::best_eyes() const {
    const World& world = projector_.playback.world();
    const Hero& subject = world.hero(has_fall() ? falls_.back().victim : winner_.value_or(Participant::one));
    const Hero* rival = nearest_foe(world, subject);
    return rival && rival->has(Status::vanished) ? rival->who : subject.who;
}

void DecidingBlow::tick() {
    projector_.pace.quarters = since_blow_ < -slowest_before_blow ? 2 : 1;
    const bool had_ended = projector_.playback.at_end();
    projector_.run();
    if (!had_ended)
        since_blow_ = projector_.playback.position() - blow_;
    else if (projector_.pace.owed == 0)
        ++since_blow_;
}

void DecidingBlow::draw(const Ui& ui, float blend) {
    draw_frame(ui, picture_.grown(4), Frame::small, winner_);
    {
        const Magnifier close_up{ui.gfx, projector_.stage.display.area, picture_.corner(), close_up_zoom};
        projector_.draw(blend);
    }
    draw_causes(ui);
}

void DecidingBlow::draw_causes(const Ui& ui) const {
    const Face face = causes_.size() == 1 ? Face::heading : Face::bold;
    Point at{picture_.centre().x, picture_.bottom() + (causes_.size() == 1 ? 15 : 10)};
    for (const std::string& cause : causes_) {
        draw_labelled(ui, has_fall() ? "ui/icon_skull" : "ui/icon_hourglass", cause, at,
                      {face, colours::bright, Align::centre, TextEdge::outline});
        at.y += line_height(face) + 2;
    }
}

} // namespace two_swords
