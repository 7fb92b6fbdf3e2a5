#include "support/catch.hpp"
#include "support/files.hpp"

#include <two_swords/platform/platform.hpp>

namespace two_swords {

TEST_CASE("a graphics processor is known by its device, and a bare display is not one") {
    const TempFolder devices;
    CHECK_FALSE(has_graphics_processor(devices.path()));
    devices.write("dri/card0", "");
    CHECK_FALSE(has_graphics_processor(devices.path()));
    devices.write(GENERATE("dri/renderD128", "nvidiactl"), "");
    CHECK(has_graphics_processor(devices.path()));
}

} // namespace two_swords
