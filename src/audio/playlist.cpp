#include "playlist.hpp"

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

bool is_sting(const std::optional<Piece>& piece) {
    return piece && std::holds_alternative<Sting>(*piece);
}

} // namespace

void Playlist::ask_for(const Piece& piece) {
    after_sting_.reset();
    if (is_sting(wanted_) && piece == Piece{Music::results})
        after_sting_ = piece;
    else
        wanted_ = piece;
}

void Playlist::start_again() {
    if (is_sting(wanted_)) wanted_ = std::exchange(after_sting_, std::nullopt);
    playing_.reset();
}

std::optional<Piece> Playlist::tick(bool sounding) {
    if (is_sting(playing_) && !sounding) {
        if (wanted_ == playing_) wanted_ = std::exchange(after_sting_, std::nullopt);
        playing_.reset();
    }
    if (wanted_ == playing_) {
        fade_ = std::min(fade_ + 1, fade_length);
        return std::nullopt;
    }
    if (playing_ && fade_ > 0) {
        --fade_;
        return std::nullopt;
    }
    playing_ = wanted_;
    fade_ = fade_length;
    return playing_;
}

} // namespace two_swords
