// Pictures of the arenas that have lately been on show. They are painted in the background, one at a time.
#pragma once

#include <two_swords/content/arena_survey.hpp>
#include <two_swords/platform/background.hpp>
#include <two_swords/view/level_picture.hpp>

#include <span>

namespace two_swords {

struct ArenaPicture {
    Image thumbnail;
    Image preview;
    std::string contents;
};

class ArenaPictures {
public:
    ArenaPictures(Background& background, Folders folders) : background_{background}, folders_{std::move(folders)} {}

    // Call once a frame with the arenas on show, the most wanted first.
    void paint(std::span<const SharedEntry> shown);

    // Blank until it is painted.
    const ArenaPicture& of(const SharedEntry& entry) const;

    // Lets go of the art that painting needs.
    void rest() { painter_.reset(); }

private:
    struct Painted {
        SharedEntry entry;
        ArenaPicture picture;
    };

    void collect(std::span<const SharedEntry> shown);

    Background& background_;
    Folders folders_;
    std::shared_ptr<LevelPainter> painter_; // Only for the job to touch.
    Job<Painted> painting_;
    std::vector<Painted> painted_; // The oldest first.
};

} // namespace two_swords
