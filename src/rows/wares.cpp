#include <two_swords/rows/wares.hpp>

namespace two_swords {

const WareRow& row_of(Ware ware) {
#define ROW(id, name, icon, help) {Ware::id, {name, icon, help}},
    static constexpr EnumArray<Ware, WareRow> rows{{TWO_SWORDS_ITEMS(ROW) TWO_SWORDS_SUPPLIES(ROW)}};
#undef ROW
    return rows[ware];
}

} // namespace two_swords
