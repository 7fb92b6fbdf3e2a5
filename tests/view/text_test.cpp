#include "support/catch.hpp"
#include "support/files.hpp"

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/view/title_scene.hpp>

#include <algorithm>
#include <set>

namespace two_swords {
namespace {

struct Easel {
    Gfx gfx{shipped_folders()};
    Text text{gfx};
    Ui ui{gfx, text};

    static constexpr Colour paper = 0xff00ff00;

    template <typename Draw>
    Image picture(Draw draw, Rect area = canvas) {
        gfx.fill(area, paper);
        draw();
        return gfx.picture();
    }

    // The box around everything drawn.
    template <typename Draw>
    Rect extent(Draw draw) {
        const Image image = picture(draw);
        Point least{canvas.w, canvas.h};
        Point most;
        for (int y = 0; y < canvas.h; ++y)
            for (int x = 0; x < canvas.w; ++x) {
                if (image.at(x, y) == paper) continue;
                least = {std::min(least.x, x), std::min(least.y, y)};
                most = {std::max(most.x, x + 1), std::max(most.y, y + 1)};
            }
        return {least.x, least.y, most.x - least.x, most.y - least.y};
    }
};

using Lines = std::vector<std::string_view>;

TEST_CASE_METHOD(Easel, "capitals fill exactly the width and height that are promised, in every face and scale") {
    for (Face face : every<Face>())
        for (int scale : {1, 3}) {
            const TextStyle style{.face = face, .edge = TextEdge::none, .scale = scale};
            CHECK(extent([&] {
                      text.draw("TWO BLADES", {20, 30}, style);
                  }) == Rect{20, 30, text.width("TWO BLADES", face) * scale, capital_height(face) * scale});
        }
}

TEST_CASE_METHOD(Easel, "text is aligned about its point, and an outline adds a pixel all round") {
    const int width = text.width("HELM");
    CHECK(extent([&] { text.draw("HELM", {99, 9}, {.align = Align::right, .edge = TextEdge::none}); }).right() == 99);
    CHECK(extent([&] {
              text.draw("HELM", {99, 9}, {.align = Align::centre, .edge = TextEdge::outline});
          }) == Rect{99 - width / 2, 9, width, 7}.grown(1));
}

TEST_CASE_METHOD(Easel, "every visible character of Latin-1 has a shape of its own") {
    std::string line;
    for (char32_t character = '!'; character <= 0xff; ++character)
        if (character < 0x7f || (character > 0xa0 && character != 0xad)) append_utf8(line, character);
    line += "←↑→↓…“”—\xff";
    const auto cell = [](int index) { return Point{4 + index % 30 * 20, 4 + index / 30 * 20}; };
    int count = 0;
    const Image image = picture([&] {
        for (std::string_view rest = line; !rest.empty(); ++count) {
            const std::string_view before = rest;
            take_character(rest);
            text.draw(before.substr(0, before.size() - rest.size()), cell(count) + Point{0, 4});
        }
    });
    std::set<std::vector<Colour>> shapes;
    for (int i = 0; i < count; ++i) {
        Image shape{16, 16};
        blit(shape, {}, image, shape.bounds().moved(cell(i)));
        shapes.insert(shape.pixels);
    }
    CHECK(static_cast<int>(shapes.size()) == count);
}

TEST_CASE_METHOD(Easel, "other scripts take up room and leave a mark, with or without a system font") {
    CHECK(text.width("Жук") > 10);
    CHECK(extent([&] { text.draw("Жук", {20, 30}); }).h >= 7);
}

TEST_CASE_METHOD(Easel, "wrapping breaks at spaces and line feeds, and inside a word only when it must") {
    CHECK(text.wrap("cut the chain\n\nrun", text.width("cut the")) == Lines{"cut the", "chain", "", "run"});
    CHECK(text.wrap("éééééé", text.width("éééé")) == Lines{"éééé", "éé"});
    CHECK(text.wrap("ab", 0) == Lines{"a", "b"});
    CHECK(text.wrap("", 50).empty());
}

TEST_CASE_METHOD(Easel, "shortened text never passes its width, and text that fits is left alone") {
    const std::string name = "Åsa the Unconquerable";
    for (int width = 0; width < text.width(name); ++width) {
        const std::string cut = text.shortened(name, width);
        CHECK(text.width(cut) <= width);
        CHECK((cut.empty() || cut.ends_with("…")));
    }
    CHECK(text.shortened(name, text.width(name)) == name);
}

TEST_CASE_METHOD(Easel, "a paragraph too long for its area stays inside it") {
    const Rect area{40, 40, 60, 24};
    const Rect drawn = extent([&] {
        text.draw_wrapped("One hero can cross a bridge while the other walks under it", area, {.edge = TextEdge::none});
    });
    CHECK(intersection(drawn, area) == drawn);
    CHECK(drawn.h > line_height(Face::plain));
}

TEST_CASE_METHOD(Easel, "a letter is found in whichever of the system's fonts has it") {
    const auto drawn = [&](std::string_view line) { return picture([&] { text.draw(line, {20, 30}); }); };
    CHECK((drawn("⌒") != drawn("\uFFFD"))); // DejaVu Sans lacks it, and DejaVu Sans Mono has it.
    CHECK((drawn("\U0010FFFD") == drawn("\uFFFD")));
    CHECK((drawn("Zoe\u0308") == drawn("Zoë")));
}

TEST_CASE_METHOD(Easel, "Hebrew runs from right to left, with its numbers and the English around it the usual way") {
    const auto from_the_left = [&](const Lines& pieces) {
        return picture([&] {
            Point pen{20, 30};
            for (std::string_view piece : pieces)
                pen.x += text.draw(piece, pen, {.edge = TextEdge::none}) + 1;
        });
    };
    CHECK((from_the_left({"ש ם"}) == from_the_left({"ם", " ", "ש"})));
    CHECK((from_the_left({"ש 12 ם!"}) == from_the_left({"!", "ם", " 12 ", "ש"})));
    CHECK((from_the_left({"ש (ם)"}) == from_the_left({"(", "ם", ") ", "ש"})));
    CHECK((from_the_left({"ש ם wins!"}) == from_the_left({"ם", " ", "ש", " wins!"})));
    // The flat-topped letter is read first, so the tall one is on the left.
    const Rect left_half{20, 0, text.width("םל") / 2, 60};
    const Rect word = extent([&] { text.draw("םל", {20, 30}); });
    const Image left = picture([&] { text.draw("םל", {20, 30}); });
    CHECK(
        std::any_of(left.row(word.y) + 20, left.row(word.y) + left_half.right(), [](Colour c) { return c != paper; }));
}

TEST_CASE_METHOD(Easel, "Arabic letters are joined") {
    const auto drawn = [&](std::string_view line) { return picture([&] { text.draw(line, {20, 30}); }); };
    CHECK((drawn("سلام") == drawn("\uFEB3\uFEFC\uFEE1"))); // The joined forms, by their own numbers.
}

TEST_CASE_METHOD(Easel, "shaped text is wrapped and shortened by the width that it has on the screen") {
    const std::string word = "سلام";
    CHECK(text.wrap(word + " " + word + " " + word, text.width(word + " " + word)) == Lines{word + " " + word, word});
    const std::string name = "Ann שלום سلام";
    for (int width = 0; width < text.width(name); ++width)
        CHECK(text.width(text.shortened(name, width)) <= width);
}

TEST_CASE_METHOD(Easel, "a pile of accents stays near its line") {
    std::string pile = "ж";
    for (int accent = 0; accent < 200; ++accent)
        pile += "\u0301";
    CHECK(extent([&] { text.draw(pile, {20, 200}); }).h < 3 * line_height(Face::plain));
}

TEST_CASE_METHOD(Easel, "every frame covers exactly its area, in every tone") {
    const Rect area{31, 17, 90, 45};
    for (Frame frame : every<Frame>())
        for (Tone tone : {Tone{}, Tone{Participant::one}, Tone{Participant::two}})
            CHECK(extent([&] { draw_frame(ui, area, frame, tone); }) == area);
}

TEST_CASE_METHOD(Easel, "rows and ribbons keep words of any length inside themselves") {
    const std::string words(80, 'W');
    const Rect area{100, 100, 200, row_height};
    for (RowKind kind : {RowKind::action, RowKind::choice, RowKind::tick, RowKind::slider}) {
        const Rect drawn = extent([&] { draw_row(ui, area, {words, "ui/icon_cog", kind, words, 100}, false); });
        CHECK(intersection(drawn, area) == drawn);
    }
    CHECK(extent([&] { draw_ribbon(ui, {320, 50}, words, {}, 150); }).w == 150);
}

TEST_CASE_METHOD(Easel, "hints are centred, and give way from the first when there is no room") {
    const std::vector<Hint> hints{{{{"Right Shift"}}, "Shield"}, {{{"A", true}, {"Enter"}}, "Choose"}};
    const Rect roomy = extent([&] { draw_hints(ui, {100, 100, 400, 20}, hints); });
    CHECK(std::abs(roomy.centre().x - 300) <= 1);
    const Rect tight = extent([&] { draw_hints(ui, {100, 100, roomy.w - 10, 20}, hints); });
    CHECK(tight.w - 1 == hints_width(text, std::span{hints}.last(1))); // Less the shadow.
}

TEST_CASE_METHOD(Easel, "a bar fills in proportion, and no further than its ends") {
    const auto filled = [&](int value, int most) {
        const Image image = picture([&] { draw_bar(ui, {0, 0, 102, 7}, value, most, colours::good); });
        return std::count(&image.pixels[3 * canvas.w], &image.pixels[4 * canvas.w], colours::good);
    };
    CHECK(filled(1, 4) == 25);
    CHECK(filled(9, 4) == 100);
    CHECK(filled(-1, 4) == 0);
    CHECK(filled(1, 0) == 0);
}

TEST_CASE_METHOD(Easel, "the turning Triad is solid from every side") {
    const Rect jewel{60, 36, 1, 56}; // Down the axis that it turns on.
    for (Ticks age = 0; age < 10_seconds; age += 20) {
        const Image image = picture([&] { draw_turning_triad(gfx, {60, 60}, 50, age); }, jewel);
        int holes = 0;
        for (int y = jewel.y; y < jewel.bottom(); ++y)
            holes += image.at(jewel.x, y) == paper ? 1 : 0;
        CHECK(holes == 0);
    }
}

} // namespace
} // namespace two_swords
