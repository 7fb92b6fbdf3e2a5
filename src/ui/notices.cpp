#include <two_swords/ui/notices.hpp>

#include <two_swords/gfx/widgets.hpp>

#include <algorithm>

namespace two_swords {

void Notices::post(std::string words, std::string icon) {
    add({std::move(words), std::move(icon)});
}

void Notices::warn(std::string words) {
    add({std::move(words), "ui/icon_warning", true});
}

void Notices::add(Notice notice) {
    if (std::find(waiting_.begin(), waiting_.end(), notice) != waiting_.end()) return;
    if (!waiting_.empty() && !waiting_.front().is_warning) age_ = 0;
    std::erase_if(waiting_, [](const Notice& older) { return !older.is_warning; });
    waiting_.push_back(std::move(notice));
}

Ticks Notices::reading_time() const {
    const Notice& notice = waiting_.front();
    return std::min((notice.is_warning ? 4_seconds : 90) + 2 * static_cast<Ticks>(notice.words.size()), 12_seconds);
}

void Notices::tick() {
    if (waiting_.empty() || ++age_ < reading_time()) return;
    waiting_.pop_front();
    age_ = 0;
}

void Notices::draw(Gfx& gfx, Text& text, Rect area) const {
    if (waiting_.empty()) return;
    const int widest = std::min(area.w - 46, 440);
    constexpr int most_lines = 5;
    constexpr Ticks slide = 8;
    const Notice& notice = waiting_.front();
    const int lines = std::clamp(static_cast<int>(text.wrap(notice.words, widest).size()), 1, most_lines);
    Rect box{0, 0, std::min(text.width(notice.words), widest) + 38, lines * line_height(Face::plain) + 13};
    box.x = area.x + (area.w - box.w) / 2;
    box.y = area.y + (box.h + 4) * std::min({age_, reading_time() - age_, slide}) / slide - box.h;

    const Clip clip{gfx, area};
    const Ui ui{gfx, text, age_};
    draw_frame(ui, box, notice.is_warning ? Frame::highlight : Frame::small);
    draw_icon(ui, notice.icon, {box.x + 15, box.centre().y});
    text.draw_wrapped(notice.words, {box.x + 28, box.y + 9, widest, box.h - 13});
}

} // namespace two_swords
