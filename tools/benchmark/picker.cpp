// What opening the arena picker costs, however many levels there are and however large.
#include "rig.hpp"
#include "sections.hpp"

#include <two_swords/codec/encoding.hpp>
#include <two_swords/gfx/image.hpp>
#include <two_swords/screens/library.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/text/text.hpp>

#include <algorithm>
#include <fstream>
#include <stdexcept>
#include <thread>

namespace two_swords {
namespace {

constexpr int launches = 5;
constexpr int quiet_frames = 30; // With nothing in the background for so long, all has been read.
constexpr std::chrono::microseconds frame_period{1'000'000 / ticks_per_second};

struct Opening {
    double first = 0;   // Making the screen, and its first frame. In milliseconds of the game's thread.
    double slowest = 0; // Of all frames, the first included.
    double longest = 0; // The same by the clock on the wall, which would show a wait for the background.
    double seconds = 0; // Until all is read.
};

// Copies of the Glade, under names that are not in the order of their files.
void write_ordinary_levels(const std::filesystem::path& folder, int count) {
    const std::string glade = read_file("levels/glade.tmx");
    constexpr std::string_view before_name = R"(<property name="name" value=")";
    const std::size_t name = glade.find(before_name);
    if (name == std::string::npos) throw std::runtime_error{"levels/glade.tmx has no name"};
    for (int number = 0; number < count; ++number)
        std::ofstream{folder / fmt::format("level-{}.tmx", number)}
            << std::string{glade}.insert(name + before_name.size(), fmt::format("{:04x} ", mix(number) & 0xffffU));
}

// Their names put them on the first page, so that their pictures are painted too.
void write_vast_levels(const std::filesystem::path& folder, int count) {
    std::string cells(std::size_t{4} * max_map_side * max_map_side, '\0');
    for (std::size_t at = 0; at < cells.size(); at += 4)
        cells[at] = 1;
    const std::string map = fmt::format(
        R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="two-swords.tsx"/>
<layer name="lower" width="{0}" height="{0}"><data encoding="base64" compression="zlib">{1}</data></layer>
<objectgroup>
<object type="spawn" x="40" y="40"><properties><property name="player" value="1"/></properties></object>
<object type="spawn" x="200" y="40"><properties><property name="player" value="2"/></properties></object>
<object type="fairy_spring" x="120" y="120"/>
</objectgroup></map>)",
        max_map_side, to_base64(compress_zlib(cells)));
    for (int number = 0; number < count; ++number)
        std::ofstream{folder / fmt::format("a-vast-{}.tmx", number)} << map;
}

std::shared_ptr<Campaign> campaign_ready_to_choose(const Context& context) {
    auto campaign = std::make_shared<Campaign>(make_war({}, *context.tuning, 1), context.tuning);
    for (Participant who : duellists)
        campaign->apply(SetReady{who});
    return campaign;
}

// From the title, at 60 frames a second, until every level is listed and every picture painted.
Opening open_picker(Rig& rig) {
    using Clock = std::chrono::steady_clock;
    go_to_title(rig.context);
    rig.frame();
    const auto campaign = campaign_ready_to_choose(rig.context);

    Opening opening;
    const Clock::time_point opened = Clock::now();
    for (int frame = 0, quiet = 0; quiet < quiet_frames; ++frame) {
        const Clock::time_point start = Clock::now();
        const Milliseconds cost = cost_of([&] {
            if (frame == 0) go_to_arena(rig.context, campaign);
            rig.frame();
        });
        if (frame == 0) opening.first = cost.count();
        opening.slowest = std::max(opening.slowest, cost.count());
        opening.longest = std::max(opening.longest, Milliseconds{Clock::now() - start}.count());
        quiet = background_of(rig.context).is_idle() ? quiet + 1 : 0;
        if (quiet == 1) opening.seconds = std::chrono::duration<double>{Clock::now() - opened}.count();
        std::this_thread::sleep_until(start + frame_period);
    }
    return opening;
}

Opening median_of(std::vector<Opening> openings) {
    Opening median;
    for (const auto figure : {&Opening::first, &Opening::slowest, &Opening::longest, &Opening::seconds}) {
        std::ranges::sort(openings, {}, figure);
        median.*figure = openings[openings.size() / 2].*figure;
    }
    return median;
}

struct Openings {
    Opening cold; // The first since the game was launched.
    Opening again;
};

Openings measure_openings(const Bench& bench, const std::string& name,
                          void (*write_levels)(const std::filesystem::path&, int), int count) {
    const ScratchFolder levels;
    write_levels(levels.path, count);
    std::vector<Opening> cold;
    std::vector<Opening> again;
    for (int launch = 0; launch < launches; ++launch) {
        Rig rig;
        create_directory_symlink(levels.path, rig.data.path / "levels");
        rig.game.open(make_title_screen(rig.context));
        cold.push_back(open_picker(rig));
        again.push_back(open_picker(rig));
        if (!bench.pictures.empty()) save_png(rig.context.gfx.picture(), bench.pictures / ("picker, " + name + ".png"));
    }
    const Openings medians{median_of(cold), median_of(again)};
    for (const auto& [when, opening] : {std::pair{"cold", medians.cold}, std::pair{"again", medians.again}})
        mention(fmt::format("{}, {}: first frame, ms", name, when), opening.first,
                fmt::format("slowest {:.2f} ({:.1f} by the clock); all read in {:.1f} s", opening.slowest,
                            opening.longest, opening.seconds));
    return medians;
}

void compare_openings(Bench& bench, const std::string& name, const Openings& many, const Openings& few) {
    for (const auto& [when, opening] : {std::pair{"cold", &Openings::cold}, std::pair{"again", &Openings::again}})
        for (const auto& [which, frame] :
             {std::pair{"first", &Opening::first}, std::pair{"slowest", &Opening::slowest}})
            bench.report(fmt::format("{} over 50, {}: {} frame", name, when, which),
                         many.*opening.*frame / few.*opening.*frame, at_most(2), "");
}

} // namespace

void measure_picker(Bench& bench) {
    const Openings few = measure_openings(bench, "50 levels", write_ordinary_levels, 50);
    measure_openings(bench, "500 levels", write_ordinary_levels, 500);
    const Openings many = measure_openings(bench, "5,000 levels", write_ordinary_levels, 5000);
    const Openings vast = measure_openings(bench, "ten vast maps", write_vast_levels, 10);
    compare_openings(bench, "5,000 levels", many, few);
    compare_openings(bench, "ten vast maps", vast, few);
}

} // namespace two_swords
