#include <two_swords/ui/screen.hpp>

#include <algorithm>

namespace two_swords {

void ScreenStack::push(std::unique_ptr<Screen> screen) {
    arriving_.push_back(std::move(screen));
}

void ScreenStack::pop() {
    if (arriving_.empty())
        leaving_ = std::min(leaving_ + 1, screens_.size());
    else
        arriving_.pop_back();
}

void ScreenStack::replace(std::unique_ptr<Screen> screen) {
    pop();
    push(std::move(screen));
}

void ScreenStack::replace_all(std::unique_ptr<Screen> screen) {
    clear();
    push(std::move(screen));
}

void ScreenStack::clear() {
    arriving_.clear();
    leaving_ = screens_.size();
}

void ScreenStack::close() {
    if (std::ranges::all_of(screens_, [](const Entry& entry) { return entry.screen->may_close(); })) clear();
}

bool ScreenStack::escape() {
    const auto home = std::ranges::find_if(screens_, [](const Entry& entry) { return entry.screen->awaits_escape(); });
    if (home == screens_.end() || home + 1 == screens_.end()) return false;
    arriving_.clear();
    leaving_ = screens_.end() - home - 1;
    return true;
}

bool ScreenStack::settle() {
    bool changed = false;
    // A screen's enter() may itself ask for changes.
    while (leaving_ > 0 || !arriving_.empty()) {
        for (; leaving_ > 0; --leaving_) {
            top().on_removed();
            screens_.pop_back();
        }
        for (auto& screen : arriving_)
            screens_.push_back({std::move(screen), ++last_serial_});
        arriving_.clear();
        if (!empty()) top().enter();
        changed = true;
    }
    return changed;
}

std::size_t ScreenStack::backdrop_index() const {
    std::size_t index = screens_.size() - 1;
    while (index > 0 && !screens_[index].screen->covers())
        --index;
    return index;
}

std::optional<Rect> ScreenStack::notice_area() const {
    return empty() ? std::nullopt : screens_[backdrop_index()].screen->notice_area();
}

void ScreenStack::draw(float blend) {
    if (empty()) return;
    // Screens below the top get no ticks, so they stand at their last one.
    for (std::size_t index = backdrop_index(); index < screens_.size(); ++index)
        screens_[index].screen->draw(index + 1 == screens_.size() ? blend : 1.0F);
}

} // namespace two_swords
