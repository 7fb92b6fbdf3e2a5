#include <two_swords/app/game.hpp>

#include <two_swords/content/rules_file.hpp>
#include <two_swords/editor/editor_screen.hpp>
#include <two_swords/input/shortcut_keys.hpp>
#include <two_swords/platform/dated_name.hpp>
#include <two_swords/platform/memory.hpp>
#include <two_swords/platform/overrides.hpp>
#include <two_swords/screens/moments.hpp>
#include <two_swords/screens/online.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/sharing.hpp>
#include <two_swords/ui/touch_overlay.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

// How often the art that is no longer drawn is let go, so that a long evening does not gather all of it.
constexpr Ticks sheet_patience = 2_seconds;

Folders keeping_refusals(Folders folders) {
    folders.refused = std::make_shared<RefusedOverrides>();
    return folders;
}

} // namespace

Game::Game(SDL_Renderer& renderer, Folders folders, Storage& storage, bool silent)
    : folders_{keeping_refusals(std::move(folders))}, storage_{storage}, display_{renderer}, gfx_{folders_},
      text_{gfx_}, audio_{folders_, storage.settings().options, silent}, input_{storage.settings()},
      context_{.folders = folders_,
               .options = storage.settings().options,
               .storage = storage,
               .gfx = gfx_,
               .text = text_,
               .audio = audio_,
               .input = input_,
               .notices = notices_,
               .screens = screens_,
               .make_editor = make_editor_screen,
               .seeds = {fresh_seed()}} {
    give_back_large_blocks();
    HouseRules rules = load_house_rules(folders_);
    context_.tuning = std::make_shared<const Tuning>(std::move(rules.tuning));
    learn_skins(gfx_, *context_.tuning);
    context_.rules_are_changed = rules.are_changed;
    input_.set_canvas_mapping([this](Point in_window) { return display_.to_canvas(in_window); });
}

void Game::open(std::unique_ptr<Screen> screen) {
    screens_.push(std::move(screen));
    screens_.settle();
}

void Game::poll() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        const bool is_drop = event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT;
        const SdlHandle<char, SDL_free> dropped{is_drop ? event.drop.file : nullptr};
        handle(event);
    }
}

void Game::handle(const SDL_Event& event) {
    if (!running()) return;
    if (event.type == SDL_QUIT) screens_.close();
    if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) display_.reset();
    const bool is_arrival = attention_.is_arrival(event);
    attention_.handle(event);
    if (is_arrival) return;
    audio_.handle(event);

    const bool is_escape =
        event.type == SDL_KEYDOWN && event.key.repeat == 0 && place_of(event.key.keysym) == SDL_SCANCODE_ESCAPE;
    const bool kept = (is_escape && screens_.escape()) || screens_.top().handle(display_.to_canvas(event)) ||
                      (event.type == SDL_KEYDOWN && use_hotkey(event.key));
    if (!kept && event.type == SDL_DROPFILE) drops_.add(event.drop.file);
    // A key that went down before a screen began keeping keys must still come up.
    if (!kept || event.type == SDL_KEYUP) input_.handle(event);
    settle_screens();
}

bool Game::use_hotkey(const SDL_KeyboardEvent& key) {
    // Alt and Enter may be two of a player's buttons.
    if (is_fullscreen_chord(key.keysym) && !input_.asks_for_fullscreen(key.keysym)) return false;
    Options& options = context_.options;
    const SDL_Scancode code = is_fullscreen_chord(key.keysym) ? SDL_SCANCODE_F11 : key.keysym.scancode;
    if (!is_global_key(key.keysym) && code != SDL_SCANCODE_PAGEDOWN) return false;
    if (key.repeat != 0) return true;

    if (code == SDL_SCANCODE_PAGEDOWN) {
        options.split = stepped(options.split, 1);
        notices_.post(options.split == Split::stacked ? "Two views: stacked" : "Two views: side by side",
                      "ui/icon_screen");
    }
    if (code == SDL_SCANCODE_F10) wants_screenshot_ = true;
    if (code == SDL_SCANCODE_F11) context_.toggle_fullscreen();
    if (code == SDL_SCANCODE_F12) {
        options.detail = stepped(options.detail, 1);
        notices_.post(fmt::format("Detail: {}", name_of(options.detail)), "ui/icon_screen");
    }
    return true;
}

void Game::tick() {
    if (!running()) return;
    mind_the_desktop();
    if (context_.online) {
        receive_online(context_);
        settle_screens();
    }
    input_.tick();
    screens_.top().tick();
    audio_.tick();
    wipe_.tick();
    if (++age_ % sheet_patience == 0) {
        gfx_.forget_unused_sheets();
        give_back_free_pages();
    }
    storage_.tick();
    drops_.tick(context_);
    pass_on_messages();
    if (!attention_.is_minimised()) notices_.tick();
    settle_screens();
    send_online(context_);
}

void Game::pass_on_messages() {
    for (std::string& message : input_.take_messages())
        notices_.post(std::move(message), "ui/icon_pad");
    for (std::string& message : storage_.take_messages())
        notices_.warn(std::move(message));
    for (std::string& message : folders_.refused->take_messages())
        notices_.warn(std::move(message));
}

void Game::mind_the_desktop() {
    attention_.tick();
    audio_.set_hushed(attention_.is_minimised());
    const bool watched = screens_.top().is_watched();
    const bool hides_pointer = attention_.is_pointer_idle() && (watched || context_.is_fullscreen());
    SDL_ShowCursor(hides_pointer ? SDL_DISABLE : SDL_ENABLE);
    attention_.wants_screen_awake(watched) ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

void Game::settle_screens() {
    const bool had_screen = running();
    const int backdrop = screens_.backdrop_serial();
    if (!screens_.settle()) return;
    input_.swallow();
    if (had_screen && !running()) {
        leave_online(context_);
        storage_.save();
    }
    // A dialog just appears; a whole new screen is wiped in over the last frame of the old one.
    if (had_screen && running() && screens_.backdrop_serial() != backdrop) wipe_.start(gfx_.picture());
}

void Game::draw(float blend) {
    work_on_moment(context_);
    if (attention_.is_minimised()) return;
    screens_.draw(blend);
    draw_online(context_);
    wipe_.draw(gfx_);
    if (std::exchange(wants_screenshot_, false)) save_screenshot();
    draw_touch_overlay(gfx_, input_);
    notices_.draw(gfx_, text_, screens_.notice_area().value_or(canvas));
    if (lagging_) gfx_.draw(gfx_.sprite("ui/icon_hourglass"), {canvas.w - 10, canvas.h / 2});
    display_.show(gfx_.picture(), context_.options.fill_window ? Scaling::fill : Scaling::whole);
}

void Game::save_screenshot() {
    const std::filesystem::path file = unused_dated_name(folders_.data / "screenshots", ".png");
    try {
        save_png(gfx_.picture(), file);
        present_picture(context_, file);
    } catch (const FileError& error) {
        notices_.warn("The screenshot " + error.cause());
    }
}

int Game::speed_percent() {
    if (!running() || !screens_.top().is_playing()) return 100;
    return context_.online ? online_pace_percent(context_) : context_.options.game_speed;
}

} // namespace two_swords
