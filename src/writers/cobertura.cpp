#include <algorithm>
#include <iterator>
#include <map>

#include <fmt/format.h>

#include "base/lists.hpp"
#include "base/paths.hpp"
#include "covscope/writers/formats.hpp"
#include "model/report.hpp"
#include "writers/characters.hpp"

// Writes the merged report as Cobertura XML, with the elements and attributes that coverage-04.dtd requires. Nothing is
// indented, to help the file stay under GitLab's size limit of 10 MiB.
namespace covscope::writers {
namespace {

/// A piece of the XML output, and the totals of the lines and branches in it.
struct CoberturaPart {
    std::string xml;
    PatchCoverage totals;

    void add(std::string_view element, const PatchCoverage& more) {
        xml += element;
        totals.lines += more.lines;
        totals.lines_hit += more.lines_hit;
        totals.branches += more.branches;
        totals.branches_hit += more.branches_hit;
    }
};

/// Formats `hit / all` as a rate from 0 to 1. It rounds down, so that the rate is 1 only if nothing was missed. If
/// `all` is 0 the rate is 0, so that an empty run never looks covered.
std::string cobertura_rate(std::size_t hit, std::size_t all) {
    const std::size_t parts = all == 0 ? 0 : hit * 10'000 / all;
    return fmt::format("{}.{:04}", parts / 10'000, parts % 10'000);
}

std::string cobertura_rates(const PatchCoverage& totals) {
    return fmt::format(R"(line-rate="{}" branch-rate="{}" complexity="0")",
                       cobertura_rate(totals.lines_hit, totals.lines),
                       cobertura_rate(totals.branches_hit, totals.branches));
}

/// Turns a path into a class or package name, replacing its special characters. Tools that read Cobertura treat `/`,
/// `$` and `<` in a class's name as signs of a nested or generated class, and drop that class.
std::string cobertura_name(std::string_view path) {
    std::string name(path.empty() ? "root" : path);
    std::ranges::replace_if(
        name, [](char c) { return !is_word(c) && c != '/' && c != '-'; }, '_');
    return markup_text(replace_all(name, "/", "."));
}

CoberturaPart cobertura_lines(const std::vector<LineResult>& lines) {
    CoberturaPart part;
    for (const LineResult& line : lines) {
        fmt::format_to(std::back_inserter(part.xml), R"(<line number="{}" hits="{:d}")", line.number, line.hit);
        if (line.branches > 0) {
            fmt::format_to(std::back_inserter(part.xml), R"xml( branch="true" condition-coverage="{}% ({}/{})")xml",
                           100 * line.branches_hit / line.branches, line.branches_hit, line.branches);
        }
        part.add("/>\n", {1, line.hit ? 1U : 0U, line.branches, line.branches_hit});
    }
    return part;
}

/// Returns a phrase such as ", which leaves out 3 required files" for the XML's opening comment. The coverage rates do
/// not reveal those files, since the rates count only files that the reports list.
std::string left_out_remark(const Result& result) {
    const auto* count = first_that(result.counts, [](const auto& one) { return one.first == "files_left_out"; });
    return count == nullptr ? "" : ", which leaves out " + counted(count->second, "required file");
}

}  // namespace

std::string cobertura(const Result& result) {
    std::map<std::string_view, CoberturaPart> folders;
    for (const auto& [path, results] : result.merged.files) {
        const CoberturaPart lines = cobertura_lines(results);
        folders[parent_of(path)].add(
            fmt::format("<class name=\"{}\" filename=\"{}\" {}><methods/><lines>\n{}</lines></class>\n",
                        cobertura_name(file_name(path)), markup_text(path), cobertura_rates(lines.totals), lines.xml),
            lines.totals);
    }
    CoberturaPart packages;
    for (const auto& [folder, classes] : folders) {
        packages.add(fmt::format("<package name=\"{}\" {}><classes>\n{}</classes></package>\n", cobertura_name(folder),
                                 cobertura_rates(classes.totals), classes.xml),
                     classes.totals);
    }
    const PatchCoverage& totals = packages.totals;
    return fmt::format(
        "{}{}. -->\n<coverage {} lines-covered=\"{}\" lines-valid=\"{}\" branches-covered=\"{}\" branches-valid=\"{}\" "
        "version=\"covscope {}\" timestamp=\"0\">\n<sources><source>{}</source></sources>\n"
        "<packages>\n{}</packages>\n</coverage>\n",
        merged_cobertura_start, left_out_remark(result), cobertura_rates(totals), totals.lines_hit, totals.lines,
        totals.branches_hit, totals.branches, COVSCOPE_VERSION, markup_text(result.root), packages.xml);
}

}  // namespace covscope::writers
