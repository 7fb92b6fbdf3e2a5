// Property tests, with a fixed seed so that every run tries the same cases.
#pragma once

#include "support/catch.hpp"

#include <rapidcheck.h>

#include <functional>
#include <sstream>

namespace two_swords {

inline int pick(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

inline void check_property(const std::function<void()>& property) {
    rc::detail::TestParams params;
    params.seed = 2006;
    params.maxSuccess = 60;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    INFO(report.str());
    CHECK(result.is<rc::detail::SuccessResult>());
}

} // namespace two_swords
