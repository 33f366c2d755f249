#include "cli/command.hpp"

namespace covscope::cli {

Command check_command() {
    return {.name = "check", .run = [](Workspace&, Result&) { throw Error(Error::Kind::usage, "not built yet"); }};
}

}  // namespace covscope::cli
