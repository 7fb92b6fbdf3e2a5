#include <two_swords/saves/saved_file.hpp>

#include <two_swords/platform/safe_write.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

constexpr const char* saved_declaration = R"(xml version="1.0" encoding="UTF-8")";

std::filesystem::path with_suffix(std::filesystem::path file, const std::string& suffix) {
    return file += suffix;
}

std::filesystem::path last_good_copy(const std::filesystem::path& file) {
    return with_suffix(file, ".bak");
}

bool is_on_disk(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::status(file, ignored).type() != std::filesystem::file_type::not_found;
}

// A notice has room for a file's name, though not for its path.
std::string saved_name(const std::filesystem::path& file, int line = 0) {
    return file.filename().string() + (line > 0 ? fmt::format(", line {}", line) : "");
}

bool is_newer(XmlFile& xml, SavedFormat format) {
    std::vector<SavedNode::Flaw> ignored;
    std::string version;
    SavedNode::for_reading(xml.root(), ignored).text("version", version);
    return parse_decimal(version).value_or(0) > format.version;
}

XmlFile parse_saved(std::string_view bytes, const std::filesystem::path& file, SavedFormat format) {
    return XmlFile::parse(bytes, file, format.root, XmlNames::as_written);
}

std::optional<XmlFile> load_if_sound(const std::filesystem::path& file, SavedFormat format) {
    try {
        return parse_saved(read_file(file, largest_saved_file), file, format);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

// Returns its new path, which is never that of an earlier damaged file.
std::optional<std::filesystem::path> set_aside(const std::filesystem::path& file) {
    std::error_code error;
    auto aside = with_suffix(file, ".damaged");
    for (int number = 2; std::filesystem::exists(aside, error); ++number)
        aside = with_suffix(file, fmt::format(".damaged-{}", number));
    std::filesystem::rename(file, aside, error);
    return error ? std::nullopt : std::optional{aside};
}

// Whatever encoding the file came in, it goes out as UTF-8, and must say so.
std::string printed_as_utf8(tinyxml2::XMLDocument& document) {
    if (document.FirstChild()->ToDeclaration()) document.DeleteChild(document.FirstChild());
    document.InsertFirstChild(document.NewDeclaration(saved_declaration));
    tinyxml2::XMLPrinter printer;
    document.Print(&printer);
    return printer.CStr();
}

} // namespace

SavedFile::SavedFile(std::filesystem::path file, SavedFormat format, std::vector<std::string>& messages)
    : file_{std::move(file)}, format_{format}, messages_{messages} {}

bool SavedFile::load(const DescribeSaved& describe) {
    xml_ = is_on_disk(file_) ? read() : std::nullopt;
    if (xml_ && is_newer(*xml_, format_)) {
        messages_.push_back(saved_name(file_) + " is from a newer version of the game, so it is not used or changed.");
        xml_.reset();
    }
    if (!xml_) return false;

    std::vector<SavedNode::Flaw> flaws;
    const SavedNode root = SavedNode::for_reading(xml_->root(), flaws);
    int version = format_.version;
    root.number("version", version, 1, format_.version);
    describe(root);
    if (!flaws.empty())
        messages_.push_back(
            fmt::format("{}: {}. {} left out.", saved_name(file_, flaws[0].line), flaws[0].cause,
                        flaws.size() == 1 ? "It was" : fmt::format("It and {} more were", flaws.size() - 1)));
    return true;
}

std::optional<XmlFile> SavedFile::read() {
    std::string bytes;
    try {
        bytes = read_file(file_, largest_saved_file);
    } catch (const FileError& error) {
        // It may be perfectly sound, so it is not set aside.
        messages_.push_back(fmt::format("{}: {}.", saved_name(file_), error.cause()));
        unread_ = true;
        return std::nullopt;
    }
    try {
        return parse_saved(bytes, file_, format_);
    } catch (const FileError& damage) {
        return recover(damage);
    }
}

std::optional<XmlFile> SavedFile::recover(const FileError& damage) {
    auto copy = load_if_sound(last_good_copy(file_), format_);
    const auto aside = set_aside(file_);
    unread_ = !aside;
    messages_.push_back(fmt::format("{}: {}. {}{}", saved_name(file_, damage.line()), damage.cause(),
                                    aside ? fmt::format("It is kept as {}. ", saved_name(*aside)) : "",
                                    copy ? "The last good copy is used." : "Starting afresh."));
    try {
        if (copy && aside) write_file(file_, read_file(last_good_copy(file_)));
    } catch (const FileError& error) {
        report_failure(error.file(), error.cause());
    }
    return copy;
}

bool SavedFile::save(const DescribeSaved& describe) {
    if (const auto reason = why_keep()) {
        report_failure(file_, *reason);
        return false;
    }
    if (!xml_) xml_ = parse_saved(fmt::format("<{}/>", format_.root), file_, format_);
    const SavedNode root = SavedNode::for_writing(xml_->root());
    root.number("version", format_.version, 1, format_.version);
    describe(root);
    const std::string bytes = printed_as_utf8(xml_->document());
    try {
        if (bytes.size() > largest_saved_file) throw FileError{file_, 0, "it would be too large to read again"};
        write_file(file_, bytes);
        write_file(last_good_copy(file_), bytes);
    } catch (const FileError& error) {
        report_failure(error.file(), error.cause());
        return false;
    }
    return true;
}

void SavedFile::remove() {
    if (why_keep()) return;
    xml_.reset();
    std::error_code error;
    if (is_on_disk(file_)) std::filesystem::remove(file_, error);
    if (error)
        messages_.push_back(fmt::format("{} could not be removed: {}.", saved_name(file_), error.message()));
    else
        std::filesystem::remove(last_good_copy(file_), error);
}

bool SavedFile::is_absent() const {
    return !is_on_disk(file_);
}

// The disk is asked again each time, since a newer game may be running beside this one.
std::optional<std::string> SavedFile::why_keep() const {
    if (unread_) return "the old file could not be read, so it is left alone";
    auto on_disk = load_if_sound(file_, format_);
    if (on_disk && is_newer(*on_disk, format_)) return "it is from a newer version of the game";
    return std::nullopt;
}

void SavedFile::report_failure(const std::filesystem::path& file, const std::string& cause) {
    messages_.push_back(fmt::format("{} was not saved: {}.", saved_name(file), cause));
}

} // namespace two_swords
