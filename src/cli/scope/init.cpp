#include "cli/command.hpp"

namespace covscope::cli {

Command init_command() {
    return {.name = "init", .run = [](Workspace&, Result&) { throw Error(Error::Kind::usage, "not built yet"); }};
}

}  // namespace covscope::cli
