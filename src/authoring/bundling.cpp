#include <two_swords/authoring/bundling.hpp>

#include <two_swords/text/text.hpp>

namespace two_swords {

LevelCheck add_to_pack(Pack& pack, LevelSource source, const Folders& folders, const ImageSizer& size_image,
                       KnownFlags* known) {
    source.bytes = source.read();
    LevelCheck check = check_level(source, folders, size_image, known);
    if (!check.passes()) return check;
    if (pack.author.empty()) pack.author = check.reading.level.author;
    source.packed = check.reading.map.files;
    pack.levels.push_back(std::move(source));
    return check;
}

} // namespace two_swords
