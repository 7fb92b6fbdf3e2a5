#include <two_swords/rows/enemies.hpp>

#include <algorithm>

namespace two_swords {

std::optional<Repertoire> Repertoire::of(std::span<const EnemyMove> moves) {
    if (moves.empty() || moves.size() > longest) return std::nullopt;
    Repertoire repertoire{moves.front()};
    std::ranges::copy(moves, repertoire.moves_.begin());
    repertoire.count_ = static_cast<int>(moves.size());
    return repertoire;
}

const EnemyRow& row_of(EnemyKind kind) {
    using enum EnemyMove;
    static constexpr EnumArray<EnemyKind, EnemyRow> rows{{
        {EnemyKind::slime, {.moves = hop, .aimless = true}},
        {EnemyKind::guard, {.moves = slash, .shield = true}},
        {EnemyKind::archer, {.moves = shoot}},
        {EnemyKind::boar, {.moves = charge, .aimless = true}},
        {EnemyKind::snipper, {.moves = snip}},
        {EnemyKind::beetle, {.moves = hop, .shell = true, .aimless = true}},
        {EnemyKind::bomber, {.moves = lob}},
        {EnemyKind::wisp, {.moves = haunt, .floats = true, .hovers = true, .aimless = true}},
        {EnemyKind::warden,
         {.moves = slash,
          .shield = true,
          .boss = BossRow{"The Warden", {charge, slash}, {lob, charge, slash, charge}}}},
        {EnemyKind::shade,
         {.moves = {slash, shoot, slash},
          .shield = true,
          .hovers = true,
          .boss = BossRow{"The Shade", {blink, volley, slash}, {summon, charge, blink, volley, lob, slash}}}},
        {EnemyKind::tusker,
         {.moves = {charge, charge, stomp},
          .boss = BossRow{"Old Tusker", {summon, charge, stomp}, {charge, stomp, charge}, EnemyKind::snipper}}},
        {EnemyKind::mason,
         {.moves = {rockfall, slash},
          .boss = BossRow{"The Mason", {rockfall, slash, stomp}, {rockfall, charge, stomp, slash}, EnemyKind::slime}}},
    }};
    return rows[kind];
}

} // namespace two_swords
