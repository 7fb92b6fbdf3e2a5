// The sprite sheets in assets/sprites/: each a PNG with an XML file that names its sprites. A sprite is asked for as
// "sheet/name", and a sheet is read when it is first needed. The installed sheet stands in for a player's own that
// cannot be used, and gives any sprite that the player's lacks.
#pragma once

#include <two_swords/core/ticks.hpp>
#include <two_swords/gfx/compositor.hpp>
#include <two_swords/platform/folders.hpp>
#include <two_swords/world/skin.hpp>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <variant>
#include <vector>

namespace two_swords {

// The picture that sprites are cut from. One that is given a way to make it can be let go, and is made again when it is
// wanted.
class Sheet {
public:
    // A busy sheet is kept unpacked, which takes four times the memory and is quicker to draw from.
    explicit Sheet(std::function<Image()> make, bool is_busy = false) : make_{std::move(make)}, is_busy_{is_busy} {}
    explicit Sheet(std::shared_ptr<const Image> image) : image_{std::move(image)} {}

    ImageView image();                          // Good until the sheet is next forgotten. Throws FileError.
    const Image& light(Rect part, Colour tint); // Its light_of(), good until the next call.
    void forget_if_unused();

private:
    std::function<Image()> make_;
    bool is_busy_ = false;
    std::variant<std::monostate, Image, PackedImage> made_;
    std::shared_ptr<const Image> image_;
    std::map<std::tuple<int, int, int, int, Colour>, Image> lights_;
    std::size_t pixels_of_light_ = 0;
    bool used_ = false;
};

struct Sprite {
    Sheet* sheet = nullptr;
    Rect first;   // The first frame; the others follow it to the right.
    Point origin; // The pixel that lands on the position it is drawn at.
    int frames = 1;
    Ticks ticks = 6; // For each frame.
    Coverage coverage = Coverage::soft;

    Rect frame(int index) const { return first.moved({first.w * std::clamp(index, 0, frames - 1), 0}); }
    Rect all_frames() const { return {first.x, first.y, first.w * frames, first.h}; }
    Ticks duration() const { return frames * ticks; }

    // The frame to show `age` ticks in: round and round, once and then held, or spread over `length` ticks.
    int looped(Ticks age) const { return std::max(age, 0) / ticks % frames; }
    int once(Ticks age) const { return std::min(age / ticks, frames - 1); }
    int spread(Ticks age, Ticks length) const { return std::min(age * frames / std::max(length, 1), frames - 1); }
};

struct HashOfName : std::hash<std::string_view> {
    using is_transparent = void;
};
using SpritesByName = std::unordered_map<std::string, Sprite, HashOfName, std::equal_to<>>;

class SpriteLibrary {
public:
    explicit SpriteLibrary(Folders folders) : folders_{std::move(folders)} {}
    SpriteLibrary(SpriteLibrary&&) = default; // No copies, since the sprites point to their sheets.

    // Throws FileError if there is no such sprite. The reference stays good; keep it rather than asking each frame.
    const Sprite& get(std::string_view name);

    // From now on, a sheet that is asked for in that skin is made in it. Until then it comes as it is.
    void learn(const Skin& skin) { skins_.try_emplace(skin.mark(), skin); }

    // Lets go of the pictures that nobody has wanted since this was last called.
    void forget_unused();

private:
    void add_sheet(const Folders& from, std::string_view sheet);
    const Sprite& get_skinned(std::string_view name);
    Sheet& skinned_sheet_of(Sheet& plain, const Skin& skin);

    Folders folders_;
    std::vector<std::unique_ptr<Sheet>> sheets_;
    std::set<std::string, std::less<>> sheets_read_;
    SpritesByName sprites_;
    std::map<SkinMark, Skin> skins_;
    std::map<std::pair<const Sheet*, SkinMark>, Sheet*> skinned_;
};

Colour recoloured(Colour colour, const Skin& skin);

} // namespace two_swords
