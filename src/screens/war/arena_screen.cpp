#include "arena_screen.hpp"

#include "arena_card.hpp"
#include "arena_offer.hpp"
#include "library/library.hpp"
#include "library/waiting_screen.hpp"
#include "online/play/leader.hpp"
#include "replay/projector.hpp"
#include "tower/climb_figures.hpp"

#include <two_swords/bot/war_choices.hpp>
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
#include <two_swords/world/mod.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr Rect arena_panel{6, 11, 628, 324};
constexpr Rect first_arena_card{328, 34, arena_card_size.x, arena_card_size.y};
constexpr Rect arena_footer{arena_preview_frame.x + 6, 313, 590, 10};
// The places on the screen, whichever cards are in them.
constexpr ChoiceGrid arena_page{first_arena_card, 4, ArenaOffer::columns, ArenaOffer::columns* ArenaOffer::rows_shown};

// Who chooses, among what, and what comes of it.
struct ArenaChoice {
    std::string heading;
    std::string verb = "Fight";
    Participant chooser = Participant::one;
    Seats company;
    ArenaNeeds needs;
    bool starts_on_random = false;
    std::string mod;                 // The cursor starts on its first arena, if it has one.
    std::optional<Random> bots_whim; // Nothing if a person chooses.
    std::function<void(std::shared_ptr<const Level>, const LevelSource&)> on_choose;
    std::function<void()> on_back;

    bool is_made_elsewhere = false;      // The chooser is at another PC, and this only shows their cursor.
    std::function<bool()> is_called_off; // By somebody there. May be empty.
};

// Nothing here reads a file: the list, the pictures, a demo and the chosen level all come from the background.
class ArenaScreen final : public Screen {
public:
    ArenaScreen(Context& context, ArenaChoice choice)
        : context_{context}, library_{library_of(context)}, choice_{std::move(choice)}, chooser_{choice_.chooser},
          offer_{choice_.needs}, is_placed_{choice_.starts_on_random || bot_chooses()} {
        library_.arenas.refresh();
        if (choice_.bots_whim) fetch_any(*choice_.bots_whim);
        follow_list();
    }

    std::string_view name() const override { return "arena"; }

    void enter() override {
        context_.audio.play(Music::select);
        context_.input.set_company(choice_.company);
    }

    void on_removed() override { library_.pictures.rest(); }

    bool handle(const SDL_Event& event) override {
        if (event.type == SDL_MOUSEWHEEL)
            move_to(offer_.cursor() - std::clamp(event.wheel.y, -1, 1) * ArenaOffer::columns);
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (!pointing) return false;
        clicked_.back |= pointing->gesture == Gesture::back;
        if (const auto place = arena_page.index_at(pointing->at); place && *place < cards_shown()) {
            move_to(offer_.first_shown() + *place);
            clicked_.confirm |= pointing->gesture == Gesture::click;
        }
        return true;
    }

    void tick() override {
        ++age_;
        library_.arenas.tick();
        follow_list();
        tick_demo();
        if (insisting_ > 0) --insisting_;
        if (choice_.is_called_off && choice_.is_called_off()) return choice_.on_back();
        const MenuInput input =
            context_.input.menu(seat()) | context_.input.unseated_menu() | std::exchange(clicked_, {});
        MenuInput rival;
        for (Seat each : every<Seat>())
            if (each != seat()) rival = rival | context_.input.menu(each);
        if (input.back || rival.back) {
            context_.audio.play(Cue::back);
            return choice_.on_back();
        }
        if (choice_.is_made_elsewhere) return follow_chooser();
        if (input.confirm || input.pause || (bot_chooses() && (rival.confirm || age_ == 2_seconds))) {
            confirmed_at_ = confirmed_at_.value_or(age_);
        } else if (input.move) {
            move_to(
                ChoiceGrid{.columns = ArenaOffer::columns, .count = offer_.size()}.moved(offer_.cursor(), *input.move));
        } else if (rival.any() && insisting_ == 0) {
            insisting_ = 18;
            context_.audio.play(Cue::refuse);
        }
        if (context_.online) tell_cursor();
        if (!is_guest(context_)) tick_choice();
    }

    void draw(float blend) override {
        library_.pictures.paint(arenas_on_show());
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        draw_frame(ui, arena_panel, Frame::panel, chooser_);
        draw_ribbon(ui, {canvas.w / 2 + (insisting_ + 2) / 3 % 2 * 3, arena_panel.y + 4}, choice_.heading, chooser_);
        const ArenaCard chosen = card_of(previewed());
        draw_arena_preview(ui, chosen, glimpse(), chooser_);
        if (previewed() && previewed()->source.file.empty())
            ui.text.draw("Only the host has this arena. It is sent when it is chosen.",
                         arena_preview_frame.centre() + Point{0, 34},
                         {.colour = colours::soft, .align = Align::centre});
        if (demo_ && demo_arena_ == previewed()) demo_->draw(blend);
        draw_cards(ui);
        if (!draw_progress(ui) && !is_guest(context_)) draw_levels_folder(ui);
        if (choice_.is_made_elsewhere) return draw_hint_bar(ui, menu_hints(context_.input, "", "", "Back"));
        draw_hint_bar(ui, bot_chooses() ? menu_hints(context_.input, "", "Fight", "Back")
                                        : menu_hints(context_.input, "Arena",
                                                     chosen.entry.playable() ? choice_.verb : "", "Back", seat()));
    }

private:
    Seat seat() const { return seat_of(chooser_); }
    bool bot_chooses() const { return choice_.bots_whim.has_value(); }
    int cards_shown() const { return std::min(offer_.size() - offer_.first_shown(), arena_page.count); }

    // A bot may pick an arena that is not listed yet. Null for Random.
    SharedEntry previewed() const {
        const SharedEntry listed = offer_.at(offer_.cursor());
        return !listed && bots_pick_ ? bots_pick_->entry : listed;
    }

    // The cursor is put on the first arena as soon as there is one. From then on only a choice moves it to another.
    void follow_list() {
        if (offer_.take(context_.online ? context_.online->arenas() : library_.arenas.list())) show_bots_pick();
        if (is_placed_) return;
        if (offer_.size() > 1 && offer_.at(1)->playable()) offer_.show(1);
        for (int card = offer_.size() - 1; card > 0; --card)
            if (const auto& mod = offer_.at(card)->mod; mod && mod->source.id == choice_.mod) offer_.show(card);
        is_placed_ = offer_.size() > 1 || library_.arenas.is_complete();
    }

    void follow_chooser() {
        const SharedEntry pointed = context_.online->pointed_arena();
        offer_.show(pointed ? offer_.find(*pointed).value_or(ArenaOffer::random_card) : ArenaOffer::random_card);
    }

    // It is the host that reads the arena which a guest chooses.
    void tell_cursor() {
        const std::pair now{previewed(), confirmed_at_ && is_placed_};
        if (std::exchange(told_, now) != now) context_.online->point_at(now.first, now.second);
    }

    void show_bots_pick() {
        if (const auto card = bots_pick_ ? offer_.find(*bots_pick_->entry) : std::nullopt) offer_.show(*card);
    }

    void move_to(int card) {
        if (bot_chooses() || choice_.is_made_elsewhere || confirmed_at_ || card == offer_.cursor() || card < 0 ||
            card >= offer_.size())
            return;
        offer_.show(card);
        context_.audio.play(Cue::move, seat());
    }

    void fetch_any(Random luck) {
        fetching_ = library_.background.start(
            [folders = context_.folders, luck, needs = choice_.needs, known = library_.arenas.list()] {
                return draw_arena(folders, luck, needs, *known);
            });
    }

    void fetch(const SharedEntry& arena) {
        fetching_ = library_.background.start([folders = context_.folders, arena]() -> std::optional<LoadedArena> {
            LevelReading reading = read_level(arena->source, folders);
            if (reading.problems.first_error() || reading.level.floor) return std::nullopt;
            return LoadedArena{arena, std::make_shared<const Level>(std::move(reading.level))};
        });
    }

    // A press that comes before the cursor is placed, or before the bot has picked, waits for that.
    void tick_choice() {
        if (confirmed_at_ && is_placed_ && !bots_pick_ && !fetching_.is_pending()) {
            if (const SharedEntry arena = previewed())
                fetch(arena);
            else
                fetch_any({context_.seeds.next()});
        }
        if (auto fetched = fetching_.take()) {
            if (confirmed_at_) return conclude(*fetched);
            bots_pick_ = std::move(*fetched);
            show_bots_pick();
        }
        if (confirmed_at_ && bots_pick_) conclude(bots_pick_);
    }

    void conclude(const std::optional<LoadedArena>& arena) {
        confirmed_at_.reset();
        context_.audio.play(arena ? Cue::confirm : Cue::refuse, seat());
        if (arena) return choice_.on_choose(arena->level, arena->entry->source);
        context_.notices.post(previewed() ? "That arena cannot be played until its file is mended."
                                          : "There is no arena that this war can be fought in.",
                              "ui/icon_warning");
        library_.arenas.refresh(); // If it has gone bad since it was listed, it is then greyed like any other.
    }

    void tick_demo() {
        if (demo_) demo_->tick();
        if (!reading_demo_.is_pending() && demo_arena_ != previewed()) {
            demo_.reset();
            demo_arena_ = previewed();
            if (demo_arena_ && demo_arena_->playable()) read_demo(demo_of(demo_arena_->source.file));
        }
        try {
            if (auto read = reading_demo_.take(); read && *read)
                demo_.emplace(context_, std::move(**read), arena_preview_frame.grown(-3));
        } catch (const FileError& error) {
            context_.notices.post(error.file().filename().string() + ": " + error.cause(), "ui/icon_warning");
        }
    }

    void read_demo(const std::filesystem::path& file) {
        reading_demo_ = library_.background.start([folders = context_.folders, file] {
            std::error_code ignored;
            return exists(file, ignored) ? std::optional{load_replay(file, folders)} : std::nullopt;
        });
    }

    // The chosen one first, and then the small before the large, which take longer to read.
    std::vector<SharedEntry> arenas_on_show() const {
        std::vector<SharedEntry> arenas;
        for (int place = 0; place < cards_shown(); ++place)
            if (SharedEntry arena = offer_.at(offer_.first_shown() + place)) arenas.push_back(std::move(arena));
        std::ranges::stable_sort(arenas, {}, [](const SharedEntry& arena) { return arena->width * arena->height; });
        if (SharedEntry chosen = previewed()) arenas.insert(arenas.begin(), std::move(chosen));
        return arenas;
    }

    ArenaCard card_of(const SharedEntry& arena) const {
        static const CatalogueEntry random{.name = "Random"};
        return {arena ? *arena : random, library_.pictures.of(arena), !arena};
    }

    // Each of the first page's arenas in turn.
    const Image& glimpse() const {
        const int arenas = std::min(offer_.size(), arena_page.count) - 1;
        return library_.pictures.of(offer_.at(arenas > 0 ? 1 + age_ / 1_seconds % arenas : 0)).preview;
    }

    void draw_cards(const Ui& ui) const {
        const int first = offer_.first_shown();
        for (int place = 0; place < arena_page.count; ++place) {
            if (place < cards_shown())
                draw_arena_thumbnail(ui, arena_page.area(place), card_of(offer_.at(first + place)),
                                     first + place == offer_.cursor(), chooser_);
            else
                draw_frame(ui, arena_page.area(place), Frame::inset);
        }
        draw_frame(ui, arena_page.area(offer_.cursor() - first).grown(2), Frame::ring, chooser_);
        const int middle = arena_page.area(1).centre().x;
        if (first > 0) draw_arrow(ui, {middle, first_arena_card.y - 4}, Direction::up);
        if (first + arena_page.count < offer_.size()) draw_arrow(ui, {middle, 310}, Direction::down);
    }

    // Returns whether there is anything to wait for.
    bool draw_progress(const Ui& ui) const {
        const bool is_fetching = confirmed_at_ && age_ - *confirmed_at_ >= noticeable_wait;
        const int files = age_ >= noticeable_wait ? library_.arenas.files_left() : 0;
        if (!is_fetching && files == 0) return false;
        draw_labelled(ui, "ui/icon_hourglass",
                      is_fetching ? "Reading the arena…"
                                  : fmt::format("Reading your levels. Files to go: {}", with_commas(files)),
                      arena_footer.corner(), {.colour = colours::soft});
        return true;
    }

    // A path too long for the line loses its start, which says least.
    void draw_levels_folder(const Ui& ui) const {
        const Rect line = arena_footer;
        if (context_.page) {
            ui.text.draw("Drop a level or a pack on the game to add it", line.corner(), {.colour = colours::soft});
            return;
        }
        const std::string whole = (context_.folders.data / "levels").string();
        const int lead = ui.text.draw("Your own levels go in ", line.corner(), {.colour = colours::soft});
        std::string_view path = whole;
        while (ui.text.width(path) > line.w - lead - 10)
            take_character(path);
        ui.text.draw(fmt::format("{}{}", path.size() < whole.size() ? "…" : "", path), {line.x + lead + 1, line.y},
                     {.colour = colours::parchment});
    }

    Context& context_;
    Library& library_;
    ArenaChoice choice_;
    Participant chooser_;
    ArenaOffer offer_;
    bool is_placed_; // Whether the cursor has found where it starts.
    Pointer pointer_;
    MenuInput clicked_;
    std::optional<Ticks> confirmed_at_;
    Job<std::optional<LoadedArena>> fetching_;
    std::optional<LoadedArena> bots_pick_;
    std::pair<SharedEntry, bool> told_; // To the other PCs: where the cursor is, and whether that is chosen.
    SharedEntry demo_arena_;
    Job<std::optional<Recording>> reading_demo_;
    std::optional<ReplayPreview> demo_;
    Ticks age_ = 0;
    Ticks insisting_ = 0; // The ribbon shakes at a player who presses out of turn.
};

} // namespace

std::unique_ptr<Screen> make_arena_screen(Context& context, SharedCampaign campaign) {
    const War& war = campaign->war();
    const Participant chooser = arena_chooser(war);
    ArenaChoice choice{.heading = war.players[chooser].name + " chooses the arena",
                       .chooser = chooser,
                       .company = seats_among(controllers_here(context, war)),
                       .needs = {needs_spring(war.terms), war.players.size()},
                       .starts_on_random = !war.history.empty(),
                       .mod = campaign->tuning().mod};
    const bool is_bot = war.players[chooser].bot || skill_in(controllers_here(context, war)[chooser]);
    if (is_bot && !is_guest(context))
        choice.bots_whim = arena_whim(war);
    else
        choice.is_made_elsewhere = !choice.company.has(seat_of(chooser));
    choice.is_called_off = [campaign] { return !campaign->all_ready() && !campaign->in_round(); };
    choice.on_choose = [&context, campaign](auto level, const LevelSource& source) {
        if (Leader* leader = leader_of(context)) return leader->fight_in(source);
        go_to_round(context, campaign, std::move(level));
    };
    choice.on_back = [&context, campaign = std::move(campaign)] { go_to_select(context, campaign); };
    return std::make_unique<ArenaScreen>(context, std::move(choice));
}

std::unique_ptr<Screen> make_practice_arena_screen(Context& context) {
    ArenaChoice choice{.heading = "Choose where to practise", .verb = "Practise", .company = Seats::of(Seat::one)};
    choice.on_choose = [&context](auto level, const LevelSource& source) {
        context.screens.replace(make_practice_screen(context, {std::move(level), source.file}));
    };
    choice.on_back = [&context] { context.screens.pop(); };
    return std::make_unique<ArenaScreen>(context, std::move(choice));
}

} // namespace two_swords
