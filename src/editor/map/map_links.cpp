// Lines between the objects that work one another.
#include "map_picture.hpp"

#include <two_swords/world/tower/queries.hpp>

#include <algorithm>

namespace two_swords::editor {
namespace {

constexpr std::size_t most_links_drawn = 400;

bool sets_flag_for(const FloorObject& setter, const FloorObject& waiter) {
    const auto is_awaited = [&](std::optional<int> flag) {
        return flag && (waiter.ends == flag || std::ranges::count(waiter.flags, *flag) > 0);
    };
    return is_awaited(setter.sets) || is_awaited(setter.asks) || is_worked_by(waiter, setter);
}

// With a dot at the end that is worked, or led to.
void draw_link(const Ui& ui, const Editor& editor, Spot from, Spot to, Colour colour) {
    const bool is_pointed_at = editor.cursor == from.cell || editor.cursor == to.cell;
    const Point start = editor.view.on_canvas(from).centre();
    const Point end = editor.view.on_canvas(to).centre();
    if (intersection(rect_around({start.x, start.y, 1, 1}, {end.x, end.y, 1, 1}), map_area).empty()) return;
    const int alpha = is_pointed_at ? 255 : 170;
    ui.gfx.line(start + Point{1, 1}, end + Point{1, 1}, with_alpha(colours::ink, alpha));
    ui.gfx.line(start, end, with_alpha(is_pointed_at ? colours::bright : colour, alpha));
    ui.gfx.fill(Rect{end.x, end.y, 1, 1}.grown(2), colours::ink);
    ui.gfx.fill(Rect{end.x, end.y, 1, 1}.grown(1), colour);
}

} // namespace

std::vector<Link> links_in(const Level& level) {
    std::vector<Link> links;
    if (!level.objects()) return links;
    const std::vector<FloorObject>& objects = level.objects()->objects;
    for (const FloorObject& object : objects) {
        if (object.to) links.push_back({object.spot, objects[*object.to].spot, true});
        for (const FloorObject& other : objects)
            if (&other != &object && links.size() < most_links_drawn && sets_flag_for(object, other))
                links.push_back({object.spot, other.spot});
    }
    return links;
}

void draw_links(const Ui& ui, const Editor& editor) {
    for (const Link& link : editor.preview.links())
        draw_link(ui, editor, link.from, link.to, link.is_journey ? colours::star : colours::gold);
}

} // namespace two_swords::editor
