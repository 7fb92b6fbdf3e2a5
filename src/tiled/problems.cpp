#include <two_swords/tiled/problems.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {

std::string Problem::cause() const {
    std::string text = what;
    if (spot) text += fmt::format(", at ({}, {})", spot->cell.x, spot->cell.y);
    if (spot && spot->plane == Plane::upper) text += " on the upper plane";
    return advice.empty() ? text : text + "; " + advice;
}

std::string Problem::message() const {
    return message_about(file, line, name_of(severity), cause());
}

void Problems::add(Problem problem) {
    if (is_full(problem.severity)) return;
    // A mistake in a tileset or a template would otherwise be told once for each use.
    const auto same = [&](const Problem& known) {
        return known.line == problem.line && known.spot == problem.spot && known.what == problem.what &&
               known.file == problem.file;
    };
    if (std::ranges::any_of(list_, same)) return;
    if (++counts_[problem.severity] > most_listed) {
        problem.what = fmt::format("there are more than {} {}s", most_listed, name_of(problem.severity));
        problem.advice = "fix those listed and check again";
        problem.spot.reset();
    }
    list_.push_back(std::move(problem));
}

void Problems::add(const FileError& error) {
    add({Severity::error, error.file(), error.line(), error.cause()});
}

const Problem* Problems::first_error() const {
    const auto first = std::ranges::find(list_, Severity::error, &Problem::severity);
    return first == list_.end() ? nullptr : &*first;
}

void Problems::throw_if_errors() const {
    if (const Problem* first = first_error()) throw FileError{first->file, first->line, first->cause()};
}

} // namespace two_swords
