// The catalogue for a menu, however many levels there are: read a slice at a time, and read again only where a file has
// changed.
#pragma once

#include <two_swords/content/catalogue.hpp>
#include <two_swords/core/random.hpp>

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace two_swords {

struct LevelFileReport;

// The same entry for as long as its files are unchanged.
using SharedEntry = std::shared_ptr<const CatalogueEntry>;

// By the path of each file.
using LevelFileReports = std::map<std::filesystem::path::string_type, std::shared_ptr<const LevelFileReport>>;

// What a survey had found at some moment.
struct ArenaList {
    std::vector<SharedEntry> arenas; // In the order of list_arenas().
    LevelFileReports packs;          // So that draw_arena() need not open them to count their levels.
};

class ArenaSurvey {
public:
    explicit ArenaSurvey(Folders folders) : folders_{std::move(folders)} {}

    // Sees which files there are now, and starts going through them: the Glade, the other installed levels, the rest.
    void begin();
    int files_left() const { return static_cast<int>(files_.size() - next_); }

    // Goes on for about as long as fifty ordinary levels take, or one large one. Returns the list if there is enough
    // news for that to be worth making, as there is of any by the end.
    std::optional<ArenaList> read_on();

private:
    struct File {
        std::filesystem::path path;
        bool is_installed = false;
        int urgency = 0;
    };

    std::size_t look_at(const File& file);
    ArenaList list() const;

    Folders folders_;
    std::vector<File> files_;
    std::size_t next_ = 0;
    LevelFileReports own_;
    LevelFileReports installed_;
    std::size_t news_ = 0; // Files read or gone since the last list.
};

struct LoadedArena {
    SharedEntry entry;
    std::shared_ptr<const Level> level;
};

// What a round asks of its arena.
struct ArenaNeeds {
    bool spring = false;
    int heroes = 2;

    bool are_met_by(const CatalogueEntry& arena) const {
        return (arena.has_spring || !spring) && arena.heroes >= heroes;
    }
};

// Any arena that list_arenas() would call playable, each as likely as the next, without reading them all. The same luck
// and files give the same arena, whatever is `known`. Nothing if none will do.
std::optional<LoadedArena> draw_arena(const Folders& folders, Random luck, ArenaNeeds needs, const ArenaList& known);

} // namespace two_swords
