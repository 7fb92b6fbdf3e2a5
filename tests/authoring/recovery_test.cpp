#include "drafts.hpp"
#include "support/catch.hpp"

#include <two_swords/authoring/edited_level.hpp>
#include <two_swords/authoring/painting.hpp>

#include <set>

using namespace two_swords;

namespace {

// An editor with unsaved work, on a data folder that another may open too.
struct UnsavedWork {
    TempFolder data;
    Folders folders = shipped_folders(data.path());
    EditedLevel first = EditedLevel::open(data.write("yard.tmx", TestMap{}.text()), folders);

    static void paint(EditedLevel& level, Terrain terrain) {
        level.document().change([&](Draft& draft) { paint_cell(draft, {terrain}, {1, 0}); });
        level.keep_safe();
    }

    std::vector<Recovery> kept() const {
        std::vector<std::string> complaints;
        return find_recoveries(folders, complaints);
    }

    std::set<std::string> kept_rows() const {
        std::set<std::string> rows;
        for (const Recovery& recovery : kept())
            rows.insert(saved_rows(draft_from(recovery.text)).at(0));
        return rows;
    }
};

using KeptRows = std::set<std::string>;

} // namespace

TEST_CASE("a second editor that recovers the first one's work does not take its copy from it") {
    UnsavedWork work;
    UnsavedWork::paint(work.first, Terrain::wall);
    EditedLevel second = EditedLevel::recover(work.kept().at(0), work.folders);
    UnsavedWork::paint(second, Terrain::water);
    work.first.keep_safe();
    CHECK(work.kept_rows() == KeptRows{"1#F.2", "1~F.2"});
    second.save_as(work.data.path() / "other.tmx");
    CHECK(work.kept_rows() == KeptRows{"1#F.2"});
}

TEST_CASE("saving does not remove a copy that another editor has written since") {
    UnsavedWork work;
    UnsavedWork::paint(work.first, Terrain::wall);
    EditedLevel second = EditedLevel::recover(work.kept().at(0), work.folders);
    UnsavedWork::paint(work.first, Terrain::path);
    second.save_as(work.data.path() / "other.tmx");
    CHECK(work.kept_rows() == KeptRows{"1:F.2"});
}

TEST_CASE("a copy that is thrown away while its editor is open is written again") {
    UnsavedWork work;
    UnsavedWork::paint(work.first, Terrain::wall);
    remove(work.kept().at(0).kept_in);
    work.first.keep_safe();
    CHECK(work.kept_rows() == KeptRows{"1#F.2"});
}

TEST_CASE("a copy that cannot be written is complained of once, and tried until it can") {
    UnsavedWork work;
    const auto obstacle = work.data.write("recovery", "a file where the folder should be");
    CHECK_THROWS_AS(UnsavedWork::paint(work.first, Terrain::wall), FileError);
    CHECK_NOTHROW(work.first.keep_safe());
    remove(obstacle);
    work.first.keep_safe();
    CHECK(work.kept_rows() == KeptRows{"1#F.2"});
}

TEST_CASE("recovered work knows if its map was changed after the crash") {
    UnsavedWork work;
    UnsavedWork::paint(work.first, Terrain::wall);
    CHECK_FALSE(EditedLevel::recover(work.kept().at(0), work.folders).newer_on_disk());
    work.data.write("yard.tmx", TestMap{{"1F2"}}.text());
    CHECK(EditedLevel::recover(work.kept().at(0), work.folders).newer_on_disk());
}
