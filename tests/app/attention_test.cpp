#include "support/catch.hpp"
#include "support/game/sofa.hpp"

#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/screens/practice_screen.hpp>

namespace two_swords {
namespace {

struct Desktop : Sofa {
    void tell(SDL_WindowEventID what) {
        game.handle({.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)}});
        wait(1);
    }

    void start_playing() {
        const Level level = load_level(find_level("glade", context.folders), context.folders);
        game.open(make_practice_screen(context, {std::make_shared<const Level>(level)}));
        wait(1);
    }

    static bool pointer_shows() { return SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE; }
    static bool screensaver_may_start() { return SDL_IsScreenSaverEnabled() == SDL_TRUE; }
};

} // namespace

TEST_CASE_METHOD(Desktop, "an idle pointer hides in play and in full screen, and comes back when it moves") {
    wait(Attention::pointer_patience);
    CHECK(pointer_shows());
    GENERATE(true, false) ? context.toggle_fullscreen() : start_playing();
    wait(1);
    CHECK_FALSE(pointer_shows());
    game.handle({.motion = {.type = SDL_MOUSEMOTION}});
    wait(Attention::pointer_patience - 1);
    CHECK(pointer_shows());
    wait(1);
    CHECK_FALSE(pointer_shows());
}

TEST_CASE_METHOD(Desktop, "the screensaver is kept away only by play in a window that is being looked at") {
    wait(1);
    CHECK(screensaver_may_start());
    start_playing();
    CHECK_FALSE(screensaver_may_start());
    tell(GENERATE(SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_MINIMIZED));
    CHECK(screensaver_may_start());
}

TEST_CASE("a press on a pad keeps the screensaver away for a while, as a key would") {
    Attention attention;
    attention.handle(SDL_Event{.type = SDL_JOYBUTTONDOWN});
    for (Ticks tick = 1; tick < Attention::pad_patience; ++tick)
        attention.tick();
    CHECK(attention.wants_screen_awake(false));
    attention.tick();
    CHECK_FALSE(attention.wants_screen_awake(false));
}

TEST_CASE_METHOD(Desktop, "a minimised game draws nothing, and keeps its notices until it is back") {
    const Image before = picture();
    context.notices.post("A pad has joined");
    tell(SDL_WINDOWEVENT_MINIMIZED);
    wait(5_seconds);
    CHECK((picture() == before));
    CHECK(context.notices.waiting().size() == 1);
    tell(SDL_WINDOWEVENT_RESTORED);
    CHECK((picture() != before));
}

TEST_CASE_METHOD(Sofa, "a pointer that the window opens under chooses nothing until it moves") {
    const bool moves = GENERATE(false, true);
    game.handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_ENTER}});
    constexpr Point on_quit{540, 272};
    mouse(SDL_MOUSEMOTION, on_quit);
    if (moves) mouse(SDL_MOUSEMOTION, on_quit + Point{1, 0});
    press({"Return"});
    CHECK(screen() == (moves ? "" : "setup"));
}

} // namespace two_swords
