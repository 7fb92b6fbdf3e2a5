#include "support/catch.hpp"
#include "support/game/program.hpp"

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace two_swords {
namespace {

// Sets a variable of the environment for as long as it lives.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value) : name_{name} {
        if (const char* old = std::getenv(name)) old_ = old;
        setenv(name, value.c_str(), 1);
    }
    ~ScopedVariable() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

private:
    const char* name_;
    std::optional<std::string> old_;
};

std::string output_without_data_dir(const std::vector<std::string>& arguments) {
    std::ostringstream out;
    std::istringstream in;
    CHECK(run_command_line(arguments, "1.2.3", in, out, out) == exit_success);
    return out.str();
}

} // namespace

TEST_CASE("the data folder is under XDG_DATA_HOME, or under the home folder if that is empty or relative") {
    const TempFolder folder;
    const std::string top = folder.path().string();
    const ScopedVariable home{"HOME", top};
    const bool is_chosen = GENERATE(true, false);
    const std::string unfit = GENERATE("", "build/mine");
    const ScopedVariable chosen{"XDG_DATA_HOME", is_chosen ? top + "/mine" : unfit};
    CHECK(mentions(output_without_data_dir({"--help"}),
                   "Data folder: " + top + (is_chosen ? "/mine" : "/.local/share") + "/two-swords\n"));
}

TEST_CASE("with --data-dir the usual data folder is not made") {
    const TempFolder folder;
    const ScopedVariable chosen{"XDG_DATA_HOME", folder.path().string()};
    CHECK(Program{}.run({"level", "list"}).status == exit_success);
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("the game runs where no data folder can be made") {
    const TempFolder folder;
    const ScopedVariable chosen{"XDG_DATA_HOME", folder.write("a file", "").string()};
    CHECK(mentions(output_without_data_dir({"level", "list"}), "glade"));
}

} // namespace two_swords
