#include "text_runs.hpp"

#include <two_swords/text/unicode.hpp>

#include <fribidi.h>
#include <hb.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace two_swords {
namespace {

// More than any language puts on one letter. A taller pile would be drawn over the rest of the screen.
constexpr std::size_t most_marks_on_a_letter = 6;

// An accent, a vowel sign, or a character that only joins or parts its neighbours.
bool clings_to_letter(char32_t character) {
    const auto kind = hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
    return kind == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK || kind == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           kind == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK || kind == HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

// Each is a letter with what clings to it. An accent typed after its letter is made one with it, where Unicode can.
std::vector<std::u32string> clusters_of(std::string_view line) {
    std::vector<std::u32string> clusters;
    while (!line.empty()) {
        const char32_t character = std::max(take_character(line), U' ');
        hb_codepoint_t composed = 0;
        if (clusters.empty() || !clings_to_letter(character))
            clusters.push_back({character});
        else if (std::u32string& cluster = clusters.back();
                 hb_unicode_compose(hb_unicode_funcs_get_default(), cluster.back(), character, &composed) != 0)
            cluster.back() = composed;
        else if (cluster.size() <= most_marks_on_a_letter)
            cluster += character;
    }
    return clusters;
}

struct WritingOrder {
    std::vector<FriBidiLevel> levels;       // Odd where a cluster runs from right to left.
    std::vector<FriBidiStrIndex> on_screen; // The clusters' numbers, from left to right.
};

WritingOrder writing_order(const std::vector<std::u32string>& clusters) {
    std::vector<FriBidiChar> letters(clusters.size());
    std::ranges::transform(clusters, letters.begin(), [](const std::u32string& cluster) { return cluster.front(); });
    const auto count = static_cast<FriBidiStrIndex>(letters.size());
    std::vector<FriBidiCharType> types(count);
    std::vector<FriBidiBracketType> brackets(count);
    fribidi_get_bidi_types(letters.data(), count, types.data());
    fribidi_get_bracket_types(letters.data(), count, types.data(), brackets.data());

    // The game's sentences are English, even those that begin with a Hebrew name.
    FriBidiParType way = std::ranges::count(types, FRIBIDI_TYPE_LTR) > 0 ? FRIBIDI_PAR_LTR : FRIBIDI_PAR_ON;
    WritingOrder order{std::vector<FriBidiLevel>(count), std::vector<FriBidiStrIndex>(count)};
    std::iota(order.on_screen.begin(), order.on_screen.end(), 0);
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &way, order.levels.data()) == 0 ||
        fribidi_reorder_line(0, types.data(), count, 0, way, order.levels.data(), nullptr, order.on_screen.data()) == 0)
        throw std::bad_alloc{};
    return order;
}

TextRun run_of_cluster(std::u32string cluster, bool right_to_left, Face face, Fonts& fonts) {
    TTF_Font* font = fonts.with(cluster.front(), face);
    if (!font) return {{unknown_character}, &fonts.own(face)};
    if (font != &fonts.own(face)) {
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), cluster.front());
        return {std::move(cluster), font, script, right_to_left};
    }
    // The game's own letters have no place for a further mark, and are not shaped, so a bracket is turned here.
    FriBidiChar letter = cluster.front();
    if (right_to_left) fribidi_get_mirror_char(cluster.front(), &letter);
    return {{letter}, font};
}

} // namespace

std::vector<TextRun> runs_of(std::string_view line, Face face, Fonts& fonts) {
    const std::vector<std::u32string> clusters = clusters_of(line);
    if (clusters.empty()) return {};
    const WritingOrder order = writing_order(clusters);
    std::vector<TextRun> runs;
    for (const FriBidiStrIndex index : order.on_screen) {
        TextRun next = run_of_cluster(clusters[index], FRIBIDI_LEVEL_IS_RTL(order.levels[index]), face, fonts);
        TextRun* last = runs.empty() || !next.is_shaped() ? nullptr : &runs.back();
        if (last && last->font == next.font && last->script == next.script && last->right_to_left == next.right_to_left)
            last->characters.insert(next.right_to_left ? 0 : last->characters.size(), next.characters);
        else
            runs.push_back(std::move(next));
    }
    return runs;
}

std::string prepare_to_shape(const TextRun& run) {
    std::array<char, 5> script{};
    hb_tag_to_string(run.script, script.data());
    TTF_SetFontScriptName(run.font, script.data());
    TTF_SetFontDirection(run.font, run.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    std::string text;
    for (const char32_t character : run.characters)
        append_utf8(text, character);
    return text;
}

} // namespace two_swords
