#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "reports/formats.hpp"
#include "reports/lcov_functions.hpp"

namespace covscope::reports {
namespace {

/// Decodes the first four bytes of a line's MD5 checksum. gcovr writes the checksum in hex. lcov and coverage.py write
/// it in base64 with no padding.
std::optional<std::uint32_t> md5_start(std::string_view text) {
    const bool is_hex = text.size() == 32;
    const std::string_view digits =
        is_hex ? "0123456789abcdef" : "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::uint64_t bits = 0;
    for (const char digit : text.substr(0, is_hex ? 8 : 6)) {
        const std::size_t value = digits.find(digit);
        if (value == std::string_view::npos) {
            return std::nullopt;
        }
        bits = bits * digits.size() + value;
    }
    return is_hex || text.size() == 22 ? std::optional(static_cast<std::uint32_t>(is_hex ? bits : bits >> 4U))
                                       : std::nullopt;
}

class LcovReader {
public:
    explicit LcovReader(ReportBuilder& builder) : builder_(builder) {}

    void read(std::string_view line) {
        if (line.starts_with("DA:")) {
            add_line(line.substr(3));
        } else if (line.starts_with("BRDA:")) {
            add_branch(line.substr(5));
        } else if (line.ends_with('\0')) {
            throw io::Malformed("the report is cut short: it has NUL bytes where its records should be");
        } else if (line.starts_with("end_of_record")) {
            close_section();
            // Another record may follow `end_of_record` on the same line. That happens when reports are concatenated
            // and the first has no final line break.
            if (const std::string_view rest = line.substr(std::string_view("end_of_record").size());
                contains(rest, ":")) {
                open_if_section(rest);
            }
        } else if (!contains(line, ":") && !line.starts_with('#') && (path_ || line.size() < 3)) {
            // This line is not a record. Inside a section, that is an error. Between sections the line is ignored,
            // unless it is short enough to be a truncated tag.
            throw io::Malformed(excerpt(line) + " is not a whole lcov record");
        } else if (line.starts_with("FN")) {
            functions_.read(line);
        } else if (line.starts_with(merged_report_commit)) {
            set_commit(line.substr(merged_report_commit.size()));
        } else {
            open_if_section(line);
        }
    }

    void finish() const {
        if (path_) {
            throw io::Malformed("the report is cut short: the section for " + *path_ + " has no end_of_record");
        }
    }

private:
    /// Records the commit that covscope stores in a `TN:` (test name) line when it writes an lcov file. Text that is
    /// not a full SHA-1 or SHA-256 is taken to be an ordinary test name, and ignored.
    void set_commit(std::string_view commit) {
        if ((commit.size() == 40 || commit.size() == 64) &&
            commit.find_first_not_of("0123456789abcdef") == std::string_view::npos) {
            builder_.report().commit = commit;
        }
    }

    void open_if_section(std::string_view line) {
        if (line.starts_with("SF:") || line.starts_with("KF:")) {
            finish();
            path_ = line.substr(3);
        }
    }

    void close_section() {
        builder_.add_class("", path_.value_or(""), lines_, functions_.take(), std::exchange(checksums_, {}));
        path_.reset();
        lines_ = {};
    }

    /// Reads the value of a `DA` record: `line,count[,checksum]`.
    void add_line(std::string_view value) {
        const std::size_t comma = value.find(',');
        if (!path_) {
            throw io::Malformed("a DA record lies outside any SF section");
        }
        if (comma == std::string_view::npos) {
            throw io::Malformed("the record DA:" + std::string(value.substr(0, 20)) + " has no hit count");
        }
        const std::string_view count = value.substr(comma + 1);
        const std::size_t count_end = count.find(',');
        const long long number = line_number(value.substr(0, comma));
        lines_.add(number, has_hits(count.substr(0, count_end)));
        if (count_end != std::string_view::npos && number > 0 && number <= Lines::highest_number) {
            if (const auto md5 = md5_start(count.substr(count_end + 1))) {
                checksums_.push_back({static_cast<int>(number), *md5});
            }
        }
    }

    /// Reads the value of a `BRDA` record: `line,block,branch,taken`. The `branch` field may contain commas, and
    /// `taken` is `-` if the branch was never reached. A `U` before the block's number marks an unreachable branch,
    /// which is skipped, as lcov skips it.
    void add_branch(std::string_view value) {
        const std::string_view block = value.substr(value.find(',') + 1);
        // Also skip a branch whose line is `undefined`. Node writes that when a mock or a source map puts the branch
        // outside the file.
        if (contains(block.substr(0, block.find(',')), "U") || value.starts_with("undefined,")) {
            return;
        }
        const std::string_view taken = value.substr(value.rfind(',') + 1);
        lines_.add_branch(line_number(value.substr(0, value.find(','))), taken != "-" && has_hits(taken));
    }

    ReportBuilder& builder_;
    std::optional<std::string> path_;
    Lines lines_;
    LcovFunctions functions_;
    std::vector<LineChecksum> checksums_;
};

bool is_lcov(const Head& head) {
    const auto lines = split(head.text, "\n");
    const auto first = std::ranges::find_if(lines, [](std::string_view line) { return !line.starts_with('#'); });
    return first != lines.end() && one_of(first->substr(0, 3), {"TN:", "SF:", "KF:"});
}

void read_lcov(const io::Stream& stream, ReportBuilder& builder) {
    LcovReader reader(builder);
    io::stream_lines(
        stream, [&](std::string_view line) { reader.read(line); }, [&] { reader.finish(); });
}

}  // namespace

ReportFormat lcov_format() {
    return {"lcov", is_lcov, read_lcov};
}

}  // namespace covscope::reports
