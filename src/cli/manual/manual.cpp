#include "cli/command.hpp"

namespace covscope::cli {

Command manual_command() {
    return {.name = "manual", .run = [](Workspace&, Result&) { throw Error(Error::Kind::usage, "not built yet"); }};
}

}  // namespace covscope::cli
