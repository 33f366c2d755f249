#include "cli/command.hpp"

namespace covscope::cli {

Command inspect_command() {
    return {.name = "inspect", .run = [](Workspace&, Result&) { throw Error(Error::Kind::usage, "not built yet"); }};
}

}  // namespace covscope::cli
