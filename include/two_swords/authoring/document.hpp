// A draft with its history. Every change is one step that can be undone, however long ago, and all the changes between
// the beginning and the end of a stroke are one step together. A change that changes nothing is no step.
#pragma once

#include <two_swords/authoring/draft.hpp>

#include <functional>

namespace two_swords {

class Document {
public:
    explicit Document(Draft draft) : now_{std::move(draft)}, saved_{now_} {}

    const Draft& draft() const { return now_; }

    // Another number whenever the draft is different.
    int revision() const { return revision_; }

    void change(const std::function<void(Draft&)>& edit);

    void begin_stroke();
    // Takes back what the stroke has done so far, as when a rectangle is dragged to another size.
    void restart_stroke();
    void end_stroke();
    bool in_stroke() const { return before_stroke_.has_value(); }

    // Both end a stroke first, and say whether there was a step to take.
    bool undo();
    bool redo();
    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }

    // Undoing back to what was saved counts as saved.
    bool is_saved() const { return saved_ == now_; }
    void mark_saved() { saved_ = now_; }
    void mark_unsaved() { saved_.reset(); }

private:
    void become(Draft draft);
    bool step(std::vector<Draft>& from, std::vector<Draft>& to);

    Draft now_;
    std::optional<Draft> saved_;
    std::optional<Draft> before_stroke_;
    std::vector<Draft> past_;
    std::vector<Draft> future_;
    int revision_ = 0;
};

} // namespace two_swords
