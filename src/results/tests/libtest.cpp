// Reads the JUnit output of Rust's built-in test harness (libtest). The harness writes one JUnit document for each test
// program, so each line of `cargo test`'s output is a separate document.

#include "base/text.hpp"
#include "results/formats.hpp"

namespace covscope::results {

bool is_libtest_output(std::string_view text) {
    const std::string_view line = trim(text).substr(0, trim(text).find('\n'));
    return contains(line, R"(?><testsuites><testsuite name="test" package="test" )") &&
           trim(line).ends_with("</testsuites>");
}

void read_libtest(std::string_view text, TestRun& run) {
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        ++number;
        // Skip blank lines, and the line of timings that rustdoc prints at the end.
        if (trim(line).empty() || line.starts_with("<report total_time=")) {
            continue;
        }
        // The harness writes the XML declaration when a program starts and the rest when it ends, so a declaration
        // alone means that the program did not finish.
        if (contains(line, "?><?xml ") || trim(line).ends_with("?>")) {
            run.aborts.push_back({"a test program started and wrote no results", number});
            continue;
        }
        const std::string in_its_place = std::string(static_cast<std::size_t>(number - 1), '\n').append(line);
        read_junit(*io::parse_xml(run.path, in_its_place)->RootElement(), run);
    }
}

}  // namespace covscope::results
