#include <cstdio>
#include <string_view>

#include <covscope/audit/commands.hpp>
#include <covscope/cli/run.hpp>
#include <covscope/writers/formats.hpp>

// Calling `cli::run` pulls in every part of the library. So this program links only if the installed package declares
// all of the library's dependencies.
int main(int argc, char** argv) {
    if (argc == 3 && std::string_view(argv[1]) == "--list") {
        const covscope::Result result = covscope::audit::list_components({.folder = argv[2]}, {});
        std::fputs(covscope::writers::text(result).c_str(), stdout);
        return result.verdict.exit_code();
    }
    return covscope::cli::run({argv + 1, argv + argc});
}
