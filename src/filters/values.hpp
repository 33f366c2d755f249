#pragma once

#include "scripts/command.hpp"
#include "scripts/entry.hpp"
#include "scripts/node.hpp"

// What the dialects read their filters from.
namespace covscope::filters {

using scripts::Entries;
using scripts::Entry;
using scripts::Node;
using scripts::ShellCommand;
using scripts::ShellCommands;

}  // namespace covscope::filters
