// Turns a line into pieces to be drawn from left to right, and keeps their pictures. A line that is all in the game's
// own face is a piece to a character, and needs no memory of its own. Any other is shaped once, and remembered.
#pragma once

#include "text_runs.hpp"

#include <two_swords/text/unicode.hpp>

#include <array>
#include <map>
#include <unordered_map>

namespace two_swords {

class Typesetter {
public:
    struct Piece {
        TextRun run;
        int advance = 0;
        Point offset;                                    // Of its picture, from the pen at the top of the capitals.
        mutable std::map<std::uint64_t, Image> pictures; // By colour and edge.
    };

    explicit Typesetter(const Folders& folders) : fonts_{folders} {}

    bool has(char32_t character, Face face) {
        return known_ascii(character, face) || fonts_.with(std::max(character, U' '), face) == &fonts_.own(face);
    }

    // Of a character that the face has.
    const Piece& piece_of(char32_t character, Face face);

    template <typename Visit>
    void for_each_piece(std::string_view line, Face face, Visit visit) {
        if (is_plain(line, face)) {
            while (!line.empty())
                visit(piece_of(take_character(line), face));
        } else {
            for (const Piece& piece : shaped(line, face))
                visit(piece);
        }
    }

    // With a pixel of room all round for its edge.
    const Image& picture(const Piece& piece, const TextStyle& style);

    // Call between lines. It keeps the memory bounded, and so ends the life of every piece and picture.
    void forget_if_full();

private:
    static constexpr char32_t ascii_count = 128;

    const Piece* known_ascii(char32_t character, Face face) const {
        return character < ascii_count ? ascii_[face][character] : nullptr;
    }
    bool is_plain(std::string_view line, Face face);
    const std::vector<Piece>& shaped(std::string_view line, Face face);
    Piece measure(TextRun run, Face face);

    Fonts fonts_;
    EnumArray<Face, std::unordered_map<char32_t, Piece>> characters_;
    EnumArray<Face, std::array<const Piece*, ascii_count>> ascii_{}; // A short cut to those that a HUD is written in.
    EnumArray<Face, std::map<std::string, std::vector<Piece>, std::less<>>> lines_;
    std::size_t bytes_kept_ = 0; // Roughly.
};

} // namespace two_swords
