#include "study.hpp"

#include "tools/swatches.hpp"

#include <two_swords/ui/menu.hpp>

#include <fmt/format.h>

namespace two_swords::editor {
namespace {

// Long enough to keep a core busy from one tick to the next, and short enough that leaving does not wait for it.
constexpr int ticks_in_a_slice = 20'000;
constexpr int study_margin = 7;
constexpr int study_text_width = map_area.w - 4 - 2 * study_margin;

} // namespace

Study::Study(Background& background, const Draft& draft, const Level& level, const Tuning& rules, int heroes)
    : background_{&background}, draft_{draft},
      analyser_{
          std::make_shared<Analyser>(std::make_shared<const Level>(level), rules, heroes, usual_analysed_rounds)} {
    start_slice();
}

void Study::start_slice() {
    slice_ = background_->start([analyser = analyser_, origin = draft_.origin] {
        analyser->play_on(ticks_in_a_slice);
        Slice slice{analyser->played().rounds()};
        if (analyser->is_done()) slice.analysis = conclude(analyser->level(), analyser->played(), origin);
        return slice;
    });
}

void Study::tick() {
    std::optional<Slice> slice = slice_.take();
    if (!slice) return;
    rounds_played_ = slice->rounds_played;
    if (!slice->analysis) return start_slice();
    analyser_.reset();
    analysis_ = std::move(slice->analysis);
    const bool shows_a_cause = !analysis_->stuck.empty() || (!analysis_->is_fair && !analysis_->fit.breaks.empty());
    heat_ = shows_a_cause ? Heat::faults : Heat::walking;
    colours_ = paint_heat(*analysis_, heat_);
}

void Study::show_next_heat() {
    if (!analysis_) return;
    heat_ = stepped(heat_, 1);
    colours_ = paint_heat(*analysis_, heat_);
    is_folded_ = true;
}

void Study::draw_heat(const Ui& ui, const Viewport& view, const Draft& now) const {
    if (!analysis_ || now.area() != analysis_->area) return;
    const Rect cells = intersection(view.cells_seen(), now.area());
    if (!cells.empty()) ui.gfx.draw({colours_, cells}, view.on_canvas(cells));
}

// Once the author is at work on it again, the map matters more than the words.
std::string Study::words_for(const Draft& now) const {
    if (!analysis_)
        return fmt::format("Bots are playing round {} of {}. You can go on editing.",
                           std::min(rounds_played_ + 1, usual_analysed_rounds), usual_analysed_rounds);
    if (!is_of(now)) return "Before your changes: " + analysis_->verdict;
    std::string words = analysis_->verdict;
    for (const std::string& note : analysis_->notes)
        words += is_folded_ ? "" : '\n' + note;
    return words;
}

Rect Study::panel_area(Text& text, const Draft& now) const {
    const int lines = static_cast<int>(text.wrap(words_for(now), study_text_width).size()) + 1;
    return {map_area.x + 2, map_area.y + 2, map_area.w - 4, lines * line_height(Face::plain) + 2 * study_margin - 2};
}

void Study::draw_panel(const Ui& ui, const Draft& now) const {
    const Rect panel = panel_area(ui.text, now);
    draw_frame(ui, panel, Frame::small);
    Point pen = panel.corner() + Point{study_margin, study_margin};
    Colour colour = !analysis_ || !is_of(now) ? colours::soft : analysis_->is_fair ? colours::good : colours::gold;
    const std::string words = words_for(now);
    for (const std::string_view line : ui.text.wrap(words, study_text_width)) {
        ui.text.draw(line, pen, {.colour = std::exchange(colour, colours::bright)});
        pen.y += line_height(Face::plain);
    }
    const std::string_view keys = !analysis_   ? "Esc stops"
                                  : is_of(now) ? "N: next map   Esc: close"
                                               : "N: again   Esc: close";
    const int keys_width =
        ui.text.draw(keys, {panel.right() - study_margin, pen.y}, {.colour = colours::soft, .align = Align::right});
    if (!analysis_)
        return draw_bar(ui, {pen.x, pen.y, study_text_width - keys_width - 8, 8}, rounds_played_, usual_analysed_rounds,
                        colours::gold);
    pen.x += ui.text.draw(in_words(name_of(heat_)), pen, {Face::bold, colours::gold}) + 8;
    for (const HeatKey& key : keys_of(heat_)) {
        ui.gfx.fill({pen.x, pen.y, 7, 7}, key.colour);
        pen.x += 10 + ui.text.draw(key.words, pen + Point{10, 0}, {.colour = colours::parchment}) + 8;
    }
}

} // namespace two_swords::editor
