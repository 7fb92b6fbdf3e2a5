#include "support/catch.hpp"
#include "support/files.hpp"

#include <two_swords/saves/storage.hpp>

namespace two_swords {
namespace {

// A player's folder whose settings.xml has these lines, from its second on.
struct SettingsFolder {
    TempFolder folder;
    std::filesystem::path file;
    Storage storage{folder.path()};

    explicit SettingsFolder(const std::string& body)
        : file{folder.write("settings.xml", "<settings version=\"1\">\n" + body + "\n</settings>")} {}

    const BindingTable& keys(Seat seat) { return storage.settings().bindings[seat].keys; }
    std::string complaint() {
        const std::vector<std::string> messages = storage.take_messages();
        return messages.empty() ? "" : messages.front();
    }
};

Settings sample_settings() {
    Settings settings;
    settings.options = {true, 3,  true, false, Split::stacked,    false, Detail::low, HudEdge::bottom, 10,
                        20,   45, 120,  false, TouchStick::fixed, false, true};
    settings.bindings[Seat::one].keys[PlayerAction::attack] = keys_called("space digit_1");
    settings.bindings[Seat::two].keys[PlayerAction::pause] = {{Source::key, 135}};
    settings.bindings[Seat::two].set_layout({"03000000790000000600000010010000-unmapped",
                                             {{{PlayerAction::up, {{Source::hat_up, 0}, {Source::axis_low, 1}}},
                                               {PlayerAction::down, {{Source::hat_down, 0}}},
                                               {PlayerAction::left, {{Source::hat_left, 0}}},
                                               {PlayerAction::right, {{Source::hat_right, 0}}},
                                               {PlayerAction::attack, {{Source::button, 2}}},
                                               {PlayerAction::bomb, {{Source::button, 1}}},
                                               {PlayerAction::magic, {{Source::button, 0}}},
                                               {PlayerAction::shield, {{Source::axis_high, 5}}},
                                               {PlayerAction::pause, {}}}}});
    return settings;
}

} // namespace

TEST_CASE("every option and binding survives a restart") {
    const TempFolder folder;
    Storage before{folder.path()};
    before.settings() = sample_settings();
    before.save();

    Storage after{folder.path()};
    CHECK(after.settings() == sample_settings());
    CHECK(after.take_messages().empty());
}

TEST_CASE("the sample of version 1 of settings.xml still reads") {
    const TempFolder folder;
    folder.write("settings.xml", read_file("tests/formats/samples/settings-1.xml"));
    Storage storage{folder.path()};
    CHECK(storage.settings() == sample_settings());
    CHECK(storage.take_messages().empty());
}

TEST_CASE("the sample of settings.xml with a name, an invitation and an input delay still reads") {
    const TempFolder folder;
    folder.write("settings.xml", read_file("tests/formats/samples/settings-1-online.xml"));
    Storage storage{folder.path()};
    CHECK(storage.settings().online == OnlineSettings{"Zoë", 3, "[2001:db8::7]:27222 KX4MFD"});
    CHECK(storage.take_messages().empty());
}

TEST_CASE("every key can be written and read back") {
    for (int index = 4; index < key_count; ++index)
        REQUIRE(parse_control(to_text({Source::key, index})) == Control{Source::key, index});
    CHECK(parse_control(" Key  Right Shift") == keys_called("right_shift").at(0));
    CHECK(parse_control("key 5") == keys_called("digit_5").at(0));
    // No key has these places, and written back they would read as digits.
    CHECK_FALSE(parse_control("key -0"));
    CHECK_FALSE(parse_control("key 03"));
}

TEST_CASE("one bad option costs only that option, and is reported with its line") {
    SettingsFolder saved{"<window scale='3'/>\n<sound music='loud' effects='20'/>"};
    CHECK(saved.storage.settings().options == Options{.scale = 3, .effects_volume = 20});
    CHECK(saved.complaint().starts_with("settings.xml, line 3: music"));
}

TEST_CASE("one bad key costs only that binding") {
    const std::string bad = GENERATE("key nonesuch", "key 9999", "button 1", "key escape", "j");
    SettingsFolder saved{"<player seat='p1'>\n<keys attack='" + bad + "' bomb='key b'/></player>"};
    CHECK(saved.keys(Seat::one)[PlayerAction::attack] == keys_called("f"));
    CHECK(saved.keys(Seat::one)[PlayerAction::bomb] == keys_called("b"));
    CHECK(saved.complaint().starts_with("settings.xml, line 3: attack"));
}

TEST_CASE("a key given to two actions stays with the one whose default it is") {
    SettingsFolder saved{"<player seat='p1'><keys up='key g' bomb='key g'/></player>"};
    CHECK(saved.storage.settings() == Settings{});
    CHECK(saved.complaint().starts_with("settings.xml, line 2: up cannot have key g"));
}

TEST_CASE("what settings.xml holds that is unknown is kept when it is rewritten") {
    SettingsFolder saved{"<network port='7'/><sound music='30' echo='on'/>"};
    saved.storage.settings().options.music_volume = 40;
    saved.storage.save();
    const std::string text = read_file(saved.file);
    for (const char* kept : {"<network port=\"7\"/>", "echo=\"on\"", "music=\"40\""})
        CHECK(text.find(kept) != std::string::npos);
    CHECK(saved.complaint().empty());
}

} // namespace two_swords
