#include <two_swords/progress/password.hpp>

#include <two_swords/core/hash.hpp>

namespace two_swords {
namespace {

constexpr int floors_per_password = 3;

// The number of letters is prime and each place has its own weight, so that any one wrong letter, and any two swapped,
// change the sum.
std::size_t weighted_sum(std::string_view letters) {
    std::size_t sum = 0;
    for (std::size_t place = 0; place < letters.size(); ++place)
        sum += (place + 1) * password_letters.find(letters[place]);
    return sum % password_letters.size();
}

} // namespace

std::optional<std::string> password_for(const Tower& tower, int floor) {
    if (floor < 1 || floor > std::ssize(tower.floors) || floor % floors_per_password != 0) return std::nullopt;
    Random random{hash_text(tower.id) ^ mix(static_cast<std::uint64_t>(floor))};
    std::string password(password_length, password_letters.front());
    for (char& letter : password)
        letter = password_letters[random.below(static_cast<int>(password_letters.size()))];
    for (char check : password_letters) {
        password.back() = check;
        if (weighted_sum(password) == 0) break;
    }
    return password;
}

PasswordReading read_password(const Tower& tower, std::string_view typed) {
    std::string password;
    for (char letter : typed)
        if (letter != ' ' && letter != '-')
            password += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    if (password.find_first_not_of(password_letters) != std::string::npos) return {.fault = PasswordFault::other_signs};
    if (password.size() != password_length) return {.fault = PasswordFault::wrong_length};
    if (weighted_sum(password) != 0) return {.fault = PasswordFault::slip};
    for (int floor = 1; floor <= std::ssize(tower.floors); ++floor)
        if (password_for(tower, floor) == password) return {floor};
    return {.fault = PasswordFault::not_this_towers};
}

} // namespace two_swords
