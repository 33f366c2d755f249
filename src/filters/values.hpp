#pragma once

#include "scripts/command.hpp"
#include "scripts/entry.hpp"
#include "scripts/node.hpp"

// The types from the `scripts` namespace that the filter readers use.
namespace covscope::filters {

using scripts::Entries;
using scripts::Entry;
using scripts::Node;
using scripts::ShellCommand;
using scripts::ShellCommands;

}  // namespace covscope::filters
