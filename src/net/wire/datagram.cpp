#include <two_swords/net/datagram.hpp>

#include <algorithm>
#include <limits>

namespace two_swords {
namespace {

constexpr int largest_on_wire = std::numeric_limits<int>::max() / 2;
constexpr int longest_ping = 9999;
constexpr int longest_lead = 64 * Datagram::parts_of_a_tick;

// Reads or writes, so that one function describes the format. A number takes seven bits to a byte, lowest first.
class Wire {
public:
    Wire() = default;
    explicit Wire(std::string_view bytes) : unread_{bytes}, is_reading_{true} {}

    const std::string& written() const { return written_; }
    bool is_sound() const { return is_sound_ && unread_.empty(); }

    template <typename Number>
    void fixed(Number& value, int bytes = sizeof(Number)) {
        std::uint64_t all = 0;
        for (int shift = 0; shift < 8 * bytes; shift += 8)
            all |= std::uint64_t{byte(static_cast<std::uint8_t>(value >> shift))} << shift;
        value = static_cast<Number>(all);
    }

    void number(int& value, int least, int most) {
        auto rest = static_cast<std::uint64_t>(std::clamp(value, least, most) - least);
        std::uint64_t all = 0;
        bool goes_on = true;
        for (int shift = 0; goes_on && shift < 35; shift += 7, rest >>= 7U) {
            const std::uint8_t part = byte(static_cast<std::uint8_t>((rest & 0x7FU) | (rest > 0x7F ? 0x80U : 0U)));
            all |= std::uint64_t{part & 0x7FU} << shift;
            goes_on = part > 0x7F;
        }
        is_sound_ &= !goes_on && all <= static_cast<std::uint64_t>(most - least);
        value = is_sound_ ? least + static_cast<int>(all) : least;
    }

    template <typename... Flags>
    void flags(Flags&... each) {
        int bits = 0;
        int place = 0;
        ((bits |= (each ? 1 : 0) << place++), ...);
        number(bits, 0, (1 << sizeof...(each)) - 1);
        ((each = (bits & 1) != 0, bits >>= 1), ...);
    }

private:
    std::uint8_t byte(std::uint8_t value) {
        if (!is_reading_) {
            written_ += static_cast<char>(value);
            return value;
        }
        is_sound_ &= !unread_.empty();
        if (!is_sound_) return 0;
        value = static_cast<std::uint8_t>(unread_.front());
        unread_.remove_prefix(1);
        return value;
    }

    std::string written_;
    std::string_view unread_;
    bool is_reading_ = false;
    bool is_sound_ = true;
};

void describe_state(Wire& wire, std::optional<PcState>& told) {
    PcState state = told.value_or(PcState{});
    bool is_told = told.has_value();
    bool is_receiving = state.progress < 100;
    bool is_silent = state.silent_seconds > 0;
    wire.flags(is_told, state.has_round, state.is_holding, is_receiving, is_silent);
    if (!is_told) return;
    auto ping = static_cast<int>(state.ping.count());
    wire.number(ping, 0, longest_ping);
    state.ping = Millis{ping};
    if (is_receiving) wire.number(state.progress, 0, 99);
    if (is_silent) wire.number(state.silent_seconds, 1, 999);
    told = state;
}

// Buttons are held for many ticks, so each change is given once, with how long it lasts.
void describe_run(Wire& wire, CommandRun& run) {
    auto count = static_cast<int>(run.commands.size());
    wire.number(count, 0, most_commands_repeated);
    if (count == 0) return;
    wire.number(run.first, 0, largest_on_wire);
    run.commands.resize(count);
    for (auto next = run.commands.begin(); next != run.commands.end();) {
        Command command = *next;
        const auto change = std::find_if(next, run.commands.end(), [&](Command other) { return other != command; });
        auto length = static_cast<int>(change - next);
        wire.fixed(command.bits, 1);
        wire.number(length, 1, static_cast<int>(run.commands.end() - next));
        next = std::fill_n(next, length, command);
    }
}

void describe_datagram(Wire& wire, Datagram& datagram) {
    wire.fixed(datagram.key);
    wire.number(datagram.serial, 0, largest_on_wire);
    wire.fixed(datagram.stamp);
    bool has_echo = datagram.echo.has_value();
    wire.flags(has_echo);
    if (has_echo) wire.fixed(datagram.echo ? *datagram.echo : datagram.echo.emplace());
    for (std::optional<PcState>& state : datagram.states)
        describe_state(wire, state);

    wire.number(datagram.round, 0, largest_on_wire);
    if (datagram.round == 0) return;
    wire.number(datagram.now, 0, largest_on_wire);
    wire.number(datagram.lead, -longest_lead, longest_lead);
    for (Participant who : all_participants) {
        wire.number(datagram.has[who], 0, largest_on_wire);
        describe_run(wire, datagram.runs[who]);
    }
}

} // namespace

std::string datagram_to_bytes(const Datagram& datagram) {
    Wire wire;
    Datagram copy = datagram;
    describe_datagram(wire, copy);
    return wire.written();
}

std::optional<Datagram> parse_datagram(std::string_view bytes) {
    if (bytes.size() > largest_datagram) return std::nullopt;
    Wire wire{bytes};
    Datagram datagram;
    describe_datagram(wire, datagram);
    return wire.is_sound() ? std::optional{datagram} : std::nullopt;
}

} // namespace two_swords
