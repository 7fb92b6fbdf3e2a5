#include <two_swords/screens/replays_screen.hpp>

#include "library/waiting_screen.hpp"
#include "projector.hpp"
#include "shelf_entries.hpp"
#include "shortcut.hpp"

#include <two_swords/replay/replay_shelf.hpp>
#include <two_swords/screens/viewer_screen.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/ui/empty_page.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/page.hpp>
#include <two_swords/ui/question_screen.hpp>

#include <utility>

namespace two_swords {
namespace {

constexpr Rect shelf_panel{6, 11, 628, 324};
constexpr Rect shelf_rows{22, 50, 596, 8 * row_height};
constexpr Rect shelf_preview{22, 204, 250, 117};
constexpr Rect shelf_card{278, 204, 250, 117};
constexpr Ticks shelf_preview_delay = 12; // So that running down the list reads no file.

enum class ShelfAction : std::uint8_t { watch, keep, remove, download };
constexpr auto enum_names(ShelfAction) {
    return name_list("Watch", "Keep", "Delete", "Download");
}

class ReplaysScreen final : public Screen {
public:
    ReplaysScreen(Context& context, std::vector<ShelvedReplay> replays)
        : context_{context}, replays_{std::move(replays)},
          menu_{context,
                {.area = shelf_rows, .rows = [this] { return rows(); }, .back = [this] { context_.screens.pop(); }}} {}

    std::string_view name() const override { return "replays"; }

    void enter() override {
        context_.audio.play(Music::title);
        context_.input.set_solo(std::nullopt);
    }

    // The mouse passes over other rows on its way to the buttons, so only a click chooses one, and a second watches it.
    bool handle(const SDL_Event& event) override {
        if (is_shortcut(context_.input, event, SDL_SCANCODE_DELETE)) act(ShelfAction::remove);
        const auto pointing = pointer_.read(event);
        if (!pointing) return event.type == SDL_MOUSEWHEEL && menu_.handle(event);
        hovered_.reset();
        for (ShelfAction action : every<ShelfAction>())
            if (shelf_button(action).contains(pointing->at)) hovered_ = action;
        if (pointing->gesture == Gesture::hover) return true;
        const bool clicked = pointing->gesture == Gesture::click;
        if (clicked && hovered_)
            act(*hovered_);
        else
            menu_.point(clicked && !menu_.row_area(menu_.cursor()).contains(pointing->at)
                            ? Pointing{Gesture::hover, pointing->at}
                            : *pointing);
        return true;
    }

    void tick() override {
        ++age_;
        const MenuInput input = context_.input.menu();
        if (input.magic)
            act(magic_action());
        else if (input.shield)
            act(ShelfAction::remove);
        else
            menu_.tick(input);
        tick_preview();
    }

    void draw(float blend) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        if (replays_.empty())
            draw_empty_page(ui, "Replays", "No rounds to watch yet.",
                            "Fight a duel, and every round of it will turn up here, to be watched again.");
        else
            draw_shelf(ui, blend);
        draw_hint_bar(ui, hints());
    }

private:
    ShelvedReplay& current() { return replays_[menu_.cursor()]; }

    Rect shelf_button(ShelfAction action) const {
        return {536, shelf_card.y + (context_.page ? 1 : 16) + 30 * static_cast<int>(action), 82, 24};
    }

    // Magic keeps a replay, and in a browser then downloads it.
    ShelfAction magic_action() { return allows(ShelfAction::keep) ? ShelfAction::keep : ShelfAction::download; }

    // The columns are drawn over these.
    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all;
        all.reserve(replays_.size());
        for (const ShelvedReplay& replay : replays_)
            all.push_back(action_row("",
                                     !replay.error.empty() ? "ui/icon_warning"
                                     : replay.kept         ? "ui/icon_star"
                                                           : "",
                                     [this] { act(ShelfAction::watch); }));
        if (all.empty()) all.emplace_back();
        return all;
    }

    bool allows(ShelfAction action) {
        if (replays_.empty()) return false;
        if (action == ShelfAction::download) return context_.page != nullptr;
        return action == ShelfAction::remove ||
               (current().error.empty() && (action == ShelfAction::watch || !current().kept));
    }

    void act(ShelfAction action) {
        if (!allows(action)) return context_.audio.play(Cue::refuse);
        if (action == ShelfAction::remove)
            ask(context_, {"Delete this replay?", current().file.filename().string() + " will be gone for good.",
                           [this] { remove(); }});
        else if (action == ShelfAction::keep)
            use_file(keep_replay);
        else if (action == ShelfAction::download)
            use_file([this](const ShelvedReplay& replay) {
                context_.page->download(replay.file.filename().string(), read_file(replay.file));
            });
        else if (auto recording = load())
            context_.screens.push(make_viewer_screen(context_, std::move(*recording)));
    }

    bool use_file(const std::function<void(ShelvedReplay&)>& change) {
        try {
            change(current());
            reading_preview_ = {}; // It may be looking for the file by its old name.
            context_.audio.play(Cue::confirm);
            return true;
        } catch (const FileError& error) {
            context_.notices.warn("The replay " + error.cause());
            return false;
        }
    }

    void remove() {
        if (!use_file(delete_replay)) return;
        replays_.erase(replays_.begin() + menu_.cursor());
        menu_.set_cursor(menu_.cursor());
        preview_.reset();
        previewed_ = -1;
    }

    std::optional<Recording> load() {
        try {
            return load_replay(current().file, context_.folders);
        } catch (const FileError& error) {
            current().error = error.cause();
            return std::nullopt;
        }
    }

    void tick_preview() {
        if (std::exchange(previewed_, menu_.cursor()) != menu_.cursor()) {
            preview_.reset();
            reading_preview_ = {};
            preview_due_ = age_ + shelf_preview_delay;
        }
        if (preview_) return preview_->tick();
        if (age_ < preview_due_ || !allows(ShelfAction::watch)) return;
        if (!reading_preview_.is_pending())
            reading_preview_ = background_of(context_).start(
                [file = current().file, folders = context_.folders] { return load_replay(file, folders); });
        try {
            if (auto recording = reading_preview_.take())
                preview_.emplace(context_, std::move(*recording), shelf_preview.grown(-3));
        } catch (const FileError& error) {
            current().error = error.cause();
        }
    }

    void draw_shelf(const Ui& ui, float blend) {
        draw_panel(ui, shelf_panel, "Replays");
        draw_shelf_headings(ui, {shelf_rows.x, shelf_rows.y - 19, shelf_rows.w, 12});
        draw_divider(ui, {shelf_rows.x, shelf_rows.y - 5}, shelf_rows.w);
        menu_.draw(ui);
        for (int index = 0; index < std::ssize(replays_); ++index)
            if (const Rect row = menu_.row_area(index); shelf_rows.contains(row.centre()))
                draw_shelved(ui, row, replays_[index], index == menu_.cursor());

        draw_frame(ui, shelf_preview, Frame::small);
        if (preview_)
            preview_->draw(blend);
        else
            draw_icon(ui, current().error.empty() ? "ui/icon_hourglass" : "ui/icon_warning", shelf_preview.centre(),
                      {.scale = 2});
        draw_shelf_card(ui, shelf_card, current());
        for (ShelfAction action : every<ShelfAction>())
            if (allows(action)) draw_button(ui, shelf_button(action), name_of(action), hovered_ == action);
        if (current().kept && current().error.empty())
            draw_labelled(ui, "ui/icon_star", "Kept", shelf_button(ShelfAction::keep).centre() - Point{0, 4},
                          {Face::bold, colours::gold, Align::centre});
    }

    std::vector<Hint> hints() {
        const Input& input = context_.input;
        std::vector<Hint> all =
            menu_hints(input, replays_.empty() ? "" : "Move", allows(ShelfAction::watch) ? "Watch" : "", "Back");
        if (allows(magic_action()))
            all.insert(all.end() - 1, hint(input, PlayerAction::magic, std::string{name_of(magic_action())}));
        if (allows(ShelfAction::remove)) all.insert(all.end() - 1, hint(input, PlayerAction::shield, "Delete"));
        return all;
    }

    Context& context_;
    std::vector<ShelvedReplay> replays_;
    Menu menu_;
    Pointer pointer_;
    std::optional<ShelfAction> hovered_;
    Job<Recording> reading_preview_;
    std::optional<ReplayPreview> preview_;
    int previewed_ = -1;
    Ticks preview_due_ = 0;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_replays_screen(Context& context) {
    return after_reading(
        context, "Reading the replays…", [folders = context.folders] { return list_replays(folders); },
        [&context](auto replays) { return std::make_unique<ReplaysScreen>(context, std::move(replays)); });
}

} // namespace two_swords
