#include "support/catch.hpp"
#include "support/game/program.hpp"
#include "support/game/sofa.hpp"

#include <two_swords/authoring/edited_level.hpp>
#include <two_swords/platform/overrides.hpp>
#include <two_swords/text/text.hpp>

#include <sys/stat.h>

namespace two_swords {
namespace {

enum class Spoiling : std::uint8_t { empty, nonsense, cut_short, huge, pipe, folder, dead_link };
constexpr auto enum_names(Spoiling) {
    return name_list("empty", "nonsense", "cut_short", "huge", "pipe", "folder", "dead_link");
}

struct Modded {
    TempFolder data;
    Folders folders{data.path(), std::filesystem::current_path(), std::make_shared<RefusedOverrides>()};

    void spoil(const std::string& asset, Spoiling how) const {
        const auto file = data.write(asset, how == Spoiling::nonsense    ? "nonsense"
                                            : how == Spoiling::cut_short ? read_file(asset).substr(0, 1000)
                                                                         : "");
        if (how == Spoiling::huge) std::filesystem::resize_file(file, max_file_size + 1);
        if (how >= Spoiling::pipe) std::filesystem::remove(file);
        if (how == Spoiling::pipe) REQUIRE(mkfifo(file.c_str(), 0600) == 0);
        if (how == Spoiling::folder) std::filesystem::create_directory(file);
        if (how == Spoiling::dead_link) std::filesystem::create_symlink("nowhere", file);
    }

    std::string only_notice() const {
        const std::vector<std::string> messages = folders.refused->take_messages();
        REQUIRE(messages.size() == 1);
        return messages.front();
    }
};

Image some_art_and_words(const Folders& folders) {
    Gfx gfx{folders};
    Text text{gfx};
    gfx.draw(gfx.sprite("items/bomb"), {50, 50});
    text.draw("Swords", {100, 50});
    return gfx.picture();
}

} // namespace

TEST_CASE("however a picture, sprite list or font is spoilt, the installed one is drawn, with a notice") {
    const Image usual = some_art_and_words(shipped_folders());
    const std::string asset =
        GENERATE("assets/sprites/items.png", "assets/sprites/items.xml", "assets/fonts/two-swords.ttf");
    for (Spoiling how : every<Spoiling>()) {
        CAPTURE(asset, name_of(how));
        const Modded mod;
        mod.spoil(asset, how);
        CHECK((some_art_and_words(mod.folders) == usual));
        CHECK(mod.only_notice().starts_with("Your " + asset));
    }
}

TEST_CASE("however a sound or a piece of music is spoilt, there is a notice") {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const std::string asset = GENERATE("assets/sounds/confirm.wav", "assets/music/title.ogg");
    for (Spoiling how : every<Spoiling>()) {
        CAPTURE(asset, name_of(how));
        const Modded mod;
        mod.spoil(asset, how);
        const Options options;
        Audio audio{mod.folders, options, false};
        audio.play(Cue::confirm);
        audio.play(Music::title);
        audio.tick();
        CHECK(mod.only_notice().starts_with("Your " + asset));
    }
}

TEST_CASE("however the tileset among the player's levels is spoilt, the editor begins a map, with a notice") {
    const std::string asset = GENERATE("levels/two-swords.tsx", "levels/two-swords.png");
    for (Spoiling how : {Spoiling::empty, Spoiling::nonsense, Spoiling::huge, Spoiling::pipe, Spoiling::folder}) {
        CAPTURE(asset, name_of(how));
        const Modded mod;
        mod.data.write("levels/two-swords.tsx", read_file("levels/two-swords.tsx"));
        mod.spoil(asset, how);
        CHECK_NOTHROW(EditedLevel::begin(Beginning::empty_arena, mod.folders));
        CHECK(mod.only_notice().starts_with("Your levels/two-swords."));
    }
}

TEST_CASE_METHOD(Modded,
                 "a picture of another size is refused unless it comes with a sprite list, and a vast one always") {
    const Image usual = load_image("assets/sprites/items.png");
    const auto file = data.write("assets/sprites/items.png", "");
    save_png(Image{usual.width + 1, usual.height, white}, file);
    CHECK(SpriteLibrary{folders}.get("items/bomb").coverage != Coverage::opaque);
    CHECK(mentions(only_notice(), "unless it has an XML file"));

    data.write("assets/sprites/items.xml", read_file("assets/sprites/items.xml"));
    CHECK(SpriteLibrary{folders}.get("items/bomb").coverage == Coverage::opaque);

    folders.refused = std::make_shared<RefusedOverrides>();
    save_png(Image{2049, 2048}, file);
    SpriteLibrary{folders}.get("items/bomb");
    CHECK(mentions(only_notice(), "over the limit"));
}

TEST_CASE_METHOD(Modded, "a sprite that a player's sheet lacks is the installed one, and the rest are still theirs") {
    data.write("assets/sprites/items.xml", R"(<sheet><sprite name="bomb" x="0" y="0" width="3" height="3"
                                              origin_x="0" origin_y="0" frames="1" ticks="1"/></sheet>)");
    SpriteLibrary sprites{folders};
    CHECK(sprites.get("items/shop_bow").first == SpriteLibrary{shipped_folders()}.get("items/shop_bow").first);
    CHECK(sprites.get("items/bomb").first.w == 3);
    CHECK(mentions(only_notice(), "no sprite 'items/shop_bow'"));
    CHECK_THROWS_AS(sprites.get("items/no_such_thing"), FileError);
}

TEST_CASE_METHOD(Modded, "a player's picture that is spoilt while the game runs is still drawn") {
    data.write("assets/sprites/items.png", read_file("assets/sprites/items.png"));
    SpriteLibrary sprites{folders};
    const Sprite& bomb = sprites.get("items/bomb");
    spoil("assets/sprites/items.png", Spoiling::cut_short);
    sprites.forget_unused();
    sprites.forget_unused();
    CHECK((bomb.sheet->image().copy() == load_image("assets/sprites/items.png")));
}

TEST_CASE("a broken installed file is still an error that names it") {
    const TempFolder installed;
    installed.write("assets/fonts/two-swords.ttf", "not a font");
    Gfx gfx{{.installed = installed.path()}};
    CHECK_THROWS_WITH(Text{gfx}, Catch::Contains("two-swords.ttf: error: cannot read this font"));
}

TEST_CASE_METHOD(Sofa, "art that turns out to be broken in the middle of a game is a notice") {
    data.write("assets/sprites/honours.png", "nonsense");
    context.gfx.sprite("honours/cup");
    wait(1);
    REQUIRE(context.notices.waiting().size() == 1);
    CHECK(context.notices.waiting().front().words.starts_with("Your assets/sprites/honours.png: "));
}

} // namespace two_swords
