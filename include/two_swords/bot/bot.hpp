// A computer player. It sends the same eight buttons as a person and knows only what a player could, a moment late.
// It is a value: a copy plays on exactly as the original would, and the same Setup gives the same play.
#pragma once

#include <two_swords/bot/style.hpp>
#include <two_swords/world/world.hpp>

#include <memory>
#include <string_view>

namespace two_swords {

struct Mind;

class Bot {
public:
    Bot(Participant who, Skill skill, const Setup& setup);
    Bot(Participant who, const Style& style, const Setup& setup);
    Bot(const Bot& other);
    Bot(Bot&& other) noexcept;
    Bot& operator=(const Bot& other);
    Bot& operator=(Bot&& other) noexcept;
    ~Bot();

    // The buttons to hold for the coming tick. Call it once a tick. The world may jump, as when a moment is restored.
    Command decide(const World& world);

    // What it is trying to do, in a word or two.
    std::string_view intent() const;

private:
    std::unique_ptr<Mind> mind_;
};

} // namespace two_swords
