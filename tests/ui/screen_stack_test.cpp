#include "support/catch.hpp"

#include <two_swords/ui/screen.hpp>

#include <memory>
#include <string>

namespace two_swords {
namespace {

// Writes its letter in the log as it is removed.
class LoggedScreen final : public Screen {
public:
    LoggedScreen(std::string& log, char letter) : log_{log}, letter_{letter} {}

    std::string_view name() const override { return "logged"; }
    void on_removed() override { log_ += letter_; }
    void tick() override {}
    void draw(float /*blend*/) override {}

private:
    std::string& log_;
    char letter_;
};

} // namespace

TEST_CASE("a screen is told once that it is removed, topmost first, and not when it is only covered") {
    std::string log;
    ScreenStack stack;
    for (const char letter : {'a', 'b', 'c'}) {
        stack.push(std::make_unique<LoggedScreen>(log, letter));
        stack.settle();
    }
    stack.replace(std::make_unique<LoggedScreen>(log, 'd'));
    CHECK(log.empty());
    stack.settle();
    CHECK(log == "c");
    stack.close();
    stack.settle();
    CHECK(log == "cdba");
}

} // namespace two_swords
