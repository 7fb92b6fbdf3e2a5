#include <two_swords/content/saved_mods.hpp>

#include <two_swords/codec/encoding.hpp>
#include <two_swords/codec/image_size.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

std::optional<HeroId> parse_hero_id(std::string_view written) {
    const std::vector<std::string_view> parts = split(written, ':');
    if (parts.size() != 3) return parse_name<StockHero>(written);
    const std::string name = canonical(parts[0]);
    const auto base = parse_name<StockHero>(parts[1]);
    const auto skin = parse_integer(parts[2]);
    if (name.empty() || name != as_label(name, HeroId::longest_name) || named<StockHero>(name) || !base || !skin)
        return std::nullopt;
    return HeroId{name, *base, static_cast<SkinMark>(*skin)};
}

void describe_colour(SavedNode node, const char* attribute, std::uint32_t& colour) {
    node.custom(attribute, fmt::format("#{:08x}", colour), "a colour", [&](std::string_view written) {
        colour = parse_colour(written).value_or(colour);
        return parse_colour(written).has_value();
    });
}

} // namespace

void describe_bytes(SavedNode node, const char* attribute, std::string& bytes) {
    node.custom(attribute, to_base64(bytes), "base64", [&](std::string_view written) {
        auto read = from_base64(written);
        if (read) bytes = std::move(*read);
        return read.has_value();
    });
}

void describe_hero_id(SavedNode node, const char* attribute, HeroId& hero) {
    const std::string written = hero.is_stock()
                                    ? std::string{name_of(hero)}
                                    : fmt::format("{}:{}:{}", name_of(hero), name_of(hero.base()), hero.skin());
    node.custom(attribute, written, "one of " + all_names<StockHero>(), [&](std::string_view text) {
        const auto read = parse_hero_id(text);
        hero = read.value_or(hero);
        return read.has_value();
    });
}

void describe_skin(SavedNode node, Skin& skin) {
    SkinParts parts = skin.parts();
    node.list("recolour", parts.recolours, [](SavedNode row, Recolour& recolour) {
        describe_colour(row, "from", recolour.from);
        describe_colour(row, "to", recolour.to);
        row.number("spread", recolour.spread, 0, Recolour::every_hue);
    });
    node.list("picture", parts.pictures,
              [](SavedNode row, std::string& bytes) { describe_bytes(row, "bytes", bytes); });
    node.list("repaint", parts.repaints, [&](SavedNode row, Repaint& repaint) {
        row.label("sprite", repaint.sprite);
        row.number("picture", repaint.picture, 0, static_cast<int>(parts.pictures.size()) - 1);
        row.number("x", repaint.corner.x, 0, max_image_side);
        row.number("y", repaint.corner.y, 0, max_image_side);
    });
    if (parts.recolours.size() > SkinParts::most_recolours || parts.pictures.size() > SkinParts::most_pictures)
        return node.complain("a skin has too many parts");
    if (node.reading()) skin = Skin{std::move(parts)};
}

void describe_mod_source(SavedNode node, ModSource& source) {
    node.text("id", source.id);
    node.label("name", source.name);
    describe_bytes(node.child("rules"), "bytes", source.rules);
    std::vector<std::pair<std::string, std::string>> files{source.files.begin(), source.files.end()};
    node.list("file", files, [](SavedNode row, auto& file) {
        row.text("name", file.first);
        describe_bytes(row, "bytes", file.second);
    });
    source.files = {files.begin(), files.end()};
}

} // namespace two_swords
