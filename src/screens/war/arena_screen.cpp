#include "arena_screen.hpp"

#include "arena_card.hpp"
#include "replay/projector.hpp"

#include <two_swords/bot/war_choices.hpp>
#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/core/random.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/screens/practice_screen.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/ui/choice_grid.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/notices.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

constexpr Rect arena_panel{6, 11, 628, 324};
constexpr Rect first_arena_card{328, 34, arena_card_size.x, arena_card_size.y};
constexpr int arena_columns = 3;
constexpr int arena_rows_shown = 3;

// Who chooses, among what, and what comes of it.
struct ArenaChoice {
    std::string heading;
    std::string verb = "Fight";
    Participant chooser = Participant::one;
    std::optional<Seat> solo;
    bool needs_spring = false;
    bool starts_on_random = false;
    std::function<int(int offered)> bots_pick; // Empty if a person chooses.
    std::function<void(std::shared_ptr<const Level>, const LevelSource&)> on_choose;
    std::function<void()> on_back;
};

class ArenaScreen final : public Screen {
public:
    ArenaScreen(Context& context, ArenaChoice choice)
        : context_{context}, choice_{std::move(choice)}, chooser_{choice_.chooser}, painter_{context.folders} {
        cards_.push_back({.entry = {.name = "Random"}, .is_random = true});
        for (CatalogueEntry& entry : list_arenas(context.folders))
            if (!entry.playable() || entry.has_spring || !choice_.needs_spring) cards_.push_back({std::move(entry)});
        if (!choice_.starts_on_random && cards_.size() > 1 && cards_[1].entry.playable()) cursor_ = 1;
        if (bot_chooses()) show(bots_choice());
    }

    std::string_view name() const override { return "arena"; }

    void enter() override {
        context_.audio.play(Music::select);
        context_.input.set_solo(choice_.solo);
    }

    bool handle(const SDL_Event& event) override {
        if (event.type == SDL_MOUSEWHEEL) move_to(cursor_ - std::clamp(event.wheel.y, -1, 1) * arena_columns);
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (!pointing) return false;
        clicked_.back |= pointing->gesture == Gesture::back;
        if (const std::optional<int> index = grid().index_at(pointing->at); index && is_shown(*index)) {
            move_to(*index);
            clicked_.confirm |= pointing->gesture == Gesture::click;
        }
        return true;
    }

    void tick() override {
        ++age_;
        tick_demo();
        if (insisting_ > 0) --insisting_;
        const MenuInput input =
            context_.input.menu(seat()) | context_.input.unseated_menu() | std::exchange(clicked_, {});
        const MenuInput rival = context_.input.menu(other(seat()));
        if (input.back || rival.back) {
            context_.audio.play(Cue::back);
            choice_.on_back();
        } else if (input.confirm || input.pause || (bot_chooses() && (rival.confirm || age_ == 2_seconds))) {
            choose();
        } else if (input.move) {
            move_to(grid().moved(cursor_, *input.move));
        } else if (rival.any() && insisting_ == 0) {
            insisting_ = 18;
            context_.audio.play(Cue::refuse, other(seat()));
        }
    }

    void draw(float blend) override {
        fill_in_next_card();
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        draw_frame(ui, arena_panel, Frame::panel, chooser_);
        draw_ribbon(ui, {canvas.w / 2 + (insisting_ + 2) / 3 % 2 * 3, arena_panel.y + 4}, choice_.heading, chooser_);
        draw_arena_preview(ui, cards_[cursor_], glimpse(), chooser_);
        if (demo_ && demo_card_ == cursor_) demo_->draw(blend);
        for (int index = first_row_ * arena_columns; is_shown(index); ++index) {
            if (index < std::ssize(cards_))
                draw_arena_thumbnail(ui, grid().area(index), cards_[index], index == cursor_, chooser_);
            else
                draw_frame(ui, grid().area(index), Frame::inset);
        }
        draw_frame(ui, grid().area(cursor_).grown(2), Frame::ring, chooser_);
        const int middle = grid().area(1).centre().x;
        if (first_row_ > 0) draw_arrow(ui, {middle, first_arena_card.y - 4}, Direction::up);
        if (!is_shown(static_cast<int>(cards_.size()) - 1)) draw_arrow(ui, {middle, 310}, Direction::down);
        draw_levels_folder(ui);
        draw_hint_bar(ui, bot_chooses()
                              ? menu_hints(context_.input, "", "Fight", "Back")
                              : menu_hints(context_.input, "Arena",
                                           cards_[cursor_].entry.playable() ? choice_.verb : "", "Back", seat()));
    }

private:
    ChoiceGrid grid() const {
        constexpr int gap = 4;
        return {first_arena_card.moved({0, -first_row_ * (first_arena_card.h + gap)}), gap, arena_columns,
                static_cast<int>(cards_.size())};
    }

    // Each of the first page's arenas in turn.
    const Image& glimpse() const {
        const int arenas = std::min(static_cast<int>(cards_.size()), arena_columns * arena_rows_shown) - 1;
        return cards_[arenas > 0 ? 1 + age_ / 1_seconds % arenas : 0].preview;
    }

    Seat seat() const { return seat_of(chooser_); }
    bool bot_chooses() const { return choice_.bots_pick != nullptr; }

    int bots_choice() const {
        std::vector<int> playable;
        for (int index = 1; index < std::ssize(cards_); ++index)
            if (cards_[index].entry.playable()) playable.push_back(index);
        return playable.empty() ? 0 : playable[choice_.bots_pick(static_cast<int>(playable.size()))];
    }

    bool is_shown(int index) const {
        const int row = index / arena_columns - first_row_;
        return row >= 0 && row < arena_rows_shown;
    }

    void move_to(int index) {
        if (bot_chooses() || index == cursor_ || index < 0 || index >= std::ssize(cards_)) return;
        show(index);
        context_.audio.play(Cue::move, seat());
    }

    void show(int index) {
        cursor_ = index;
        first_row_ = std::clamp(first_row_, index / arena_columns - arena_rows_shown + 1, index / arena_columns);
    }

    // A level that has gone bad since it was listed is greyed like any other.
    std::shared_ptr<const Level> load(ArenaCard& card) {
        try {
            return std::make_shared<const Level>(load_level(card.entry.source, context_.folders));
        } catch (const FileError& error) {
            card.entry.error = error.what();
            return nullptr;
        }
    }

    // One a frame and the chosen one first, so that the screen answers at once however many levels there are.
    void fill_in_next_card() {
        int index = cursor_;
        for (int i = 0; i < std::ssize(cards_) && !cards_[index].is_blank(); ++i)
            if (is_shown(i)) index = i;
        ArenaCard& card = cards_[index];
        if (const auto level = card.is_blank() ? load(card) : nullptr) card.fill_in(*level, painter_);
    }

    void tick_demo() {
        if (demo_) demo_->tick();
        if (std::exchange(demo_card_, cursor_) == cursor_) return;
        demo_.reset();
        const CatalogueEntry& entry = cards_[cursor_].entry;
        const std::filesystem::path file = demo_of(entry.source.file);
        if (std::error_code ignored; cards_[cursor_].is_random || !entry.playable() || !exists(file, ignored)) return;
        try {
            demo_.emplace(context_, load_replay(file, context_.folders), arena_preview_frame.grown(-3));
        } catch (const FileError& error) {
            context_.notices.post(file.filename().string() + ": " + error.cause(), "ui/icon_warning");
        }
    }

    void choose() {
        std::vector<ArenaCard*> pool;
        for (ArenaCard& card : cards_)
            if (!card.is_random && card.entry.playable() && (cards_[cursor_].is_random || &card == &cards_[cursor_]))
                pool.push_back(&card);
        Random luck{context_.seeds.next()};
        ArenaCard* chosen = pool.empty() ? nullptr : pool[luck.below(static_cast<int>(pool.size()))];
        const auto level = chosen ? load(*chosen) : nullptr;
        context_.audio.play(level ? Cue::confirm : Cue::refuse, seat());
        if (level)
            choice_.on_choose(level, chosen->entry.source);
        else
            context_.notices.post(cursor_ == 0 && pool.empty()
                                      ? "There is no arena that this war can be fought in."
                                      : "That arena cannot be played until its file is mended.",
                                  "ui/icon_warning");
    }

    // A path too long for the line loses its start, which says least.
    void draw_levels_folder(const Ui& ui) const {
        const Rect line{arena_preview_frame.x + 6, 313, 590, 10};
        const std::string whole = (context_.folders.data / "levels").string();
        const int lead = ui.text.draw("Your own levels go in ", line.corner(), {.colour = colours::soft});
        std::string_view path = whole;
        while (ui.text.width(path) > line.w - lead - 10)
            take_character(path);
        ui.text.draw(fmt::format("{}{}", path.size() < whole.size() ? "…" : "", path), {line.x + lead + 1, line.y},
                     {.colour = colours::parchment});
    }

    Context& context_;
    ArenaChoice choice_;
    Participant chooser_;
    LevelPainter painter_;
    std::vector<ArenaCard> cards_;
    Pointer pointer_;
    MenuInput clicked_;
    std::optional<ReplayPreview> demo_;
    int demo_card_ = 0;
    int cursor_ = 0;
    int first_row_ = 0;
    Ticks age_ = 0;
    Ticks insisting_ = 0; // The ribbon shakes at a player who presses out of turn.
};

} // namespace

std::unique_ptr<Screen> make_arena_screen(Context& context, SharedCampaign campaign) {
    const War& war = campaign->war();
    const Participant chooser = arena_chooser(war);
    ArenaChoice choice{.heading = war.players[chooser].name + " chooses the arena",
                       .chooser = chooser,
                       .solo = lone_seat(seated(bots_of(war))),
                       .needs_spring = needs_spring(war.terms),
                       .starts_on_random = !war.history.empty()};
    if (war.players[chooser].bot) choice.bots_pick = [war](int offered) { return choose_arena(war, offered); };
    choice.on_choose = [&context, campaign](auto level, const LevelSource&) {
        go_to_round(context, campaign, std::move(level));
    };
    choice.on_back = [&context, campaign = std::move(campaign)] { go_to_select(context, campaign); };
    return std::make_unique<ArenaScreen>(context, std::move(choice));
}

std::unique_ptr<Screen> make_practice_arena_screen(Context& context) {
    ArenaChoice choice{.heading = "Choose where to practise", .verb = "Practise", .solo = Seat::one};
    choice.on_choose = [&context](auto level, const LevelSource& source) {
        context.screens.replace(make_practice_screen(context, {std::move(level), source.file}));
    };
    choice.on_back = [&context] { context.screens.pop(); };
    return std::make_unique<ArenaScreen>(context, std::move(choice));
}

} // namespace two_swords
