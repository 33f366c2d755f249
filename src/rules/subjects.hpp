#pragma once

#include <string>

#include "coverage/facts.hpp"

// What the rules on coverage share.
namespace covscope::rules {

Subject subject_of(const Component& component);
/// `owner` may be null.
Subject subject_of(const Component* owner, const std::string& path, const std::string& function = {});
/// The same, with what the file was at the base.
Subject subject_of(const Component* owner, const coverage::FileFacts& file, const std::string& function = {});

/// Fills in the finding's cause and subject, and its component and function from that subject. If it has no location
/// yet, it gets the subject's file or manifest.
Finding about(Subject subject, const Cause& cause, Finding finding);

/// The cause for a component that only a guess exempts. Its fix says how to state the role.
Cause guessed_role(const Component& component);
/// `weak-exemption` for a file that only a guess exempts.
Finding guessed_file(const coverage::FileFacts& file);

/// "line 3", "lines 3 to 5" or "lines 3 to 5 and 9".
std::string lines_text(const std::vector<LineRange>& ranges);

}  // namespace covscope::rules
