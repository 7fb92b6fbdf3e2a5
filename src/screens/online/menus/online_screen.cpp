#include "online_screen.hpp"

#include "lobby_screen.hpp"
#include "online/play/leader.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/gfx/sdl_handle.hpp>
#include <two_swords/input/input.hpp>
#include <two_swords/net/edition.hpp>
#include <two_swords/net/search.hpp>
#include <two_swords/progress/records.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/entry_dialog.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr int first_found_row = 4;
constexpr int online_width = 330;
constexpr int online_note_height = 76;
constexpr std::string_view example_invitation = "192.168.1.20:27222 KX4MFD";

class OnlineScreen final : public Screen {
public:
    OnlineScreen(Context& context, std::string trouble)
        : context_{context}, trouble_{std::move(trouble)},
          menu_{context, {.rows = [this] { return rows(); }, .back = [this] { go_back(); }}} {
        lay_out();
    }

    std::string_view name() const override { return "online"; }
    void enter() override { context_.input.set_solo(Seat::one); }
    bool handle(const SDL_Event& event) override { return !guest_ && menu_.handle(event); }

    void tick() override {
        ++age_;
        const MenuInput input = context_.input.menu();
        if (input.move) trouble_.clear();
        menu_.tick(guest_ ? MenuInput{.back = input.back} : input);
        if (search_) tick_search();
        if (guest_) tick_guest();
        lay_out();
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        const Rect inside = draw_panel(ui, panel_, "Online");
        const Rect note{inside.x + 2, inside.bottom() - online_note_height, inside.w - 4, online_note_height - 2};
        const bool has_news = guest_ || !trouble_.empty();
        draw_frame(ui, note, has_news ? Frame::inset : Frame::parchment);
        const std::string words = guest_ ? progress() : has_news ? trouble_ : menu_.current().help;
        ui.text.draw_wrapped(words, note.grown(-9),
                             has_news ? TextStyle{.colour = guest_ ? colours::bright : colours::gold}
                                      : TextStyle{.colour = colours::sepia, .edge = TextEdge::none});
        menu_.draw(ui, !guest_);
        draw_hint_bar(ui, guest_ ? menu_hints(context_.input, "", "", "Give up") : menu_.hints());
    }

private:
    OnlineSettings& settings() const { return context_.storage.settings().online; }

    void lay_out() {
        const int height = std::min(static_cast<int>(rows().size()), 11) * row_height;
        panel_ = dialog_area(online_width, height + online_note_height + 42);
        menu_.set_area({panel_.x + 16, panel_.y + 24, panel_.w - 30, height});
    }

    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all{
            with_help(
                action_row("Host a game", "ui/icon_crown", [this] { host(); }),
                "Friends join your PC, with an invitation that you give them. There is no account and no server."),
            with_help(action_row("Paste an invitation", "ui/icon_online", [this] { paste(); }),
                      "Join a friend. Copy what they sent you, and then choose this."),
            with_help(action_row("Type an invitation", "ui/icon_keyboard", [this] { type(); }),
                      fmt::format("Join a friend by their address and code, such as {}.", example_invitation)),
            with_help(
                action_row(search_ ? "Looking…" : "Look for a game nearby", "ui/icon_map", [this] { look(); }),
                "Asks every PC on your own network whether it is hosting. You need no code if the host says yes.")};
        for (const FoundHost& found : found_)
            all.push_back(joining_row(fmt::format("Join {}", found.name), {found.address}));
        if (const std::optional<Invitation> last = parse_invitation(settings().invitation))
            all.push_back(joining_row("Join the last host again", *last));
        all.push_back(name_row());
        all.push_back(with_help(choice_row("People here", "ui/icon_pad", std::to_string(people_),
                                           [this](int step) { people_ = stepped(people_ - 1, step, 3) + 1; }),
                                "How many of you play at this PC. One has the whole screen, and more share it."));
        all.push_back(input_delay_row(context_));
        return all;
    }

    MenuRow joining_row(const std::string& label, const Invitation& invitation) {
        return with_help(
            action_row(context_.text.shortened(label, 240), "ui/icon_person", [=, this] { join(invitation); }),
            fmt::format("At {}. If you dropped out of their game, you go on where you were.",
                        address_in_words(invitation.address)));
    }

    MenuRow name_row() {
        MenuRow row = action_row("Your name", "ui/icon_quill", [this] {
            ask_for_words(context_,
                          {.name = "online_name",
                           .title = "Your name",
                           .help = fmt::format("The others see it. Up to {} letters.", longest_name),
                           .alphabet = Alphabet::of_names(),
                           .height = 298,
                           .on_done = [this](const std::string& words) { settings().name = tidy_name(words); }});
        });
        row.look.value = settings().name.empty() ? "None yet" : context_.text.shortened(settings().name, 150);
        return with_help(row, "The others see it, and records are kept under it.");
    }

    // With the hero that they last played, if every PC has it.
    std::vector<Applicant> applicants() const {
        std::vector<Applicant> all(people_);
        all.front().name = settings().name;
        if (const Profile* profile = find_profile(context_.storage.records(), settings().name))
            all.front().hero = name_of(profile->hero.base());
        return all;
    }

    void host() {
        HostPlan plan{.code = fresh_code(), .edition = edition_of(context_.folders), .is_attended = true};
        plan.find_hero = [rules = context_.tuning](std::string_view hero) { return rules->heroes.find(hero); };
        for (const Applicant& person : applicants()) {
            const HeroId usual = first_heroes.values.at(plan.table.chairs.size());
            plan.table.chairs.push_back({{.name = person.name, .hero = plan.find_hero(person.hero).value_or(usual)}});
        }
        settle_names(plan.table);
        for (; plan.address.port < usual_port + usual_ports; ++plan.address.port) {
            try {
                auto session = std::make_unique<Host>(context_.network->open(), plan);
                context_.online =
                    std::make_shared<Leader>(context_, std::move(session), Invitation{plan.address, plan.code});
                return context_.screens.replace_all(make_lobby_screen(context_));
            } catch (const NetError& error) {
                trouble_ = error.what();
            } catch (const FileError& error) {
                trouble_ = "Your rules.xml cannot be sent: " + error.cause();
            }
        }
    }

    void paste() {
        const SdlHandle<char, SDL_free> pasted{SDL_GetClipboardText()};
        const std::optional<Invitation> invitation = parse_invitation(pasted ? pasted.get() : "");
        // Whatever else was copied, such as a password, must not be sent off to be looked up as a name.
        const bool is_whole =
            invitation && !invitation->code.empty() &&
            std::string_view{pasted.get()}.find(address_in_words(invitation->address)) != std::string_view::npos;
        if (is_whole) return join(*invitation);
        trouble_ = fmt::format("There is no invitation on the clipboard. One looks like {}.", example_invitation);
    }

    void type() {
        const std::u32string signs = U"1234567890.:[]-ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        const auto complain = [](const std::string& words) {
            return parse_invitation(words) ? "" : fmt::format("An invitation looks like {}.", example_invitation);
        };
        ask_for_words(context_,
                      {.name = "invitation",
                       .title = "The invitation",
                       .help = fmt::format("The address, a space, and the code.\nYou may leave out :{}.", usual_port),
                       .alphabet = {signs, signs, 15, 120},
                       .words = typed_,
                       .width = 460,
                       .height = 214,
                       .complain = complain,
                       .on_done = [this](const std::string& words) {
                           typed_ = words;
                           join(parse_invitation(words).value());
                       }});
    }

    void look() {
        trouble_.clear();
        found_.clear();
        search_.emplace(context_.network->open());
    }

    void tick_search() {
        search_->tick();
        const bool is_first = std::exchange(found_, search_->found()).empty() && !found_.empty();
        lay_out();
        if (is_first) menu_.set_cursor(first_found_row);
        if (!search_->is_over()) return;
        search_.reset();
        if (found_.empty())
            trouble_ = "No game was found. Check that the host's lobby is open, that you are both on one network, and "
                       "that no firewall is in the way. Or use their invitation.";
    }

    void join(const Invitation& invitation) {
        trouble_.clear();
        search_.reset();
        guest_ = std::make_unique<Guest>(context_.network->open(),
                                         GuestPlan{invitation, edition_of(context_.folders), applicants()});
    }

    std::string progress() const {
        return guest_->is_knocking() ? "The host has been asked to let you in…"
                                     : fmt::format("Calling {}…", address_in_words(guest_->invitation().address));
    }

    void tick_guest() {
        guest_->receive();
        guest_->send();
        if (guest_->ending()) {
            trouble_ = *std::exchange(guest_, nullptr)->ending();
            context_.audio.play(Cue::refuse);
        } else if (guest_->has_joined()) {
            settings().invitation = invitation_in_words(guest_->invitation());
            context_.storage.save();
            context_.screens.replace_all(follow_host(context_, std::move(guest_)));
        }
    }

    void go_back() {
        if (!guest_) return context_.screens.pop();
        std::exchange(guest_, nullptr)->leave();
    }

    Context& context_;
    std::string trouble_;
    Menu menu_;
    Rect panel_;
    int people_ = 1;
    std::string typed_; // So that a slip can be mended.
    std::optional<HostSearch> search_;
    std::vector<FoundHost> found_;
    std::unique_ptr<Guest> guest_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_online_screen(Context& context) {
    return make_online_screen_after(context, "");
}

std::unique_ptr<Screen> make_online_screen_after(Context& context, std::string trouble) {
    return std::make_unique<OnlineScreen>(context, std::move(trouble));
}

MenuRow input_delay_row(Context& context) {
    std::optional<int>& delay = context.storage.settings().online.input_delay;
    const auto change = [&delay](int step) {
        const int place = stepped(delay.value_or(-1) + 1, step, OnlineSettings::longest_delay + 2);
        delay = place == 0 ? std::nullopt : std::optional{place - 1};
    };
    const std::string fitted =
        context.online ? fmt::format("Auto ({})", context.online->session().fitting_delay()) : "Auto";
    return with_help(choice_row("Input delay", "ui/icon_hourglass", delay ? counted(*delay, "tick") : fitted, change),
                     "Online, your presses wait this many sixtieths of a second. Less answers sooner, and more makes "
                     "rivals move more smoothly. Auto goes by the ping.");
}

} // namespace two_swords
