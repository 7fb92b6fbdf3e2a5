#include <two_swords/editor/editor_screen.hpp>

#include "controls.hpp"
#include "dialogs/dialogs.hpp"
#include "map/map_picture.hpp"
#include "pad_controls.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/content/file_watch.hpp>
#include <two_swords/input/input.hpp>

#include <utility>

namespace two_swords::editor {
namespace {

constexpr Ticks tooltip_delay = 12;
constexpr Ticks upkeep_interval = 20;

class EditorScreen final : public Screen {
public:
    EditorScreen(Context& context, EditedLevel level)
        : editor_{context, std::move(level)}, squares_{context.gfx, editor_.preview}, panels_{editor_, squares_},
          controls_{editor_, panels_}, pad_{editor_, panels_, controls_} {
        watch_the_disk();
    }

    std::string_view name() const override { return "editor"; }
    std::optional<Rect> notice_area() const override { return map_area; }

    bool awaits_escape() const override { return editor_.playtest.awaits_escape; }

    void enter() override {
        editor_.context.audio.play(Music::select);
        editor_.context.input.set_solo(Seat::one);
        editor_.playtest.awaits_escape = false;
        controls_.let_go();
        pad_.enter();
        if (!std::exchange(has_begun_, true)) offer_recovery(editor_);
    }

    bool handle(const SDL_Event& event) override {
        pad_.notice(event);
        if (event.type != SDL_DROPFILE) return controls_.handle(event);
        open_dropped(editor_, event.drop.file);
        return true;
    }

    // Asked again over its own question it gives way, so that the game can always be stopped; the work is then there to
    // recover.
    bool may_close() override {
        controls_.let_go();
        keep_work_safe(editor_);
        if (editor_.level.document().is_saved() || editor_.context.screens.top().name() == "unsaved") return true;
        after_unsaved_work(editor_, [this] {
            editor_.level.discard_recovery();
            editor_.context.screens.clear();
        });
        return false;
    }

    void tick() override {
        ++age_;
        pad_.tick();
        editor_.preview.tick(editor_.level);
        if (editor_.study) editor_.study->tick();
        editor_.view.keep_near(editor_.draft().area());
        note_hovering();
        if (age_ % upkeep_interval != 0 || editor_.tools.is_pressed()) return;
        keep_work_safe(editor_);
        watch_the_disk();
    }

    void draw(float /*blend*/) override {
        const Ui ui{editor_.context.gfx, editor_.context.text, age_};
        const bool is_on_top = &editor_.context.screens.top() == this;
        const std::optional<Point> mouse = is_on_top ? controls_.idle_mouse() : std::nullopt;
        // A form over it may be changing the level, and it gets no ticks meanwhile.
        editor_.preview.follow(editor_.level);
        draw_map(ui, editor_, squares_);
        draw_map_marks(ui, editor_, squares_);
        panels_.draw(ui, mouse);
        if (is_on_top) pad_.draw(ui);
        if (mouse && hovering_ >= tooltip_delay)
            if (const auto button = panels_.button_at(*mouse)) draw_tooltip(ui, *button);
    }

private:
    void note_hovering() {
        const std::optional<Point> mouse = controls_.idle_mouse();
        hovering_ = mouse && !panels_.shows_map_at(*mouse) ? hovering_ + 1 : 0;
    }

    void watch_the_disk() {
        if (watch_.has_changed()) notice_disk_change(editor_);
        watch_.watch(editor_.level.file_on_disk(),
                     editor_.draft().packed ? FileSet{} : editor_.preview.check().reading.files());
    }

    Editor editor_;
    TileSquares squares_;
    Panels panels_;
    EditorControls controls_;
    PadControls pad_;
    FileWatch watch_;
    Ticks age_ = 0;
    Ticks hovering_ = 0;
    bool has_begun_ = false;
};

} // namespace
} // namespace two_swords::editor

namespace two_swords {

std::unique_ptr<Screen> make_editor_screen(Context& context) {
    return make_editor_screen_on(context, EditedLevel::begin(Beginning::empty_arena, context.folders));
}

std::unique_ptr<Screen> make_editor_screen_on(Context& context, EditedLevel level) {
    return std::make_unique<editor::EditorScreen>(context, std::move(level));
}

} // namespace two_swords
