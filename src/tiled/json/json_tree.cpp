#include "json_tree.hpp"

#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

namespace two_swords {
namespace {

constexpr std::size_t deepest_json = 96;
constexpr int most_json_values = 1'000'000; // Cells aside.

class JsonTreeBuilder final : public nlohmann::json::json_sax_t {
public:
    JsonTreeBuilder(std::string_view text, const std::filesystem::path& file)
        : text_{text}, stream_{std::string{text}}, file_{&file} {}

    JsonValue build() {
        open_.push_back({{JsonValue::Kind::array}});
        nlohmann::json::sax_parse(stream_, this);
        return std::move(open_.front().value.parts.front());
    }

    bool null() override { return add(Kind::null, "null"); }
    bool boolean(bool value) override { return add(Kind::boolean, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(Kind::number, std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(Kind::number, std::to_string(value)); }
    // Many programs write a whole number as 8.0.
    bool number_float(number_float_t /*value*/, const string_t& written) override {
        return add(Kind::number, written.ends_with(".0") ? written.substr(0, written.size() - 2) : written);
    }
    bool string(string_t& value) override { return add(Kind::string, std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Kind::object); }
    bool start_array(std::size_t /*size*/) override {
        return open(lower_case(key_) == "data" ? Kind::cells : Kind::array);
    }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (!open_.back().keys.insert(name).second) fail(quoted_text(name) + " is given twice; remove one");
        key_ = std::move(name);
        return true;
    }

    // The library's own words run on to quote all that it last read.
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        std::string_view words = error.what();
        if (words.find("end of input;") != std::string_view::npos)
            fail("broken JSON: it stops here, with something not closed; the file may be cut short");
        words = words.substr(0, words.find("; last read"));
        const std::size_t dash = words.find(" - ");
        fail("broken JSON: " +
             as_label(words.substr(dash == std::string_view::npos ? words.find(' ') : dash + 3), 120));
    }

private:
    using Kind = JsonValue::Kind;

    struct Open {
        JsonValue value;
        std::set<std::string> keys;
        int last_line = 0;
    };

    // To see that a number has ended, the parser has read one letter past it.
    int line() {
        const auto read = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        for (; counted_ + 1 < read; ++counted_)
            line_ += text_[counted_] == '\n' ? 1 : 0;
        return line_;
    }

    [[noreturn]] void fail(const std::string& cause) { throw FileError{*file_, line(), cause}; }

    JsonValue next(Kind kind, std::string text) {
        if (++values_ > most_json_values)
            throw LimitError{*file_, line(), "the file is over the limit of a million values, besides its cells"};
        return {kind, line(), std::exchange(key_, {}), std::move(text)};
    }

    bool add(Kind kind, std::string text) {
        Open& holder = open_.back();
        if (holder.value.kind != Kind::cells) return holder.value.parts.push_back(next(kind, std::move(text))), true;
        if (kind != Kind::number) fail(quoted_text(text) + " is not a tile number; write 0 for no tile");
        std::string& cells = holder.value.text;
        if (!cells.empty()) cells += ',';
        cells.append(static_cast<std::size_t>(line() - holder.last_line), '\n').append(text);
        holder.last_line = line_;
        return true;
    }

    bool open(Kind kind) {
        if (open_.back().value.kind == Kind::cells) fail("a layer's data must be one list of tile numbers");
        if (open_.size() > deepest_json) fail("broken JSON: it is nested too deeply");
        open_.push_back({next(kind, ""), {}, line()});
        return true;
    }

    bool close() {
        JsonValue whole = std::move(open_.back().value);
        open_.pop_back();
        open_.back().value.parts.push_back(std::move(whole));
        return true;
    }

    std::string_view text_;
    std::istringstream stream_;
    const std::filesystem::path* file_;
    std::vector<Open> open_;
    std::string key_;
    std::size_t counted_ = 0;
    int line_ = 1;
    int values_ = 0;
};

} // namespace

const JsonValue* JsonValue::find(std::string_view wanted) const {
    const auto found = std::ranges::find_if(parts, [&](const JsonValue& part) {
        return part.kind != Kind::null && std::ranges::equal(part.key, wanted, {}, to_lower);
    });
    return found == parts.end() ? nullptr : &*found;
}

JsonValue parse_json(std::string_view text, const std::filesystem::path& file) {
    // The parser would take it for the end of the file.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos)
        throw FileError{file, static_cast<int>(std::ranges::count(text.substr(0, zero), '\n')) + 1,
                        "broken JSON: there is a zero byte in it"};
    return JsonTreeBuilder{text, file}.build();
}

} // namespace two_swords
