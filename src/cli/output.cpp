#include "cli/output.hpp"

#include <cstdio>

#include "covscope/writers/formats.hpp"

namespace covscope::cli {

void validate_outputs(const CommonOptions& /*options*/) {}

void write_outputs(Result& result, const CommonOptions& options, const std::string& /*folder*/) {
    const writers::Format* format = writers::format_named(options.format.value_or("text"));
    std::fputs((format != nullptr ? format->write(result) : writers::text(result)).c_str(), stdout);
}

}  // namespace covscope::cli
