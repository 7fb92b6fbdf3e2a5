#include "award_list.hpp"

#include "round/team_words.hpp"

#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

struct AwardWords {
    std::string_view title;
    std::string_view icon;
    std::string_view figure;
};

constexpr EnumArray<Award, AwardWords> award_words{
    {{Award::long_chain, {"Longest chain", "ui/icon_fairy", "{} in tow"}},
     {Award::best_thief, {"Best thief", "ui/icon_purse", "{} stolen"}},
     {Award::own_bombs, {"Worst luck with own bombs", "ui/icon_skull", "{} damage"}},
     {Award::hardest_hitter, {"Hardest hitter", "ui/icon_swords", "{} damage"}},
     {Award::gem_hunter, {"Gem hunter", "ui/icon_gem", "{} found"}}}};

void draw_award(const Ui& ui, Rect row, const War& war, const Honour& honour) {
    const AwardWords& words = award_words[honour.award];
    const Tone holder = sole(honour.holders);
    const Rect line{row.x + 26, row.y + 4, row.w - 32, 12};
    draw_frame(ui, row, Frame::small, holder);
    draw_icon(ui, words.icon, {row.x + 14, row.centre().y});
    ui.text.draw_in(words.title, line, {.colour = colours::gold});
    const int taken = ui.text.draw(fmt::format(fmt::runtime(words.figure), honour.figure), {line.right(), line.y + 14},
                                   {Face::plain, colours::soft, Align::right});
    ui.text.draw(named_together(ui.text, names_in(war), honour.holders, line.w - taken - 4, Face::bold),
                 {line.x, line.y + 14}, {Face::bold, holder ? colour_of(*holder) : colours::bright});
}

} // namespace

void draw_awards(const Ui& ui, Rect area, const War& war, std::span<const Honour> honours) {
    constexpr Ticks ticks_an_award = 25;
    const int pitch = area.h / most_honours;
    for (int place = 0; place < std::ssize(honours); ++place) {
        const Rect row{area.x, area.y + place * pitch, area.w, pitch - 2};
        if (ui.age < (place + 1) * ticks_an_award)
            draw_frame(ui, row, Frame::inset);
        else
            draw_award(ui, row, war, honours[place]);
    }
}

} // namespace two_swords
