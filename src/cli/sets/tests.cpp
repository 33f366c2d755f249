#include "cli/command.hpp"

namespace covscope::cli {

Command tests_command() {
    return {.name = "tests", .run = [](Workspace&, Result&) { throw Error(Error::Kind::usage, "not built yet"); }};
}

}  // namespace covscope::cli
