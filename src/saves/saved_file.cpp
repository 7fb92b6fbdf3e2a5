#include "saved_file.hpp"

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
    XmlFile xml = XmlFile::parse(bytes, file, format.root, XmlNames::as_written);
    if (format.find_damage && !is_newer(xml, format))
        if (const auto damage = format.find_damage(xml.root())) throw FileError{file, damage->line, damage->cause};
    return xml;
}

std::optional<std::string> bytes_if_sound(const std::filesystem::path& file, SavedFormat format) {
    try {
        std::string bytes = read_file(file, largest_saved_file);
        parse_saved(bytes, file, format);
        return bytes;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

// Never that of an earlier damaged file.
std::filesystem::path place_aside(const std::filesystem::path& file) {
    std::error_code ignored;
    auto aside = with_suffix(file, ".damaged");
    for (int number = 2; std::filesystem::exists(aside, ignored); ++number)
        aside = with_suffix(file, fmt::format(".damaged-{}", number));
    return aside;
}

std::string complaint_of(const FileError& error) {
    return fmt::format("{}: {}.", saved_name(error.file(), error.line()), error.cause());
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

bool SavedFile::read_if_changed(const DescribeSaved& describe, IfDamaged if_damaged) {
    std::optional<std::string> bytes;
    try {
        if (is_on_disk(file_)) bytes = read_file(file_, largest_saved_file);
        obstacle_.reset();
        return bytes != bytes_ && take(bytes, describe);
    } catch (const FileError& error) {
        // One that could not be opened may be perfectly sound.
        if (!bytes || if_damaged == IfDamaged::leave) {
            leave_alone("the old file could not be read, so it is left alone", complaint_of(error));
            return false;
        }
        bytes = mend(error, *bytes);
        return bytes != bytes_ && take(bytes, describe);
    }
}

// Throws FileError if they are damaged.
bool SavedFile::take(std::optional<std::string> bytes, const DescribeSaved& describe) {
    std::vector<SavedNode::Flaw> flaws;
    if (bytes) {
        XmlFile xml = parse_saved(*bytes, file_, format_);
        if (is_newer(xml, format_)) {
            leave_alone("it is from a newer version of the game",
                        saved_name(file_) + " is from a newer version of the game, so it is not used or changed.");
            return false;
        }
        const SavedNode root = SavedNode::for_reading(xml.root(), flaws);
        int version = format_.version;
        root.number("version", version, 1, format_.version);
        describe(root);
    }
    bytes_ = std::move(bytes);
    if (!obstacle_) told_.clear();
    // So that a slip in the next edit does not undo this one.
    if (bytes_ && flaws.empty() && bytes_ != bytes_if_sound(last_good_copy(file_), format_)) write_good_copy();
    if (!flaws.empty())
        messages_.push_back(
            fmt::format("{}: {}. {} left out.", saved_name(file_, flaws[0].line), flaws[0].cause,
                        flaws.size() == 1 ? "It was" : fmt::format("It and {} more were", flaws.size() - 1)));
    return true;
}

// Returns what the file holds afterward. With a good copy it is never absent, or a kill could pass for a reset.
std::optional<std::string> SavedFile::mend(const FileError& damage, const std::string& damaged_bytes) {
    std::optional<std::string> copy = bytes_if_sound(last_good_copy(file_), format_);
    const std::filesystem::path aside = place_aside(file_);
    try {
        write_file(aside, damaged_bytes);
        if (copy) write_file(file_, *copy);
    } catch (const FileError&) {
        std::error_code ignored;
        std::filesystem::remove(aside, ignored);
        leave_alone("the old file is damaged, and could not be set aside",
                    complaint_of(damage) + (copy ? " The last good copy is used." : ""));
        return copy;
    }
    if (std::error_code ignored; !copy) std::filesystem::remove(file_, ignored);
    messages_.push_back(fmt::format("{} It is kept as {}. {}", complaint_of(damage), saved_name(aside),
                                    copy ? "The last good copy is used." : "Starting afresh."));
    return copy;
}

bool SavedFile::write(const DescribeSaved& describe) {
    if (obstacle_) return fail(*obstacle_);
    try {
        XmlFile xml = parse_saved(bytes_.value_or(fmt::format("<{}/>", format_.root)), file_, format_);
        const SavedNode root = SavedNode::for_writing(xml.root());
        root.number("version", format_.version, 1, format_.version);
        describe(root);
        std::string bytes = printed_as_utf8(xml.document());
        if (bytes.size() > largest_saved_file) return fail("it would be too large to read again");
        if (bytes == bytes_) return true;
        write_file(file_, bytes);
        bytes_ = std::move(bytes);
    } catch (const FileError& error) {
        return fail(error.cause());
    }

    told_.clear();
    if (std::exchange(has_failed_, false)) messages_.push_back(saved_name(file_) + " has now been saved.");
    if (!write_good_copy()) messages_.push_back(saved_name(last_good_copy(file_)) + " could not be written.");
    return true;
}

bool SavedFile::write_good_copy() const {
    try {
        write_file(last_good_copy(file_), *bytes_);
        return true;
    } catch (const FileError&) {
        return false;
    }
}

bool SavedFile::remove() {
    if (obstacle_) return fail(*obstacle_);
    // The copy goes first, so that it is never left to stand in for a later file.
    std::error_code error;
    std::filesystem::remove(last_good_copy(file_), error);
    std::filesystem::remove(file_, error);
    if (error)
        tell_once(fmt::format("{} could not be removed: {}.", saved_name(file_), error.message()));
    else
        bytes_.reset();
    return !error;
}

void SavedFile::leave_alone(const std::string& obstacle, const std::string& message) {
    obstacle_ = obstacle;
    tell_once(message);
}

bool SavedFile::fail(const std::string& cause) {
    has_failed_ = true;
    tell_once(fmt::format("{} was not saved: {}.", saved_name(file_), cause));
    return false;
}

void SavedFile::tell_once(const std::string& message) {
    if (told_.insert(message).second) messages_.push_back(message);
}

} // namespace two_swords
