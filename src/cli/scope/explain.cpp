#include "cli/command.hpp"

namespace covscope::cli {

Command explain_command() {
    return {.name = "explain", .run = [](Workspace&, Result&) { throw Error(Error::Kind::usage, "not built yet"); }};
}

}  // namespace covscope::cli
