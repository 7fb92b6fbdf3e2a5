// What is thrown for arguments that make no sense, as against a file that is bad.
#pragma once

#include <stdexcept>

namespace two_swords {

class UsageError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace two_swords
