#include "drafts.hpp"
#include "support/properties.hpp"

#include <two_swords/authoring/clipping.hpp>
#include <two_swords/authoring/document.hpp>
#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/painting.hpp>
#include <two_swords/authoring/reshaping.hpp>

#include <set>

using namespace two_swords;

namespace {

template <typename E>
E any_of_enum() {
    return every<E>()[pick(0, count_of<E> - 1)];
}

template <typename Map>
auto any_key_of(const Map& map) {
    return std::next(map.begin(), pick(0, static_cast<int>(map.size()) - 1))->first;
}

// Some are outside the map.
Cell any_cell_near(const Draft& draft) {
    const int x = pick(-1, draft.width);
    return {x, pick(-1, draft.height)};
}

void make_any_edit(Draft& draft) {
    const auto symmetry = any_of_enum<Symmetry>();
    const auto plane = any_of_enum<Plane>();
    const auto line = pick(0, 1) == 0 ? Line::row : Line::column;
    const Brush brush{any_key_of(draft.installed_key->shipped), plane, symmetry};
    const Cell a = any_cell_near(draft);
    const Cell b = any_cell_near(draft);
    const bool can_place = draft.contains(a);
    switch (pick(0, draft.objects.empty() ? 10 : 13)) {
    case 0: return paint_line(draft, brush, a, b);
    case 1: return paint_rectangle(draft, brush, cells_between(a, b));
    case 2: return paint_fill(draft, brush, a);
    case 3: return paint_line(draft, {std::nullopt, plane, symmetry}, a, b);
    case 4: return paste(draft, copy_area(draft, cells_between(a, b)), b, symmetry);
    case 5: return clear_area(draft, cells_between(a, b), symmetry);
    case 6: return insert_line(draft, line, a.x, symmetry);
    case 7: return delete_line(draft, line, a.x, symmetry);
    case 8: return resize(draft, {a.x + 3, a.y + 3}, {(b.x + 1) % 3, (b.y + 1) % 3});
    case 9: return set_map_property(draft, "author", {a.x > 0 ? std::to_string(a.x) : ""});
    case 10:
        return can_place ? void(place_object(draft, make_object(draft, "fairy_spring", {a, plane}), symmetry)) : void();
    case 11: return can_place ? move_object(draft, any_key_of(draft.objects), {a, plane}, symmetry) : void();
    case 12: return set_object_property(draft, any_key_of(draft.objects), "facing", {"left"}, symmetry);
    default: return remove_object(draft, any_key_of(draft.objects), symmetry);
    }
}

Draft any_starting_draft() {
    static const std::array drafts{
        draft_from(TestMap{{"1:.~.", ".bF~.", "S..~2"}, {"  ===", "     ", " .b  "}}),
        draft_from(map_text(1, 1, R"(<layer><data encoding="csv"><chunk x="-3" y="14" width="3" height="2">
            13,3,2,8,15,14</chunk></data></layer>)",
                            R"(infinite="1")")),
        draft_from(std::string{R"(<map width="4" height="3" tilewidth="24" tileheight="12"/>)"})};
    return drafts[pick(0, 2)];
}

} // namespace

TEST_CASE("any series of edits undoes and redoes exactly") {
    check_property([] {
        Document document{any_starting_draft()};
        // Texts, because drafts share their parts, and would all agree if an edit reached back into an earlier one.
        std::vector<std::string> texts{saved_text(document.draft())};
        for (int strokes = pick(1, 12); strokes > 0; --strokes) {
            if (pick(0, 4) == 0 && document.undo()) {
                texts.pop_back();
                continue;
            }
            const Draft before = document.draft();
            document.begin_stroke();
            for (int edits = pick(1, 3); edits > 0; --edits)
                document.change(make_any_edit);
            document.end_stroke();
            if (document.draft() != before) texts.push_back(saved_text(document.draft()));
        }
        for (auto text = texts.rbegin(); text != texts.rend(); ++text) {
            RC_ASSERT(saved_text(document.draft()) == *text);
            RC_ASSERT(document.undo() == (text + 1 != texts.rend()));
        }
        RC_ASSERT(document.is_saved());
        for (auto text = texts.begin() + 1; text != texts.end(); ++text) {
            RC_ASSERT(document.redo());
            RC_ASSERT(saved_text(document.draft()) == *text);
        }
    });
}

TEST_CASE("after any series of edits, the saved file has the cells and objects that the editor showed") {
    check_property([] {
        Draft draft = any_starting_draft();
        for (int edits = pick(1, 15); edits > 0; --edits)
            make_any_edit(draft);
        const Draft reopened = draft_from(saved_text(draft));
        RC_ASSERT(reopened.area() == draft.area());
        for (Plane plane : every<Plane>())
            for_each_cell(draft.area(), [&](Cell cell) {
                RC_ASSERT(content_at(reopened, {cell, plane}) == content_at(draft, {cell, plane}));
            });
        const auto placed = [](const Draft& one) {
            std::multiset<std::tuple<Spot, std::string, std::string>> all;
            for (const auto& [key, object] : one.objects)
                all.emplace(object->spot, object->type, object->property("facing"));
            return all;
        };
        RC_ASSERT(placed(reopened) == placed(draft));
    });
}

TEST_CASE("an edit that changes nothing is no step, and leaves what could be redone") {
    Document document{draft_from(TestMap{})};
    document.change([](Draft& draft) { paint_cell(draft, {Terrain::wall}, {1, 0}); });
    document.undo();
    document.change([](Draft& draft) { paint_cell(draft, {Terrain::floor}, {1, 0}); });
    CHECK_FALSE(document.can_undo());
    CHECK(document.can_redo());
}
