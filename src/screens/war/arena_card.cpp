#include "arena_card.hpp"

#include <two_swords/ui/phrases.hpp>
#include <two_swords/ui/rules_plaque.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr Rect thumbnail_area{3, 3, arena_card_size.x - 6, 60}; // In its card.
constexpr Rect arena_label{arena_preview_frame.x, arena_preview_frame.bottom() + 4, arena_preview_frame.w, 72};

// Of a vast level only the part round the first spawn is shown, so that a picture's cost is bounded.
Rect pictured_area(const Level& level) {
    const Rect whole = pixel_bounds(level);
    const Point size{std::min(whole.w, 80 * tile_size), std::min(whole.h, 60 * tile_size)};
    const Point spawn = centre_of(level.spawns[Participant::one].spot.cell).rounded();
    return {std::clamp(spawn.x - size.x / 2, 0, whole.w - size.x),
            std::clamp(spawn.y - size.y / 2, 0, whole.h - size.y), size.x, size.y};
}

void draw_card_picture(const Ui& ui, const ArenaCard& card, const Image& picture, Rect area, int scale) {
    const char* sign = card.is_random ? "ui/icon_dice" : card.entry.playable() ? "ui/icon_map" : "ui/icon_warning";
    if (picture.bounds().empty() || !card.entry.playable())
        draw_icon(ui, sign, area.centre(), {.scale = scale});
    else
        ui.gfx.draw_centred(picture, area);
}

std::string size_in_cells(const CatalogueEntry& entry) {
    return fmt::format("{}×{}", entry.width, entry.height);
}

std::string thumbnail_byline(const ArenaCard& card) {
    if (card.is_random) return "Any arena";
    if (!card.entry.playable()) return "Broken";
    return card.entry.author.empty() ? "" : "by " + card.entry.author;
}

std::string arena_description(const ArenaCard& card) {
    if (card.is_random) return "Let the dice decide among the arenas here.";
    if (!card.entry.playable()) return "This level's file has a mistake in it.";
    return card.entry.description.empty() ? card.picture.contents : card.entry.description;
}

// Along the foot of the picture.
void draw_changes(const Ui& ui, const CatalogueEntry& entry, Rect picture) {
    if (entry.changes.empty() || !entry.playable()) return;
    const std::string words = "Own rules: " + entry.changes;
    const int lines = std::min(static_cast<int>(ui.text.wrap(words, picture.w - 28).size()), 2);
    const Rect strip{picture.x, picture.bottom() - 6 - lines * line_height(Face::plain), picture.w,
                     6 + lines * line_height(Face::plain)};
    ui.gfx.fill(strip, with_alpha(colours::ink, 215));
    draw_icon(ui, changed_rules_icon, {strip.x + 11, strip.centre().y});
    ui.text.draw_wrapped(words, {strip.x + 23, strip.y + 5, strip.w - 28, strip.h - 6}, {.colour = colours::gold});
}

std::string arena_credit(const CatalogueEntry& entry) {
    std::string words = size_in_cells(entry);
    if (!entry.author.empty()) words += "  ·  by " + entry.author;
    if (!entry.pack.empty()) words += "  ·  in " + entry.pack;
    return words;
}

} // namespace

ArenaPicture picture_of_arena(const Level& level, LevelPainter& painter) {
    const Rect room = arena_preview_frame.grown(-3);
    const Rect area = pictured_area(level);
    // A large one is halved as it is painted, since a round may be starting meanwhile and needs the memory.
    const int shrink = area.w >= 3 * room.w || area.h >= 3 * room.h ? 2 : 1;
    Image preview = shrunk_to_fit(painter.paint(level, area, false, shrink), room.w, room.h);
    return {shrunk_to_fit(preview, thumbnail_area.w, thumbnail_area.h), std::move(preview), describe_contents(level)};
}

std::string describe_contents(const Level& level) {
    const int springs = static_cast<int>(level.springs.size());
    std::vector<std::string> sights{springs == 0 ? "no fairy spring" : counted(springs, "fairy spring")};
    const auto mention_if = [&](const char* sight, auto is_there) {
        if (std::ranges::any_of(level.tiles, is_there)) sights.emplace_back(sight);
    };
    mention_if("high ground", [](const Tile& tile) { return tile.is_stairs() || tile.is_lift(); });
    mention_if("bridges", [](const Tile& tile) { return tile.terrain[Plane::upper] == Terrain::bridge; });
    mention_if("tubes", [](const Tile& tile) { return tile.is_tube(); });
    mention_if("water", [](const Tile& tile) { return tile.terrain[Plane::lower] == Terrain::water; });

    constexpr EnumArray<Theme, const char*> places{
        {{Theme::glade, "A glade"}, {Theme::ruins, "Ruins"}, {Theme::cavern, "A cavern"}}};
    std::string words = fmt::format("{} with {}", places[level.theme], sights.front());
    for (std::size_t i = 1; i < sights.size(); ++i)
        words += (i + 1 < sights.size() ? ", " : " and ") + sights[i];
    return words + '.';
}

void draw_arena_thumbnail(const Ui& ui, Rect area, const ArenaCard& card, bool chosen, Participant chooser) {
    const CatalogueEntry& entry = card.entry;
    const Rect picture = thumbnail_area.moved(area.corner());
    draw_frame(ui, area, chosen ? Frame::highlight : Frame::button, chooser);
    ui.gfx.fill(picture, colours::ink);
    draw_card_picture(ui, card, card.picture.thumbnail, picture, 2);
    if (!card.is_random && entry.playable()) {
        const int width = ui.text.width(size_in_cells(entry)) + 4;
        const Rect tag{picture.right() - width, picture.bottom() - 11, width, 11};
        ui.gfx.fill(tag, with_alpha(colours::ink, 200));
        ui.text.draw_in(size_in_cells(entry), tag, {Face::plain, colours::parchment, Align::centre, TextEdge::none});
    }
    if (!entry.changes.empty() && entry.playable()) {
        ui.gfx.fill({picture.x, picture.y, 18, 18}, with_alpha(colours::ink, 200));
        draw_icon(ui, changed_rules_icon, picture.corner() + Point{9, 9});
    }
    const Rect line{picture.x, picture.bottom() + 1, picture.w, 9};
    ui.text.draw_in(entry.name, line,
                    {Face::plain, entry.playable() || chosen ? colours::bright : colours::faint, Align::centre});
    ui.text.draw_in(thumbnail_byline(card), line.moved({0, 10}), {Face::plain, colours::parchment, Align::centre});
}

void draw_arena_preview(const Ui& ui, const ArenaCard& card, const Image& glimpse, Participant chooser) {
    const CatalogueEntry& entry = card.entry;
    const Rect frame = arena_preview_frame;
    draw_frame(ui, frame, Frame::small, chooser);
    ui.gfx.fill(frame.grown(-3), colours::ink);
    if (card.is_random) {
        ui.gfx.draw_centred(glimpse, frame);
        ui.gfx.fill(frame.grown(-3), with_alpha(colours::ink, 150));
    }
    const Rect upper{frame.x, frame.y, frame.w, 80};
    draw_card_picture(ui, card, card.picture.preview, entry.playable() ? frame : upper, 4);
    ui.text.draw_wrapped(entry.error, {upper.x + 14, upper.bottom(), upper.w - 28, 108},
                         {.colour = colours::bad, .align = Align::centre});

    draw_changes(ui, entry, frame.grown(-3));
    draw_frame(ui, arena_label, Frame::parchment);
    const Rect line{arena_label.x + 10, arena_label.y + 5, arena_label.w - 20, 16};
    TextStyle style{Face::heading, colours::sepia, Align::centre, TextEdge::none};
    ui.text.draw_in(entry.name, line, style);
    style.face = Face::plain;
    if (!card.is_random && entry.playable()) ui.text.draw_in(arena_credit(entry), line.moved({0, 15}), style);
    ui.text.draw_wrapped(arena_description(card), {line.x, line.y + 36, line.w, 2 * line_height(Face::plain)}, style);
}

} // namespace two_swords
