#include "dialogue_screen.hpp"

#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/view/room_layout.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace two_swords {
namespace {

std::string portrait_of(const FloorObject& object) {
    if (object.kind == ObjectKind::npc) return fmt::format("tower_portraits/{}", name_of(object.look));
    if (object.kind == ObjectKind::enemy && is_boss(object.enemy))
        return fmt::format("tower_portraits/{}", name_of(object.enemy));
    return {};
}

std::string portrait_named(const Tower& tower, const FloorObject& talker, const std::string& speaker) {
    const std::string wanted = canonical(speaker);
    const auto answers = [&](const FloorObject& object) {
        return !portrait_of(object).empty() && (canonical(object.name) == wanted || canonical(object.title) == wanted);
    };
    if (answers(talker)) return portrait_of(talker);
    for (const auto& level : tower.floors)
        for (const FloorObject& object : level->floor->objects)
            if (answers(object)) return portrait_of(object);
    if (!portrait_of(talker).empty()) return portrait_of(talker);
    // "The Warden" and "Fairy Queen" are known by their last word.
    const std::string_view last_word = split(wanted, '_').back();
    if (const auto look = named<NpcLook>(last_word)) return portrait_of({.kind = ObjectKind::npc, .look = *look});
    if (const auto kind = named<EnemyKind>(last_word)) return portrait_of({.enemy = *kind});
    return {};
}

int count_characters(std::string_view line) {
    int count = 0;
    for (; !line.empty(); ++count)
        take_character(line);
    return count;
}

// Takes up to `letters` characters off the allowance, and gives that much of the line.
std::string_view spelled_so_far(std::string_view line, int& letters) {
    std::string_view rest = line;
    for (; letters > 0 && !rest.empty(); --letters)
        take_character(rest);
    return line.substr(0, line.size() - rest.size());
}

class DialogueScreen final : public Screen {
public:
    DialogueScreen(Context& context, Dialogue dialogue) : context_{context}, dialogue_{std::move(dialogue)} {
        for (const Remark& remark : dialogue_.remarks)
            add_boxes(remark);
        if (boxes_.empty()) boxes_.emplace_back();
    }

    std::string_view name() const override { return dialogue_.is_scene ? "scene" : "dialogue"; }
    bool covers() const override { return dialogue_.outside.has_value(); }

    void enter() override {
        if (dialogue_.outside == Hour::dawn) context_.audio.play(Music::title);
    }

    bool handle(const SDL_Event& event) override {
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (pointing && pointing->gesture == Gesture::click) go_on();
        if (pointing && pointing->gesture == Gesture::back) close();
        return pointing.has_value();
    }

    void tick() override {
        if (dialogue_.on_tick) dialogue_.on_tick();
        direct_box();
        if (boxes_[shown_].lines.empty() && !(dialogue_.staging && dialogue_.staging->is_busy())) return go_on();
        spelled_ = std::min(spelled_ + 2, boxes_[shown_].letters);
        if (++age_ < deaf_ticks) return;
        const MenuInput input = context_.input.menu();
        if (input.back || input.pause)
            close();
        else if (input.confirm)
            go_on();
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        if (dialogue_.outside) {
            draw_outside(ui, *dialogue_.outside);
            draw_on_the_path(ui, *dialogue_.outside, dialogue_.climbers);
        }
        if (has_title_bar()) draw_title_bar(ui);
        if (!boxes_[shown_].lines.empty()) draw_box(ui, boxes_[shown_]);
        const bool is_last = shown_ + 1 == boxes_.size();
        draw_hint_bar(ui, menu_hints(context_.input, "", is_last ? "Go on" : "Next", is_last ? "" : "Skip"));
    }

private:
    struct SpeechBox {
        std::string speaker;
        std::string portrait;
        std::vector<std::string> lines;
        int letters = 0;
        std::vector<StageDirection> directions;
    };

    // A press that was meant for a fight must not dismiss what is said.
    static constexpr Ticks deaf_ticks = 15;
    static constexpr int box_height = 80;
    static constexpr int bar_height = 28;
    static constexpr int lines_a_box = 4;

    bool has_title_bar() const { return dialogue_.is_scene && !dialogue_.title.empty(); }

    Rect stage() const { return dialogue_.outside ? Rect{0, 0, canvas.w, hint_bar_area.y} : room_picture_area; }

    Rect box_area() const {
        const int top = stage().y + (has_title_bar() ? bar_height + 4 : 4);
        // Over a room it rests on the frame, and so covers the whole of a boss's bar.
        const int bottom = dialogue_.outside ? stage().bottom() - 4 : room_frame_area.bottom() - 1;
        const int y = dialogue_.at_top ? top : bottom - box_height;
        return {stage().x + (dialogue_.outside ? 20 : 4), y, room_picture_area.w - 8, box_height};
    }

    static int words_indent(const std::string& portrait) { return portrait.empty() ? 14 : 82; }

    void add_boxes(const Remark& remark) {
        const std::string words = with_buttons_named(remark.words, context_.input, dialogue_.hearers);
        boxes_.push_back({.speaker = remark.speaker, .portrait = remark.portrait, .directions = remark.directions});
        if (words.empty()) return;
        for (std::string_view line : context_.text.wrap(words, box_area().w - words_indent(remark.portrait) - 18)) {
            if (boxes_.back().lines.size() == lines_a_box) boxes_.push_back({remark.speaker, remark.portrait});
            boxes_.back().lines.emplace_back(line);
            boxes_.back().letters += count_characters(line);
        }
    }

    void direct_box() {
        const std::vector<StageDirection> directions = std::exchange(boxes_[shown_].directions, {});
        if (dialogue_.staging) dialogue_.staging->direct(directions);
    }

    void go_on() {
        if (spelled_ < boxes_[shown_].letters) {
            spelled_ = boxes_[shown_].letters;
        } else if (shown_ + 1 < boxes_.size()) {
            ++shown_;
            spelled_ = 0;
            context_.audio.play(Cue::move);
        } else {
            close();
        }
    }

    void close() {
        context_.audio.play(Cue::move);
        if (dialogue_.staging) dialogue_.staging->wind_up();
        context_.screens.pop();
        if (dialogue_.next) context_.screens.push(std::move(dialogue_.next));
    }

    void draw_title_bar(const Ui& ui) const {
        const Rect area = stage();
        const int height = std::min(2 * age_ + 2, bar_height);
        ui.gfx.fill({area.x, area.y, area.w, height}, colours::ink);
        if (height == bar_height)
            ui.text.draw_in(dialogue_.title, {area.x + 8, area.y, area.w - 16, height},
                            {Face::heading, colours::gold, Align::centre});
    }

    void draw_box(const Ui& ui, const SpeechBox& box) const {
        const Rect area = box_area();
        draw_frame(ui, area, Frame::small);
        if (!box.portrait.empty())
            draw_face(ui, {area.x + 7, area.y + 7, 66, 66}, box.portrait, spelled_ < box.letters);
        Point at{area.x + words_indent(box.portrait), area.y + 10};
        if (box.speaker.empty()) {
            at.y = area.centre().y + 2 - static_cast<int>(box.lines.size()) * line_height(Face::plain) / 2;
        } else {
            ui.text.draw(ui.text.shortened(box.speaker, area.right() - at.x - 10, Face::bold), at,
                         {Face::bold, colours::gold});
            at.y += 15;
        }
        int letters = spelled_;
        for (const std::string& line : box.lines) {
            ui.text.draw(spelled_so_far(line, letters), at,
                         {.colour = box.speaker.empty() ? colours::parchment : colours::bright});
            at.y += line_height(Face::plain);
        }
        if (spelled_ >= box.letters) draw_arrow(ui, {area.right() - 12, area.bottom() - 11}, Direction::down);
    }

    // A bust stands on the well's sill and nods as it speaks, and an item floats in its middle.
    static void draw_face(const Ui& ui, Rect well, const std::string& portrait, bool speaking) {
        draw_frame(ui, well, Frame::button);
        const Sprite& sprite = ui.gfx.sprite(portrait);
        if (sprite.origin != Point{}) return draw_icon(ui, portrait, well.centre(), {.scale = 2});
        const Clip clip{ui.gfx, well.grown(-1)};
        const int nod = speaking ? ui.age / 6 % 2 : 0;
        ui.gfx.draw(sprite, {well.centre().x - sprite.first.w / 2, well.bottom() - 1 - sprite.first.h + nod},
                    ui.age % 200 >= 192 ? 1 : 0);
    }

    Context& context_;
    Dialogue dialogue_;
    std::vector<SpeechBox> boxes_;
    Pointer pointer_;
    std::size_t shown_ = 0;
    int spelled_ = 0;
    Ticks age_ = 0;
};

} // namespace

std::vector<Remark> remarks_of(const Tower& tower, const FloorObject& object, Saying saying, HeroLook hero,
                               const std::string& climber) {
    std::vector<Remark> remarks;
    for (const SpokenPage& page : object.sayings[saying]) {
        if (canonical(page.speaker) == "you")
            remarks.push_back({climber, hero.portrait(), page.words, page.directions});
        else
            remarks.push_back({page.speaker, page.speaker.empty() ? "" : portrait_named(tower, object, page.speaker),
                               page.words, page.directions});
    }
    return remarks;
}

std::string with_buttons_named(std::string words, const Input& input, Seats hearers) {
    const auto put = [&](std::string_view name, const auto& label_for) {
        std::vector<std::string> labels;
        for (Seat seat : every<Seat>())
            if (hearers.has(seat) && std::ranges::count(labels, label_for(seat).text) == 0)
                labels.push_back(label_for(seat).text);
        const std::string mark = fmt::format("{{{}}}", name);
        for (auto at = words.find(mark); at != std::string::npos; at = words.find(mark, at + 1))
            words.replace(at, mark.size(), fmt::format("[{}]", fmt::join(labels, " or ")));
    };
    put("move", [&](Seat seat) { return input.move_label(seat); });
    for (PlayerAction action : every<PlayerAction>())
        put(name_of(action), [&](Seat seat) { return input.label(seat, action); });
    return words;
}

std::unique_ptr<Screen> make_dialogue_screen(Context& context, Dialogue dialogue) {
    return std::make_unique<DialogueScreen>(context, std::move(dialogue));
}

} // namespace two_swords
