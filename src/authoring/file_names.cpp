#include <two_swords/authoring/file_names.hpp>

#include <two_swords/platform/platform.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>

namespace two_swords {

std::string stem_for(std::string_view title) {
    std::string stem;
    for (const char c : canonical(title)) {
        const bool is_kept = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || static_cast<unsigned char>(c) > 127;
        if (is_kept)
            stem += c;
        else if (c != '\'' && !stem.empty() && !stem.ends_with('-'))
            stem += '-';
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem;
}

std::string title_from_stem(const std::filesystem::path& file) {
    std::string title = as_utf8(file.stem().string());
    bool starts_word = true;
    for (char& c : title) {
        if (c == '_' || c == '-' || static_cast<unsigned char>(c) < ' ') c = ' ';
        if (starts_word && c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
        starts_word = c == ' ';
    }
    return title;
}

std::filesystem::path full_path_of(const std::filesystem::path& file) {
    std::error_code ignored;
    return absolute(file, ignored).lexically_normal();
}

std::filesystem::path typed_path(const std::string& typed, const std::filesystem::path& folder) {
    const std::string home = home_folder().string();
    const bool is_from_home = !home.empty() && (typed == "~" || typed.starts_with("~/"));
    return (folder / (is_from_home ? home + typed.substr(1) : typed)).lexically_normal();
}

bool is_within(const std::filesystem::path& file, const std::filesystem::path& folder) {
    const std::filesystem::path way = file.lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

} // namespace two_swords
