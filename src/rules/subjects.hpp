#pragma once

#include <string>

#include "coverage/facts.hpp"

// Helpers that the coverage rules share to build findings and their subjects.
namespace covscope::rules {

Subject subject_of(const Component& component);
/// The subject for a file or, if `function` is given, for that function in the file. `owner` may be null.
Subject subject_of(const Component* owner, const std::string& path, const std::string& function = {});
/// Like the overload above, but also sets the subject's `at_base` to the path and component that the file had at the
/// base commit.
Subject subject_of(const Component* owner, const coverage::FileFacts& file, const std::string& function = {});

/// Sets the finding's subject and cause, and copies the component and function names from the subject. A finding with
/// no location yet is located at the subject's file or manifest.
Finding about(Subject subject, const Cause& cause, Finding finding);

/// The cause to show when a component is exempt only because covscope guessed its role. The fix tells the user how to
/// declare the role.
Cause guessed_role(const Component& component);
/// The `weak-exemption` finding for a file that is exempt only because covscope guessed its role.
Finding guessed_file(const coverage::FileFacts& file);

/// Formats line ranges for a message, as in "line 3", "lines 3 to 5" or "lines 3 to 5 and 9".
std::string lines_text(const std::vector<LineRange>& ranges);

}  // namespace covscope::rules
