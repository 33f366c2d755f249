#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "base/regex.hpp"
#include "reports/formats.hpp"
#include "reports/names.hpp"

namespace covscope::reports {
namespace {

constexpr const char* pass_a_report =
    "pass Cobertura, lcov, OpenCover, JaCoCo, Clover, Microsoft XML, a Go profile or SimpleCov's result set";
constexpr const char* write_it_again = "check that the step which writes it finished, and that it was copied whole";

std::optional<Error> compressed(const std::string& path, const Head& head) {
    struct Compression {
        std::string_view name;
        std::string_view start;
        std::string_view command;
    };
    static constexpr std::array compressions{
        Compression{"gzip", "\x1F\x8B", "gunzip"}, Compression{"zip", "PK\x03\x04", "unzip"},
        Compression{"xz", "\xFD\x37zXZ", "unxz"}, Compression{"zstd", "\x28\xB5\x2F\xFD", "unzstd"},
        Compression{"bzip2", "BZh", "bunzip2"}};
    const auto* const found =
        std::ranges::find_if(compressions, [&](const Compression& one) { return head.text.starts_with(one.start); });
    if (found == compressions.end()) {
        return std::nullopt;
    }
    return Error({path, 1}, fmt::format("this is compressed with {}, which covscope does not read", found->name),
                 fmt::format("unpack it with `{} FILE`, and pass the report inside", found->command));
}

/// Recognises a damaged report whose start was lost, and gives the Error for it.
std::optional<Error> remains(const std::string& path, const Head& head) {
    static const Regex go_block(R"([^\n]*\.go:\d+\.\d+,\d+\.\d+ \d+ \d+(\n|$))");
    if (!head.text.empty() && head.text.find_first_not_of('\0') >= std::min<std::size_t>(head.text.size(), 16)) {
        return Error({path, 1}, "the file is damaged: it starts with zero bytes", write_it_again);
    }
    if (head.root.empty() && contains(head.text, "\nend_of_record")) {
        return Error({path, 1}, "the lcov report is damaged: it does not start with TN: or SF:", write_it_again);
    }
    if (go_block.matches_start(head.text)) {
        return Error({path, 1}, "the Go profile is damaged: it does not start with a `mode:` line",
                     "when joining profiles, keep the `mode:` line of the first profile");
    }
    return std::nullopt;
}

Error unknown_format(const std::string& path, const Head& head) {
    const std::string start = !head.root.empty() ? "its root element is <" + head.root + ">"
                              : head.text.starts_with('{')
                                  ? "it is JSON, but not SimpleCov's result set"
                                  : "it starts with " + excerpt(head.text.substr(0, head.text.find('\n')));
    return {{path, 1}, "not a coverage report: " + start, pass_a_report};
}

}  // namespace

Declined decline(const std::string& path, const Head& head, const std::optional<Error>& damage) {
    using Kind = Declined::Kind;
    const auto or_damaged = [&](Kind kind) { return has_report_only_name(path) ? Kind::damaged : kind; };
    if (auto why = unread_format(path, head)) {
        return {std::move(*why), Kind::coverage};
    }
    if (auto why = compressed(path, head)) {
        return {std::move(*why), or_damaged(has_usual_name(path) ? Kind::coverage : Kind::unrelated)};
    }
    if (auto why = damage && head.root.empty() ? damage : remains(path, head)) {
        return {std::move(*why), or_damaged(Kind::remains)};
    }
    // XML with an unknown root is normally an unrelated file. The exceptions are `<html>` and `<Error>`: those may be a
    // server's error page, saved by a failed download of a report.
    const bool is_other_xml = !one_of(lower(head.root), {"", "html", "error"});
    return {unknown_format(path, head), is_other_xml ? Kind::unrelated : or_damaged(Kind::unrelated)};
}

}  // namespace covscope::reports
