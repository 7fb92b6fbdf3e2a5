// Which piece of music should be sounding. One piece fades out before the next begins, and the results' music waits
// for a sting to finish. This only decides; the mixer plays.
#pragma once

#include <two_swords/audio/audio.hpp>
#include <two_swords/core/ticks.hpp>

#include <optional>
#include <variant>

namespace two_swords {

// A level's own music.
struct Tune {
    std::shared_ptr<const std::string> bytes;
    std::string name;
    Music stand_in = Music::glade;

    bool operator==(const Tune&) const = default;
};

using Piece = std::variant<Music, Sting, Tune>;

class Playlist {
public:
    static constexpr Ticks fade_length = 10;

    void ask_for(const Piece& piece);

    // After a time with no device: the music that is wanted starts afresh, and a sting's moment has passed.
    void start_again();

    // The piece to start now, if any. `sounding` is whether the last one started is still going.
    std::optional<Piece> tick(bool sounding);

    // From 0 to 1.
    float gain() const { return static_cast<float>(fade_) / fade_length; }

private:
    std::optional<Piece> playing_;
    std::optional<Piece> wanted_;
    std::optional<Piece> after_sting_;
    Ticks fade_ = 0;
};

} // namespace two_swords
