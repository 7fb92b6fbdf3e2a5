#include <two_swords/authoring/document.hpp>

namespace two_swords {

void Document::change(const std::function<void(Draft&)>& edit) {
    Draft changed = now_;
    edit(changed);
    const bool is_whole_step = !in_stroke();
    begin_stroke();
    become(std::move(changed));
    if (is_whole_step) end_stroke();
}

void Document::begin_stroke() {
    if (!before_stroke_) before_stroke_ = now_;
}

void Document::restart_stroke() {
    if (before_stroke_) become(*before_stroke_);
}

void Document::end_stroke() {
    if (before_stroke_ && before_stroke_ != now_) {
        past_.push_back(std::move(*before_stroke_));
        future_.clear();
    }
    before_stroke_.reset();
}

bool Document::undo() {
    return step(past_, future_);
}

bool Document::redo() {
    return step(future_, past_);
}

void Document::become(Draft draft) {
    if (draft == now_) return;
    now_ = std::move(draft);
    ++revision_;
}

bool Document::step(std::vector<Draft>& from, std::vector<Draft>& to) {
    end_stroke();
    if (from.empty()) return false;
    to.push_back(now_);
    become(std::move(from.back()));
    from.pop_back();
    return true;
}

} // namespace two_swords
