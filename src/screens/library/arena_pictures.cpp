#include "arena_pictures.hpp"

#include "war/arena_card.hpp"

#include <two_swords/content/level_file.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr std::size_t most_arena_pictures = 16; // Of a quarter of a MiB each.

} // namespace

void ArenaPictures::paint(std::span<const SharedEntry> shown) {
    collect(shown);
    const auto next = std::ranges::find_if(shown, [&](const SharedEntry& entry) {
        return entry->playable() && std::ranges::find(painted_, entry, &Painted::entry) == painted_.end();
    });
    if (painting_.is_pending() || next == shown.end()) return;
    if (!painter_) painter_ = std::make_shared<LevelPainter>(folders_);
    painting_ = background_.start([entry = *next, folders = folders_, painter = painter_] {
        try {
            return Painted{entry, picture_of_arena(load_level(entry->source, folders), *painter)};
        } catch (const FileError&) {
            return Painted{entry}; // It has gone bad since it was listed, as choosing it will say.
        }
    });
    collect(shown);
}

const ArenaPicture& ArenaPictures::of(const SharedEntry& entry) const {
    static const ArenaPicture blank;
    const auto found = std::ranges::find(painted_, entry, &Painted::entry);
    return found == painted_.end() ? blank : found->picture;
}

void ArenaPictures::collect(std::span<const SharedEntry> shown) {
    std::optional<Painted> fresh = painting_.take();
    if (!fresh) return;
    const auto unseen = std::ranges::find_if(
        painted_, [&](const Painted& old) { return std::ranges::find(shown, old.entry) == shown.end(); });
    if (painted_.size() >= most_arena_pictures && unseen != painted_.end()) painted_.erase(unseen);
    painted_.push_back(std::move(*fresh));
}

} // namespace two_swords
